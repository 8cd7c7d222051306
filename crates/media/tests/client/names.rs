use std::collections::HashSet;

use fake_openvidu::Version;
use madang_media::{ListedRoom, Media};
use madang_protocol::Channel;

use crate::{ALL, settings, start};

fn media(secret: &str, prefix: &str) -> Media {
    let flags = [
        ("--openvidu-url", "http://openvidu.example.com"),
        ("--openvidu-version", "2"),
        ("--openvidu-secret", secret),
        ("--openvidu-room-prefix", prefix),
    ];
    settings(flags).connect().expect("good settings").expect("a media server")
}

/// Changing these strands the rooms of matches that run through an upgrade.
#[test]
fn names_are_the_same_on_every_node_and_after_a_restart() {
    let media = media("secret", "");

    assert_eq!(
        media.room_name(&"r1".into(), Channel::new("mafia"), "7"),
        "madang-0e1218fa13eacb3c6d46886fe9eec0fedb054394b9b2fc5c"
    );
    assert_eq!(
        media.identity("night-1", &"ann".into(), true),
        "anon-00a34110dfc07047e0b946b1f1e3565c"
    );
}

#[test]
fn every_input_changes_a_name() {
    let (ours, theirs) = (media("secret", "eu_"), media("other", "eu_"));
    let rooms = [
        ours.room_name(&"r1".into(), Channel::new("mafia"), "1"),
        ours.room_name(&"r2".into(), Channel::new("mafia"), "1"),
        ours.room_name(&"r1".into(), Channel::new("wire"), "1"),
        ours.room_name(&"r1".into(), Channel::new("mafia"), "2"),
        theirs.room_name(&"r1".into(), Channel::new("mafia"), "1"),
    ];
    let aliases = [
        ours.identity("night-1", &"ann".into(), true),
        ours.identity("night-1", &"bob".into(), true),
        ours.identity("night-2", &"ann".into(), true),
        ours.identity("night-1a", &"nn".into(), true),
        theirs.identity("night-1", &"ann".into(), true),
    ];

    assert!(rooms.iter().all(|name| name.starts_with("eu_")), "{rooms:?}");
    assert_eq!(rooms.iter().chain(&aliases).collect::<HashSet<_>>().len(), 10);
}

#[tokio::test]
async fn the_list_traces_our_rooms_to_their_owner_and_leaves_out_all_others() {
    for version in Version::ALL {
        let (_fake, media) = start(version);
        let name = media.room_name(&"r1".into(), Channel::new("mafia"), "1");
        let under_a_longer_prefix = name.replace("madang-", "madang-a");
        for room in [&name, &under_a_longer_prefix, &name.replace("madang", "other"), "madang-x"] {
            media.admit(&"r1".into(), room, "ann", ALL).await.unwrap();
        }

        let room_key = media.room_key(&"r1".into());
        assert_ne!(room_key, media.room_key(&"r2".into()));
        assert_eq!(media.list_rooms().await, Ok(vec![ListedRoom { name, room_key }]));
    }
}
