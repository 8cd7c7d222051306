//! Places in a match, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use crate::limits::SEATS;

/// A player's place in a match, counted from 0 in the order of its roster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Seat(u8);

impl Seat {
    /// The seats of a match for `players`.
    #[inline]
    pub fn all(players: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..players.min(SEATS) as u8).map(Seat)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<usize> for Seat {
    type Error = String;

    fn try_from(index: usize) -> Result<Self, String> {
        Self::all(SEATS).nth(index).ok_or_else(|| format!("there is no seat {index}"))
    }
}

/// A set of seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats(u32);

impl Seats {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn all(players: usize) -> Self {
        Self((1 << players.min(SEATS)) - 1)
    }

    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    #[inline]
    pub fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    #[inline]
    pub fn set(&mut self, seat: Seat, included: bool) {
        if included { self.insert(seat) } else { self.remove(seat) }
    }

    /// Seat 0 is the lowest bit.
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let mut left = self.0 & Self::all(SEATS).0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| Seat(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(lowest)
        })
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(1 << seat.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, |set, seat| set | seat)
    }
}

impl<T: Into<Seats>> BitOr<T> for Seats {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Seats>> BitAnd<T> for Seats {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Seats>> Sub<T> for Seats {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

/// Whose eyes a match is seen through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Viewer {
    Seat(Seat),
    Spectator,
}

impl Viewer {
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator => None,
        }
    }
}

/// Who may know something. It is fixed when the thing happens, so a death reveals nothing older.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Audience {
    pub seats: Seats,
    pub spectators: bool,
}

impl Audience {
    pub const EVERYONE: Self = Self { seats: Seats((1 << SEATS) - 1), spectators: true };
    /// For the record alone: replays show it once the match is over.
    pub const NOBODY: Self = Self { seats: Seats::NONE, spectators: false };

    pub fn only(seats: impl Into<Seats>) -> Self {
        Self { seats: seats.into(), spectators: false }
    }

    #[inline]
    pub const fn includes(self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Seat(seat) => self.seats.contains(seat),
            Viewer::Spectator => self.spectators,
        }
    }
}
