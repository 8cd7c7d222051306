use madang_protocol::Seats;
use serde_json::{Value, json};

use crate::table::*;

/// Each open channel as `name camera/voice/audience` in seat digits, with `+` for spectators.
fn rights(table: &Table) -> Vec<String> {
    let digits = |seats: Seats| String::from_iter(seats.iter().map(|it| it.index().to_string()));
    let describe = |it: &madang_engine::ChannelRights| {
        let [camera, voice, audience] = [it.camera, it.voice, it.audience.seats].map(digits);
        let spectators = if it.audience.spectators { "+" } else { "" };
        format!("{} {camera}/{voice}/{audience}{spectators}", it.channel)
    };
    table.game.media_rights().iter().map(describe).collect()
}

fn lines(table: &Table, of: usize) -> Vec<Value> {
    table.told(of, "chat").iter_mut().map(|line| line["text"].take()).collect()
}

#[test]
fn rights_follow_the_phases_and_the_deaths() {
    let mut table = Table::octopus();
    assert_eq!(rights(&table), ["table 01234567/01234567/01234567+"]);
    assert_eq!(rights(table.skip_to("night")), ["table //01234567+", "mafia 01/01/01"]);
    assert_eq!(rights(table.kill(7)), ["table 0123456/0123456/01234567+", "grave 7/7/7"]);
    assert_eq!(rights(table.accuse(1)), ["table 0123456/1/01234567+", "grave 7/7/7"]);

    table.all_send(2..7, verdict(true)).deadline();
    assert_eq!(rights(&table), ["table 023456/023456/01234567+", "grave 17/17/17"]);
    table.skip_to("night");
    assert_eq!(rights(&table), ["table //01234567+", "mafia 0/0/017", "grave 17/17/17"]);
    assert_eq!(rights(table.leave(7)), ["table //0123456+", "mafia 0/0/01", "grave 1/1/1"]);
    assert_eq!(rights(table.leave(0)), ["table 123456/123456/123456+"]);
}

#[test]
fn only_the_accused_speaks_in_a_trial_if_the_rules_say_so() {
    let mut strict = Table::octopus();
    strict.accuse(MAYOR).say(MAYOR, "table", "not me");
    assert_eq!(strict.refusal(DOCTOR, chat("table", "liar")), "channel_forbidden");
    assert_eq!(strict.you(DOCTOR)["channels"], json!([]));

    let mut open = Table::with_rules(json!({"accused_only_speaks": false}));
    assert_eq!(rights(open.accuse(MAYOR)), ["table 01234567/01234567/01234567+"]);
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
