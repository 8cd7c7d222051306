use std::time::Duration;

use fake_openvidu::{FakeOpenVidu, Fault, KEY, Version};
use futures_util::{FutureExt, future::join_all};
use madang_media::{
    Media, MediaError,
    limits::{ATTEMPTS, CALLS_IN_FLIGHT, CALLS_WAITING},
};

use crate::{ALL, ROOM, connect, enter, start};

/// How each kind of call fails.
async fn errors(media: &Media) -> [MediaError; 3] {
    let room_id = "r1".into();
    let (admitted, listed, deleted) = tokio::join!(
        media.admit(&room_id, ROOM, "ann", ALL),
        media.list_rooms(),
        media.delete_room(ROOM)
    );
    [admitted.map(drop), listed.map(drop), deleted].map(|call| call.expect_err("a failure"))
}

#[tokio::test]
async fn wrong_credentials_say_so_and_are_not_tried_again() {
    for (version, flag) in [
        (Version::Three, "--openvidu-secret"),
        (Version::Three, "--openvidu-key"),
        (Version::Two, "--openvidu-secret"),
    ] {
        let fake = FakeOpenVidu::start(version);

        for error in errors(&connect(&fake, &[(flag, "wrong")])).await {
            assert_eq!(error, MediaError::Credentials, "{version:?} {flag}");
        }
        assert_eq!(fake.calls().len(), 3);
    }
}

#[tokio::test]
async fn the_other_version_says_so() {
    for (running, configured) in [(Version::Three, 2), (Version::Two, 3)] {
        let fake = FakeOpenVidu::start(running);
        let version = configured.to_string();
        let media = connect(&fake, &[("--openvidu-version", &version), ("--openvidu-key", KEY)]);

        for error in errors(&media).await {
            let right =
                matches!(error, MediaError::Version { expected, .. } if expected == configured);
            assert!(right, "{running:?}: {error:?}");
        }
    }
}

/// Newer releases of version 2 ask for their password on paths that they don't know.
#[tokio::test]
async fn a_demand_for_a_password_is_not_version_3() {
    let fake = FakeOpenVidu::start(Version::Two);
    let guarded = format!("{}/openvidu/api", fake.url());
    let flags =
        [("--openvidu-url", &*guarded), ("--openvidu-version", "3"), ("--openvidu-key", KEY)];

    for error in errors(&connect(&fake, &flags)).await {
        assert_eq!(error, MediaError::Version { expected: 3, status: 401 });
    }
}

#[tokio::test]
async fn an_answer_from_some_other_server_is_no_success_and_is_never_quoted() {
    for version in Version::ALL {
        let (fake, media) = start(version);
        for status in [200, 302, 404] {
            fake.set_outage(Some(Fault::Status(status)));

            for error in errors(&media).await {
                assert_eq!(error, MediaError::Version { expected: version as u8, status });
            }
        }
    }
}

#[tokio::test]
async fn a_stopped_server_is_unreachable() {
    for version in Version::ALL {
        let (mut fake, media) = start(version);
        fake.stop();

        for error in errors(&media).await {
            assert!(matches!(error, MediaError::Unreachable { .. }), "{error:?}");
            assert!(error.to_string().contains("refused"), "{error}");
        }
    }
}

#[tokio::test]
async fn a_passing_failure_is_tried_again_and_a_lasting_one_is_given_up() {
    for version in Version::ALL {
        let (fake, media) = start(version);
        fake.fail_next([Fault::Status(502), Fault::Status(429)]);
        enter(&fake, &media, "ann", ALL).await;
        let before = fake.calls().len();

        fake.set_outage(Some(Fault::Status(500)));

        assert_eq!(media.delete_room(ROOM).await, Err(MediaError::Failed { status: 500 }));
        assert_eq!(fake.calls().len() - before, ATTEMPTS as usize);
    }
}

#[tokio::test]
async fn a_server_that_never_answers_is_given_up() {
    join_all(Version::ALL.map(async |version| {
        let (fake, media) = start(version);
        fake.set_frozen(true);

        for error in errors(&media).await {
            assert!(error.to_string().contains("no answer in time"), "{error}");
        }
    }))
    .await;
}

#[tokio::test]
async fn a_flood_of_admissions_is_capped_and_holds_up_no_deletion() {
    let (fake, media) = start(Version::Three);
    fake.set_frozen(true);
    for _ in 0..CALLS_IN_FLIGHT + CALLS_WAITING {
        let media = media.clone();
        tokio::spawn(async move { media.admit(&"r1".into(), ROOM, "ann", ALL).await });
    }
    let count = |method| fake.calls().iter().filter(|call| call.path.ends_with(method)).count();
    let arrived = async |method, wanted| {
        for _ in 0..1000 {
            if count(method) >= wanted {
                return;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        panic!("{wanted} calls of {method} never came");
    };
    arrived("CreateRoom", CALLS_IN_FLIGHT).await;

    let one_more = media.admit(&"r1".into(), ROOM, "ann", ALL).now_or_never();
    tokio::spawn(async move { media.delete_room(ROOM).await });
    arrived("DeleteRoom", 1).await;

    assert!(matches!(one_more, Some(Err(MediaError::Busy))), "{one_more:?}");
    // A machine so busy that these time out sees each of them again, and still no others.
    assert!(count("CreateRoom") <= CALLS_IN_FLIGHT * ATTEMPTS as usize);
}
