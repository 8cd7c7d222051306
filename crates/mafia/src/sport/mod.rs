//! The tournament's day, under `rules.speeches`: an agenda in which one player at a time has the floor.

mod best_move;
mod vote;

use std::collections::VecDeque;

use madang_protocol::{Millis, Seat, Seats};

pub(crate) use self::best_move::SUSPECTS;
pub use self::{best_move::BestMove, vote::NoVote};
use crate::{Event, Mafia, PhaseKind, Step, picks::Picks, state::Phase, trial::Trial};

/// The time to nominate in, for one whose fouls have cost them their speech.
const SILENT_TURN: Millis = 10_000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Sport {
    /// How many days have had speeches, today included.
    days: u16,
    /// Who spoke first on the latest of them.
    opener: Option<Seat>,
    /// What the day still holds.
    agenda: VecDeque<Item>,
    /// In the order of nomination. After a tie, only the tied.
    pub nominees: Vec<Seat>,
    is_revote: bool,
    /// Who made the best move, and whom they named.
    best_move: Option<(Seat, Seats)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Item {
    Floor(Seat, Occasion),
    Discussion,
    /// It stands for everyone's speech until the time comes to see who is alive.
    Speeches,
    Vote,
    RemoveAll,
}

/// Why a player has the floor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    Speech,
    TieSpeech,
    BestMove,
    LastWords,
}

impl Occasion {
    pub const fn kind(self) -> PhaseKind {
        match self {
            Self::Speech => PhaseKind::Speech,
            Self::TieSpeech => PhaseKind::TieSpeech,
            Self::BestMove => PhaseKind::BestMove,
            Self::LastWords => PhaseKind::LastWords,
        }
    }

    const fn is_for_the_dead(self) -> bool {
        matches!(self, Self::BestMove | Self::LastWords)
    }
}

/// One player's turn to speak.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floor {
    pub speaker: Seat,
    pub occasion: Occasion,
    /// Their fouls have cost them this speech, but not its nomination.
    pub is_silent: bool,
    /// It can change until the speech ends.
    pub nominee: Option<Seat>,
}

impl Floor {
    pub fn span(self, usual: Millis) -> Millis {
        if self.is_silent { usual.min(SILENT_TURN) } else { usual }
    }
}

impl Sport {
    /// The dead whose last words are not over. They must not hear the other dead first.
    pub fn yet_to_speak(&self, phase: &Phase) -> Seats {
        let now = phase.floor().map(|floor| Item::Floor(floor.speaker, floor.occasion));
        let speakers = self.agenda.iter().copied().chain(now).filter_map(|item| match item {
            Item::Floor(seat, occasion) if occasion.is_for_the_dead() => Some(seat),
            _ => None,
        });
        speakers.collect()
    }

    pub fn clear_day(&mut self) {
        self.agenda.clear();
        self.nominees.clear();
        self.is_revote = false;
    }

    fn give_last_words(&mut self, dead: Seats) {
        self.agenda.extend(dead.iter().map(|seat| Item::Floor(seat, Occasion::LastWords)));
    }
}

impl Mafia {
    /// Plans the day after a night that `at_dusk` were alive for.
    pub(crate) fn plan_day(&mut self, at_dusk: Seats) {
        if !self.rules().speeches {
            return;
        }
        let victims = at_dusk - self.alive;
        let mover = self.best_mover(at_dusk, victims);
        self.sport.agenda.extend(mover.map(|seat| Item::Floor(seat, Occasion::BestMove)));
        self.sport.give_last_words(victims);
        let discussion = self.rules().discussion.then_some(Item::Discussion);
        self.sport.agenda.extend(discussion.into_iter().chain([Item::Speeches, Item::Vote]));
    }

    /// The next phase of the day that is still to be held, or else the night.
    pub(crate) fn next_on_agenda(&mut self, step: &mut Step) -> Phase {
        while let Some(item) = self.sport.agenda.pop_front() {
            match item {
                Item::Discussion => return Phase::Discussion { then_vote: true },
                Item::Speeches => self.line_up_speakers(),
                Item::Floor(_, Occasion::TieSpeech) if self.fouls.cancel_vote => {}
                Item::Floor(speaker, occasion) if self.can_speak(speaker, occasion) => {
                    let is_silent =
                        occasion == Occasion::Speech && self.fouls.take_silence(speaker);
                    return Phase::Floor(Floor { speaker, occasion, is_silent, nominee: None });
                }
                Item::Floor(..) => {}
                Item::Vote | Item::RemoveAll => match self.sport.nominees.first().copied() {
                    _ if self.cancels_vote(step) => self.sport.nominees.clear(),
                    None => step.tell_everyone(Event::NoVote { reason: NoVote::NoNominees }),
                    Some(first) if item == Item::RemoveAll => {
                        return Phase::RemoveAll(Trial::of(first));
                    }
                    Some(_) if self.sport.days == 1 && self.sport.nominees.len() == 1 => {
                        step.tell_everyone(Event::NoVote { reason: NoVote::LoneNominee });
                    }
                    Some(_) => return Phase::Vote(Picks::default()),
                },
            }
        }
        self.end_day(step);
        self.next_turn()
    }

    fn line_up_speakers(&mut self) {
        let is_after_opener = |seat: &Seat| self.sport.opener.is_none_or(|last| *seat > last);
        let (first, rest): (Vec<_>, Vec<_>) = self.alive.iter().partition(is_after_opener);
        let order = [first, rest].concat();
        (self.sport.days, self.sport.opener) = (self.sport.days + 1, order.first().copied());
        for seat in order.into_iter().rev() {
            self.sport.agenda.push_front(Item::Floor(seat, Occasion::Speech));
        }
    }

    /// Nobody waits for the speech of a player who is gone.
    pub(crate) fn can_speak(&self, seat: Seat, occasion: Occasion) -> bool {
        self.connected.contains(seat) && self.alive.contains(seat) != occasion.is_for_the_dead()
    }

    /// Who has the floor by the rules, be it in silence.
    pub(crate) fn floor(&self) -> Option<Floor> {
        self.phase.floor().filter(|it| self.can_speak(it.speaker, it.occasion))
    }

    pub(crate) fn close_floor(&mut self, floor: Floor, step: &mut Step) -> Phase {
        if let Some(nominee) = floor.nominee {
            self.sport.nominees.push(nominee);
            let [by, player_id] = [floor.speaker, nominee].map(|seat| self.roster.id(seat));
            step.tell_everyone(Event::PutForward { by, player_id });
        }
        self.next_on_agenda(step)
    }

    /// With the one whom the speaker has named so far.
    pub(crate) fn nominees(&self) -> impl Iterator<Item = Seat> {
        self.sport.nominees.iter().copied().chain(self.phase.floor().and_then(|it| it.nominee))
    }
}
