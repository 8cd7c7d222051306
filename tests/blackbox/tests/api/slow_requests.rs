//! A client that is slow is cut off. One whose server was slow is not.

use std::{net::SocketAddr, time::Duration};

use madang_blackbox::{PATIENCE, Service, TestApp};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

const HEALTH: &str = "GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n";
const SIGN_IN: &str = "POST /api/v1/auth/guest HTTP/1.1\r\nhost: a\r\ncontent-length: 16\r\n\r\n\
                       {\"nickname\":\"a\"}";

async fn sent(address: SocketAddr, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

async fn status(stream: &mut TcpStream) -> String {
    let mut start = [0; 12];
    timeout(PATIENCE, stream.read_exact(&mut start)).await.unwrap().unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[tokio::test]
async fn a_head_or_a_body_that_never_ends_is_cut_off() {
    let mut app = TestApp::builder().embedded().start().await;
    let address = app.node(Service::Room, 0).address();
    let endless_head = &HEALTH[..HEALTH.len() - 2];
    let dribble = async |start: &str, more: &str| {
        let mut stream = sent(address, start).await;
        let (mut reader, mut writer) = stream.split();
        let dribbling = async {
            while writer.write_all(more.as_bytes()).await.is_ok() {
                sleep(Duration::from_millis(300)).await;
            }
        };
        let mut answers = Vec::new();
        tokio::select! {
            () = dribbling => {}
            _ = reader.read_to_end(&mut answers) => {}
            () = sleep(PATIENCE) => panic!("it is still open after {start:?}"),
        }
        String::from_utf8_lossy(&answers).into_owned()
    };

    let second_head = format!("{HEALTH}{endless_head}");
    let chunked = |start| {
        format!("{start} HTTP/1.1\r\nhost: a\r\ntransfer-encoding: chunked\r\n\r\n1\r\n{{\r\n")
    };
    let (read, unread) = (chunked("POST /api/v1/auth/guest"), chunked("GET /healthz"));
    let (stalled, ignored, _, silent, first, second, body) = tokio::join!(
        dribble(&read, ""),
        dribble(&unread, ""),
        dribble(&unread, "1\r\n \r\n"),
        dribble("", ""),
        dribble(endless_head, "a: b\r\n"),
        dribble(&second_head, "a: b\r\n"),
        async { status(&mut sent(address, &SIGN_IN[..SIGN_IN.len() - 1]).await).await },
    );

    assert_eq!((&*silent, &*first, &*body), ("", "", "408"));
    assert!(stalled.starts_with("HTTP/1.1 408") && ignored.starts_with("HTTP/1.1 200"));
    assert_eq!(second.matches("HTTP/1.1").count(), 1, "{second}");
}

#[tokio::test]
async fn what_came_while_the_server_was_frozen_is_answered() {
    let mut app = TestApp::builder().embedded().start().await;
    let server = app.node(Service::Room, 0);
    let mut begun = Vec::new();
    for cut in [0, 10, SIGN_IN.len() - 1] {
        let (start, rest) = SIGN_IN.split_at(cut);
        begun.push((sent(server.address(), start).await, rest));
    }
    // Once later connections are answered, the server has taken these up.
    for _ in 0..4 {
        assert_eq!(status(&mut sent(server.address(), HEALTH).await).await, "200");
    }

    server.signal("STOP");
    // Longer than a head or a body may take.
    sleep(Duration::from_secs(11)).await;
    begun.push((sent(server.address(), "").await, SIGN_IN));
    for (stream, rest) in &mut begun {
        stream.write_all(rest.as_bytes()).await.unwrap();
    }
    server.signal("CONT");

    for (mut stream, rest) in begun {
        assert_eq!(status(&mut stream).await, "200", "{rest:?}");
    }
}
