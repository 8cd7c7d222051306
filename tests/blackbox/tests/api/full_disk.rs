//! The embedded deployment on a disk that takes no more: errors, and nothing damaged.
//!
//! A limit on the size of files stands in for the disk. To fill a real one, point `TMPDIR` at a file
//! system of at most 64 MiB and set `MADANG_TEST_FILL_DISK=1`.

use std::fs::{self, File};
use std::io::Write;

use madang_blackbox::{Json, Service, Table, TestApp, Value, eventually, json, octopus_with};
use sqlx::{Connection, SqliteConnection};

/// Less than a commit or two, and no whole number of pages, so that a write is torn.
const BYTES_LEFT: u64 = 30_000;
const SMALL_DISK_BYTES: u64 = 64 << 20;

fn leave_space(app: &mut TestApp, bytes: Option<u64>) {
    if std::env::var_os("MADANG_TEST_FILL_DISK").is_none() {
        let used = fs::metadata(app.folder().join("data/madang.db-wal")).unwrap().len();
        let limit = match bytes {
            None => "unlimited".to_owned(),
            // The log, too, can no longer be written.
            Some(0) => "0".to_owned(),
            Some(bytes) => (used + bytes).to_string(),
        };
        return app.node(Service::Game, 0).limit("fsize", limit);
    }
    let mut ballast = File::create(app.folder().join("ballast")).unwrap();
    let Some(bytes) = bytes else { return };
    let written = (0..SMALL_DISK_BYTES / 512).take_while(|_| ballast.write_all(&[0; 512]).is_ok());
    let written = written.count() as u64 * 512;
    assert!(written < SMALL_DISK_BYTES, "TMPDIR is not on a small file system");
    ballast.set_len(written.saturating_sub(bytes)).unwrap();
}

fn line(number: usize) -> Value {
    json!({"id": number.to_string(), "type": "chat", "channel": "table", "text": number.to_string()})
}

#[tokio::test]
async fn a_full_disk_gives_errors_and_play_goes_on_when_there_is_space_again() {
    let mut app = TestApp::builder().embedded().start().await;
    let mut table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 3}))).await;
    table.night(None).await;
    table.skip_to("discussion").await;
    let (speaker, room_id) = (table.seats[0].player.clone(), table.room_id.clone());

    leave_space(&mut app, Some(BYTES_LEFT));
    let mut last = 0;
    while speaker.command(&room_id, line(last)).await.status == 200 {
        last += 1;
        assert!(last < 100, "the disk never filled up");
    }
    leave_space(&mut app, Some(0));

    speaker.command(&room_id, line(last)).await.expect_problem(503, "unavailable");
    let sign_in = app.anonymous().post("/auth/guest", json!({"nickname": "late"})).await;
    sign_in.expect_problem(503, "unavailable");
    let is_unready = async || (speaker.get("^/readyz").await.status == 503).then_some(());
    eventually("the server to say that it is not ready", is_unready).await;
    speaker.get("/me").await.expect_ok();

    leave_space(&mut app, None);
    eventually("the retry to be taken", async || {
        let reply = speaker.command(&room_id, line(last)).await;
        (reply.status != 503).then(|| reply.expect_ok())
    })
    .await;
    app.restart(Service::Game).await;
    table.reconnect().await;

    let seen = table.seats[1].socket.seen();
    let said = seen.events_of("chat").map(|event| event["text"].text().parse::<usize>().unwrap());
    assert_eq!(Vec::from_iter(said), Vec::from_iter(0..=last));
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    assert_eq!(table.finish().await["winner"], "town");

    app.kill(Service::Game);
    let url = format!("sqlite:{}", app.folder().join("data/madang.db").display());
    let mut database = SqliteConnection::connect(&url).await.unwrap();
    let verdict =
        sqlx::query_scalar::<_, String>("PRAGMA integrity_check").fetch_all(&mut database);
    assert_eq!(verdict.await.unwrap(), ["ok"]);
}
