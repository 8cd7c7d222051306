//! Boards that are given, and what is said of them afterwards.

use madang_blackbox::{Json, Service, Table, TestApp, Value, json};

use super::{at, play, started};

const ROWS: [&str; 5] = ["*....", ".*...", ".....", ".....", "....."];

#[tokio::test]
async fn a_finished_game_has_the_risk_of_each_move_and_a_running_one_has_none() {
    let app = TestApp::start().await;
    let table = started(&app, json!({"preset": "custom", "layout": ROWS})).await;
    let (player, path) = (&table.seats[0], format!("/matches/{}/analysis", table.match_id));
    player.play(at("open", (4, 4))).await;
    player.play(at("mark", (1, 1))).await;
    player.get(&path).await.expect_problem(404, "match_not_found");
    player.play(at("open", (0, 0))).await;
    table.stored_match().await;

    let moves = app.anonymous().get(&path).await.expect_ok()["moves"].take();

    let brief = |it: &Value| json!([it["x"], it["y"], it["risk"], it["best_risk"], it["verdict"]]);
    assert_eq!(
        Value::from_iter(moves.list().iter().map(brief)),
        json!([[4, 4, 0.08, 0.08, "forced_guess"], [0, 0, 1.0, 0.0, "needless_guess"]])
    );
    let one = player.get(&format!("{path}?move=1")).await.expect_ok();
    assert_eq!(
        (&one["moves"][0], &one["chances"][1]),
        (&moves[1], &json!([0.0, 1.0, 0.0, 0.0, 0.0]))
    );
    for bad in ["2", "-1", "one"] {
        player.get(&format!("{path}?move={bad}")).await.expect_cause(
            400,
            "invalid_request",
            "`move`",
        );
    }
}

#[tokio::test]
async fn the_largest_layout_fits_in_a_room_and_is_analysed() {
    let app = TestApp::start().await;
    let mut rows = vec![".".repeat(100); 100];
    rows[0].replace_range(..1, "*");
    let table = started(&app, json!({"layout": rows})).await;

    let view = play(&table, &table.seats[0], at("open", (99, 99))).await;

    assert_eq!(view["result"]["unranked_reason"], "custom_board");
    assert_eq!(table.stored_match().await["settings"]["layout"], json!(rows));
    let analysis = table.seats[0].get(&format!("/matches/{}/analysis", table.match_id)).await;
    assert_eq!(analysis.expect_ok()["moves"][0]["exact"], true);
}

#[tokio::test]
async fn a_hint_and_the_moves_to_undo_survive_kill_9() {
    let mut app = TestApp::start().await;
    let mut table = started(&app, json!({"layout": ROWS, "practice": true})).await;
    let player = &table.seats[0];
    let opened = play(&table, player, at("open", (4, 4))).await;
    player.play(at("mark", (0, 0))).await;
    player.play(json!({"type": "hint"})).await;
    let hint = player.view().await["hint"].take();
    assert_eq!(hint["reason"], "satisfied");
    player.expect_in_step().await;

    app.restart(Service::Game).await;
    table.reconnect().await;

    assert_eq!(table.seats[0].view().await["hint"], hint);
    let undone = play(&table, &table.seats[0], json!({"type": "undo"})).await;
    assert_eq!(
        (&undone["board"]["rows"], &undone["hint"]),
        (&opened["board"]["rows"], &Value::Null)
    );
}

#[tokio::test]
async fn history_tells_an_untouched_board_from_a_loss_and_can_list_the_wins() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mines", json!({"layout": ROWS}), 1).await;
    for opens in [&[][..], &[(0, 0)], &[(4, 4), (1, 0), (0, 1)]] {
        table.start().await;
        for cell in opens {
            table.seats[0].play(at("open", *cell)).await;
        }
        if opens.is_empty() {
            table.seats[0].play(json!({"type": "resign"})).await;
        }
        table.stored_match().await;
    }

    let player = &table.seats[0];
    let listed = async |query: &str| {
        let page = player.get(&format!("/players/{}/matches?{query}", player.id)).await.expect_ok();
        let brief = |it: &Value| {
            json!([it["won"], it["abandoned"], it["settings"]["mines"], it["result"]["clicks"]])
        };
        Value::from_iter(page["items"].list().iter().map(brief))
    };

    let (win, loss) = (json!([true, false, 2, 3]), json!([false, false, 2, 1]));
    assert_eq!(listed("").await, json!([win, loss, [false, true, 2, 0]]));
    assert_eq!(listed("game=Mines&won=true").await, json!([win]));
    assert_eq!(listed("game=mafia").await, json!([]));
}
