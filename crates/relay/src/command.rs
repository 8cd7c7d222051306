//! What passes between a member's WebSocket and the media thread.

use std::{
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize},
    },
};

use actix_web::web::Bytes;
use livekit_protocol::{IceServer, SignalResponse};
use prost::Message;
use tokio::sync::mpsc;

use crate::{
    messages::{Request, Response},
    registry::{Registry, RoomHandle, RoomId},
};

/// The state that the media thread shares with everyone else.
#[derive(Default)]
pub struct Shared {
    pub registry: Registry,
    pub is_stopping: AtomicBool,
    pub peers: AtomicUsize,
    pub packets_received: AtomicU64,
    pub packets_sent: AtomicU64,
    pub bytes_received: AtomicU64,
    pub bytes_sent: AtomicU64,
    pub panics: AtomicU64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(pub u64);

pub enum Command {
    Join(Box<Join>),
    Request(RoomId, SocketId, Box<Request>),
}

pub struct Join {
    pub room: Arc<RoomHandle>,
    pub identity: String,
    pub token_version: Option<String>,
    /// The participant id of the session to resume.
    pub resume: Option<String>,
    pub auto_subscribe: bool,
    pub addresses: Vec<SocketAddr>,
    pub ice_servers: Vec<IceServer>,
    pub outbox: Outbox,
}

/// The way to a member's socket. Dropping it closes the socket, after what is queued.
pub struct Outbox {
    pub socket: SocketId,
    queue: Option<mpsc::Sender<Bytes>>,
}

impl Outbox {
    pub fn new(socket: SocketId, queue: mpsc::Sender<Bytes>) -> Self {
        Self { socket, queue: Some(queue) }
    }

    /// A socket that can't keep up is closed. Its client resumes, and is told everything anew.
    pub fn send(&mut self, message: Response) {
        self.queue.take_if(|queue| queue.try_send(encode(message)).is_err());
    }

    pub fn is_open(&self) -> bool {
        self.queue.as_ref().is_some_and(|queue| !queue.is_closed())
    }
}

pub fn encode(message: Response) -> Bytes {
    SignalResponse { message: Some(message) }.encode_to_vec().into()
}
