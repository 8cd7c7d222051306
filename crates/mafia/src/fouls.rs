//! Fouls, which a narrator gives and which buy a few seconds of speaking out of turn.

use madang_protocol::{Millis, Seat, Seats, limits::SEATS};

use crate::{Event, Mafia, NoVote, PhaseKind, Step, roles::Cause};

/// How long a player may speak out of turn, for one foul.
pub const INTERJECTION: Millis = 5_000;
const COSTS_A_SPEECH: u8 = 3;
const REMOVES: u8 = 4;

#[derive(Debug, Clone, Default)]
pub(crate) struct Fouls {
    counts: [u8; SEATS],
    /// Who loses their next speech.
    owe_silence: Seats,
    /// Who is speaking out of turn, and until when.
    interjections: Vec<(Seat, Millis)>,
    /// Whether a removal has cancelled the next vote.
    pub cancel_vote: bool,
}

impl Fouls {
    pub fn of(&self, seat: Seat) -> u8 {
        self.counts[seat.index()]
    }

    pub fn take_silence(&mut self, seat: Seat) -> bool {
        let is_owed = self.owe_silence.contains(seat);
        self.owe_silence.remove(seat);
        is_owed
    }

    pub fn interjecting(&self) -> Seats {
        self.interjections.iter().map(|(seat, _)| *seat).collect()
    }

    pub fn due(&self) -> Option<Millis> {
        self.interjections.iter().map(|(_, until)| *until).min()
    }

    /// Ends the interjections that last no longer than `now`, and tells whether there were any.
    pub fn end_interjections(&mut self, now: Millis) -> bool {
        let before = self.interjections.len();
        self.interjections.retain(|(_, until)| *until > now);
        self.interjections.len() < before
    }

    pub fn postpone(&mut self, lost: Millis) {
        for (_, until) in &mut self.interjections {
            *until = until.saturating_add(lost.max(0));
        }
    }
}

impl Mafia {
    pub(crate) fn may_interject(&self, seat: Seat) -> bool {
        let barred = || self.table().voice | self.muted() | self.muted_by_narrator();
        self.rules().interjections && self.is_table_open() && !barred().contains(seat)
    }

    pub(crate) fn interject(&mut self, seat: Seat, step: &mut Step) {
        self.fouls.interjections.push((seat, step.now.saturating_add(INTERJECTION)));
        self.foul(seat, step);
    }

    pub(crate) fn foul(&mut self, seat: Seat, step: &mut Step) {
        let fouls = self.fouls.of(seat).saturating_add(1);
        self.fouls.counts[seat.index()] = fouls;
        step.tell_everyone(Event::Fouled { player_id: self.roster.id(seat), fouls });
        if fouls == COSTS_A_SPEECH {
            self.fouls.owe_silence.insert(seat);
        }
        if fouls < REMOVES {
            return;
        }
        step.tell_everyone(Event::Removed { player_id: self.roster.id(seat) });
        self.fouls.cancel_vote = true;
        let dead = self.kill(seat, Cause::Leaving, step);
        self.carry_on_without(dead, step);
        // A vote that is under way is the next one. None begins while one is to be cancelled.
        if matches!(self.phase.kind(), PhaseKind::Vote | PhaseKind::RemoveAll) {
            self.close_phase(step);
        }
    }

    /// Whether a removal cancels the vote that is due. It cancels only one.
    pub(crate) fn cancels_vote(&mut self, step: &mut Step) -> bool {
        let is_cancelled = std::mem::take(&mut self.fouls.cancel_vote);
        if is_cancelled {
            step.tell_everyone(Event::NoVote { reason: NoVote::Foul });
        }
        is_cancelled
    }
}
