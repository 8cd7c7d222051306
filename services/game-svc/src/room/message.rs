//! What a room's task can be told and asked.

use madang_platform::records::rooms::StoredRoom;
use madang_protocol::{Command, PlayerId, Rejection, Snapshot, View};
use tokio::sync::{mpsc, oneshot};

use super::recovering;
use crate::frame_queue::FrameSender;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u64);

impl SocketId {
    pub fn next() -> Self {
        static NEXT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
        Self(NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
    }
}

/// Past this, senders wait, and so stop reading from their sockets.
const QUEUED_MESSAGES: usize = 256;

/// Dropping one answers 503.
pub type Reply<T> = oneshot::Sender<Result<T, Rejection>>;

pub enum Message {
    /// A copy from SQL, which may be older than the one that the task has. `None`: it is deleted.
    Room(Option<Box<StoredRoom>>),
    Ask {
        player_id: PlayerId,
        request: Request,
    },
    Connect {
        player_id: PlayerId,
        socket: SocketId,
        outlet: FrameSender,
    },
    Play {
        socket: SocketId,
        command: Box<Command>,
    },
    Disconnect(SocketId),
    /// These players should ask for their media grants again.
    GrantsChanged(Vec<PlayerId>),
    /// It only wakes the task, which checks its lease in every round.
    LeaseEnded,
    Stop,
}

/// A member's request over REST.
pub enum Request {
    Snapshot(Reply<Snapshot>),
    Command(Box<Command>, Reply<Option<View>>),
    /// Answered once the media plan follows all that came before.
    Settle(Reply<()>),
}

#[derive(Clone)]
pub struct RoomHandle(mpsc::Sender<Message>);

impl RoomHandle {
    pub(super) fn new() -> (Self, Inbox) {
        let (sender, queue) = mpsc::channel(QUEUED_MESSAGES);
        (Self(sender), Inbox { queue, unread: None })
    }

    /// If the task has ended, dropping the message gives its sender the right answer.
    pub async fn tell(&self, message: Message) {
        let _ = self.0.send(message).await;
    }

    /// Never waits. False if the task did not take the message.
    pub fn offer(&self, message: Message) -> bool {
        self.0.try_send(message).is_ok()
    }

    pub async fn ask<T>(
        &self,
        player_id: &PlayerId,
        request: impl FnOnce(Reply<T>) -> Request,
    ) -> Result<T, Rejection> {
        let (reply, answer) = oneshot::channel();
        self.tell(Message::Ask { player_id: player_id.clone(), request: request(reply) }).await;
        answer.await.unwrap_or_else(|_| Err(recovering()))
    }

    /// Ends the task, and waits for that.
    pub async fn stop(&self) {
        self.tell(Message::Stop).await;
        self.0.closed().await;
    }
}

pub struct Inbox {
    queue: mpsc::Receiver<Message>,
    unread: Option<Box<Message>>,
}

impl Inbox {
    /// It is safe to cancel.
    pub async fn next(&mut self) -> Message {
        match self.unread.take() {
            Some(message) => *message,
            None => self.queue.recv().await.unwrap_or(Message::Stop),
        }
    }

    pub fn waiting(&mut self) -> Option<Message> {
        self.queue.try_recv().ok()
    }

    /// Keeps a message for after the room has loaded again.
    pub fn put_back(&mut self, message: Message) {
        self.unread = Some(Box::new(message));
    }
}
