//! The narrator's commands. Everyone is told of each.

use madang_protocol::{Millis, Seat, Seats};

use super::{ClockState, LONGEST_PAUSE};
use crate::{
    Action, Command, Event, Mafia, Step, command::Refusal, resolve::Report, roles::Cause,
    state::Phase,
};

impl Mafia {
    /// As [`Mafia::permit`], for one of the narrator's actions.
    pub(crate) fn permit_control(&self, seat: Seat, action: Action) -> Result<Seats, Refusal> {
        let narrator = self.narrator.as_ref().filter(|it| it.seat == seat);
        let narrator = narrator.ok_or(Refusal::NotNarrator)?;
        let only_if = |allowed: bool| allowed.then_some(Seats::NONE);
        let among = |seats: Seats| (!seats.is_empty()).then_some(seats);
        let (players, clock) = (self.seated - narrator.ever, narrator.clock_state());
        let targets = match action {
            _ if matches!(self.phase, Phase::Ended(_)) => None,
            Action::Pause => only_if(clock == ClockState::Running),
            Action::Resume => only_if(clock != ClockState::Running),
            Action::Extend | Action::Advance => only_if(true),
            Action::GiveFloor => among(players).filter(|_| self.is_table_open()),
            Action::Mute => among(players),
            Action::Foul | Action::Kill => among(self.alive),
            Action::Revive => among(players - self.alive),
            Action::HandOver => {
                let dead = self.seated - self.alive - self.sport.yet_to_speak(&self.phase);
                among((dead & self.humans & self.shown_connected()) - seat)
            }
            _ => None,
        };
        targets.ok_or(Refusal::WrongPhase)
    }

    pub(crate) fn handle_control(
        &mut self,
        command: &Command,
        legal: Seats,
        step: &mut Step,
    ) -> Result<(), Refusal> {
        let (player_id, seconds) = match command {
            Command::Extend { seconds } => (None, Some(seconds.get())),
            Command::GiveFloor { player_id } => (player_id.clone(), None),
            Command::Mute { player_id, .. }
            | Command::Foul { player_id }
            | Command::Kill { player_id }
            | Command::Revive { player_id }
            | Command::HandOver { player_id } => (Some(player_id.clone()), None),
            _ => (None, None),
        };
        let target = self.one_of(legal, &player_id).map_err(|_| Refusal::InvalidPlayer)?;
        let muted = match command {
            Command::Mute { muted, .. } => Some(muted.unwrap_or(true)),
            _ => None,
        };
        let narrator = self.narrator.as_mut().ok_or(Refusal::NotNarrator)?;
        step.tell_everyone(Event::Narrated { act: command.action(), player_id, seconds, muted });

        match (command, target) {
            (Command::Pause {}, _) => {
                narrator.hold(ClockState::Paused, step.now);
                self.set_clock(step.now);
            }
            (Command::Resume {}, _) => self.end_hold(step),
            (Command::Extend { seconds }, _) => {
                let left = self.clock.remaining(step.now) + Millis::from(seconds.get()) * 1000;
                self.clock.allow(left.min(LONGEST_PAUSE), step.now);
            }
            (Command::Advance {}, _) => {
                narrator.hold = None;
                self.close_phase(step);
            }
            (Command::GiveFloor { .. }, _) => {
                narrator.floor = target;
                narrator.muted = narrator.muted - Seats::from_iter(target);
            }
            (Command::Mute { .. }, Some(seat)) => narrator.muted.set(seat, muted == Some(true)),
            (Command::Foul { .. }, Some(seat)) => self.foul(seat, step),
            (Command::Kill { .. }, Some(seat)) => {
                step.tell_everyone(Event::Killed { player_id: self.roster.id(seat) });
                let dead = self.kill(seat, Cause::Attack, step);
                self.carry_on_without(dead, step);
            }
            (Command::Revive { .. }, Some(seat)) => {
                self.announce(Report { revived: seat.into(), ..Report::default() }, step);
                self.carry_on_without(Seats::NONE, step);
            }
            (Command::HandOver { .. }, Some(seat)) => {
                (narrator.seat, narrator.ever) = (seat, narrator.ever | seat);
                narrator.floor.take_if(|speaker| *speaker == seat);
                narrator.muted.remove(seat);
                // At night the heir may have gone unseen, and then the match must not wait an hour.
                if !narrator.is_here() {
                    step.tell_everyone(Event::NarratorPresence { connected: false });
                    narrator.wait_for_return(step.now);
                }
                self.set_clock(step.now);
            }
            _ => {}
        }
        Ok(())
    }
}
