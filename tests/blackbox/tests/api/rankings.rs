//! From a played match to its boards, profiles, trophies and replay.

use std::{collections::HashMap, time::Duration};

use madang_blackbox::{Client, Json, Seat, Table, TestApp, Value, eventually, json, octopus_with};

/// The 3BV of a beginner board is nearly always far below what a human can do in this time.
const HUMAN_TIME: Duration = Duration::from_secs(4);

/// Clears a no-guess board that has been opened, going by the view alone.
async fn clear(seat: &Seat) -> Value {
    loop {
        let mut view = seat.view().await;
        if !view["result"].is_null() {
            return view;
        }
        let board = serde_json::from_value(view["board"].take()).expect("a board");
        let safe = madang_mines::deduce(&board).safe;
        let (x, y) = safe.first().expect("a cell that is known to be safe");
        seat.play(json!({"type": "open", "x": x, "y": y})).await;
    }
}

/// Plays solo games until one ranks, and gives its last view.
async fn set_a_time(table: &mut Table) -> Value {
    for _ in 0..5 {
        table.start().await;
        table.seats[0].play(json!({"type": "open", "x": 4, "y": 4})).await;
        tokio::time::sleep(HUMAN_TIME).await;
        let view = clear(&table.seats[0]).await;
        if view["result"]["ranked"] == true {
            return view;
        }
    }
    panic!("no game ranked");
}

async fn rows(viewer: &Client, board: &str) -> Value {
    viewer.get(&format!("/leaderboards/{board}")).await.expect_ok()["items"].take()
}

async fn replay(viewer: &Client, table: &Table) -> Value {
    viewer.get(&format!("/matches/{}/replay", table.match_id)).await.expect_ok()
}

fn steps<'a>(replay: &'a Value, kind: &str) -> Vec<&'a Value> {
    replay["steps"].list().iter().filter(|step| step["event"]["type"] == kind).collect()
}

/// Each player's board at the end of a replay, drawn as a client without rules would.
fn drawn(replay: &Value) -> HashMap<&str, Value> {
    let size = &steps(replay, "board_set")[0]["event"];
    let covered =
        vec![".".repeat(size["width"].number() as usize); size["height"].number() as usize];
    let mut boards = HashMap::new();
    for event in replay["steps"].list().iter().map(|step| &step["event"]) {
        for run in event["changes"].as_array().into_iter().flatten() {
            let rows = boards.entry(event["player_id"].text()).or_insert(covered.clone());
            let (x, cells) = (run["x"].number() as usize, run["cells"].text());
            rows[run["y"].number() as usize].replace_range(x..x + cells.len(), cells);
        }
    }
    boards.into_iter().map(|(player, rows)| (player, json!(rows))).collect()
}

#[tokio::test]
async fn a_clear_reaches_its_boards_its_players_profile_and_a_replay() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mines", json!({"no_guess": true}), 1).await;
    let (anyone, nickname) = (app.anonymous(), "<b>민'%🦑\"\\");
    table.seats[0].patch("/me", json!({"nickname": nickname})).await.expect_ok();

    let view = set_a_time(&mut table).await;

    let (id, time, board) =
        (&table.seats[0].id, &view["result"]["time_ms"], "mines-beginner-no-guess");
    eventually("the row", async || rows(&anyone, board).await.get(0).cloned()).await;
    let row = json!({
        "rank": 1, "player_id": id, "nickname": nickname, "verified": false, "value": time,
        "match_id": table.match_id,
    });
    let around = format!("?around={id}&limit=1");
    for query in ["", "?period=month", "?period=%20Week", "?period=&around=&cursor=", &around] {
        assert_eq!(rows(&anyone, &format!("{board}{query}")).await, json!([row]), "{query}");
    }
    assert_eq!(rows(&anyone, "Mines_Beginner_No_Guess").await, json!([row]));
    assert_eq!(rows(&anyone, &format!("mines-beginner{around}")).await, json!([]));

    let profile = anyone.get(&format!("/players/{id}")).await.expect_ok();
    assert_eq!(profile["nickname"], nickname);
    assert_eq!(
        profile["stats"][0]["best_times"],
        json!([{"board": board, "value": time, "rank": 1, "match_id": table.match_id}])
    );
    let earned = profile["trophies"].list().iter().find(|it| it["id"] == "mines-no-guess-clear");
    assert_eq!(earned.unwrap()["match_id"], table.match_id);

    let replay = replay(&anyone, &table).await;
    assert_eq!(replay["match"], table.stored_match().await);
    assert_eq!(replay["match"]["players"][0]["nickname"], nickname);
    assert_eq!(drawn(&replay)[id.as_str()], view["board"]["rows"]);
    let mines = steps(&replay, "mines_laid")[0]["event"]["rows"].to_string();
    assert_eq!(mines.matches('*').count(), 10);
}

#[tokio::test]
async fn a_battle_is_rated_and_its_replay_has_every_board() {
    let app = TestApp::start().await;
    let settings = json!({"mode": "battle", "preset": "beginner"});
    let mut table = Table::gather(&app, "mines", settings, 2).await;
    table.start().await;
    table.wait_for_views("the start", |view| view["phase"]["kind"] == "playing").await;

    tokio::time::sleep(HUMAN_TIME).await;
    clear(&table.seats[1]).await;

    let stored = table.stored_match().await;
    let (board, replay) =
        (rows(&app.anonymous(), "mines-battle").await, replay(&app.anonymous(), &table).await);
    for (row, seat, sign) in [(&board[0], &table.seats[1], 1), (&board[1], &table.seats[0], -1)] {
        let player = stored["players"].list().iter().find(|it| it["player_id"] == seat.id).unwrap();
        assert_eq!(
            (&row["player_id"], (row["value"].number() - 1500).signum()),
            (&json!(seat.id), sign)
        );
        assert_eq!(
            player["rating"],
            json!({"board": "mines-battle", "before": 1500, "after": row["value"]})
        );
        assert_eq!(
            player["trophies"],
            if sign > 0 { json!(["mines-battle-win"]) } else { json!([]) }
        );
        assert_eq!(drawn(&replay)[seat.id.as_str()], seat.view().await["board"]["rows"]);
    }
}

#[tokio::test]
async fn an_unchanged_preset_of_mafia_is_rated() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", madang_blackbox::octopus(), 4).await;
    table.start().await;
    let [mafia] = table.cast("mafia");
    table.night(table.living().find(|seat| seat.id != mafia.id)).await;

    table.leave(mafia).await;

    for player in table.stored_match().await["players"].list() {
        let id = player["player_id"].text();
        let profile = app.anonymous().get(&format!("/players/{id}")).await.expect_ok();
        let (rating, won) = (&profile["ratings"][0], id != mafia.id);
        assert_eq!(rating["value"], player["rating"]["after"]);
        assert_eq!(
            (rating["value"].number() > 1500, &rating["rank"]),
            (won, &json!(if won { 1 } else { 4 }))
        );
        let role = json!({"role": player["role"], "played": 1, "won": i32::from(won)});
        assert_eq!(profile["stats"][0]["roles"], json!([role]));
    }
}

#[tokio::test]
async fn a_mafia_replay_shows_every_secret_and_chat_only_to_those_who_played() {
    let app = TestApp::start().await;
    let table =
        Table::mafia(&app, octopus_with(json!({"mafia": 1, "police": 1, "citizen": 3}))).await;
    let spectator = table.spectator(&app).await;
    let ([mafia], [police], [victim, ..]) =
        (table.cast("mafia"), table.cast("police"), table.cast::<3>("citizen"));
    let (path, line) = (format!("/matches/{}/replay", table.match_id), "<i>쉿</i> 100% \"'🦑");
    table.skip_to("night").await;
    mafia.say("mafia", line).await;
    police.select(mafia).await;
    table.night(Some(victim)).await;
    mafia.get(&path).await.expect_problem(404, "match_not_found");
    table.put_on_trial(mafia, true).await;
    table.skip_to("ended").await;

    assert!(table.stored_match().await["players"].list().iter().all(|it| it["rating"].is_null()));
    for (viewer, has_played) in [(&app.anonymous(), false), (&spectator, false), (victim, true)] {
        let replay = replay(viewer, &table).await;
        let only = |kind| {
            let [step] = steps(&replay, kind)[..] else { panic!("not one `{kind}`: {replay}") };
            (&step["event"], json!([step["secret"], step["seen_by"]]))
        };
        assert_eq!(only("dealt").0["roles"][&police.id], "police");
        assert_eq!(only("night_choices").0["attacked"], victim.id);
        assert_eq!(only("night_choices").1, json!([true, []]));
        assert_eq!(only("investigation").1, json!([true, [police.id]]));
        assert_eq!(only("killed").1[0], false);
        assert_eq!(replay.to_string().contains('쉿'), has_played);
        if has_played {
            assert_eq!(
                (&only("chat").0["text"], only("chat").1),
                (&json!(line), json!([true, [mafia.id]]))
            );
        }
        assert!(replay["steps"].list().is_sorted_by_key(|step| step["at"].number()));
    }
}

#[tokio::test]
async fn the_catalogues_are_public_and_bad_look_ups_are_told_why() {
    let app = TestApp::start().await;
    let anyone = app.anonymous();

    let boards = anyone.get("/leaderboards").await.expect_ok();
    assert_eq!(boards["items"].list().len(), 9);
    for board in boards["items"].list() {
        for period in board["periods"].list() {
            let query = format!("{}?period={}", board["id"].text(), period.text());
            assert_eq!(rows(&anyone, &query).await, json!([]));
        }
    }
    assert!(anyone.get("/trophies").await.expect_ok()["items"].list().len() >= 20);

    let long = format!("mafia?around={}", "p".repeat(65));
    for (path, status, code, cause) in [
        ("chess", 404, "board_not_found", "mines-expert"),
        ("%27%25%F0%9F%A6%91", 404, "board_not_found", "'%🦑"),
        ("mines-expert?period=year", 400, "invalid_request", "`period`"),
        ("mafia?period=week", 400, "invalid_request", "rating board"),
        ("mafia?limit=99999999999999999999", 400, "invalid_request", "`limit`"),
        ("mafia?limit=0", 400, "invalid_request", "`limit`"),
        ("mafia?limit=1&limit=2", 400, "invalid_request", "limit"),
        ("mafia?cursor=what", 400, "invalid_cursor", "`cursor`"),
        ("mafia?cursor=1790000900000.m8f2g7y0tk3cq9xn", 400, "invalid_cursor", "`cursor`"),
        ("mafia?cursor=-1.1790000900000p", 400, "invalid_cursor", "`cursor`"),
        ("mafia?around=%27%F0%9F%A6%91", 404, "player_not_found", "no such player"),
        (&long, 400, "invalid_request", "`around`"),
    ] {
        anyone.get(&format!("/leaderboards/{path}")).await.expect_cause(status, code, cause);
    }
    anyone.get("/players/nobody").await.expect_problem(404, "player_not_found");
    anyone.get("/matches/none/replay").await.expect_problem(404, "match_not_found");
}

#[tokio::test]
async fn an_operator_strikes_and_rebuilds_and_the_banned_and_deleted_leave_the_board() {
    let app = TestApp::start().await;
    let settings = json!({"mode": "battle", "preset": "beginner"});
    let mut table = Table::gather(&app, "mines", settings, 3).await;
    table.start().await;
    let (anyone, [first, second, third]) = (app.anonymous(), [0, 1, 2].map(|it| &table.seats[it]));
    third.play(json!({"type": "resign"})).await;
    first.socket.phase("playing").await;
    tokio::time::sleep(HUMAN_TIME).await;
    clear(first).await;
    let (page, board) = (table.stored_match().await, rows(&anyone, "mines-battle").await);
    let ranks = async || -> Value {
        let rows = rows(&anyone, "mines-battle").await;
        rows.list().iter().map(|row| json!([row["rank"], row["player_id"]])).collect()
    };
    assert_eq!(ranks().await, json!([[1, first.id], [2, second.id], [3, third.id]]));

    app.admin(&["strike", &format!(" {} ", table.match_id.to_uppercase())]).await.unwrap();
    let struck = table.stored_match().await;
    assert_eq!((&struck["struck"], &struck["players"][0]["rating"]), (&json!(true), &json!(null)));
    assert_eq!(ranks().await, json!([]));
    assert!(app.admin(&["strike", "none"]).await.unwrap_err().contains("no finished match"));
    app.admin(&["unstrike", &table.match_id]).await.unwrap();
    assert_eq!((table.stored_match().await, rows(&anyone, "mines-battle").await), (page, board));

    app.admin(&["ban", &first.id]).await.unwrap();
    assert_eq!(ranks().await, json!([[1, second.id], [2, third.id]]));
    second.delete("/me").await.expect_status(204);
    assert_eq!(ranks().await, json!([[1, third.id]]));
    assert_eq!(app.admin(&["rebuild"]).await.unwrap(), "rebuilt the rankings from 1 match");
    app.admin(&["unban", &first.id]).await.unwrap();
    assert_eq!(ranks().await, json!([[1, first.id], [2, third.id]]));

    let replay = replay(&anyone, &table).await;
    let gone = &replay["match"]["players"][1];
    assert!(gone["nickname"].is_null() && gone["rating"].is_object(), "{gone}");
    assert_eq!(drawn(&replay).len(), 3);
}
