//! What players send, and the one function that says what they may.

use madang_engine::Within;
use madang_protocol::{PlayerId, Rejection, Seat, Seats, keyword_enum};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Gesture, Mafia, MinigameKind, Step,
    roles::{Name, Trigger},
    sport::Occasion,
    state::Phase,
};

/// A move in Mafia. `you.actions` lists the types that you may send now, and `controls.actions`
/// the narrator's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MafiaCommand, example = json!({"type": "select", "target": "7kq2m9x4c1vbn8ty"}))]
pub enum Command {
    /// Aims one of `you.abilities`; in a vote, without `ability`, names who should stand trial or
    /// leave; in your speech, nominates.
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
    /// In a trial or the vote on removing all of the tied, replaces your verdict.
    Verdict {
        /// Null to abstain.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        guilty: Option<bool>,
    },
    /// Locks your choice, or skips if you have none. A phase ends once all the living have, and a
    /// speech once its speaker has.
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
    /// In `best_move`, names your suspects.
    BestMove {
        /// Three other players, living or dead.
        #[schema(min_items = 3, max_items = 3)]
        suspects: Vec<PlayerId>,
    },
    /// Under `rules.interjections`, buys 5 s of speaking out of turn, for a foul.
    Interject {},
    /// For the narrator, stops the clock. No phase ends by itself meanwhile.
    Pause {},
    /// For the narrator, lets the clock run. A phase with no time limit gets its usual time.
    Resume {},
    /// For the narrator, makes this phase longer.
    Extend {
        #[schema(value_type = u16, minimum = 1, maximum = 600, example = 30)]
        seconds: Within<1, 600>,
    },
    /// For the narrator, ends this phase as its deadline would, and any pause with it.
    Advance {},
    /// For the narrator, lets one player speak alone at the table, until the phase ends.
    GiveFloor {
        /// Null to go back to the phase's own rule.
        #[serde(deserialize_with = "Option::deserialize")]
        #[schema(required)]
        player_id: Option<PlayerId>,
    },
    /// For the narrator, takes a player's voice and chat on every channel, until it is given back.
    Mute {
        player_id: PlayerId,
        /// False to give it back.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        muted: Option<bool>,
    },
    /// For the narrator, gives a living player a foul. The fourth removes them.
    Foul { player_id: PlayerId },
    /// For the narrator, kills a player at once, as an attack that nothing stops.
    Kill { player_id: PlayerId },
    /// For the narrator, brings a dead player back.
    Revive { player_id: PlayerId },
    /// For the narrator, hands the job to a dead player, who can then never be revived.
    HandOver { player_id: PlayerId },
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
        BestMove = "best_move",
        Interject = "interject",
        Pause = "pause",
        Resume = "resume",
        Extend = "extend",
        Advance = "advance",
        GiveFloor = "give_floor",
        Mute = "mute",
        Foul = "foul",
        Kill = "kill",
        Revive = "revive",
        HandOver = "hand_over",
    }
}

impl Action {
    /// Whether it is the narrator's. Those come last.
    pub fn is_control(self) -> bool {
        self >= Self::Pause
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
            Self::BestMove { .. } => Action::BestMove,
            Self::Interject {} => Action::Interject,
            Self::Pause {} => Action::Pause,
            Self::Resume {} => Action::Resume,
            Self::Extend { .. } => Action::Extend,
            Self::Advance {} => Action::Advance,
            Self::GiveFloor { .. } => Action::GiveFloor,
            Self::Mute { .. } => Action::Mute,
            Self::Foul { .. } => Action::Foul,
            Self::Kill { .. } => Action::Kill,
            Self::Revive { .. } => Action::Revive,
            Self::HandOver { .. } => Action::HandOver,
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
    InvalidSuspects,
    NotNarrator,
    InvalidPlayer,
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
            Refusal::InvalidSuspects => ("invalid_target", "`suspects` is three other players"),
            Refusal::NotNarrator => ("not_narrator", "only the narrator has this command"),
            Refusal::InvalidPlayer => (
                "invalid_target",
                "`player_id` is not open to this command: see `controls.players`",
            ),
        };
        Self::conflict(code, detail)
    }
}

impl Mafia {
    /// Whether `seat` may take `action` now, and at whom it may be aimed.
    ///
    /// Commands are judged by this and views are filled from it, so the two cannot disagree.
    pub(crate) fn permit(&self, seat: Seat, action: Action) -> Result<Seats, Refusal> {
        if action.is_control() {
            return self.permit_control(seat, action);
        }
        if !self.roster.seats().contains(seat) {
            return Err(Refusal::WrongPhase);
        }
        let is_play = matches!(action, Action::Click | Action::Press);
        let own_turn = self.floor().filter(|it| it.speaker == seat).map(|it| it.occasion);
        let is_last_turn =
            own_turn.is_some() && matches!(action, Action::Confirm | Action::BestMove);
        if !is_play && !is_last_turn && !self.alive.contains(seat) {
            return Err(Refusal::Dead);
        }
        let only_if = |allowed: bool| allowed.then_some(Seats::NONE);
        let nominees = || Seats::from_iter(self.sport.nominees.iter().copied());
        let targets = match (action, &self.phase) {
            (_, Phase::Ended(_)) => None,
            (Action::Select, Phase::Vote(_)) if self.rules().speeches => Some(nominees()),
            (Action::Select, Phase::Vote(_)) => Some(self.alive - seat),
            (Action::Select, Phase::Floor(_)) => {
                (own_turn == Some(Occasion::Speech)).then(|| self.alive - nominees())
            }
            (Action::Select, _) => self.offers(seat).next().map(|(_, ability, legal)| {
                if ability.trigger == Trigger::Night { legal } else { Seats::NONE }
            }),
            (Action::Verdict, Phase::Trial(trial) | Phase::RemoveAll(trial)) => {
                only_if(self.jurors(self.alive, trial).contains(seat))
            }
            (Action::Confirm, Phase::Floor(_)) => only_if(own_turn.is_some()),
            (Action::Confirm, phase) => only_if(!matches!(phase, Phase::Minigame(_))),
            (Action::Minigame, Phase::Night(_)) => {
                only_if(self.living_mafia().contains(seat) && !self.minigames_left.is_empty())
            }
            // Bots must not play on while the clock waits for the humans.
            (Action::Click | Action::Press, Phase::Minigame(minigame)) => {
                only_if(action == minigame.kind.action() && self.clock.is_running())
            }
            (Action::Gesture, _) => only_if(self.mission_of(seat).is_some()),
            (Action::BestMove, _) => {
                (own_turn == Some(Occasion::BestMove)).then(|| self.roster.seats() - seat)
            }
            (Action::Interject, _) => only_if(self.may_interject(seat)),
            _ => None,
        };
        let targets = targets.ok_or(Refusal::WrongPhase)?;
        // These are no choices, so confirming does not lock them.
        if self.confirmed.contains(seat) && !matches!(action, Action::Gesture | Action::Interject) {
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
        if command.action().is_control() {
            return self.handle_control(command, targets, step);
        }
        match (command, &mut self.phase) {
            (
                Command::Select { target, second, ability: None },
                Phase::Vote(_) | Phase::Floor(_),
            ) => {
                let target = self.one_of(targets, target)?;
                if second.is_some() {
                    return Err(Refusal::WrongCount);
                }
                match &mut self.phase {
                    Phase::Vote(votes) => votes.set(seat, target),
                    Phase::Floor(floor) => floor.nominee = target,
                    _ => {}
                }
            }
            (Command::Select { target, second, ability }, _) => {
                self.use_ability(seat, *ability, [target, second], step)?;
            }
            (Command::Verdict { guilty }, Phase::Trial(trial) | Phase::RemoveAll(trial)) => {
                trial.set_verdict(seat, *guilty);
            }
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
            (Command::BestMove { suspects }, _) => {
                self.make_best_move(seat, suspects, targets, step)?
            }
            (Command::Interject {}, _) => self.interject(seat, step),
            _ => return Err(Refusal::WrongPhase),
        }
        Ok(())
    }
}
