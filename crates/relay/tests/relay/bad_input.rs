use std::{
    io::{Read, Write},
    net::{Ipv4Addr, TcpStream, UdpSocket},
    time::Duration,
};

use livekit_protocol::{
    AddTrackRequest, Ping, SessionDescription, UpdateParticipantMetadata, request_response::Reason,
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    client::{Client, Request, Response, until},
    server::{ALL, LISTEN, ROOM, Server},
    source::sounds,
};

fn table() -> (Server, Vec<Client>) {
    let server = Server::with(&[("a", ALL), ("b", LISTEN), ("c", ALL)]);
    let mut clients = vec![Client::join(&server, "a"), Client::join(&server, "b")];
    clients[0].publish_microphone();
    (server, clients)
}

#[track_caller]
fn assert_b_hears_a(clients: &mut [Client]) {
    let from = clients[0].sources[0].frame;
    until(clients, "b hears a", |it| sounds(&it[1].packets).contains(&(from + 5)));
    assert!(!clients[0].is_closed && !clients[1].is_closed);
}

fn offer(sdp: String) -> Request {
    Request::Offer(SessionDescription { sdp, ..Default::default() })
}

#[test]
fn a_bad_message_ends_its_sender_alone() {
    type Misdeed = fn(&mut Client);
    let misdeeds: [(&str, Misdeed); 7] = [
        ("not protobuf", |c| c.send_frame(Message::binary(vec![0xff; 20]))),
        ("JSON", |c| c.send_frame(Message::text("{}"))),
        ("too long", |c| c.send(offer("x".repeat(257 * 1024)))),
        ("not SDP", |c| c.send(offer("v=0".into()))),
        ("too many sections", |c| c.send(offer("\r\nm=audio 9".repeat(65)))),
        ("too many sources", |c| {
            c.send(offer((0..513).map(|n| format!("a=ssrc:{n} x\r\n")).collect()))
        }),
        ("a flood", |c| {
            (0..30).for_each(|_| {
                c.send(Request::Trickle(livekit_protocol::TrickleRequest {
                    candidate_init: "x".repeat(250 * 1024),
                    ..Default::default()
                }))
            })
        }),
    ];
    let (server, mut clients) = table();
    for (case, misdeed) in misdeeds {
        clients.push(Client::join(&server, "c"));
        misdeed(&mut clients[2]);
        until(&mut clients, case, |it| it[2].is_closed);
        clients.pop();
        assert_b_hears_a(&mut clients);
    }
    assert_eq!(server.relay.stats().panics, 0);
}

#[test]
fn a_packet_that_is_too_long_to_forward_harms_no_viewer() {
    let (server, mut clients) = table();
    assert_b_hears_a(&mut clients);
    let from = clients[0].sources[0].frame;
    for (round, padding) in [(1, 1420), (2, 1700), (3, 0)] {
        clients[0].sources[0].padding = padding;
        until(&mut clients, "it is sent", |it| it[0].sources[0].frame >= from + 5 * round);
    }
    assert_b_hears_a(&mut clients);
    assert!(clients[1].packets.iter().all(|packet| packet.payload.len() < 100));
    assert_eq!(server.relay.stats().panics, 0);
}

#[test]
fn noise_on_the_media_port_ends_nobody_else() {
    let (server, mut clients) = table();
    clients.push(Client::join(&server, "c"));
    let (relay, mut random) = (server.relay.addresses()[0], StdRng::seed_from_u64(1));
    let stranger = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    for _ in 0..20 {
        for _ in 0..50 {
            let mut noise = vec![0; random.random_range(20..1600)];
            random.fill(&mut noise[..]);
            // It looks like STUN, DTLS or RTP at first.
            noise[0] = [0, 1, 22, 23, 0x80, 0x90][random.random_range(0..6)];
            noise[4..8].copy_from_slice(&[0x21, 0x12, 0xa4, 0x42]);
            stranger.send_to(&noise, relay).unwrap();
            clients[2].subscriber.send(&noise);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    stranger.send_to(&[], relay).unwrap();
    assert_b_hears_a(&mut clients);
    stranger.set_nonblocking(true).unwrap();
    assert!(stranger.recv(&mut [0; 1]).is_err(), "a stranger is sent nothing");
}

#[test]
fn tcp_connections_that_show_no_password_are_closed() {
    let server = Server::with(&[]);
    let connect = || {
        let stream = TcpStream::connect(server.relay.addresses()[0]).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
        stream
    };
    let (mut browser, mut silent) = (connect(), connect());
    browser.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert_eq!(browser.read(&mut [0]).unwrap(), 0);
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
}

#[test]
fn what_the_relay_does_not_do_is_refused_and_the_session_goes_on() {
    let (_server, mut clients) = table();
    for request in [
        Request::UpdateMetadata(UpdateParticipantMetadata { request_id: 7, ..Default::default() }),
        Request::PublishDataTrackRequest(Default::default()),
        Request::AddTrack(AddTrackRequest { sid: "TR_backup".into(), ..Default::default() }),
        Request::Simulate(Default::default()),
        Request::PingReq(Ping { timestamp: 5, rtt: 0 }),
    ] {
        clients[0].send(request);
    }
    let is_refusal = |it: &&Response| matches!(it, Response::RequestResponse(it) if it.reason() == Reason::NotAllowed);
    let is_pong =
        |it: &Response| matches!(it, Response::PongResp(it) if it.last_ping_timestamp == 5);
    until(&mut clients, "all are answered", |it| {
        it[0].messages.iter().filter(is_refusal).count() == 3 && it[0].messages.iter().any(is_pong)
    });
    assert_b_hears_a(&mut clients);
}

#[test]
fn a_member_who_connects_over_and_over_is_turned_away() {
    let server = Server::with(&[("a", ALL), ("b", ALL)]);
    let path = |name| format!("/rtc?access_token={}", server.relay.token(ROOM, name));
    assert!((0..200).any(|_| server.get(&path("a")).0 == 429));
    assert_eq!(server.get(&path("b")).0, 400, "b is only told that this is no WebSocket");
}
