//! A match that a person runs. The deal is [`EIGHT`], and the narrator has the seat after it.

use madang_engine::{Dice, Input, Roster};
use madang_mafia::{Deal, LONGEST_PAUSE, NARRATOR_WAIT};
use madang_protocol::{Presence, Unrated, json::to_value};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::*;

const NARRATOR: usize = 8;

fn narrated_with(mut settings: Value, bots: &[usize]) -> Table {
    (settings["preset"], settings["narrator"]) = ("octopus".into(), true.into());
    let setup = GAME.setup(&settings, 9).unwrap();
    let roster = Roster::numbered(9).with_bots(bots.iter().copied().map(seat).collect());
    let game = GAME.begin("m".into(), &setup, &to_value(Deal::of(EIGHT)), roster, 0);
    Table { game: game.unwrap(), now: 0, setup }
}

fn narrated() -> Table {
    narrated_with(json!({}), &[])
}

fn plainly(kind: &str) -> Value {
    json!({"type": kind})
}

fn on(kind: &str, player: usize) -> Value {
    json!({"type": kind, "player_id": id(player)})
}

impl Table {
    #[track_caller]
    fn narrate(&mut self, command: Value) -> &mut Self {
        self.all_send([NARRATOR], command)
    }

    /// The narrator's clock, and the phase's end.
    fn clock(&self) -> Value {
        json!([self.public()["narrator"]["clock"], self.public()["phase"]["ends_at"]])
    }
}

#[test]
fn the_narrator_takes_a_seat_but_no_role_and_the_match_is_not_rated() {
    let settings = json!({"preset": "octopus", "narrator": true});
    assert_eq!(GAME.plan_room(&settings).unwrap().players, 5..=24);
    assert_eq!(GAME.setup(&settings, 4).unwrap_err().code, "not_enough_players");
    assert_eq!(GAME.unrated(&settings), Some(Unrated::CustomRules));

    let mut table = narrated();
    assert_eq!(table.column(NARRATOR, "player_id").len(), 8);
    assert_eq!(
        (table.you(NARRATOR), &table.public()["narrator"]["player_id"]),
        (json!(null), &json!("p8"))
    );
    assert_eq!(table.refusal(NARRATOR, confirm()), "wrong_phase");
    assert_eq!(table.skip_to("night").refusal(MAFIA, select(NARRATOR)), "invalid_target");

    table.narrate(on("kill", MAFIA)).narrate(on("kill", PARTNER));
    assert_eq!(table.ending(), json!(["town", "mafia_eliminated"]));
    let (outcome, (review, score)) = (table.game.outcome().unwrap(), table.record());
    assert_eq!((outcome.seats.len(), review.narrator), (9, Some(seat(NARRATOR))));
    assert!(review.no_trophies && review.is_void_for(NARRATOR));
    assert_eq!(score.seats[NARRATOR].role.as_deref(), Some("narrator"));
}

#[test]
fn only_the_narrator_sees_every_role_choice_and_finding() {
    let mut table = narrated_with(json!({"rules": {"secret_ballot": true}}), &[]).at("night");
    table.select(POLICE, MAFIA);

    assert_eq!(json!(table.column(NARRATOR, "role")), json!(EIGHT));
    let police = &table.view(NARRATOR)["controls"]["players"][POLICE];
    assert_eq!(police["abilities"][0]["selection"], "p0");
    assert_eq!(
        (&table.view(MAFIA)["controls"], &table.public()["controls"]),
        (&json!(null), &json!(null))
    );

    table.skip_to("vote").select(DOCTOR, MAFIA);
    let finding = json!({"type": "investigation", "target": "p0", "mafia": true});
    assert_eq!(table.told(NARRATOR, "told"), [json!({"player_ids": ["p3"], "event": finding})]);
    assert_eq!(table.told(NARRATOR, "explained").len(), 1);
    assert_eq!(table.view(NARRATOR)["votes"][0]["voter"], "p2");
    for other in [MAFIA, POLICE, SPECTATOR] {
        assert!(["told", "explained", "dealt"].iter().all(|it| table.told(other, it).is_empty()));
    }
}

#[test]
fn the_narrator_is_on_every_channel_and_the_dead_watch_no_meeting() {
    let mut table = narrated().at("night");
    table.narrate(on("kill", JESTER));

    assert_eq!(table.rights(), ["table 8/8/012345678+", "mafia 01/018/018", "grave 7/78/78"]);
    assert_eq!(table.view(NARRATOR)["controls"]["channels"], json!(["table", "mafia", "grave"]));
    table.say(NARRATOR, "mafia", "Choose.").say(NARRATOR, "table", "The town sleeps.");
    assert_eq!((table.told(MAFIA, "chat").len(), table.told(DOCTOR, "chat").len()), (2, 1));
}

#[test]
fn presence_stays_hidden_at_night_though_the_narrator_speaks() {
    let mut table = narrated().at("night");
    table.connect([DOCTOR], false);
    assert_eq!(table.game.attendance().shown(seat(DOCTOR)), Presence::Here);
    assert_eq!(table.deadline().game.attendance().shown(seat(DOCTOR)), Presence::Gone);
}

#[test]
fn nobody_else_has_the_controls_and_each_act_is_told_to_all() {
    let mut table = narrated().at("discussion");
    let acts = [
        plainly("pause"),
        plainly("resume"),
        json!({"type": "extend", "seconds": 30}),
        on("give_floor", 2),
        on("mute", 2),
        on("foul", 2),
        on("kill", 2),
        on("revive", 2),
        plainly("advance"),
    ];
    for act in &acts {
        assert_eq!(table.refusal(MAFIA, act.clone()), "not_narrator");
        assert_eq!(Table::octopus().refusal(MAFIA, act.clone()), "not_narrator");
        table.narrate(act.clone());
    }
    let told = Vec::from_iter(table.announced("narrated").iter().map(|it| it["act"].clone()));
    assert_eq!(told, acts.map(|it| it["type"].clone()));
    assert_eq!(table.refusal(NARRATOR, on("kill", NARRATOR)), "invalid_target");
    assert_eq!(table.refusal(NARRATOR, on("revive", 2)), "wrong_phase");
    for seconds in [0, 601] {
        let refused = table.send(NARRATOR, json!({"type": "extend", "seconds": seconds}));
        assert_eq!(refused.unwrap_err().status, 400);
    }
}

#[test]
fn a_pause_keeps_the_time_left_and_ends_by_itself_after_an_hour() {
    let mut table = narrated();
    table.now = 3_000;
    table.narrate(plainly("pause")).narrate(json!({"type": "extend", "seconds": 10}));
    assert_eq!(table.clock(), json!(["paused", null]));
    assert_eq!(table.public()["narrator"]["time_left"], 15_000);

    table.now = 100_000;
    assert_eq!(table.narrate(plainly("resume")).clock(), json!(["running", 115_000]));

    table.narrate(plainly("pause")).apply(Input::Resume { lost: 500 }).deadline();
    assert_eq!(table.clock(), json!(["running", 115_500 + LONGEST_PAUSE]));

    assert_eq!(table.narrate(plainly("pause")).confirm(0..8).phase(), "reveal");
    assert_eq!(table.narrate(plainly("resume")).phase(), "night");
}

#[test]
fn a_phase_with_no_time_limit_waits_for_the_narrator() {
    let mut table = narrated_with(json!({"seconds": {"night": null}}), &[]).at("night");
    assert_eq!(table.select(MAFIA, DOCTOR).confirm(0..8).clock(), json!(["untimed", null]));

    table.narrate(plainly("advance"));

    assert_eq!(
        (table.dead(), table.clock()),
        (vec![DOCTOR], json!(["running", table.now + 6_000]))
    );
    for (narrator, timer) in [(false, "night"), (true, "shark")] {
        let settings = json!({"preset": "octopus", "narrator": narrator, "seconds": {timer: null}});
        let refused = GAME.plan_room(&settings).unwrap_err();
        assert!(refused.detail.contains(&format!("`seconds.{timer}`")), "{refused}");
    }
    let settings = json!({"preset": "octopus", "narrator": true, "seconds": {"night": null}});
    let filled = GAME.plan_room(&settings).unwrap().effective_settings;
    assert_eq!(GAME.setup(&filled, 9), GAME.setup(&settings, 9));
}

#[test]
fn the_floor_lasts_a_phase_and_a_mute_until_it_is_lifted() {
    let mut table = narrated().at("discussion");
    table.narrate(on("give_floor", DOCTOR));
    assert_eq!(table.rights(), ["table 012345678/28/012345678+"]);
    assert_eq!(table.refusal(MAFIA, chat("table", "but")), "channel_forbidden");

    table.narrate(on("mute", MAFIA)).narrate(plainly("advance"));
    assert_eq!(table.rights(), ["table 012345678/12345678/012345678+"]);
    assert_eq!(table.skip_to("night").rights()[1], "mafia 01/18/018");
    assert_eq!(table.refusal(NARRATOR, on("give_floor", DOCTOR)), "wrong_phase");

    table.narrate(json!({"type": "mute", "player_id": "p0", "muted": false}));
    assert_eq!(table.rights()[1], "mafia 01/018/018");
}

#[test]
fn the_narrator_s_fourth_foul_removes_a_player_and_cancels_the_vote() {
    let mut table = narrated().at("discussion");
    for _ in 0..4 {
        table.narrate(on("foul", DOCTOR));
    }
    assert_eq!((table.dead(), table.deadline().phase()), (vec![DOCTOR], "night".to_owned()));
    assert_eq!(table.skip_to("discussion").deadline().phase(), "vote");
}

#[test]
fn a_card_with_no_ability_is_resolved_by_hand() {
    let oracle = json!({"id": "oracle", "name": "Oracle", "description": "Ask.", "team": "town"});
    let pack = json!({"name": "House", "roles": [oracle]});
    let roles = json!({"mafia": 1, "oracle": 1, "citizen": 3});
    let settings = json!({"preset": "octopus", "narrator": true, "pack": pack, "roles": roles});
    assert_eq!(GAME.setup(&settings, 6).unwrap()["cards"][0]["id"], "oracle");

    let mut table = narrated().at("night");
    table.select(MAFIA, DOCTOR).deadline().narrate(on("revive", DOCTOR)).narrate(on("kill", MAYOR));
    assert_eq!(table.dead(), [MAYOR]);
    table.skip_to("night").select(DOCTOR, DOCTOR);
}

#[test]
fn when_the_narrator_goes_the_clock_waits_and_then_the_match_runs_itself() {
    for leaves in [false, true] {
        let mut table = narrated_with(json!({"seconds": {"night": null}}), &[]).at("night");
        let went_at = table.now;
        if leaves {
            table.leave(NARRATOR);
        } else {
            table.connect([NARRATOR], false);
        }
        assert_eq!(table.clock(), json!(["waiting", null]));

        assert_eq!(table.deadline().clock(), json!(["running", went_at + NARRATOR_WAIT + 30_000]));
        assert_eq!(table.deadline().skip_to("night").clock()[0], "running");
        assert!(table.dead().is_empty());
        assert_eq!(table.view(NARRATOR) == table.public(), leaves, "a leaver sees no secret");
        if !leaves {
            assert_eq!(table.connect([NARRATOR], true).clock(), json!(["untimed", null]));
        }
    }
}

#[test]
fn a_pause_and_a_mute_outlast_a_short_absence_but_not_the_wait() {
    let mut table = narrated().at("discussion");
    table.narrate(on("mute", MAFIA)).narrate(plainly("pause"));

    table.connect([NARRATOR], false).connect([NARRATOR], true);
    assert_eq!(table.clock(), json!(["paused", null]));
    assert_eq!(table.refusal(MAFIA, chat("table", "Hello?")), "channel_forbidden");

    table.narrate(on("give_floor", DOCTOR)).connect([NARRATOR], false).deadline();
    table.say(MAFIA, "table", "Hello!").connect([NARRATOR], true);
    assert_eq!(table.clock()[0], "running");
}

#[test]
fn a_dead_player_can_be_handed_the_job_and_never_lives_again() {
    let mut table = narrated().at("discussion");
    table.narrate(on("kill", DOCTOR)).narrate(on("kill", MAYOR));
    assert_eq!(table.refusal(NARRATOR, on("hand_over", POLICE)), "invalid_target");

    table.narrate(on("hand_over", DOCTOR));

    assert_eq!(json!(table.column(DOCTOR, "role")), json!(EIGHT));
    assert_eq!(table.view(NARRATOR), table.public());
    assert_eq!(table.refusal(NARRATOR, plainly("pause")), "not_narrator");
    assert_eq!(table.refusal(DOCTOR, on("revive", DOCTOR)), "invalid_target");

    table.all_send([DOCTOR], on("hand_over", MAYOR));
    assert_eq!(table.refusal(MAYOR, on("revive", DOCTOR)), "wrong_phase");
    assert_eq!(table.you(DOCTOR)["channels"], json!([]));
    assert_eq!(table.leave(NARRATOR).clock()[0], "running");
}

#[test]
fn bots_make_their_choices_while_the_narrator_holds_the_clock() {
    let everyone = Vec::from_iter(0..8);
    let mut table = narrated_with(json!({"seconds": {"night": null}}), &everyone).at("night");
    let (dice, roster) = (&mut Dice::seed_from_u64(1), table.game.roster().clone());
    let mut bots = GAME.bots(&table.setup, &roster, roster.bots(), dice).unwrap();

    for _ in 0..20 {
        table.now += 1_000;
        while let Some(played) = bots.play(&mut table.game, table.now) {
            assert!(played.is_ok());
        }
    }

    assert_eq!(table.phase(), "night");
    assert!(everyone.iter().all(|bot| table.you(*bot)["confirmed"] == true));
    assert!(table.you(MAFIA)["selection"].is_string());
}
