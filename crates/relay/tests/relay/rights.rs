use livekit_protocol::{DisconnectReason, TrackSource, TrackType, leave_request::Action};
use madang_relay::Permission;
use str0m::media::MediaKind;

use crate::{
    client::{Client, Response, until},
    server::{ALL, LISTEN, ROOM, SPEAK, Server},
    source::{pictures, sounds},
};

fn is_unpublished(client: &Client) -> bool {
    client.messages.iter().any(|it| matches!(it, Response::TrackUnpublished(_)))
}

#[test]
fn no_frame_that_is_made_after_a_right_is_lost_arrives() {
    let muted = Permission { microphone: false, ..ALL };
    for (case, after, keeps_pictures) in [
        ("muted", &[("a", muted), ("b", LISTEN)][..], true),
        ("dead", &[("a", LISTEN), ("b", LISTEN)], false),
        ("the sender is put out", &[("b", LISTEN)], false),
        ("the viewer may not subscribe", &[("a", ALL), ("b", SPEAK)], false),
        ("the viewer is put out", &[("a", ALL)], false),
        ("the room is closed", &[], false),
    ] {
        let server = Server::with(&[("a", ALL), ("b", LISTEN)]);
        let mut clients = ["a", "b"].map(|name| Client::join(&server, name));
        clients[0].publish_microphone();
        clients[0].publish_camera();
        until(&mut clients, "b gets both", |it| {
            !sounds(&it[1].packets).is_empty() && !pictures(&it[1].packets).is_empty()
        });

        match after {
            [] => server.relay.close_room(ROOM),
            _ => server.set(false, after),
        }

        let [sound, picture] = [0, 1].map(|i| clients[0].sources[i].frame);
        let sees_later =
            |it: &[Client]| pictures(&it[1].packets).iter().any(|it| it.number >= picture);
        until(&mut clients, "a has talked on", |it| {
            it[0].sources[0].frame > sound + 20 && (sees_later(it) || !keeps_pictures)
        });
        assert!(sounds(&clients[1].packets).iter().all(|it| *it < sound), "{case}");
        assert_eq!(sees_later(&clients), keeps_pictures, "{case}");
    }
}

#[test]
fn a_revoked_picture_is_not_sent_again() {
    let server = Server::with(&[("a", ALL), ("b", LISTEN)]);
    let mut clients = ["a", "b"].map(|name| Client::join(&server, name));
    clients[0].publish_camera();
    until(&mut clients, "b sees a", |it| pictures(&it[1].packets).len() > 10);
    // b is not run, so these wait in its socket. It loses every other one, and asks for it later.
    let from = clients[0].sources[0].frame;
    until(&mut clients[..1], "a has sent more", |it| it[0].sources[0].frame > from + 10);
    clients[1].subscriber.loses_every = Some(2);

    server.set(false, &[("a", LISTEN), ("b", LISTEN)]);

    until(&mut clients, "b has read them", |it| {
        pictures(&it[1].packets).iter().any(|it| it.number > from)
    });
    clients[1].packets.clear();
    clients[1].subscriber.loses_every = None;
    until(&mut clients, "time has passed", |it| it[0].sources[0].frame > from + 40);
    let late = pictures(&clients[1].packets);
    assert!(late.iter().all(|it| it.number >= from + 8), "{late:?}");
}

#[test]
fn a_member_is_told_of_its_rights_and_of_being_put_out() {
    let server = Server::with(&[("a", ALL), ("b", ALL)]);
    let mut clients = ["a", "b"].map(|name| Client::join(&server, name));
    clients[0].publish_microphone();
    server.set(false, &[("a", Permission { microphone: false, ..ALL })]);
    let camera_only = |message: &Response| {
        let Response::Update(update) = message else { return false };
        let mut permissions = update.participants.iter().flat_map(|it| &it.permission);
        permissions.any(|it| it.can_publish_sources == [TrackSource::Camera as i32])
    };
    until(&mut clients, "both know", |it| {
        it[0].messages.iter().any(camera_only) && is_unpublished(&it[0]) && it[1].is_closed
    });
    assert_eq!(
        clients[1].goodbye(),
        Some((DisconnectReason::ParticipantRemoved, Action::Disconnect))
    );
    server.relay.close_room(ROOM);
    until(&mut clients, "a is put out", |it| it[0].is_closed);
    assert_eq!(clients[0].goodbye(), Some((DisconnectReason::RoomDeleted, Action::Disconnect)));
}

#[test]
fn a_track_that_is_not_allowed_or_not_what_it_says_is_never_shown() {
    use {MediaKind as Is, TrackSource::*, TrackType::*};
    let server = Server::with(&[("a", Permission { microphone: false, ..ALL }), ("b", LISTEN)]);
    let mut clients = ["a", "b"].map(|name| Client::join(&server, name));
    clients[0].publish(Microphone, Audio, Is::Audio);
    clients[0].publish(Camera, Audio, Is::Audio);
    clients[0].publish(ScreenShare, Video, Is::Video);
    clients[0].publish(Unknown, Audio, Is::Audio);
    clients[0].publish(Camera, Video, Is::Audio);
    until(&mut clients, "a has sent for a while", |it| {
        it[0].sources[4].frame > 30 && is_unpublished(&it[0])
    });
    assert_eq!(clients[1].others()["a"].tracks, []);
    assert_eq!(clients[1].packets.len(), 0);
    let refusals =
        clients[0].messages.iter().filter(|it| matches!(it, Response::RequestResponse(_)));
    assert_eq!(refusals.count(), 4);
}
