//! The detective, the thug and the psychologist.

use madang_mafia::{Deal, Role};
use serde_json::{Value, json};

use crate::table::*;

fn muted(table: &Table) -> Vec<usize> {
    let flags = table.column(SPECTATOR, "muted");
    (0..flags.len()).filter(|index| flags[*index] == true).collect()
}

#[test]
fn the_wire_carries_the_living_mafia_s_voices_to_the_detective_at_night() {
    let mut table = Table::wildcat();
    assert_eq!(table.skip_to("discussion").rights(), ["table 01234567/01234567/01234567+"]);
    assert_eq!(table.skip_to("night").rights()[1..], ["mafia 01/01/01", "wire /01/4"]);
    table.kill(DETECTIVE).execute(PARTNER).skip_to("night");
    assert_eq!(table.rights()[1..], ["mafia 0/0/0", "wire /0/4", "grave 14/14/14"]);
    assert_eq!(table.leave(DETECTIVE).rights()[2], "wire /0/", "closing would tell who left");
}

#[test]
fn the_detective_reads_the_mafia_s_lines_without_names_even_once_dead() {
    let mut table = Table::wildcat().at("night");
    table.say(MAFIA, "mafia", "first").kill(DETECTIVE).skip_to("night");
    table.say(PARTNER, "mafia", "second");

    let overheard =
        ["first", "second"].map(|it| json!({"channel": "wire", "from": null, "text": it}));
    assert_eq!(table.told(DETECTIVE, "chat"), overheard);
    assert_eq!(table.column(DETECTIVE, "role")[..2], [Value::Null, Value::Null]);
    assert_eq!(table.told(MAFIA, "chat").len(), 2, "the mafia get no echo");
    assert!(table.told(POLICE, "chat").is_empty() && table.announced("chat").is_empty());
    for (from, channel) in [(MAFIA, "wire"), (DETECTIVE, "wire"), (DETECTIVE, "mafia")] {
        assert_eq!(table.refusal(from, chat(channel, "hello")), "channel_forbidden");
    }
}

#[test]
fn the_thug_and_the_psychologist_aim_at_the_other_living_and_the_detective_at_nobody() {
    let mut table = Table::wildcat();
    table.kill(CITIZEN).skip_to("night");
    assert_eq!(table.you(THUG)["targets"], ids([0, 1, 2, 3, 4, 6]));
    assert_eq!(table.you(PSYCHOLOGIST)["targets"], ids(0..6));
    assert_eq!(table.you(DETECTIVE)["actions"], json!(["confirm"]));
}

#[test]
fn the_muted_keep_their_camera_and_vote_and_speak_again_in_the_trial() {
    let mut table = Table::wildcat().at("night");
    assert!(muted(table.select(THUG, POLICE)).is_empty());
    for phase in ["dawn", "vote"] {
        assert_eq!(muted(table.skip_to(phase)), [POLICE]);
        assert_eq!(table.rights(), ["table 01234567/0124567/01234567+"]);
        assert_eq!(table.you(POLICE)["channels"], json!([]));
        assert_eq!(table.refusal(POLICE, chat("table", "it is p0")), "channel_forbidden");
    }
    table.select(POLICE, MAFIA).confirm([POLICE]).deadline();

    assert_eq!((table.phase().as_str(), muted(&table)), ("trial", vec![]));
    table.say(POLICE, "table", "it is p0");
    assert!(muted(table.skip_to("dawn")).is_empty(), "a mute lasts one day");
    assert_eq!(table.announced("muted"), [json!({"player_id": id(POLICE)})]);
}

#[test]
fn a_muted_mafia_confers_again_at_night() {
    let mut table = Table::wildcat().at("night");
    table.select(THUG, MAFIA).deadline().skip_to("night").say(MAFIA, "mafia", "at last");
    assert!(muted(&table).is_empty());
}

#[test]
fn a_thug_killed_tonight_still_mutes_but_the_dead_are_not_muted() {
    let mut avenged = Table::wildcat().at("night");
    assert_eq!(muted(avenged.select(THUG, MAFIA).kill(THUG)), [MAFIA]);

    let mut wasted = Table::wildcat().at("night");
    wasted.select(THUG, POLICE).kill(POLICE).say(POLICE, "grave", "ouch");
    assert!(muted(&wasted).is_empty() && wasted.announced("muted").is_empty());
}

#[test]
fn two_thugs_on_one_target_look_like_one() {
    let deal = Deal::of([Role::MAFIA, Role::THUG, Role::THUG, Role::CITIZEN]);
    let mut table = Table::new(&deal, json!({}), &[]).at("night");
    assert_eq!(table.all_send([1, 2], select(3)).deadline().announced("muted").len(), 1);
}

#[test]
fn a_match_that_ends_by_day_keeps_no_mute() {
    let mut table = Table::wildcat().at("night");
    table.select(THUG, POLICE).select(PSYCHOLOGIST, POLICE).deadline().leave(MAFIA).leave(PARTNER);
    assert_eq!((table.phase().as_str(), muted(&table)), ("ended", vec![]));
    assert_eq!(table.you(PSYCHOLOGIST)["watching"], Value::Null);
}

#[test]
fn the_psychologist_alone_watches_from_dawn_to_the_end_of_the_vote() {
    let mut table = Table::wildcat().at("night");
    assert_eq!(table.select(PSYCHOLOGIST, MAFIA).you(PSYCHOLOGIST)["watching"], Value::Null);
    let idle = Table::wildcat().at("dawn");
    table.skip_to("dawn");
    for other in (0..8).filter(|it| *it != PSYCHOLOGIST) {
        assert_eq!((table.view(other), table.log(other)), (idle.view(other), idle.log(other)));
    }
    for phase in ["dawn", "vote"] {
        assert_eq!(table.skip_to(phase).you(PSYCHOLOGIST)["watching"], id(MAFIA));
    }
    assert_eq!(table.accuse(MAFIA).you(PSYCHOLOGIST)["watching"], Value::Null);
    assert_eq!(table.skip_to("dawn").you(PSYCHOLOGIST)["watching"], Value::Null);
}

#[test]
fn there_is_no_watching_the_dead() {
    let mut table = Table::wildcat().at("night");
    table.select(PSYCHOLOGIST, POLICE).kill(POLICE);
    assert_eq!(table.you(PSYCHOLOGIST)["watching"], Value::Null);
}

#[test]
fn one_meeting_time_serves_every_day_unless_the_vote_has_its_own() {
    for (seconds, later_days) in
        [(json!({"discussion": 180}), 180), (json!({"discussion": 180, "vote": 45}), 45)]
    {
        let settings = json!({"preset": "wildcat", "seconds": seconds});
        let mut table = Table::new(&madang_mafia::Deal::of(CATS), settings, &[]);
        let mut span = |phase| table.skip_to(phase).game.next_deadline().unwrap() - table.now;
        assert_eq!([span("discussion"), span("vote")], [180_000, later_days * 1000]);
    }
    let octopus = GAME.plan_room(&json!({"preset": "octopus", "seconds": {"discussion": 180}}));
    assert_eq!(octopus.unwrap().effective_settings["seconds"]["vote"], 30);
}
