//! What a room does not take on trust: that its journal is whole, that SQL has kept what it was
//! told, that its copy of the room is the latest, and that the clock only goes forward.

use madang_protocol::{CommandBody, LogEntry, MatchResult, Millis};

use super::{RoomMachine, status::Status};
use crate::{
    effect::{Effect, Task},
    fault::{Fault, recovering},
    message::{Message, Progress, Request},
    replay::LATEST_TIME,
    seen_commands::Checksum,
    state::ActiveMatch,
};

impl RoomMachine {
    /// How far the latest match had got in the last round that was stored.
    pub fn progress(&self) -> Option<&Progress> {
        self.progress.as_ref()
    }

    pub(super) fn note_progress(&mut self) {
        if let Some(active) = &self.play.state.active {
            let match_id = active.start.match_id.clone();
            self.progress = Some(Progress { match_id, inputs: active.inputs });
        }
    }

    /// A journal that has lost its end looks sound, so it is held against what this node and SQL
    /// remember of it.
    pub(super) fn check_progress(
        &mut self,
        in_sql: Result<Option<Progress>, Fault>,
    ) -> Result<(), Fault> {
        let Some(active) = &self.play.state.active else { return Ok(()) };
        let match_id = active.game.id();
        if self.room.is_done_with(match_id) {
            return Ok(());
        }
        let inputs = |it: &Progress| (it.match_id == *match_id).then_some(it.inputs);
        let seen_here = self.progress.as_ref().and_then(inputs);
        let in_sql = match in_sql {
            Err(_) if seen_here.is_some() => None,
            read => read?.as_ref().and_then(inputs),
        };
        let (has, had) = (active.inputs, seen_here.max(in_sql).unwrap_or(0));
        if has >= had {
            return Ok(());
        }
        self.progress = Some(Progress { match_id: match_id.clone(), inputs: had });
        Err(Fault::Broken(format!("its journal went back from {had} inputs to {has}")))
    }

    pub(super) fn result_of(&self, active: &ActiveMatch) -> Option<MatchResult> {
        let result = active.result()?;
        // The clock of a match that was left to bots has run ahead.
        let has_run_ahead = active.game.is_left_to_bots();
        let ended_at = if has_run_ahead { self.node_time() } else { result.ended_at };
        Some(MatchResult { ended_at, ..result })
    }

    pub(super) fn keep_result(
        &mut self,
        result: MatchResult,
        log: Vec<LogEntry>,
    ) -> Result<(), Fault> {
        self.check_lease()?;
        let status = Status::KeepingResult(result.start.match_id.clone());
        self.run(Task::KeepResult { result: Box::new(result), log }, status)
    }

    /// Whether it is a new move with no match running. `no_match` is final, and a start may be in
    /// SQL that the room has not heard of.
    pub(super) fn is_move_without_match(&self, message: &Message) -> bool {
        if self.play.state.running().is_some() {
            return false;
        }
        let (player_id, command) = match message {
            Message::Request { player_id, request: Request::Command(command), .. } => {
                (Some(player_id), command)
            }
            Message::Command { socket, command } => (self.play.sockets.player(*socket), command),
            _ => return false,
        };
        let seen = &self.play.state.checkpoint.seen_commands;
        let is_new =
            |id| matches!(seen.is_retry(id, &command.id, Checksum::of(command)), Ok(false));
        !matches!(command.body, CommandBody::Chat(_)) && player_id.is_some_and(is_new)
    }

    /// Asks the sender of that move to try again.
    pub(super) fn postpone_move(&mut self) {
        match self.backlog.pop_front() {
            Some(Message::Request { id, .. }) => {
                self.effects.push_back(Effect::Respond { to: id, response: Err(recovering()) });
            }
            Some(Message::Command { socket, command }) => {
                self.play.sockets.answer(socket, command.id, Err(recovering()));
            }
            _ => {}
        }
    }

    /// The node's clock, which [`Self::at`] may be ahead of.
    pub(super) fn node_time(&self) -> Millis {
        self.at.now - self.skew
    }

    pub(super) fn set_skew(&mut self, skew: Millis) {
        if skew != self.skew {
            // They were noted by the other time.
            self.play.signs.clear();
        }
        (self.at.now, self.skew) = (self.node_time() + skew, skew);
    }

    /// Goes on from the time at which the match stopped, even if this node's clock is behind that.
    pub(super) fn resume(&mut self, alive_at: Option<Millis>) {
        let now = self.node_time();
        let Some(active) = &mut self.play.state.active else { return };
        let alive_at = alive_at.map(|at| at.saturating_add(active.skew));
        let alive_at = alive_at.filter(|at| *at < LATEST_TIME);
        let skew = (alive_at.unwrap_or(0).max(active.moved_at) - now).max(0);
        active.skew = skew;
        self.set_skew(skew);
        self.play.resume(alive_at, self.at.now);
    }
}
