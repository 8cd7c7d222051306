//! Keeps a room's task going through outages and panics.

use std::{ops::ControlFlow, panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use madang_platform::records::rooms::StoredRoom;
use madang_protocol::{CommandId, MatchId, PlayerId, RoomId, RoomStatus};
use tokio::time::{Instant, sleep};
use tracing::Instrument;

use super::{Fault, Message, RoomHandle, message::Inbox, recovering, recovery, sockets::Sockets};
use crate::hub::Hub;

const RELOAD_PAUSE: Duration = Duration::from_millis(250);
const FAILED_RECOVERIES: u32 = 3;
/// A room that has run this long has recovered, and its earlier failures are forgotten.
const RECOVERED_AFTER: Duration = Duration::from_secs(60);

/// What a room's task keeps when it drops its state. Its sockets stay open through a recovery.
pub struct Post {
    pub hub: Arc<Hub>,
    pub room_id: RoomId,
    pub inbox: Inbox,
    pub sockets: Sockets,
    /// The newest copy. Once the journal is loaded, `None` means that the room is deleted.
    pub room: Option<StoredRoom>,
    /// The command that the rules are judging. After a panic, it is the one that caused it.
    pub judging: Option<(PlayerId, CommandId)>,
    /// The latest command to make the rules panic, so that its retry is refused.
    pub poison: Option<(PlayerId, CommandId)>,
    is_deleted: bool,
    /// The latest match whose result this task has stored.
    stored_match: Option<MatchId>,
}

pub fn spawn(hub: Arc<Hub>, room_id: RoomId) -> RoomHandle {
    let (handle, inbox) = RoomHandle::new();
    let span = tracing::error_span!(parent: None, "room", %room_id);
    let sockets = Sockets::default();
    let post = Post {
        hub,
        room_id,
        inbox,
        sockets,
        room: None,
        judging: None,
        poison: None,
        is_deleted: false,
        stored_match: None,
    };
    post.hub.runtime.clone().spawn(post.supervise().instrument(span));
    handle
}

impl Post {
    async fn supervise(mut self) {
        self.hub.meters.rooms.inc();
        let (mut breakdowns, mut last_fault) = (0, String::new());
        loop {
            let started = Instant::now();
            let attempt = async {
                if breakdowns > FAILED_RECOVERIES {
                    Box::pin(recovery::give_up(&mut self)).await?;
                    breakdowns = 0;
                }
                Box::pin(recovery::load(&mut self)).await?.run().await
            };
            let fault = match AssertUnwindSafe(attempt).catch_unwind().await {
                Ok(Ok(()) | Err(Fault::Moved)) => break,
                Ok(Err(fault)) => fault,
                Err(_) if self.judging.is_some() => {
                    self.poison = self.judging.take();
                    Fault::Outage("a command made the rules panic".into())
                }
                Err(_) => Fault::Broken("the room's task panicked".into()),
            };
            if started.elapsed() > RECOVERED_AFTER {
                (breakdowns, last_fault) = (0, String::new());
            }
            breakdowns += u32::from(matches!(fault, Fault::Broken(_)));
            self.hub.media.release(&self.room_id);
            self.sockets.take_back();
            if self.hub.stopping.initialized() {
                break;
            }
            self.hub.meters.reloads.inc();
            let is_news = std::mem::replace(&mut last_fault, fault.to_string()) != last_fault;
            // After a lapse, nobody is refused before one load has been tried.
            if matches!(fault, Fault::Lapsed) && (is_news || started.elapsed() > RELOAD_PAUSE) {
                continue;
            }
            if is_news {
                let match_id = self.room.as_ref().and_then(|it| it.room.match_id.as_ref());
                let match_id = match_id.map(MatchId::as_str);
                tracing::warn!(match_id, %fault, "the room will load its journal again");
            }
            if self.refuse_for(RELOAD_PAUSE).await.is_break() {
                break;
            }
        }
        self.hub.meters.rooms.dec();
        self.hub.forget(&self.room_id);
    }

    /// Answers 503 to all who ask, for a while, or until a node that had no lease has one.
    async fn refuse_for(&mut self, pause: Duration) -> ControlFlow<()> {
        let (mut pause, had_lease) = (pin!(sleep(pause)), self.hub.journal.has_lease());
        loop {
            let message = tokio::select! {
                biased;
                () = &mut pause => return ControlFlow::Continue(()),
                message = self.inbox.next() => message,
            };
            if !had_lease && self.hub.journal.has_lease() {
                self.inbox.put_back(message);
                return ControlFlow::Continue(());
            }
            match message {
                Message::Room(copy) => _ = self.adopt(copy.map(|it| *it)),
                Message::Play { socket, command } => {
                    self.sockets.answer(socket, command.id, Err(recovering()));
                    self.sockets.release();
                }
                Message::Disconnect(socket) => self.sockets.disconnect(socket),
                Message::Stop => return ControlFlow::Break(()),
                Message::Ask { .. }
                | Message::Connect { .. }
                | Message::GrantsChanged(_)
                | Message::LeaseEnded => {}
            }
        }
    }

    /// Takes a copy of the room if it is newer than the one in hand, and says whether it was.
    pub fn adopt(&mut self, mut copy: Option<StoredRoom>) -> bool {
        if let Some(StoredRoom { room, .. }) = &mut copy
            && room.match_id == self.stored_match
        {
            room.status = RoomStatus::Waiting;
        }
        // A result ends `playing` without raising the version.
        let age = |it: &StoredRoom| (it.version, it.room.status == RoomStatus::Waiting);
        let is_news = copy.is_none() || copy.as_ref().map(age) > self.room.as_ref().map(age);
        if self.is_deleted || !is_news {
            return false;
        }
        self.is_deleted = copy.is_none();
        self.room = copy;
        self.sockets.close_non_members(self.room.as_ref().map(|stored| &stored.room));
        true
    }

    /// The match's result is in SQL, whatever a copy that was read earlier says.
    pub fn has_stored(&mut self, match_id: &MatchId) {
        self.stored_match = Some(match_id.clone());
        if self.room.is_some() {
            self.adopt(self.room.clone());
        }
    }
}
