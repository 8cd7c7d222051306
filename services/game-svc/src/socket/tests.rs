//! A wire on real TCP, with tungstenite for a client.

use bytes::BytesMut;
use futures_util::{FutureExt, SinkExt, StreamExt};
use madang_protocol::{CloseCode, limits::FRAME_BYTES};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        protocol::{
            Role,
            frame::{
                Frame,
                coding::{Data, OpCode},
            },
        },
    },
};

use super::{
    Frames, Outlet,
    wire::{Ending, Wire},
};

async fn connect() -> (WebSocketStream<TcpStream>, Wire, Outlet) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let (wire, outlet) = Wire::new(listener.accept().await.unwrap().0, BytesMut::new());
    (WebSocketStream::from_raw_socket(client, Role::Client, None).await, wire, outlet)
}

fn fragment(kind: Data, text: &str, is_last: bool) -> Message {
    Message::Frame(Frame::message(text.to_owned(), OpCode::Data(kind), is_last))
}

#[tokio::test]
async fn a_slow_reader_gets_every_frame_that_was_taken_in_order_and_then_the_reason() {
    let (mut client, mut wire, outlet) = connect().await;
    let line = |number: usize| format!("{number:>9999}");
    // Until the runtime has seen that the stream is writable, everything would be queued.
    tokio::task::yield_now().await;
    let is_taken = |number: &usize| {
        let mut frames = Frames::default();
        frames.push_json(line(*number).as_bytes());
        outlet.offer(&mut frames)
    };
    let taken = (0..10_000).take_while(is_taken).count();
    assert!((512..10_000).contains(&taken), "{taken}");
    outlet.close(CloseCode::TooSlow);
    tokio::spawn(async move {
        let ending = wire.receive().await.unwrap_err();
        wire.close(ending).await;
    });

    for number in 0..taken {
        assert_eq!(client.next().await.unwrap().unwrap(), Message::text(line(number)));
    }
    let Message::Close(Some(close)) = client.next().await.unwrap().unwrap() else { panic!() };
    assert_eq!(u16::from(close.code), 4408);
}

#[tokio::test]
async fn fragments_are_joined_across_a_ping_up_to_the_size_of_a_frame() {
    let (mut client, mut wire, _outlet) = connect().await;
    let half = "x".repeat(FRAME_BYTES / 2);
    for message in [
        fragment(Data::Text, &half, false),
        Message::Ping("there?".into()),
        fragment(Data::Continue, &half, true),
        fragment(Data::Text, &half, false),
        fragment(Data::Continue, &half, false),
        fragment(Data::Continue, "x", false),
    ] {
        client.send(message).await.unwrap();
    }

    assert_eq!(wire.receive().await, Ok(half.repeat(2).into()));
    assert_eq!(wire.receive().await, Err(CloseCode::FrameTooBig.into()));
    assert_eq!(client.next().await.unwrap().unwrap(), Message::Pong("there?".into()));
}

#[tokio::test]
async fn a_message_puts_the_ping_off_and_two_unanswered_pings_end_the_socket() {
    let (mut client, mut wire, _outlet) = connect().await;
    let first_due = wire.next_ping.deadline();
    client.send(Message::text("here")).await.unwrap();
    assert_eq!(wire.receive().await, Ok("here".into()));
    assert!(wire.next_ping.deadline() > first_due);

    let mut endings = Vec::new();
    for _ in 0..3 {
        wire.next_ping.as_mut().reset(tokio::time::Instant::now());
        wire.next_ping.as_mut().await;
        endings.push(tokio::task::unconstrained(wire.receive()).now_or_never());
    }

    assert_eq!(endings, [None, None, Some(Err(CloseCode::Silent.into()))]);
    assert!(client.next().await.unwrap().unwrap().is_ping());
}

#[tokio::test]
async fn a_fragment_out_of_place_or_a_hang_up_ends_the_socket() {
    let (mut client, mut wire, _outlet) = connect().await;
    client.send(fragment(Data::Continue, "x", true)).await.unwrap();
    assert_eq!(wire.receive().await, Err(CloseCode::Silent.into()));

    let (client, mut wire, _outlet) = connect().await;
    drop(client);
    assert_eq!(wire.receive().await, Err(Ending::ByClient));
}
