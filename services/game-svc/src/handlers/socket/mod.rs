//! Playing over a WebSocket: the hello, then commands in and frames out.

mod attendance;
mod connection;
mod forward;
mod overhead;

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use actix_web::{HttpRequest, HttpResponse, get, web};
use madang_platform::{ApiError, auth::Claims, http};
use madang_protocol::{
    CloseCode, Command, CommandId, ControlFrame, Hello, PlayerId, Rejection, RoomId, ServerFrame,
    json,
};
use madang_room::{Message, SocketId, recovering};
use tokio::time::{sleep, timeout};

use self::{
    attendance::SocketAttendance,
    connection::{Connection, Ending},
    overhead::Overhead,
};
use crate::{
    actor::RoomHandle,
    frame_queue,
    node::Node,
    peers::{FORWARDED, is_counted_already},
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
    body: web::Payload,
    node: web::Data<Node>,
) -> Result<HttpResponse, ApiError> {
    if node.stopping.is_cancelled() {
        return Err(recovering().into());
    }
    let may_forward = !request.headers().contains_key(FORWARDED);
    if !is_counted_already(&request, &node.platform) {
        node.limits.sockets.check(&address)?;
    }
    let overhead = Overhead::new();
    let body = overhead.meter(&request, body).await.map_err(ApiError::internal)?;
    let (response, session, messages) = actix_ws::handle(&request, body).map_err(|why| {
        Rejection::invalid_request(format!("this route takes a WebSocket: {why}"))
    })?;
    // A panic ends this socket alone.
    actix_web::rt::spawn(async move {
        let _open = node.sockets.token();
        let mut connection = Connection::new(session, messages, overhead);
        let ending = run_session(&node, &room_id, may_forward, &mut connection).await;
        connection.close(&ending).await;
    });
    Ok(response)
}

async fn run_session(
    node: &Node,
    room_id: &RoomId,
    may_forward: bool,
    connection: &mut Connection,
) -> Ending {
    let count = |ending: &Ending| {
        if let Ending::ByServer(code) = ending {
            node.metrics.socket_closed(*code);
        }
    };
    // Boxed, so that the state of its queries is not kept for as long as the socket is.
    let (claims, room, at_table) =
        match Box::pin(admit(node, room_id, may_forward, connection)).await {
            Ok(admitted) => admitted,
            Err(ending) => {
                count(&ending);
                return ending;
            }
        };
    let player_id = claims.sub.clone();
    let (socket, (sender, frames)) = (next_socket_id(), frame_queue::channel());
    let attendance = SocketAttendance::new(&room, socket, node.presence.hold(&player_id), at_table);
    let heard = connection.heard.clone();
    room.connect(socket, player_id.clone(), at_table, sender).await;
    let read = async |connection: &mut Connection| {
        let commands = async {
            loop {
                let taken = take_command(node, &room, &player_id, socket, &attendance, connection);
                if let Err(ending) = taken.await {
                    break ending;
                }
            }
        };
        tokio::select! {
            biased;
            _ = node.platform.tokens.session_end(&claims) => CloseCode::BadToken.into(),
            ending = commands => ending,
        }
    };
    let on_end = async |ending: &Ending| {
        count(ending);
        room.send(Message::Disconnect(socket)).await;
    };
    tokio::select! {
        ending = connection.exchange(frames, read, on_end) => ending,
        never = attendance.watch(&heard) => match never {},
    }
}

fn next_socket_id() -> SocketId {
    static OPENED: AtomicU64 = AtomicU64::new(0);
    SocketId(OPENED.fetch_add(1, Relaxed))
}

/// Takes the hello. A socket whose room is another node's is passed on, and ends here.
async fn admit(
    node: &Node,
    room_id: &RoomId,
    may_forward: bool,
    connection: &mut Connection,
) -> Result<(Claims, RoomHandle, bool), Ending> {
    let hello = timeout(HELLO_TIMEOUT, connection.receive()).await;
    let hello = hello.map_err(|_| CloseCode::Silent)??;
    match greet(node, room_id, may_forward, &hello).await {
        Ok(Location::Here(claims, room, at_table)) => Ok((claims, room, at_table)),
        Ok(Location::Elsewhere(owner)) => {
            Err(forward::run(node, &owner, room_id, hello, connection).await)
        }
        Err(ApiError { rejection, .. }) => {
            let code = match rejection.status {
                400 | 401 => CloseCode::BadToken,
                403 | 404 => CloseCode::NotAMember,
                429 => CloseCode::TryLater,
                _ => CloseCode::Restarting,
            };
            connection.send(&ServerFrame::error(None, rejection)).await?;
            Err(code.into())
        }
    }
}

async fn take_command(
    node: &Node,
    room: &RoomHandle,
    player_id: &PlayerId,
    socket: SocketId,
    attendance: &SocketAttendance<'_>,
    connection: &mut Connection,
) -> Result<(), Ending> {
    let text = connection.receive().await?;
    let allowed = node.limits.commands.check(player_id);
    let is_flooding = allowed.is_err();
    match read_frame(node, allowed, &text) {
        Ok(ClientFrame::Command(command)) => room.send(Message::Command { socket, command }).await,
        Ok(ClientFrame::Control(ControlFrame::Ping)) => {
            connection.send(&ServerFrame::Pong {}).await?;
        }
        Ok(ClientFrame::Control(ControlFrame::AtTable { at_table })) => {
            attendance.set_at_table(at_table).await;
        }
        Ok(ClientFrame::Control(ControlFrame::Cursor { at })) => {
            if node.limits.cursors.check(player_id).is_ok() {
                room.send(Message::Cursor { player_id: player_id.clone(), at }).await;
            }
        }
        Err(error) => connection.send(&error).await?,
    }
    if is_flooding {
        sleep(FLOOD_PAUSE).await;
    }
    Ok(())
}

enum Location {
    /// With whether the player is at the table.
    Here(Claims, RoomHandle, bool),
    /// The address of the room's owner, which does the rest of the checks.
    Elsewhere(String),
}

async fn greet(
    node: &Node,
    room_id: &RoomId,
    may_forward: bool,
    first_frame: &[u8],
) -> Result<Location, ApiError> {
    // serde's own words could quote the token.
    let Hello::Hello { token, at_table } = json::typed(&json::object(first_frame)?.into())
        .map_err(|_| {
            Rejection::invalid_request(r#"the first frame is {"type": "hello", "token": "..."}"#)
        })?;
    let claims = node.platform.tokens.verify(token.expose()).await?;
    let player_id = claims.sub.clone();
    node.limits.snapshots.check(&player_id)?;
    // Before the room is found, since one who keeps trying is there.
    let at_table = at_table.unwrap_or(true);
    if at_table {
        node.presence.note(&player_id);
    }
    if may_forward && let Some(owner) = node.rooms.take_or_find_owner(room_id, &player_id).await? {
        return Ok(Location::Elsewhere(owner));
    }
    let room = node.rooms.enter(room_id, &player_id).await?;
    Ok(Location::Here(claims, room, at_table))
}

enum ClientFrame {
    Command(Box<Command>),
    Control(ControlFrame),
}

fn read_frame(
    node: &Node,
    allowed: Result<(), ApiError>,
    text: &[u8],
) -> Result<ClientFrame, ServerFrame> {
    let fields = json::object(text).map_err(|refusal| ServerFrame::error(None, refusal))?;
    let id = CommandId::of(&fields);
    let checked = allowed.and_then(|()| {
        // By the lack of an id, so that a game may give its commands any name.
        if !fields.contains_key("id")
            && let Ok(control) = json::typed(&fields.clone().into())
        {
            return Ok(ClientFrame::Control(control));
        }
        Ok(ClientFrame::Command(Box::new(node.games.parse_command(fields)?)))
    });
    checked.map_err(|error| ServerFrame::error(id, error.rejection))
}
