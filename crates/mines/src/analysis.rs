//! How risky each move of a finished match was, from its stored events.

use madang_engine::Roster;
use madang_protocol::{LogEntry, MatchStart, Millis, PlayerId, Rejection, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Action, Budget, FirstClick, Mode, Run, Setup, risk::Assessor};

/// The work for one match. Past it, each risk is an estimate.
pub(crate) const MATCH_BUDGET: Budget = Budget(300_000_000);
/// A guess this close to the least risk may well be the better one, for what it tells.
const NEARLY_BEST: f64 = 0.05;

/// The risks that were taken in a match of Minesweeper.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesAnalysis)]
pub struct Analysis {
    /// Each `open` and `chord`, in order. With `move`, only that one.
    pub moves: Vec<AnalysedMove>,
    /// With `move`: each cell's chance of a mine just before it, by row, and 0 for an open cell.
    #[schema(required)]
    pub chances: Option<Vec<Vec<f64>>>,
}

/// An `open` or a `chord`, judged by what was open on its player's board then.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesAnalysedMove)]
pub struct AnalysedMove {
    pub player_id: PlayerId,
    #[schema(value_type = i64, example = 1_790_000_038_000_i64)]
    pub at: Millis,
    pub action: Action,
    pub x: u16,
    pub y: u16,
    /// The chance that it hit a mine, from 0 to 1. It is 0 for a move that opened nothing.
    #[schema(example = 0.25)]
    pub risk: f64,
    /// The least risk on the board.
    #[schema(example = 0.0)]
    pub best_risk: f64,
    /// False past the bound on work, where the two are estimates.
    pub exact: bool,
    /// Whether it did hit a mine.
    pub hit: bool,
    pub verdict: Verdict,
}

keyword_enum! {
    /// `forced_guess`: no cell was safe, and this was within 0.05 of the least risk, so a mine here
    /// was luck. `poor_guess`: it was riskier than that. `needless_guess`: a safe cell was there.
    /// `unknown`: the risk is an estimate.
    #[schema(as = MinesVerdict)]
    pub enum Verdict {
        Safe = "safe",
        ForcedGuess = "forced_guess",
        PoorGuess = "poor_guess",
        NeedlessGuess = "needless_guess",
        Unknown = "unknown",
    }
}

/// The events that change a board.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Change {
    Moved { player_id: PlayerId, action: Action, x: u16, y: u16, changes: Vec<Run> },
    Shown { player_id: PlayerId, changes: Vec<Run> },
    Undone { player_id: PlayerId, changes: Vec<Run> },
}

/// With `only`, that move and the chances before it.
pub(crate) fn analyse(
    start: &MatchStart,
    log: &[LogEntry],
    only: Option<usize>,
    mut budget: Budget,
) -> Result<Analysis, Rejection> {
    let setup = Setup::deserialize(&start.setup).map_err(|_| Rejection::internal())?;
    let roster = Roster::new(start.players.clone());
    let seat = |id: &PlayerId| roster.seat_of(id).filter(|_| setup.mode == Mode::Battle);
    let board_of = |id: &PlayerId| seat(id).map_or(0, |seat| seat.index());
    let mut boards = vec![Assessor::new(&setup); start.players.len().max(1)];
    // The mines are laid around the first click, or around the cell that is marked for it.
    let is_first_safe = setup.mode != Mode::Battle && setup.opens_with() != FirstClick::Any;

    let (mut moves, mut count) = (Vec::new(), 0);
    for LogEntry { at, event, .. } in log {
        let (player_id, action, x, y, changes) = match serde_json::from_str(event.json()) {
            Ok(Change::Moved { player_id, action, x, y, changes }) if action != Action::Mark => {
                (player_id, action, x, y, changes)
            }
            Ok(
                Change::Moved { player_id, changes, .. }
                | Change::Shown { player_id, changes }
                | Change::Undone { player_id, changes },
            ) => {
                boards[board_of(&player_id)].write(&changes, false);
                continue;
            }
            Err(_) => continue,
        };
        let board = &mut boards[board_of(&player_id)];
        if only.is_none_or(|only| only == count) {
            let tried = board.tried(action, x, y, &changes);
            let (risk, best_risk, exact) = board.assess(&tried, is_first_safe, &mut budget);
            let hit = changes.iter().any(|run| run.cells.contains(['X', 'F']));
            let (at, verdict) = (*at, verdict(risk, best_risk, exact));
            moves.push(AnalysedMove {
                player_id,
                at,
                action,
                x,
                y,
                risk,
                best_risk,
                exact,
                hit,
                verdict,
            });
        }
        if only == Some(count) {
            return Ok(Analysis {
                moves,
                chances: Some(board.chances(is_first_safe, &mut budget)),
            });
        }
        board.write(&changes, true);
        count += 1;
    }
    match only {
        Some(only) => Err(Rejection::invalid_request(format!(
            "`move` counts from 0, and this match has {count}, so it can't be {only}"
        ))),
        None => Ok(Analysis { moves, chances: None }),
    }
}

/// A chance of 0 is certain, even among estimates.
fn verdict(risk: f64, best_risk: f64, exact: bool) -> Verdict {
    match () {
        () if risk == 0.0 => Verdict::Safe,
        () if !exact => Verdict::Unknown,
        () if best_risk == 0.0 => Verdict::NeedlessGuess,
        () if risk <= best_risk + NEARLY_BEST => Verdict::ForcedGuess,
        () => Verdict::PoorGuess,
    }
}

#[cfg(test)]
mod tests {
    use madang_engine::{AnyGame, Hosted, Input};
    use madang_protocol::Seat;
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::{Command, Mines};

    #[test]
    fn once_the_budget_is_spent_a_guess_is_judged_unknown() {
        let (rules, seat) = (Hosted::<Mines>::GAME, Seat::try_from(0).unwrap());
        let layout = ["*....", ".*...", ".....", ".....", "....."];
        let setup = rules.setup(&json!({"layout": layout}), 1).unwrap();
        let mut game =
            rules.begin("m".into(), &setup, &Value::Null, Roster::numbered(1), 0).unwrap();
        for (x, y) in [(4, 4), (0, 0)] {
            game.apply(&Input::Command { seat, command: json!(Command::open(x, y)) }, 0).unwrap();
        }
        let start = json!({
            "match_id": "m", "room_id": "r", "game": "mines", "setup": setup,
            "players": game.roster().players(), "private": false, "started_at": 0,
        });
        let start: MatchStart = from_value(start).unwrap();

        for (budget, exact, verdict) in [
            (MATCH_BUDGET, true, Verdict::NeedlessGuess),
            // The first move spends it.
            (Budget(1), false, Verdict::Unknown),
            (Budget(0), false, Verdict::Unknown),
        ] {
            let last = analyse(&start, game.log(), None, budget).unwrap().moves.pop().unwrap();

            assert_eq!((last.hit, last.exact, last.verdict), (true, exact, verdict), "{last:?}");
        }
    }
}
