//! A crate outside the repository, with two games of its own.

mod build;

use std::path::Path;
use std::process::Command;

use madang_blackbox::{Json, Seen, Table, TestApp, Value, eventually, json};

/// One test, since linking the server takes longer than all its checks.
#[tokio::test]
async fn a_crate_outside_the_repository_hosts_its_own_games() {
    let folder = tempfile::TempDir::with_prefix("madang-outside-").unwrap();
    let server = build::outside_crate(folder.path());

    simulate_plays_them(&server);
    let app = TestApp::builder().server(server.clone()).start().await;
    they_are_listed_and_documented(&app).await;
    their_channels_and_boards_work(&app).await;
    drop(app);
    a_panic_stops_no_other_room(&TestApp::builder().server(server).allow_panics().start().await)
        .await;
}

fn simulate_plays_them(server: &Path) {
    let flags = ["simulate", "--game", "lowest", "--players", "3", "--matches", "20", "--json"];
    let report: Value =
        serde_json::from_str(&build::run(Command::new(server).args(flags))).unwrap();

    let wins = report["wins"].as_array().unwrap();
    assert_eq!((&report["game"], &wins[2]["winner"]), (&json!("lowest"), &json!("seat 3")));
    assert_eq!(wins.iter().filter_map(|row| row["matches"].as_u64()).sum::<u64>(), 20);
}

async fn they_are_listed_and_documented(app: &TestApp) {
    let client = app.anonymous();
    let games = client.get("/games").await.expect_ok()["items"].take();
    let ids = Vec::from_iter(games.as_array().unwrap().iter().map(|game| game["id"].text()));
    assert_eq!(ids, ["mafia", "mines", "lowest", "whisper"]);
    assert_eq!(
        games[3]["channels"][1],
        json!({"id": "den", "label": {"en": "Den", "ko": "소굴"}, "secret": true, "anonymous": false})
    );

    for name in ["openapi", "asyncapi"] {
        let document = client.get(&format!("^/api-docs/{name}.json")).await.expect_ok();
        let schemas = &document["components"]["schemas"];
        for part in ["Settings", "Command", "Event", "View"] {
            // A union lists a game's one schema, or each of its variants.
            let members = ["oneOf", "anyOf"].map(|kind| schemas[part][kind].as_array());
            let own = (members.into_iter().flatten().flatten())
                .filter_map(|member| member["$ref"].as_str()?.rsplit('/').next())
                .find(|member| member.starts_with(&format!("Lowest{part}")));
            assert!(own.is_some_and(|it| schemas[it].is_object()), "{name} has no Lowest{part}");
        }
    }
}

async fn their_channels_and_boards_work(app: &TestApp) {
    let mut table = Table::gather(app, "whisper", json!({}), 2).await;
    table.start().await;
    let (insider, outsider) = (&table.seats[0], &table.seats[1]);

    insider.say("den", "a secret").await;
    insider.say("rumor", "who said this?").await;
    let intrusion = json!({"type": "chat", "channel": "den", "text": "let me in"});
    outsider.command(&table.room_id, intrusion).await.expect_problem(409, "channel_forbidden");

    table.expect_in_step().await;
    let rumor = json!({"type": "chat", "channel": "rumor", "from": null, "text": "who said this?"});
    assert_eq!(outsider.socket.seen().log, [rumor]);
    assert_eq!(insider.socket.seen().log[0]["text"], "a secret");

    outsider.play(json!({"type": "win"})).await;
    assert_eq!(table.stored_match().await["result"], json!([outsider.id]));
    let board = insider.get("/leaderboards/whisper").await.expect_ok();
    assert_eq!(board["items"][0]["player_id"], outsider.id);
}

async fn a_panic_stops_no_other_room(app: &TestApp) {
    let mut bystanders = Table::gather(app, "whisper", json!({}), 2).await;
    bystanders.start().await;

    for place in ["deal", "view", "deadline", "command", "score"] {
        let mut table = Table::gather(app, "whisper", json!({"panic_in": place}), 2).await;
        let host = &table.seats[0];
        let started = host.post(&table.route("start"), json!({})).await.expect_ok();
        table.match_id = started["match_id"].text().to_owned();
        if matches!(place, "command" | "score") {
            host.socket.phase("open").await;
            host.socket.send(json!({"id": "a", "type": "win"}));
        }
        let panic = format!("a fault in the {place}");
        eventually(&panic, async || app.logs().contains(&panic).then_some(())).await;

        bystanders.seats[0].say("table", place).await;
        bystanders.expect_in_step().await;
        if place == "command" {
            let refusal = |seen: &Seen| seen.frames_of("error").next().map(drop);
            host.socket.wait_for("the refusal", refusal).await;
            let view = eventually("the match", async || {
                let mut reply = host.get(&format!("/play/{}", table.room_id)).await;
                reply.status.is_success().then(|| reply.body["view"].take())
            });
            assert_eq!(view.await["phase"]["kind"], "open");
        } else if place == "score" {
            assert_eq!(table.stored_match().await["result"], json!([host.id]));
        } else {
            assert_eq!(table.stored_match().await["abandoned"], true, "{place}");
        }
    }

    bystanders.seats[0].play(json!({"type": "win"})).await;
    assert_eq!(bystanders.stored_match().await["result"], json!([bystanders.seats[0].id]));
    assert!(bystanders.seats.iter().all(|seat| seat.socket.is_open()));
}
