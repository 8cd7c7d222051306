//! Bad input gets its problem code, and changes nothing.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use madang_blackbox::{Json, Method, Reply, Table, TestApp, Value, eventually, json};
use madang_blackbox::{octopus, octopus_with};

const MAX_BODY_BYTES: usize = 64 * 1024;
/// Short enough to wait out, yet a stall does not pass it between a sign-in and the token's use.
pub const SHORT_TOKEN_SECONDS: u64 = 8;

/// Five players in the first vote. One citizen is dead.
async fn in_a_vote(app: &TestApp) -> Table {
    let table = Table::mafia(app, octopus_with(json!({"mafia": 1, "citizen": 4}))).await;
    table.night(Some(table.cast::<4>("citizen")[0])).await;
    table.skip_to("vote").await;
    table
}

#[tokio::test]
async fn an_unreadable_command_is_refused() {
    let app = TestApp::start().await;
    let table = in_a_vote(&app).await;
    let [player] = table.cast("mafia");
    let path = format!("/play/{}/commands", table.room_id);
    let before = table.snapshots().await;

    let nested = "[".repeat(10_000);
    for body in
        [&br#"{"id": "1", "type": "#[..], b"confirm", b"{\"id\": \"\xff\"}", nested.as_bytes()]
    {
        player.post_raw(&path, body).await.expect_problem(400, "invalid_json");
    }
    for (command, code, named) in [
        (json!({"type": "confirm"}), "invalid_command", "id"),
        (json!({"id": 7, "type": "confirm"}), "invalid_command", "id"),
        (json!({"id": "1", "type": "confirm", "phase": 3}), "invalid_command", "phase"),
        (json!({"id": "1", "type": "dance"}), "invalid_command", "dance"),
        (json!({"id": "1", "type": "select", "target": 7}), "invalid_command", "string"),
        (json!({"id": "1", "type": "chat", "text": "hi"}), "invalid_command", "channel"),
        (
            json!({"id": "1", "type": "chat", "channel": "tabel", "text": "hi"}),
            "invalid_command",
            "table",
        ),
    ] {
        let problem = player.post(&path, command.clone()).await.expect_problem(400, code);
        assert!(problem["detail"].text().contains(named), "{command} gave {problem}");
    }

    assert_eq!(table.snapshots().await, before);
}

#[tokio::test]
async fn a_body_has_64_kib_at_most() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", octopus(), 4).await;
    let host = &table.seats[0];
    let line = json!({"id": "1", "type": "chat", "channel": "table", "text": "hi"});

    for (path, body) in [
        (format!("/play/{}/commands", table.room_id), line),
        ("/auth/guest".to_owned(), json!({"nickname": "padded"})),
    ] {
        let padded_to = |size: usize| {
            let mut bytes = body.to_string().into_bytes();
            bytes.resize(size, b' ');
            bytes
        };
        let before = table.snapshots().await;
        let refused = host.post_raw(&path, padded_to(MAX_BODY_BYTES + 1)).await;
        refused.expect_problem(413, "body_too_large");
        assert_eq!(table.snapshots().await, before);

        host.post_raw(&path, padded_to(MAX_BODY_BYTES)).await.expect_ok();
    }
}

#[tokio::test]
async fn a_command_against_the_rules_is_refused_by_rest_and_by_socket() {
    let app = TestApp::start().await;
    let table = in_a_vote(&app).await;
    let spectator = table.spectator(&app).await;
    let ([mafia], [ghost, decided, voter, _]) = (table.cast("mafia"), table.cast("citizen"));
    let seen = voter.socket.seen();
    let old_phase = &seen.frames_of("phase").next().unwrap()["view"]["phase"]["id"];
    let select = |target: &str| json!({"type": "select", "target": target});
    decided.play(json!({"type": "confirm"})).await;
    let before = table.snapshots().await;

    for (seat, command, code) in [
        (voter, json!({"type": "verdict", "guilty": true}), "wrong_phase"),
        (voter, json!({"type": "select", "target": mafia.id, "phase": old_phase}), "stale_phase"),
        (voter, select(&ghost.id), "invalid_target"),
        (voter, select(&spectator.id), "invalid_target"),
        (voter, select("nobody"), "invalid_target"),
        (ghost, select(&mafia.id), "dead"),
        (ghost, json!({"type": "confirm"}), "dead"),
        (decided, select(&mafia.id), "already_confirmed"),
        (&spectator, select(&mafia.id), "not_playing"),
    ] {
        seat.command(&table.room_id, command.clone()).await.expect_problem(409, code);
        assert_eq!(seat.socket.command(command.clone()).await["code"], code, "{command}");
    }

    assert_eq!(table.snapshots().await, before);
}

#[tokio::test]
async fn a_refused_id_may_be_used_again() {
    let app = TestApp::start().await;
    let table = in_a_vote(&app).await;
    let ([mafia], [ghost, voter, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    let vote = |target: &str| json!({"id": "same", "type": "select", "target": target});

    voter.command(&table.room_id, vote(&ghost.id)).await.expect_problem(409, "invalid_target");
    let answer = voter.command(&table.room_id, vote(&mafia.id)).await.expect_ok();

    assert_eq!(answer["view"]["you"]["selection"], mafia.id);
}

/// `token` with one of its three parts replaced.
fn with_part(token: &str, index: usize, part: &str) -> String {
    let mut parts: Vec<_> = token.split('.').collect();
    parts[index] = part;
    parts.join(".")
}

#[tokio::test]
async fn only_a_members_own_token_opens_a_match() {
    let (app, other_app) = tokio::join!(TestApp::start(), TestApp::start());
    let table = in_a_vote(&app).await;
    let [mafia] = table.cast("mafia");
    let (outsider, foreigner) = (app.guest("outsider").await, other_app.guest("foreigner").await);
    let mafias_claims = mafia.token.split('.').nth(1).unwrap();
    let no_algorithm = BASE64_URL_SAFE_NO_PAD.encode(r#"{"alg":"none","typ":"JWT"}"#);
    let holding = |token: &str| app.anonymous().with_token(token);
    let before = table.snapshots().await;

    for (client, status, code) in [
        (app.anonymous(), 401, "missing_token"),
        (holding("nonsense"), 401, "invalid_token"),
        (holding(&mafia.refresh_token), 401, "invalid_token"),
        (holding(&foreigner.token), 401, "invalid_token"),
        (holding(&with_part(&outsider.token, 1, mafias_claims)), 401, "invalid_token"),
        (holding(&format!("{no_algorithm}.{mafias_claims}.")), 401, "invalid_token"),
        (holding(&outsider.token), 403, "not_a_member"),
    ] {
        let play = format!("/play/{}", table.room_id);
        client.get(&play).await.expect_problem(status, code);
        client.post(&format!("{play}/media"), json!({})).await.expect_problem(status, code);
        let confirm = json!({"type": "confirm"});
        client.command(&table.room_id, confirm).await.expect_problem(status, code);
    }

    assert_eq!(table.snapshots().await, before);
}

#[tokio::test]
async fn an_expired_token_plays_no_more() {
    let app = TestApp::builder().flag("--access-token-seconds", SHORT_TOKEN_SECONDS).start().await;
    let host = app.guest("민지").await;
    let room = json!({"name": "Friday", "game": "mafia", "settings": octopus()});
    let room = host.post("/rooms", room).await.expect_ok();
    let room_id = room["id"].text();
    eventually("the token to expire", async || {
        (host.get(&format!("/play/{room_id}")).await.status == 401).then_some(())
    })
    .await;

    let line = json!({"type": "chat", "channel": "table", "text": "late"});
    host.command(room_id, line).await.expect_problem(401, "token_expired");
    let socket = host.silent_socket(room_id).await;
    socket.send(json!({"type": "hello", "token": host.token}));
    assert_eq!(socket.closed().await, 4401);

    let refresh = json!({"refresh_token": host.refresh_token});
    let session = app.anonymous().post("/auth/refresh", refresh).await.expect_ok();
    assert_eq!(app.anonymous().signed_in(&session).snapshot(room_id).await["log"], json!([]));
}

#[tokio::test]
async fn wrong_routes_and_queries_are_problems_in_every_service() {
    let app = TestApp::start().await;
    let guest = app.guest("민지").await;
    let history = format!("/players/{}/matches", guest.id);

    for (method, path, status, code) in [
        (Method::GET, "/nothing", 404, "not_found"),
        (Method::GET, "/play", 404, "not_found"),
        (Method::GET, "/play/room/nothing", 404, "not_found"),
        (Method::GET, "/matches/match/nothing", 404, "not_found"),
        (Method::GET, "/play/nowhere", 404, "room_not_found"),
        (Method::GET, "/matches/nothing", 404, "match_not_found"),
        (Method::PUT, "/games", 405, "method_not_allowed"),
        (Method::GET, "/play/room/commands", 405, "method_not_allowed"),
        (Method::DELETE, "/matches/match", 405, "method_not_allowed"),
        (Method::GET, "/play/room/socket", 400, "invalid_request"),
        (Method::GET, &format!("{history}?limit=many"), 400, "invalid_request"),
        (Method::GET, &format!("{history}?cursor=%00"), 400, "invalid_cursor"),
    ] {
        Reply::to(guest.request(method, path)).await.expect_problem(status, code);
    }

    let empty = json!({"items": [], "next_cursor": Value::Null});
    assert_eq!(guest.get(&history).await.expect_ok(), empty);
}
