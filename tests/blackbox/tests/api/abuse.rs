//! Clients that read nothing, flood, stay silent or send too much. The game node's memory is capped,
//! so it dies if it keeps what they cause, and another room must play on meanwhile.
//!
//! With `--nocapture`, each test prints how long that room's commands took.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt, future::join_all};
use madang_blackbox::{
    Builder, Client, Lobby, PATIENCE, Service, Table, TestApp, Value, eventually, json, octopus,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{sleep, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

/// On top of what the node has when the abuse begins.
const MEMORY_CAP: u64 = 96 << 20;
const FRAME_BYTES: usize = 16 << 10;
const BODY_BYTES: usize = 64 << 10;

type Raw = WebSocketStream<TcpStream>;

struct Scene {
    app: TestApp,
    /// The game node itself: nginx's buffers would hide what it does.
    node: Client,
    address: SocketAddr,
    bystanders: Table,
    room_id: String,
    tokens: Vec<String>,
}

impl Scene {
    async fn set(builder: Builder) -> Self {
        let mut app = builder.start().await;
        let mut bystanders = Table::gather(&app, "mines", json!({"mode": "solo"}), 1).await;
        bystanders.start().await;
        let abusers = app.guests(2).await;
        let room_id = Lobby::gather(&abusers, json!({"settings": octopus()})).await.id;
        app.node(Service::Game, 0).cap_memory(MEMORY_CAP);
        let tokens = abusers.into_iter().map(|player| player.token).collect();
        let address = app.node(Service::Game, 0).address();
        Self {
            node: app.direct(Service::Game).remove(0),
            address,
            app,
            bystanders,
            room_id,
            tokens,
        }
    }

    async fn open(&self) -> Raw {
        let url = self.node.socket_url(&self.room_id);
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_recv_buffer_size(32 << 10).unwrap();
        let stream =
            socket.connect(self.address).await.expect("a limit of 2,048 open files or more");
        tokio_tungstenite::client_async(url, stream).await.unwrap().0
    }

    async fn greeted(&self, abuser: usize) -> Raw {
        let mut socket = self.open().await;
        socket.send(text(json!({"type": "hello", "token": self.tokens[abuser]}))).await.unwrap();
        next_where(&mut socket, |frame| frame["type"] == "snapshot").await;
        socket
    }

    /// Another room plays for as long as `abuse` lasts, and once more after it.
    async fn play_through(&self, name: &str, abuse: impl Future<Output = ()>) {
        let (mut waits, before) = (Vec::new(), self.node.metric("resident_bytes").await);
        let mark = || self.bystanders.seats[0].play(json!({"type": "mark", "x": 0, "y": 0}));
        let playing = async {
            loop {
                let started = Instant::now();
                mark().await;
                waits.push(started.elapsed());
                sleep(Duration::from_millis(50)).await;
            }
        };
        tokio::select! {
            () = abuse => {}
            _ = playing => {}
        }
        mark().await;
        waits.sort();
        let grown = (self.node.metric("resident_bytes").await - before) / 1e6;
        let (median, longest) = (waits.get(waits.len() / 2), waits.last());
        println!("{name}: median {median:.1?}, longest {longest:.1?}, memory {grown:+.1} MB");
        // The cap does not see what the allocator had reserved before it was set.
        assert!(grown * 1e6 < MEMORY_CAP as f64, "the node grew by {grown:.0} MB");
        self.app.anonymous().get("^/healthz").await.expect_ok();
    }
}

fn text(frame: Value) -> Message {
    Message::text(frame.to_string())
}

/// The deadline is for a whole search: the server's pings would renew one for each message for ever.
async fn next_message(socket: &mut Raw, deadline: Instant) -> Option<Message> {
    timeout_at(deadline.into(), socket.next()).await.expect("a frame or a close")?.ok()
}

async fn next_where(socket: &mut Raw, fits: impl Fn(&Value) -> bool) -> Value {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Message::Text(frame) = next_message(socket, deadline).await.expect("an open socket")
            && let Some(frame) = serde_json::from_str(&frame).ok().filter(&fits)
        {
            return frame;
        }
    }
}

async fn close_code(socket: &mut Raw) -> u16 {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Message::Close(frame) = next_message(socket, deadline).await.expect("a close frame")
        {
            return frame.expect("a close code").code.into();
        }
    }
}

/// The start of a client's frame, with a mask of zeros.
fn header(first_byte: u8, length: u64) -> Vec<u8> {
    match u16::try_from(length) {
        Ok(length) => [&[first_byte, 0xfe][..], &length.to_be_bytes(), &[0; 4]].concat(),
        Err(_) => [&[first_byte, 0xff][..], &length.to_be_bytes(), &[0; 4]].concat(),
    }
}

#[tokio::test]
async fn a_socket_that_never_reads_is_closed_and_its_own_room_goes_on() {
    const LINES_AT_ONCE: usize = 50;
    /// 40 MB of frames: far more than the system's buffers and the socket's queue hold.
    const BURSTS: usize = 400;
    let scene = Scene::set(TestApp::builder()).await;
    let (mut deaf, mut talker) = (scene.greeted(0).await, scene.greeted(1).await);
    let line = "🐙".repeat(500);

    let abuse = async {
        let mut stirred = Instant::now();
        for burst in 0..BURSTS {
            // A slow machine must fill the queue before the system drops a connection that takes
            // nothing for 30 s, and before the node closes one that sends nothing for 45 s.
            if stirred.elapsed() > Duration::from_secs(10) {
                drop(deaf.get_mut().try_read(&mut vec![0; 128 << 10]));
                drop(deaf.send(Message::Pong(Vec::new().into())).await);
                stirred = Instant::now();
            }
            let id = |index| format!("{burst}.{index}");
            for index in 1..=LINES_AT_ONCE {
                let chat =
                    json!({"id": id(index), "type": "chat", "channel": "table", "text": line});
                talker.send(text(chat)).await.unwrap();
            }
            let answer = next_where(&mut talker, |frame| frame["id"] == id(LINES_AT_ONCE)).await;
            assert_eq!(answer["type"], "ack");
            if scene.node.metric(r#"socket_closes_total{code="4408"}"#).await == 1.0 {
                return;
            }
        }
        panic!("the socket that reads nothing is still open");
    };
    scene.play_through("never reads", abuse).await;
}

#[tokio::test]
async fn a_flood_is_refused_and_not_kept() {
    const FLOOD: Duration = Duration::from_secs(2);
    let scene = Scene::set(TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", 1)).await;
    let (mut reader, mut deaf) = (scene.greeted(0).await, scene.greeted(1).await);
    // It has no type, so it is counted and answered without waiting for the room.
    let small = |id| text(json!({"id": id}));
    let large = json!({"id": "x", "type": "confirm", "junk": "x".repeat(FRAME_BYTES - 100)});
    let large = large.to_string().into_bytes();
    let burst = [header(0x81, large.len() as u64), large].concat().repeat(64);

    let abuse = async {
        let flood = async {
            while deaf.get_mut().write_all(&burst).await.is_ok() {
                tokio::task::yield_now().await;
            }
        };
        let refusal = async {
            // The allowance refills meanwhile, so the slower the node is, the more it takes.
            for _ in 0..100 {
                for _ in 1..100 {
                    reader.feed(small("x")).await.unwrap();
                }
                reader.send(small("last")).await.unwrap();
                let is_refusal = |frame: &Value| frame["code"] == "rate_limited";
                let ends = |frame: &Value| is_refusal(frame) || frame["id"] == "last";
                if is_refusal(&next_where(&mut reader, ends).await) {
                    return;
                }
            }
            panic!("10,000 commands were let through");
        };
        let _ = tokio::join!(timeout(FLOOD, flood), refusal);
    };
    scene.play_through("floods", abuse).await;
}

#[tokio::test]
async fn a_flood_of_pings_pongs_or_empty_fragments_is_cut_off_and_honest_ones_are_not() {
    let scene = Scene::set(TestApp::builder()).await;
    let frame = |first_byte: u8, body: &[u8]| {
        [&[first_byte, 0x80 + body.len() as u8, 0, 0, 0, 0], body].concat()
    };

    let abuse = async {
        for (start, flood) in [(0x89, 0x89), (0x8a, 0x8a), (0x01, 0x00)] {
            for mut socket in [scene.open().await, scene.greeted(0).await] {
                let bytes = [frame(start, b""), frame(flood, b"").repeat(10_000)].concat();
                socket.get_mut().write_all(&bytes).await.unwrap();
                assert_eq!(close_code(&mut socket).await, 1013);
            }
        }
        // Far more bytes than those, as messages in two fragments with a ping between.
        let mut honest = scene.greeted(1).await;
        let padding = [header(0x01, 15_000), vec![b' '; 15_000]].concat();
        for id in 0..40 {
            let chat =
                json!({"id": id.to_string(), "type": "chat", "channel": "table", "text": "a"});
            let bytes =
                [padding.clone(), frame(0x89, b""), frame(0x80, chat.to_string().as_bytes())];
            honest.get_mut().write_all(&bytes.concat()).await.unwrap();
        }
        next_where(&mut honest, |frame| frame["type"] == "ack" && frame["id"] == "39").await;
    };
    scene.play_through("no messages", abuse).await;
}

#[tokio::test]
async fn a_thousand_sockets_that_never_say_hello_are_closed() {
    let scene = Scene::set(TestApp::builder()).await;
    let files_before = scene.node.metric("open_files").await;

    let abuse = async {
        let mut sockets = Vec::new();
        for _ in 0..20 {
            sockets.extend(join_all((0..50).map(|_| scene.open())).await);
        }
        let codes = join_all(sockets.iter_mut().map(close_code)).await;
        assert_eq!(codes, [4400; 1_000]);
    };
    scene.play_through("1,000 silent", abuse).await;

    // Pools of connections may have grown meanwhile.
    let are_let_go =
        async || (scene.node.metric("open_files").await < files_before + 50.0).then_some(());
    eventually("their connections to be let go", are_let_go).await;
}

#[tokio::test]
async fn huge_and_deeply_nested_frames_are_refused_before_and_after_hello() {
    let scene = Scene::set(TestApp::builder()).await;
    let fragment = |first_byte| [header(first_byte, 1_000), vec![b' '; 1_000]].concat();
    // Neither is ever completed, so a server that waited for the rest would not answer.
    let endless = [header(0x81, 1 << 40), [fragment(0x01), fragment(0x00).repeat(16)].concat()];
    let nested = [
        "[".repeat(FRAME_BYTES),
        format!(
            r#"{{"id": "x", "type": "mark", "x": {}1{}}}"#,
            "[".repeat(8_000),
            "]".repeat(8_000)
        ),
        format!("{}1{}", r#"{"a":"#.repeat(2_500), "}".repeat(2_500)),
    ];

    let abuse = async {
        for start in &endless {
            for mut socket in [scene.open().await, scene.greeted(0).await] {
                socket.get_mut().write_all(start).await.unwrap();
                assert_eq!(close_code(&mut socket).await, 1009);
            }
        }
        let mut greeted = scene.greeted(0).await;
        for frame in nested.map(Message::text) {
            greeted.send(frame.clone()).await.unwrap();
            let error = next_where(&mut greeted, |frame| frame["type"] == "error").await;
            assert_eq!(error["code"], "invalid_json");
            let mut stranger = scene.open().await;
            stranger.send(frame).await.unwrap();
            assert_eq!(close_code(&mut stranger).await, 4401);
        }
        // One that sends on regardless is cut off, or left to fill its own buffers.
        let mut socket = scene.open().await;
        let sending = async {
            socket.get_mut().write_all(&endless[0]).await?;
            for _ in 0..2 * MEMORY_CAP / (1 << 20) {
                socket.get_mut().write_all(&vec![b' '; 1 << 20]).await?;
            }
            std::io::Result::Ok(())
        };
        let _ = timeout(Duration::from_secs(2), sending).await;
    };
    scene.play_through("too much", abuse).await;
}

#[tokio::test]
async fn huge_and_deeply_nested_bodies_are_refused_and_not_kept() {
    const AT_ONCE: usize = 50;
    let scene = Scene::set(TestApp::builder()).await;
    let (token, path) = (&scene.tokens[0], format!("/play/{}/commands", scene.room_id));
    let member = scene.node.with_token(token);
    let mebibyte = vec![b' '; 1 << 20];

    // It sends on after the refusal, until it is cut off or has sent twice the cap.
    let endless = async |framing: &str| {
        let (mut reader, mut writer) =
            TcpStream::connect(scene.address).await.unwrap().into_split();
        let head = format!("POST /api/v1{path} HTTP/1.1\r\nauthorization: Bearer {token}\r\n");
        let start = head + "host: a\r\n" + framing + &" ".repeat(BODY_BYTES + 1);
        writer.write_all(start.as_bytes()).await.unwrap();
        let mut status = [0; 12];
        timeout(PATIENCE, reader.read_exact(&mut status)).await.unwrap().unwrap();
        assert_eq!(&status, b"HTTP/1.1 413", "{framing}");
        let sending = async {
            for _ in 0..2 * MEMORY_CAP / (1 << 20) {
                writer.write_all(&mebibyte).await?;
            }
            std::io::Result::Ok(())
        };
        let _ = timeout(Duration::from_secs(2), sending).await;
    };
    let abuse = async {
        tokio::join!(
            endless("content-length: 99999999999\r\n\r\n"),
            endless("transfer-encoding: chunked\r\n\r\nffffffff\r\n"),
        );
        // Parsed, this takes forty times its size.
        let wide = format!(r#"{{"id": "x", "type": "mark", "x": [{}0]}}"#, "0,".repeat(32_000));
        for body in ["[".repeat(BODY_BYTES), r#"{"a":"#.repeat(13_000), wide] {
            for reply in join_all((0..AT_ONCE).map(|_| member.post_raw(&path, &*body))).await {
                reply.expect_problem(400, "invalid_json");
            }
        }
    };
    scene.play_through("bodies", abuse).await;
}
