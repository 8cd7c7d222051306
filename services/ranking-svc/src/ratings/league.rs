//! Simulated leagues whose players' true skills are known. To see the figures:
//!
//! ```text
//! cargo test -p ranking-svc ratings -- --nocapture
//! ```

use madang_engine::{Dice, Roster};
use madang_protocol::{
    Contest, MatchResult, MatchStart, Millis, Participant, Seat, Seats, Side, Terms,
};
use rand::{RngExt, SeedableRng, seq::index::sample};
use serde_json::Value;

use super::{Ratings, gains::DAY, skill::NEW_PLAYER};

const BOARD: &str = "league";
const MATCHES_A_DAY: usize = 3;
const PLAYERS: usize = 300;
const SIDES: [&str; 3] = ["town", "mafia", "jester"];
/// The size of each of [`SIDES`], and the edge that the deal gives it. The ratings are not told.
const MAFIA_TABLES: &[&[(usize, f64)]] = &[
    &[(4, 0.4), (1, 0.0)],
    &[(6, 0.0), (2, 0.6)],
    &[(5, 0.0), (2, 0.5), (1, -1.2)],
    &[(8, 0.0), (3, 0.9), (1, -1.2)],
];

pub struct League {
    dice: Dice,
    /// True skills, with a standard deviation of 1. A side's luck in a match is as large.
    truth: Vec<f64>,
    pub ratings: Ratings,
    pub now: Millis,
    learns_offsets: bool,
    /// By side, each player's change of rating in each match.
    changes: [Vec<f64>; 3],
    /// For each gain, whether it was capped.
    capped: Vec<bool>,
}

/// A side's players, its rank and its position.
pub type Entry = (Vec<String>, usize, Option<String>);

/// A rated match of these sides, seated in their order.
pub fn result(entries: &[Entry], ended_at: Millis) -> MatchResult {
    let template = Roster::numbered(1).players()[0].clone();
    let (mut players, mut sides) = (Vec::new(), Vec::new());
    for (ids, rank, position) in entries {
        let mut seats = Seats::NONE;
        for id in ids {
            seats.insert(Seat::try_from(players.len()).unwrap());
            players.push(Participant { player_id: id.as_str().into(), ..template.clone() });
        }
        sides.push(Side { seats, rank: *rank, position: position.clone() });
    }
    let start = MatchStart {
        match_id: "m".into(),
        room_id: "r".into(),
        game: BOARD.into(),
        rules_version: 1,
        settings: Value::Null,
        setup: Value::Null,
        players,
        private: false,
        started_at: ended_at,
        terms: Some(Terms::default()),
        daily: None,
    };
    let mut result = MatchResult::abandoned(start, ended_at);
    result.outcome.abandoned = false;
    result.score.contest = Some(Contest { board: BOARD.into(), sides });
    result
}

fn bell(dice: &mut Dice) -> f64 {
    (0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

impl League {
    pub fn new() -> Self {
        let mut dice = Dice::seed_from_u64(1);
        Self {
            truth: (0..PLAYERS).map(|_| bell(&mut dice)).collect(),
            dice,
            ratings: Ratings::default(),
            now: DAY,
            learns_offsets: true,
            changes: Default::default(),
            capped: Vec::new(),
        }
    }

    pub fn rating(&self, id: &str) -> f64 {
        self.ratings.get(id, BOARD).map_or(NEW_PLAYER.rating, |it| it.rating)
    }

    /// The honest players' ratings.
    pub fn table(&self) -> Vec<f64> {
        (0..PLAYERS).map(|player| self.rating(&player.to_string())).collect()
    }

    /// Seats random players on these sides, and ranks the sides by how well they play.
    fn deal(&mut self, sides: &[(usize, f64)]) -> Vec<Entry> {
        let seats = sides.iter().map(|(size, _)| size).sum();
        self.now += DAY * seats as Millis / (PLAYERS * MATCHES_A_DAY) as Millis;
        let mut drawn = sample(&mut self.dice, PLAYERS, seats).into_iter();
        let (mut teams, mut play) = (Vec::new(), Vec::new());
        for &(size, edge) in sides {
            let team: Vec<_> = drawn.by_ref().take(size).collect();
            let skills: Vec<_> = team.iter().map(|player| self.truth[*player]).collect();
            play.push(mean(&skills) + edge + bell(&mut self.dice));
            teams.push(team.iter().map(usize::to_string).collect());
        }
        let rank = |own: &f64| 1 + play.iter().filter(|it| *it > own).count();
        teams.into_iter().zip(&play).map(|(team, own)| (team, rank(own), None)).collect()
    }

    fn rate(&mut self, entries: &[Entry]) {
        let changes = self.ratings.rate(&result(entries, self.now));
        let gains = changes.values().filter(|it| it.capped || it.after > it.before);
        self.capped.extend(gains.map(|change| change.capped));
    }

    pub fn play_mafia(&mut self, matches: usize) {
        for table in (0..MAFIA_TABLES.len()).cycle().take(matches) {
            let mut entries = self.deal(MAFIA_TABLES[table]);
            let mut before = Vec::new();
            for (side, (ids, rank, position)) in entries.iter_mut().enumerate() {
                *rank = (*rank).min(2);
                *position = self.learns_offsets.then(|| format!("{table}/{}", SIDES[side]));
                before.extend(ids.iter().map(|id| (side, *rank, id.clone(), self.rating(id))));
            }
            self.rate(&entries);
            for (side, rank, id, before) in before {
                let change = self.rating(&id) - before;
                assert!(if rank == 1 { change > -1e-9 } else { change < 0.0 }, "{change}, {rank}");
                self.changes[side].push(change);
            }
        }
    }

    pub fn play_battles(&mut self, matches: usize) {
        for size in (2..=8).cycle().take(matches) {
            let entries = self.deal(&vec![(1, 0.0); size]);
            self.rate(&entries);
        }
    }

    /// Prints the figures after so many matches each, and gives the correlation.
    fn report(&self, game: &str, each: usize) -> f64 {
        let capped = self.capped.iter().filter(|it| **it).count();
        let (order, capped) =
            (self.order_recovered(), 100.0 * capped as f64 / self.capped.len() as f64);
        println!(
            "{game}, {each} matches each: correlation {order:.3}, {capped:.1}% of gains capped"
        );
        order
    }

    /// Spearman's correlation between the ratings and the true skills.
    fn order_recovered(&self) -> f64 {
        let ratings = self.table();
        let place =
            |all: &[f64], own: usize| all.iter().filter(|it| **it > all[own]).count() as f64;
        let gap = |player| (place(&ratings, player) - place(&self.truth, player)).powi(2);
        let count = PLAYERS as f64;
        1.0 - 6.0 * (0..PLAYERS).map(gap).sum::<f64>() / (count * (count * count - 1.0))
    }

    /// For each side, the mean change of rating as a share of the mean size of a change.
    fn report_drift(&self) -> [f64; 3] {
        std::array::from_fn(|side| {
            let changes = &self.changes[side];
            let size = mean(&changes.iter().map(|it| it.abs()).collect::<Vec<_>>());
            let drift = mean(changes);
            println!("  dealt {}: {drift:+.2} points a match, of a usual {size:.1}", SIDES[side]);
            drift / size
        })
    }
}

#[test]
fn mafia_ratings_recover_the_order_and_favour_no_side() {
    let mut league = League::new();
    let mut played = 0;
    for (matches, least) in [(1_820, 0.6), (18_200, 0.9)] {
        league.play_mafia(matches - played);
        played = matches;
        let each = league.changes.iter().map(Vec::len).sum::<usize>() / PLAYERS;
        assert!(league.report("Mafia", each) > least);
    }
    assert!(league.report_drift().iter().all(|drift| drift.abs() < 0.05));

    println!("Mafia without offsets:");
    let mut control = League { learns_offsets: false, ..League::new() };
    control.play_mafia(played / 10);
    assert!(control.report_drift().iter().any(|drift| drift.abs() > 0.2));
}

#[test]
fn battle_ratings_recover_the_order() {
    let mut league = League::new();
    let mut played = 0;
    for (each, least) in [(10, 0.8), (50, 0.93)] {
        league.play_battles((each - played) * PLAYERS / 5);
        played = each;
        assert!(league.report("battles", each) > least);
    }
}
