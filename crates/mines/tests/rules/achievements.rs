//! What a game counts for: which board its time goes on, and a way to earn every trophy.

use madang_engine::{AnyGame, CareerStats, Input};
use madang_mines::{Command, Mark};
use madang_protocol::{MatchStart, Millis, Score, json::to_value};
use serde_json::{Value, json};

use crate::table::{GAME, Table, laid, seat};

/// A game that has ended.
struct Played {
    score: Score,
    won: Vec<bool>,
}

fn play(settings: Value, players: usize, moves: impl FnOnce(&mut Table)) -> Played {
    let mut alone = settings.clone();
    alone["mode"] = "solo".into();
    let mut table = Table::new(&settings, laid(&alone, (0, 0), 1), players);
    moves(&mut table);
    let start = MatchStart {
        match_id: "m".into(),
        rules_version: 1,
        room_id: "r".into(),
        game: "mines".to_owned(),
        setup: GAME.setup(&settings, players).unwrap(),
        settings,
        players: table.game.roster().players().to_vec(),
        private: true,
        started_at: 0,
        terms: None,
        daily: None,
    };
    let outcome = table.game.outcome().unwrap();
    let won = outcome.seats.iter().map(|seat| seat.won).collect();
    Played { score: GAME.score(&start, &outcome, table.game.log()), won }
}

fn a_mine(table: &Table) -> (u16, u16) {
    let mut rows = (0..).zip(&table.layout.rows);
    rows.find_map(|(y, row)| Some((row.find('*')? as u16, y))).unwrap()
}

fn clear(settings: Value, time_ms: Millis, with_a_flag: bool) -> Played {
    play(settings, 1, |table| {
        table.open(0, 0);
        if with_a_flag {
            let (x, y) = a_mine(table);
            table.mark(x, y, Mark::Flag);
        }
        table.now += time_ms;
        table.clear(0);
    })
}

/// The second of three clears the board, after the third has left and one has hit a mine.
fn battle(mut settings: Value, frozen: usize) -> Played {
    settings["mode"] = "battle".into();
    play(settings, 3, |table| {
        table.meet_deadline();
        table.apply(Input::Leave { seat: seat(2) });
        let (x, y) = a_mine(table);
        table.play(frozen, Command::open(x, y));
        table.meet_deadline();
        table.clear(1);
    })
}

fn custom() -> Value {
    json!({"preset": "custom", "width": 9, "height": 9, "mines": 10})
}

/// The seats that have `trophy` once the same game has been played `times` times.
fn holders(Played { score, won }: &Played, times: usize, trophy: &str) -> Vec<usize> {
    let holds = |seat: &usize| {
        let (mut tally, facts) = (CareerStats::default(), &score.seats[*seat].facts);
        (0..times)
            .flat_map(|_| tally.add(won[*seat], facts, GAME.trophies()))
            .any(|it| it.id == trophy)
    };
    (0..won.len()).filter(holds).collect()
}

#[test]
fn every_trophy_goes_to_those_who_earn_it_and_no_others() {
    let (slow, quick) = (clear(json!({}), 10_000, true), clear(json!({}), 9_999, false));
    let unranked = clear(custom(), 9_999, false);
    let [intermediate, expert] =
        ["intermediate", "expert"].map(|it| clear(json!({"preset": it}), 90_000, true));
    let no_guess = clear(json!({"no_guess": true}), 20_000, true);
    let lost = play(json!({}), 1, |table| {
        table.open(0, 0);
        table.play(0, Command::Resign {});
    });
    let (clean, comeback) = (battle(json!({}), 0), battle(json!({}), 1));
    let cases = [
        ("mines-first-clear", &unranked, 1, vec![0]),
        ("mines-first-clear", &lost, 1, vec![]),
        ("mines-hundred-clears", &slow, 100, vec![0]),
        ("mines-hundred-clears", &slow, 99, vec![]),
        ("mines-streak", &clean, 5, vec![1]),
        ("mines-streak", &clean, 4, vec![]),
        ("mines-intermediate-clear", &intermediate, 1, vec![0]),
        ("mines-intermediate-clear", &slow, 1, vec![]),
        ("mines-expert-clear", &expert, 1, vec![0]),
        ("mines-expert-clear", &intermediate, 1, vec![]),
        ("mines-no-guess-clear", &no_guess, 1, vec![0]),
        ("mines-no-guess-clear", &slow, 1, vec![]),
        ("mines-no-flags", &quick, 1, vec![0]),
        ("mines-no-flags", &slow, 1, vec![]),
        ("mines-ten-seconds", &quick, 1, vec![0]),
        ("mines-ten-seconds", &slow, 1, vec![]),
        ("mines-ten-seconds", &unranked, 1, vec![]),
        ("mines-battle-win", &clean, 1, vec![1]),
        ("mines-comeback", &comeback, 1, vec![1]),
        ("mines-comeback", &clean, 1, vec![]),
    ];
    for (trophy, played, times, expected) in &cases {
        assert_eq!(holders(played, *times, trophy), *expected, "{trophy} after {times}");
    }
    for trophy in GAME.trophies() {
        let is_earned = cases.iter().any(|(id, .., seats)| *id == trophy.id && !seats.is_empty());
        assert!(is_earned, "nobody earns {}", trophy.id);
    }
}

#[test]
fn a_ranked_time_goes_on_the_board_of_its_settings() {
    let mut boards = vec!["mines-battle".to_owned()];
    for no_guess in [false, true] {
        for preset in ["beginner", "intermediate", "expert"] {
            let played = clear(json!({"preset": preset, "no_guess": no_guess}), 90_000, false);
            let record = played.score.seats[0].record.clone().unwrap();
            assert_eq!(record.time, 90_000);
            boards.push(record.board);
        }
    }
    assert_eq!(boards, Vec::from_iter(GAME.boards().iter().map(|board| board.id)));
    assert_eq!(clear(custom(), 90_000, false).score.seats[0].record, None);
}

#[test]
fn a_battle_on_a_preset_is_rated_by_its_standings() {
    let side = |seat: u32, rank| json!({"seats": 1 << seat, "rank": rank, "position": null});
    assert_eq!(
        to_value(battle(json!({}), 0).score.contest),
        json!({"board": "mines-battle", "sides": [side(1, 1), side(0, 2), side(2, 3)]})
    );
    assert_eq!(battle(custom(), 0).score.contest, None);
}
