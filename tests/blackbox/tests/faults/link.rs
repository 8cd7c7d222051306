//! One player's connection, which does what `docs/play.md` asks of a client: it reconnects, and
//! sends a command again under its id until there is an answer.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use madang_blackbox::{Client, Method, Player, Reply, Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite::Message};

use crate::witness::Witness;

/// Shorter than a freeze, so that a thawed node finds commands that have been sent again since.
pub const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);
pub const RETRY_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Socket,
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Acknowledged,
    Refused,
    /// Refused, but an earlier try had no answer and may still be on its way.
    InDoubt,
}

pub struct Link {
    pub witness: Witness,
    /// How many times a command was sent again.
    pub retries: usize,
    /// The addresses that the player may use. Each request or socket takes one by chance.
    doors: Vec<Client>,
    token: String,
    room_id: String,
    transport: Transport,
    socket: Option<WebSocketStream<MaybeTlsStream<TcpStream>>>,
}

impl Link {
    pub fn new(player: &Player, room_id: &str, doors: &[Client], transport: Transport) -> Self {
        Self {
            witness: Witness::default(),
            retries: 0,
            doors: doors.iter().map(|door| door.with_token(&player.token)).collect(),
            token: player.token.clone(),
            room_id: room_id.to_owned(),
            transport,
            socket: None,
        }
    }

    /// Lets `pause` pass, and then until the witness is up to date.
    pub async fn look(&mut self, pause: Duration) {
        let until = Instant::now() + pause;
        while self.next_frame(until).await.is_some() {}
        sleep_until(until).await;
        while !self.catch_up().await {
            sleep(RETRY_PAUSE).await;
        }
    }

    pub async fn send(&mut self, command: &Value) -> Fate {
        let mut refusal = Fate::Refused;
        loop {
            let answer = match self.transport {
                Transport::Socket => self.try_on_socket(command).await,
                Transport::Rest => self.try_by_rest(command).await,
            };
            match answer {
                Some(true) => return Fate::Acknowledged,
                Some(false) => return refusal,
                None => refusal = Fate::InDoubt,
            }
            self.retries += 1;
            if self.socket.is_some() || self.transport == Transport::Rest {
                sleep(RETRY_PAUSE).await;
            }
        }
    }

    async fn catch_up(&mut self) -> bool {
        if self.transport == Transport::Socket {
            return self.socket.is_some() || self.connect().await;
        }
        let request = self.door().request(Method::GET, &format!("/play/{}", self.room_id));
        let Some(reply) = self.ask(request).await else { return false };
        self.witness.take_snapshot(&reply.expect_ok());
        true
    }

    async fn try_by_rest(&mut self, command: &Value) -> Option<bool> {
        let path = format!("/play/{}/commands", self.room_id);
        let request = self.door().request(Method::POST, &path).json(command);
        Some(self.ask(request).await?.status == 200)
    }

    async fn ask(&mut self, request: reqwest::RequestBuilder) -> Option<Reply> {
        let reply = Reply::try_to(request.timeout(ANSWER_TIMEOUT)).await.ok()?;
        match reply.status.as_u16() {
            200 | 409 => return Some(reply),
            503 => {}
            _ => self.witness.complain(format!("an answer that no fault excuses: {reply:?}")),
        }
        None
    }

    async fn try_on_socket(&mut self, command: &Value) -> Option<bool> {
        while !self.catch_up().await {
            sleep(RETRY_PAUSE).await;
        }
        let answers = |frame: &Value| frame["id"] == command["id"];
        let answer = self.exchange(command, answers).await?;
        if answer["code"] == "internal" || answer["code"] == "invalid_command" {
            self.witness.complain(format!("an answer that no fault excuses: {answer}"));
        }
        (answer["code"] != "unavailable").then(|| answer["type"] == "ack")
    }

    async fn connect(&mut self) -> bool {
        let url = self.door().socket_url(&self.room_id);
        let opening = tokio_tungstenite::connect_async_with_config(url, None, true);
        let Ok(Ok((socket, _))) = timeout(ANSWER_TIMEOUT, opening).await else { return false };
        self.socket = Some(socket);
        let hello = json!({"type": "hello", "token": self.token});
        self.exchange(&hello, |frame| frame["type"] == "snapshot").await.is_some()
    }

    /// Sends a frame and waits for its answer. Without one, the socket is given up.
    async fn exchange(&mut self, frame: &Value, answers: impl Fn(&Value) -> bool) -> Option<Value> {
        let until = Instant::now() + ANSWER_TIMEOUT;
        if self.socket.as_mut()?.send(Message::text(frame.to_string())).await.is_ok() {
            while let Some(frame) = self.next_frame(until).await {
                if answers(&frame) {
                    return Some(frame);
                }
            }
        }
        self.socket = None;
        None
    }

    async fn next_frame(&mut self, until: Instant) -> Option<Value> {
        loop {
            match timeout_at(until, self.socket.as_mut()?.next()).await.ok()? {
                Some(Ok(Message::Text(text))) => {
                    let frame = serde_json::from_str(&text).expect("a frame of JSON");
                    self.witness.take_frame(&frame);
                    return Some(frame);
                }
                Some(Ok(Message::Close(_)) | Err(_)) | None => self.socket = None,
                Some(Ok(_)) => {}
            }
        }
    }

    fn door(&self) -> &Client {
        &self.doors[rand::random_range(0..self.doors.len())]
    }
}
