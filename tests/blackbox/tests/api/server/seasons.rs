//! ranking-svc's own tests have the standings under bans, strikes and rebuilds.

use std::time::{SystemTime, UNIX_EPOCH};

use madang_blackbox::{Json, Lobby, Receiver, Service, Table, TestApp, Value, json, octopus_with};

use super::{audited, member, reserve, start};

const DAY: i64 = 24 * 60 * 60 * 1000;

pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
}

/// A season of Mafia that has begun, and lasts a day more.
pub fn season() -> Value {
    let now = now();
    json!({"name": "Winter", "game": "mafia", "starts_at": now - 1000, "ends_at": now + DAY})
}

pub fn season_with(changes: Value) -> Value {
    let mut body = season();
    body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    body
}

#[tokio::test]
async fn a_leagues_private_table_counts_though_its_match_outlasts_the_season() {
    let app = TestApp::builder().flag("--webhook-allow", "127.0.0.1").nodes(Service::Ranking, 2);
    let app = app.start().await;
    let (site, anyone, receiver) = (app.site().await, app.anonymous(), Receiver::start().await);
    let webhook = json!({"url": receiver.url, "events": ["season.ended"], "reserved_only": true});
    site.post("/server/webhooks", webhook).await.expect_status(201);
    let (settings, league) = (octopus_with(json!({"mafia": 1, "citizen": 4})), json!({"cup": 1}));
    let new = season_with(json!({"settings": settings, "metadata": league}));
    let made = site.post("/server/seasons", new).await.expect_status(201);
    let (id, board) = (made["id"].text(), format!("/leaderboards/{}", made["board"].text()));

    let outsider = app.guest("outsider").await;
    let own_room = Lobby::open(&outsider, json!({"settings": settings})).await;
    let counted = outsider.get(&format!("/rooms/{}/seasons", own_room.id)).await.expect_ok();
    assert_eq!(counted["items"], json!([]));
    let mut players = Vec::new();
    for (number, name) in ["=1+1", "민지", "a, \"b\"", "007", "Sam"].into_iter().enumerate() {
        players.push(member(&app, &site, &format!("user-{number}"), name).await);
    }
    let seats = Vec::from_iter(players.iter().map(|player| player.id.clone()));
    let terms =
        json!({"visibility": "private", "settings": settings, "seats": seats, "metadata": league});
    let room = reserve(&site, terms).await;
    let mut table = Table { room_id: room.id.clone(), match_id: String::new(), seats: Vec::new() };
    for player in players {
        room.join(&player, json!({})).await.expect_ok();
        table.seats.push(table.seat(player).await);
    }
    let counted = table.seats[0].get(&table.route("seasons")).await.expect_ok();
    assert_eq!(counted["items"][0]["id"], id);
    assert!(counted["items"][0].get("metadata").is_none(), "{counted}");
    table.match_id = start(&site, &room).await.text().to_owned();
    table.wait_for_views("the deal", |view| view["you"]["role"].is_string()).await;

    let closing = site.post(&format!("/server/seasons/{id}/end"), json!({})).await.expect_ok();
    assert_eq!(closing["status"], "closing");
    let [mafia] = table.cast("mafia");
    table.night(None).await;
    table.put_on_trial(mafia, true).await;
    table.finish().await;

    let ended = receiver.message("season.ended").await.body["data"].take();
    let page = table.stored_match().await;
    assert_eq!([&page["unrated_reason"], &page["seasons"][0]["id"]], ["custom_roles", id]);
    let rows = anyone.get(&board).await.expect_ok()["items"].take();
    let ranks = Vec::from_iter(rows.list().iter().map(|row| row["rank"].number()));
    assert_eq!((ranks, &rows[4]["player_id"]), (vec![1, 1, 1, 1, 5], &json!(mafia.id)));
    assert!(rows[0]["value"].number() > 1500 && rows[0]["match_id"].is_null(), "{rows}");
    for field in ["rank", "nickname", "value"] {
        assert_eq!(ended["standings"][4][field], rows[4][field]);
    }
    assert_eq!(anyone.get("/leaderboards/mafia").await.expect_ok()["items"], json!([]));
    let listed = anyone.get("/seasons?status=Ended&game=mafia").await.expect_ok();
    assert_eq!(listed["items"][0]["id"], id);
    let champion = format!("/players/{}", rows[0]["player_id"].text());
    let trophy = anyone.get(&champion).await.expect_ok()["seasons"][0]["trophy"].take();
    let catalogue = anyone.get("/trophies").await.expect_ok();
    assert!(catalogue["items"].list().iter().any(|it| it["id"] == trophy), "{trophy}");

    let public = anyone.get(&format!("/seasons/{id}/standings.csv")).await;
    assert_eq!(public.header("content-type"), "text/csv; charset=utf-8");
    for name in [",'=1+1,", ",민지,", ",\"a, \"\"b\"\"\",", ",'007,"] {
        assert!(public.text.contains(name), "{name} is not in {public:?}");
    }
    assert!(!public.text.contains("user-"), "{public:?}");
    let for_site = app.admin(&["export-standings", id]).await.unwrap();
    assert!(for_site.starts_with("\u{feff}rank,nickname,rating,played,won,player_id,external_id"));
    assert!(for_site.contains(",user-3"), "{for_site}");

    app.admin(&["strike", &table.match_id]).await.unwrap();
    assert_eq!(anyone.get(&board).await.expect_ok()["items"], json!([]));
    assert_eq!(anyone.get(&champion).await.expect_ok()["trophies"], json!([]));
    assert_eq!(receiver.received().len(), 1);
}

#[tokio::test]
async fn a_season_is_checked_changed_and_deleted() {
    let app = TestApp::start().await;
    let site = app.site().await;
    for (changes, code, cause) in [
        (json!({"name": " "}), "invalid_request", "`name`"),
        (json!({"game": "chess"}), "unknown_game", "mafia"),
        (json!({"starts_at": 1, "ends_at": 1_800_000_000}), "invalid_request", "milliseconds"),
        (json!({"starts_at": season()["ends_at"].number() + DAY}), "invalid_request", "after"),
        (json!({"settings": {"preset": "squid"}}), "invalid_settings", "preset"),
        (json!({"points": {"win": 101}}), "invalid_request", "`points.win`"),
        (json!({"points": {}, "scoring": "rating"}), "invalid_request", "`scoring`"),
        (json!({"game": "mines", "settings": {}, "scoring": "rating"}), "invalid_request", "one"),
        (json!({"metadata": {"cup": 1}, "rooms": "all"}), "invalid_request", "`rooms`"),
    ] {
        site.post("/server/seasons", season_with(changes)).await.expect_cause(400, code, cause);
    }

    let typed = season_with(json!({"name": " 겨울  리그 ", "game": "Mafia ", "scoring": "POINTS"}));
    let made = app.admin(&["create-season", &typed.to_string()]).await.unwrap();
    let made: Value = serde_json::from_str(&made).unwrap();
    assert_eq!(
        [&made["name"], &made["status"], &made["rooms"]],
        ["겨울 리그", "running", "public"]
    );
    let (path, ends_at) = (format!("/server/seasons/{}", made["id"].text()), &made["ends_at"]);
    let moved = site.patch(&path, json!({"starts_at": ends_at.number() - 1})).await;
    moved.expect_problem(409, "season_time_passed");
    let shortened = site.patch(&path, json!({"ends_at": made["starts_at"].number() + 1})).await;
    shortened.expect_cause(400, "invalid_request", "`ends_at`");
    let longer = site.patch(&path, json!({"ends_at": ends_at.number() + DAY})).await.expect_ok();
    assert_eq!(site.get("/server/seasons").await.expect_ok()["items"], json!([longer]));

    site.delete(&path).await.expect_status(204);

    site.get(&path).await.expect_problem(404, "season_not_found");
    let board = format!("/leaderboards/{}", made["board"].text());
    app.anonymous().get(&board).await.expect_problem(404, "board_not_found");
    assert_eq!(audited(&site).await[1..], ["season.created", "season.changed", "season.deleted"]);
}
