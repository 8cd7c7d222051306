//! Each rate in `docs/limits.md` is enforced, at the figure that it gives.

use futures_util::future::join_all;
use madang_blackbox::{Client, Json, Method, Reply, Service, TestApp, Value, json, new_room};

const LIMITS: &str = include_str!("../../../../docs/limits.md");
/// The servers allow one part in this many of each count, and at least 1.
const SCALE: u32 = 100;

/// What is counted, and how a refusal words its limit.
fn documented_rates() -> Vec<(&'static str, String)> {
    let rows = LIMITS.split_once("## Rates").unwrap().1.lines();
    let rate = |row: &'static str| {
        let [_, what, count, period, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let count: u32 = count.replace(',', "").parse().ok()?;
        Some((what, format!("{} in {period}", (count / SCALE).max(1))))
    };
    rows.filter_map(rate).collect()
}

/// Calls a service's own address, on behalf of `192.0.2.{from}`.
async fn call(client: &Client, from: u8, route: &str, body: &Value) -> Reply {
    let (method, path) = route.split_once(' ').unwrap();
    let request = client.request(method.parse::<Method>().unwrap(), path);
    let request = request.header("x-forwarded-for", format!("192.0.2.{from}"));
    Reply::to(if body.is_null() { request } else { request.json(body) }).await
}

/// A new guest's token, and their room.
async fn newcomer(app: &TestApp, from: u8) -> (String, String) {
    let node = app.direct(Service::Room).remove(0);
    let session = call(&node, from, "POST /auth/guest", &json!({"nickname": "a"})).await;
    let guest = node.signed_in(&session.expect_ok());
    let room = guest.post("/rooms", new_room(json!({"visibility": "private"}))).await.expect_ok();
    (guest.token, room["id"].text().to_owned())
}

#[tokio::test]
async fn every_documented_rate_is_met_and_no_other() {
    use Service::{Game, Ranking, Room};
    let app = (TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", 1.0 / f64::from(SCALE)))
        .env("MADANG_TRUSTED_PROXIES", "127.0.0.1")
        .start()
        .await;
    let (none, locked_room) =
        (Value::Null, new_room(json!({"password": "sesame", "visibility": "private"})));
    let passwords = json!({"username": "a", "current_password": "", "password": "long enough"});
    let chat = json!({"type": "chat", "channel": "table", "text": "hi"});
    let report = json!({"player_id": "7kq2m9x4c1vbn8ty", "reason": "spam"});
    let (mut addresses, mut unmet) = (1..=u8::MAX, documented_rates());

    for (service, route, mut body, has_many_players) in [
        (Room, "POST /auth/guest", json!({"nickname": "a"}), false),
        (Room, "POST /auth/login", passwords.clone(), false),
        (Room, "POST /auth/refresh", json!({"refresh_token": ""}), false),
        (Room, "POST /auth/password", passwords, false),
        (Room, "GET /me", none.clone(), false),
        (Room, "GET /me/data", none.clone(), false),
        (Room, "POST /me/blocks", json!({"player_id": "7kq2m9x4c1vbn8ty"}), false),
        (Room, "GET /games", none.clone(), false),
        (Room, "POST /rooms/{id}/join", none.clone(), false),
        (Room, "POST /rooms", locked_room.clone(), false),
        (Room, "POST /rooms", locked_room, true),
        (Room, "POST /rooms", new_room(json!({})), true),
        (Room, "POST /games/mafia/packs", json!({"pack": {"name": "a"}}), false),
        (
            Room,
            "POST /games/mafia/simulations",
            json!({"settings": {"preset": "octopus"}, "matches": 1}),
            false,
        ),
        (Room, "GET /server/audit", none.clone(), false),
        (Game, "POST /play/{id}/commands", json!({"type": "confirm"}), false),
        (Game, "POST /play/{id}/commands", chat, false),
        (Game, "GET /play/{id}", none.clone(), false),
        (Game, "POST /play/{id}/media", none.clone(), false),
        (Game, "GET /play/{id}/socket", none.clone(), false),
        (Game, "POST /reports", report.clone(), false),
        (Game, "POST /reports", report, true),
        (Ranking, "GET /matches/nothing", none.clone(), false),
        (Ranking, "GET /seasons/nothing/standings.csv", none.clone(), false),
        (Ranking, "GET /matches/nothing/analysis", none.clone(), false),
        (Ranking, "GET /matches/nothing/replay", none, false),
    ] {
        let (node, from) = (app.direct(service).remove(0), addresses.next().unwrap());
        let (mut token, room_id) = newcomer(&app, addresses.next().unwrap()).await;
        if route.contains("/server/") {
            token = app.admin(&["create-key", "site"]).await.unwrap();
        }
        let mut calls = 0..2000;
        let refusal = loop {
            let number = calls.next().unwrap_or_else(|| panic!("{route} has no limit"));
            if has_many_players {
                token = newcomer(&app, addresses.next().unwrap()).await.0;
            }
            if body["type"].is_string() {
                body["id"] = number.to_string().into();
            }
            let route = route.replace("{id}", &room_id);
            let reply = call(&node.with_token(&token), from, &route, &body).await;
            if reply.status == 429 {
                break reply.expect_problem(429, "rate_limited")["detail"].text().to_owned();
            }
        };
        let words =
            refusal.strip_prefix("too many ").and_then(|it| it.split_once(": the limit is "));
        let (what, limit) = words.unwrap();
        let row = unmet.iter().position(|row| row.0.starts_with(what) && row.1 == limit);
        unmet.remove(row.unwrap_or_else(|| panic!("{route}: no row is left for \"{refusal}\"")));
    }

    assert!(unmet.is_empty(), "documented, but not met: {unmet:?}");
}

#[tokio::test]
async fn posing_as_a_game_node_does_not_escape_the_limit_on_sockets() {
    for is_behind_proxy in [false, true] {
        let mut builder =
            TestApp::builder().trust_no_proxy().env("MADANG_RATE_LIMIT_SCALE", "0.0001");
        if is_behind_proxy {
            builder = builder.env("MADANG_TRUSTED_PROXIES", "127.0.0.1");
        }
        let app = builder.start().await;
        // Past the gateway, which drops the header.
        let node = app.direct(Service::Game).remove(0);
        let pose = |client: &Client, method: Method, path: &str| {
            let request = client.request(method, path).header("x-madang-forwarded", "1");
            if is_behind_proxy { request.header("x-forwarded-for", "192.0.2.1") } else { request }
        };
        let open = || Reply::to(pose(&node, Method::GET, "/play/nowhere/socket"));

        let replies = join_all([open(), open(), open()]).await;

        assert!(replies.iter().any(|reply| reply.status == 429), "{replies:?}");
    }
}

#[tokio::test]
async fn posing_as_a_game_node_does_not_escape_the_limit_on_reports() {
    let scale = 1.0 / f64::from(SCALE);
    let app =
        TestApp::builder().trust_no_proxy().env("MADANG_RATE_LIMIT_SCALE", scale).start().await;
    let (one, other) = (app.guest("One").await, app.guest("Other").await);
    let node = app.direct(Service::Game).remove(0);
    let report = |token: &str, player_id: &str| {
        let request = node.with_token(token).request(Method::POST, "/reports");
        let body = json!({"player_id": player_id, "reason": "spam"});
        Reply::to(request.header("x-madang-forwarded", "1").json(&body))
    };

    report(&one.token, &other.id).await.expect_ok();
    let refusal = report(&other.token, &one.id).await.expect_problem(429, "rate_limited");

    assert!(refusal["detail"].text().contains("reports from one address"), "{refusal}");
}
