//! One WebSocket connection: the heartbeat, the frames that its room could not write, and its end.

use std::{
    future::poll_fn,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use actix_http::ws::OpCode;
use bytes::{Bytes, BytesMut};
use madang_protocol::{CloseCode, ServerFrame};
use tokio::{
    net::TcpStream,
    time::{Instant, Sleep, sleep, timeout},
};

use super::{
    inlet::{Incoming, Inlet},
    outlet::{self, Drain, Frames, Outlet},
};

/// A socket is pinged once it has sent no message for this long, and again as often. Every message is
/// answered, so a proxy never sees a longer silence.
const PING_PERIOD: Duration = Duration::from_secs(15);
const UNANSWERED_PINGS: u8 = 2;
/// How long a client may take nothing while there are frames for it.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
pub const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const NORMAL_CLOSURE: u16 = 1000;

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

pub struct Wire {
    inlet: Inlet,
    drain: Drain,
    pub(super) next_ping: Pin<Box<Sleep>>,
    unanswered_pings: u8,
    /// It runs while the client takes nothing.
    stall: Option<Pin<Box<Sleep>>>,
}

impl Wire {
    /// `unread` is what came in before the stream was handed over.
    pub fn new(stream: TcpStream, unread: BytesMut) -> (Self, Outlet) {
        let (reading, writing) = stream.into_split();
        let (inlet, (outlet, drain)) = (Inlet::new(reading, unread), outlet::pair(writing));
        let next_ping = Box::pin(sleep(PING_PERIOD));
        (Self { inlet, drain, next_ping, unanswered_pings: 0, stall: None }, outlet)
    }

    /// The client's next message. Meanwhile it writes what is queued, and keeps the heartbeat.
    pub async fn receive(&mut self) -> Result<Bytes, Ending> {
        poll_fn(|cx| self.poll_receive(cx)).await
    }

    fn poll_receive(&mut self, cx: &mut Context<'_>) -> Poll<Result<Bytes, Ending>> {
        loop {
            if let Poll::Ready(code) = self.drain.poll_closed(cx) {
                return Poll::Ready(Err(code.into()));
            }
            // A client that does not read is not read either, so it cannot pile answers up.
            ready!(self.poll_flush(cx))?;
            if self.next_ping.as_mut().poll(cx).is_ready() {
                if self.unanswered_pings == UNANSWERED_PINGS {
                    return Poll::Ready(Err(CloseCode::Silent.into()));
                }
                self.unanswered_pings += 1;
                self.put_ping_off();
                self.offer(Frames::of(OpCode::Ping, b""))?;
                continue;
            }
            let incoming = ready!(self.inlet.poll_next(cx))?;
            self.unanswered_pings = 0;
            match incoming {
                Incoming::Message(bytes) => {
                    self.put_ping_off();
                    return Poll::Ready(Ok(bytes));
                }
                Incoming::Ping(bytes) => self.offer(Frames::of(OpCode::Pong, &bytes))?,
                Incoming::Pong => {}
            }
        }
    }

    fn put_ping_off(&mut self) {
        self.next_ping.as_mut().reset(Instant::now() + PING_PERIOD);
    }

    fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Ending>> {
        while let Poll::Ready(has_written) = self.drain.poll_write(cx) {
            self.stall = None;
            if !has_written.map_err(|_| Ending::ByClient)? {
                return Poll::Ready(Ok(()));
            }
        }
        let stall = self.stall.get_or_insert_with(|| Box::pin(sleep(WRITE_TIMEOUT)));
        stall.as_mut().poll(cx).map(|()| Err(CloseCode::TooSlow.into()))
    }

    /// Writes a frame that does not come from the room.
    pub fn send(&self, frame: &ServerFrame) -> Result<(), Ending> {
        let mut frames = Frames::default();
        frames.push(frame);
        self.offer(frames)
    }

    fn offer(&self, frames: Frames) -> Result<(), Ending> {
        self.drain.offer(frames).then_some(()).ok_or(CloseCode::TooSlow.into())
    }

    pub async fn close(mut self, ending: Ending) {
        let (code, reason) = match ending {
            Ending::ByClient => (NORMAL_CLOSURE, ""),
            Ending::ByServer(code) => (code as u16, code.reason()),
        };
        let payload = [&code.to_be_bytes(), reason.as_bytes()].concat();
        self.drain.finish(Frames::of(OpCode::Close, &payload));
        // A client that does not read will not learn why, and there is nothing more to try.
        let _ = poll_fn(|cx| self.poll_flush(cx)).await;
        let Self { mut inlet, drain, .. } = self;
        drop(drain);
        let _ = timeout(CLOSE_TIMEOUT, poll_fn(|cx| inlet.poll_hang_up(cx))).await;
    }
}
