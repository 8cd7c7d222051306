//! The bounded queue from a room's task to one socket.

use std::sync::atomic::{AtomicU64, Ordering};

use bytestring::ByteString;
use madang_protocol::CloseCode;
use tokio::sync::{mpsc, oneshot};

/// A socket that is this many frames behind is closed, and resyncs with a snapshot.
const QUEUED_FRAMES: usize = 512;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SocketId(u64);

/// The room's end. It never waits. Dropping it tells the client to reconnect.
pub struct Outlet {
    id: SocketId,
    frames: mpsc::Sender<ByteString>,
    close: oneshot::Sender<CloseCode>,
}

/// The socket's end.
pub struct Intake {
    pub frames: mpsc::Receiver<ByteString>,
    pub close: oneshot::Receiver<CloseCode>,
}

pub fn pair() -> (Outlet, Intake) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let id = SocketId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let (frames, frames_out) = mpsc::channel(QUEUED_FRAMES);
    let (close, closed) = oneshot::channel();
    (Outlet { id, frames, close }, Intake { frames: frames_out, close: closed })
}

impl Outlet {
    pub fn id(&self) -> SocketId {
        self.id
    }

    /// False if the frame was not queued: the socket is too far behind, or gone.
    #[must_use]
    pub fn offer(&self, frame: ByteString) -> bool {
        self.frames.try_send(frame).is_ok()
    }

    pub fn close(self, code: CloseCode) {
        // It fails only if the socket has closed already.
        let _ = self.close.send(code);
    }
}
