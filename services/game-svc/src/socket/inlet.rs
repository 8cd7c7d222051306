//! The reading half of a socket. Between messages it holds no buffer.

use std::{
    mem::MaybeUninit,
    pin::Pin,
    task::{Context, Poll, ready},
};

use actix_http::ws::{OpCode, Parser, ProtocolError};
use bytes::{Bytes, BytesMut};
use madang_protocol::{CloseCode, limits::FRAME_BYTES};
use tokio::{
    io::{AsyncRead, ReadBuf},
    net::tcp::OwnedReadHalf,
};

use super::wire::Ending;

const READ_BYTES: usize = 4096;

pub enum Incoming {
    /// Text or binary, which are read alike.
    Message(Bytes),
    Ping(Bytes),
    Pong,
}

pub struct Inlet {
    stream: OwnedReadHalf,
    unread: BytesMut,
    /// The fragments so far of a message that has more to come.
    begun: Option<BytesMut>,
}

impl Inlet {
    /// `unread` is what came in before the stream was handed over.
    pub fn new(stream: OwnedReadHalf, unread: BytesMut) -> Self {
        Self { stream, unread, begun: None }
    }

    pub fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Result<Incoming, Ending>> {
        loop {
            let parsed = Parser::parse(&mut self.unread, true, FRAME_BYTES).map_err(|error| {
                let is_too_big = matches!(error, ProtocolError::Overflow);
                if is_too_big { CloseCode::FrameTooBig } else { CloseCode::Silent }
            })?;
            let Some((is_last, kind, payload)) = parsed else {
                ready!(self.poll_fill(cx))?;
                continue;
            };
            if self.unread.is_empty() {
                self.unread = BytesMut::new();
            }
            if let Some(incoming) = self.take(is_last, kind, payload.unwrap_or_default())? {
                return Poll::Ready(Ok(incoming));
            }
        }
    }

    /// Reads until the client hangs up. Closing with bytes unread would reset the connection, and
    /// the client might lose the close frame.
    pub fn poll_hang_up(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        while ready!(self.poll_fill(cx)).is_ok() {
            self.unread.clear();
        }
        Poll::Ready(())
    }

    fn poll_fill(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Ending>> {
        let mut space = [MaybeUninit::uninit(); READ_BYTES];
        let mut buffer = ReadBuf::uninit(&mut space);
        let read = ready!(Pin::new(&mut self.stream).poll_read(cx, &mut buffer));
        if read.is_err() || buffer.filled().is_empty() {
            return Poll::Ready(Err(Ending::ByClient));
        }
        self.unread.extend_from_slice(buffer.filled());
        Poll::Ready(Ok(()))
    }

    fn take(
        &mut self,
        is_last: bool,
        kind: OpCode,
        payload: BytesMut,
    ) -> Result<Option<Incoming>, Ending> {
        let message = match (kind, &mut self.begun) {
            (OpCode::Ping, _) if is_last => return Ok(Some(Incoming::Ping(payload.freeze()))),
            (OpCode::Pong, _) if is_last => return Ok(Some(Incoming::Pong)),
            (OpCode::Close, _) => return Err(Ending::ByClient),
            (OpCode::Text | OpCode::Binary, None) => payload,
            (OpCode::Continue, Some(begun)) => {
                begun.extend_from_slice(&payload);
                self.begun.take().unwrap_or_default()
            }
            _ => return Err(CloseCode::Silent.into()),
        };
        if message.len() > FRAME_BYTES {
            return Err(CloseCode::FrameTooBig.into());
        }
        if !is_last {
            self.begun = Some(message);
            return Ok(None);
        }
        Ok(Some(Incoming::Message(message.freeze())))
    }
}
