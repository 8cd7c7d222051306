//! `madang doctor`: what it says of each server, and that it quotes no secret.

use fake_openvidu::{FakeOpenVidu, SECRET, Version};
use madang_blackbox::{PATIENCE, Service, TestApp, program};
use tempfile::TempDir;
use tokio::{net::UdpSocket, process::Command, time::timeout};

const WRONG: &str = "hush-not-the-password";

/// What it prints. A later flag wins, and it must fail exactly when a line says so.
async fn doctor(base: &[(&str, String)], changes: &[(&str, &str)]) -> String {
    let folder = TempDir::new().expect("a temporary folder");
    let mut command = Command::from(program("madang"));
    command.arg("doctor").env("MADANG_DATA_DIR", folder.path().join("data")).kill_on_drop(true);
    let kept = base.iter().filter(|(flag, _)| changes.iter().all(|change| change.0 != *flag));
    for (flag, value) in kept.map(|(flag, value)| (*flag, &**value)).chain(changes.to_vec()) {
        command.args([flag, value]);
    }
    let output = timeout(PATIENCE, command.output()).await.expect("an end").expect("its output");
    let text = String::from_utf8([output.stdout, output.stderr].concat()).expect("UTF-8");

    assert_eq!(output.status.success(), !text.contains("FAIL"), "{text}");
    assert!(!text.contains(SECRET) && !text.contains(WRONG), "{text}");
    assert!(!folder.path().join("data").exists(), "it makes nothing");
    text
}

#[track_caller]
fn expect(text: &str, start: &str, words: &str) {
    let is_it =
        |line: &str| line.split_whitespace().take(2).eq(start.split(' ')) && line.contains(words);
    assert!(text.lines().any(is_it), "no `{start}` line has `{words}`:\n{text}");
}

#[tokio::test]
async fn with_no_settings_all_is_well() {
    let text = doctor(&[], &[]).await;

    expect(&text, "ok sql", "the first start will make");
    expect(&text, "ok redis", "not set");
    expect(&text, "ok video", "the built-in relay");
}

#[tokio::test]
async fn a_data_folder_that_cannot_serve_is_named() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("madang.db");
    let check =
        async |path: &std::path::Path| doctor(&[], &[("--data-dir", path.to_str().unwrap())]).await;

    std::fs::write(&file, "").unwrap();
    expect(&check(folder.path()).await, "ok sql", "SQLite in");
    std::fs::write(&file, "these are notes, and no database").unwrap();
    expect(&check(folder.path()).await, "FAIL sql", "not a database");
    expect(&check(&file.join("data")).await, "FAIL sql", "is not a folder");
}

#[tokio::test]
async fn it_tells_openvidus_failures_apart() {
    for (version, other, flaw) in
        [(Version::Three, "2", "room.auto_create"), (Version::Two, "3", "DOMAIN_OR_PUBLIC_IP")]
    {
        let mut fake = FakeOpenVidu::start(version);
        let flags = fake.flags();
        expect(&doctor(&flags, &[]).await, "ok openvidu", &format!("ws://{}", fake.address()));

        let text = doctor(&flags, &[("--openvidu-secret", WRONG)]).await;
        expect(&text, "FAIL openvidu", "refused the credentials");
        let text = doctor(&flags, &[("--openvidu-version", other), ("--openvidu-key", "k")]).await;
        expect(&text, "FAIL openvidu", &format!("does not answer as OpenVidu {other}"));

        fake.set_auto_create(true);
        let text = doctor(&flags, &[("--openvidu-public-url", "wss://play.example")]).await;
        expect(&text, "FAIL openvidu", flaw);
        assert!(fake.rooms().is_empty());

        fake.stop();
        expect(&doctor(&flags, &[]).await, "FAIL openvidu", "cannot be reached");
    }
}

#[tokio::test]
async fn it_warns_of_a_version_2_that_the_web_client_cannot_use() {
    let fake = FakeOpenVidu::start(Version::Two);

    expect(&doctor(&fake.flags(), &[]).await, "warn openvidu", "openvidu-browser 2.28");
}

#[tokio::test]
async fn it_checks_the_relays_address_and_port() {
    let taken = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let port = taken.local_addr().unwrap().port().to_string();

    let text = doctor(&[], &[("--media-port", &port)]).await;

    expect(&text, "warn video", &format!("{port} is in use"));
    expect(&text, "warn video", "Firefox");
}

#[tokio::test]
async fn it_asks_the_turn_server() {
    let server = UdpSocket::bind("127.0.0.1:0").await.unwrap();
    let url = format!("turn:{}", server.local_addr().unwrap());
    let flags = [("--turn-url", &*url), ("--turn-secret", WRONG)];
    // Stands in for a TURN server, which answers STUN's binding request.
    let answer_once = async {
        let mut message = [0; 20];
        let (_, asker) = server.recv_from(&mut message).await.unwrap();
        assert_eq!(message[..8], [0, 1, 0, 0, 0x21, 0x12, 0xa4, 0x42]);
        message[0] = 1;
        server.send_to(&message, asker).await.unwrap();
    };

    expect(&tokio::join!(doctor(&[], &flags), answer_once).0, "ok video", "TURN answers");
    expect(&doctor(&[], &flags).await, "FAIL video", "no answer");
    let over_tcp = format!("{url}?transport=tcp");
    expect(&doctor(&[], &[("--turn-url", &over_tcp), flags[1]]).await, "FAIL video", "refused");
    expect(&doctor(&[], &flags[..1]).await, "FAIL video", "needs --turn-secret");
}

#[tokio::test]
async fn it_warns_of_a_public_address_that_no_secure_page_can_dial() {
    let fake = FakeOpenVidu::start(Version::Three);

    let text = doctor(&fake.flags(), &[("--openvidu-public-url", "ws://play.example")]).await;

    expect(&text, "warn openvidu", "HTTPS");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn it_checks_mysql_and_redis() {
    let mut app = TestApp::builder().cuttable_sql().start().await;
    let redis = app.node(Service::Redis, 0).address();
    let mut database = url::Url::parse(app.database_url().unwrap()).unwrap();
    let flags =
        [("--database-url", database.to_string()), ("--redis-url", format!("redis://{redis}"))];

    let text = doctor(&flags, &[]).await;
    expect(&text, "ok sql", " at 127.0.0.1:");
    expect(&text, "ok redis", "Redis ");
    assert!(!text.contains("warn  redis"), "{text}");

    app.redis("CONFIG SET appendfsync everysec").await;
    expect(&doctor(&flags, &[]).await, "FAIL redis", "appendfsync is everysec");
    let accepting = ["doctor", "--accept-volatile-redis", &app.redis_flag().unwrap()];
    expect(&app.run("madang", &accepting).await.1, "warn redis", "appendfsync is everysec");

    database.set_password(Some(WRONG)).unwrap();
    let redis = format!("redis://nobody:{WRONG}@{redis}");
    let text = doctor(&[], &[("--database-url", database.as_str()), ("--redis-url", &redis)]).await;
    expect(&text, "FAIL sql", "refused: ");
    expect(&text, "FAIL redis", "refused: ");

    app.cut_sql().await;
    app.kill(Service::Redis);
    let text = doctor(&flags, &[]).await;
    expect(&text, "FAIL sql", "cannot reach");
    expect(&text, "FAIL redis", "cannot reach");
}
