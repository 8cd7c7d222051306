//! Script games from `--games-dir`: they come and go with no restart, and a match keeps its own.

use std::fs;

use madang_blackbox::{Builder, Json, Service, Table, TestApp, Value, eventually, json};
use tempfile::TempDir;

macro_rules! bundle {
    ($path:literal) => {{
        let manifest = include_str!(concat!("../../../../crates/script/tests/scripts/", $path, ".json"));
        json!({
            "format": 1,
            "manifest": serde_json::from_str::<Value>(manifest).unwrap(),
            "rules": include_str!(concat!("../../../../crates/script/tests/scripts/", $path, ".js")),
            "screen": {"script": "parent.postMessage('ready', '*')"},
        })
    }};
}

fn watching(folder: &TempDir) -> Builder {
    TestApp::builder().env("MADANG_GAMES_DIR", folder.path().display())
}

fn put(folder: &TempDir, name: &str, bundle: &Value) {
    fs::write(folder.path().join(format!("{name}.game.json")), bundle.to_string()).unwrap();
}

/// Waits until the game's `script` in `GET /games`, or null, is as wanted.
async fn listed(app: &TestApp, id: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
    eventually("the lobby to follow the folder", async || {
        let games = app.anonymous().get("/games").await.expect_ok();
        let game = games["items"].list().iter().find(|game| game["id"] == id);
        Some(game.map_or(Value::Null, |game| game["script"].clone())).filter(&is_wanted)
    })
    .await
}

fn act(how: &str) -> Value {
    json!({"type": "act", "how": how})
}

#[tokio::test]
async fn a_new_bundle_is_in_the_lobby_the_documents_and_the_boards_with_no_restart() {
    let folder = TempDir::new().unwrap();
    let app = watching(&folder).start().await;
    let client = app.anonymous();
    let mut impostor = bundle!("lowest");
    impostor["manifest"]["id"] = "mafia".into();
    put(&folder, "impostor", &impostor);
    put(&folder, "lowest", &bundle!("lowest"));

    let script = listed(&app, "lowest_script", Value::is_object).await;

    assert_eq!(script["name"]["es"], "El más bajo");
    assert!(app.logs().contains("another game has the id `mafia`"));
    for name in ["openapi", "asyncapi"] {
        let document = client.get(&format!("^/api-docs/{name}.json")).await.expect_ok();
        assert!(document["components"]["schemas"]["ScriptLowestScriptCommand"].is_object());
    }
    let page = client.get(&format!("^{}", script["screen"].text())).await;
    let policy = page.header("content-security-policy");
    assert!(policy.starts_with("sandbox allow-scripts; default-src 'none';"), "{policy}");
    assert!(page.text.contains("postMessage") && !page.text.contains("already_picked"));

    let mut table = Table::gather(&app, "lowest_script", json!({}), 3).await;
    table.start().await;
    for (seat, number) in table.seats.iter().zip([1, 1, 5]) {
        seat.play(json!({"type": "pick", "number": number})).await;
        table.expect_in_step().await;
    }
    let winner = &table.seats[2].id;
    assert_eq!(table.stored_match().await["result"]["winners"], json!([winner]));
    let board = eventually("the board", async || {
        let reply = client.get("/leaderboards/lowest_script").await;
        (reply.status != 404).then(|| reply.expect_ok())
    });
    assert_eq!(board.await["items"][0]["player_id"], *winner);

    fs::write(folder.path().join("lowest.game.json"), "{\"format\": 1, ").unwrap();
    eventually("the log", async || app.logs().contains("not JSON").then_some(())).await;
    assert_eq!(listed(&app, "lowest_script", |_| true).await, script);
}

#[tokio::test]
async fn a_match_ends_under_its_own_bundle_after_a_change_a_removal_and_a_kill() {
    let (folder, mut bundle) = (TempDir::new().unwrap(), bundle!("probe"));
    put(&folder, "probe", &bundle);
    let mut app = watching(&folder).start().await;
    let mut table = Table::gather(&app, "probe", json!({}), 2).await;
    table.start().await;
    table.seats[0].play(act("roll")).await;
    let before = table.seats[0].view().await;

    bundle["rules"] = bundle["rules"].text().replace("winners: [first]", "winners: rest").into();
    put(&folder, "probe", &bundle);
    listed(&app, "probe", |it| it.is_object() && it["bundle"] != before["bundle"]).await;
    let mut later = Table::gather(&app, "probe", json!({}), 2).await;
    later.start().await;
    fs::remove_file(folder.path().join("probe.game.json")).unwrap();
    listed(&app, "probe", Value::is_null).await;
    app.restart(Service::Game).await;
    table.reconnect().await;
    later.reconnect().await;

    assert_eq!(table.seats[0].view().await["data"], before["data"]);
    table.seats[0].say("den", "still here").await;
    for (table, winner) in [(&table, 0), (&later, 1)] {
        table.seats[0].play(act("win")).await;
        let winners = table.stored_match().await["result"]["winners"].take();
        assert_eq!(winners, json!([table.seats[winner].id]));
    }
    let host = &table.seats[0];
    let card = host.get(&format!("/bundles/{}", before["bundle"].text())).await.expect_ok();
    assert_eq!(card["id"], "probe");
    host.get(&format!("/matches/{}/replay", table.match_id)).await.expect_ok();
    host.post(&table.route("start"), json!({})).await.expect_problem(400, "unknown_game");
    assert!(!json!(table.seats[1].socket.seen().frames).to_string().contains("hidden0"));
}

#[tokio::test]
async fn a_script_that_goes_wrong_costs_its_own_match_alone() {
    let folder = TempDir::new().unwrap();
    put(&folder, "probe", &bundle!("probe"));
    fs::write(folder.path().join("words.txt"), "turnip").unwrap();
    let words = folder.path().join("words.txt");
    let app = watching(&folder).env("MADANG_WORD_LIST", words.display()).start().await;
    let mut bystanders = Table::gather(&app, "probe", json!({}), 2).await;
    bystanders.start().await;

    for (settings, loops, cause) in [
        (json!({}), 3, "ran out of time"),
        (json!({"at_begin": "throw"}), 0, "threw an error"),
        (json!({"at_deadline": "big_view", "seconds": 0.1}), 0, "made a view of more than 32 KiB"),
    ] {
        let mut table = Table::gather(&app, "probe", settings, 2).await;
        table.start().await;
        for _ in 0..loops {
            let looping = table.seats[0].command(&table.room_id, act("loop"));
            let (refused, ()) = tokio::join!(looping, bystanders.seats[0].play(act("roll")));
            refused.expect_cause(409, "script_failed", cause);
        }
        let ended = table.seats[1].socket.phase("ended").await;
        assert_eq!(ended["result"]["fault"], format!("the game's script {cause}"));
        assert_eq!(table.stored_match().await["abandoned"], true);
    }

    assert!(app.logs().contains("rules.js:"), "the log names the line");
    let rude = json!({"type": "say", "text": "Turnip"});
    let refused = bystanders.seats[1].command(&bystanders.room_id, rude).await;
    refused.expect_problem(400, "blocked_word");
    bystanders.seats[0].play(act("win")).await;
    assert_eq!(bystanders.stored_match().await["abandoned"], false);
}
