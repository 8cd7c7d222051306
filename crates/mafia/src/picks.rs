use madang_protocol::{Seat, Seats, limits::SEATS};

/// Whom each player has selected, at night or in a vote.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Picks([Option<Seat>; SEATS]);

impl Picks {
    pub fn of(&self, seat: Seat) -> Option<Seat> {
        self.0[seat.index()]
    }

    pub fn set(&mut self, seat: Seat, target: Option<Seat>) {
        self.0[seat.index()] = target;
    }

    /// Each of `seats` that has selected someone, with their target.
    pub fn made_by(&self, seats: Seats) -> impl Iterator<Item = (Seat, Seat)> {
        seats.iter().filter_map(|seat| Some((seat, self.of(seat)?)))
    }

    /// Drops the picks by and for `leaver`, and tells who had picked them.
    pub fn forget(&mut self, leaver: Seat) -> Seats {
        let pickers: Seats = Seat::all(SEATS).filter(|it| self.of(*it) == Some(leaver)).collect();
        for seat in (pickers | leaver).iter() {
            self.set(seat, None);
        }
        pickers
    }
}
