//! One WebSocket connection: size limits, the heartbeat, and writing what its room queues.

use std::time::Duration;

use actix_web::{HttpRequest, HttpResponse, web};
use actix_ws::{
    AggregatedMessage, AggregatedMessageStream, CloseReason, Closed, ProtocolError, Session,
};
use futures_util::StreamExt;
use madang_platform::ApiError;
use madang_protocol::{CloseCode, Rejection, ServerFrame, json, limits::FRAME_BYTES};
use tokio::{
    sync::oneshot,
    time::{Instant, Interval, interval_at, timeout},
};

use super::outlet::{self, Intake, Outlet};

const PING_PERIOD: Duration = Duration::from_secs(15);
const UNANSWERED_PINGS: u8 = 2;
/// How long a client may take nothing while there are frames for it.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a socket ends.
pub enum Ending {
    ByClient,
    ByServer(CloseCode),
}

impl From<CloseCode> for Ending {
    fn from(code: CloseCode) -> Self {
        Self::ByServer(code)
    }
}

pub struct Wire {
    session: Session,
    incoming: AggregatedMessageStream,
    intake: Intake,
    pings: Interval,
    unanswered_pings: u8,
}

impl Wire {
    pub fn accept(
        request: &HttpRequest,
        body: web::Payload,
    ) -> Result<(HttpResponse, Self, Outlet), ApiError> {
        let (response, session, frames) = actix_ws::handle(request, body).map_err(|why| {
            Rejection::invalid_request(format!("this route takes a WebSocket: {why}"))
        })?;
        let messages = frames.max_frame_size(FRAME_BYTES).aggregate_continuations();
        let incoming = messages.max_continuation_size(FRAME_BYTES);
        let (outlet, intake) = outlet::pair();
        let pings = interval_at(Instant::now() + PING_PERIOD, PING_PERIOD);
        let wire = Self { session, incoming, intake, pings, unanswered_pings: 0 };
        Ok((response, wire, outlet))
    }

    /// The client's next message. Meanwhile it writes the room's frames, and keeps the heartbeat.
    pub async fn receive(&mut self) -> Result<web::Bytes, Ending> {
        loop {
            let Intake { frames, close } = &mut self.intake;
            tokio::select! {
                biased;
                Some(frame) = frames.recv() => write(self.session.text(frame), close).await?,
                code = &mut *close => return Err(code.unwrap_or(CloseCode::Restarting).into()),
                _ = self.pings.tick() => {
                    if self.unanswered_pings == UNANSWERED_PINGS {
                        return Err(CloseCode::Silent.into());
                    }
                    self.unanswered_pings += 1;
                    write(self.session.ping(b""), close).await?;
                }
                message = self.incoming.next() => {
                    if let Some(bytes) = self.take(message).await? {
                        return Ok(bytes);
                    }
                }
            }
        }
    }

    async fn take(
        &mut self,
        message: Option<Result<AggregatedMessage, ProtocolError>>,
    ) -> Result<Option<web::Bytes>, Ending> {
        self.unanswered_pings = 0;
        match message {
            Some(Ok(AggregatedMessage::Text(text))) => Ok(Some(text.into_bytes())),
            Some(Ok(AggregatedMessage::Binary(bytes))) => Ok(Some(bytes)),
            Some(Ok(AggregatedMessage::Ping(bytes))) => {
                write(self.session.pong(&bytes), &mut self.intake.close).await.map(|()| None)
            }
            Some(Ok(AggregatedMessage::Pong(_))) => Ok(None),
            Some(Ok(AggregatedMessage::Close(_))) | None => Err(Ending::ByClient),
            Some(Err(ProtocolError::Overflow)) => Err(CloseCode::FrameTooBig.into()),
            // actix-ws has no error of its own for fragments that add up to too much.
            Some(Err(ProtocolError::Io(error)))
                if error.to_string().contains("continuation size") =>
            {
                Err(CloseCode::FrameTooBig.into())
            }
            Some(Err(_)) => Err(CloseCode::Silent.into()),
        }
    }

    /// Writes a frame that does not come from the room.
    pub async fn send(&mut self, frame: &ServerFrame) -> Result<(), Ending> {
        write(self.session.text(json::to_string(frame)), &mut self.intake.close).await
    }

    pub async fn close(self, ending: Ending) {
        let reason = match ending {
            Ending::ByClient => actix_ws::CloseCode::Normal.into(),
            Ending::ByServer(code) => CloseReason::from(((code as u16).into(), code.reason())),
        };
        // A client that does not read will not learn why, and there is nothing more to try.
        let _ = timeout(CLOSE_TIMEOUT, self.session.close(Some(reason))).await;
    }
}

/// Waits for room in the connection's buffer, unless the room's task gives the socket up first.
async fn write(
    sending: impl Future<Output = Result<(), Closed>>,
    close: &mut oneshot::Receiver<CloseCode>,
) -> Result<(), Ending> {
    tokio::select! {
        biased;
        sent = timeout(WRITE_TIMEOUT, sending) => {
            sent.map_err(|_| CloseCode::TooSlow)?.map_err(|Closed| Ending::ByClient)
        }
        code = close => Err(code.unwrap_or(CloseCode::Restarting).into()),
    }
}
