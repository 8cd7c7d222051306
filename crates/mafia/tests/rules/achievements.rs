//! What a match counts for: who is rated against whom, and a way to earn every trophy.

use madang_engine::{CareerStats, Input, Roster};
use madang_mafia::{Deal, Gesture};
use madang_protocol::{MatchStart, Review, Score, Seats, Unrated, json::to_value};
use serde_json::{Value, json};

use crate::table::*;

fn start(settings: Value) -> MatchStart {
    MatchStart {
        match_id: "m".into(),
        rules_version: 1,
        room_id: "r".into(),
        game: "mafia".to_owned(),
        setup: GAME.setup(&settings, 8).unwrap(),
        settings,
        players: Roster::numbered(8).players().to_vec(),
        private: false,
        started_at: 0,
        daily: None,
        terms: None,
    }
}

/// The score of a match that has ended, had it been started with `settings`.
fn score(table: &Table, settings: Value) -> Score {
    GAME.score(&start(settings), &table.game.outcome().unwrap(), table.game.log())
}

/// The seats that have `trophy` once the same match has been played `times` times.
fn holders(table: &Table, times: usize, trophy: &str) -> Vec<usize> {
    let (score, winners) = (score(table, json!({"preset": "octopus"})), table.winners());
    let holds = |seat: &usize| {
        let (mut tally, facts) = (CareerStats::default(), &score.seats[*seat].facts);
        let met =
            (0..times).flat_map(|_| tally.add(winners.contains(seat), facts, GAME.trophies()));
        met.into_iter().any(|it| it.id == trophy)
    };
    (0..8).filter(holds).collect()
}

/// On each of two nights the doctor saves the mafia's target, and a mafia is executed.
fn town_win(police_asks_of: usize, reporter_exposes: usize) -> Table {
    let mut table = Table::octopus().at("night");
    table.select(POLICE, police_asks_of).select(CRAZY, MAFIA).select(REPORTER, reporter_exposes);
    table.select(DOCTOR, MAYOR).kill(MAYOR).execute(MAFIA);
    table.skip_to("night").select(DOCTOR, POLICE).kill(POLICE).execute(PARTNER);
    table
}

/// One save, then a mafia and a mayor are each tried and go free, and the mafia kill on.
fn mafia_win() -> Table {
    let mut table = Table::octopus().at("night");
    table.select(DOCTOR, MAYOR).select(POLICE, MAYOR).kill(MAYOR).accuse(PARTNER);
    table.kill(DOCTOR).accuse(MAYOR).kill(POLICE).kill(CRAZY).kill(MAYOR);
    table
}

fn jester_win() -> Table {
    let mut table = Table::octopus();
    table.execute(JESTER);
    table
}

/// One mafia does a mission and is executed, and the other wins for both.
fn mission() -> Table {
    let mut deal = Deal::of(CATS);
    deal.missions.insert(2, Gesture::Victory);
    let mut table = Table::new(&deal, json!({"preset": "wildcat"}), &[]);
    table.kill(CITIZEN).all_send([PARTNER], json!({"type": "gesture", "name": "victory"}));
    table.execute(PARTNER).kill(DOCTOR).kill(POLICE).kill(THUG).kill(DETECTIVE);
    table
}

#[test]
fn every_trophy_goes_to_those_who_earn_it_and_no_others() {
    let (sharp, blunt) = (town_win(MAFIA, PARTNER), town_win(JESTER, MAYOR));
    let (mafia, jester, mission) = (mafia_win(), jester_win(), mission());
    let (all, town) = (Vec::from_iter(0..8), Vec::from_iter(DOCTOR..=REPORTER));
    let cases = [
        ("mafia-first-match", &jester, 1, all.clone()),
        ("mafia-regular", &jester, 50, all),
        ("mafia-regular", &jester, 49, vec![]),
        ("mafia-veteran", &jester, 25, vec![JESTER]),
        ("mafia-veteran", &jester, 24, vec![]),
        ("mafia-streak", &jester, 3, vec![JESTER]),
        ("mafia-streak", &jester, 2, vec![]),
        ("mafia-town-win", &blunt, 1, town),
        ("mafia-mafia-win", &mission, 1, vec![MAFIA, PARTNER]),
        ("mafia-jester-win", &jester, 1, vec![JESTER]),
        ("mafia-flawless", &mafia, 1, vec![MAFIA, PARTNER]),
        ("mafia-flawless", &mission, 1, vec![]),
        ("mafia-acquitted", &mafia, 1, vec![PARTNER]),
        ("mafia-save", &mafia, 1, vec![DOCTOR]),
        ("mafia-two-saves", &sharp, 1, vec![DOCTOR]),
        ("mafia-two-saves", &mafia, 2, vec![]),
        ("mafia-found", &sharp, 1, vec![POLICE]),
        ("mafia-found", &blunt, 1, vec![]),
        ("mafia-scoop", &sharp, 1, vec![REPORTER]),
        ("mafia-scoop", &blunt, 1, vec![]),
        ("mafia-mission", &mission, 1, vec![PARTNER]),
    ];
    for (trophy, table, times, expected) in &cases {
        assert_eq!(holders(table, *times, trophy), *expected, "{trophy} after {times}");
    }
    for trophy in GAME.trophies() {
        let is_earned = cases.iter().any(|(id, .., seats)| *id == trophy.id && !seats.is_empty());
        assert!(is_earned, "nobody earns {}", trophy.id);
    }
}

#[test]
fn each_team_is_a_side_with_a_position_of_its_own() {
    let score = score(&jester_win(), json!({"preset": "octopus"}));

    let side = |seats: u32, rank, team| json!({"seats": seats, "rank": rank, "position": format!("octopus/8/{team}")});
    let sides = [side(0b111_1100, 2, "town"), side(0b11, 2, "mafia"), side(1 << 7, 1, "jester")];
    assert_eq!(to_value(score.contest), json!({"board": "mafia", "sides": sides}));
    assert_eq!(score.seats[CRAZY].role.as_deref(), Some("crazy_police"));
}

#[test]
fn a_match_that_its_terms_keep_off_the_board_has_sides_for_a_season() {
    let (table, mut start) =
        (jester_win(), start(json!({"preset": "octopus", "seconds": {"night": 1}})));
    start.terms = Some(madang_protocol::Terms { unrated: Some(Unrated::ShortPhases) });

    let score = GAME.score(&start, &table.game.outcome().unwrap(), table.game.log());

    assert_eq!(to_value(score.contest)["sides"][1]["position"], "custom/8/mafia");
}

#[test]
fn a_preset_is_rated_with_any_missions_and_reasonable_times() {
    let suggested = json!({
        "mafia": 2, "doctor": 1, "police": 1, "crazy_police": 1, "mayor": 1, "reporter": 1,
        "jester": 1, "citizen": 0,
    });
    for (mut settings, reason) in [
        (json!({"roles": suggested, "rules": {"minigames": true}}), None),
        (json!({"seconds": {"discussion": 120, "night": 10, "dawn": 1}}), None),
        (json!({"preset": "wildcat", "rules": {"mission_chance": 0}}), None),
        (json!({"roles": {"mafia": 2, "citizen": 6}}), Some(Unrated::CustomRoles)),
        (json!({"seconds": {"night": 9}}), Some(Unrated::ShortPhases)),
        (json!({"rules": {"secret_ballot": true}}), Some(Unrated::CustomRules)),
    ] {
        settings["preset"] = settings["preset"].as_str().unwrap_or("octopus").into();
        assert_eq!(GAME.unrated(&settings), reason, "{settings}");
        let contest = score(&jester_win(), settings.clone()).contest;
        assert_eq!(contest.is_some(), reason.is_none(), "{settings}");
    }
}

#[test]
fn a_match_is_spoiled_by_whoever_leaves_before_the_first_attack_or_ballot() {
    type Play = fn(&mut Table) -> &mut Table;
    let spoiled_by = |seats: &[usize]| Review::unplayed(seats.iter().map(|it| seat(*it)).collect());
    let cases: [(&str, Play, Review); 6] = [
        ("both mafia at the reveal", |it| it.leave(MAFIA).leave(PARTNER), spoiled_by(&[0, 1])),
        ("one, and the rest play on", |it| it.leave(MAFIA).execute(PARTNER), spoiled_by(&[0])),
        ("and one more later", |it| it.leave(MAFIA).kill(MAYOR).leave(PARTNER), spoiled_by(&[0])),
        ("after an attack", |it| it.kill(MAYOR).leave(MAFIA).leave(PARTNER), Review::default()),
        ("after a vote", |it| it.accuse(MAYOR).leave(MAFIA).leave(PARTNER), Review::default()),
        ("nobody ever chooses", |it| it.skip_to("ended"), Review::unplayed(Seats::NONE)),
    ];
    for (case, play, expected) in cases {
        let mut table = Table::octopus();
        play(&mut table);
        let (start, game) = (start(json!({"preset": "octopus"})), &table.game);
        assert_eq!(GAME.review(&start, &game.outcome().unwrap(), game.log()), expected, "{case}");
    }
}

#[test]
fn a_killer_outside_the_mafia_begins_play_too() {
    let review = |choices: &str| {
        let mut table = Table::night_of("serial_killer", 7);
        let game = &table.night(choices).leave(0).game;
        GAME.review(&start(json!({"preset": "octopus"})), &game.outcome().unwrap(), game.log())
    };
    assert_eq!(review("0>1"), Review::default());
    assert_eq!(review(""), Review::unplayed(seat(0).into()));
}

#[test]
fn a_shot_by_day_begins_play_too() {
    let mut table = Table::night_of("gunner mafia", 6);
    let game = &table.skip_to("discussion").choose("0:shoot>1").game;
    let start = start(json!({"preset": "octopus"}));
    assert_eq!(GAME.review(&start, &game.outcome().unwrap(), game.log()), Review::default());
}

#[test]
fn a_player_counts_with_the_team_that_they_had_at_the_time() {
    let facts = |table: &Table, of: usize| {
        let (game, setup) = (&table.game, table.setup.clone());
        let players = game.roster().players().to_vec();
        let start = MatchStart { setup, players, ..start(json!({"preset": "octopus"})) };
        to_value(&GAME.score(&start, &game.outcome().unwrap(), game.log()).seats[of].facts)
    };
    let mut converted = Table::night_of("cult_leader", 3);
    assert_eq!(facts(converted.night("0>1"), 1), json!({"won_as_cult": 1}));

    let mut turned = Table::night_of("cursed mafia police", 2);
    turned.night("2>0").night("1>0").night("1>3, 2>0");
    assert_eq!(facts(&turned, 0)["won_as_mafia"], 1);
    assert_eq!(facts(&turned, 2), json!({"mafia_found": 1}), "not on the first night");
}

#[test]
fn an_abandoned_match_counts_for_nothing() {
    let mut table = Table::octopus();
    table.apply(Input::Abandon);
    assert_eq!(score(&table, json!({"preset": "octopus"})), Score::default());
}
