//! The writing half of a socket. A room writes to it directly, and never waits.
//!
//! Only what the kernel does not take at once is queued, and only then is the socket's task woken.

use std::{
    collections::VecDeque,
    io,
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::{Context, Poll, Waker, ready},
};

use actix_http::ws::{OpCode, Parser};
use bytes::{Buf, BytesMut};
use madang_protocol::{CloseCode, ServerFrame, json};
use parking_lot::Mutex;
use socket2::SockRef;
use tokio::{io::AsyncWrite, net::tcp::OwnedWriteHalf};

/// A socket that is this many frames behind is closed, and resyncs with a snapshot.
const QUEUED_FRAMES: usize = 512;
/// A buffer up to this size is used again, which saves an allocation for each socket and round.
const KEPT_BYTES: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u64);

/// Frames that go out in one write.
#[derive(Default)]
pub struct Frames {
    bytes: BytesMut,
    count: usize,
}

impl Frames {
    pub fn of(kind: OpCode, payload: &[u8]) -> Self {
        let mut frames = Self::default();
        frames.add(kind, payload);
        frames
    }

    pub fn push(&mut self, frame: &ServerFrame) {
        self.push_json(json::to_string(frame).as_bytes());
    }

    pub fn push_json(&mut self, frame: &[u8]) {
        self.add(OpCode::Text, frame);
    }

    fn add(&mut self, kind: OpCode, payload: &[u8]) {
        Parser::write_message(&mut self.bytes, payload, kind, true, false);
        self.count += 1;
    }

    fn clear(&mut self) {
        self.bytes.clear();
        self.count = 0;
        if self.bytes.capacity() > KEPT_BYTES {
            self.bytes = BytesMut::new();
        }
    }
}

struct Line {
    /// `None` once the socket has ended.
    stream: Option<OwnedWriteHalf>,
    queue: VecDeque<Frames>,
    queued_frames: usize,
    closed: Option<CloseCode>,
    task: Waker,
}

impl Line {
    /// Empties `frames` if it takes them.
    fn send(&mut self, frames: &mut Frames) -> bool {
        let Some(stream) = &self.stream else { return false };
        if self.queue.is_empty() {
            // The runtime's word on readiness would cost a cache miss, and may be a look behind.
            // The socket's task meets any error again when it writes the rest.
            let written = SockRef::from(stream.as_ref()).send(&frames.bytes).unwrap_or(0);
            if written == frames.bytes.len() {
                frames.clear();
                return true;
            }
            frames.bytes.advance(written);
            self.task.wake_by_ref();
        } else if self.queued_frames + frames.count > QUEUED_FRAMES {
            return false;
        }
        self.queued_frames += frames.count;
        self.queue.push_back(std::mem::take(frames));
        true
    }
}

/// The room's end. Dropping it tells the client to reconnect.
pub struct Outlet {
    id: SocketId,
    line: Arc<Mutex<Line>>,
}

/// The end that the socket's task holds. Dropping it ends the writing, whoever has the outlet.
pub struct Drain(Arc<Mutex<Line>>);

pub fn pair(stream: OwnedWriteHalf) -> (Outlet, Drain) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let id = SocketId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let line = Arc::new(Mutex::new(Line {
        stream: Some(stream),
        queue: VecDeque::new(),
        queued_frames: 0,
        closed: None,
        task: Waker::noop().clone(),
    }));
    (Outlet { id, line: line.clone() }, Drain(line))
}

impl Outlet {
    pub fn id(&self) -> SocketId {
        self.id
    }

    /// Takes the frames out, or gives false: the socket is too far behind, or has ended.
    #[must_use]
    pub fn offer(&self, frames: &mut Frames) -> bool {
        frames.count == 0 || {
            let mut line = self.line.lock();
            line.closed.is_none() && line.send(frames)
        }
    }

    /// The frames that were taken go out first.
    pub fn close(self, code: CloseCode) {
        self.line.lock().closed.get_or_insert(code);
    }
}

impl Drop for Outlet {
    fn drop(&mut self) {
        let mut line = self.line.lock();
        line.closed.get_or_insert(CloseCode::Restarting);
        line.task.wake_by_ref();
    }
}

impl Drain {
    /// As [`Outlet::offer`], and even after the room has let the socket go.
    #[must_use]
    pub fn offer(&self, mut frames: Frames) -> bool {
        self.0.lock().send(&mut frames)
    }

    /// Queues the close frame, however long the queue is, and lets the room add nothing after it.
    pub fn finish(&self, close: Frames) {
        let mut line = self.0.lock();
        line.closed.get_or_insert(CloseCode::Restarting);
        line.queued_frames += close.count;
        line.queue.push_back(close);
    }

    /// Why the room has let the socket go. The task is woken for that, and when frames are queued.
    pub fn poll_closed(&self, cx: &Context<'_>) -> Poll<CloseCode> {
        let mut line = self.0.lock();
        line.task.clone_from(cx.waker());
        line.closed.map_or(Poll::Pending, Poll::Ready)
    }

    /// Writes some of the queue, and gives false if it is empty.
    pub fn poll_write(&self, cx: &mut Context<'_>) -> Poll<io::Result<bool>> {
        let Line { stream, queue, queued_frames, .. } = &mut *self.0.lock();
        let (Some(stream), Some(frames)) = (stream, queue.front_mut()) else {
            queue.shrink_to_fit();
            return Poll::Ready(Ok(false));
        };
        frames.bytes.advance(ready!(Pin::new(stream).poll_write(cx, &frames.bytes))?);
        if frames.bytes.is_empty() {
            *queued_frames -= frames.count;
            queue.pop_front();
        }
        Poll::Ready(Ok(true))
    }
}

impl Drop for Drain {
    fn drop(&mut self) {
        let mut line = self.0.lock();
        (line.stream, line.queue) = (None, VecDeque::new());
    }
}
