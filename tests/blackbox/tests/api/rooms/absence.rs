//! Members of a waiting room who are gone, and hosts who do not answer.

use madang_blackbox::{Json, Lobby, Player, Socket, TestApp, Value, eventually, json};

use crate::presence::GONE_SECONDS;

async fn start() -> TestApp {
    TestApp::builder().flag("--gone-seconds", GONE_SECONDS).start().await
}

async fn expect_host(socket: &Socket, host: &Player) {
    let what = format!("{} as the host", host.nickname);
    socket.wait_for(&what, |seen| (seen.room["host_id"] == host.id).then_some(())).await;
}

async fn quick_join(player: &Player) -> Value {
    player.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok()["id"].take()
}

#[tokio::test]
async fn the_gone_are_not_crowned_dealt_in_or_sent_newcomers() {
    let app = start().await;
    let (deserters, newcomer) = (app.guests(3).await, app.guest("newcomer").await);
    Lobby::gather(&deserters, json!({})).await;
    let members = app.players().await;
    let [host, closed, elsewhere, poller, listener] = &members;
    let lobby = Lobby::gather(&members, json!({})).await;
    lobby.post(host, "bots", json!({"count": 2})).await.expect_ok();
    let (socket, other_page) =
        (listener.socket(&lobby.id).await, elsewhere.socket(&lobby.id).await);
    drop(closed.socket(&lobby.id).await);
    other_page.send(json!({"type": "at_table", "at_table": false}));
    // The host falls silent last, so by their going the others are gone too.
    other_page.wait_for("two away", |seen| seen.room["presence"].get(&closed.id).map(drop)).await;
    socket.wait_for("two away", |seen| seen.room["presence"].get(&elsewhere.id).map(drop)).await;
    lobby.seen_by(host).await;

    eventually("the host who browses to be passed over", async || {
        host.get("/rooms").await.expect_ok();
        host.get("/me").await.expect_ok();
        (lobby.seen_by(poller).await["host_id"] == poller.id).then_some(())
    })
    .await;
    assert_eq!(quick_join(&newcomer).await, lobby.id, "two who are present beat three who are not");
    lobby.leave(poller).await.expect_status(204);
    expect_host(&socket, listener).await;
    lobby.start(listener).await.expect_ok();

    let view = socket.phase("reveal").await;
    let dealt =
        |player: &Player| view["players"].list().iter().any(|it| it["player_id"] == player.id);
    assert_eq!(
        [host, closed, elsewhere, listener, &newcomer].map(dealt),
        [false, false, false, true, true]
    );
    assert_eq!(other_page.phase("reveal").await["you"], Value::Null);
    assert_ne!(quick_join(&app.guest("another").await).await, deserters[0].room_id().await);
}

#[tokio::test]
async fn one_who_is_on_another_page_gives_their_seat_to_a_newcomer() {
    let app = start().await;
    let (members, [newcomer, late]) = (app.guests(4).await, app.players().await);
    let lobby = Lobby::gather(&members, json!({"capacity": 4})).await;
    let mut sockets = Vec::new();
    for member in &members {
        sockets.push(member.socket(&lobby.id).await);
    }
    lobby.join(&newcomer, json!({})).await.expect_problem(409, "room_full");

    sockets[2].send(json!({"type": "at_table", "at_table": false}));

    let offered = "SELECT id FROM rooms WHERE quick_joinable";
    eventually("the seat to be offered", async || app.stored(offered).await.pop()).await;
    assert_eq!(quick_join(&newcomer).await, lobby.id);
    let room = lobby.seen_by(&newcomer).await;
    let watching = Vec::from_iter(room["members"].list().iter().map(|it| it["spectator"] == true));
    assert_eq!(watching, [false, false, true, false, false]);
    lobby.join(&late, json!({})).await.expect_problem(409, "room_full");
}

#[tokio::test]
async fn a_host_who_does_not_answer_a_claim_is_passed_over() {
    let app = start().await;
    let members = app.players().await;
    let [host, first, second] = &members;
    let lobby = Lobby::gather(&members, json!({})).await;
    let mut sockets = Vec::new();
    for member in &members {
        sockets.push(member.socket(&lobby.id).await);
    }
    let claim =
        async |player: &Player| lobby.post(player, "claim-host", json!({})).await.expect_ok();

    assert_eq!(claim(first).await["host_claim"]["player_id"], first.id);
    assert_eq!(claim(host).await["host_claim"], Value::Null);
    let claimed = claim(second).await;

    assert_eq!(claimed["host_id"], host.id);
    lobby.start(second).await.expect_problem(403, "not_host");
    expect_host(&sockets[0], second).await;
    assert_eq!(lobby.seen_by(host).await["host_claim"], Value::Null);
}
