//! What replays may cost: on disk, and in memory while they are sent.

use std::net::SocketAddr;

use futures_util::future::join_all;
use madang_blackbox::{Json, Service, Table, TestApp, eventually, json, stores};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};

/// A 100×100 game that its first click ends.
async fn one_click(app: &TestApp) -> Table {
    let settings = json!({"preset": "custom", "width": 100, "height": 100, "mines": 9999});
    let mut table = Table::gather(app, "mines", settings, 1).await;
    table.start().await;
    table.seats[0].play(json!({"type": "open", "x": 50, "y": 50})).await;
    assert_eq!(table.stored_match().await["has_replay"], true);
    table
}

fn path_of(table: &Table) -> String {
    format!("/matches/{}/replay", table.match_id)
}

/// Asks for a replay, and reads only as far as the status.
async fn ask_and_stall(address: SocketAddr, table: &Table) -> (String, TcpStream) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut reader = socket.connect(address).await.unwrap();
    let request = format!("GET /api/v1{} HTTP/1.1\r\nhost: madang\r\n\r\n", path_of(table));
    reader.write_all(request.as_bytes()).await.unwrap();
    let mut start = [0; "HTTP/1.1 200".len()];
    reader.read_exact(&mut start).await.unwrap();
    (String::from_utf8_lossy(&start).replace("HTTP/1.1 ", ""), reader)
}

#[tokio::test]
async fn an_unranked_replay_is_small_and_goes_with_age_or_with_its_player() {
    let mut app = TestApp::builder().env("MADANG_REPLAY_DAYS", "2").start().await;
    let [old, deleted, kept] =
        [one_click(&app).await, one_click(&app).await, one_click(&app).await];
    let sent = app.anonymous().get(&path_of(&kept)).await.text.len();
    let stored = app.stored("SELECT data FROM replay_parts").await.concat().len() / 3;
    assert!(stored * 10 < sent, "{stored} bytes are stored of {sent}");

    deleted.seats[0].delete("/me").await.expect_status(204);
    for (table, hours) in [(&old, 49), (&kept, 47)] {
        let (age, id) = (hours * 3_600_000, &table.match_id);
        let update =
            format!("UPDATE replays SET ended_at = ended_at - {age} WHERE match_id = '{id}'");
        stores::execute(&app, update).await;
    }
    app.restart(Service::Ranking).await;

    let left = async || app.stored("SELECT match_id FROM replay_parts").await;
    eventually("the sweep", async || (left().await == [kept.match_id.as_str()]).then_some(()))
        .await;
    let anyone = app.anonymous();
    for table in [&old, &deleted] {
        anyone.get(&path_of(table)).await.expect_problem(410, "replay_gone");
        let page = anyone.get(&format!("/matches/{}", table.match_id)).await.expect_ok();
        assert_eq!([&page["has_replay"], &page["players"][0]["won"]], [false, true]);
    }
    anyone.get(&path_of(&kept)).await.expect_ok();
}

#[tokio::test]
async fn readers_who_stall_hold_only_their_share_and_only_for_a_while() {
    let mut app = TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", "1").start().await;
    let (long, short) = (one_click(&app).await, one_click(&app).await);
    // Twelve megabytes, which is more than a connection's buffers take, as 0.1.0 stored a log.
    let (id, pad) = (&long.match_id, "x".repeat(12 << 20));
    let entry =
        json!({"at": 1, "audience": {"seats": 0, "spectators": false}, "event": {"pad": pad}});
    let events = json!([[0, entry]]);
    let update =
        format!("UPDATE match_results SET format = 1, events = '{events}' WHERE match_id = '{id}'");
    stores::execute(&app, update).await;
    let (node, address) =
        (app.direct(Service::Ranking).remove(0), app.node(Service::Ranking, 0).address());

    let mut readers = Vec::new();
    for expected in ["200", "503", "503"] {
        let (status, reader) = ask_and_stall(address, &long).await;
        assert_eq!(status, expected);
        readers.push(reader);
    }

    node.get(&path_of(&short)).await.expect_ok();
    let whole = eventually("room for a reader who reads", async || {
        let reply = node.get(&path_of(&long)).await;
        (reply.status != 503).then(|| reply.expect_ok())
    });
    assert!(whole.await["steps"].list().iter().any(|step| step["event"]["pad"] == pad));
}

/// With `--nocapture` it prints what the replay costs.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_long_battle_gets_its_result_and_outlasts_forty_slow_readers() {
    const AT_ONCE: usize = 500;
    let moves = std::env::var("MADANG_TEST_BATTLE_MOVES").map_or(1_000, |it| it.parse().unwrap());
    let mut app = TestApp::start().await;
    let mut table = Table::gather(&app, "mines", json!({"mode": "battle"}), 2).await;
    table.start().await;
    let view = table.seats[0].socket.phase("playing").await;
    let rows = view["board"]["rows"].list().iter().enumerate();
    let (y, x) = rows.filter_map(|(y, row)| Some((y, row.text().find('.')?))).next().unwrap();
    for number in 1..=moves {
        let socket = &table.seats[(number - 1) / AT_ONCE % 2].socket;
        let mark = json!({"id": number.to_string(), "type": "mark", "x": x, "y": y});
        // A wait copies all that its socket has seen, so only the last of a batch waits.
        if number % AT_ONCE == 0 || number == moves {
            socket.play(mark).await;
        } else {
            socket.send(mark);
        }
    }
    table.seats[1].play(json!({"type": "resign"})).await;
    assert_eq!(table.stored_match().await["players"][0]["won"], true);

    // So that the memory is the readers' alone.
    table.leave(&table.seats[0]).await;
    table.leave(&table.seats[1]).await;
    app.restart(Service::Ranking).await;
    let node = app.node(Service::Ranking, 0);
    let before = node.memory("VmRSS:");
    let readers = join_all((0..40).map(|_| ask_and_stall(node.address(), &table))).await;
    let peak = node.memory("VmHWM:");
    let count = |status| readers.iter().filter(|it| it.0 == status).count();
    let (served, refused) = (count("200"), count("503"));
    assert!(served > 0 && served + refused == 40, "{served} served, {refused} refused");

    let whole = eventually("room for a reader who reads", async || {
        let reply = app.anonymous().get(&path_of(&table)).await;
        (reply.status != 503).then_some(reply)
    })
    .await;
    let (sent, stored) = (whole.text.len(), app.stored("SELECT data FROM replay_parts").await);
    let steps = whole.expect_ok()["steps"].take();
    assert_eq!(steps.list().iter().filter(|it| it["event"]["type"] == "moved").count(), moves);
    println!(
        "{moves} moves: {sent} bytes sent, {} stored; {served} of 40 served; {before} bytes of \
         memory before, {peak} at most",
        stored.concat().len()
    );
}
