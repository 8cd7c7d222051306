//! The task that owns one room. Its [`RoomMachine`] decides, and it does the waiting and the IO.

mod context;
mod handle;

use std::{collections::HashMap, pin::pin, sync::Arc};

use madang_platform::clock;
use madang_protocol::{CloseCode, MatchId, RoomId, Seats, json};
use madang_room::{
    ChatCheck, Effect, Exit, MediaRevision, Message, Moment, Report, Request, RequestId,
    RoomMachine, SocketId, Task,
};
use tokio::{
    sync::{mpsc, watch},
    task::JoinSet,
    time::{Instant, sleep_until},
};

use self::handle::{Envelope, Ownership, Responder};
pub use self::{
    context::{RoomContext, check_space},
    handle::RoomHandle,
};
use crate::{
    frame_queue::FrameSender, journal::Writer, media::MediaPlan, metrics::Counted, results,
};

const MESSAGES_PER_ROUND: usize = 32;

pub struct RoomActor {
    context: Arc<RoomContext>,
    room_id: RoomId,
    machine: RoomMachine,
    inbox: mpsc::Receiver<Envelope>,
    ownership: watch::Sender<Ownership>,
    writer: Option<Writer>,
    has_owned_room: bool,
    /// The plan last enforced.
    media_plan: MediaPlan,
    sockets: HashMap<SocketId, FrameSender>,
    responders: HashMap<RequestId, Responder>,
    requests_taken: u64,
    /// The writes to SQL that go on while the room plays, and while it loads again.
    reports: JoinSet<Report>,
    /// Those whom SQL has been told were taken out, and of which match.
    removed: Option<(MatchId, Seats)>,
}

impl RoomActor {
    pub fn new(context: Arc<RoomContext>, room_id: RoomId) -> (Self, RoomHandle) {
        let (handle, inbox, ownership) = RoomHandle::new();
        let shared = context.clone();
        let chat_check: ChatCheck = Box::new(move |player_id: &_, text: &str| {
            shared.chat_limit.check(player_id).map_err(|error| error.rejection)?;
            shared.platform.words.check("text", text)
        });
        let at =
            Moment { now: context.journal.clock().now(), has_lease: context.journal.has_lease() };
        let machine = RoomMachine::new(context.games.clone(), rand::make_rng(), chat_check, at)
            .with_gone_after(clock::millis(context.platform.settings.gone_after()));
        let (writer, media_plan, sockets, responders, requests_taken, reports) = Default::default();
        let actor = Self {
            context,
            room_id,
            machine,
            inbox,
            ownership,
            writer,
            has_owned_room: false,
            media_plan,
            sockets,
            responders,
            requests_taken,
            reports,
            removed: None,
        };
        (actor, handle)
    }

    /// Dropping the actor afterwards tells its sockets to reconnect.
    pub async fn run(&mut self) -> Exit {
        let _counted = Counted::new(&self.context.metrics.rooms);
        let mut timer = pin!(sleep_until(Instant::now()));
        let (mut timer_at, mut taken) = (None, 0);
        let mut sign_outs = self.context.platform.tokens.subscribe();
        loop {
            while let Some(effect) = self.machine.poll_effect() {
                if let Some(exit) = self.carry_out(effect).await {
                    return exit;
                }
            }
            if self.machine.needs_commit() {
                taken += 1;
                match (taken < MESSAGES_PER_ROUND).then(|| self.inbox.try_recv().ok()).flatten() {
                    Some(envelope) => self.take(envelope),
                    None => {
                        taken = 0;
                        self.commit();
                    }
                }
                continue;
            }
            self.mark_removed();
            let deadline = self.machine.next_deadline();
            if let Some(due) = deadline.filter(|_| deadline != timer_at) {
                timer.as_mut().reset(Instant::now() + self.context.journal.clock().until(due));
                timer_at = deadline;
            }
            tokio::select! {
                envelope = self.inbox.recv(), if self.machine.is_ready() => {
                    self.take(envelope.unwrap_or(Envelope::Message(Message::Stop)));
                }
                () = &mut timer, if deadline.is_some() => {
                    timer_at = None;
                    self.handle(Message::Wake);
                }
                Ok(()) = sign_outs.changed(), if self.machine.is_ready() => {
                    let tokens = &self.context.platform.tokens;
                    if self.media_plan.outlasts_a_session(|it| tokens.session_version(it)) {
                        self.handle(Message::Wake);
                    }
                }
                Some(report) = self.reports.join_next() => {
                    self.handle(Message::Report(report.expect("a report's task never panics")));
                }
            }
        }
    }

    /// Tells room-svc who was taken out of the match, since kicking them leaves it rated.
    fn mark_removed(&mut self) {
        let Some(game) = self.machine.running() else { return };
        let marked = self.removed.as_ref().filter(|(id, _)| id == game.id());
        for seat in (game.removed() - marked.map_or(Seats::NONE, |(_, seats)| *seats)).iter() {
            let platform = &self.context.platform;
            let marking = results::mark_removed(
                platform.db.clone(),
                game.id().clone(),
                game.roster().id(seat),
            );
            platform.tasks.spawn("mark a player as taken out", marking);
            self.removed = Some((game.id().clone(), game.removed()));
        }
    }

    fn moment(&self) -> Moment {
        // The time first: if it has stepped, the lease has ended before that.
        let now = self.context.journal.clock().now();
        let has_lease = match &self.writer {
            Some(writer) => writer.check_lease().is_ok(),
            None => self.context.journal.has_lease(),
        };
        Moment { now, has_lease }
    }

    fn take(&mut self, envelope: Envelope) {
        let message = match envelope {
            Envelope::Message(message) => message,
            Envelope::Connect { socket, player_id, at_table, frames } => {
                self.sockets.insert(socket, frames);
                Message::Connect { socket, player_id, at_table }
            }
            Envelope::Request { player_id, request, responder } => {
                self.requests_taken += 1;
                let id = RequestId(self.requests_taken);
                self.responders.insert(id, responder);
                Message::Request { id, player_id, request }
            }
        };
        self.handle(message);
    }

    fn handle(&mut self, message: Message) {
        match &message {
            Message::Disconnect(socket) => drop(self.sockets.remove(socket)),
            Message::Report(Report::Ended(_)) => {
                self.context.ended_rooms.lock().push(self.room_id.clone());
            }
            Message::Command { .. } | Message::Request { request: Request::Command(_), .. } => {
                self.context.metrics.commands.inc();
            }
            _ => {}
        }
        self.machine.handle(message, self.moment());
    }

    fn commit(&mut self) {
        self.machine.commit(self.moment(), |room, running| {
            let RoomContext { media, platform, .. } = &*self.context;
            let (plan, players) =
                media.revise(&self.media_plan, room, running, &platform.tokens)?;
            Some(MediaRevision { plan: json::to_value(plan), players })
        });
    }

    async fn carry_out(&mut self, effect: Effect) -> Option<Exit> {
        match effect {
            Effect::Run(task) => self.run_task(task).await,
            Effect::MarkBegun(match_id) => {
                let db = self.context.platform.db.clone();
                let marking = async move {
                    results::mark_begun(&db, &match_id).await;
                    Report::Begun(match_id)
                };
                self.reports.spawn(marking);
            }
            Effect::SaveResult { result, log } => {
                let context = self.context.clone();
                let saving = async move {
                    let _counted = Counted::new(&context.metrics.waiting_results);
                    results::save_until_done(&context.platform, &result, &log).await;
                    context.metrics.ended.inc();
                    Report::Ended(result.start.match_id)
                };
                self.reports.spawn(saving);
            }
            Effect::EnforceMedia(plan) => {
                // An empty plan is always safe: the next one then makes every media room anew.
                self.media_plan = serde_json::from_value(plan).unwrap_or_default();
                let lease = self.writer.as_ref()?.lease();
                self.context.media.enforce(&self.room_id, self.media_plan.clone(), lease);
            }
            Effect::Send { socket, frames } => {
                if !self.sockets.get(&socket)?.try_send(frames) {
                    self.sockets.remove(&socket)?.close(CloseCode::TooSlow);
                }
            }
            Effect::Close { socket, code } => self.sockets.remove(&socket)?.close(code),
            Effect::Respond { to, response } => drop(self.responders.remove(&to)?.send(response)),
            Effect::Count(milestone) => self.context.metrics.count(milestone),
            Effect::Unload => {
                self.writer = None;
                self.context.media.release(&self.room_id);
                self.ownership.send_replace(Ownership::Here);
            }
            Effect::Exit(exit) => {
                Box::pin(self.leave(&exit)).await;
                return Some(exit);
            }
        }
        None
    }

    async fn run_task(&mut self, task: Task) {
        let (opens, stores) = (matches!(task, Task::Open), matches!(task, Task::Store(_)));
        if opens && !self.has_owned_room {
            Box::pin(self.context.journal.let_owners_return()).await;
        }
        if matches!(task, Task::Peek) {
            self.ownership.send_replace(Ownership::Opening);
        }
        // Boxed, so that an idle room does not keep the state of its largest query.
        let outcome = Box::pin(self.context.run(task, &self.room_id, &mut self.writer)).await;
        if opens && outcome.is_ok() {
            self.has_owned_room = true;
            self.ownership.send_replace(Ownership::Here);
        }
        self.machine.complete(outcome, self.moment());
        if stores && let Some(progress) = self.machine.progress() {
            self.context.progress.note(progress);
        }
    }

    async fn leave(&mut self, exit: &Exit) {
        self.context.media.release(&self.room_id);
        match exit {
            Exit::Done => {}
            Exit::OwnedBy(address) => {
                self.ownership.send_replace(Ownership::Elsewhere(address.clone()));
            }
            Exit::Unsupported(_) => {
                self.ownership.send_replace(Ownership::Unsupported);
                if let Some(writer) = self.writer.take()
                    && let Err(error) = writer.release().await
                {
                    tracing::warn!(%error, "cannot give the room up, and will try again");
                }
            }
        }
    }
}
