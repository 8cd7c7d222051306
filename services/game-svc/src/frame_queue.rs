//! The bounded queue between a room and one socket. The room never waits for it.

use madang_protocol::CloseCode;
use tokio::sync::{mpsc, oneshot};

/// A socket that is this many frames behind is closed, and resyncs with a snapshot. It is well
/// above what a room's full inbox can cause, so a busy moment closes nobody.
const QUEUED_FRAMES: usize = 2048;

/// The room's end. Dropping it tells the client to reconnect.
pub struct FrameSender {
    frames: mpsc::Sender<String>,
    close: oneshot::Sender<CloseCode>,
}

pub struct FrameReceiver {
    pub frames: mpsc::Receiver<String>,
    /// Apart from the frames, so that a full queue cannot hold it up.
    pub close: oneshot::Receiver<CloseCode>,
}

pub fn channel() -> (FrameSender, FrameReceiver) {
    let (frames, close) = (mpsc::channel(QUEUED_FRAMES), oneshot::channel());
    (
        FrameSender { frames: frames.0, close: close.0 },
        FrameReceiver { frames: frames.1, close: close.1 },
    )
}

impl FrameSender {
    /// False if the socket is too far behind, or has ended.
    #[must_use]
    pub fn try_send(&self, frames: impl IntoIterator<Item = String>) -> bool {
        frames.into_iter().all(|frame| self.frames.try_send(frame).is_ok())
    }

    /// The frames that were taken go out first.
    pub fn close(self, code: CloseCode) {
        let _ = self.close.send(code);
    }
}
