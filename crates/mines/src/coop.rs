//! Several players on one board, with shared lives.

use madang_protocol::{Millis, PlayerId, Seat, Seats};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Event, FinalResult, Mines, Step, grid::Cell, state::Ending};

/// How a co-op game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesCoopResult)]
pub struct CoopResult {
    pub won: bool,
    /// From the first open.
    #[schema(value_type = i64, example = 95_300)]
    pub time_ms: Millis,
    #[schema(example = 64)]
    pub bbbv: u32,
    /// In the order of the seats.
    pub crew: Vec<Contribution>,
}

/// What one player did in a co-op game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MinesContribution)]
pub struct Contribution {
    pub player_id: PlayerId,
    #[schema(example = 108)]
    pub opened: u16,
    #[schema(example = 41)]
    pub clicks: u32,
    /// How many of the lives they lost.
    #[schema(example = 1)]
    pub lives_lost: u16,
}

impl Mines {
    pub(crate) fn lives_left(&self) -> Option<u16> {
        let lost = self.players.iter().map(|player| player.lives_lost).sum();
        self.setup.lives.map(|lives| lives.saturating_sub(lost))
    }

    /// A move costs one life, however many mines it hit. They stay as flags while lives are left.
    pub(crate) fn lose_life(&mut self, seat: Seat, hit: &[Cell], step: &mut Step) {
        self.players[seat.index()].lives_lost += 1;
        let lives = self.lives_left().unwrap_or(0);
        for &mine in hit {
            if lives == 0 { self.boards[0].explode(mine) } else { self.boards[0].fix_flag(mine) }
        }
        step.tell_everyone(Event::LifeLost { player_id: self.roster.id(seat), lives });
    }

    pub(crate) fn coop_ending(&self, won: bool, now: Millis) -> Ending {
        let (time_ms, abandoned) = (self.elapsed(now), self.started_at.is_none());
        let contribution = |seat: Seat| {
            let player = &self.players[seat.index()];
            let (opened, clicks, lives_lost) = (player.opened, player.clicks, player.lives_lost);
            Contribution { player_id: self.roster.id(seat), opened, clicks, lives_lost }
        };
        let crew = self.roster.seats().iter().map(contribution).collect();
        let bbbv = if abandoned { 0 } else { self.field.bbbv() };
        let result = FinalResult::Coop(CoopResult { won, time_ms, bbbv, crew });
        let winners = if won { self.still_in() } else { Seats::NONE };
        Ending { time_ms, winners, abandoned, result }
    }
}
