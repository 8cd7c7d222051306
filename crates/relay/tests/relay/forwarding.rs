use std::collections::BTreeSet;

use livekit_protocol::{
    MuteTrackRequest, SubscriptionPermission, UpdateSubscription, UpdateTrackSettings,
};
use str0m::{net::Protocol, rtp::Vp8Descriptor};

use crate::{
    client::{Client, Request, Response, until},
    server::{ALL, LISTEN, Server},
    source::{pictures, sounds},
};

fn pair(by: Protocol, takes_red: bool) -> (Server, [Client; 2]) {
    let server = Server::with(&[("a", ALL), ("b", LISTEN)]);
    let clients = ["a", "b"].map(|name| Client::with(&server, name, "", by, takes_red));
    (server, clients)
}

fn track_sid(viewer: &Client) -> String {
    viewer.others()["a"].tracks[0].sid.clone()
}

fn missing(numbers: impl IntoIterator<Item = u16>, from: u16, to: u16) -> Vec<u16> {
    let numbers = BTreeSet::from_iter(numbers);
    (from..to).filter(|number| !numbers.contains(number)).collect()
}

#[test]
fn sound_and_pictures_pass_by_udp_and_by_tcp() {
    for by in [Protocol::Udp, Protocol::Tcp] {
        let (_server, mut clients) = pair(by, true);
        clients[0].publish_microphone();
        clients[0].publish_camera();
        until(&mut clients, "b gets both", |it| {
            sounds(&it[1].packets).len() > 20 && pictures(&it[1].packets).len() > 20
        });
        assert!(clients[0].packets.is_empty(), "nothing comes back to its sender");
        let speaks = |it: &Response| matches!(it, Response::SpeakersChanged(it) if it.speakers.iter().any(|it| it.active));
        until(&mut clients, "b is told that a speaks", |it| it[1].messages.iter().any(speaks));
    }
}

#[test]
fn a_viewer_follows_its_tile_from_layer_to_layer_in_one_unbroken_stream() {
    let (_server, mut clients) = pair(Protocol::Udp, true);
    clients[0].publish_camera();
    let shows = |layer| {
        move |it: &[Client]| pictures(&it[1].packets).last().is_some_and(|it| it.layer == layer)
    };
    until(&mut clients, "b gets the largest layer", shows(2));
    for (height, layer) in [(100, 0), (360, 1), (700, 2)] {
        let track_sids = vec![track_sid(&clients[1])];
        let tile = UpdateTrackSettings { track_sids, height, ..Default::default() };
        clients[1].send(Request::TrackSetting(tile));
        until(&mut clients, "the layer changes", shows(layer));
    }
    let packets = &clients[1].packets;
    for (pair, frames) in packets.windows(2).zip(pictures(packets).windows(2)) {
        let [before, after] = [0, 1].map(|i| Vp8Descriptor::parse(&pair[i].payload).unwrap());
        assert_eq!(*pair[1].seq_no, *pair[0].seq_no + 1);
        assert!(pair[1].header.timestamp > pair[0].header.timestamp);
        assert_eq!(after.picture_id(), before.picture_id().map(|id| id + 1));
        assert!(frames[0].layer == frames[1].layer || after.starts_keyframe(&pair[1].payload));
    }
}

#[test]
fn lost_pictures_are_sent_again_on_both_legs() {
    let (_server, mut clients) = pair(Protocol::Udp, true);
    clients[0].publish_camera();
    until(&mut clients, "b sees a", |it| pictures(&it[1].packets).iter().any(|it| it.layer == 2));
    (clients[0].publisher.loses_every, clients[1].subscriber.loses_every) = (Some(20), Some(19));
    let from = clients[0].sources[0].frame;
    until(&mut clients, "b has every frame", |it| {
        missing(pictures(&it[1].packets).iter().map(|it| it.number), from, from + 80).is_empty()
    });
}

#[test]
fn sound_stays_whole_under_loss_with_red_and_without() {
    for takes_red in [true, false] {
        let server = Server::with(&[("a", ALL), ("b", LISTEN)]);
        let viewer = Client::with(&server, "b", "", Protocol::Udp, takes_red);
        let mut clients = [Client::join(&server, "a"), viewer];
        clients[0].publish_microphone();
        clients[0].sources[0].uses_red = true;
        (clients[0].publisher.loses_every, clients[1].subscriber.loses_every) =
            (Some(20), Some(19));
        // Protection starts once the loss has been seen.
        until(&mut clients, "100 frames in a row are whole", |it| {
            let heard = sounds(&it[1].packets);
            let last = heard.iter().max().and_then(|last| Some((last.checked_sub(100)?, *last)));
            last.is_some_and(|(from, to)| missing(heard, from, to).is_empty())
        });
    }
}

#[test]
fn a_track_stops_when_either_end_says_so_and_starts_again() {
    type Switch = fn(String, bool) -> Request;
    let switches: [(&str, usize, Switch); 4] = [
        ("muted", 0, |sid, on| Request::Mute(MuteTrackRequest { sid, muted: !on })),
        ("kept from b", 0, |_, all_participants| {
            Request::SubscriptionPermission(SubscriptionPermission {
                all_participants,
                ..Default::default()
            })
        }),
        ("declined", 1, |sid, subscribe| {
            Request::Subscription(UpdateSubscription {
                track_sids: vec![sid],
                subscribe,
                ..Default::default()
            })
        }),
        ("disabled", 1, |sid, on| {
            Request::TrackSetting(UpdateTrackSettings {
                track_sids: vec![sid],
                disabled: !on,
                ..Default::default()
            })
        }),
    ];
    let (_server, mut clients) = pair(Protocol::Udp, true);
    clients[0].publish_microphone();
    let last_heard = |it: &[Client]| sounds(&it[1].packets).into_iter().max().unwrap_or(0);
    for (case, who, switch) in switches {
        let from = clients[0].sources[0].frame;
        until(&mut clients, "b hears a", |it| last_heard(it) > from);
        let sid = track_sid(&clients[1]);
        clients[who].send(switch(sid.clone(), false));
        until(&mut clients, case, |it| it[0].sources[0].frame > last_heard(it) + 25);
        clients[who].send(switch(sid, true));
    }
    let from = clients[0].sources[0].frame;
    until(&mut clients, "b hears a at the end", |it| last_heard(it) > from);
}

#[test]
fn offers_do_not_grow_as_tracks_come_and_go() {
    let (_server, mut clients) = pair(Protocol::Udp, true);
    for _ in 0..4 {
        clients[0].publish_microphone();
        clients[1].packets.clear();
        until(&mut clients, "b hears a", |it| sounds(&it[1].packets).len() > 5);
        let offer = &clients[1].last_offer().sdp;
        let msid = format!("a=msid:{}|{}", clients[1].others()["a"].sid, track_sid(&clients[1]));
        assert!(offer.contains(&msid), "{offer}");
        assert_eq!(offer.matches("m=audio").count(), 1);
        clients[0].unpublish();
        until(&mut clients, "the track goes", |it| it[1].last_offer().mid_to_track_id.is_empty());
    }
}

#[test]
fn a_viewer_on_a_narrow_link_settles_on_small_pictures_and_whole_sound() {
    let server = Server::with(&[("a", ALL), ("b", LISTEN), ("c", LISTEN)]);
    let mut clients = ["a", "b", "c"].map(|name| Client::join(&server, name));
    clients[0].publish_microphone();
    clients[0].publish_camera();
    // 50 kbit/s of sound, and pictures of 140, 350 and 490.
    (clients[0].sources[0].padding, clients[0].sources[1].padding) = (120, 350);
    let layer = |client: &Client| pictures(&client.packets).last().map(|it| it.layer);
    until(&mut clients, "both get the largest layer", |it| {
        it[1..].iter().all(|it| layer(it) == Some(2))
    });

    clients[1].subscriber.bandwidth = Some(330_000.0);

    let from = clients[0].sources[0].frame;
    until(&mut clients, "b has had 3 s of whole sound and small pictures", |it| {
        let seen = pictures(&it[1].packets);
        let seen = seen.iter().filter(|it| it.layer == 0).map(|it| it.number);
        let [sound, picture] = [0, 1].map(|i| it[0].sources[i].frame.saturating_sub(15));
        sound > from + 150
            && missing(sounds(&it[1].packets), sound - 150, sound).is_empty()
            && missing(seen, picture.saturating_sub(150), picture).is_empty()
    });
    assert_eq!(layer(&clients[2]), Some(2));
}
