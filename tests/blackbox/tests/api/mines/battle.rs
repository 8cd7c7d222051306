//! Races, with bots and spectators. Each waits out a countdown of three seconds.

use madang_blackbox::{Json, Lobby, Service, Table, TestApp, Value, eventually, json, member_ids};

use super::{at, custom, play, redrawn, replay, showing};

fn ranks(result: &Value) -> Vec<(&str, i64)> {
    let standings = result["standings"].list().iter();
    standings.map(|row| (row["player_id"].text(), row["rank"].number())).collect()
}

#[tokio::test]
async fn a_mine_freezes_rivals_see_only_counts_and_the_battle_survives_kill_9() {
    let mut app = TestApp::start().await;
    let settings = json!({"mode": "battle", "preset": "expert"});
    let mut table = Table::gather(&app, "mines", settings, 3).await;
    table.start().await;
    let spectator = table.spectator(&app).await;
    let [rash, idle, _] = &table.seats[..] else { panic!("three seats") };
    let mut view = rash.socket.phase("playing").await;
    let opening = view["board"]["rows"].clone();

    while view["board"]["frozen_until_at"].is_null() {
        view = play(&table, rash, at("open", showing(&view, '.')[0])).await;
    }

    let answer = rash.command(&table.room_id, at("mark", (0, 0))).await;
    let thawed =
        |it: &Value| it["view"]["now"].number() >= view["board"]["frozen_until_at"].number();
    assert!(answer.body["code"] == "frozen" || thawed(&answer.body), "{answer:?}");
    assert_eq!((showing(&view, 'F').len(), view["board"]["mines_left"].number()), (1, 98));
    assert_eq!(spectator.socket.event("frozen").await["player_id"], rash.id);
    assert_eq!(idle.view().await["board"]["rows"], opening);
    let watched = spectator.view().await;
    let opened = 479 - showing(&view, '.').len();
    assert_eq!(
        (&watched["board"], &watched["rivals"][0]["opened"]),
        (&Value::Null, &json!(opened))
    );
    spectator.command(&table.room_id, at("open", (0, 0))).await.expect_problem(409, "not_playing");
    rash.say("table", "ouch").await;
    assert_eq!(spectator.socket.event("chat").await["text"], "ouch");
    table.expect_in_step().await;
    spectator.expect_in_step().await;
    assert!(!json!(spectator.socket.seen().frames).to_string().contains("rows"));
    let before = rash.view().await;

    app.restart(Service::Game).await;
    table.reconnect().await;

    let [rash, idle, leaver] = &table.seats[..] else { panic!("three seats") };
    let after = rash.view().await;
    assert_eq!(
        (&after["board"]["rows"], &after["rivals"]),
        (&before["board"]["rows"], &before["rivals"])
    );
    table.leave(leaver).await;
    let result = play(&table, idle, json!({"type": "resign"})).await["result"].take();
    assert_eq!(ranks(&result), [(&*rash.id, 1), (&*idle.id, 2), (&*leaver.id, 3)]);
    assert_eq!(table.stored_match().await["result"], result);
    assert_eq!(redrawn(&replay(&table).await, &rash.id), rash.view().await["board"]["rows"]);
}

#[tokio::test]
async fn a_bot_clears_the_board_even_after_a_restart() {
    let mut app = TestApp::start().await;
    let mut settings = custom(5, 5, 2);
    settings["mode"] = "battle".into();
    let mut table = Table::with_bots(&app, "mines", settings, [1, 1]).await;
    table.start().await;

    app.restart(Service::Game).await;
    table.reconnect().await;

    let view = table.seats[0].socket.phase("ended").await;
    let winner = &view["result"]["standings"][0];
    assert_eq!(
        (&winner["player_id"], winner["opened"].number()),
        (&view["rivals"][0]["player_id"], 23)
    );
    assert!(winner["time_ms"].number() > 0 && view["board"]["state"] == "lost", "{view}");
    let bot = table.stored_match().await["players"][1].take();
    assert_eq!([&bot["bot"], &bot["won"]], [true, true]);
    assert!(replay(&table).await.iter().all(|event| event["type"] != "frozen"));
}

#[tokio::test]
async fn bots_finish_the_race_at_once_when_the_last_human_has_left() {
    let app = TestApp::start().await;
    let settings = json!({"mode": "battle", "preset": "expert"});
    let mut table = Table::with_bots(&app, "mines", settings, [1, 2]).await;
    table.start().await;

    table.leave(&table.seats[0]).await;

    let stored = table.stored_match().await;
    assert_eq!(stored["abandoned"], false);
    assert_eq!(stored["result"]["standings"][2]["player_id"], table.seats[0].id);
}

#[tokio::test]
async fn quick_join_finds_a_battle_which_needs_two() {
    let app = TestApp::start().await;
    let [first, second] = app.players().await;

    let room = first.post("/rooms/quick-join", json!({"game": "mines"})).await.expect_ok();
    let lobby = Lobby::of(&room);
    lobby.start(&first).await.expect_problem(409, "not_enough_players");
    let joined = second.post("/rooms/quick-join", json!({"game": "mines"})).await.expect_ok();
    lobby.start(&first).await.expect_ok();

    assert_eq!(joined["effective_settings"]["mode"], "battle");
    assert_eq!(member_ids(&joined), [&first.id, &second.id]);
    let view = eventually("the end of the countdown", async || {
        let view = second.snapshot(&lobby.id).await["view"].take();
        (view["phase"]["kind"] == "playing").then_some(view)
    });
    assert_eq!(
        view.await["board"]["rows"],
        first.snapshot(&lobby.id).await["view"]["board"]["rows"]
    );
}
