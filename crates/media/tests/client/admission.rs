use fake_openvidu::{Fault, Refusal, Version};
use futures_util::future::join_all;
use madang_media::{MediaError, Permission};

use crate::{ALL, LISTEN, ROOM, enter, start};

fn permission([camera, microphone, subscribe]: [u8; 3]) -> Permission {
    Permission { camera: camera == 1, microphone: microphone == 1, subscribe: subscribe == 1 }
}

#[tokio::test]
async fn version_3_grants_exactly_what_is_asked() {
    let (fake, media) = start(Version::Three);
    for bits in 1..8 {
        let wanted = permission([bits >> 2, bits >> 1 & 1, bits & 1]);

        let admission = media.admit(&"r1".into(), ROOM, "ann", wanted).await.unwrap();
        let ann = fake.join(admission.token.expose()).unwrap();

        assert_eq!(admission.permission, wanted);
        let (camera, microphone, subscribe) = (ann.camera, ann.microphone, ann.subscribe);
        assert_eq!(Permission { camera, microphone, subscribe }, wanted);
        assert_eq!((ann.room.as_str(), ann.identity.as_str()), (ROOM, "ann"));
        assert!(!ann.data && !ann.screen, "{ann:?}");
        assert_eq!(ann.hidden, wanted == LISTEN, "{ann:?}");
    }
}

#[tokio::test]
async fn version_2_lets_only_those_publish_who_may_speak() {
    let (fake, media) = start(Version::Two);
    for (case, wanted, granted, publishes) in [
        ("a living player", [1, 1, 1], [1, 1, 1], true),
        ("a muted player loses the camera", [1, 0, 1], [0, 0, 1], false),
        ("a listener", [0, 0, 1], [0, 0, 1], false),
        ("a voice on the wire is not told to show a face", [0, 1, 0], [0, 1, 0], true),
    ] {
        let admission = media.admit(&"r1".into(), ROOM, "ann", permission(wanted)).await.unwrap();

        assert_eq!(admission.permission, permission(granted), "{case}");
        assert_eq!(fake.join(admission.token.expose()).unwrap().microphone, publishes, "{case}");
    }
}

#[tokio::test]
async fn version_2_names_senders_and_no_listener() {
    let (fake, media) = start(Version::Two);

    let sender = enter(&fake, &media, "ann", ALL).await;
    let listener = enter(&fake, &media, "detective", LISTEN).await;

    assert_eq!(sender.identity, "ann");
    assert_eq!(listener.identity, media.identity(ROOM, &"detective".into(), true));
    assert!(!format!("{:?}", fake.calls()).contains("detective"));
}

#[tokio::test]
async fn eight_who_arrive_at_once_share_one_new_room() {
    for version in Version::ALL {
        let (fake, media) = start(version);
        let names: Vec<_> = (0..8).map(|number| format!("player{number}")).collect();

        join_all(names.iter().map(|name| enter(&fake, &media, name, ALL))).await;

        assert_eq!(fake.rooms(), [ROOM], "{version:?}");
        assert_eq!(fake.members(ROOM).len(), 8, "{version:?}");
    }
}

#[tokio::test]
async fn deleting_a_room_ends_its_connections_and_tokens() {
    for version in Version::ALL {
        let (fake, media) = start(version);
        let ann = enter(&fake, &media, "ann", ALL).await;
        let unused = media.admit(&"r1".into(), ROOM, "bob", ALL).await.unwrap();
        media.admit(&"r1".into(), "madang-other", "cat", ALL).await.unwrap();

        media.delete_room(ROOM).await.unwrap();

        assert!(!fake.is_connected(&ann), "{version:?}");
        assert!(fake.join(unused.token.expose()).is_err(), "{version:?}");
        assert_eq!(fake.rooms(), ["madang-other"], "{version:?}");
        assert_eq!(media.delete_room(ROOM).await, Ok(()), "{version:?}: missing is fine");
    }
}

#[tokio::test]
async fn a_room_that_closed_when_empty_is_made_again() {
    for version in Version::ALL {
        let (fake, media) = start(version);
        fake.leave(&enter(&fake, &media, "ann", ALL).await);
        fake.expire_empty_rooms();
        assert!(fake.rooms().is_empty());

        let ann = enter(&fake, &media, "ann", ALL).await;

        assert!(fake.is_connected(&ann), "{version:?}");
    }
}

#[tokio::test]
async fn version_2_mints_a_new_token_each_time_since_one_works_once() {
    let (fake, media) = start(Version::Two);
    let first = media.admit(&"r1".into(), ROOM, "ann", ALL).await.unwrap().token;
    fake.join(first.expose()).unwrap();

    let second = media.admit(&"r1".into(), ROOM, "ann", ALL).await.unwrap().token;

    assert_eq!(fake.join(first.expose()), Err(Refusal::BadToken));
    assert!(fake.join(second.expose()).is_ok());
}

#[tokio::test]
async fn version_2_copes_with_a_session_that_closes_just_after_a_conflict() {
    let (fake, media) = start(Version::Two);
    fake.fail_next([Fault::Bare(404), Fault::Bare(409)]);

    let ann = enter(&fake, &media, "ann", ALL).await;

    assert!(fake.is_connected(&ann));
}

#[tokio::test]
async fn a_request_that_could_grant_too_much_is_never_sent() {
    let long = "x".repeat(257);
    for version in Version::ALL {
        let (fake, media) = start(version);
        for (case, room, identity, wanted) in [
            ("no room", "", "ann", ALL),
            ("a path for a room", "a/connection/b", "ann", ALL),
            ("a long room", &long, "ann", ALL),
            ("no identity", ROOM, "", ALL),
            ("another's second connection", ROOM, "bob#2", ALL),
            ("a long identity", ROOM, &long, ALL),
            ("no permission", ROOM, "ann", Permission::default()),
        ] {
            let refused = media.admit(&"r1".into(), room, identity, wanted).await;
            assert!(matches!(refused, Err(MediaError::Invalid(_))), "{case}: {refused:?}");
        }
        assert!(matches!(media.delete_room("").await, Err(MediaError::Invalid(_))));
        assert!(fake.calls().is_empty());
    }
}
