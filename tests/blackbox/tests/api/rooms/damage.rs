//! A damaged row, or a node that vanishes with its locks, costs the others nothing.

use futures_util::future::join_all;
use madang_blackbox::{Json, Lobby, Service, TestApp, eventually, json, stores};
use sqlx::{Connection, MySqlConnection};

#[tokio::test]
async fn a_damaged_row_costs_only_its_own_room() {
    let app = TestApp::start().await;
    let (victims, [host, newcomer]) = (app.players::<3>().await, app.players().await);
    let (damaged, whole) =
        (Lobby::gather(&victims, json!({})).await, Lobby::open(&host, json!({})).await);
    let socket = victims[0].socket(&damaged.id).await;

    let damage = "UPDATE rooms SET settings = '{', version = version + 1";
    stores::execute(&app, format!("{damage} WHERE id = '{}'", damaged.id)).await;

    let listed = newcomer.get("/rooms").await.expect_ok()["items"].take();
    assert_eq!(Vec::from_iter(listed.list().iter().map(|room| room["id"].text())), [&whole.id]);
    let redis = app.redis_flag();
    let doctor = Vec::from_iter(["doctor"].into_iter().chain(redis.as_deref()));
    let (is_well, report) = app.run("madang", &doctor).await;
    let fault = format!("room {}: its row is damaged", damaged.id);
    assert!(!is_well && report.contains(&fault) && !report.contains(&whole.id), "{report}");
    for player in [&newcomer, &victims[1]] {
        let room = player.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
        assert_eq!(room["id"], whole.id);
    }
    damaged.leave(&victims[2]).await.expect_status(204);
    let is_named = |line: &str| line.contains("damaged") && line.contains(&damaged.id);
    eventually("its id in the log", async || app.logs().lines().any(is_named).then_some(())).await;
    socket.play(json!({"type": "chat", "channel": "table", "text": "still here"})).await;
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_node_that_vanishes_in_mid_quick_join_blocks_nobody_for_long() {
    let mut app = TestApp::builder().nodes(Service::Room, 2).start().await;
    // More than a node has connections.
    let (unlucky, crowd) = (app.guest("unlucky").await, app.guests(20).await);
    let [doomed, survivor] = &app.direct(Service::Room)[..] else { unreachable!() };
    let request = json!({"game": "mafia"});
    // Locking their row stops the node just after it has taken the game's lock.
    let mut database = MySqlConnection::connect(app.database_url().unwrap()).await.unwrap();
    let mut hold = database.begin().await.unwrap();
    let lock = sqlx::query("SELECT 1 FROM players WHERE id = ? FOR UPDATE").bind(&unlucky.id);
    lock.execute(&mut *hold).await.unwrap();
    let waiting = "SELECT info FROM information_schema.processlist
        WHERE db = DATABASE() AND id != CONNECTION_ID() AND info LIKE '%FROM players%FOR UPDATE'";
    let unlucky = doomed.with_token(&unlucky.token);
    let mut stuck = std::pin::pin!(unlucky.post("/rooms/quick-join", request.clone()));
    tokio::select! {
        reply = &mut stuck => panic!("{reply:?}"),
        _ = eventually("the node to hold its lock", async || app.stored(waiting).await.pop()) => {}
    }
    app.node(Service::Room, 0).signal("STOP");
    hold.rollback().await.unwrap();

    let joins = join_all(crowd.iter().map(async |player| {
        survivor.with_token(&player.token).post("/rooms/quick-join", request.clone()).await
    }));
    let (joins, sign_in) =
        tokio::join!(joins, survivor.post("/auth/guest", json!({"nickname": "a"})));

    sign_in.expect_ok();
    joins.into_iter().for_each(|reply| drop(reply.expect_ok()));
}
