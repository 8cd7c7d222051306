//! Matchmaking. A long wait is made by moving the tickets' times back in SQL.

use std::{collections::BTreeSet, fs};

use futures_util::future::join_all;
use madang_blackbox::{Builder, Client, Json, Lobby, Player, Reply, Service, TestApp, Value};
use madang_blackbox::{eventually, json, member_ids, stores};
use tempfile::TempDir;

use crate::server::seasons::{now, season_with};

const MAFIA: &str = "mafia-octopus";
const MINES: &str = "mines-beginner";
/// No offer runs out unless a test makes it.
const ACCEPT_SECONDS: i64 = 600;

fn builder() -> Builder {
    TestApp::builder().flag("--accept-seconds", ACCEPT_SECONDS)
}

async fn post(client: &Client, queue: &str, action: &str, body: Value) -> Reply {
    client.post(&format!("/queues/{queue}/{action}"), body).await
}

async fn join(client: &Client, queue: &str) -> Value {
    post(client, queue, "join", json!({})).await.expect_ok()
}

async fn ticket(client: &Client) -> Value {
    client.get("/me/queue").await.expect_ok()["ticket"].take()
}

/// The ticket, once it has this status.
async fn once(client: &Client, status: &str) -> Value {
    let what = format!("a ticket that is {status}");
    eventually(&what, async || Some(ticket(client).await).filter(|it| it["status"] == status)).await
}

async fn accept(client: &Client) -> Value {
    let offered = once(client, "offered").await;
    let body = json!({"offer_id": offered["offer"]["id"]});
    post(client, offered["queue_id"].text(), "accept", body).await.expect_ok()
}

/// The room in which they were seated.
async fn seated(client: &Client) -> Value {
    let matched = once(client, "matched").await;
    client.get(&format!("/rooms/{}", matched["room_id"].text())).await.expect_ok()
}

async fn waiting(app: &TestApp, queue: &str) -> i64 {
    let queues = app.anonymous().get("/queues").await.expect_ok();
    queues["items"].list().iter().find(|it| it["id"] == queue).unwrap()["waiting"].number()
}

/// Moves a time of every ticket back.
async fn pass(app: &TestApp, column: &str, seconds: i64) {
    let back = format!("UPDATE queue_tickets SET {column} = {column} - {}", seconds * 1000);
    stores::execute(app, back).await;
}

/// Runs the player's offer out, and gives their ticket after it. It does so again and again, since
/// a lease that lapses on a busy machine gives the time back.
async fn run_out(app: &TestApp, client: &Client) -> Value {
    let id = once(client, "offered").await["offer"]["id"].take();
    let expire =
        format!("UPDATE queue_tickets SET offer_expires_at = 0 WHERE offer_id = '{}'", id.text());
    eventually("the offer to run out", async || {
        stores::execute(app, expire.clone()).await;
        Some(ticket(client).await).filter(|it| it["offer"]["id"] != id)
    })
    .await
}

fn ids<'a>(players: impl IntoIterator<Item = &'a Player>) -> BTreeSet<&'a str> {
    players.into_iter().map(|player| player.id.as_str()).collect()
}

#[tokio::test]
async fn a_full_table_is_asked_and_then_plays_a_rated_match() {
    let app = builder().start().await;
    let players = app.guests(8).await;
    let (last, others) = players.split_last().unwrap();
    let left_behind = Lobby::open(last, json!({})).await;
    let queues = app.anonymous().get("/queues").await.expect_ok();
    let expected = json!({"id": MAFIA, "game": "mafia", "preset": "octopus", "waiting": 0,
        "min_players": 4, "max_players": 8});
    assert_eq!(queues["items"][0], expected);

    let first = join(&others[0], MAFIA).await;
    for player in others {
        join(player, MAFIA).await;
    }
    assert_eq!(join(&others[0], "Mafia_Octopus").await["id"], first["id"]);
    assert_eq!(waiting(&app, MAFIA).await, 7);
    post(&others[0], MAFIA, "accept", json!({})).await.expect_problem(409, "no_offer");
    post(last, MAFIA, "join", json!({"language": " EN_gb ", "camera": false})).await.expect_ok();
    for player in others {
        accept(player).await;
    }

    let asked = last.get(&format!("/queues/{MAFIA}/ticket")).await.expect_ok();
    let offer = &asked["offer"];
    assert_eq!([&offer["people"], &offer["accepted"], &offer["bots"]], [8, 7, 0]);
    assert!(asked["room_id"].is_null() && !asked.to_string().contains(&others[0].id), "{asked}");
    post(last, MAFIA, "accept", json!({"offer_id": "older"})).await.expect_problem(409, "no_offer");
    accept(last).await;

    let room = seated(last).await;
    assert_eq!(BTreeSet::from_iter(member_ids(&room)), ids(&players));
    assert_eq!((room["status"].text(), &room["rated"]), ("playing", &json!(true)));
    assert_eq!(room["host_id"], others[0].id);
    assert_eq!(room["members"][7]["camera"], false);
    assert!(last.snapshot(room["id"].text()).await["view"]["you"]["role"].is_string());
    left_behind.get(last).await.expect_problem(404, "room_not_found");
    assert_eq!(waiting(&app, MAFIA).await, 0);
    post(last, MINES, "join", json!({})).await.expect_problem(409, "already_in_match");
    assert_eq!(post(last, MAFIA, "leave", json!({})).await.expect_ok()["room_id"], room["id"]);

    let (host, watcher) = (&others[0], app.guest("watcher").await);
    let path = |action: &str| format!("/rooms/{}/{action}", room["id"].text());
    watcher.post(&path("join"), json!({"spectate": true})).await.expect_ok();
    assert_eq!(room["from_queue"], true);
    for action in ["mute", "kick"] {
        let on = async |who: &Player| host.post(&path(action), json!({"player_id": who.id})).await;
        on(last).await.expect_problem(403, "queue_match");
        on(&watcher).await.expect_ok();
    }
    let abort = format!("/server{}", path("abort"));
    app.site().await.post(&abort, json!({})).await.expect_ok();
    eventually("the host's usual rights, after the match", async || {
        (host.post(&path("kick"), json!({"player_id": last.id})).await.status == 200).then_some(())
    })
    .await;
    host.post(&path("start"), json!({})).await.expect_ok();
    host.post(&path("mute"), json!({"player_id": others[1].id})).await.expect_ok();
}

#[tokio::test]
async fn whoever_makes_offer_after_offer_fall_through_must_pause() {
    let app = builder().start().await;
    let [keen, flaky] = app.players().await;
    let forward = async |minutes: i64| {
        let back = format!("UPDATE queue_misses SET missed_at = {}", now() - minutes * 60_000);
        stores::execute(&app, back).await;
    };
    let paused = async |action: &str| {
        let refused = post(&flaky, MINES, action, json!({})).await;
        refused.expect_problem(409, "queue_paused")["limit"].number()
    };
    let offered = async || {
        join(&flaky, MINES).await;
        once(&flaky, "offered").await;
    };
    for _ in 0..3 {
        join(&flaky, MINES).await;
        post(&flaky, MINES, "leave", json!({})).await.expect_ok();
    }
    join(&keen, MINES).await;
    pass(&app, "joined_at", 40).await;

    offered().await;
    post(&flaky, MINES, "leave", json!({})).await.expect_ok();
    offered().await;
    accept(&keen).await;
    run_out(&app, &flaky).await;
    assert_eq!(paused("join").await, 1);

    forward(1).await;
    offered().await;
    join(&flaky, MAFIA).await;
    assert_eq!(paused("join").await, 5);
    post(&flaky, MAFIA, "bots", json!({})).await.expect_problem(409, "queue_paused");
    forward(5).await;
    offered().await;
    assert_eq!(app.stored("SELECT player_id FROM queue_misses").await, [flaky.id.as_str()]);
}

#[tokio::test]
async fn a_block_cancels_an_offer_and_a_table_that_cannot_be_seated_is_given_up() {
    let app = builder().start().await;
    let [first, second, third] = app.players().await;
    for player in [&first, &second] {
        join(player, MINES).await;
    }
    pass(&app, "joined_at", 40).await;
    accept(&first).await;

    second.post("/me/blocks", json!({"player_id": first.id})).await.expect_ok();

    for player in [&first, &second] {
        once(player, "waiting").await;
    }
    post(&second, MINES, "leave", json!({})).await.expect_ok();
    join(&third, MINES).await;
    accept(&first).await;
    stores::execute(&app, "UPDATE queue_tickets SET offer_bots = 99".to_owned()).await;
    accept(&third).await;
    assert_eq!(run_out(&app, &third).await["end_reason"], "failed");
    assert_eq!(once(&first, "ended").await["end_reason"], "failed");
    assert!(
        app.stored("SELECT id FROM rooms UNION SELECT player_id FROM queue_misses")
            .await
            .is_empty()
    );
}

#[tokio::test]
async fn a_queue_holds_ten_thousand() {
    let app = builder().start().await;
    let [last, extra] = app.players().await;
    let digits = Vec::from_iter((0..10).map(|it| format!("SELECT {it} AS n"))).join(" UNION ");
    let crowd = format!(
        "INSERT INTO queue_tickets
             (player_id, id, queue_id, status, language, rating, joined_at, seen_at, camera, microphone)
         SELECT CONCAT(a.n, b.n, c.n, d.n), 'crowd', '{MAFIA}', 'waiting', 'en', 1500, 0, {}, 1, 1
         FROM ({digits}) a, ({digits}) b, ({digits}) c, ({digits}) d WHERE a.n + b.n + c.n + d.n > 0",
        now()
    );
    stores::execute(&app, crowd).await;

    assert_eq!(join(&last, MAFIA).await["waiting"], 10_000);

    let refused = post(&extra, MAFIA, "join", json!({})).await;
    assert_eq!(refused.expect_problem(409, "queue_full")["limit"], 10_000);
    join(&last, MAFIA).await;
    join(&extra, MINES).await;
}

#[tokio::test]
async fn a_script_game_has_a_queue_and_seasons_for_as_long_as_it_is_installed() {
    const LOWEST: &str = "lowest_script-standard";
    let example = include_str!("../../../../crates/script/tests/scripts/lowest.json");
    let mut manifest: Value = serde_json::from_str(example).unwrap();
    (manifest["players"], manifest["bots"]) = (json!([3, 3]), json!(false));
    (manifest["rated"], manifest["settings"]["seconds"]["default"]) = (json!(false), json!(600));
    let rules = include_str!("../../../../crates/script/tests/scripts/lowest.js");
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("lowest.game.json");
    fs::write(&file, json!({"format": 1, "manifest": manifest, "rules": rules}).to_string())
        .unwrap();
    let app = builder().env("MADANG_GAMES_DIR", folder.path().display()).start().await;
    let (site, players) = (app.site().await, app.guests(3).await);
    let season = eventually("the game to reach ranking-svc", async || {
        let reply =
            site.post("/server/seasons", season_with(json!({"game": "lowest_script"}))).await;
        (reply.status != 400).then(|| reply.expect_status(201))
    })
    .await;

    for player in &players {
        join(player, LOWEST).await;
        post(player, LOWEST, "bots", json!({})).await.expect_problem(409, "no_bots");
    }
    for player in &players {
        accept(player).await;
    }

    let room = seated(&players[0]).await;
    assert_eq!([&room["game"], &room["name"]], ["lowest_script", "Lowest"]);
    for (player, number) in players.iter().zip([1, 1, 5]) {
        let pick = json!({"type": "pick", "number": number});
        player.command(room["id"].text(), pick).await.expect_ok();
    }
    let board = format!("/leaderboards/{}", season["board"].text());
    let rows = async || app.anonymous().get(&board).await.expect_ok()["items"].take();
    let standings =
        eventually("the standings", async || Some(rows().await).filter(|it| *it != json!([])))
            .await;
    assert_eq!(standings[0]["player_id"], players[2].id);
    assert!(standings[0]["value"].number() > 1500 && standings[2]["value"].number() < 1500);

    join(&players[0], LOWEST).await;
    fs::remove_file(file).unwrap();
    eventually("the queue to close", async || ticket(&players[0]).await.is_null().then_some(()))
        .await;
    post(&players[0], LOWEST, "join", json!({})).await.expect_problem(404, "queue_not_found");
    join(&players[0], MAFIA).await;
    app.admin(&["rebuild"]).await.unwrap();
    assert_eq!(rows().await, standings);
}

#[tokio::test]
async fn whoever_declines_or_does_not_answer_is_out_and_the_others_keep_their_places() {
    let app = builder().start().await;
    let [keen, decliner, sleeper] = app.players().await;
    for player in [&keen, &decliner] {
        join(player, MINES).await;
    }
    pass(&app, "joined_at", 40).await;
    let first = accept(&keen).await;

    let left = post(&decliner, MINES, "leave", json!({})).await.expect_ok();

    assert_eq!([&left["status"], &left["end_reason"]], ["ended", "left"]);
    decliner.get(&format!("/queues/{MINES}/ticket")).await.expect_problem(404, "ticket_not_found");
    assert_eq!(once(&keen, "waiting").await["joined_at"], first["joined_at"]);

    join(&sleeper, MINES).await;
    assert_eq!(once(&keen, "offered").await["offer"]["you_accepted"], false);
    accept(&keen).await;
    assert_eq!(run_out(&app, &sleeper).await["end_reason"], "not_accepted");
    once(&keen, "waiting").await;

    eventually("the silent ticket to end", async || {
        pass(&app, "seen_at", 91).await;
        (waiting(&app, MINES).await == 0).then_some(())
    })
    .await;
    assert_eq!(ticket(&keen).await["end_reason"], "silent");
}

#[tokio::test]
async fn rating_language_and_blocks_keep_players_apart() {
    let app = builder().start().await;
    let [oldest, strong, korean, blocker, alike] = app.players().await;
    let rate = "INSERT INTO ratings (edition, holder, board, rating, uncertainty, matches) VALUES";
    stores::execute(&app, format!("{rate} (1, '{}', 'mines-battle', 2300, 60, 9)", strong.id))
        .await;
    blocker.post("/me/blocks", json!({"player_id": oldest.id})).await.expect_ok();
    join(&oldest, MINES).await;
    pass(&app, "joined_at", 40).await;

    join(&strong, MINES).await;
    post(&korean, MINES, "join", json!({"language": "ko"})).await.expect_ok();
    join(&blocker, MINES).await;
    join(&alike, MINES).await;

    let offer = once(&alike, "offered").await["offer"].take();
    assert_eq!(offer["people"], 2);
    assert_eq!(ticket(&oldest).await["offer"]["id"], offer["id"]);

    for player in [&alike, &oldest, &blocker] {
        post(player, MINES, "leave", json!({})).await.expect_ok();
    }
    pass(&app, "joined_at", 60).await;
    let offer = once(&strong, "offered").await["offer"].take();
    assert_eq!(ticket(&korean).await["offer"]["id"], offer["id"]);
}

#[tokio::test]
async fn a_rooms_players_queue_as_one_party() {
    let app = builder().start().await;
    let [host, friend, third, watcher, stranger] = app.players().await;
    let party = [host.clone(), friend.clone(), third.clone()];
    let as_party = async |who: &Player| post(who, MAFIA, "join", json!({"party": true})).await;
    as_party(&host).await.expect_problem(403, "not_a_member");
    let lobby = Lobby::gather(&party, json!({})).await;
    lobby.join(&watcher, json!({"spectate": true})).await.expect_ok();
    as_party(&friend).await.expect_problem(403, "not_host");
    join(&friend, MINES).await;
    as_party(&host).await.expect_problem(409, "already_queued");
    post(&friend, MINES, "leave", json!({})).await.expect_ok();

    let queued = as_party(&host).await.expect_ok();
    assert_eq!((queued["party"].list().len(), waiting(&app, MAFIA).await), (3, 3));
    assert_eq!(ticket(&friend).await["id"], queued["id"]);
    assert_eq!(as_party(&host).await.expect_ok()["id"], queued["id"]);
    post(&third, MAFIA, "leave", json!({})).await.expect_ok();
    assert_eq!(ticket(&host).await["end_reason"], "party_changed");

    as_party(&host).await.expect_ok();
    lobby.leave(&third).await.expect_status(204);
    assert_eq!(once(&friend, "ended").await["end_reason"], "party_changed");

    lobby.join(&third, json!({})).await.expect_ok();
    as_party(&host).await.expect_ok();
    join(&stranger, MAFIA).await;
    pass(&app, "joined_at", 40).await;
    for player in [&host, &friend, &third, &stranger] {
        accept(player).await;
    }
    let room = seated(&host).await;
    assert_eq!(BTreeSet::from_iter(member_ids(&room)), ids([&host, &friend, &third, &stranger]));
    assert_eq!(member_ids(&lobby.seen_by(&watcher).await), [&watcher.id]);
}

#[tokio::test]
async fn a_quiet_queue_suggests_bots_and_others_may_come_along() {
    let app = builder().start().await;
    let [asker, willing, purist] = app.players().await;
    for player in [&asker, &willing, &purist] {
        assert_eq!(join(player, MAFIA).await["bots_suggested"], false);
    }
    pass(&app, "joined_at", 10).await;
    assert_eq!(ticket(&asker).await["bots_suggested"], true);

    post(&asker, MAFIA, "bots", json!({})).await.expect_ok();
    assert_eq!(once(&purist, "offered").await["offer"]["bots"], 5);
    post(&purist, MAFIA, "bots", json!({"wanted": false})).await.expect_ok();
    eventually("an offer for two", async || {
        (ticket(&willing).await["offer"]["people"] == 2).then_some(())
    })
    .await;
    accept(&willing).await;

    let room = seated(&asker).await;
    let bots = room["members"].list().iter().filter(|it| it["bot"] == true);
    assert_eq!((bots.count(), room["members"].list().len()), (6, 8));
    assert_eq!([&room["status"], &room["unrated_reason"]], ["playing", "bots"]);
    assert_eq!(ticket(&purist).await["status"], "waiting");

    let [absent, eager] = app.players().await;
    join(&absent, MAFIA).await;
    pass(&app, "joined_at", 10).await;
    join(&eager, MAFIA).await;
    post(&eager, MAFIA, "bots", json!({})).await.expect_ok();
    let passed = run_out(&app, &absent).await;
    assert_eq!((passed["status"].text(), &passed["wants_bots"]), ("waiting", &json!(false)));
    assert_eq!(seated(&eager).await["members"][1]["bot"], true);
    assert!(app.stored("SELECT player_id FROM queue_misses").await.is_empty());
}

#[tokio::test]
async fn a_ticket_ends_with_another_match_a_ban_or_the_account() {
    let app = builder().start().await;
    let [busy, banned, deleted] = app.players().await;
    for player in [&busy, &banned, &deleted] {
        join(player, MAFIA).await;
    }
    let lobby = Lobby::open(&busy, json!({})).await;
    lobby.post(&busy, "bots", json!({"count": 3})).await.expect_ok();

    lobby.start(&busy).await.expect_ok();
    app.admin(&["ban", &banned.id]).await.unwrap();
    deleted.delete("/me").await.expect_status(204);

    assert_eq!(once(&busy, "ended").await["end_reason"], "in_match");
    assert_eq!(app.stored("SELECT player_id FROM queue_tickets").await, [busy.id.as_str()]);
}

#[tokio::test]
async fn bad_input_is_refused_and_queues_nobody() {
    let app = builder().start().await;
    let crowd = app.guests(8).await;
    let player = &crowd[0];
    Lobby::gather(&crowd, json!({})).await;

    let problem =
        post(player, "chess", "join", json!({})).await.expect_problem(404, "queue_not_found");
    assert!(problem["detail"].text().contains(MAFIA), "{problem}");
    for body in [json!({"language": "Korean"}), json!({"party": "yes"}), json!({"rating": 1})] {
        post(player, MAFIA, "join", body).await.expect_problem(400, "invalid_request");
    }
    let too_many = post(player, MAFIA, "join", json!({"party": true})).await;
    assert_eq!(too_many.expect_problem(409, "party_too_large")["limit"], 7);
    for action in ["leave", "accept", "bots"] {
        post(player, MAFIA, action, json!({})).await.expect_problem(404, "ticket_not_found");
    }

    assert_eq!(ticket(player).await, Value::Null);
}

#[tokio::test]
async fn tickets_and_offers_outlast_the_server_however_long_it_is_down() {
    let mut app = builder().start().await;
    let [early, late, alone] = app.players().await;
    for player in [&early, &late] {
        join(player, MINES).await;
    }
    pass(&app, "joined_at", 40).await;
    let (offer, lone) = (accept(&early).await["offer"].take(), join(&alone, MAFIA).await);

    app.kill(Service::Room);
    for column in ["seen_at", "offer_expires_at"] {
        pass(&app, column, ACCEPT_SECONDS + 300).await;
    }
    app.revive().await;

    let renewed = "SELECT id FROM queue_tickets WHERE seen_at > joined_at";
    eventually("a new matcher", async || (app.stored(renewed).await.len() == 3).then_some(()))
        .await;
    accept(&late).await;
    assert_eq!(BTreeSet::from_iter(member_ids(&seated(&early).await)), ids([&early, &late]));
    let offers = "SELECT DISTINCT offer_id FROM queue_tickets WHERE status = 'matched'";
    assert_eq!(app.stored(offers).await, [offer["id"].text()]);
    assert_eq!(once(&alone, "waiting").await["id"], lone["id"]);
}

/// Accepts whatever is offered, and gives the room.
async fn play_along(client: &Client) -> String {
    eventually("a match", async || {
        let ticket = ticket(client).await;
        if ticket["offer"]["you_accepted"] == false {
            post(client, MINES, "accept", json!({})).await;
        }
        ticket["room_id"].as_str().map(str::to_owned)
    })
    .await
}

#[tokio::test]
#[ignore = "needs the scaled deployment"]
async fn two_matchers_seat_nobody_twice_and_either_goes_on_alone() {
    let mut app = builder().nodes(Service::Room, 2).start().await;
    let (players, nodes) = (app.guests(48).await, app.direct(Service::Room));
    let at = |node: usize, player: &Player| nodes[node].with_token(&player.token);
    let spread = Vec::from_iter((0..32).map(|it| at(it % 2, &players[it])));

    // With the lease ended again and again, both nodes run the matcher.
    let both_match = async {
        loop {
            stores::execute(&app, "UPDATE matcher_lease SET expires_at = 0".to_owned()).await;
        }
    };
    let all_play = async {
        join_all(spread.iter().map(|client| join(client, MINES))).await;
        join_all(spread.iter().map(play_along)).await
    };
    let mut rooms = tokio::select! { rooms = all_play => rooms, () = both_match => unreachable!() };
    for (dead, table) in players[32..].chunks(8).enumerate() {
        for player in table {
            join(&at(dead, player), MINES).await;
        }
        app.node(Service::Room, dead).kill();
        let moved = Vec::from_iter(table.iter().map(|player| at(1 - dead, player)));
        rooms.extend(join_all(moved.iter().map(play_along)).await);
        app.revive().await;
    }

    let starts = app.stored("SELECT body FROM match_starts").await;
    for (player, room_id) in players.iter().zip(rooms) {
        let theirs = Vec::from_iter(starts.iter().filter(|start| start.contains(&player.id)));
        assert!(matches!(theirs[..], [start] if start.contains(&room_id)), "{theirs:?}");
    }
}
