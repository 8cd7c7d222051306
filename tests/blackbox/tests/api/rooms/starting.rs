//! The start checks, and what a running match forbids.

use madang_blackbox::{Json, Lobby, TestApp, eventually, json, member_ids, new_room, octopus_with};

#[tokio::test]
async fn a_start_that_fails_its_checks_changes_nothing() {
    let app = TestApp::start().await;
    let players = app.guests(4).await;
    let host = &players[0];
    let lobby = Lobby::gather(&players, json!({})).await;
    let expect_refusal = async |code, cause| {
        let before = lobby.seen_by(host).await;
        lobby.start(host).await.expect_cause(409, code, cause);
        assert_eq!(lobby.seen_by(host).await, before);
    };

    lobby.join(&players[3], json!({"spectate": true})).await.expect_ok();
    expect_refusal("not_enough_players", "not 3").await;
    lobby.join(&players[3], json!({"spectate": false})).await.expect_ok();
    for (roles, code, cause) in [
        (json!({"mafia": 2, "citizen": 6}), "role_count_mismatch", "adds up to 8"),
        (json!({"mafia": 2, "citizen": 2}), "unbalanced_roles", "2 against 2"),
        (json!({"citizen": 4}), "unbalanced_roles", "0 against 4"),
    ] {
        lobby.edit(host, json!({"settings": octopus_with(roles)})).await.expect_ok();
        expect_refusal(code, cause).await;
    }

    let fair = octopus_with(json!({"mafia": 1, "citizen": 3}));
    lobby.edit(host, json!({"settings": fair})).await.expect_ok();
    let started = lobby.start(host).await.expect_ok();
    let room = lobby.seen_by(host).await;
    assert_eq!(room["status"], "playing");
    assert_eq!(room["match_id"], started["match_id"].text());
}

#[tokio::test]
async fn a_match_freezes_its_room_and_holds_its_players() {
    let app = TestApp::start().await;
    let (players, [outsider, other_host]) = (app.guests(4).await, app.players().await);
    let (host, player) = (&players[0], &players[1]);
    let other = Lobby::open(&other_host, json!({})).await;
    let lobby = Lobby::gather(&players, json!({})).await;
    lobby.start(host).await.expect_ok();
    let before = lobby.seen_by(host).await;

    for refused in [
        lobby.start(host).await,
        lobby.edit(host, json!({"name": "Late"})).await,
        lobby.join(&outsider, json!({})).await,
        lobby.join(player, json!({"spectate": true})).await,
    ] {
        refused.expect_problem(409, "match_in_progress");
    }
    for refused in [
        other.join(player, json!({})).await,
        player.post("/rooms", new_room(json!({}))).await,
        player.post("/rooms/quick-join", json!({"game": "mafia"})).await,
        player.patch("/me", json!({"nickname": "it was 3"})).await,
    ] {
        refused.expect_cause(409, "already_in_match", &lobby.id);
    }
    let toggled = lobby.join(player, json!({"camera": false, "microphone": false})).await;
    assert_eq!(toggled.expect_ok(), before);
    assert_eq!(member_ids(&other.seen_by(player).await), [&other_host.id]);

    // A spectator comes and goes freely.
    lobby.join(&outsider, json!({"spectate": true})).await.expect_ok();
    other.join(&outsider, json!({})).await.expect_ok();
    assert_eq!(lobby.seen_by(host).await, before);
}

#[tokio::test]
async fn whoever_left_a_match_comes_back_once_it_has_ended() {
    let app = TestApp::start().await;
    let players = app.guests(5).await;
    let deal = octopus_with(json!({"mafia": 1, "citizen": 4}));
    let lobby = Lobby::gather(&players, json!({"settings": deal})).await;
    let match_id = lobby.start(&players[0]).await.expect_ok()["match_id"].take();
    let (mut mafia, mut town) = (Vec::new(), Vec::new());
    for player in &players {
        let view = player.snapshot(&lobby.id).await["view"].take();
        assert_eq!(view["match_id"], match_id);
        if view["you"]["role"] == "mafia" { mafia.push(player) } else { town.push(player) }
    }

    lobby.leave(town[0]).await.expect_status(204);
    for request in [json!({}), json!({"spectate": true})] {
        lobby.join(town[0], request).await.expect_problem(409, "left_match");
    }
    lobby.leave(mafia[0]).await.expect_status(204);

    let room = eventually("the room to be waiting", async || {
        Some(lobby.seen_by(town[1]).await).filter(|room| room["status"] == "waiting")
    })
    .await;
    assert_eq!((&room["match_id"], &room["settings"]), (&match_id, &deal));
    assert_eq!(member_ids(&room), town[1..].iter().map(|it| &it.id).collect::<Vec<_>>());
    let waiting = town[0].get("/rooms?status=waiting").await.expect_ok();
    assert_eq!(waiting["items"][0]["id"], lobby.id);
    lobby.join(town[0], json!({})).await.expect_ok();
    let found = mafia[0].post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
    assert_eq!(found["id"], lobby.id);
}
