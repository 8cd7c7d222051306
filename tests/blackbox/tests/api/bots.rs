//! Seating bots, and playing Mafia with them.

use madang_blackbox::{Json, Lobby, Service, Table, TestApp, Value, json, member_ids};

#[tokio::test]
async fn the_host_sets_how_many_bots_a_waiting_room_has() {
    let app = TestApp::start().await;
    let players @ [host, guest] = &app.players().await;
    let lobby = Lobby::gather(players, json!({"capacity": 5})).await;
    let set = async |by, count: Value| lobby.post(by, "bots", json!({"count": count})).await;

    let full = set(host, json!(3)).await.expect_ok();

    let is_bot = Vec::from_iter(full["members"].list().iter().map(|member| &member["bot"]));
    assert_eq!(is_bot, [false, false, true, true, true]);
    assert_eq!(set(host, json!(3)).await.expect_ok()["members"], full["members"]);
    set(guest, json!(0)).await.expect_problem(403, "not_host");
    set(host, json!(4)).await.expect_cause(409, "room_full", "leaves 3 for bots");
    for count in [json!(-1), json!(1.5), json!("two"), Value::Null] {
        set(host, count).await.expect_cause(400, "invalid_request", "`count`");
    }
    let fewer = set(host, json!(2)).await.expect_ok();
    assert_eq!(member_ids(&fewer), member_ids(&full)[..4]);
    lobby.start(host).await.expect_ok();
    set(host, json!(0)).await.expect_problem(409, "match_in_progress");
}

#[tokio::test]
async fn one_person_plays_a_whole_match_with_bots_through_a_kill_9() {
    let mut app = TestApp::start().await;
    let phases = ["reveal", "night", "dawn", "discussion", "vote", "trial", "verdict"];
    let mut seconds: Value = phases.into_iter().map(|phase| (phase, 1)).collect();
    // Bots vote late in the phase, and a busy machine must not make them all miss it.
    seconds["vote"] = 3.into();
    let settings = json!({
        "preset": "octopus", "roles": {"mafia": 1, "citizen": 7}, "seconds": seconds,
        "rules": {"minigames": false, "turn_cap": 2},
    });
    let mut table = Table::with_bots(&app, "mafia", settings, [1, 7]).await;
    table.start().await;
    let socket = &table.seats[0].socket;
    socket.wait_for("the first night", |seen| (seen.view["turn"] != 0).then_some(())).await;
    let before = socket.seen();

    app.restart(Service::Game).await;
    table.reconnect().await;

    let human = &table.seats[0];
    let result = human.socket.phase("ended").await["result"].take();
    human.expect_in_step().await;
    let seen = human.socket.seen();
    assert_eq!(seen.log[..before.log.len()], before.log);
    assert!(["town", "mafia"].contains(&result["winner"].text()), "{result}");
    // The human made no move, so all of these are the bots'.
    assert!(
        seen.events_of("votes_cast").any(|it| !it["votes"].list().is_empty()),
        "{:?}",
        seen.log
    );
    assert!(seen.events_of("chat").count() > 0, "{:?}", seen.log);
    let stored = table.stored_match().await;
    assert_eq!(stored["players"].list().iter().filter(|it| it["bot"] == true).count(), 7);
    assert_eq!(human.snapshot(&table.room_id).await["room"]["members"].list().len(), 8);
}
