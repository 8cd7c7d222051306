//! One WebSocket connection: its limits, its heartbeat, and its end.

use std::{pin::pin, rc::Rc, time::Duration};

use actix_web::web::Bytes;
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseReason, Closed, MessageStream, ProtocolError,
    Session,
};
use futures_util::{FutureExt, future::FusedFuture};
use madang_protocol::{CloseCode, ServerFrame, json, limits::FRAME_BYTES};
use tokio::{
    sync::{Notify, mpsc},
    time::timeout,
};

use super::overhead::Overhead;
use crate::frame_queue::FrameReceiver;

/// A socket is pinged once it has sent nothing for this long, and again as often. Every message is
/// answered, so a proxy never sees a longer silence.
pub const PING_PERIOD: Duration = Duration::from_secs(15);
const UNANSWERED_PINGS: u8 = 2;
/// How long a client may take nothing while there are frames for it.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);

/// Why a socket ends.
#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    ByClient,
    ByServer(CloseCode),
}

impl From<CloseCode> for Ending {
    fn from(code: CloseCode) -> Self {
        Self::ByServer(code)
    }
}

pub struct Connection {
    session: Session,
    /// Notified of each message, pongs included.
    pub heard: Rc<Notify>,
    messages: AggregatedMessageStream,
    overhead: Overhead,
}

impl Connection {
    pub fn new(session: Session, messages: MessageStream, overhead: Overhead) -> Self {
        let messages = messages.max_frame_size(FRAME_BYTES).aggregate_continuations();
        let messages = messages.max_continuation_size(FRAME_BYTES);
        Self { session, heard: Rc::default(), messages, overhead }
    }

    /// The client's next message, text or binary. Meanwhile it keeps the heartbeat.
    pub async fn receive(&mut self) -> Result<Bytes, Ending> {
        let mut unanswered_pings = 0;
        let bytes = loop {
            let Ok(message) = timeout(PING_PERIOD, self.messages.recv()).await else {
                if unanswered_pings == UNANSWERED_PINGS {
                    return Err(CloseCode::Silent.into());
                }
                unanswered_pings += 1;
                in_time(self.session.ping(b"")).await?;
                continue;
            };
            unanswered_pings = 0;
            self.heard.notify_one();
            match message.ok_or(Ending::ByClient)? {
                Ok(AggregatedMessage::Text(text)) => break text.into_bytes(),
                Ok(AggregatedMessage::Binary(bytes)) => break bytes,
                Ok(AggregatedMessage::Ping(bytes)) => in_time(self.session.pong(&bytes)).await?,
                Ok(AggregatedMessage::Pong(_)) => {}
                Ok(AggregatedMessage::Close(_)) => return Err(Ending::ByClient),
                Err(ProtocolError::Overflow) => return Err(CloseCode::FrameTooBig.into()),
                Err(_) if self.overhead.is_over_limit() => return Err(CloseCode::TryLater.into()),
                Err(ProtocolError::Io(error))
                    if error.kind() != std::io::ErrorKind::InvalidData =>
                {
                    return Err(Ending::ByClient);
                }
                Err(_) => return Err(CloseCode::Silent.into()),
            }
        };
        self.overhead.excuse(bytes.len());
        Ok(bytes)
    }

    /// Writes a frame that does not come from the room. It waits for a client that does not read,
    /// which therefore cannot pile answers up.
    pub async fn send(&mut self, frame: &ServerFrame) -> Result<(), Ending> {
        in_time(self.session.text(json::to_string(frame))).await
    }

    /// Writes the queue's frames while `read` runs, until one of the two sides ends the socket.
    ///
    /// `on_end` is told at once. Frames that were queued before a close are written after it.
    pub async fn exchange(
        &mut self,
        FrameReceiver { frames, close }: FrameReceiver,
        read: impl AsyncFnOnce(&mut Self) -> Ending,
        on_end: impl AsyncFnOnce(&Ending),
    ) -> Ending {
        let mut writing = pin!(write(self.session.clone(), frames).fuse());
        let (ending, has_frames_left) = tokio::select! {
            biased;
            code = close => (code.unwrap_or(CloseCode::Restarting).into(), true),
            Err(ending) = &mut writing => (ending, false),
            ending = read(self) => (ending, false),
        };
        on_end(&ending).await;
        if has_frames_left && !writing.is_terminated() {
            let _ = writing.await;
        }
        ending
    }

    pub async fn close(self, ending: &Ending) {
        let reason = match ending {
            Ending::ByClient => actix_ws::CloseCode::Normal.into(),
            Ending::ByServer(code) => CloseReason::from(((*code as u16).into(), code.reason())),
        };
        // A client that does not read will not learn why, and there is nothing more to try.
        let _ = in_time(self.session.close(Some(reason))).await;
    }
}

async fn write(mut session: Session, mut frames: mpsc::Receiver<String>) -> Result<(), Ending> {
    while let Some(frame) = frames.recv().await {
        in_time(session.text(frame)).await?;
    }
    Ok(())
}

async fn in_time(sending: impl Future<Output = Result<(), Closed>>) -> Result<(), Ending> {
    let sent = timeout(WRITE_TIMEOUT, sending).await.map_err(|_| CloseCode::TooSlow)?;
    sent.map_err(|Closed| Ending::ByClient)
}
