//! Two worlds that differ only in a secret must look the same to whoever may not know it.

use std::collections::BTreeSet;

use livekit_protocol::ParticipantInfo;
use madang_relay::Permission;

use crate::{
    client::{Client, Response, until},
    server::{ALL, LISTEN, SPEAK, Server, config},
    source::sounds,
};

/// All that the client was sent, less what is random or tells the time.
fn transcript(client: &Client) -> Vec<String> {
    let blank = |participant: &mut ParticipantInfo| {
        (participant.sid, participant.joined_at, participant.joined_at_ms) = Default::default();
        participant.tracks.iter_mut().for_each(|track| track.sid.clear());
    };
    let describe = |mut message: Response| {
        match &mut message {
            Response::Join(join) => {
                join.room.iter_mut().for_each(|room| room.sid.clear());
                join.participant.iter_mut().chain(&mut join.other_participants).for_each(blank);
            }
            Response::Update(update) => update.participants.iter_mut().for_each(blank),
            Response::Offer(offer) => {
                return format!(
                    "offer {} of {} sections",
                    offer.id,
                    offer.sdp.matches("\nm=").count()
                );
            }
            Response::RefreshToken(token) => token.clear(),
            Response::SpeakersChanged(it) => it.speakers.iter_mut().for_each(|it| it.sid.clear()),
            Response::ConnectionQuality(it) => {
                it.updates.iter_mut().for_each(|it| it.participant_sid.clear())
            }
            _ => {}
        }
        format!("{message:?}")
    };
    let mut lines: Vec<_> = client.messages.iter().cloned().map(describe).collect();
    lines.sort();
    lines
}

fn wait_a_second(clients: &mut [Client]) {
    let start = std::time::Instant::now();
    until(clients, "a second has passed", |_| start.elapsed().as_secs() >= 1);
}

#[test]
fn listeners_leave_no_trace() {
    let world = |listeners: &[&str]| {
        let everyone = listeners.iter().map(|name| (*name, LISTEN)).chain([("a", ALL)]);
        let server = Server::with(&Vec::from_iter(everyone));
        let names = listeners.iter().take(1).chain(&["a"]).chain(listeners.iter().skip(1));
        let mut clients: Vec<_> = names.map(|name| Client::join(&server, name)).collect();
        wait_a_second(&mut clients);
        server.set(false, &[("a", ALL)]);
        wait_a_second(&mut clients);
        transcript(&clients[listeners.len().min(1)])
    };
    assert_eq!(world(&[]), world(&["x", "y", "z"]));
}

#[test]
fn whoever_may_not_subscribe_learns_of_nobody() {
    let server = Server::with(&[("a", ALL), ("b", SPEAK), ("c", Permission::default())]);
    let mut clients = ["a", "b", "c"].map(|name| Client::join(&server, name));
    clients[0].publish_microphone();
    wait_a_second(&mut clients);
    let sid = &clients[0].join_response().participant.as_ref().unwrap().sid;
    for client in &clients[1..] {
        assert!(!format!("{:?}", client.messages).contains(sid));
        assert_eq!(client.packets.len(), 0);
    }
    assert_eq!(Vec::from_iter(clients[0].others().into_keys()), ["b"]);
}

fn wire(senders: &[&str], level: i8) -> (Server, Vec<Client>) {
    let server = Server::start(config());
    let everyone = senders.iter().map(|name| (*name, SPEAK)).chain([("detective", LISTEN)]);
    server.set(true, &Vec::from_iter(everyone));
    let mut clients = vec![Client::join(&server, "detective")];
    for name in senders {
        let mut sender = Client::join(&server, name);
        sender.publish_microphone();
        sender.sources[0].level = level;
        clients.push(sender);
    }
    (server, clients)
}

#[test]
fn silent_senders_look_like_no_senders_in_an_anonymous_room() {
    let world = |senders: &[&str]| {
        let (server, mut clients) = wire(senders, -80);
        wait_a_second(&mut clients);
        server.set(true, &[("detective", LISTEN)]);
        wait_a_second(&mut clients);
        (transcript(&clients[0]), clients[0].packets.len())
    };
    assert_eq!(world(&[]), world(&["m1", "m2", "m3"]));
}

#[test]
fn speakers_share_one_unbroken_track_in_an_anonymous_room() {
    let (_server, mut clients) = wire(&["m1", "m2"], -20);
    clients[2].sources[0].frame = 10_000;
    until(&mut clients, "both are heard", |it| {
        BTreeSet::from_iter(sounds(&it[0].packets).iter().map(|it| *it >= 10_000)).len() == 2
    });
    for pair in clients[0].packets.windows(2) {
        assert_eq!(pair[1].header.ssrc, pair[0].header.ssrc);
        assert_eq!(*pair[1].seq_no, *pair[0].seq_no + 1);
        assert!(pair[1].header.timestamp - pair[0].header.timestamp < 5000 * 960);
    }
    assert_eq!(
        transcript(&clients[0]),
        transcript(
            &{
                let (_server, mut alone) = wire(&[], 0);
                wait_a_second(&mut alone);
                alone
            }[0]
        )
    );
    for sender in &clients[1..] {
        assert!(sender.others().is_empty() && sender.packets.is_empty());
    }
}
