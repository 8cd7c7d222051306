//! The first night's victim names three suspects, and scores by how many are mafia.

use madang_protocol::{PlayerId, Seat, Seats};
use serde::Serialize;
use serde_json::Number;
use utoipa::ToSchema;

use crate::{Event, Mafia, Step, Team, command::Refusal};

pub(crate) const SUSPECTS: usize = 3;

/// What came of the best move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = MafiaBestMove)]
pub struct BestMove {
    pub player_id: PlayerId,
    pub suspects: Vec<PlayerId>,
    /// For a town player, 0.25 if two are mafia and 0.4 if all three are. Otherwise 0.
    #[schema(value_type = f64, example = 0.25)]
    pub points: Number,
}

impl Mafia {
    /// A victim of any team makes it, or its absence would tell their side.
    pub(super) fn best_mover(&self, at_dusk: Seats, victims: Seats) -> Option<Seat> {
        let is_first_shot = self.night_number() == 1 + u16::from(self.rules().blind_shot);
        let left_before = (self.roster.seats() - at_dusk).len();
        let is_due = self.rules().best_move && is_first_shot && left_before < 2;
        victims.iter().next().filter(|_| is_due && victims.len() == 1)
    }

    pub(crate) fn make_best_move(
        &mut self,
        seat: Seat,
        named: &[PlayerId],
        legal: Seats,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let suspects =
            legal & Seats::from_iter(named.iter().filter_map(|it| self.roster.seat_of(it)));
        if named.len() != SUSPECTS || suspects.len() != SUSPECTS {
            return Err(Refusal::InvalidSuspects);
        }
        self.sport.best_move = Some((seat, suspects));
        let (player_id, suspects) = (self.roster.id(seat), self.ids(suspects));
        step.tell_everyone(Event::SuspectsNamed { player_id, suspects });
        self.confirmed.insert(seat);
        self.close_phase_if_all_confirmed(step);
        Ok(())
    }

    /// For the result alone, since the points tell of roles.
    pub(crate) fn scored_best_move(&self) -> Option<BestMove> {
        let (seat, suspects) = self.sport.best_move?;
        let points = match (self.team(seat), (suspects & self.cast.team(Team::Mafia)).len()) {
            (Team::Town, 3) => 0.4,
            (Team::Town, 2) => 0.25,
            _ => 0.0,
        };
        let (player_id, suspects) = (self.roster.id(seat), self.ids(suspects));
        Some(BestMove { player_id, suspects, points: Number::from_f64(points)? })
    }
}
