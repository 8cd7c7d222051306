//! A WebSocket client that costs little, and can be written to from any thread.

use std::{net::SocketAddr, sync::Arc};

use actix_http::ws::{OpCode, Parser};
use anyhow::{Context, Result, bail, ensure};
use bytes::{Buf, BytesMut};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    time::timeout,
};

use crate::api::{PATIENCE, Player};

const READ_BYTES: usize = 1024;
const LARGEST_FRAME: usize = 1 << 24;

pub struct Socket {
    pub sender: Sender,
    reader: OwnedReadHalf,
    unread: BytesMut,
}

#[derive(Clone)]
pub struct Sender(Arc<OwnedWriteHalf>);

impl Sender {
    pub fn send(&self, kind: OpCode, payload: &[u8]) -> Result<()> {
        let mut frame = BytesMut::new();
        Parser::write_message(&mut frame, payload, kind, true, true);
        let written = self.0.try_write(&frame).context("a socket takes no more")?;
        ensure!(written == frame.len(), "a socket takes no more");
        Ok(())
    }

    pub fn send_json(&self, frame: &Value) -> Result<()> {
        self.send(OpCode::Text, frame.to_string().as_bytes())
    }
}

impl Socket {
    pub async fn open(address: SocketAddr, path: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await.context("cannot open a socket")?;
        stream.set_nodelay(true)?;
        // Leaves no port waiting, or runs in a row would use them all up.
        stream.set_zero_linger()?;
        let (mut reader, mut writer) = stream.into_split();
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: bWFkYW5nLWJlbmNoLWtleQ==\r\n\r\n"
        );
        writer.write_all(request.as_bytes()).await?;
        let mut unread = BytesMut::with_capacity(READ_BYTES);
        let head = loop {
            if let Some(at) = unread.windows(4).position(|it| it == b"\r\n\r\n") {
                break at + 4;
            }
            ensure!(reader.read_buf(&mut unread).await? > 0, "no answer to a handshake");
        };
        ensure!(unread.starts_with(b"HTTP/1.1 101"), "{}", String::from_utf8_lossy(&unread));
        unread.advance(head);
        Ok(Self { sender: Sender(Arc::new(writer)), reader, unread })
    }

    /// A player's socket to Madang, and its snapshot.
    pub async fn enter(address: SocketAddr, room: &str, player: &Player) -> Result<(Self, Value)> {
        let mut socket = Self::open(address, &format!("/api/v1/play/{room}/socket")).await?;
        socket.sender.send_json(&json!({"type": "hello", "token": player.token}))?;
        let snapshot = socket.until(|frame| frame["type"] == "snapshot").await?;
        Ok((socket, snapshot))
    }

    /// The next message. Meanwhile it answers pings.
    pub async fn receive(&mut self) -> Result<BytesMut> {
        loop {
            match Parser::parse(&mut self.unread, false, LARGEST_FRAME)? {
                Some((_, OpCode::Ping, payload)) => {
                    self.sender.send(OpCode::Pong, &payload.unwrap_or_default())?;
                }
                Some((_, OpCode::Close, why)) => bail!("the server closed a socket: {why:?}"),
                Some((_, _, payload)) => return Ok(payload.unwrap_or_default()),
                None => {
                    self.unread.reserve(READ_BYTES);
                    let read = self.reader.read_buf(&mut self.unread).await?;
                    ensure!(read > 0, "the server dropped a socket");
                }
            }
        }
    }

    /// Madang's next frame that is `wanted`. A refusal on the way is an error.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        let reading = async {
            loop {
                let frame: Value = serde_json::from_slice(&self.receive().await?)?;
                ensure!(frame["type"] != "error", "{frame}");
                if wanted(&frame) {
                    return Ok(frame);
                }
            }
        };
        timeout(PATIENCE, reading).await.context("a frame did not come")?
    }
}
