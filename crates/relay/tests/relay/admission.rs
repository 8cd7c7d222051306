use std::net::{Ipv4Addr, TcpListener, UdpSocket};

use jsonwebtoken::{EncodingKey, Header, get_current_timestamp};
use livekit_protocol::{DisconnectReason, leave_request::Action};
use madang_relay::{Config, DEFAULT_PORT, Relay, RoomRights, TurnCredentials, TurnServer};
use serde_json::json;
use str0m::net::Protocol;

use crate::{
    client::{Client, Response, dial, until},
    server::{ALL, KEY, LISTEN, ROOM, Server, config},
    source::sounds,
};

#[test]
fn only_a_token_that_would_get_in_is_valid_and_any_page_may_ask() {
    let server = Server::with(&[("a", ALL)]);
    let token = |key: &[u8], exp: u64| {
        let claims =
            json!({"iss": "", "sub": "a", "exp": exp, "video": {"room": ROOM, "roomJoin": true}});
        jsonwebtoken::encode(&Header::default(), &claims, &EncodingKey::from_secret(key).unwrap())
            .unwrap()
    };
    let (now, good) = (get_current_timestamp(), server.relay.token(ROOM, "a"));
    for (case, path, token, expected) in [
        ("a member", "/rtc/validate", good.clone(), 200),
        ("a member's from an earlier run", "/rtc/validate", token(KEY, now + 60), 200),
        ("no member", "/rtc/validate", server.relay.token(ROOM, "b"), 401),
        ("no member, at the socket", "/rtc", server.relay.token(ROOM, "b"), 401),
        ("no such room", "/rtc/validate", server.relay.token("other", "a"), 401),
        ("expired", "/rtc/validate", token(KEY, now - 1), 401),
        ("another key", "/rtc/validate", token(&[8; 32], now + 60), 401),
        ("empty", "/rtc/validate", String::new(), 401),
        ("not a WebSocket", "/rtc", good.clone(), 400),
        ("the newer protocol", "/rtc/v1", good.clone(), 404),
        ("its check", "/rtc/v1/validate", good.clone(), 404),
    ] {
        let (status, response) = server.get(&format!("{path}?access_token={token}"));
        assert_eq!(status, expected, "{case}");
        assert!(response.contains("access-control-allow-origin: *"), "{case}: {response}");
    }
    server.set(false, &[("b", ALL)]);
    assert_eq!(server.validate(&good), 401, "once put out");
}

#[test]
fn after_a_restart_a_client_is_told_to_wait_and_then_to_join_anew() {
    let before = Server::with(&[("a", ALL)]);
    let mut clients = [Client::join(&before, "a")];
    before.relay.shutdown();
    until(&mut clients, "the socket closes", |it| it[0].is_closed);
    assert_eq!(clients[0].goodbye(), None);

    let (after, token) = (Server::start(config()), before.relay.token(ROOM, "a"));
    assert_eq!(after.validate(&token), 503);
    after.set(false, &[("b", ALL)]);
    assert_eq!(after.validate(&token), 503, "it can't tell whether others are in the room");
    after.set(false, &[("a", ALL)]);
    assert_eq!(after.validate(&token), 200);
    let resumed = Client::with(&after, "a", "&reconnect=1&sid=PA_old", Protocol::Udp, true);
    assert_eq!(resumed.goodbye(), Some((DisconnectReason::StateMismatch, Action::Reconnect)));
}

#[test]
fn a_resumed_session_restarts_ice_and_learns_what_it_missed() {
    let server = Server::with(&[("a", ALL), ("b", LISTEN), ("c", ALL)]);
    let mut clients = ["a", "b", "c"].map(|name| Client::join(&server, name));
    until(&mut clients, "b sees both", |it| it[1].others().len() == 2);
    let ufrag = |client: &mut Client| client.subscriber.rtc.direct_api().local_ice_credentials();
    let before = ufrag(&mut clients[1]);

    // b reads nothing of this.
    server.set(false, &[("a", ALL), ("b", LISTEN)]);
    clients[0].publish_microphone();
    let sid = &clients[1].join_response().participant.as_ref().unwrap().sid;
    clients[1].socket = dial(&server, "b", &format!("&reconnect=1&sid={sid}"));

    until(&mut clients, "b hears a", |it| sounds(&it[1].packets).len() > 25);
    assert!(clients[1].messages.iter().any(|it| matches!(it, Response::Reconnect(_))));
    assert_eq!(Vec::from_iter(clients[1].others().into_keys()), ["a"]);
    assert_ne!(ufrag(&mut clients[1]), before);
}

#[test]
fn a_second_connection_puts_the_first_out() {
    let server = Server::with(&[("a", ALL)]);
    let mut clients = ["a", "a"].map(|name| Client::join(&server, name));
    until(&mut clients, "the first closes", |it| it[0].is_closed);
    assert_eq!(
        clients[0].goodbye(),
        Some((DisconnectReason::DuplicateIdentity, Action::Disconnect))
    );
    assert!(!clients[1].is_closed);
}

#[test]
fn a_new_token_version_puts_one_member_out_with_their_earlier_tokens() {
    let server = Server::with(&[("a", ALL), ("b", ALL)]);
    let mut clients = ["a", "b"].map(|name| Client::join(&server, name));
    let earlier = server.relay.token(ROOM, "a");

    let members = [("a".to_owned(), ALL), ("b".to_owned(), ALL)].into();
    let token_versions = [("a".to_owned(), "2".to_owned())].into();
    server.relay.set_room(ROOM, RoomRights { anonymous: false, members, token_versions });

    until(&mut clients, "a is put out", |it| it[0].is_closed && it[1].others().is_empty());
    assert_eq!(server.validate(&earlier), 401);
    clients[0] = Client::join(&server, "a");
    until(&mut clients, "a is back", |it| it[1].others().len() == 1);
}

#[test]
fn a_client_gets_a_fresh_token_and_no_ice_server_but_the_operators() {
    let plain = Server::with(&[("a", ALL)]);
    let mut clients = [Client::join(&plain, "a")];
    assert_eq!(clients[0].join_response().ice_servers, []);
    let fresh =
        |it: &Response| matches!(it, Response::RefreshToken(it) if plain.validate(it) == 200);
    until(&mut clients, "a token comes", |it| it[0].messages.iter().any(fresh));

    let urls = vec!["turn:127.0.0.1:3478".to_owned()];
    let credentials = TurnCredentials::SharedSecret("secret".into());
    let turn_servers = vec![TurnServer { urls: urls.clone(), credentials }];
    let server = Server::start(Config { turn_servers, ..config() });
    server.set(false, &[("a", ALL)]);
    let client = Client::join(&server, "a");
    let [turn] = &client.join_response().ice_servers[..] else { panic!("not one server") };
    let expiry: u64 = turn.username.split(':').next().unwrap().parse().unwrap();
    assert_eq!((&turn.urls, turn.credential.len()), (&urls, 28));
    assert!(expiry > get_current_timestamp());
}

#[test]
fn the_default_port_gives_way_and_a_chosen_one_does_not() {
    // If this fails, the port is taken already.
    let _taken = UdpSocket::bind((Ipv4Addr::LOCALHOST, DEFAULT_PORT));
    let relay = Relay::start(Config { port: None, ..config() }).unwrap();
    let address = relay.addresses()[0];
    assert_ne!(address.port(), DEFAULT_PORT);

    let refused = Relay::start(Config { port: Some(address.port()), ..config() }).err().unwrap();
    assert!(refused.to_string().contains(&format!("UDP {address}")), "{refused}");
    drop(relay);
    TcpListener::bind(address).expect("a dropped relay frees its port");
}
