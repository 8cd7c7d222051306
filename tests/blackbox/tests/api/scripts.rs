//! Script games from `--games-dir`: they come and go with no restart, and a match keeps its own.

use std::{fs, process::Output};

use madang_blackbox::{Builder, Json, Service, Table, TestApp, Value, eventually, json, program};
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

async fn logged(app: &TestApp, words: &str) {
    eventually(words, async || app.logs().contains(words).then_some(())).await;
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
    logged(&app, "another game has the id `mafia`").await;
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
        let first = (reply.status != 404).then(|| reply.expect_ok()["items"][0].clone());
        first.filter(Value::is_object)
    });
    assert_eq!(board.await["player_id"], *winner);

    fs::write(folder.path().join("lowest.game.json"), "{\"format\": 1, ").unwrap();
    logged(&app, "not JSON").await;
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

    logged(&app, "rules.js:").await;
    let rude = json!({"type": "say", "text": "Turnip"});
    let refused = bystanders.seats[1].command(&bystanders.room_id, rude).await;
    refused.expect_problem(400, "blocked_word");
    bystanders.seats[0].play(act("win")).await;
    assert_eq!(bystanders.stored_match().await["abandoned"], false);
}

#[tokio::test]
async fn doctor_and_simulate_read_the_folder() {
    let folder = TempDir::new().unwrap();
    put(&folder, "probe", &bundle!("probe"));
    let run = async |command: &[&str]| {
        let mut madang = tokio::process::Command::from(program("madang"));
        madang.args(command).arg("--games-dir").arg(folder.path());
        let output = madang.env("MADANG_DATA_DIR", folder.path().join("data")).output().await;
        let Output { status, stdout, stderr } = output.unwrap();
        let text = String::from_utf8([stdout, stderr].concat()).unwrap();
        (status.success(), Vec::from_iter(text.split_whitespace()).join(" "))
    };
    let simulate = async |settings| {
        run(&["simulate", "--game", "probe", "--matches", "2", "--settings", settings]).await
    };

    let (is_well, text) = run(&["doctor"]).await;
    assert!(is_well && text.contains("ok games probe"), "{text}");
    let (is_well, text) = simulate(r#"{"at_deadline": "win"}"#).await;
    assert!(is_well && text.contains("liar 2 100.0%"), "{text}");

    fs::write(folder.path().join("half.game.json"), "{").unwrap();
    let (is_well, text) = run(&["doctor"]).await;
    assert!(!is_well && text.contains("half.game.json: not JSON"), "{text}");
    let (is_well, text) = simulate(r#"{"at_deadline": "throw"}"#).await;
    assert!(!is_well && text.contains("half.game.json") && text.contains("threw"), "{text}");
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn a_running_match_takes_its_bundle_to_the_scaled_deployment_and_into_a_backup() {
    let (folder, mut bundle) = (TempDir::new().unwrap(), bundle!("probe"));
    bundle["manifest"]["name"]["ko"] = "탐침 🐙".into();
    put(&folder, "probe", &bundle);
    let (mut old, mut new) = (watching(&folder).embedded().start().await, TestApp::start().await);
    let mut table = Table::gather(&old, "probe", json!({}), 2).await;
    table.start().await;
    table.seats[0].play(act("roll")).await;
    let before = table.seats[0].view().await;
    old.kill(Service::Game);
    for service in Service::MADANG {
        new.kill(service);
    }

    let (data, redis) = (old.folder().join("data"), new.redis_flag().unwrap());
    new.admin(&["migrate", "--data-dir", data.to_str().unwrap(), &redis]).await.unwrap();
    new.revive().await;

    let player = new.anonymous().with_token(&table.seats[0].player.token);
    assert_eq!(player.snapshot(&table.room_id).await["view"]["data"], before["data"]);
    let win = json!({"id": "moved", "type": "act", "how": "win"});
    player.command(&table.room_id, win).await.expect_ok();

    fs::remove_dir_all(&data).unwrap();
    fs::create_dir(&data).unwrap();
    new.admin(&["backup", data.join("madang.db").to_str().unwrap()]).await.unwrap();
    assert_eq!(old.stored("SELECT body FROM game_bundles").await, [bundle.to_string()]);
}

#[tokio::test]
async fn a_moderators_mute_stops_a_move_with_words_and_a_hosts_does_not() {
    let folder = TempDir::new().unwrap();
    put(&folder, "probe", &bundle!("probe"));
    let app = watching(&folder).start().await;
    let mut table = Table::gather(&app, "probe", json!({}), 2).await;
    table.start().await;
    let (rival, say) = (&table.seats[1], json!({"type": "say", "text": "apple"}));

    table.seats[0].post(&table.route("mute"), json!({"player_id": rival.id})).await.expect_ok();
    let chat = json!({"type": "chat", "channel": "table", "text": "apple"});
    rival.command(&table.room_id, chat).await.expect_problem(403, "muted");
    rival.command(&table.room_id, say.clone()).await.expect_ok();

    crate::moderation::sanction(&app.site().await, rival, "mute", None).await;
    rival.command(&table.room_id, say).await.expect_problem(403, "muted");
    rival.command(&table.room_id, act("roll")).await.expect_ok();
}
