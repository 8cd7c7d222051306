//! Who is at a match, and how much of that the others are shown.

use madang_protocol::{Channel, Millis, Presence, Seat, Seats, limits::SEATS};

use crate::{ChannelRights, Input, Roster};

/// A client can step away and back many times a second, and each change is journaled. Past this
/// many, a match hears only of who is gone.
const CHANGES_WITH_AWAY: u32 = 10_000;

/// It follows from the inputs alone, so a replay arrives at the same.
#[derive(Debug, Clone)]
pub struct Attendance {
    humans: Seats,
    seated: Seats,
    actual: Absent,
    /// As it was when the table was last open.
    shown: Absent,
    /// For each seat that is shown as gone, since when somebody has been playing without it.
    missed_since: [Millis; SEATS],
    changes: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Absent {
    away: Seats,
    gone: Seats,
}

/// Whether any player may be seen or heard at the table. While nobody may, only those with something
/// secret to do have a reason to come and go, so presence would tell who they are.
pub(crate) fn is_table_open(channels: &[ChannelRights], narrator: Option<Seat>) -> bool {
    let senders = |it: &ChannelRights| (it.camera | it.voice) - Seats::from_iter(narrator);
    channels.iter().any(|it| it.channel == Channel::Table && !senders(it).is_empty())
}

impl Attendance {
    pub(crate) fn new(roster: &Roster) -> Self {
        let (actual, shown, missed_since) = Default::default();
        let (humans, seated) = (roster.humans(), roster.seats());
        Self { humans, seated, actual, shown, missed_since, changes: 0 }
    }

    pub fn humans(&self) -> Seats {
        self.humans
    }

    /// The seats that have not left.
    pub fn seated(&self) -> Seats {
        self.seated
    }

    /// The seats that are not gone, bots among them.
    pub fn connected(&self) -> Seats {
        self.seated - self.actual.gone
    }

    /// Those of the connected who are briefly away.
    pub fn away(&self) -> Seats {
        self.actual.away & self.connected()
    }

    /// What everyone may know of `seat`.
    pub fn shown(&self, seat: Seat) -> Presence {
        if self.shown.gone.contains(seat) {
            Presence::Gone
        } else if self.shown.away.contains(seat) {
            Presence::Away
        } else {
            Presence::Here
        }
    }

    /// The input that tells the match who is there now, if that is news.
    pub fn change_to(&self, connected: Seats, away: Seats) -> Option<Input> {
        let away = if self.changes < CHANGES_WITH_AWAY { away } else { Seats::NONE };
        ((connected, away) != (self.connected(), self.away()))
            .then_some(Input::Presence { connected, away })
    }

    pub(crate) fn note(&mut self, input: &Input) {
        match *input {
            Input::Leave { seat } => self.seated.remove(seat),
            Input::Presence { connected, away } => {
                self.actual = Absent { away, gone: self.seated - connected };
                self.changes = self.changes.saturating_add(1);
            }
            Input::Resume { lost } => {
                self.missed_since.iter_mut().for_each(|it| *it = it.saturating_add(lost));
            }
            _ => {}
        }
    }

    /// Call it after each input.
    pub(crate) fn publish(&mut self, now: Millis, is_table_open: impl FnOnce() -> bool) {
        if self.shown == self.actual || !is_table_open() {
            return;
        }
        let missed = if self.is_attended() { self.shown.gone } else { Seats::NONE };
        (self.actual.gone - missed).iter().for_each(|seat| self.missed_since[seat.index()] = now);
        self.shown = self.actual;
    }

    /// The one of `removable` who has been missed for longest, and since when. Nobody is missed at
    /// a table that all have gone from, or that is closed.
    pub(crate) fn longest_missed(
        &self,
        removable: Seats,
        is_table_open: impl FnOnce() -> bool,
    ) -> Option<(Seat, Millis)> {
        let missed = (removable & self.seated & self.shown.gone).iter();
        let longest = missed.map(|it| (it, self.missed_since[it.index()])).min_by_key(|it| it.1);
        longest.filter(|_| self.is_attended() && is_table_open())
    }

    fn is_attended(&self) -> bool {
        !((self.humans & self.seated) - self.shown.gone).is_empty()
    }
}
