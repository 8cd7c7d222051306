//! Limits what a socket sends that is no message: pings, pongs, and the headers of fragments.
//!
//! Messages have a rate of their own. The rest is counted in bytes, before it is parsed, since
//! actix-ws joins fragments out of sight.

use std::{cell::Cell, rc::Rc};

use actix_web::{FromRequest, HttpRequest, dev, error::PayloadError, web};
use futures_util::{StreamExt, stream};
use madang_protocol::limits::FRAME_BYTES;
use tokio::time::Instant;

/// It has room for a message that has not yet come whole.
const BURST_BYTES: usize = 3 * FRAME_BYTES;
const BYTES_PER_SECOND: f64 = 1024.0;
const PIECE_BYTES: usize = 4096;
/// The longest header of a client's frame.
const HEADER_BYTES: usize = 14;

#[derive(Clone)]
pub struct Overhead(Rc<Cell<(usize, Instant)>>);

impl Overhead {
    pub fn new() -> Self {
        Self(Rc::new(Cell::new((0, Instant::now()))))
    }

    /// The same bytes, which end in an error once the socket is over the limit.
    pub async fn meter(
        &self,
        request: &HttpRequest,
        body: web::Payload,
    ) -> actix_web::Result<web::Payload> {
        let start = (self.clone(), body, web::Bytes::new());
        let pieces = stream::try_unfold(start, |(overhead, mut body, mut rest)| async move {
            if overhead.bytes() >= PIECE_BYTES {
                // actix-ws reads all that it can. This makes it hand over the messages so far.
                tokio::task::yield_now().await;
            }
            if overhead.is_over_limit() {
                return Err(PayloadError::Overflow);
            }
            if rest.is_empty() {
                let Some(chunk) = body.next().await else { return Ok(None) };
                rest = chunk?;
            }
            let piece = rest.split_to(rest.len().min(PIECE_BYTES));
            overhead.add(piece.len());
            Ok(Some((piece, (overhead, body, rest))))
        });
        let mut payload = dev::Payload::Stream { payload: pieces.boxed_local() };
        web::Payload::from_request(request, &mut payload).await
    }

    /// A message of this length has come, so its bytes were no overhead.
    pub fn excuse(&self, length: usize) {
        let (bytes, counted_at) = self.0.get();
        self.0.set((bytes.saturating_sub(length + HEADER_BYTES), counted_at));
    }

    pub fn is_over_limit(&self) -> bool {
        self.bytes() > BURST_BYTES
    }

    fn bytes(&self) -> usize {
        self.0.get().0
    }

    fn add(&self, more: usize) {
        let ((bytes, counted_at), now) = (self.0.get(), Instant::now());
        let forgiven = ((now - counted_at).as_secs_f64() * BYTES_PER_SECOND) as usize;
        self.0.set((bytes.saturating_sub(forgiven) + more, now));
    }
}
