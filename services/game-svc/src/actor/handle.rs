//! How others reach a room's task.

use madang_protocol::{Command, PlayerId, Rejection, Snapshot, View};
use madang_room::{Evidence, Message, Request, Response, SocketId, recovering};
use tokio::sync::{mpsc, oneshot, watch};

use crate::frame_queue::FrameSender;

/// Past this, senders wait, and so stop reading from their sockets.
const QUEUED_MESSAGES: usize = 256;

/// Dropping one answers 503.
pub(super) type Responder = oneshot::Sender<Result<Response, Rejection>>;

/// A message, with the way back to its sender if it needs one.
pub(super) enum Envelope {
    Message(Message),
    Connect { socket: SocketId, player_id: PlayerId, at_table: bool, frames: FrameSender },
    Request { player_id: PlayerId, request: Request, responder: Responder },
}

#[derive(Clone, PartialEq)]
pub(super) enum Ownership {
    /// The task is trying to take the room.
    Opening,
    Here,
    Elsewhere(String),
    Unsupported,
}

#[derive(Clone)]
pub struct RoomHandle {
    inbox: mpsc::Sender<Envelope>,
    ownership: watch::Receiver<Ownership>,
}

impl RoomHandle {
    pub(super) fn new() -> (Self, mpsc::Receiver<Envelope>, watch::Sender<Ownership>) {
        let (inbox, envelopes) = mpsc::channel(QUEUED_MESSAGES);
        let (announcer, ownership) = watch::channel(Ownership::Opening);
        (Self { inbox, ownership }, envelopes, announcer)
    }

    pub fn is_here(&self) -> bool {
        *self.ownership.borrow() == Ownership::Here
    }

    /// Waits until the task has tried to take the room, and gives the node that had it first.
    pub async fn other_owner(&self) -> Result<Option<String>, Rejection> {
        let mut ownership = self.ownership.clone();
        let known = ownership.wait_for(|it| *it != Ownership::Opening).await;
        match &*known.map_err(|_| recovering())? {
            Ownership::Elsewhere(address) => Ok(Some(address.clone())),
            Ownership::Unsupported => Err(Rejection::unavailable(
                "this room's match needs another version of Madang, or a game that this one lacks",
            )),
            Ownership::Here | Ownership::Opening => Ok(None),
        }
    }

    pub async fn send(&self, message: Message) {
        self.deliver(Envelope::Message(message)).await;
    }

    /// Never waits. False if the task did not take the message.
    pub fn try_send(&self, message: Message) -> bool {
        self.inbox.try_send(Envelope::Message(message)).is_ok()
    }

    pub async fn connect(
        &self,
        socket: SocketId,
        player_id: PlayerId,
        at_table: bool,
        frames: FrameSender,
    ) {
        self.deliver(Envelope::Connect { socket, player_id, at_table, frames }).await;
    }

    pub async fn snapshot(&self, player_id: &PlayerId) -> Result<Snapshot, Rejection> {
        match self.ask(player_id, Request::Snapshot).await? {
            Response::Snapshot(snapshot) => Ok(*snapshot),
            _ => Err(Rejection::internal()),
        }
    }

    pub async fn evidence(&self, player_id: &PlayerId) -> Result<Evidence, Rejection> {
        match self.ask(player_id, Request::Evidence).await? {
            Response::Evidence(evidence) => Ok(*evidence),
            _ => Err(Rejection::internal()),
        }
    }

    /// The player's view, once the command is stored.
    pub async fn command(
        &self,
        player_id: &PlayerId,
        command: Command,
    ) -> Result<Option<View>, Rejection> {
        match self.ask(player_id, Request::Command(Box::new(command))).await? {
            Response::Command(view) => Ok(view),
            _ => Err(Rejection::internal()),
        }
    }

    /// Waits until the media plan follows all that came before.
    pub async fn flush(&self, player_id: &PlayerId) -> Result<(), Rejection> {
        self.ask(player_id, Request::Flush).await.map(drop)
    }

    /// Ends the task, and waits for that.
    pub async fn stop(&self) {
        self.send(Message::Stop).await;
        self.inbox.closed().await;
    }

    async fn ask(&self, player_id: &PlayerId, request: Request) -> Result<Response, Rejection> {
        let (responder, response) = oneshot::channel();
        self.deliver(Envelope::Request { player_id: player_id.clone(), request, responder }).await;
        response.await.unwrap_or_else(|_| Err(recovering()))
    }

    /// If the task has ended, dropping the envelope gives its sender the right answer.
    async fn deliver(&self, envelope: Envelope) {
        let _ = self.inbox.send(envelope).await;
    }
}
