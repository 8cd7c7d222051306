//! One round of a room's task: apply, store, and only then tell.

use std::{borrow::Cow, ops::ControlFlow, pin::pin};

use futures_util::future::OptionFuture;
use madang_engine::Input;
use madang_platform::clock;
use madang_protocol::{
    CloseCode, MatchId, Millis, Participant, PlayerId, Rejection, Room, Seat, Seats, ServerFrame,
    json,
};
use tokio::{
    task::JoinHandle,
    time::{Instant, sleep_until},
};

use super::{
    Fault, Message,
    attendance::Attendance,
    bots::Driver,
    message::Reply,
    record::{FORMAT, Record},
    state::State,
    supervisor::Post,
};
use crate::journal::{Write, Writer};

const MESSAGES_PER_ROUND: usize = 32;
/// Between matches, a journal that has grown this long is replaced by a checkpoint.
const IDLE_JOURNAL_RECORDS: usize = 300;

/// A room whose journal is loaded.
pub struct Live<'a> {
    pub post: &'a mut Post,
    pub state: State,
    pub attendance: Attendance,
    pub bots: Driver,
    /// The work of storing the ended match's result.
    pub storing: Option<JoinHandle<()>>,
    /// A match that SQL does not list as begun yet.
    pub unlisted: Option<MatchId>,
    pub writer: Writer,
    stored_records: usize,
    unwritten: Vec<String>,
    /// Whether `unwritten` is a whole journal.
    starts_anew: bool,
    replies: Vec<Box<dyn FnOnce() + Send>>,
}

impl<'a> Live<'a> {
    pub fn new(post: &'a mut Post, state: State, writer: Writer, stored_records: usize) -> Self {
        Self {
            post,
            state,
            attendance: Attendance::default(),
            bots: Driver::default(),
            storing: None,
            unlisted: None,
            writer,
            stored_records,
            unwritten: Vec::new(),
            starts_anew: false,
            replies: Vec::new(),
        }
    }

    /// Runs until the room is deleted or the node stops.
    pub async fn run(mut self) -> Result<(), Fault> {
        let mut alarm = pin!(sleep_until(Instant::now()));
        let mut alarm_at = None;
        loop {
            self.move_bots().await;
            self.commit().await?;
            if self.post.room.is_none() && self.state.current.is_none() {
                return Ok(self.writer.write(Write::Delete).await?);
            }
            let due = self.next_due();
            if let Some(due) = due.filter(|due| Some(*due) != alarm_at) {
                alarm.as_mut().reset(Instant::now() + clock::until(due));
                alarm_at = Some(due);
            }
            tokio::select! {
                message = self.post.inbox.next() => {
                    if let Err(lapse) = self.writer.check_lease() {
                        self.post.inbox.put_back(message);
                        return Err(lapse.into());
                    }
                    if self.take_messages(message).await?.is_break() {
                        return self.commit().await;
                    }
                }
                () = &mut alarm, if due.is_some() => alarm_at = None,
                Some(_) = OptionFuture::from(self.storing.as_mut()) => self.result_is_stored(),
            }
            self.catch_up_with_time();
        }
    }

    async fn take_messages(&mut self, first: Message) -> Result<ControlFlow<()>, Fault> {
        let mut next = Some(first);
        for taken in 1.. {
            let Some(message) = next else { break };
            match message {
                Message::Room(copy) => Box::pin(self.follow_room(copy.map(|it| *it))).await?,
                Message::Ask { player_id, request } => self.answer(player_id, request).await,
                Message::Connect { player_id, socket, outlet } => {
                    self.attend(&player_id);
                    let (now, Post { room, sockets, .. }) = (self.now(), &mut *self.post);
                    match room.as_ref().filter(|it| it.room.member(&player_id).is_some()) {
                        Some(it) => {
                            sockets.connect(player_id, socket, outlet, &self.state, &it.room, now)
                        }
                        None => outlet.close(CloseCode::NotAMember),
                    }
                }
                Message::Play { socket, command } => self.play(socket, *command).await,
                Message::Disconnect(socket) => self.post.sockets.disconnect(socket),
                Message::GrantsChanged(players) => self.announce_grants(&players),
                Message::LeaseEnded => {}
                Message::Stop => return Ok(ControlFlow::Break(())),
            }
            next = (taken < MESSAGES_PER_ROUND).then(|| self.post.inbox.waiting()).flatten();
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The wall clock, held back from ever running backwards within a match.
    pub fn now(&self) -> Millis {
        clock::now().max(self.state.current.as_ref().map_or(0, |current| current.moved_at))
    }

    pub fn room(&self) -> Option<&Room> {
        self.post.room.as_ref().map(|stored| &stored.room)
    }

    fn next_due(&self) -> Option<Millis> {
        let game = self.state.running()?;
        game.next_deadline()
            .into_iter()
            .chain(self.attendance.next_expiry())
            .chain(self.bots.next_due())
            .min()
    }

    /// A member has made a `/play` request.
    pub fn attend(&mut self, player_id: &PlayerId) {
        self.attendance.note(player_id, self.now());
        self.catch_up_with_time();
    }

    /// Applies the deadline that is due, and then who has come and gone.
    pub fn catch_up_with_time(&mut self) {
        let now = self.now();
        self.attendance.expire(now);
        let Some(game) = self.state.running() else { return };
        let is_connected = |seat: &Seat| {
            let Participant { player_id, bot, .. } = &game.roster()[*seat];
            *bot || self.post.sockets.has(player_id) || self.attendance.has(player_id)
        };
        let connected: Seats = game.seated().iter().filter(is_connected).collect();
        let has_changed = connected != game.connected();
        if game.next_deadline().is_some_and(|due| due <= now) {
            self.input(Input::Deadline);
        }
        if has_changed {
            self.input(Input::Presence { connected });
        }
    }

    /// Applies an input of the host's own. The match refuses one only if it has just ended.
    pub fn input(&mut self, input: Input) {
        let _ = self.record(&Record::Input { at: self.now(), input, id: None });
    }

    pub fn record(&mut self, record: &Record) -> Result<(), Rejection> {
        self.state.apply(&self.post.hub.games, record)?;
        self.record_applied(record);
        Ok(())
    }

    pub fn record_applied(&mut self, record: &Record) {
        self.unwritten.push(json::to_string(record));
        if let (Record::Input { at, .. }, Some(game)) = (record, self.state.game()) {
            self.post.sockets.follow(game, *at);
        }
    }

    /// Starts the journal anew. There must be no match in it.
    pub fn checkpoint(&mut self) {
        let room = self.post.room.as_ref().map(|stored| &stored.room);
        let lasting = &mut self.state.lasting;
        lasting.receipts.trim(|player_id| room.is_some_and(|it| it.member(player_id).is_some()));
        let records = [Record::Format(FORMAT), Record::Checkpoint(Cow::Borrowed(lasting))];
        self.unwritten = records.iter().map(json::to_string).collect();
        self.starts_anew = true;
    }

    /// Holds an answer back until the round is stored.
    pub fn reply<T: Send + 'static>(&mut self, reply: Reply<T>, answer: Result<T, Rejection>) {
        self.replies.push(Box::new(move || drop(reply.send(answer))));
    }

    fn announce_grants(&mut self, players: &[PlayerId]) {
        self.post.sockets.tell(&ServerFrame::Media {}, |player_id| players.contains(player_id));
    }

    pub async fn commit(&mut self) -> Result<(), Fault> {
        self.writer.check_lease()?;
        let media = &self.post.hub.media;
        let revised = media.revise(&self.state.lasting.media, self.room(), self.state.running());
        if let Some((plan, players)) = &revised {
            let _ = self.record(&Record::Media(plan.clone()));
            self.announce_grants(players);
        }
        self.write().await?;
        if let Some((plan, _)) = revised {
            self.post.hub.media.enforce(&self.post.room_id, plan, self.writer.lease());
        }
        self.report_to_sql().await;
        self.post.sockets.release();
        self.replies.drain(..).for_each(|send| send());
        // The checkpoint that follows a result, which nobody needs to wait for.
        self.write().await
    }

    async fn write(&mut self) -> Result<(), Fault> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let is_due_anew = !(1..IDLE_JOURNAL_RECORDS).contains(&self.stored_records);
        if is_due_anew && self.state.current.is_none() {
            self.checkpoint();
        }
        let records = std::mem::take(&mut self.unwritten);
        let write = if std::mem::take(&mut self.starts_anew) {
            self.stored_records = records.len();
            Write::Replace(records)
        } else {
            self.stored_records += records.len();
            Write::Append(records)
        };
        Ok(self.writer.write(write).await?)
    }
}
