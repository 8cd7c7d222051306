//! Simulated leagues whose players' true skills are known. To see the figures:
//!
//! ```text
//! cargo test -p ranking-svc league -- --nocapture
//! ```

use madang_engine::Dice;
use rand::{RngExt, SeedableRng, seq::index::sample};

use super::skill::{Member, NEW_PLAYER, NEW_POSITION, Skill, Team, rate};

const PLAYERS: usize = 300;
const SIDES: [&str; 3] = ["town", "mafia", "jester"];
/// The size of each of [`SIDES`], and the edge that the deal gives it. The ratings are not told.
const MAFIA_TABLES: &[&[(usize, f64)]] = &[
    &[(4, 0.4), (1, 0.0)],
    &[(6, 0.0), (2, 0.6)],
    &[(5, 0.0), (2, 0.5), (1, -1.2)],
    &[(8, 0.0), (3, 0.9), (1, -1.2)],
];

struct League {
    dice: Dice,
    /// True skills, with a standard deviation of 1. A side's luck in a match is as large.
    truth: Vec<f64>,
    ratings: Vec<Skill>,
    /// By table and side. `None` in a league that learns no offsets.
    offsets: Vec<[Option<Skill>; 3]>,
    /// By side, each player's change of rating in each match.
    changes: [Vec<f64>; 3],
}

fn bell(dice: &mut Dice) -> f64 {
    (0..12).map(|_| dice.random::<f64>()).sum::<f64>() - 6.0
}

fn mean(figures: &[f64]) -> f64 {
    figures.iter().sum::<f64>() / figures.len() as f64
}

impl League {
    fn new(offset: Option<Skill>) -> Self {
        let mut dice = Dice::seed_from_u64(1);
        Self {
            truth: (0..PLAYERS).map(|_| bell(&mut dice)).collect(),
            dice,
            ratings: vec![NEW_PLAYER; PLAYERS],
            offsets: vec![[offset; 3]; MAFIA_TABLES.len()],
            changes: Default::default(),
        }
    }

    /// Seats random players on these sides, and ranks the sides by how well they play.
    fn deal(&mut self, sides: &[(usize, f64)]) -> (Vec<Vec<usize>>, Vec<usize>) {
        let seats = sides.iter().map(|(size, _)| size).sum();
        let mut drawn = sample(&mut self.dice, PLAYERS, seats).into_iter();
        let (mut teams, mut play) = (Vec::new(), Vec::new());
        for &(size, edge) in sides {
            let team: Vec<_> = drawn.by_ref().take(size).collect();
            let skills: Vec<_> = team.iter().map(|player| self.truth[*player]).collect();
            play.push(mean(&skills) + edge + bell(&mut self.dice));
            teams.push(team);
        }
        (teams, play.iter().map(|own| 1 + play.iter().filter(|it| *it > own).count()).collect())
    }

    fn team(&self, players: &[usize], offset: Option<Skill>, rank: usize) -> Team {
        let member = |player: &usize| Member { skill: self.ratings[*player], left: false };
        Team { members: players.iter().map(member).collect(), offset, rank }
    }

    fn play_mafia(&mut self, matches: usize) {
        for table in (0..MAFIA_TABLES.len()).cycle().take(matches) {
            let (players, ranks) = self.deal(MAFIA_TABLES[table]);
            let team =
                |it: usize| self.team(&players[it], self.offsets[table][it], ranks[it].min(2));
            let teams: Vec<_> = (0..players.len()).map(team).collect();
            for (side, team) in rate(&teams).into_iter().enumerate() {
                self.offsets[table][side] = team.offset;
                for (&player, Member { skill, .. }) in players[side].iter().zip(team.members) {
                    let change = skill.rating - self.ratings[player].rating;
                    assert_eq!(change > 0.0, team.rank == 1, "{change} for rank {}", team.rank);
                    self.changes[side].push(change);
                    self.ratings[player] = skill;
                }
            }
        }
    }

    fn play_battles(&mut self, matches: usize) {
        for size in (2..=8).cycle().take(matches) {
            let (players, ranks) = self.deal(&vec![(1, 0.0); size]);
            let teams: Vec<_> =
                players.iter().zip(ranks).map(|(it, rank)| self.team(it, None, rank)).collect();
            for (player, team) in players.iter().zip(rate(&teams)) {
                self.ratings[player[0]] = team.members[0].skill;
            }
        }
    }

    /// Spearman's correlation between the ratings and the true skills.
    fn order_recovered(&self) -> f64 {
        let ratings: Vec<_> = self.ratings.iter().map(|skill| skill.rating).collect();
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
    let mut league = League::new(Some(NEW_POSITION));
    let mut played = 0;
    for (matches, least) in [(1_820, 0.6), (18_200, 0.9)] {
        league.play_mafia(matches - played);
        played = matches;
        let each = league.changes.iter().map(Vec::len).sum::<usize>() / PLAYERS;
        println!("Mafia, {each} matches each: correlation {:.3}", league.order_recovered());
        assert!(league.order_recovered() > least);
    }
    assert!(league.report_drift().iter().all(|drift| drift.abs() < 0.05));

    println!("Mafia without offsets:");
    let mut control = League::new(None);
    control.play_mafia(played);
    assert!(control.report_drift().iter().any(|drift| drift.abs() > 0.2));
}

#[test]
fn battle_ratings_recover_the_order() {
    let mut league = League::new(None);
    let mut played = 0;
    for (each, least) in [(10, 0.8), (50, 0.93)] {
        league.play_battles((each - played) * PLAYERS / 5);
        played = each;
        println!("battles, {each} each: correlation {:.3}", league.order_recovered());
        assert!(league.order_recovered() > least);
    }
}
