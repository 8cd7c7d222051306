//! A person who runs the match. They have a seat but no role, and may know everything.

mod controls;
mod view;

use madang_engine::{ChannelRights, Roster};
use madang_protocol::{Audience, Channel, Millis, Seat, Seats, json};

pub use self::view::{ClockState, Controls, NarratorView, PlayerSecrets};
use crate::{Event, Mafia, Step, state::Phase};

/// The longest that a pause, or a phase with no time limit, keeps the clock still.
pub const LONGEST_PAUSE: Millis = 60 * 60 * 1000;
/// How long the clock waits for a narrator who has gone.
pub const NARRATOR_WAIT: Millis = 60 * 1000;

#[derive(Debug, Clone)]
pub(crate) struct Narrator {
    /// Who has the job now. It begins with the seat after the players'.
    pub seat: Seat,
    /// Everyone who has had it. They know too much ever to talk to the dead or live again.
    pub ever: Seats,
    /// The players and the first narrator, whom `Mafia`'s own roster and sets leave out.
    pub roster: Roster,
    seated: Seats,
    connected: Seats,
    /// Who has been given the floor for this phase.
    pub floor: Option<Seat>,
    pub muted: Seats,
    hold: Option<Hold>,
    /// Whether they had paused the clock when they last went.
    went_paused: bool,
}

/// Why the clock stands still, and when it goes on by itself.
#[derive(Debug, Clone, Copy)]
struct Hold {
    /// Never `Running`.
    reason: ClockState,
    until: Millis,
}

impl Narrator {
    /// For the last seat of `roster`.
    pub fn of(roster: &Roster) -> Option<Self> {
        let seat = roster.seats().iter().last()?;
        Some(Self {
            seat,
            ever: seat.into(),
            roster: roster.clone(),
            seated: roster.seats(),
            connected: roster.seats(),
            floor: None,
            muted: Seats::NONE,
            hold: None,
            went_paused: false,
        })
    }

    /// A bot has the seat only in a simulation, and narrates nothing.
    pub fn is_here(&self) -> bool {
        self.connected.contains(self.seat) && !self.roster[self.seat].bot
    }

    pub fn held_until(&self) -> Option<Millis> {
        self.hold.map(|hold| hold.until)
    }

    fn clock_state(&self) -> ClockState {
        self.hold.map_or(ClockState::Running, |hold| hold.reason)
    }

    fn hold(&mut self, reason: ClockState, now: Millis) {
        let span = if reason == ClockState::Waiting { NARRATOR_WAIT } else { LONGEST_PAUSE };
        self.hold = Some(Hold { reason, until: now.saturating_add(span) });
    }

    fn wait_for_return(&mut self, now: Millis) {
        self.went_paused = self.clock_state() == ClockState::Paused;
        self.hold(ClockState::Waiting, now);
    }

    pub fn postpone(&mut self, lost: Millis) {
        if let Some(hold) = &mut self.hold {
            hold.until = hold.until.saturating_add(lost.max(0));
        }
    }

    /// A pause outlasts a phase that a death cuts short.
    pub fn begin_phase(&mut self, is_untimed: bool, now: Millis) {
        self.floor = None;
        self.hold.take_if(|hold| hold.reason == ClockState::Untimed);
        if is_untimed && self.hold.is_none() && self.is_here() {
            self.hold(ClockState::Untimed, now);
        }
    }

    /// The narrator is heard on every channel but a tap, which repeats one of those, and is seen at
    /// the table. Those who have handed the job on only listen there, until the end.
    pub fn apply_to(&self, mut rights: ChannelRights, is_over: bool) -> ChannelRights {
        let own = self.seated & self.seat;
        if !is_over {
            rights.voice = rights.voice - self.muted;
        }
        if rights.channel == Channel::Table {
            let senders = if is_over { self.seated } else { own };
            (rights.camera, rights.voice) = (rights.camera | senders, rights.voice | senders);
            rights.audience.seats = rights.audience.seats | self.seated;
        } else if rights.overhears.is_none() {
            rights.voice = rights.voice | own;
            rights.audience.seats = rights.audience.seats | own;
        }
        rights
    }
}

impl Mafia {
    /// The narrator, unless they have left the match: they may be back, but only to watch.
    pub(crate) fn seated_narrator(&self) -> Option<&Narrator> {
        self.narrator.as_ref().filter(|it| it.seated.contains(it.seat))
    }

    /// Everyone who has had the job.
    pub(crate) fn narrators(&self) -> Seats {
        self.narrator.as_ref().map_or(Seats::NONE, |it| it.ever)
    }

    /// Notes that `leaver` has left, be they a player or the first narrator.
    pub(crate) fn note_leave_for_narrator(&mut self, leaver: Seat, step: &mut Step) {
        let Some(narrator) = &mut self.narrator else { return };
        narrator.seated.remove(leaver);
        let connected = narrator.connected;
        self.note_presence_for_narrator(connected, step);
    }

    /// The clock waits a while for a narrator who has gone. The caller sets it.
    pub(crate) fn note_presence_for_narrator(&mut self, connected: Seats, step: &mut Step) {
        let is_untimed = self.is_untimed();
        let Some(narrator) = &mut self.narrator else { return };
        let was_here = narrator.is_here();
        narrator.connected = connected & narrator.seated;
        if was_here == narrator.is_here() {
            return;
        }
        step.tell_everyone(Event::NarratorPresence { connected: !was_here });
        if was_here {
            narrator.wait_for_return(step.now);
        } else if narrator.went_paused && narrator.hold.is_some() {
            narrator.hold(ClockState::Paused, step.now);
        } else if is_untimed {
            narrator.hold(ClockState::Untimed, step.now);
        } else {
            narrator.hold = None;
        }
    }

    pub(crate) fn is_untimed(&self) -> bool {
        self.phase.timer().is_some_and(|timer| self.setup.untimed.contains(&timer))
    }

    /// Lets the clock run, for what is left of the phase.
    pub(crate) fn end_hold(&mut self, step: &mut Step) {
        if let Some(narrator) = &mut self.narrator {
            narrator.hold = None;
            // Nobody would be left to lift them.
            if !narrator.is_here() {
                (narrator.muted, narrator.floor) = (Seats::NONE, None);
            }
        }
        self.set_clock(step.now);
        self.close_phase_if_all_confirmed(step);
    }

    /// Runs one input, and tells the narrator whatever secret events come of it.
    pub(crate) fn narrated<T>(
        &mut self,
        step: &mut Step,
        input: impl FnOnce(&mut Self, &mut Step) -> T,
    ) -> T {
        let mut own = Step::at(step.now);
        let answer = input(self, &mut own);
        self.pass_on(own, step);
        answer
    }

    /// A private event says "you", so the narrator's copy names those who were told.
    pub(crate) fn pass_on(&self, events: Step, step: &mut Step) {
        for (audience, event) in events.into_events() {
            match self.seated_narrator().filter(|_| audience != Audience::EVERYONE) {
                None => step.tell(audience, event),
                Some(it) if audience == Audience::NOBODY => {
                    step.tell(Audience::only(it.seat), event);
                }
                Some(it) => {
                    let player_ids = self.ids(audience.seats);
                    let copy = Event::Told { player_ids, event: json::to_value(&event) };
                    step.tell(audience, event);
                    step.tell(Audience::only(it.seat), copy);
                }
            }
        }
    }

    /// Whether anyone but the narrator is seen or heard at the table.
    pub(crate) fn is_table_open(&self) -> bool {
        !matches!(self.phase, Phase::Night(_))
    }
}
