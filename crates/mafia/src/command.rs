//! What players send, and the one function that says what they may.

use madang_protocol::{PlayerId, Rejection, Seat, Seats, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Gesture, Mafia, MinigameKind, Step,
    roles::{Name, Trigger},
    state::Phase,
};

/// A move in Mafia. `you.actions` lists the types that you may send now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MafiaCommand, example = json!({"type": "select", "target": "7kq2m9x4c1vbn8ty"}))]
pub enum Command {
    /// Aims one of `you.abilities`; in a vote, without `ability`, names who should stand trial.
    Select {
        /// One of `you.targets` or, with `ability`, of that ability's. Null to cancel.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        target: Option<PlayerId>,
        /// Another of them, for an ability whose `count` is 2.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        second: Option<PlayerId>,
        /// At night, your first usable one unless given. By day it must be given, and acts at once.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ability: Option<Name>,
    },
    /// In a trial, replaces your verdict.
    Verdict {
        /// Null to abstain.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        guilty: Option<bool>,
    },
    /// Locks your choice, or skips if you have none. A phase ends once all the living have.
    Confirm {},
    /// For a mafia at night, picks the morning's minigame. The mafia share one pick.
    Minigame {
        /// One of `you.minigames_left`, or null to cancel.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        kind: Option<MinigameKind>,
    },
    /// In `fishing`, one click. Those past 15 in a second are accepted, but do not count.
    Click {},
    /// In `shark`, presses a cell. Since your first press, you may make one for each 80 ms.
    Press {
        /// It must be `minigame.next`.
        number: u16,
    },
    /// For a mafia, reports that their camera has seen the gesture of the hidden mission.
    Gesture {
        /// It must be `you.mission`.
        name: Gesture,
    },
}

keyword_enum! {
    /// A command's `type`.
    #[schema(as = MafiaAction)]
    pub enum Action {
        Select = "select",
        Verdict = "verdict",
        Confirm = "confirm",
        Minigame = "minigame",
        Click = "click",
        Press = "press",
        Gesture = "gesture",
    }
}

impl Command {
    /// A vote, or a choice for a role with one ability and one target.
    pub const fn select(target: Option<PlayerId>) -> Self {
        Self::Select { target, second: None, ability: None }
    }

    pub const fn action(&self) -> Action {
        match self {
            Self::Select { .. } => Action::Select,
            Self::Verdict { .. } => Action::Verdict,
            Self::Confirm {} => Action::Confirm,
            Self::Minigame { .. } => Action::Minigame,
            Self::Click {} => Action::Click,
            Self::Press { .. } => Action::Press,
            Self::Gesture { .. } => Action::Gesture,
        }
    }
}

impl MinigameKind {
    /// The command that it is played with.
    const fn action(self) -> Action {
        match self {
            Self::Fishing => Action::Click,
            Self::Shark => Action::Press,
        }
    }
}

/// Each has fixed words, so that a refusal can tell no more than its code.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Refusal {
    Dead,
    WrongPhase,
    AlreadyConfirmed,
    InvalidTarget,
    InvalidAbility,
    WrongCount,
    MinigameUsed,
    WrongNumber,
    TooFast,
    WrongGesture,
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        let (code, detail) = match refusal {
            Refusal::Dead => ("dead", "the dead can only chat on `grave` and play minigames"),
            Refusal::WrongPhase => {
                ("wrong_phase", "you have no such command in this phase: see `you.actions`")
            }
            Refusal::AlreadyConfirmed => {
                ("already_confirmed", "you have confirmed, which locks your choice for this phase")
            }
            Refusal::InvalidTarget => ("invalid_target", "`target` is not one of `you.targets`"),
            Refusal::InvalidAbility => {
                ("invalid_ability", "`ability` is not one of `you.abilities` that has targets now")
            }
            Refusal::WrongCount => (
                "invalid_target",
                "`second` is another player if the ability's `count` is 2, and else is left out",
            ),
            Refusal::MinigameUsed => ("minigame_used", "`kind` is not one of `you.minigames_left`"),
            Refusal::WrongNumber => ("wrong_number", "`number` is not `minigame.next`"),
            Refusal::TooFast => ("too_fast", "presses must average at least 80 ms apart"),
            Refusal::WrongGesture => ("wrong_gesture", "`name` is not `you.mission`"),
        };
        Self::conflict(code, detail)
    }
}

impl Mafia {
    /// Whether `seat` may take `action` now, and at whom it may be aimed.
    ///
    /// Commands are judged by this and views are filled from it, so the two cannot disagree.
    pub(crate) fn permit(&self, seat: Seat, action: Action) -> Result<Seats, Refusal> {
        let is_play = matches!(action, Action::Click | Action::Press);
        if !is_play && !self.alive.contains(seat) {
            return Err(Refusal::Dead);
        }
        let only_if = |allowed: bool| allowed.then_some(Seats::NONE);
        let targets = match (action, &self.phase) {
            (_, Phase::Ended(_)) => None,
            (Action::Select, Phase::Vote(_)) => Some(self.alive - seat),
            (Action::Select, _) => self.offers(seat).next().map(|(_, ability, legal)| {
                if ability.trigger == Trigger::Night { legal } else { Seats::NONE }
            }),
            (Action::Verdict, Phase::Trial(trial)) => {
                only_if(self.jurors(self.alive, trial).contains(seat))
            }
            (Action::Confirm, phase) => only_if(!matches!(phase, Phase::Minigame(_))),
            (Action::Minigame, Phase::Night(_)) => {
                only_if(self.living_mafia().contains(seat) && !self.minigames_left.is_empty())
            }
            // Bots must not play on while the clock waits for the humans.
            (Action::Click | Action::Press, Phase::Minigame(minigame)) => {
                only_if(action == minigame.kind.action() && self.clock.is_running())
            }
            (Action::Gesture, _) => only_if(self.mission_of(seat).is_some()),
            _ => None,
        };
        let targets = targets.ok_or(Refusal::WrongPhase)?;
        // A gesture is no choice, so confirming does not lock it.
        if self.confirmed.contains(seat) && action != Action::Gesture {
            return Err(Refusal::AlreadyConfirmed);
        }
        Ok(targets)
    }

    pub(crate) fn handle_command(
        &mut self,
        seat: Seat,
        command: &Command,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let targets = self.permit(seat, command.action())?;
        match (command, &mut self.phase) {
            (Command::Select { target, second, ability: None }, Phase::Vote(_)) => {
                let target = self.one_of(targets, target)?;
                if second.is_some() {
                    return Err(Refusal::WrongCount);
                }
                if let Phase::Vote(votes) = &mut self.phase {
                    votes.set(seat, target);
                }
            }
            (Command::Select { target, second, ability }, _) => {
                self.use_ability(seat, *ability, [target, second], step)?;
            }
            (Command::Verdict { guilty }, Phase::Trial(trial)) => trial.set_verdict(seat, *guilty),
            (Command::Confirm {}, _) => {
                self.confirmed.insert(seat);
                self.close_phase_if_all_confirmed(step);
            }
            (Command::Minigame { kind }, Phase::Night(night)) => {
                if kind.is_some_and(|kind| !self.minigames_left.contains(&kind)) {
                    return Err(Refusal::MinigameUsed);
                }
                night.minigame = *kind;
            }
            (Command::Click {}, Phase::Minigame(minigame)) => minigame.click(seat, step.now),
            (Command::Press { number }, Phase::Minigame(minigame)) => {
                minigame.press(seat, *number, step.now)?;
                if minigame.has_finished(seat) {
                    self.close_phase(step);
                }
            }
            (Command::Gesture { name }, _) => self.show_gesture(seat, *name, step)?,
            _ => return Err(Refusal::WrongPhase),
        }
        Ok(())
    }
}
