//! What lasts from dawn to the end of the day's vote: mutes, watching and the hidden mission.

use madang_protocol::{Audience, Seat, Seats};

use crate::{Event, Gesture, Mafia, Step, command::Refusal, picks::Picks, roles::Passive};

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Day {
    is_open: bool,
    pub muted: Seats,
    /// Whose emotions each player reads.
    pub watching: Picks,
    /// The gesture that the mafia still owes.
    pub mission: Option<Gesture>,
}

impl Mafia {
    pub(crate) fn begin_day(&mut self, step: &mut Step) {
        self.open_day(step);
        self.day.mission = self.deal.missions.get(&self.turn).copied();
        if let Some(gesture) = self.day.mission {
            step.tell(Audience::only(self.living_mafia()), Event::MissionGiven { gesture });
        }
    }

    pub(crate) fn open_day(&mut self, step: &mut Step) {
        self.day.is_open = true;
        self.apply_day_marks(step);
    }

    /// Brings the mutes and the watching up to date with the marks.
    pub(crate) fn apply_day_marks(&mut self, step: &mut Step) {
        if !self.day.is_open {
            return;
        }
        let silenced = self.cast.holders(Passive::Silenced {}) & self.alive;
        for seat in (silenced - self.day.muted).iter() {
            step.tell_everyone(Event::Muted { player_id: self.roster.id(seat) });
        }
        self.day.muted = silenced;
        for mark in self.cast.marks.iter().filter(|it| it.gives == Some(Passive::Watched {})) {
            self.day.watching.set(mark.by, Some(mark.on));
        }
    }

    pub(crate) fn end_day(&mut self, step: &mut Step) {
        self.mission_failed = std::mem::take(&mut self.day).mission.is_some();
        if self.mission_failed {
            step.tell(Audience::only(self.living_mafia()), Event::MissionFailed);
        }
    }

    pub(crate) fn muted(&self) -> Seats {
        self.day.muted & self.alive
    }

    /// The mission, if `seat` may know of it.
    pub(crate) fn mission_of(&self, seat: Seat) -> Option<Gesture> {
        self.day.mission.filter(|_| self.living_mafia().contains(seat))
    }

    pub(crate) fn show_gesture(
        &mut self,
        seat: Seat,
        shown: Gesture,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        self.day.mission.take_if(|owed| *owed == shown).ok_or(Refusal::WrongGesture)?;
        step.tell(Audience::NOBODY, Event::GestureShown { player_id: self.roster.id(seat) });
        step.tell_everyone(Event::MissionDone);
        Ok(())
    }
}
