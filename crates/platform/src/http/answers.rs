//! A budget for the memory that large answers hold while their readers take them.

use std::{
    collections::HashMap,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};

use actix_web::{
    FromRequest, ResponseError,
    body::{BodySize, BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{
        Method,
        header::{HeaderName, HeaderValue},
    },
    middleware::Next,
    web::{self, Bytes},
};
use madang_protocol::Rejection;
use parking_lot::Mutex;

use super::{ApiError, ClientAddress};
use crate::Platform;

/// The server copies all that it is handed, so it is handed this much at a time. A smaller answer
/// costs no more than its connection's buffers, and needs no budget.
const CHUNK_BYTES: usize = 64 * 1024;
/// Answers above this size have a budget of their own, so that no replay crowds out a snapshot.
const HUGE_BYTES: usize = 1 << 20;
const BUDGET_BYTES: usize = 32 << 20;
const ADDRESS_BYTES: usize = BUDGET_BYTES / 2;
/// A reader who has taken nothing for this long is cut off, once another needs the room.
const STALL: Duration = Duration::from_secs(5);
/// So is one who has been reading for this long.
const LONGEST_READ: Duration = Duration::from_secs(60);

const ACCEL_BUFFERING: HeaderName = HeaderName::from_static("x-accel-buffering");

/// The large answers that one process is making or sending.
#[derive(Clone)]
pub struct AnswerBudget(Arc<Mutex<Answers>>);

struct Answers {
    address_bytes: usize,
    last_id: u64,
    held: HashMap<u64, Answer>,
}

struct Answer {
    reader: ClientAddress,
    bytes: usize,
    /// `None` while it is being made.
    unsent: Option<Unsent>,
}

struct Unsent {
    body: Bytes,
    began_at: Instant,
    moved_at: Instant,
}

impl Unsent {
    fn is_overdue(&self) -> bool {
        self.moved_at.elapsed() >= STALL || self.began_at.elapsed() >= LONGEST_READ
    }
}

/// Room in the budget, until it is dropped.
pub struct Reservation {
    budget: AnswerBudget,
    id: u64,
}

impl AnswerBudget {
    /// `scale` multiplies an address's share, as it does its rates.
    pub(crate) fn new(scale: f64) -> Self {
        let address_bytes = (ADDRESS_BYTES as f64 * scale) as usize;
        Self(Arc::new(Mutex::new(Answers { address_bytes, last_id: 0, held: HashMap::new() })))
    }

    /// Makes room for an answer of about this size, or refuses at once. A handler calls it before
    /// it reads much. Sending is counted without its help.
    pub fn reserve(&self, reader: ClientAddress, bytes: usize) -> Result<Reservation, Rejection> {
        let mut answers = self.0.lock();
        answers.last_id += 1;
        if bytes > CHUNK_BYTES {
            if !answers.has_room(reader, bytes) {
                answers.held.retain(|_, it| !it.unsent.as_ref().is_some_and(Unsent::is_overdue));
            }
            if !answers.has_room(reader, bytes) {
                let detail = "too many large answers are being sent: try again in a moment";
                return Err(Rejection::unavailable(detail));
            }
            let id = answers.last_id;
            answers.held.insert(id, Answer { reader, bytes, unsent: None });
        }
        Ok(Reservation { budget: self.clone(), id: answers.last_id })
    }
}

impl Answers {
    /// An answer that is larger than a share may have it alone.
    fn has_room(&self, reader: ClientAddress, bytes: usize) -> bool {
        let fits = |held: usize, most: usize| held == 0 || held + bytes <= most;
        let alike = self.held.values().filter(|it| (it.bytes > HUGE_BYTES) == (bytes > HUGE_BYTES));
        let own = alike.clone().filter(|answer| answer.reader == reader);
        fits(own.map(|answer| answer.bytes).sum(), self.address_bytes)
            && fits(alike.map(|answer| answer.bytes).sum(), BUDGET_BYTES)
    }
}

impl Reservation {
    /// The budget keeps the body, so that it can free it while the reader takes nothing.
    fn hold(&self, body: Bytes) {
        if let Some(answer) = self.budget.0.lock().held.get_mut(&self.id) {
            let now = Instant::now();
            answer.unsent = Some(Unsent { body, began_at: now, moved_at: now });
        }
    }

    /// `None` if the reader was cut off.
    fn take_chunk(&self) -> Option<Bytes> {
        let mut answers = self.budget.0.lock();
        let unsent = answers.held.get_mut(&self.id)?.unsent.as_mut()?;
        unsent.moved_at = Instant::now();
        Some(next_chunk(&mut unsent.body))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.budget.0.lock().held.remove(&self.id);
    }
}

fn next_chunk(unsent: &mut Bytes) -> Bytes {
    unsent.split_to(CHUNK_BYTES.min(unsent.len()))
}

struct LargeBody {
    size: BodySize,
    source: Source,
}

enum Source {
    Budgeted(Reservation),
    Own(Bytes),
}

impl MessageBody for LargeBody {
    type Error = &'static str;

    fn size(&self) -> BodySize {
        self.size
    }

    fn poll_next(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Bytes, Self::Error>>> {
        let chunk = match &mut self.get_mut().source {
            Source::Budgeted(reservation) => reservation.take_chunk(),
            Source::Own(unsent) => Some(next_chunk(unsent)),
        };
        Poll::Ready(match chunk {
            Some(chunk) => (!chunk.is_empty()).then_some(Ok(chunk)),
            None => Some(Err("the reader was too slow")),
        })
    }
}

/// Sends a large answer a chunk at a time, and within the budget if it was made for its reader.
/// The web client's files are shared by all, and a change that was made must not be refused.
pub(super) async fn send(
    platform: web::Data<Platform>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let response = next.call(request).await?;
    let size = response.response().body().size();
    if !matches!(size, BodySize::Sized(bytes) if bytes > CHUNK_BYTES as u64) {
        return Ok(response);
    }
    let (request, response) = response.into_parts();
    let (mut head, body) = response.into_parts();
    let response = match body.try_into_bytes() {
        Err(stream) => head.set_body(stream),
        Ok(body) if request.method() == Method::GET && request.path().starts_with("/api/") => {
            let reader = ClientAddress::extract(&request).await?;
            match platform.answers.reserve(reader, body.len()) {
                Ok(reservation) => {
                    reservation.hold(body);
                    // Or nginx would take it all, and keep a copy on disk for each slow reader.
                    head.headers_mut().insert(ACCEL_BUFFERING, HeaderValue::from_static("no"));
                    head.set_body(LargeBody { size, source: Source::Budgeted(reservation) }.boxed())
                }
                Err(refusal) => ApiError::from(refusal).error_response(),
            }
        }
        Ok(body) => head.set_body(LargeBody { size, source: Source::Own(body) }.boxed()),
    };
    Ok(ServiceResponse::new(request, response))
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const MIB: usize = 1 << 20;

    fn reader(number: u8) -> ClientAddress {
        ClientAddress(Ipv4Addr::new(192, 0, 2, number).into())
    }

    #[test]
    fn an_address_has_half_the_budget_unless_that_is_scaled() {
        let budget = AnswerBudget::new(1.0);
        let first = budget.reserve(reader(1), 16 * MIB).unwrap();
        assert!(budget.reserve(reader(1), 2 * MIB).is_err());
        let _second = budget.reserve(reader(2), 16 * MIB).unwrap();
        assert!(budget.reserve(reader(3), 2 * MIB).is_err());
        drop(first);
        assert!(budget.reserve(reader(3), 2 * MIB).is_ok());

        let scaled = AnswerBudget::new(10.0);
        let held = [(); 3].map(|()| scaled.reserve(reader(1), 16 * MIB));
        assert_eq!(held.each_ref().map(Result::is_ok), [true, true, false]);
    }

    #[test]
    fn huge_answers_crowd_out_no_others_and_small_ones_need_no_room() {
        let budget = AnswerBudget::new(1.0);
        let _huge = budget.reserve(reader(1), 80 * MIB).unwrap();
        let _large = [(); 16].map(|()| budget.reserve(reader(1), MIB).unwrap());
        assert!(budget.reserve(reader(1), MIB).is_err());
        assert!(budget.reserve(reader(1), CHUNK_BYTES).is_ok());
    }

    #[test]
    fn a_reader_who_stalls_or_trickles_makes_room() {
        let delays: [fn(&mut Unsent); 2] =
            [|it| it.moved_at -= STALL, |it| it.began_at -= LONGEST_READ];
        for delay in delays {
            let budget = AnswerBudget::new(1.0);
            let slow = budget.reserve(reader(1), 80 * MIB).unwrap();
            slow.hold(Bytes::from_static(b"unsent"));
            assert!(budget.reserve(reader(2), 2 * MIB).is_err());

            budget.0.lock().held.values_mut().flat_map(|it| &mut it.unsent).for_each(delay);

            assert!(budget.reserve(reader(2), 2 * MIB).is_ok());
            assert_eq!(slow.take_chunk(), None);
        }
    }
}
