//! All the client that Madang needs: JSON over HTTP, and a socket that says hello.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const TIMEOUT: Duration = Duration::from_secs(20);
const MAX_TRIES: usize = 10;
const RETRY_PAUSE: Duration = Duration::from_millis(500);

/// A player who is signed in.
pub struct Guest {
    pub id: String,
    pub nickname: &'static str,
    token: String,
    http: reqwest::Client,
    api: String,
}

impl Guest {
    pub async fn sign_in(api: &str, nickname: &'static str) -> Result<Self> {
        let http = reqwest::Client::builder().timeout(TIMEOUT).build()?;
        let request = http.post(format!("{api}/auth/guest")).json(&json!({"nickname": nickname}));
        let session: Value = request.send().await?.error_for_status()?.json().await?;
        Ok(Self {
            id: text(&session["player"]["id"]).to_owned(),
            nickname,
            token: text(&session["access_token"]).to_owned(),
            http,
            api: api.to_owned(),
        })
    }

    pub async fn get(&self, path: &str) -> Result<Value> {
        self.call(Method::GET, path, None).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Result<Value> {
        self.call(Method::POST, path, Some(body)).await
    }

    async fn call(&self, method: Method, path: &str, body: Option<Value>) -> Result<Value> {
        for _ in 0..MAX_TRIES {
            let mut request = self.http.request(method.clone(), format!("{}{path}", self.api));
            if let Some(body) = &body {
                request = request.json(body);
            }
            let response = request.bearer_auth(&self.token).send().await?;
            let status = response.status();
            let answer: Value = response.json().await.unwrap_or_default();
            match status {
                _ if status.is_success() => return Ok(answer),
                // A command keeps its id, so sending it again is harmless.
                StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {}
                // A result takes a moment to reach ranking-svc.
                _ if answer["code"] == "match_not_found" => {}
                _ => bail!("{method} {path}: {} ({})", answer["detail"], answer["code"]),
            }
            tokio::time::sleep(RETRY_PAUSE).await;
        }
        bail!("{method} {path} did not succeed in {MAX_TRIES} tries")
    }

    pub async fn open_socket(&self, room_id: &str) -> Result<Socket> {
        let url = format!("{}/play/{room_id}/socket", self.api.replacen("http", "ws", 1));
        let (mut stream, _) = tokio_tungstenite::connect_async(url).await?;
        let hello = json!({"type": "hello", "token": self.token});
        stream.send(Message::text(hello.to_string())).await?;
        Ok(Socket(stream))
    }
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn next_frame(&mut self) -> Result<Value> {
        loop {
            match self.0.next().await.context("the socket was cut")?? {
                Message::Text(frame) => return Ok(serde_json::from_str(&frame)?),
                Message::Close(reason) => bail!("the server closed the socket: {reason:?}"),
                _ => {}
            }
        }
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
