//! The preset `sport`: speeches in turn, the vote and its ties, the blind shot, and fouls.

use madang_engine::{Dice, Input, series::Series};
use madang_mafia::{Deal, INTERJECTION, Role};
use madang_protocol::{Seats, Unrated};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::*;

const SHERIFF: usize = 6;
const DON: usize = 7;
const GANG: [usize; 3] = [DON, 8, 9];

fn deal() -> Deal {
    let last = [Role::POLICE, Role::new("don"), Role::MAFIA, Role::MAFIA];
    Deal::of([&[Role::CITIZEN; 6][..], &last[..]].concat())
}

fn sport_with(rules: Value) -> Table {
    Table::new(&deal(), json!({"preset": "sport", "rules": rules}), &[])
}

fn sport() -> Table {
    sport_with(json!({}))
}

fn interject() -> Value {
    json!({"type": "interject"})
}

impl Table {
    fn speaker(&self) -> usize {
        self.public()["speaker"].as_str().unwrap()[1..].parse().unwrap()
    }

    fn time_left(&self) -> i64 {
        self.public()["phase"]["ends_at"].as_i64().unwrap() - self.now
    }

    fn voices(&self) -> Vec<usize> {
        self.game.media_rights()[0].voice.iter().map(|seat| seat.index()).collect()
    }

    /// Plays the coming speeches, of which the first ones nominate these. Gives who spoke.
    fn speeches(&mut self, nominees: &[usize]) -> Vec<usize> {
        let mut speakers = Vec::new();
        self.skip_to("speech");
        while self.phase() == "speech" {
            let speaker = self.speaker();
            if let Some(nominee) = nominees.get(speakers.len()) {
                self.select(speaker, *nominee);
            }
            speakers.push(speaker);
            self.confirm([speaker]);
        }
        speakers
    }

    /// Plays the coming vote, in which the living vote for these, in seat order.
    fn vote(&mut self, targets: &[usize]) -> &mut Self {
        self.skip_to("vote");
        for (voter, target) in self.living().into_iter().zip(targets) {
            self.select(voter, *target);
        }
        self.deadline()
    }

    fn shoot(&mut self, victim: usize) -> &mut Self {
        let gang = Vec::from_iter(self.living().into_iter().filter(|it| GANG.contains(it)));
        self.skip_to("night").all_send(gang, select(victim)).deadline()
    }

    /// Lets a run of phases of one kind pass, and gives who spoke in them.
    fn hear(&mut self, kind: &str) -> Vec<usize> {
        let mut speakers = Vec::new();
        while self.phase() == kind {
            speakers.push(self.speaker());
            self.deadline();
        }
        speakers
    }
}

#[test]
fn it_is_for_ten_and_deals_six_citizens_a_sheriff_two_mafia_and_a_don() {
    let settings = json!({"preset": "sport"});
    let plan = GAME.plan_room(&settings).unwrap();
    assert_eq!((plan.players, plan.default_capacity), (10..=10, 10));
    assert_eq!(
        GAME.setup(&settings, 10).unwrap()["roles"],
        json!({"citizen": 6, "police": 1, "mafia": 2, "don": 1})
    );
    assert_eq!(GAME.setup(&settings, 9).unwrap_err().code, "not_enough_players");
    assert_eq!(GAME.unrated(&settings), None);
    let narrated = GAME.plan_room(&json!({"preset": "sport", "narrator": true})).unwrap();
    assert_eq!((narrated.players, narrated.default_capacity), (11..=11, 11));
}

#[test]
fn the_mafia_meet_on_the_first_night_alone_and_nobody_acts_in_it() {
    let mut table = sport().at("night");
    assert_eq!(table.time_left(), 60_000);
    assert_eq!(table.rights(), ["table //0123456789+", "mafia 789/789/789"]);
    for actor in [SHERIFF, DON, 8] {
        assert_eq!(table.refusal(actor, select(0)), "wrong_phase");
    }

    table.speeches(&[]);

    assert_eq!((table.phase().as_str(), table.rights().len()), ("night", 1));
    assert_eq!(table.refusal(DON, chat("mafia", "seat 3")), "channel_forbidden");
}

#[test]
fn only_the_speaker_is_heard_and_the_opener_moves_on_by_one_living_seat() {
    let mut table = sport().at("speech");
    assert_eq!(table.time_left(), 60_000);
    assert_eq!(table.rights(), ["table 0123456789/0/0123456789+"]);
    assert_eq!(table.refusal(1, chat("table", "me!")), "channel_forbidden");
    assert_eq!(table.refusal(1, confirm()), "wrong_phase");
    assert_eq!(table.refusal(1, select(2)), "wrong_phase");

    assert_eq!(table.speeches(&[]), Vec::from_iter(0..10));
    assert_eq!(table.shoot(1).speeches(&[]), [2, 3, 4, 5, 6, 7, 8, 9, 0]);
}

#[test]
fn a_speaker_who_goes_or_leaves_loses_the_floor_and_the_gone_are_passed_over() {
    let mut table = sport().at("speech");
    assert_eq!(table.connect([0, 1], false).speaker(), 2);
    assert_eq!(table.select(2, 5).leave(2).speaker(), 3);
    assert_eq!(table.public()["nominees"], ids([5]));
    assert_eq!(table.leave(5).public()["nominees"], json!([]));
}

#[test]
fn the_vote_is_among_the_nominees_and_silence_counts_against_the_last() {
    let mut table = sport().at("speech");
    table.select(0, 4).select(0, 8).confirm([0]);
    assert_eq!(table.refusal(1, select(8)), "invalid_target");
    table.speeches(&[2]);
    assert_eq!((&table.public()["nominees"], table.voices()), (&ids([8, 2]), vec![]));
    assert_eq!(table.refusal(0, select(4)), "invalid_target");

    table.vote(&[8, 8, 8, 8]);

    let totals = json!([{"target": "p8", "votes": 4}, {"target": "p2", "votes": 6}]);
    assert_eq!(table.announced("votes_counted")[0]["totals"], totals);
    assert_eq!((table.dead(), table.phase().as_str()), (vec![2], "last_words"));
    assert_eq!((table.time_left(), table.voices()), (60_000, vec![2]));
    assert_eq!(table.column(0, "role")[2], Value::Null);
    assert_eq!(table.confirm([2]).phase(), "night");
}

#[test]
fn a_lone_nominee_gets_no_vote_on_the_first_day_only() {
    let mut table = sport();
    table.speeches(&[3]);
    assert_eq!(table.announced("no_vote"), [json!({"reason": "lone_nominee"})]);
    table.speeches(&[3]);
    assert_eq!(table.vote(&[]).dead(), [3]);
}

#[test]
fn a_tie_is_repeated_while_it_shrinks_and_then_all_go_on_more_than_half() {
    for (remove_all, in_favour, dead) in
        [(true, 6, vec![1, 3]), (true, 5, vec![]), (false, 0, vec![])]
    {
        let mut table = sport_with(json!({"remove_all": remove_all}));
        table.speeches(&[3, 1, 2, 4]);
        table.vote(&[3, 3, 3, 1, 1, 1, 2, 2, 2, 4]);
        assert_eq!(table.time_left(), 30_000);
        assert_eq!(table.hear("tie_speech"), [3, 1, 2]);
        assert_eq!(table.vote(&[3, 3, 3, 3, 1, 1, 1, 1, 2, 2]).hear("tie_speech"), [3, 1]);
        table.vote(&[3; 5]);

        assert_eq!(table.phase(), if remove_all { "remove_all" } else { "night" });
        if remove_all {
            table.all_send(0..in_favour, verdict(true)).deadline();
        }
        assert_eq!(table.dead(), dead);
        assert_eq!(table.hear("last_words"), dead);
        assert_eq!(table.phase(), "night");
    }
}

#[test]
fn a_shot_hits_only_if_every_mafia_picks_the_same_player_unseen() {
    for (case, choices, dead) in [
        ("all agree", "7>1, 8>1, 9>1", vec![1]),
        ("one differs", "7>1, 8>1, 9>2", vec![]),
        ("one holds fire", "7>1, 8>1", vec![]),
        ("one of their own", "7>8, 8>8, 9>8", vec![8]),
    ] {
        let mut table = sport();
        table.speeches(&[]);
        assert_eq!(table.night(choices).dead(), dead, "{case}");
    }

    let mut table = sport();
    table.speeches(&[]);
    let before = table.view(9);
    assert_eq!(table.choose("7>1, 8>1, 7:investigate>6, 6>7").view(9), before);
    table.deadline();
    assert_eq!(table.told(DON, "finding")[0]["yes"], true);
    assert_eq!(table.told(SHERIFF, "investigation"), [json!({"target": "p7", "mafia": true})]);
}

#[test]
fn the_first_victim_names_three_and_scores_at_the_end_if_of_the_town() {
    let best_move = |named: &[usize]| json!({"type": "best_move", "suspects": ids(named.to_vec())});
    for (victim, named, points) in
        [(0, [7, 8, 9], 0.4), (0, [1, 8, 9], 0.25), (0, [1, 2, 9], 0.0), (9, [1, 7, 8], 0.0)]
    {
        let mut table = sport();
        table.speeches(&[]);
        table.shoot(victim).skip_to("best_move");
        for wrong in [&[1, 2][..], &[1, 1, 2], &[1, 2, victim], &[1, 2, 3, 4], &[1, 2, 15]] {
            assert_eq!(table.refusal(victim, best_move(wrong)), "invalid_target");
        }

        table.all_send([victim], best_move(&named));

        assert_eq!(table.hear("last_words"), [victim]);
        assert!(!table.public().to_string().contains("points"));
        let scored = json!({"player_id": id(victim), "suspects": ids(named), "points": points});
        assert_eq!(table.apply(Input::Abandon).public()["result"]["best_move"], scored);
    }
}

#[test]
fn there_is_no_best_move_after_two_left_after_a_miss_or_with_the_switch_off() {
    let mut two_left = sport().at("speech");
    two_left.leave(4).leave(5).speeches(&[]);
    let mut missed = sport();
    missed.speeches(&[]);
    missed.speeches(&[]);
    let mut off = sport_with(json!({"best_move": false}));
    off.speeches(&[]);
    for mut table in [two_left, missed, off] {
        assert_eq!(table.shoot(0).deadline().phase(), "last_words");
    }
}

#[test]
fn a_victim_meets_the_other_dead_only_after_their_last_words() {
    let mut table = sport();
    table.speeches(&[SHERIFF, 1]);
    table.vote(&[SHERIFF; 6]).shoot(0);
    while table.phase() != "speech" {
        assert_eq!(table.rights()[1], "grave 6/6/6", "{}", table.phase());
        table.deadline();
    }
    assert_eq!(table.rights()[1], "grave 06/06/06");
}

#[test]
fn three_days_and_nights_with_no_departure_are_a_draw() {
    let mut table = sport().at("ended");
    assert_eq!((table.ending(), &table.public()["turn"]), (json!([null, "draw"]), &json!(4)));

    table = sport();
    table.speeches(&[]);
    assert_eq!(table.shoot(0).skip_to("ended").public()["turn"], 5);
    let (review, score) = table.record();
    assert!(!table.game.outcome().unwrap().abandoned && table.winners().is_empty());
    assert_eq!((review.unrated, score.contest), (Some(Unrated::Draw), None));
    assert_eq!(score.seats[DON].role.as_deref(), Some("don"));
}

#[test]
fn a_foul_buys_five_seconds_beside_the_speaker() {
    let mut table = sport().at("speech");
    let began = table.now;
    assert_eq!(table.refusal(0, interject()), "wrong_phase");

    table.all_send([4], interject()).say(4, "table", "Objection!");

    assert_eq!((table.voices(), &table.column(0, "fouls")[4]), (vec![0, 4], &json!(1)));
    assert_eq!(table.refusal(4, interject()), "wrong_phase");
    table.deadline();
    assert_eq!((table.now - began, table.voices()), (INTERJECTION, vec![0]));
    assert_eq!(table.skip_to("night").refusal(4, interject()), "wrong_phase");
}

#[test]
fn the_third_foul_costs_one_speech_but_not_its_nomination() {
    let mut table = sport().at("speech");
    for _ in 0..3 {
        table.all_send([1], interject()).deadline();
    }

    table.confirm([0]).select(1, 5);

    assert_eq!((table.speaker(), table.voices(), table.time_left()), (1, vec![], 10_000));
    assert_eq!(table.deadline().public()["nominees"], ids([5]));
    table.skip_to("night").skip_to("speech");
    assert_eq!(table.voices(), [1]);
}

#[test]
fn the_fourth_foul_removes_without_last_words_and_cancels_one_vote() {
    for phase in ["speech", "vote"] {
        let mut table = sport().at("speech");
        table.select(0, 2).confirm([0]).select(1, 3).skip_to(phase);
        for _ in 0..3 {
            table.all_send([5], interject()).deadline();
        }

        table.all_send([5], interject()).skip_to("night");

        assert_eq!(table.dead(), [5], "{phase}");
        assert_eq!(table.announced("no_vote"), [json!({"reason": "foul"})], "{phase}");
        assert!(table.announced("phase_began").iter().all(|it| it["kind"] != "last_words"));
        table.speeches(&[2, 3]);
        assert_eq!(table.phase(), "vote");
    }
}

#[test]
fn bots_play_it_out_are_never_refused_and_never_miss() {
    let mut winners = Vec::new();
    for seed in 0..20 {
        let everyone = Vec::from_iter(0..10);
        let mut table = Table::new(&deal(), json!({"preset": "sport"}), &everyone);
        let (dice, roster) = (&mut Dice::seed_from_u64(seed), table.game.roster().clone());
        let mut bots = GAME.bots(&table.setup, &roster, Seats::all(10), dice).unwrap();

        while let Some(input) = bots.fast_forward(&mut table.game, &mut table.now, dice) {
            input.unwrap();
        }

        assert_eq!(table.announced("quiet_night").len(), 1, "seed {seed}");
        assert!(!table.announced("executed").is_empty(), "seed {seed}");
        winners.push(table.ending()[0].clone());
    }
    assert!(winners.contains(&json!("town")) && winners.contains(&json!("mafia")), "{winners:?}");
}

#[test]
fn a_simulation_plays_it_with_or_without_a_narrator() {
    let games = madang_engine::GameRegistry::default().with::<madang_mafia::Mafia>();
    let narrated = json!({"preset": "sport", "narrator": true, "seconds": {"speech": null}});
    for settings in [json!({"preset": "sport"}), narrated] {
        Series::new(games.find("mafia").unwrap(), &settings, None, 1).unwrap().play(0).unwrap();
    }
}

#[test]
fn bots_shoot_in_the_order_that_their_human_named() {
    let bots = Vec::from_iter((0..10).filter(|it| *it != DON));
    let mut table = Table::new(&deal(), json!({"preset": "sport"}), &bots).at("night");
    table.say(DON, "mafia", "Player 4 first").say(DON, "mafia", "then Player 2").speeches(&[]);
    let (dice, roster) = (&mut Dice::seed_from_u64(1), table.game.roster().clone());
    let mut bots = GAME.bots(&table.setup, &roster, roster.bots(), dice).unwrap();

    table.select(DON, 4);
    while table.phase() == "night" {
        bots.fast_forward(&mut table.game, &mut table.now, dice).unwrap().unwrap();
    }

    assert_eq!(table.dead(), [4]);
}
