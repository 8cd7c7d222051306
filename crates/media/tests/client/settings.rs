use std::fs;

use fake_openvidu::{FakeOpenVidu, SECRET, Version};
use madang_protocol::Provider;

use crate::{ALL, ROOM, command, connect, enter, settings};

const GOOD: [(&str, &str); 3] = [
    ("--openvidu-url", "http://openvidu:7880"),
    ("--openvidu-key", "key"),
    ("--openvidu-secret", "hunter2"),
];

#[test]
fn without_a_url_there_is_no_media_server() {
    assert!(settings([]).connect().unwrap().is_none());
    let blank = settings(GOOD.into_iter().chain([("--openvidu-url", " ")]));
    assert!(blank.connect().unwrap().is_none());
}

#[test]
fn a_bad_setting_names_itself_and_no_secret() {
    let long = "x".repeat(65);
    for (flag, value) in [
        ("--openvidu-url", "openvidu:7880"),
        ("--openvidu-url", "ftp://openvidu"),
        ("--openvidu-url", "http://OPENVIDUAPP:hunter2@openvidu"),
        ("--openvidu-url", "http://openvidu?secret=hunter2"),
        ("--openvidu-public-url", "play.example.com"),
        ("--openvidu-version", "4"),
        ("--openvidu-version", "32"),
        ("--openvidu-key", ""),
        ("--openvidu-secret", ""),
        ("--openvidu-secret-file", "as-well-as-the-secret"),
        ("--openvidu-room-prefix", "a/b"),
        ("--openvidu-room-prefix", &long),
    ] {
        let refused = settings(GOOD.into_iter().chain([(flag, value)])).connect();

        let message = refused.err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.contains(&format!("{flag} ")), "{flag} {value}: {message}");
        assert!(!message.contains("hunter2"), "{message}");
    }
}

#[test]
fn a_version_may_be_empty_or_written_in_full() {
    for (version, provider) in [
        ("", Provider::OpenVidu3),
        ("V3", Provider::OpenVidu3),
        (" 2 ", Provider::OpenVidu2),
        ("2.32.0", Provider::OpenVidu2),
    ] {
        let media = settings(GOOD.into_iter().chain([("--openvidu-version", version)])).connect();
        assert_eq!(media.unwrap().unwrap().provider(), provider, "{version:?}");
    }
}

#[tokio::test]
async fn browsers_get_the_public_address_as_a_socket_address() {
    for version in Version::ALL {
        let fake = FakeOpenVidu::start(version);
        let own = format!("ws://{}", fake.address());
        for (flag, value, expected) in [
            ("--openvidu-public-url", "", own.as_str()),
            ("--openvidu-url", &format!(" {}/ ", own.to_uppercase()), &own),
            ("--openvidu-public-url", "https://play.example.com/", "wss://play.example.com"),
            ("--openvidu-public-url", "wss://example.com:8443/v", "wss://example.com:8443/v"),
        ] {
            let admission = connect(&fake, &[(flag, value)])
                .admit(&"r1".into(), ROOM, "ann", ALL)
                .await
                .unwrap();

            assert_eq!(admission.url, expected);
            assert!(fake.join(admission.token.expose()).is_ok());
        }
    }
}

#[tokio::test]
async fn a_secret_file_may_have_a_bom_and_a_line_end() {
    let fake = FakeOpenVidu::start(Version::Two);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("\u{feff}{SECRET}\r\n")).unwrap();
    let path = file.path().to_str().unwrap();

    let media = connect(&fake, &[("--openvidu-secret", ""), ("--openvidu-secret-file", path)]);

    assert!(fake.is_connected(&enter(&fake, &media, "ann", ALL).await));
}

#[test]
fn a_useless_secret_file_says_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("blank"), "\n").unwrap();
    fs::write(folder.path().join("huge"), "x".repeat(4097)).unwrap();
    for (name, why) in [("missing", "cannot be read"), ("blank", "is empty"), ("huge", "is over")] {
        let path = folder.path().join(name);
        let flags = [GOOD[0], GOOD[1], ("--openvidu-secret-file", path.to_str().unwrap())];

        let message = settings(flags).connect().err().unwrap().to_string();

        assert!(
            message.contains("MADANG_OPENVIDU_SECRET_FILE") && message.contains(why),
            "{message}"
        );
    }
}

#[test]
fn every_flag_has_its_variable_and_the_secret_stays_out_of_sight() {
    let command = command();
    for arg in command.get_arguments() {
        let variable = format!("MADANG_{}", arg.get_id().as_str().to_uppercase());
        assert_eq!(arg.get_env(), Some(variable.as_ref()));
    }
    let secret = command.get_arguments().find(|arg| arg.get_id() == "openvidu_secret");
    assert!(secret.unwrap().is_hide_env_values_set());
    assert!(!format!("{:?}", settings(GOOD)).contains("hunter2"));
}
