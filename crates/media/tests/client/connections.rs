//! Changing those who are inside a room.

use fake_openvidu::{Fault, Version};
use madang_media::{MediaError, Permission};

use crate::{ALL, LISTEN, ROOM, enter, start};

#[tokio::test]
async fn every_permission_can_be_set_and_read_back_and_none_brings_an_extra() {
    let (fake, media) = start(Version::Three);
    let ann = enter(&fake, &media, "ann", ALL).await;

    for bits in 0..8 {
        let [camera, microphone, subscribe] = [1, 2, 4].map(|bit| bits & bit != 0);
        let permission = Permission { camera, microphone, subscribe };
        let connection = media.connections(ROOM).await.unwrap().remove(0);

        media.set_permission(ROOM, &connection, permission).await.unwrap();

        let now = fake.now(&ann).unwrap();
        assert_eq!((now.camera, now.microphone, now.subscribe), (camera, microphone, subscribe));
        assert!(!now.screen && !now.data && !now.hidden, "{now:?}");
        assert_eq!(media.connections(ROOM).await.unwrap()[0].permission, permission);
    }
}

#[tokio::test]
async fn a_listener_stays_hidden_until_they_may_send() {
    let (fake, media) = start(Version::Three);
    let ann = enter(&fake, &media, "ann", LISTEN).await;
    let connection = media.connections(ROOM).await.unwrap().remove(0);

    for (permission, is_hidden) in [(LISTEN, true), (ALL, false)] {
        media.set_permission(ROOM, &connection, permission).await.unwrap();
        assert_eq!(fake.now(&ann).unwrap().hidden, is_hidden);
    }
}

#[tokio::test]
async fn a_second_connection_is_traced_to_its_identity_and_put_out_alone() {
    let (fake, media) = start(Version::Three);
    let token = media.admit(&"r1".into(), ROOM, "ann", ALL).await.unwrap().token;
    let first = fake.join(token.expose()).unwrap();
    fake.join_again(token.expose(), "b#c").unwrap();

    let connections = media.connections(ROOM).await.unwrap();
    media.disconnect(ROOM, &connections[1]).await.unwrap();

    let found: Vec<_> = connections.iter().map(|it| (&*it.identity, it.is_irregular)).collect();
    assert_eq!(found, [("ann", false), ("ann", true)]);
    assert_eq!(fake.members(ROOM), [first]);
}

#[tokio::test]
async fn somebody_who_has_left_is_no_error_but_another_servers_404_is() {
    let (fake, media) = start(Version::Three);
    enter(&fake, &media, "ann", ALL).await;
    let connection = media.connections(ROOM).await.unwrap().remove(0);
    media.delete_room(ROOM).await.unwrap();

    assert_eq!(media.set_permission(ROOM, &connection, LISTEN).await, Ok(()));
    assert_eq!(media.disconnect(ROOM, &connection).await, Ok(()));
    assert_eq!(media.connections(ROOM).await, Ok(Vec::new()));

    fake.set_outage(Some(Fault::Bare(404)));
    let wrong_server = MediaError::Version { expected: 3, status: 404 };
    assert_eq!(media.disconnect(ROOM, &connection).await, Err(wrong_server.clone()));
    assert_eq!(media.connections(ROOM).await, Err(wrong_server));
}
