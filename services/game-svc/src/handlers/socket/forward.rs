//! A socket whose room is another node's: its frames go to the owner and back, unread.

use std::time::Duration;

use actix_web::web::Bytes;
use futures_util::{SinkExt, StreamExt, stream::SplitStream};
use madang_platform::clock;
use madang_protocol::{CloseCode, RoomId};
use tokio::{net::TcpStream, sync::mpsc, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{ClientRequestBuilder, Message, protocol::WebSocketConfig},
};

use super::connection::{Connection, Ending};
use crate::{
    frame_queue::{self, FrameSender},
    node::Node,
    peers::{CONNECT_TIMEOUT, FORWARDED},
};

const PING_PERIOD: Duration = Duration::from_secs(1);
/// An owner that is silent for this long has lost its lease.
const SILENCE_LIMIT: Duration = Duration::from_secs(4);
const QUEUED_COMMANDS: usize = 16;
/// The default of 128 KiB would be most of what such a socket costs.
const READ_BUFFER_BYTES: usize = 4096;

type Link = WebSocketStream<TcpStream>;

/// Passes frames on until either side closes, or this node stops.
pub async fn run(
    node: &Node,
    owner: &str,
    room_id: &RoomId,
    hello: Bytes,
    connection: &mut Connection,
) -> Ending {
    let Some(_file) = node.platform.open_files.hold() else { return CloseCode::TryLater.into() };
    node.metrics.forwarded.inc();
    let link = match async { timeout(CONNECT_TIMEOUT, connect(owner, room_id)).await? }.await {
        Ok(link) => link,
        Err(error) => {
            tracing::warn!(%owner, %error, "a room's owner does not answer");
            return CloseCode::Restarting.into();
        }
    };
    let (mut to_owner, from_owner) = link.split();
    let (commands, mut queued) = mpsc::channel(QUEUED_COMMANDS);
    let (to_client, frames) = frame_queue::channel();

    let sending = async move {
        let (mut next, mut pings) = (Message::Binary(hello), clock::every(PING_PERIOD));
        while to_owner.send(next).await.is_ok() {
            next = tokio::select! {
                Some(command) = queued.recv() => Message::Binary(command),
                _ = pings.tick() => Message::Ping(Bytes::new()),
            };
        }
        // The reading half finds out why.
        std::future::pending().await
    };
    let owners_side = async move {
        let code = tokio::select! {
            code = pass_back(from_owner, &to_client) => code,
            code = sending => code,
            () = node.stopping.cancelled() => CloseCode::Restarting,
        };
        // The client's side ends the socket, once it has written what is queued.
        to_client.close(code);
        std::future::pending().await
    };
    let read = async |connection: &mut Connection| loop {
        match connection.receive().await {
            Ok(command) => _ = commands.send(command).await,
            Err(ending) => break ending,
        }
    };
    tokio::select! {
        ending = connection.exchange(frames, read, async |_| {}) => ending,
        never = owners_side => never,
    }
}

async fn connect(owner: &str, room_id: &RoomId) -> anyhow::Result<Link> {
    let stream = TcpStream::connect(owner).await?;
    stream.set_nodelay(true)?;
    let url = format!("ws://{owner}/api/v1/play/{room_id}/socket");
    let request = ClientRequestBuilder::new(url.parse()?);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    Ok(client_async_with_config(request.with_header(FORWARDED, "1"), stream, Some(config)).await?.0)
}

async fn pass_back(mut from_owner: SplitStream<Link>, to_client: &FrameSender) -> CloseCode {
    loop {
        match timeout(SILENCE_LIMIT, from_owner.next()).await {
            Ok(Some(Ok(Message::Text(frame)))) => {
                if !to_client.try_send([frame.as_str().to_owned()]) {
                    return CloseCode::TooSlow;
                }
            }
            Ok(Some(Ok(Message::Close(Some(frame))))) => {
                let same = |code: &CloseCode| *code as u16 == u16::from(frame.code);
                return CloseCode::ALL.into_iter().find(same).unwrap_or(CloseCode::Restarting);
            }
            Ok(Some(Ok(_))) => {}
            _ => return CloseCode::Restarting,
        }
    }
}
