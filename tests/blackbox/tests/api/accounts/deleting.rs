//! `DELETE /me`: what goes, and what others keep.

use madang_blackbox::{Json, Table, TestApp, eventually, json, octopus_with};

use super::{PASSWORD, log_in, refresh, register};

const NAME: &str = "Ephemera";

/// A match of five in its first discussion, in which each has said their own id.
async fn after_introductions(app: &TestApp) -> Table {
    let settings = octopus_with(json!({"mafia": 1, "citizen": 4}));
    let mut table = Table::gather(app, "mafia", settings, 5).await;
    for (number, seat) in table.seats.iter().enumerate() {
        seat.patch("/me", json!({"nickname": format!("{NAME}{number}")})).await.expect_ok();
    }
    table.start().await;
    table.night(None).await;
    table.skip_to("discussion").await;
    for seat in &table.seats {
        seat.say("table", &format!("I am {}", seat.id)).await;
    }
    table
}

#[tokio::test]
async fn a_deleted_player_leaves_no_name_or_chat_and_the_match_stays_whole() {
    let app = TestApp::start().await;
    let (client, table) = (app.anonymous(), after_introductions(&app).await);
    let ([mafia], [early, late, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    register(late, "minji").await.expect_ok();

    early.delete("/me").await.expect_status(204);
    assert_eq!(early.socket.closed().await, 4403);
    table.put_on_trial(mafia, true).await;
    table.finish().await;
    let path = format!("/matches/{}", table.match_id);
    let stored = async || Some(client.get(&path).await).filter(|reply| reply.status == 200);
    let before = eventually("the match in ranking-svc", stored).await.body;
    late.delete("/me").await.expect_status(204);

    let mut expected = before["players"].clone();
    for player in expected.as_array_mut().unwrap() {
        if player["player_id"] == early.id || player["player_id"] == late.id {
            player["nickname"] = json!(null);
        } else {
            assert!(player["nickname"].text().starts_with(NAME));
        }
    }
    let after = client.get(&path).await.expect_ok();
    assert_eq!((&after["players"], &after["result"]), (&expected, &before["result"]));
    let chat = app.stored("SELECT entries FROM match_chat").await.concat();
    for seat in &table.seats {
        let stays = seat.id != early.id && seat.id != late.id;
        assert_eq!(chat.contains(&format!("I am {}", seat.id)), stays);
    }
    for column in ["body", "events"] {
        let text = app.stored(&format!("SELECT {column} FROM match_results")).await.concat();
        assert!(text.contains(&mafia.id) && !text.contains(NAME), "{text}");
    }

    for gone in [early, late] {
        gone.get("/me").await.expect_problem(401, "invalid_token");
        gone.get("/rooms").await.expect_problem(401, "invalid_token");
        refresh(&client, &gone.refresh_token).await.expect_problem(401, "invalid_refresh_token");
        let history = client.get(&format!("/players/{}/matches", gone.id)).await;
        history.expect_problem(404, "player_not_found");
        let is_out = async || (gone.get(&path).await.status == 401).then_some(());
        eventually("the deletion to reach ranking-svc", is_out).await;
    }
    log_in(&client, "minji", PASSWORD).await.expect_problem(401, "invalid_credentials");
    register(mafia, "minji").await.expect_ok();
}

#[tokio::test]
async fn an_operator_deletes_a_guest_who_cannot() {
    let app = TestApp::start().await;
    let [lost, other] = app.players().await;

    app.admin(&["delete", &lost.id]).await.unwrap();

    lost.get("/me").await.expect_problem(401, "invalid_token");
    assert_eq!(app.stored("SELECT player_id FROM logins").await, [other.id]);
}
