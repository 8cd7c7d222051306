//! One player against the clock.

use madang_blackbox::{Json, Lobby, Service, Table, TestApp, Value, json, new_room};

use super::{at, custom, play, redrawn, replay, showing, started, sure_move};

/// An expert board with its clock running, which one click never clears.
async fn under_way(app: &TestApp) -> Table {
    let table = started(app, json!({"preset": "expert", "no_guess": true})).await;
    table.seats[0].play(at("open", (29, 0))).await;
    table
}

#[tokio::test]
async fn a_board_is_won_by_flags_and_chords_and_its_replay_draws_it() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mines", json!({"no_guess": true}), 1).await;

    // One number at a time clears most such boards. The others are given up.
    let mut won = None;
    for _ in 0..30 {
        table.start().await;
        let player = &table.seats[0];
        let (mut view, mut clicks) = (play(&table, player, at("open", (4, 4))).await, 1);
        while let Some(command) = sure_move(&view).filter(|_| view["result"].is_null()) {
            (view, clicks) = (play(&table, player, command).await, clicks + 1);
        }
        if !view["result"].is_null() {
            won = Some((view, clicks));
            break;
        }
        player.play(json!({"type": "resign"})).await;
    }

    let ((view, clicks), player) = (won.unwrap(), &table.seats[0]);
    let (board, result) = (&view["board"], &view["result"]);
    assert_eq!((&board["state"], &result["won"]), (&json!("won"), &json!(true)));
    assert_eq!((&result["time_ms"], result["clicks"].number()), (&board["elapsed_ms"], clicks));
    assert_eq!((showing(&view, 'F').len(), board["mines_left"].number()), (10, 0));
    player.expect_in_step().await;
    let stored = table.stored_match().await;
    assert_eq!((&stored["result"], &stored["players"][0]["won"]), (result, &json!(true)));
    let events = replay(&table).await;
    assert_eq!(redrawn(&events, &player.id), board["rows"]);
    assert_eq!(events.iter().filter(|event| event["type"] == "moved").count() as i64, clicks);
}

#[tokio::test]
async fn no_frame_shows_a_mine_until_one_explodes() {
    let app = TestApp::start().await;
    let table = under_way(&app).await;
    let player = &table.seats[0];

    let mut view = player.view().await;
    while view["result"].is_null() {
        view = play(&table, player, at("open", showing(&view, '.')[0])).await;
    }

    assert_eq!((showing(&view, 'X').len(), showing(&view, '*').len()), (1, 98));
    assert_eq!(view["result"]["unranked_reason"], "not_won");
    player.expect_in_step().await;
    let frames = player.socket.seen().frames;
    let with_mines = Vec::from_iter(frames.iter().filter(|it| it.to_string().contains('*')));
    assert!(with_mines.iter().all(|it| it["view"]["phase"]["kind"] == "ended"), "{with_mines:?}");
    player.command(&table.room_id, at("open", (0, 0))).await.expect_problem(409, "no_match");
}

#[tokio::test]
async fn a_move_patches_its_row_and_a_restart_keeps_no_flag_or_clock() {
    let app = TestApp::start().await;
    let mut table = under_way(&app).await;
    let player = &table.seats[0];
    let (x, y) = *showing(&player.view().await, '.').last().unwrap();

    player.play(at("mark", (x, y))).await;

    let patch = player.socket.seen().frames_of("patch").last().unwrap().clone();
    let paths = patch["ops"].list().iter().map(|op| op["path"].text());
    let paths = Vec::from_iter(paths.filter(|it| !["/now", "/board/elapsed_ms"].contains(it)));
    assert_eq!(paths, ["/board/mines_left", &format!("/board/rows/{y}")]);

    player.play(json!({"type": "resign"})).await;
    table.start().await;

    let view = table.seats[0].view().await;
    assert_eq!((showing(&view, '.').len(), view["phase"]["kind"].text()), (480, "ready"));
    assert_eq!([&view["board"]["mines_left"], &view["board"]["elapsed_ms"]], [99, 0]);
}

#[tokio::test]
async fn a_game_survives_kill_9_with_its_marks_and_its_mines() {
    let mut app = TestApp::start().await;
    let mut table = under_way(&app).await;
    let cell = showing(&table.seats[0].view().await, '.')[0];
    let flag = json!({"id": "flag", "type": "mark", "x": cell.0, "y": cell.1});
    let mut before = play(&table, &table.seats[0], flag.clone()).await;

    app.restart(Service::Game).await;
    table.reconnect().await;

    // A second `mark` would make it a `?`.
    let mut after = play(&table, &table.seats[0], flag).await;
    let clocks = [&mut before, &mut after].map(|view| view["board"]["elapsed_ms"].take().number());
    assert_eq!(after["board"], before["board"]);
    assert!(clocks[0] <= clocks[1], "the clock went back: {clocks:?}");
    let ended = play(&table, &table.seats[0], json!({"type": "resign"})).await;
    let events = replay(&table).await;
    assert_eq!(events.iter().filter(|event| event["type"] == "mines_laid").count(), 1);
    assert_eq!(redrawn(&events, &table.seats[0].id), ended["board"]["rows"]);
}

#[tokio::test]
async fn the_largest_board_floods_and_the_fullest_is_won_by_its_first_click() {
    let app = TestApp::start().await;
    let mut largest = custom(100, 100, 1);
    largest["first_click"] = "opening".into();

    for (settings, fewest_open) in [(largest, 9_990), (custom(7, 5, 34), 1)] {
        let table = started(&app, settings).await;
        let view = play(&table, &table.seats[0], at("open", (6, 4))).await;

        let open = super::cells(&view).iter().filter(|(_, it)| it.is_ascii_digit()).count();
        assert!(open >= fewest_open, "{open}");
        assert!(fewest_open > 1 || view["result"]["unranked_reason"] == "custom_board", "{view}");
        table.expect_in_step().await;
    }
}

#[tokio::test]
async fn a_solo_room_is_private_and_entering_another_gives_its_game_up() {
    let app = TestApp::start().await;
    let table = under_way(&app).await;
    let player = &table.seats[0];
    let room = player.snapshot(&table.room_id).await["room"].take();
    assert_eq!((room["visibility"].text(), room["capacity"].number()), ("private", 1));

    Lobby::open(player, json!({})).await;

    let stored = table.stored_match().await;
    assert_eq!(
        (&stored["result"]["won"], &stored["players"][0]["left"]),
        (&json!(false), &json!(true))
    );
}

#[tokio::test]
async fn bad_settings_are_refused_with_their_cause() {
    let app = TestApp::start().await;
    let host = app.guest("민지").await;
    let with = |field: &str, value: Value| {
        let mut settings = custom(9, 9, 40);
        settings[field] = value;
        settings
    };

    for (settings, cause) in [
        (with("mines", json!(0)), "`mines`"),
        (with("mines", json!(82)), "`mines` is at most 80"),
        (with("width", json!(0)), "`width`"),
        (with("height", json!(1_000_000)), "`height`"),
        (with("density", json!("easy")), "not both"),
        (with("no_guess", json!(true)), "too dense"),
        (with("mode", json!("battle")), "too dense"),
        (with("preset", json!("expert")), "`width` is for the `custom` preset"),
        (with("seed", json!(1)), "`seed`"),
    ] {
        let room = new_room(json!({"game": "mines", "settings": settings}));
        host.post("/rooms", room).await.expect_cause(400, "invalid_settings", cause);
    }
    assert_eq!(host.room_id().await, Value::Null);
}

#[tokio::test]
async fn a_bad_move_is_refused_by_name_and_starts_no_clock() {
    let app = TestApp::start().await;
    let table = started(&app, json!({"preset": " Expert"})).await;
    let before = table.snapshots().await;

    for (command, cause) in [
        (json!({"type": "open", "x": -1, "y": 0}), "`x`"),
        (json!({"type": "open", "x": 0, "y": 1.5}), "`y`"),
        (json!({"type": "open", "x": 15, "y": 29}), "`y` is 0 to 15"),
        (json!({"type": "chord", "x": 30, "y": 0}), "`x` is 0 to 29"),
        (json!({"type": "open", "x": 1e30, "y": 0}), "`x`"),
        (json!({"type": "open", "x": 0}), "`y`"),
        (json!({"type": "mark", "x": 0, "y": 0, "mark": "skull"}), "`skull`"),
        (json!({"type": "select", "target": null}), "`select`"),
    ] {
        let reply = table.seats[0].command(&table.room_id, command).await;
        reply.expect_cause(400, "invalid_command", cause);
    }

    assert_eq!(table.snapshots().await, before);
}
