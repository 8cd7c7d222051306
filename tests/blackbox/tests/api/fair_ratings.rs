//! No rating without play.

use madang_blackbox::{Json, Table, TestApp, Value, json, octopus};

async fn board(app: &TestApp, id: &str) -> Vec<Value> {
    app.anonymous().get(&format!("/leaderboards/{id}")).await.expect_ok()["items"].list().to_vec()
}

async fn profile(app: &TestApp, id: &str) -> Value {
    app.anonymous().get(&format!("/players/{id}")).await.expect_ok()
}

/// Plays a match of four in which seat 0 wins, as fast as everyone can confirm.
async fn win(table: &mut Table) -> Value {
    table.start().await;
    let [mafia] = table.cast("mafia");
    if mafia.id == table.seats[0].id {
        table.night(Some(&table.seats[1])).await;
        table.put_on_trial(&table.seats[2], true).await;
    } else {
        table.night(None).await;
        table.put_on_trial(mafia, true).await;
    }
    table.finish().await;
    table.stored_match().await
}

#[tokio::test]
async fn a_room_says_beforehand_whether_it_is_rated_and_why_not() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let (host, path) = (&table.seats[0], format!("/rooms/{}", table.room_id));
    let mafia = |changes: Value| {
        let mut settings = changes;
        settings["preset"] = "wildcat".into();
        json!({"settings": settings})
    };
    let battle = json!({"game": "mines", "settings": {"mode": "battle"}});

    for (edit, reason) in [
        (mafia(json!({"roles": {"mafia": 1, "citizen": 3}})), json!("custom_roles")),
        (mafia(json!({"rules": {"secret_ballot": true}})), json!("custom_rules")),
        (mafia(json!({"seconds": {"vote": 3}})), json!("short_phases")),
        (
            mafia(json!({"seconds": {"discussion": 120}, "rules": {"mission_chance": 0}})),
            json!(null),
        ),
        (json!({"visibility": "private"}), json!("private")),
        (battle, json!(null)),
    ] {
        let edited = host.patch(&path, edit.clone()).await.expect_ok();
        let in_play = host.snapshot(&table.room_id).await["room"].take();
        for room in [edited, host.get(&path).await.expect_ok(), in_play] {
            assert_eq!(room["unrated_reason"], reason, "{edit}");
            assert_eq!(room["rated"], reason.is_null(), "{edit}");
        }
    }
    table.leave(&table.seats[3]).await;
    let with_a_bot = host.post(&format!("{path}/bots"), json!({"count": 1})).await.expect_ok();
    assert_eq!(with_a_bot["unrated_reason"], "bots");
}

#[tokio::test]
async fn a_match_that_is_spoiled_at_its_start_moves_only_its_leaver() {
    let app = TestApp::start().await;
    let mut mafia = Table::gather(&app, "mafia", octopus(), 4).await;
    mafia.start().await;
    let [leaver] = mafia.cast("mafia");
    mafia.leave(leaver).await;
    let mut battle = Table::gather(&app, "mines", json!({"mode": "battle"}), 2).await;
    battle.start().await;
    battle.seats[1].play(json!({"type": "resign"})).await;

    for (table, leaver, id) in
        [(&mafia, leaver, "mafia"), (&battle, &battle.seats[1], "mines-battle")]
    {
        assert_eq!(table.stored_match().await["unrated_reason"], "spoiled");
        let [row] = &board(&app, id).await[..] else { panic!("not one row on {id}") };
        assert!(row["player_id"] == leaver.id && row["value"].number() < 1500, "{row}");
        for seat in &table.seats {
            let profile = profile(&app, &seat.id).await;
            assert_eq!(profile["trophies"], json!([]));
            assert_eq!(profile["stats"].list().len(), usize::from(seat.id == leaver.id));
        }
    }
}

#[tokio::test]
async fn a_first_match_pays_and_wins_over_the_same_guests_soon_stop_paying() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", octopus(), 4).await;

    let first = win(&mut table).await;
    assert_eq!(first["unrated_reason"], json!(null));
    assert!(first["players"][0]["rating"]["after"].number() > 1500, "{first}");
    assert!(first["players"].list().iter().all(|it| it["trophies"][0] == "mafia-first-match"));

    let mut last = first;
    for _ in 0..12 {
        last = win(&mut table).await;
        if last["players"][0]["rating"]["before"] == 1580 {
            break;
        }
    }
    let capped = json!({"board": "mafia", "before": 1580, "after": 1580, "capped": true});
    assert_eq!(last["players"][0]["rating"], capped);
    let before = board(&app, "mafia").await;
    app.admin(&["rebuild"]).await.unwrap();
    assert_eq!((board(&app, "mafia").await, table.stored_match().await), (before, last));
}

#[tokio::test]
async fn a_match_that_the_public_cannot_see_moves_no_board() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", octopus(), 4).await;
    let room = format!("/rooms/{}", table.room_id);
    table.seats[0].patch(&room, json!({"visibility": "private"})).await.expect_ok();

    let page = win(&mut table).await;

    assert_eq!(page["unrated_reason"], "private");
    assert_eq!(page["players"][0]["trophies"][0], "mafia-first-match");
    assert_eq!(board(&app, "mafia").await, [Value::Null; 0]);
}

#[tokio::test]
async fn boards_that_one_click_clears_earn_no_trophy() {
    let app = TestApp::start().await;
    let settings = json!({"preset": "custom", "width": 5, "height": 5, "mines": 24});
    let mut table = Table::gather(&app, "mines", settings, 1).await;

    for _ in 0..5 {
        table.start().await;
        table.seats[0].play(json!({"type": "open", "x": 2, "y": 2})).await;
        table.stored_match().await;
    }

    let profile = profile(&app, &table.seats[0].id).await;
    assert_eq!((&profile["stats"][0]["won"], &profile["trophies"]), (&json!(5), &json!([])));
}
