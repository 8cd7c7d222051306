//! What a finished game counts for: a time or a battle's ranks, and what each player did.

use madang_engine::Roster;
use madang_protocol::{
    Contest, LogEntry, MatchStart, Millis, Outcome, PlayerId, Score, SeatScore, Side, TimedRecord,
};
use serde::Deserialize;

use crate::{
    Action, BattleResult, FinalResult, Preset, Setup, SoloResult, Standing, trophies::BATTLE_BOARD,
};

const QUICK_CLEAR: Millis = 10_000;

/// The events that trophies depend on.
#[derive(Deserialize, PartialEq)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ScoredEvent {
    Moved { action: Action },
    Frozen { player_id: PlayerId },
}

fn events<'a>(log: impl IntoIterator<Item = &'a LogEntry>) -> impl Iterator<Item = ScoredEvent> {
    log.into_iter().filter_map(|entry| serde_json::from_str(entry.event.json()).ok())
}

/// `None` for a game that was abandoned.
pub(crate) fn score(start: &MatchStart, outcome: &Outcome, log: &[LogEntry]) -> Option<Score> {
    let setup = Setup::deserialize(&start.setup).ok().filter(|_| !outcome.abandoned)?;
    Some(match FinalResult::deserialize(&outcome.result).ok()? {
        FinalResult::Solo(result) => {
            Score { contest: None, seats: vec![solo(&setup, &result, log)] }
        }
        FinalResult::Coop(_) => Score::default(),
        FinalResult::Battle(BattleResult { standings, .. }) => {
            let mut score = battle(&Roster::new(start.players.clone()), &standings, log);
            // A season may rate what the game's own board does not.
            score.contest.take_if(|_| setup.preset == Preset::Custom && !start.is_unrated());
            score
        }
    })
}

fn solo(setup: &Setup, result: &SoloResult, log: &[LogEntry]) -> SeatScore {
    let mut score = SeatScore::default();
    if result.won {
        score.count("clears");
    }
    if !result.ranked {
        return score;
    }
    let has_marked = events(log).any(|event| event == ScoredEvent::Moved { action: Action::Mark });
    let facts = [
        ("ranked_clears", true),
        (&format!("ranked_{}", setup.preset), true),
        ("ranked_no_guess", setup.no_guess),
        ("ranked_without_marks", !has_marked),
        ("ranked_under_ten_seconds", result.time_ms < QUICK_CLEAR),
    ];
    facts.into_iter().filter(|(_, holds)| *holds).for_each(|(fact, _)| score.count(fact));
    let board = setup.leaderboard();
    SeatScore { record: Some(TimedRecord { board, time: result.time_ms }), ..score }
}

fn battle(roster: &Roster, standings: &[Standing], log: &[LogEntry]) -> Score {
    // Moves, which are most of the log, are not public.
    let announced: Vec<_> = events(log.iter().filter(|entry| entry.audience.spectators)).collect();
    let mut seats = vec![SeatScore::default(); roster.players().len()];
    let mut sides = Vec::new();
    for Standing { player_id, rank, .. } in standings {
        let Some(seat) = roster.seat_of(player_id) else { continue };
        sides.push(Side { seats: seat.into(), rank: *rank as usize, position: None });
        if *rank == 1 {
            seats[seat.index()].count("battles_won");
            if announced.contains(&ScoredEvent::Frozen { player_id: player_id.clone() }) {
                seats[seat.index()].count("battles_won_after_a_mine");
            }
        }
    }
    let contest = Contest { board: BATTLE_BOARD.to_owned(), sides };
    Score { contest: Some(contest), seats }
}
