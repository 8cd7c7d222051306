//! A webhook's receiver on loopback, which answers as a test tells it to.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use crate::wait::eventually;

#[derive(Clone)]
pub enum Answer {
    Status(u16),
    /// A status, lines of headers that each end in CRLF, and a body.
    Full(u16, String, &'static str),
    /// The connection is held open.
    Never,
}

#[derive(Clone, Debug)]
pub struct Received {
    pub at: Instant,
    /// The path, with its query.
    pub target: String,
    pub headers: HashMap<String, String>,
    pub body: Value,
}

#[derive(Default)]
struct Script {
    answers: VecDeque<Answer>,
    received: Vec<Received>,
}

pub struct Receiver {
    pub url: String,
    script: Arc<Mutex<Script>>,
    _serving: JoinSet<()>,
}

impl Receiver {
    /// It answers 204.
    pub async fn start() -> Self {
        Self::answering([Answer::Status(204)]).await
    }

    /// It gives these answers in turn, and then the last one again and again.
    pub async fn answering(answers: impl Into<VecDeque<Answer>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let url = format!("http://{}/hook", listener.local_addr().expect("an address"));
        let script = Arc::new(Mutex::new(Script { answers: answers.into(), received: Vec::new() }));
        let (mut serving, shared) = (JoinSet::new(), script.clone());
        serving.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((stream, _)) = listener.accept().await {
                connections.spawn(serve(stream, shared.clone()));
            }
        });
        Self { url, script, _serving: serving }
    }

    /// Gives this answer from now on.
    pub fn answer(&self, answer: Answer) {
        lock(&self.script).answers = [answer].into();
    }

    pub fn received(&self) -> Vec<Received> {
        lock(&self.script).received.clone()
    }

    /// All that has come, once that is at least `count` requests.
    pub async fn wait_for(&self, count: usize) -> Vec<Received> {
        eventually("a webhook", async || Some(self.received()).filter(|it| it.len() >= count)).await
    }

    /// The first message of a type.
    pub async fn message(&self, kind: &str) -> Received {
        eventually(kind, async || self.received().into_iter().find(|it| it.body["type"] == kind))
            .await
    }
}

fn lock(script: &Mutex<Script>) -> MutexGuard<'_, Script> {
    script.lock().expect("no panic under the lock")
}

async fn serve(stream: TcpStream, script: Arc<Mutex<Script>>) -> Option<()> {
    let mut lines = BufReader::new(stream).lines();
    let target = lines.next_line().await.ok()??.split(' ').nth(1)?.to_owned();
    let mut headers = HashMap::new();
    while let Some((name, value)) = lines.next_line().await.ok()??.split_once(": ") {
        headers.insert(name.to_lowercase(), value.to_owned());
    }
    let mut stream = lines.into_inner();
    let mut body = vec![0; headers.get("content-length").map_or(Some(0), |it| it.parse().ok())?];
    stream.read_exact(&mut body).await.ok()?;

    let answer = {
        let (mut script, body) = (lock(&script), serde_json::from_slice(&body).unwrap_or_default());
        script.received.push(Received { at: Instant::now(), target, headers, body });
        let is_last = script.answers.len() == 1;
        if is_last { script.answers.front().cloned() } else { script.answers.pop_front() }
    };
    let (status, headers, body) = match answer? {
        Answer::Status(status) => (status, String::new(), ""),
        Answer::Full(status, headers, body) => (status, headers, body),
        Answer::Never => std::future::pending().await,
    };
    let head = format!("HTTP/1.1 {status} -\r\n{headers}connection: close\r\n");
    let response = format!("{head}content-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(response.as_bytes()).await.ok()
}
