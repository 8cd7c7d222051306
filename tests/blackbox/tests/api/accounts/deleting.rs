//! `DELETE /me`: what goes, and what others keep.

use madang_blackbox::{
    Json, Seat, Service, Table, TestApp, Value, eventually, json, octopus_with, without_clock,
};

use super::{PASSWORD, log_in, refresh, register};

const NAME: &str = "Ephemera";

/// A match of five in its first discussion, in which each has said their own id.
pub async fn after_introductions(app: &TestApp) -> Table {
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
    let events = madang_blackbox::stores::events(&app).await.into_values().collect();
    for text in [app.stored("SELECT body FROM match_results").await.concat(), events] {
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

/// Whether a snapshot has a seat's name, their line in the match, and their line after it.
fn traces(snapshot: &Value, table: &Table, seat: &Seat) -> [bool; 3] {
    let number = table.seats.iter().position(|it| it.id == seat.id).unwrap();
    [format!("{NAME}{number}"), format!("I am {}", seat.id), format!("I was {}", seat.id)]
        .map(|trace| snapshot.to_string().contains(&trace))
}

#[tokio::test]
async fn their_last_room_stops_showing_a_deleted_players_name_and_chat() {
    let mut app = TestApp::start().await;
    let table = after_introductions(&app).await;
    let ([mafia], [playing, waiting, away, stays]) = (table.cast("mafia"), table.cast("citizen"));
    let is_told_to_forget = async |gone: &Seat| {
        let has_forgotten = |snapshot| traces(&snapshot, &table, gone) == [false; 3];
        let told = async || has_forgotten(stays.socket.seen().as_snapshot()).then_some(());
        eventually("a snapshot without them", told).await;
    };

    playing.delete("/me").await.expect_status(204);
    assert_eq!(playing.socket.closed().await, 4403);
    table.put_on_trial(mafia, true).await;
    table.finish().await;
    is_told_to_forget(playing).await;

    for seat in [waiting, away, stays, mafia] {
        seat.say("table", &format!("I was {}", seat.id)).await;
    }
    table.leave(away).await;
    table.leave(mafia).await;
    waiting.delete("/me").await.expect_status(204);
    is_told_to_forget(waiting).await;

    assert_eq!(traces(&stays.snapshot(&table.room_id).await, &table, away), [true; 3]);
    away.delete("/me").await.expect_status(204);
    let shown = stays.snapshot(&table.room_id).await;
    assert_eq!(traces(&shown, &table, away), [false; 3]);
    assert_eq!([stays, mafia].map(|seat| traces(&shown, &table, seat)), [[true; 3]; 2]);
    stays.expect_in_step().await;

    app.kill(Service::Game);
    // With no record of the deletions, only a journal that is rid of them can keep them out.
    app.stored("DELETE FROM unlisted_players").await;
    app.revive().await;
    assert_eq!(without_clock(stays.snapshot(&table.room_id).await), without_clock(shown));
}

#[tokio::test]
async fn a_deleted_players_chat_is_in_no_file_even_one_that_an_older_release_left() {
    let mut app = TestApp::builder().embedded().start().await;
    let mut table = after_introductions(&app).await;
    let ids = table.cast::<4>("citizen").map(|seat| seat.id.clone());
    // As 0.1.0 deleted a journal: without overwriting it.
    app.stored("CREATE TABLE old AS SELECT records FROM journal").await;
    app.stored("DROP TABLE old").await;
    app.stored("PRAGMA user_version = 0").await;
    app.restart(Service::Game).await;
    table.reconnect().await;
    table.put_on_trial(table.cast::<1>("mafia")[0], true).await;
    table.finish().await;
    let is_on_disk = |id: &str| {
        let files = ["madang.db", "madang.db-wal"].map(|name| app.folder().join("data").join(name));
        let bytes = files.map(|file| std::fs::read(file).unwrap_or_default()).concat();
        String::from_utf8_lossy(&bytes).contains(&format!("I am {id}"))
    };
    assert!(is_on_disk(&ids[0]));

    table.cast::<4>("citizen")[0].delete("/me").await.expect_status(204);

    eventually("their chat to be erased", async || (!is_on_disk(&ids[0])).then_some(())).await;
    assert!(is_on_disk(&ids[1]));
}

#[tokio::test]
async fn a_room_that_quick_join_named_after_a_deleted_player_is_renamed() {
    let app = TestApp::start().await;
    let [first, second, third] = app.players().await;
    for player in [&first, &second, &third] {
        player.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
    }

    for (gone, name) in [(second, "player 1's room"), (first, "Open room")] {
        gone.delete("/me").await.expect_status(204);
        assert_eq!(third.get("/rooms").await.expect_ok()["items"][0]["name"], name);
    }
}

#[tokio::test]
async fn an_operator_deletes_a_guest_who_cannot() {
    let app = TestApp::start().await;
    let [lost, other] = app.players().await;

    app.admin(&["delete", &lost.id]).await.unwrap();

    lost.get("/me").await.expect_problem(401, "invalid_token");
    assert_eq!(app.stored("SELECT player_id FROM logins").await, [other.id]);
}
