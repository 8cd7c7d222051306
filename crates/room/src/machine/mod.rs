//! A room's rounds: take messages, store, and only then tell.

mod checks;
mod lifecycle;
mod status;

use std::{
    collections::VecDeque,
    mem,
    panic::{AssertUnwindSafe, catch_unwind},
};

use madang_engine::{Dice, GameRegistry, Match};
use madang_journal::Write;
use madang_protocol::{CloseCode, MatchResult, Millis, Room};

use self::status::{Outdated, Status};
use crate::{
    effect::{Effect, Effects, Exit, Milestone, Task},
    fault::{Fault, recovering},
    known_room::KnownRoom,
    message::{Completion, MediaRevision, Message, Moment, Progress, Report},
    play::{ChatCheck, Play},
    recovery::{Recovery, Retry},
    requests::{NeedsDraw, Requests},
};

/// How long a match's first and last frames wait for SQL to know of them. That wait is what lets
/// the next `start` work at once. With SQL down, the players see the end and the result follows.
const SQL_PATIENCE: Millis = 2_000;

pub struct RoomMachine {
    status: Status,
    /// Its time is the match's: the node's clock and `skew`.
    at: Moment,
    skew: Millis,
    games: GameRegistry,
    room: KnownRoom,
    play: Play,
    requests: Requests,
    recovery: Recovery,
    /// The latest thing that SQL was asked to note of the match in the journal.
    reported: Option<Report>,
    /// These two outlast a reload, to be held against the stores.
    progress: Option<Progress>,
    last_result: Option<Box<MatchResult>>,
    /// The room was read from SQL for the message that is next.
    has_read_room: bool,
    /// Messages that came at a time when the room could not take them.
    backlog: VecDeque<Message>,
    effects: Effects,
}

impl RoomMachine {
    /// It begins by loading its journal. `dice` are for the bots.
    pub fn new(games: GameRegistry, dice: Dice, chat_check: ChatCheck, at: Moment) -> Self {
        let (room, requests, recovery, reported, backlog, effects) = Default::default();
        let (status, play) = (Status::Stopped, Play::new(dice, chat_check));
        let (skew, progress, last_result, has_read_room) = Default::default();
        let mut machine = Self {
            status,
            at,
            skew,
            games,
            room,
            play,
            requests,
            recovery,
            reported,
            progress,
            last_result,
            has_read_room,
            backlog,
            effects,
        };
        machine.load();
        machine
    }

    /// Sets how long a member may give no sign before they are gone.
    pub fn with_gone_after(mut self, span: Millis) -> Self {
        self.play.signs.gone_after = span;
        self
    }

    pub fn poll_effect(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// Whether players' messages are taken now. Any other is kept for later.
    pub fn is_ready(&self) -> bool {
        matches!(self.status, Status::Idle { .. } | Status::Collecting | Status::Paused { .. })
    }

    /// Whether a round is open. Hand in the messages that are waiting, and then [`Self::commit`].
    pub fn needs_commit(&self) -> bool {
        matches!(self.status, Status::Collecting)
    }

    /// The match that is being played. All of it is journaled while no round is open and no
    /// effect is waiting.
    pub fn running(&self) -> Option<&Match> {
        self.play.state.running()
    }

    /// When to send [`Message::Wake`].
    pub fn next_deadline(&self) -> Option<Millis> {
        let deadline = match self.status {
            Status::Idle { deadline } => deadline,
            Status::Reporting { until } | Status::Paused { until, .. } => Some(until),
            _ => None,
        };
        deadline.map(|due| due - self.skew)
    }

    pub fn handle(&mut self, message: Message, at: Moment) {
        self.step(at, |machine| machine.handle_message(message));
    }

    /// Tells what came of the latest [`Effect::Run`].
    pub fn complete(&mut self, outcome: Result<Completion, Fault>, at: Moment) {
        self.step(at, |machine| machine.handle_completion(outcome));
    }

    /// Ends the round. `revise_media` gives the plan that the room and its running match need now,
    /// if that is not the one last enforced.
    pub fn commit(
        &mut self,
        at: Moment,
        revise_media: impl FnOnce(Option<&Room>, Option<&Match>) -> Option<MediaRevision>,
    ) {
        self.step(at, |machine| {
            machine.check_lease()?;
            let Self { play, room, at, .. } = machine;
            play.catch_up(at.now);
            if let Some(job) = play.move_bots(at.now) {
                return machine.run(Task::Draw(job), Status::Drawing(None));
            }
            room.get().into_iter().for_each(|room| play.show_presence(room, at.now));
            let revision = revise_media(room.get(), play.state.running());
            let has_media_plan = revision.map(|it| play.revise_media(it)).is_some();
            if play.round.needs_checkpoint() && play.state.active.is_none() {
                play.write_checkpoint(room);
            }
            match play.round.take_write() {
                Some(write) => machine.run(Task::Store(write), Status::Storing { has_media_plan }),
                None => machine.report(),
            }
        });
    }

    /// A game is other people's code, so its panic is one more fault.
    fn step(&mut self, at: Moment, work: impl FnOnce(&mut Self) -> Result<(), Fault>) {
        self.at = Moment { now: at.now + self.skew, ..at };
        match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(Ok(())) => {}
            Ok(Err(fault)) => self.fail(fault),
            Err(_) => {
                let fault = self.requests.blame_panic();
                self.fail(fault);
            }
        }
        if self.is_ready()
            && let Some(message) = self.backlog.pop_front()
        {
            self.handle(message, at);
        }
    }

    fn run(&mut self, task: Task, status: Status) -> Result<(), Fault> {
        self.effects.push_back(Effect::Run(task));
        self.status = status;
        Ok(())
    }

    fn check_lease(&self) -> Result<(), Fault> {
        self.at.has_lease.then_some(()).ok_or(Fault::LeaseEnded)
    }

    fn handle_message(&mut self, message: Message) -> Result<(), Fault> {
        let Moment { now, has_lease } = self.at;
        // No wait is longer than that, unless the clock has been set back.
        let is_past = |until: &Millis| !(1..=SQL_PATIENCE).contains(&(until - now));
        match (&self.status, message) {
            (Status::Stopped, _) => {}
            (Status::Reporting { until }, Message::Wake) if is_past(until) => {
                return self.release();
            }
            (Status::Reporting { .. }, Message::Wake) => {}
            (Status::Reporting { .. }, Message::Report(report)) => {
                return self.handle_report(report);
            }
            (_, message) if !self.is_ready() => self.backlog.push_back(message),
            (_, Message::Stop) => self.exit(Exit::Done),
            (Status::Paused { until, had_lease }, message) => {
                if is_past(until) || (has_lease && !had_lease) {
                    self.backlog.push_front(message);
                    self.load();
                } else {
                    self.refuse(message);
                }
            }
            (_, message) if !has_lease => {
                self.backlog.push_front(message);
                return Err(Fault::LeaseEnded);
            }
            (_, message) => return self.apply(message),
        }
        Ok(())
    }

    fn apply(&mut self, message: Message) -> Result<(), Fault> {
        if !mem::take(&mut self.has_read_room) && self.is_move_without_match(&message) {
            self.backlog.push_front(message);
            return self.run(Task::ReadRoom, Status::ReadingRoom);
        }
        self.status = Status::Collecting;
        let now = self.at.now;
        let Self { play, room, requests, effects, .. } = self;
        let draw = match message {
            Message::Room(copy) => return self.handle_room(copy.map(|it| *it)),
            Message::Report(report) => return self.handle_report(report),
            Message::Request { id, player_id, request } => {
                requests.handle_request(play, room, (id, player_id), request, now)
            }
            Message::Command { socket, command } => {
                requests.handle_socket_command(play, room, socket, *command, now)
            }
            Message::Connect { socket, player_id, at_table } => {
                play.connect(room, (socket, player_id, at_table), now, effects);
                None
            }
            Message::Away { socket, since } => {
                play.set_away(socket, since.map(|since| since + self.skew));
                None
            }
            Message::Disconnect(socket) => {
                play.disconnect(socket, now);
                None
            }
            Message::GrantsChanged(players) => {
                play.announce_grants(&players);
                None
            }
            Message::Cursor { player_id, at } => {
                play.relay_cursor(player_id, at);
                None
            }
            Message::Wake | Message::Stop => None,
        };
        self.draw_for(draw)
    }

    fn refuse(&mut self, message: Message) {
        let Self { play, effects, .. } = self;
        match message {
            Message::Room(copy) => _ = self.update_room(copy.map(|it| *it)),
            Message::Request { id, .. } => {
                effects.push_back(Effect::Respond { to: id, response: Err(recovering()) });
            }
            Message::Connect { socket, .. } => {
                effects.push_back(Effect::Close { socket, code: CloseCode::Restarting });
            }
            Message::Command { socket, command } => {
                play.sockets.expect_answer(socket, &command.id);
                play.sockets.discard_pending(effects);
            }
            Message::Away { socket, since } => {
                _ = play.sockets.set_at_table(socket, since.is_none())
            }
            Message::Disconnect(socket) => play.sockets.disconnect(socket),
            Message::GrantsChanged(_)
            | Message::Cursor { .. }
            | Message::Wake
            | Message::Report(_)
            | Message::Stop => {}
        }
    }

    fn draw_for(&mut self, draw: Option<NeedsDraw>) -> Result<(), Fault> {
        let Some(NeedsDraw { job, command }) = draw else { return Ok(()) };
        self.run(Task::Draw(job), Status::Drawing(Some(command)))
    }

    fn handle_completion(&mut self, outcome: Result<Completion, Fault>) -> Result<(), Fault> {
        match (mem::replace(&mut self.status, Status::Collecting), outcome) {
            // The next request looks again.
            (Status::ReadingDeleted(outdated), Err(_)) => self.update_sockets(outdated),
            (Status::ReadingRoom, Err(_)) => {
                self.postpone_move();
                Ok(())
            }
            (_, Err(fault)) => Err(fault),
            (Status::ReadingRoom, Ok(Completion::ReadRoom(copy))) => {
                self.has_read_room = true;
                self.handle_room(copy.map(|it| *it))
            }
            (Status::Drawing(command), Ok(Completion::Draw(draw))) => {
                let now = self.at.now;
                let Self { play, room, requests, .. } = self;
                let draw = requests.handle_draw(play, room, command, draw, now);
                self.draw_for(draw)
            }
            (Status::Storing { has_media_plan }, Ok(Completion::Store)) => {
                if has_media_plan {
                    self.enforce_media();
                }
                self.report()
            }
            (Status::Deleting, Ok(Completion::Store)) => {
                self.exit(Exit::Done);
                Ok(())
            }
            (status, Ok(completion)) => self.continue_lifecycle(status, completion),
        }
    }

    fn enforce_media(&mut self) {
        self.effects.push_back(Effect::EnforceMedia(self.play.state.checkpoint.media.clone()));
    }

    /// Tells SQL what the journal now holds: that a match has begun, or that it has ended.
    fn report(&mut self) -> Result<(), Fault> {
        self.note_progress();
        let Some(active) = &self.play.state.active else { return self.release() };
        let match_id = active.start.match_id.clone();
        let (report, effect) = match (&self.reported, active.game.outcome()) {
            (None, None) => (Report::Begun(match_id.clone()), Some(Effect::MarkBegun(match_id))),
            (None | Some(Report::Begun(_)), Some(_)) => {
                self.last_result = self.result_of(active).map(Box::new);
                let save = |result| Effect::SaveResult { result, log: active.game.log().to_vec() };
                (Report::Ended(match_id), self.last_result.clone().map(save))
            }
            _ => return self.release(),
        };
        self.effects.extend(effect);
        self.reported = Some(report);
        self.status = Status::Reporting { until: self.at.now + SQL_PATIENCE };
        Ok(())
    }

    fn handle_report(&mut self, report: Report) -> Result<(), Fault> {
        match report {
            _ if self.reported.as_ref() != Some(&report) => Ok(()),
            Report::Begun(_) if self.needs_commit() => Ok(()),
            Report::Begun(_) => self.release(),
            Report::Ended(match_id) => {
                self.room.note_result(match_id, self.node_time());
                self.follow_room(Outdated::Room)
            }
        }
    }

    fn release(&mut self) -> Result<(), Fault> {
        self.play.release(&mut self.effects);
        if self.room.get().is_none() && self.play.state.active.is_none() {
            return self.run(Task::Store(Write::Delete), Status::Deleting);
        }
        self.status = Status::Idle { deadline: self.play.next_deadline() };
        Ok(())
    }

    fn fail(&mut self, fault: Fault) {
        let Moment { now, has_lease } = self.at;
        match fault {
            Fault::OwnedBy(address) => return self.exit(Exit::OwnedBy(address)),
            Fault::Unsupported(cause) => return self.exit(Exit::Unsupported(cause)),
            _ => {}
        }
        self.play.unload(&mut self.effects);
        self.effects.extend([Effect::Unload, Effect::Count(Milestone::Reloading)]);
        match self.recovery.fail(&fault, now) {
            Retry::AtOnce => self.load(),
            Retry::After { pause, is_news } => {
                if is_news {
                    let match_id = self.room.get().and_then(|room| room.match_id.as_ref());
                    let match_id = match_id.map(|id| id.as_str());
                    tracing::warn!(match_id, %fault, "the room will load its journal again");
                }
                self.status = Status::Paused { until: now + pause, had_lease: has_lease };
            }
        }
    }

    fn exit(&mut self, exit: Exit) {
        self.play.unload(&mut self.effects);
        self.effects.push_back(Effect::Exit(exit));
        self.status = Status::Stopped;
    }
}
