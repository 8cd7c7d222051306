//! What a series of matches adds up to. As JSON it is `--json`, so its fields stay.

use std::{collections::BTreeSet, fmt};

use madang_protocol::{Seat, Settings};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Played, Series};

/// 95% of a normal distribution lies within this many deviations.
const Z: f64 = 1.959_964;

/// What came of matches between bots.
#[derive(Serialize, ToSchema)]
#[schema(as = Simulation)]
pub struct Report {
    #[schema(example = "mafia")]
    game: &'static str,
    #[schema(example = "octopus")]
    preset: String,
    /// In full.
    settings: Settings,
    players: usize,
    /// How many were played.
    matches: usize,
    seed: u64,
    /// By side or, in a game without sides, by seat. Last come the matches that `nobody` won.
    /// Sides can share a win, so the rates may add up to more than 1.
    wins: Vec<Wins>,
    seconds: Spread,
    #[schema(required)]
    turns: Option<Spread>,
}

/// How often one side won.
#[derive(Serialize, ToSchema)]
#[schema(as = SimulatedWins)]
pub struct Wins {
    #[schema(example = "town")]
    winner: String,
    matches: usize,
    /// From 0 to 1.
    rate: f64,
    /// The true rate lies between these two, with 95% confidence.
    interval: [f64; 2],
}

/// How long the matches were.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = SimulatedLength)]
pub struct Spread {
    mean: f64,
    median: f64,
    p90: f64,
    max: f64,
}

impl Report {
    /// `played` is not empty.
    pub fn of(series: &Series, played: &[Played]) -> Self {
        let row = |winner: &str, has_won: &dyn Fn(&Played) -> bool| {
            Wins::of(winner, played.iter().filter(|it| has_won(it)).count(), played.len())
        };
        let by_side = |side: &String| row(side, &|it| it.sides.get(side) == Some(&true));
        let by_seat = |seat: Seat| {
            row(&format!("seat {}", seat.index() + 1), &|it| it.winners.contains(seat))
        };
        let sides = BTreeSet::from_iter(played.iter().flat_map(|it| it.sides.keys()));
        let mut wins: Vec<_> = if sides.is_empty() {
            Seat::all(series.players).map(by_seat).collect()
        } else {
            sides.into_iter().map(by_side).collect()
        };
        wins.push(row("nobody", &|it| it.winners.is_empty()));
        let turns: Option<Vec<_>> = played.iter().map(|it| it.turns.map(i64::from)).collect();
        Self {
            game: series.rules.id(),
            preset: series.plan.preset.clone(),
            settings: Settings(series.plan.effective_settings.clone()),
            players: series.players,
            matches: played.len(),
            seed: series.seed,
            wins,
            seconds: Spread::of(played.iter().map(|it| it.length).collect(), 1000.0),
            turns: turns.map(|turns| Spread::of(turns, 1.0)),
        }
    }
}

impl Wins {
    /// The interval is Wilson's, which holds near 0% and 100% too.
    fn of(winner: &str, matches: usize, out_of: usize) -> Self {
        let (rate, total) = (matches as f64 / out_of as f64, out_of as f64);
        let pull = Z * Z / total;
        let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / total).sqrt();
        let bound = |offset: f64| (rate + pull / 2.0 + offset) / (1.0 + pull);
        let interval = [bound(-reach).clamp(0.0, rate), bound(reach).clamp(rate, 1.0)];
        Self { winner: winner.into(), matches, rate, interval }
    }
}

impl Spread {
    fn of(mut values: Vec<i64>, unit: f64) -> Self {
        values.sort_unstable();
        let at = |percent: usize| values[(values.len() * percent).div_ceil(100) - 1] as f64 / unit;
        let mean = values.iter().sum::<i64>() as f64 / values.len() as f64 / unit;
        Self { mean, median: at(50), p90: at(90), max: at(100) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { game, preset, players, matches, seed, .. } = self;
        writeln!(
            f,
            "game {game}, preset {preset}, bots {players}, matches {matches}, seed {seed}"
        )?;
        let width = self.wins.iter().map(|it| it.winner.len()).fold(8, usize::max);
        writeln!(f, "\n{:<width$}  matches     rate   95% interval", "winner")?;
        for Wins { winner, matches, rate, interval: [low, high] } in &self.wins {
            let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
            writeln!(f, "{winner:<width$} {matches:>8} {rate:>7.1}%   {low:.1}% to {high:.1}%")?;
        }
        writeln!(f, "\nlength       mean   median      p90      max")?;
        for (unit, spread) in [("seconds", Some(&self.seconds)), ("turns", self.turns.as_ref())] {
            if let Some(Spread { mean, median, p90, max }) = spread {
                writeln!(f, "{unit:<8} {mean:>8.1} {median:>8.0} {p90:>8.0} {max:>8.0}")?;
            }
        }
        write!(f, "\nThese are bots' figures. People play otherwise, and take longer.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each bound `p` solves `(rate - p)² = Z² p (1 - p) / n`, which is how the interval is defined.
    #[test]
    fn an_interval_is_wilson_s() {
        for (won, out_of) in [(0, 10), (10, 10), (81, 263), (1, 1), (500, 1000)] {
            let Wins { rate, interval: [low, high], .. } = Wins::of("town", won, out_of);

            assert!(low <= rate && rate <= high && high - low > 0.05, "{won} of {out_of}");
            for bound in [low, high] {
                let allowed = Z * Z * bound * (1.0 - bound) / out_of as f64;
                assert!(((rate - bound).powi(2) - allowed).abs() < 1e-9, "{won} of {out_of}");
            }
        }
    }

    #[test]
    fn a_spread_goes_by_nearest_rank() {
        let of_ten = Spread::of((1..=10).rev().map(|seconds| seconds * 1000).collect(), 1000.0);

        assert_eq!(of_ten, Spread { mean: 5.5, median: 5.0, p90: 9.0, max: 10.0 });
        assert_eq!(Spread::of(vec![3], 1.0), Spread { mean: 3.0, median: 3.0, p90: 3.0, max: 3.0 });
    }
}
