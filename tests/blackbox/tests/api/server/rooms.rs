use std::time::{SystemTime, UNIX_EPOCH};

use madang_blackbox::{
    Json, Lobby, Service, TestApp, Value, eventually, json, member_ids, new_room, stores,
};

use super::{audited, reserve, route, start, table_for};
use crate::presence::GONE_SECONDS;

const HOUR: i64 = 3_600_000;

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
}

/// Brings a room's expiry an hour nearer. A request could not ask for a time so near without the
/// risk of arriving after it.
async fn expire_an_hour_sooner(app: &TestApp, room: &Lobby) {
    let sooner = format!("UPDATE reservations SET expires_at = expires_at - {HOUR}");
    stores::execute(app, format!("{sooner} WHERE room_id = '{}'", room.id)).await;
}

#[tokio::test]
async fn a_sites_room_lasts_while_empty_until_it_expires() {
    let app = TestApp::builder().flag("--idle-seconds", 5).start().await;
    let (site, [player, other]) = (app.site().await, app.players().await);
    let (room, own) = (reserve(&site, json!({})).await, Lobby::open(&other, json!({})).await);
    let listed = site.get("/server/rooms").await.expect_ok();
    assert_eq!([&listed["items"][0]["id"], &listed["items"][1]["id"]], [&own.id, &room.id]);
    own.leave(&other).await.expect_ok();

    let quick = other.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
    assert_ne!(quick["id"], room.id);
    assert_eq!(room.join(&player, json!({})).await.expect_ok()["host_id"], Value::Null);
    room.start(&player).await.expect_problem(403, "not_host");
    room.post(&player, "claim-host", json!({})).await.expect_problem(403, "not_host");
    eventually("the silent member to be taken out", async || {
        site.get(&route(&room, "")).await.expect_ok()["members"].list().is_empty().then_some(())
    })
    .await;

    site.patch(&route(&room, ""), json!({"expires_at": now() + HOUR})).await.expect_ok();
    expire_an_hour_sooner(&app, &room).await;
    eventually("the room to expire", async || {
        (site.get(&route(&room, "")).await.status == 404).then_some(())
    })
    .await;
}

#[tokio::test]
async fn an_expiry_moves_only_for_a_start_that_passes_it() {
    let app = TestApp::start().await;
    let (site, at) = (app.site().await, now());
    let by_default = reserve(&site, json!({"starts_at": at + HOUR})).await;
    assert_eq!(site.get(&route(&by_default, "")).await.expect_ok()["expires_at"], at + 25 * HOUR);

    let room = reserve(&site, json!({"expires_at": at + 2 * HOUR})).await;
    for (start, expiry) in [(1, 2), (3, 27)] {
        let changed = site.patch(&route(&room, ""), json!({"starts_at": at + start * HOUR})).await;
        assert_eq!(changed.expect_ok()["expires_at"], at + expiry * HOUR);
    }
}

#[tokio::test]
async fn a_damaged_room_can_be_closed() {
    let app = TestApp::start().await;
    let site = app.site().await;
    let room = reserve(&site, json!({})).await;
    stores::execute(&app, "UPDATE rooms SET settings = '{'".to_owned()).await;

    site.delete(&route(&room, "")).await.expect_status(204);

    assert_eq!(app.stored("SELECT id FROM rooms").await, [""; 0]);
    site.delete(&route(&room, "")).await.expect_problem(404, "room_not_found");
}

#[tokio::test]
async fn reserved_seats_need_no_invite_and_take_nobody_else() {
    let app = TestApp::start().await;
    let (site, [first, second, host, stranger]) = (app.site().await, app.players().await);
    let terms = json!({
        "visibility": "private", "password": "sesame", "seats": [first.id, second.id],
        "host_id": host.id, "metadata": {"note": "for the site alone"},
    });
    let room = reserve(&site, terms).await;

    for player in [&first, &host] {
        let mine = player.get("/me/reservations").await;
        assert_eq!(mine.body["items"][0]["reservation"]["seats"][1]["nickname"], second.nickname);
        assert!(!mine.text.contains("for the site alone"));
        assert_eq!(mine.body["items"][0], room.get(player).await.expect_ok());
    }
    assert_eq!(stranger.get("/me/reservations").await.expect_ok()["items"], json!([]));
    room.get(&stranger).await.expect_problem(404, "room_not_found");
    let mut invited = json!({"invite_code": room.invite_code, "password": "sesame"});
    room.join(&stranger, invited.clone()).await.expect_problem(403, "seat_reserved");
    invited["spectate"] = true.into();
    room.join(&stranger, invited).await.expect_ok();
    room.join(&stranger, json!({"spectate": false})).await.expect_problem(403, "seat_reserved");
    room.join(&first, json!({})).await.expect_ok();
    room.join(&host, json!({"spectate": true})).await.expect_ok();
    room.leave(&host).await.expect_ok();

    let changed = site.patch(&route(&room, ""), json!({"seats": [second.id]})).await.expect_ok();
    assert_eq!(member_ids(&changed), [&stranger.id]);
    assert_eq!((&changed["host_id"], &changed["seats"]), (&json!(host.id), &json!([second.id])));
    room.join(&first, json!({})).await.expect_problem(403, "invite_required");
}

#[tokio::test]
async fn bad_terms_are_refused_with_their_cause_and_leave_nothing() {
    let app = TestApp::start().await;
    let (site, players) = (app.site().await, app.guests(9).await);
    let ids: Vec<_> = players.iter().map(|player| &player.id).collect();

    for (terms, status, code, cause) in [
        (json!({"seats": ["nobody"]}), 404, "player_not_found", "`seats`"),
        (json!({"host_id": "nobody"}), 404, "player_not_found", "`host_id`"),
        (json!({"seats": []}), 400, "invalid_request", "1 to 24"),
        (json!({"seats": [ids[0], ids[0]]}), 400, "invalid_request", "twice"),
        (json!({"seats": ids, "capacity": 8}), 409, "capacity_too_small", "9 seats"),
        (json!({"starts_at": now() / 1000}), 400, "invalid_request", "milliseconds"),
        (json!({"starts_at": i64::MAX}), 400, "invalid_request", "milliseconds"),
        (json!({"expires_at": now() - 1}), 400, "invalid_request", "`expires_at`"),
        (json!({"metadata": {"a": "b".repeat(4096)}}), 400, "invalid_request", "4096"),
        (json!({"bots": 25}), 409, "room_full", "25"),
    ] {
        site.post("/server/rooms", new_room(terms)).await.expect_cause(status, code, cause);
    }
    assert_eq!(app.stored("SELECT room_id FROM reservations").await, [""; 0]);
    assert_eq!(audited(&site).await, ["key.created"]);

    let own = Lobby::open(&players[0], json!({})).await;
    let refused = site.patch(&route(&own, ""), json!({"seats": [ids[0]]})).await;
    refused.expect_problem(409, "not_reserved");
    let large = reserve(&site, json!({"seats": ids, "bots": 4})).await;
    assert_eq!(site.get(&route(&large, "")).await.expect_ok()["capacity"], 13);
    let bots_alone = site.post(&route(&large, "/start"), json!({})).await;
    bots_alone.expect_problem(409, "not_enough_players");
}

#[tokio::test]
async fn a_match_starts_once_when_its_time_has_come_and_everyone_sits() {
    let app = TestApp::builder().nodes(Service::Room, 2).start().await;
    let (site, [early, late, absent, punctual]) = (app.site().await, app.players().await);
    let at = now() + 1000;
    let terms = |seats: &[&String], at| json!({"seats": seats, "bots": 4, "starts_at": at});
    let tomorrow = reserve(&site, terms(&[&early.id], at + 86_400_000)).await;
    let short = reserve(&site, terms(&[&late.id, &absent.id], at - 1000)).await;
    let full = reserve(&site, terms(&[&punctual.id], at)).await;
    for (room, player) in [(&tomorrow, &early), (&short, &late), (&full, &punctual)] {
        room.join(player, json!({})).await.expect_ok();
    }
    let status = async |room| site.get(&route(room, "")).await.expect_ok()["status"].take();

    eventually("the start", async || (status(&full).await == "playing").then_some(())).await;
    assert!(now() >= at);
    assert_eq!([status(&tomorrow).await, status(&short).await], ["waiting"; 2]);

    site.post(&route(&full, "/abort"), json!({})).await.expect_ok();
    short.join(&absent, json!({})).await.expect_ok();
    eventually("the late start", async || (status(&short).await == "playing").then_some(())).await;
    eventually("the abort", async || (status(&full).await == "waiting").then_some(())).await;
    assert_eq!(app.stored("SELECT match_id FROM match_metadata").await.len(), 2);
}

#[tokio::test]
async fn a_start_waits_for_nobody_who_is_banned_or_deleted() {
    let app = TestApp::start().await;
    let (site, [player, banned, deleted]) = (app.site().await, app.players().await);
    let terms = json!({"seats": [player.id, banned.id, deleted.id], "bots": 3, "starts_at": now()});
    let room = reserve(&site, terms).await;
    room.join(&player, json!({})).await.expect_ok();
    let socket = player.socket(&room.id).await;

    app.admin(&["ban", &banned.id]).await.unwrap();
    deleted.delete("/me").await.expect_status(204);

    assert_eq!(socket.phase("reveal").await["players"].list().len(), 4);
}

#[tokio::test]
async fn a_failure_to_look_for_what_is_due_is_logged() {
    let app = TestApp::start().await;
    for (table, line) in [("webhooks", "deliveries that are due"), ("reservations", "due to start")]
    {
        stores::execute(&app, format!("ALTER TABLE {table} RENAME TO lost_{table}")).await;
        eventually(line, async || app.logs().contains(line).then_some(())).await;
    }
}

#[tokio::test]
async fn a_table_waits_for_a_player_who_is_gone_and_keeps_them_as_its_host() {
    let app = TestApp::builder().flag("--gone-seconds", GONE_SECONDS).start().await;
    let (site, [host, other]) = (app.site().await, app.players().await);
    let room = reserve(&site, json!({"seats": [host.id, other.id], "host_id": host.id})).await;
    for player in [&host, &other] {
        room.join(player, json!({})).await.expect_ok();
    }
    let socket = other.socket(&room.id).await;
    eventually("the host to be gone", async || {
        site.post(&route(&room, "/start"), json!({})).await.text.contains("1 gone").then_some(())
    })
    .await;

    room.start(&other).await.expect_problem(403, "not_host");
    site.patch(&route(&room, ""), json!({"bots": 4, "starts_at": now()})).await.expect_ok();
    // It goes in a later round of the schedule.
    let timer = reserve(&site, json!({"expires_at": now() + HOUR + 1000})).await;
    expire_an_hour_sooner(&app, &timer).await;
    eventually("a second", async || {
        (site.get(&route(&timer, "")).await.status == 404).then_some(())
    })
    .await;
    let shown = site.get(&route(&room, "")).await.expect_ok();
    assert_eq!([shown["status"].text(), shown["host_id"].text()], ["waiting", &host.id]);

    let _back = host.socket(&room.id).await;
    assert_eq!(socket.phase("reveal").await["players"].list().len(), 6);
}

#[tokio::test]
async fn an_abort_or_a_deletion_ends_a_match_with_no_loser() {
    let app = TestApp::start().await;
    let (site, [player]) = (app.site().await, app.players().await);
    let room = table_for(&site, &player, json!({})).await;
    let socket = player.socket(&room.id).await;
    site.post(&route(&room, "/abort"), json!({})).await.expect_problem(409, "no_match");

    start(&site, &room).await;
    let aborted = site.post(&route(&room, "/abort"), json!({})).await.expect_ok();
    assert_eq!((aborted["status"].text(), &aborted["aborted"]), ("waiting", &json!(true)));
    socket.phase("ended").await;

    start(&site, &room).await;
    let shown = player.snapshot(&room.id).await;
    assert_eq!(
        (shown["room"]["status"].text(), &shown["room"]["aborted"]),
        ("playing", &json!(false))
    );
    site.delete(&route(&room, "")).await.expect_status(204);
    assert_eq!((socket.closed().await, player.room_id().await), (4403, Value::Null));

    let matches = site.get("/server/matches").await.expect_ok();
    let ends =
        matches["items"].list().iter().map(|it| (&it["abandoned"], &it["players"][3]["left"]));
    assert_eq!(Vec::from_iter(ends), [(&json!(true), &json!(false)); 2]);
    let actions =
        ["room.created", "match.started", "match.aborted", "match.started", "room.closed"];
    assert_eq!(audited(&site).await[1..], actions);
}

#[tokio::test]
async fn a_host_cannot_keep_a_deleted_room_open_by_starting_again() {
    let app = TestApp::start().await;
    let (site, [host]) = (app.site().await, app.players().await);
    let room = Lobby::open(&host, json!({})).await;
    site.patch(&route(&room, ""), json!({"bots": 3})).await.expect_ok();
    room.start(&host).await.expect_ok();

    let path = route(&room, "");
    let (deleted, restarted) = tokio::join!(site.delete(&path), async {
        loop {
            let reply = room.start(&host).await;
            if reply.status != 409 && reply.status != 429 {
                break reply;
            }
        }
    });

    deleted.expect_status(204);
    restarted.expect_problem(404, "room_not_found");
}

#[tokio::test]
async fn the_command_line_has_the_same_operations_and_needs_no_running_server() {
    let mut app = TestApp::start().await;
    let [player] = app.players().await;
    let parsed = |text: Result<String, _>| serde_json::from_str::<Value>(&text.unwrap()).unwrap();
    let terms = new_room(json!({"seats": [player.id]})).to_string();
    let room = Lobby::of(&parsed(app.admin(&["create-room", &terms]).await));
    room.join(&player, json!({})).await.expect_ok();
    let typo = app.admin(&["edit-room", &room.id, r#"{"bot": 3}"#]).await.unwrap_err();
    assert!(typo.contains("bot"), "{typo}");
    app.admin(&["edit-room", &room.id, r#"{"bots": 3}"#]).await.unwrap();

    app.kill(Service::Game);
    app.admin(&["start-room", &room.id]).await.unwrap();
    assert_eq!(parsed(app.admin(&["list-rooms"]).await)["items"][0]["status"], "playing");
    assert!(app.admin(&["delete-room", &room.id]).await.unwrap().contains("once a server"));
    app.revive().await;

    let listed = eventually("the match's end", async || {
        parsed(app.admin(&["list-matches"]).await)["items"].get(0).cloned()
    })
    .await;
    let replay = parsed(app.admin(&["show-replay", listed["match_id"].text()]).await);
    assert_eq!((&replay["match"], &listed["abandoned"]), (&listed, &json!(true)));
    eventually("the room to go", async || app.admin(&["show-room", &room.id]).await.err()).await;
}
