//! One member's WebSocket. It runs on the HTTP server's threads, and answers pings itself.

use std::{
    num::NonZeroU32,
    sync::{Arc, atomic::Ordering},
};

use actix_web::{
    FromRequest, HttpRequest, dev,
    error::PayloadError,
    web::{self, Bytes},
};
use actix_ws::{AggregatedMessage, AggregatedMessageStream, CloseCode, CloseReason, Session};
use futures_util::StreamExt;
use governor::{Quota, RateLimiter};
use livekit_protocol::{DisconnectReason, Pong, SignalRequest};
use prost::Message;
use tokio::{
    sync::mpsc,
    time::{interval, timeout},
};

use crate::{
    Relay,
    command::{Command, Join, Outbox, SocketId, encode},
    limits::{
        BYTE_BURST, BYTES_PER_SECOND, IDLE_TIMEOUT, MESSAGE_BURST, MESSAGES_PER_SECOND,
        PING_TIMEOUT, SOCKET_QUEUE, TOKEN_REFRESH,
    },
    messages::{self, Request, Response},
    registry::{RoomHandle, RoomId},
    turn, unix_millis,
};

pub struct Member {
    pub room: Arc<RoomHandle>,
    pub identity: String,
    pub token_version: Option<String>,
    pub resume: Option<String>,
    pub auto_subscribe: bool,
}

pub fn quota(per_second: u32, burst: u32) -> Quota {
    let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_second(positive(per_second)).allow_burst(positive(burst))
}

/// The same bytes, which end in an error once they come too fast. Empty fragments never add up to
/// a message, so only their bytes can be counted.
pub async fn metered(request: &HttpRequest, body: web::Payload) -> actix_web::Result<web::Payload> {
    let limiter = RateLimiter::direct(quota(BYTES_PER_SECOND, BYTE_BURST));
    let chunks = body.map(move |chunk| {
        let chunk = chunk?;
        let cost = NonZeroU32::MIN.saturating_add(chunk.len() as u32);
        limiter.check_n(cost).ok().and_then(Result::ok).ok_or(PayloadError::Overflow)?;
        Ok(chunk)
    });
    let mut payload = dev::Payload::Stream { payload: chunks.boxed_local() };
    web::Payload::from_request(request, &mut payload).await
}

pub async fn run(
    relay: Relay,
    Member { room, identity, token_version, resume, auto_subscribe }: Member,
    mut session: Session,
    stream: AggregatedMessageStream,
) {
    let socket = SocketId(relay.0.next_socket.fetch_add(1, Ordering::Relaxed));
    let (sender, queue) = mpsc::channel(SOCKET_QUEUE);
    let join = Join {
        room: room.clone(),
        identity: identity.clone(),
        token_version: token_version.clone(),
        resume,
        auto_subscribe,
        addresses: relay.addresses(),
        ice_servers: turn::ice_servers(&relay.0.turn_servers),
        outbox: Outbox::new(socket, sender),
    };
    relay.send(Command::Join(Box::new(join))).await;
    let fresh_token = || relay.0.tokens.sign(&room.name, &identity, token_version.clone());
    let refusal = tokio::select! {
        () = write(session.clone(), queue, fresh_token) => None,
        ending = read(&relay, room.id, socket, session.clone(), stream) => ending.err(),
    };
    let close = async {
        if refusal.is_some() {
            // Resuming would only repeat the message, as with an offer that has grown too long.
            session.binary(encode(messages::leave(DisconnectReason::StateMismatch))).await?;
        }
        session.close(refusal.or(Some(CloseCode::Normal.into()))).await
    };
    // A client that reads nothing gets no goodbye.
    let _ = timeout(PING_TIMEOUT, close).await;
}

async fn write(mut session: Session, mut queue: mpsc::Receiver<Bytes>, token: impl Fn() -> String) {
    let mut refresh = interval(TOKEN_REFRESH);
    // The answer to the join comes before any token.
    let mut next = queue.recv().await;
    while let Some(message) = next {
        if !matches!(timeout(PING_TIMEOUT, session.binary(message)).await, Ok(Ok(()))) {
            return;
        }
        next = tokio::select! {
            biased;
            message = queue.recv() => message,
            _ = refresh.tick() => Some(encode(Response::RefreshToken(token()))),
        };
    }
}

/// Ends with an error if the client broke a rule.
async fn read(
    relay: &Relay,
    room: RoomId,
    socket: SocketId,
    mut session: Session,
    mut stream: AggregatedMessageStream,
) -> Result<(), CloseReason> {
    let limiter = RateLimiter::direct(quota(MESSAGES_PER_SECOND, MESSAGE_BURST));
    let charge = |bytes: usize| {
        let cost = NonZeroU32::MIN.saturating_add((bytes / 1024) as u32);
        let paid = limiter.check_n(cost).ok().and_then(Result::ok);
        paid.ok_or((CloseCode::Policy, "too many messages"))
    };
    while let Ok(Some(message)) = timeout(IDLE_TIMEOUT, stream.recv()).await {
        let bytes = match message {
            Ok(AggregatedMessage::Binary(bytes)) => bytes,
            Ok(AggregatedMessage::Ping(bytes)) => {
                charge(0)?;
                let _ = session.pong(&bytes).await;
                continue;
            }
            Ok(AggregatedMessage::Pong(_)) => {
                charge(0)?;
                continue;
            }
            Ok(AggregatedMessage::Text(_)) => {
                return Err((CloseCode::Unsupported, "send protobuf, not JSON").into());
            }
            Err(actix_ws::ProtocolError::Overflow) => {
                return Err((CloseCode::Size, "a message may have 256 KiB").into());
            }
            Ok(AggregatedMessage::Close(_)) | Err(_) => break,
        };
        charge(bytes.len())?;
        let request = SignalRequest::decode(bytes)
            .map_err(|_| (CloseCode::Invalid, "the message is no SignalRequest"))?;
        let pong = match request.message {
            Some(Request::Ping(_)) => Response::Pong(unix_millis()),
            Some(Request::PingReq(ping)) => Response::PongResp(Pong {
                last_ping_timestamp: ping.timestamp,
                timestamp: unix_millis(),
            }),
            // A client's candidates are learnt from its checks. `None` is a newer client's message.
            Some(Request::Trickle(_)) | None => continue,
            Some(request) => {
                relay.send(Command::Request(room, socket, Box::new(request))).await;
                continue;
            }
        };
        let _ = session.binary(encode(pong)).await;
    }
    Ok(())
}
