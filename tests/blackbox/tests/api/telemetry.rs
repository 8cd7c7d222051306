//! What logs and metrics hold, and what they never do.

use madang_blackbox::{
    Json, Lobby, Method, PATIENCE, Reply, Service, Table, TestApp, Value, eventually, json,
    octopus, octopus_with,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

/// The services' own lines. Redis and nginx print no JSON.
fn lines(app: &TestApp) -> Vec<Value> {
    let logs = app.logs();
    let lines = logs.lines().filter(|line| line.starts_with('{') && line.ends_with('}'));
    lines.map(|line| serde_json::from_str(line).expect("a line of JSON")).collect()
}

#[tokio::test]
async fn at_the_finest_level_they_hold_ids_and_no_secret_role_or_chat() {
    let mut app =
        TestApp::builder().nodes(Service::Game, 2).env("MADANG_LOG", "trace").start().await;
    let [host, guest] = app.players().await;
    let lobby =
        Lobby::open(&host, json!({"password": "open-sesame", "visibility": "private"})).await;
    guest.get(&format!("/invites/{}", lobby.invite_code)).await.expect_ok();
    let guess = json!({"password": "open-barley", "invite_code": lobby.invite_code});
    lobby.join(&guest, guess).await.expect_problem(403, "wrong_password");
    let deal = json!({"mafia": 1, "doctor": 1, "police": 1, "mayor": 1});
    let mut table = Table::mafia(&app, octopus_with(deal.clone())).await;
    table.skip_to("night").await;
    app.restart(Service::Game).await;
    table.reconnect().await;
    let [boss] = table.cast("mafia");
    // One of the nodes passes each of these on to the other.
    for node in app.direct(Service::Game) {
        let whisper = json!({"type": "chat", "channel": "mafia", "text": "a whisper"});
        let node = node.with_token(&boss.token);
        node.socket(&table.room_id).await.play(whisper.clone()).await;
        node.command(&table.room_id, whisper).await.expect_ok();
        node.command(&table.room_id, json!({"type": "a whisper"})).await.expect_status(400);
    }
    table.night(Some(table.cast::<1>("doctor")[0])).await;
    table.put_on_trial(boss, true).await;
    table.finish().await;
    table.stored_match().await;

    for message in ["a match has begun", "a match goes on from its journal", "a match has ended"] {
        let line = lines(&app).into_iter().find(|line| line["message"] == message).expect(message);
        assert_eq!(line["match_id"], table.match_id);
        assert!(line.to_string().contains(&format!(r#""room_id":"{}""#, table.room_id)), "{line}");
    }
    let mut output = app.logs();
    for node in Service::MADANG.into_iter().flat_map(|service| app.direct(service)) {
        output += &node.metrics().await.text;
    }
    // The game's name is no secret.
    let output = output.replace(r#""game":"mafia""#, "");
    let players = table.seats.iter().map(|seat| &seat.player).chain([&host, &guest]);
    let of_players = players.flat_map(|it| [&it.token, &it.refresh_token, &it.id, &it.nickname]);
    let roles = deal.as_object().unwrap().keys().map(String::as_str);
    let database = app.database_url().map(|url| url::Url::parse(url).unwrap());
    let secrets = of_players.map(String::as_str).chain(roles);
    for secret in secrets
        .chain(["whisper", "sesame", "barley"])
        .chain(database.iter().flat_map(|it| it.password()))
    {
        let leak = output.lines().find(|line| line.contains(secret));
        assert_eq!(leak, None, "`{secret}` is in the output");
    }
    assert!(lines(&app).iter().all(|line| !line.to_string().contains(&lobby.invite_code)));
}

#[tokio::test]
async fn a_request_keeps_its_id_from_node_to_node_unless_that_is_unfit_for_a_log() {
    let app = TestApp::builder().nodes(Service::Game, 2).env("MADANG_LOG", "debug").start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let nodes = app.direct(Service::Game);
    let ask = async |node: usize, id: &str| {
        let path = format!("/play/{}", table.room_id);
        let request = nodes[node].with_token(&table.seats[0].token).request(Method::GET, &path);
        Reply::to(request.header("x-request-id", id)).await.header("x-request-id").to_owned()
    };

    for node in 0..nodes.len() {
        assert_eq!(ask(node, "from-a-proxy").await, "from-a-proxy");
    }
    for unfit in ["two words", "\"quoted\"", &"x".repeat(65)] {
        assert_eq!(ask(0, unfit).await.len(), 12, "{unfit}");
    }

    let mut lines = lines(&app);
    lines.retain(|line| line["span"]["request_id"] == "from-a-proxy");
    assert_eq!(lines.len(), 2 * nodes.len() - 1, "a node that is not the owner adds a line");
    for line in lines {
        assert_eq!(line["span"]["room_id"], table.room_id);
        assert_eq!(line["span"]["route"], "/api/v1/play/{room_id}");
        assert_eq!(line["status"].number(), 200);
    }
}

#[tokio::test]
async fn a_request_that_is_not_http_is_refused_and_logs_no_error() {
    let mut app = TestApp::start().await;
    let address = app.node(Service::Room, 0).address();

    for request in ["GET / HTTP/1.1\r\nx-name: a\x01b\r\n\r\n", "\x16\x03\x01 hello\r\n\r\n"] {
        let (mut stream, mut answer) = (TcpStream::connect(address).await.unwrap(), String::new());
        stream.write_all(request.as_bytes()).await.unwrap();
        // The line would be written before the connection is closed.
        timeout(PATIENCE, stream.read_to_string(&mut answer)).await.unwrap().unwrap();
        assert!(answer.starts_with("HTTP/1.1 400"), "{answer}");
    }

    assert_eq!(lines(&app).into_iter().find(|line| line["level"] == "ERROR"), None);
}

#[tokio::test]
async fn metrics_follow_a_match_and_the_manual_explains_each() {
    let manual = include_str!("../../../../docs/operating.md");
    let mut app = TestApp::start().await;
    let mut table = Table::gather(&app, "mines", json!({"mode": "solo"}), 1).await;
    let node = app.direct(Service::Game).remove(0);

    table.start().await;
    for name in ["rooms", "open_sockets", "has_lease", "matches_begun_total"] {
        eventually(name, async || (node.metric(name).await == 1.0).then_some(())).await;
    }
    app.restart(Service::Game).await;
    table.reconnect().await;
    table.seats[0].play(json!({"type": "resign"})).await;
    table.leave(&table.seats[0]).await;

    let is_empty = async || (node.metric("rooms").await == 0.0).then_some(());
    eventually("the room's task to end", is_empty).await;
    for name in ["matches_resumed_total", "matches_ended_total", "commands_total"] {
        assert_eq!(node.metric(name).await, 1.0, "{name}");
    }
    for node in Service::MADANG.into_iter().flat_map(|service| app.direct(service)) {
        let text = node.metrics().await.text;
        let names =
            text.lines().filter_map(|line| line.strip_prefix("# TYPE madang_")?.split(' ').next());
        for name in names {
            assert!(manual.contains(&format!("`{name}")), "docs/operating.md lacks `{name}`");
        }
    }
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_store_that_hangs_makes_every_service_unready() {
    let mut app = TestApp::builder().cuttable_sql().start().await;
    let nodes: Vec<_> = Service::MADANG.into_iter().flat_map(|it| app.direct(it)).collect();
    let expect_unready = async |cause| {
        let replies = futures_util::future::join_all(nodes.iter().map(|it| it.get("^/readyz")));
        replies.await.into_iter().for_each(|it| it.expect_cause(503, "unavailable", cause));
    };

    app.stall_sql();
    expect_unready("database").await;
    app.revive().await;

    app.signal(Service::Redis, "STOP");
    expect_unready("Redis").await;
    app.signal(Service::Redis, "CONT");
    app.revive().await;
}
