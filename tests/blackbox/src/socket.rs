//! A socket client that keeps every frame, and applies them as a real client does.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::client::with_id;
use crate::wait::PATIENCE;

/// What browsers report for a connection that ended without a close frame.
const CLOSED_ABNORMALLY: u16 = 1006;

/// All that one socket has received.
#[derive(Clone, Debug, Default)]
pub struct Seen {
    pub frames: Vec<Value>,
    pub room: Value,
    pub view: Value,
    pub log: Vec<Value>,
    /// The close code, once it is closed.
    pub closed: Option<u16>,
    /// The first frame that made no sense, and why.
    fault: Option<String>,
}

impl Seen {
    /// The frames of one `type`.
    pub fn frames_of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.frames.iter().filter(move |frame| frame["type"] == kind)
    }

    /// The logged events of one `type`.
    pub fn events_of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.log.iter().filter(move |event| event["type"] == kind)
    }

    /// What the frames add up to, in the shape of `GET /play/{room_id}`.
    pub fn as_snapshot(&self) -> Value {
        json!({"room": self.room, "view": self.view, "log": self.log})
    }

    fn apply_frame(&mut self, text: &str) -> Result<(), Box<dyn std::error::Error>> {
        let frame: Value = serde_json::from_str(text)?;
        self.frames.push(frame.clone());
        match frame["type"].as_str().ok_or("it has no type")? {
            "snapshot" => {
                self.room = frame["room"].clone();
                self.view = frame["view"].clone();
                self.log = frame["log"].as_array().ok_or("it has no log")?.clone();
            }
            "phase" => self.view = frame["view"].clone(),
            "patch" => {
                let patch: json_patch::Patch = serde_json::from_value(frame["ops"].clone())?;
                json_patch::patch(&mut self.view, &patch)?;
            }
            "event" => self.log.push(frame["event"].clone()),
            "room" => self.room = frame["room"].clone(),
            _ => {}
        }
        Ok(())
    }
}

/// An open socket. It reads in the background, so it answers heartbeats while the test does other
/// things. Dropping it cuts the connection.
pub struct Socket {
    outgoing: mpsc::UnboundedSender<Message>,
    seen: watch::Sender<Seen>,
    task: JoinHandle<()>,
}

impl Socket {
    pub(crate) async fn open(url: &str) -> Result<Self, String> {
        let connected = tokio_tungstenite::connect_async_with_config(url, None, true).await;
        let (stream, _) = connected.map_err(|error| format!("cannot open {url}: {error}"))?;
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let seen = watch::Sender::new(Seen::default());
        Ok(Self { outgoing, task: tokio::spawn(pump(stream, to_send, seen.clone())), seen })
    }

    /// Cuts the connection without a goodbye, as a lost network does.
    pub fn cut(&self) {
        self.task.abort();
        self.seen.send_modify(|seen| seen.closed = seen.closed.or(Some(CLOSED_ABNORMALLY)));
    }

    pub fn is_open(&self) -> bool {
        self.seen.borrow().closed.is_none()
    }

    pub fn send(&self, frame: Value) {
        self.send_text(&frame.to_string());
    }

    pub fn send_text(&self, text: &str) {
        // If the socket is closed, the next wait says so, with the code.
        let _ = self.outgoing.send(Message::text(text));
    }

    /// Sends one message in two fragments.
    pub fn send_fragments(&self, first: &str, last: &str) {
        for (text, kind, is_last) in [(first, Data::Text, false), (last, Data::Continue, true)] {
            let frame = Frame::message(text.to_owned(), OpCode::Data(kind), is_last);
            let _ = self.outgoing.send(Message::Frame(frame));
        }
    }

    /// Sends a command, under a new id unless it has one, and gives its `ack` or `error` frame.
    pub async fn command(&self, command: Value) -> Value {
        let command = with_id(command);
        let earlier = self.seen.borrow().frames.len();
        self.send(command.clone());
        self.wait_for(&format!("the answer to {command}"), |seen| {
            let answers = |frame: &&Value| frame["type"] == "ack" || frame["type"] == "error";
            let mut answers = seen.frames[earlier..].iter().filter(answers);
            answers.find(|frame| frame["id"] == command["id"]).cloned()
        })
        .await
    }

    /// Sends a command that must be accepted.
    pub async fn play(&self, command: Value) {
        let answer = self.command(command.clone()).await;
        assert_eq!(answer["type"], "ack", "{command} was answered with {answer}");
    }

    /// What has arrived so far.
    pub fn seen(&self) -> Seen {
        let seen = self.seen.borrow().clone();
        assert_eq!(seen.fault, None, "the server sent a bad frame");
        seen
    }

    /// The view as it stands.
    pub fn view(&self) -> Value {
        self.seen.borrow().view.clone()
    }

    /// Waits until `find` gives a value. `what` names it for the failure message.
    pub async fn wait_for<T>(&self, what: &str, mut find: impl FnMut(&Seen) -> Option<T>) -> T {
        let mut found = None;
        let mut updates = self.seen.subscribe();
        let settled = updates.wait_for(|seen| {
            found = find(seen);
            found.is_some() || seen.closed.is_some() || seen.fault.is_some()
        });
        drop(tokio::time::timeout(PATIENCE, settled).await);
        let Seen { frames, closed, view, .. } = self.seen();
        found.unwrap_or_else(|| {
            let last = json!(frames[frames.len().saturating_sub(3)..]);
            panic!("never saw {what}\nclose code: {closed:?}\nview: {view}\nlast frames: {last}")
        })
    }

    /// Waits until the view is in a phase of this kind, and gives that view.
    pub async fn phase(&self, kind: &str) -> Value {
        let in_phase =
            |seen: &Seen| (seen.view["phase"]["kind"] == kind).then(|| seen.view.clone());
        self.wait_for(&format!("the phase `{kind}`"), in_phase).await
    }

    /// Waits until the log has an event of this type, and gives the latest.
    pub async fn event(&self, kind: &str) -> Value {
        let latest = |seen: &Seen| seen.events_of(kind).last().cloned();
        self.wait_for(&format!("the event `{kind}`"), latest).await
    }

    /// Waits until the socket is closed, and gives the code: 1006 if there was no close frame.
    pub async fn closed(&self) -> u16 {
        self.wait_for("the socket close", |seen| seen.closed).await
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.cut();
    }
}

async fn pump(
    mut stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    mut to_send: mpsc::UnboundedReceiver<Message>,
    record: watch::Sender<Seen>,
) {
    let code = loop {
        tokio::select! {
            // After a failed write there may still be a close frame to read.
            Some(message) = to_send.recv() => drop(stream.send(message).await),
            received = stream.next() => match received {
                Some(Ok(Message::Text(text))) => record.send_modify(|seen| {
                    if let Err(error) = seen.apply_frame(&text) {
                        seen.fault.get_or_insert(format!("{text}: {error}"));
                    }
                }),
                Some(Ok(Message::Close(Some(frame)))) => break frame.code.into(),
                Some(Ok(Message::Close(None)) | Err(_)) | None => break CLOSED_ABNORMALLY,
                Some(Ok(_)) => {}
            },
        }
    };
    record.send_modify(|seen| seen.closed = Some(code));
}
