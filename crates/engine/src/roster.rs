use std::{ops::Index, sync::Arc};

use madang_protocol::{Participant, PlayerId, Seat, Seats, Viewer};

/// Who sits where. It is public, and cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster(Arc<[Participant]>);

impl Roster {
    pub fn new(players: impl Into<Arc<[Participant]>>) -> Self {
        Self(players.into())
    }

    /// Humans with the ids `p0`, `p1` and so on, for examples, tests and simulations.
    pub fn numbered(players: usize) -> Self {
        let player = |index| Participant {
            player_id: format!("p{index}").into(),
            nickname: format!("Player {index}"),
            color: format!("#0000{index:02x}"),
            bot: false,
        };
        Self((0..players).map(player).collect())
    }

    /// The same players, with `seats` played by bots.
    pub fn with_bots(&self, seats: Seats) -> Self {
        let player = |seat| Participant { bot: seats.contains(seat), ..self[seat].clone() };
        Self(self.seats().iter().map(player).collect())
    }

    pub fn players(&self) -> &[Participant] {
        &self.0
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.0.len())
    }

    pub fn humans(&self) -> Seats {
        self.seats().iter().filter(|seat| !self[*seat].bot).collect()
    }

    pub fn bots(&self) -> Seats {
        self.seats() - self.humans()
    }

    pub fn id(&self, seat: Seat) -> PlayerId {
        self[seat].player_id.clone()
    }

    pub fn seat_of(&self, player_id: &PlayerId) -> Option<Seat> {
        Seat::all(self.0.len()).find(|seat| self[*seat].player_id == *player_id)
    }

    /// Whoever has no seat sees what a spectator sees.
    pub fn viewer(&self, player_id: &PlayerId) -> Viewer {
        self.seat_of(player_id).map_or(Viewer::Spectator, Viewer::Seat)
    }
}

impl Index<Seat> for Roster {
    type Output = Participant;

    fn index(&self, seat: Seat) -> &Participant {
        &self.0[seat.index()]
    }
}
