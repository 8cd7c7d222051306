//! Playing over a WebSocket: the hello, then commands in and frames out.

mod ears;
mod inlet;
mod outlet;
mod relay;
#[cfg(test)]
mod tests;
mod wire;

use std::{sync::Arc, time::Duration};

use actix_http::ws;
use actix_web::{HttpRequest, HttpResponse, get, web};
use bytes::BytesMut;
use futures_util::{FutureExt, StreamExt};
use madang_platform::{ApiError, http};
use madang_protocol::{
    CloseCode, Command, CommandId, Hello, PlayerId, Rejection, RoomId, ServerFrame, json,
};
use tokio::time::{sleep, timeout};

use self::wire::{Ending, Wire};
pub use self::{
    ears::Ears,
    outlet::{Frames, Outlet, SocketId},
    wire::CLOSE_TIMEOUT,
};
use crate::{
    hub::{FORWARDED, Hub},
    room::{Message, RoomHandle, recovering},
};

const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
/// A socket over its rate is read this slowly, and TCP holds the rest back.
const FLOOD_PAUSE: Duration = Duration::from_millis(10);

/// Open the room's WebSocket.
///
/// The first frame is `{"type": "hello", "token": "<access_token>"}`, since tokens never go in
/// URLs. `/api-docs/asyncapi.json` describes the frames and the close codes.
#[utoipa::path(tag = "play", params(("room_id" = RoomId, Path)), responses(
    (status = 101, description = "The socket is open"),
    (status = 400, description = "`invalid_request`: this is not a WebSocket handshake"),
))]
#[get("/api/v1/play/{room_id}/socket")]
pub async fn open_socket(
    request: HttpRequest,
    address: http::ClientAddress,
    room_id: web::Path<RoomId>,
    mut body: web::Payload,
    hub: web::Data<Hub>,
) -> Result<HttpResponse, ApiError> {
    if hub.stopping.initialized() {
        return Err(recovering().into());
    }
    let may_relay = !request.headers().contains_key(FORWARDED);
    // A node that passes a socket on has counted it. On SQLite there is no such node.
    if may_relay || hub.platform.db.is_embedded() {
        hub.limits.sockets.check(&address)?;
    }
    let mut response = ws::handshake(request.head()).map_err(|why| {
        Rejection::invalid_request(format!("this route takes a WebSocket: {why}"))
    })?;
    let stream = http::take_over(&request);
    actix_web::rt::spawn(async move {
        let Some(stream) = stream.await else { return };
        let mut unread = BytesMut::new();
        while let Some(Some(Ok(bytes))) = body.next().now_or_never() {
            unread.extend_from_slice(&bytes);
        }
        let (hub, room_id) = (hub.into_inner(), room_id.into_inner());
        hub.runtime.clone().spawn(serve(hub, room_id, may_relay, stream, unread));
    });
    Ok(HttpResponse::from(response.finish()).map_into_boxed_body())
}

async fn serve(
    hub: Arc<Hub>,
    room_id: RoomId,
    may_relay: bool,
    stream: std::net::TcpStream,
    unread: BytesMut,
) {
    let _open = hub.sockets.subscribe();
    let Ok(stream) = hub.ears.listen_to(stream) else { return };
    let (mut wire, outlet) = Wire::new(stream, unread);
    let Err(ending) = converse(&hub, &room_id, may_relay, &mut wire, outlet).await;
    if let Ending::ByServer(code) = ending {
        hub.meters.socket_closed(code);
    }
    Box::pin(wire.close(ending)).await;
}

async fn converse(
    hub: &Arc<Hub>,
    room_id: &RoomId,
    may_relay: bool,
    wire: &mut Wire,
    outlet: Outlet,
) -> Result<std::convert::Infallible, Ending> {
    let first = timeout(HELLO_TIMEOUT, wire.receive()).await.map_err(|_| CloseCode::Silent)??;
    // Boxed, so that the state of its queries is not kept for as long as the socket is.
    let (player_id, room) = match Box::pin(greet(hub, room_id, may_relay, &first)).await {
        Ok(Admitted::Here(player_id, room)) => (player_id, room),
        Ok(Admitted::Elsewhere(owner)) => {
            return Box::pin(relay::run(hub, &owner, room_id, first, wire, outlet)).await;
        }
        Err(ApiError { rejection, .. }) => {
            let code = match rejection.status {
                400 | 401 => CloseCode::BadToken,
                403 | 404 => CloseCode::NotAMember,
                429 => CloseCode::TryLater,
                _ => CloseCode::Restarting,
            };
            wire.send(&ServerFrame::error(None, rejection))?;
            return Err(code.into());
        }
    };
    drop(first);

    let _present = hub.presence.hold(&player_id);
    let socket = outlet.id();
    room.tell(Message::Connect { player_id: player_id.clone(), outlet }).await;
    let ending = loop {
        let text = match wire.receive().await {
            Ok(text) => text,
            Err(ending) => break ending,
        };
        let allowed = hub.limits.commands.check(&player_id);
        let is_flooding = allowed.is_err();
        match read_command(allowed, &text) {
            Ok(command) => {
                hub.ears.count_command();
                room.tell(Message::Play { socket, command }).await;
            }
            Err(error) => {
                if let Err(ending) = wire.send(&error) {
                    break ending;
                }
            }
        }
        if is_flooding {
            Box::pin(sleep(FLOOD_PAUSE)).await;
        }
    };
    room.tell(Message::Disconnect(socket)).await;
    Err(ending)
}

enum Admitted {
    Here(PlayerId, RoomHandle),
    /// The address of the room's owner, which does the rest of the checks.
    Elsewhere(String),
}

async fn greet(
    hub: &Arc<Hub>,
    room_id: &RoomId,
    may_relay: bool,
    first_frame: &[u8],
) -> Result<Admitted, ApiError> {
    // serde's own words could quote the token.
    let Hello::Hello { token } = json::typed(&json::object(first_frame)?.into()).map_err(|_| {
        Rejection::invalid_request(r#"the first frame is {"type": "hello", "token": "..."}"#)
    })?;
    let player_id = hub.platform.tokens.verify(token.expose()).await?.sub;
    hub.limits.snapshots.check(&player_id)?;
    if may_relay && let Some(owner) = hub.other_owner(room_id).await? {
        return Ok(Admitted::Elsewhere(owner));
    }
    let room = hub.enter(room_id, &player_id).await?;
    Ok(Admitted::Here(player_id, room))
}

fn read_command(allowed: Result<(), ApiError>, text: &[u8]) -> Result<Box<Command>, ServerFrame> {
    let fields = json::object(text).map_err(|refusal| ServerFrame::error(None, refusal))?;
    let id = CommandId::of(&fields);
    let checked = allowed.and_then(|()| Ok(Box::new(Command::parse(fields)?)));
    checked.map_err(|error| ServerFrame::error(id, error.rejection))
}
