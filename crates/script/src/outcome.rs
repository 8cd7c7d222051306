//! How a script's match ended, and what that counts for.

use std::collections::BTreeMap;

use madang_engine::Roster;
use madang_protocol::{Contest, MatchStart, Outcome, PlayerId, SeatOutcome, Seats, Side, json};
use serde::{Deserialize, Serialize};

use crate::{
    fault::Fault,
    manifest::is_name,
    step::{ids_of, seats_of},
};

/// As the script gives it.
#[derive(Deserialize)]
pub struct Ending {
    winners: Vec<PlayerId>,
    sides: Option<Vec<RankedSide>>,
}

#[derive(Serialize, Deserialize)]
struct RankedSide {
    players: Vec<PlayerId>,
    rank: u16,
    position: Option<String>,
}

/// A view's `result`. It is a stored format.
#[derive(Default, Serialize, Deserialize)]
struct MatchEnd {
    winners: Vec<PlayerId>,
    sides: Vec<RankedSide>,
    abandoned: bool,
    fault: Option<String>,
}

impl Ending {
    pub fn checked(self, roster: &Roster, left: Seats) -> Result<Outcome, Fault> {
        let winners = seats_of(roster, &self.winners)? - left;
        let alone = |seat| RankedSide {
            players: vec![roster.id(seat)],
            rank: if winners.contains(seat) { 1 } else { 2 },
            position: None,
        };
        let mut sides = self.sides.unwrap_or_else(|| roster.seats().iter().map(alone).collect());
        sides.retain(|side| !side.players.is_empty());
        let mut placed = Seats::NONE;
        for side in &mut sides {
            let seats = seats_of(roster, &side.players)?;
            if !(placed & seats).is_empty() {
                return Err(Fault::new("put a player on two sides"));
            }
            if side.rank == 0 || side.position.as_ref().is_some_and(|it| !is_name(it)) {
                return Err(Fault::new("gave a side a rank of 0, or a position that is no name"));
            }
            (placed, side.players) = (placed | seats, ids_of(roster, seats));
        }
        let end = MatchEnd { winners: ids_of(roster, winners), sides, ..MatchEnd::default() };
        Ok(outcome(&end, roster, winners, left))
    }
}

pub fn abandoned(roster: &Roster, left: Seats, fault: Option<String>) -> Outcome {
    outcome(&MatchEnd { abandoned: true, fault, ..MatchEnd::default() }, roster, Seats::NONE, left)
}

fn outcome(end: &MatchEnd, roster: &Roster, winners: Seats, left: Seats) -> Outcome {
    let of_seat = |seat| SeatOutcome { won: winners.contains(seat), left: left.contains(seat) };
    let seats = roster.seats().iter().map(of_seat).collect();
    Outcome { abandoned: end.abandoned, result: json::to_value(end), seats }
}

/// Whether each side that has a position won.
pub fn positions(outcome: &Outcome) -> BTreeMap<String, bool> {
    let MatchEnd { winners, sides, .. } =
        MatchEnd::deserialize(&outcome.result).unwrap_or_default();
    let mut won = BTreeMap::new();
    for RankedSide { players, position, .. } in sides {
        let Some(position) = position else { continue };
        *won.entry(position).or_default() |= players.iter().any(|it| winners.contains(it));
    }
    won
}

pub fn contest(board: &str, start: &MatchStart, outcome: &Outcome) -> Option<Contest> {
    let (end, roster) =
        (MatchEnd::deserialize(&outcome.result).ok()?, Roster::new(start.players.clone()));
    let side = |RankedSide { players, rank, position }| {
        let position = position.map(|name| format!("{}/{name}", start.players.len()));
        Some(Side { seats: seats_of(&roster, &players).ok()?, rank: rank.into(), position })
    };
    let sides: Vec<_> = end.sides.into_iter().map(side).collect::<Option<_>>()?;
    (sides.len() > 1).then(|| Contest { board: board.to_owned(), sides })
}
