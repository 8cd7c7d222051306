use serde_json::{Value, json};

use crate::table::*;

fn lines(table: &Table, of: usize) -> Vec<Value> {
    table.told(of, "chat").iter_mut().map(|line| line["text"].take()).collect()
}

#[test]
fn rights_follow_the_phases_and_the_deaths() {
    let mut table = Table::octopus();
    assert_eq!(table.rights(), ["table 01234567/01234567/01234567+"]);
    assert_eq!(table.skip_to("night").rights(), ["table //01234567+", "mafia 01/01/01"]);
    assert_eq!(table.kill(7).rights(), ["table 0123456/0123456/01234567+", "grave 7/7/7"]);
    assert_eq!(table.accuse(1).rights(), ["table 0123456/1/01234567+", "grave 7/7/7"]);

    table.all_send(2..7, verdict(true)).deadline();
    assert_eq!(table.rights(), ["table 023456/023456/01234567+", "grave 17/17/17"]);
    table.skip_to("night");
    assert_eq!(table.rights(), ["table //01234567+", "mafia 0/0/017", "grave 17/17/17"]);
    assert_eq!(table.leave(7).rights(), ["table //0123456+", "mafia 0/0/01", "grave 1/1/1"]);
    assert_eq!(table.leave(0).rights(), ["table 123456/123456/123456+"]);
}

#[test]
fn only_the_accused_speaks_in_a_trial_if_the_rules_say_so() {
    let mut strict = Table::octopus();
    strict.accuse(MAYOR).say(MAYOR, "table", "not me");
    assert_eq!(strict.refusal(DOCTOR, chat("table", "liar")), "channel_forbidden");
    assert_eq!(strict.you(DOCTOR)["channels"], json!([]));

    let mut open = Table::with_rules(json!({"accused_only_speaks": false}));
    assert_eq!(open.accuse(MAYOR).rights(), ["table 01234567/01234567/01234567+"]);
}

#[test]
fn the_dead_hear_the_mafia_from_their_death_on_if_the_rules_say_so() {
    for (dead_see_all, heard) in [(true, vec!["second", "boo"]), (false, vec!["boo"])] {
        let mut table = Table::with_rules(json!({"dead_see_all": dead_see_all})).at("night");
        table.say(MAFIA, "mafia", "first").kill(MAYOR).skip_to("night");
        table.say(MAFIA, "mafia", "second").say(MAYOR, "grave", "boo");

        assert_eq!(lines(&table, MAYOR), heard);
        assert_eq!(lines(&table, PARTNER), ["first", "second"]);
        assert!(lines(&table, POLICE).is_empty() && lines(&table, SPECTATOR).is_empty());
    }
}

#[test]
fn a_player_chats_exactly_where_their_view_says() {
    let mut table = Table::octopus();
    table.execute(PARTNER);
    for (phase, speaker, allowed) in [
        ("night", MAFIA, vec!["mafia"]),
        ("night", POLICE, vec![]),
        ("night", PARTNER, vec!["grave"]),
        ("dawn", MAFIA, vec!["table"]),
        ("vote", POLICE, vec!["table"]),
        ("vote", PARTNER, vec!["grave"]),
    ] {
        assert_eq!(table.skip_to(phase).you(speaker)["channels"], json!(allowed));
        for channel in ["table", "mafia", "wire", "grave"] {
            let accepted = table.send(speaker, chat(channel, "hello")).is_ok();
            assert_eq!(accepted, allowed.contains(&channel), "{phase}: {speaker} on {channel}");
        }
    }
}
