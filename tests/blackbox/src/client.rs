//! REST calls.

use std::net::SocketAddr;
use std::ops::Deref;

use reqwest::header::CONTENT_TYPE;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::reply::{Json, Reply};
use crate::socket::Socket;

/// Calls one address, with or without a token.
///
/// Paths are under `/api/v1` unless they start with `^`, as in `^/healthz`.
#[derive(Clone, Debug)]
pub struct Client {
    http: reqwest::Client,
    address: SocketAddr,
    token: Option<String>,
    metrics_address: Option<SocketAddr>,
}

impl Client {
    pub(crate) fn new(http: reqwest::Client, address: SocketAddr) -> Self {
        Self { http, address, token: None, metrics_address: None }
    }

    pub(crate) fn with_metrics_at(self, metrics_address: Option<SocketAddr>) -> Self {
        Self { metrics_address, ..self }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// The player of `session`, which is the answer of a sign-in route.
    pub fn signed_in(&self, session: &Value) -> Player {
        let token = session["access_token"].text();
        Player {
            id: session["player"]["id"].text().to_owned(),
            nickname: session["player"]["nickname"].text().to_owned(),
            token: token.to_owned(),
            refresh_token: session["refresh_token"].text().to_owned(),
            client: self.with_token(token),
        }
    }

    pub async fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        Reply::to(self.request(Method::PATCH, path).json(&body)).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::DELETE, path)).await
    }

    /// Posts these very bytes, labelled as JSON.
    pub async fn post_raw(&self, path: &str, body: impl Into<Vec<u8>>) -> Reply {
        let request = self.request(Method::POST, path).header(CONTENT_TYPE, "application/json");
        Reply::to(request.body(body.into())).await
    }

    /// Any other request: finish it, and hand it to [`Reply::to`].
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, self.url("http", path));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    /// Posts a command to a room, under a new id unless it has one.
    pub async fn command(&self, room_id: &str, command: Value) -> Reply {
        self.post(&format!("/play/{room_id}/commands"), with_id(command)).await
    }

    /// A fresh `{room, view, log}`.
    pub async fn snapshot(&self, room_id: &str) -> Value {
        self.get(&format!("/play/{room_id}")).await.expect_ok()
    }

    /// Opens a room's socket, says hello and waits for the snapshot.
    pub async fn socket(&self, room_id: &str) -> Socket {
        let socket = self.silent_socket(room_id).await;
        socket.send(json!({"type": "hello", "token": self.token}));
        socket.wait_for("the snapshot", |seen| seen.frames_of("snapshot").next().map(drop)).await;
        socket
    }

    /// Opens a room's socket and says nothing.
    pub async fn silent_socket(&self, room_id: &str) -> Socket {
        Socket::open(&self.socket_url(room_id)).await.expect("a socket")
    }

    pub fn socket_url(&self, room_id: &str) -> String {
        self.url("ws", &format!("/play/{room_id}/socket"))
    }

    /// The `/metrics` of a node from [`crate::TestApp::direct`].
    pub async fn metrics(&self) -> Reply {
        let address = self.metrics_address.expect("one of Madang's nodes");
        Reply::to(self.http.get(format!("http://{address}/metrics"))).await
    }

    /// The sum of the samples in `/metrics` whose line starts with `madang_` and then `name`.
    pub async fn metric(&self, name: &str) -> f64 {
        let text = self.metrics().await.text;
        let samples =
            text.lines().filter_map(|line| line.strip_prefix("madang_")?.strip_prefix(name));
        let samples = samples.filter(|rest| rest.starts_with([' ', '{']));
        samples.filter_map(|rest| rest.rsplit(' ').next()?.parse::<f64>().ok()).sum()
    }

    fn url(&self, scheme: &str, path: &str) -> String {
        match path.strip_prefix('^') {
            Some(path) => format!("{scheme}://{}{path}", self.address),
            None => format!("{scheme}://{}/api/v1{path}", self.address),
        }
    }
}

/// Someone who is signed in. It makes every call that a [`Client`] does, with their token.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: String,
    pub nickname: String,
    pub token: String,
    pub refresh_token: String,
    client: Client,
}

impl Player {
    /// The room that they are in, or null.
    pub async fn room_id(&self) -> Value {
        self.get("/me").await.expect_ok()["room_id"].take()
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

pub(crate) fn with_id(mut command: Value) -> Value {
    if command.get("id").is_none() {
        command["id"] = format!("{:016x}", rand::random::<u64>()).into();
    }
    command
}
