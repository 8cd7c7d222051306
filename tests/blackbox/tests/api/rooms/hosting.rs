//! What the host alone may do, and who is host next.

use madang_blackbox::{Lobby, TestApp, json, member_ids};

#[tokio::test]
async fn only_the_host_edits_kicks_hands_over_and_starts() {
    let app = TestApp::start().await;
    let (players, stranger) = (app.guests(4).await, app.guest("stranger").await);
    let lobby = Lobby::gather(&players, json!({})).await;
    let gone = Lobby { id: "nowhere".into(), invite_code: String::new() };

    let handed = lobby.hand_over(&players[0], &players[2]).await.expect_ok();

    assert_eq!(handed["host_id"], players[2].id);
    for (lobby, caller, status, code) in [
        (&lobby, &players[0], 403, "not_host"),
        (&lobby, &stranger, 403, "not_a_member"),
        (&gone, &players[2], 404, "room_not_found"),
    ] {
        lobby.edit(caller, json!({"name": "Mine"})).await.expect_problem(status, code);
        lobby.kick(caller, &players[1]).await.expect_problem(status, code);
        lobby.hand_over(caller, caller).await.expect_problem(status, code);
        lobby.start(caller).await.expect_problem(status, code);
    }
    let host = &players[2];
    lobby.hand_over(host, &stranger).await.expect_problem(404, "member_not_found");
    lobby.kick(host, &stranger).await.expect_problem(404, "member_not_found");
    lobby.kick(host, host).await.expect_problem(409, "invalid_target");
    lobby.post(host, "kick", json!({})).await.expect_cause(400, "invalid_request", "`player_id`");
    lobby.leave(&stranger).await.expect_problem(403, "not_a_member");
    assert_eq!(lobby.seen_by(host).await, handed);
    lobby.start(host).await.expect_ok();
}

#[tokio::test]
async fn a_kicked_player_stays_out_by_every_door() {
    let app = TestApp::start().await;
    // Equal nicknames, so that only the id can tell them apart.
    let players = [app.guest("host").await, app.guest("twin").await, app.guest("twin").await];
    let [host, twin, pest] = &players;
    let lobby = Lobby::gather(&players, json!({})).await;

    let room = lobby.kick(host, pest).await.expect_ok();

    assert_eq!(member_ids(&room), [&host.id, &twin.id]);
    assert_eq!(pest.room_id().await, json!(null));
    lobby.leave(host).await.expect_status(204);
    for request in [json!({}), json!({"spectate": true}), json!({"invite_code": lobby.invite_code})]
    {
        lobby.join(pest, request).await.expect_problem(403, "kicked");
    }
    let elsewhere = pest.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
    assert_eq!(member_ids(&elsewhere), [&pest.id]);
}

#[tokio::test]
async fn the_longest_present_takes_over_and_the_last_to_leave_deletes_the_room() {
    let app = TestApp::start().await;
    let players = app.players().await;
    let [first, returner, third, fourth] = &players;
    let lobby = Lobby::gather(&players, json!({})).await;
    lobby.leave(returner).await.expect_status(204);
    lobby.join(returner, json!({})).await.expect_ok();
    lobby.join(third, json!({"spectate": true})).await.expect_ok();

    for (host, heir) in [(first, third), (third, fourth), (fourth, returner)] {
        lobby.leave(host).await.expect_status(204);
        assert_eq!(host.room_id().await, json!(null));
        assert_eq!(lobby.seen_by(heir).await["host_id"], heir.id);
    }
    lobby.leave(returner).await.expect_status(204);

    lobby.get(first).await.expect_problem(404, "room_not_found");
    lobby.join(first, json!({})).await.expect_problem(404, "room_not_found");
    let invite = first.get(&format!("/invites/{}", lobby.invite_code)).await;
    invite.expect_problem(404, "invite_not_found");
    assert_eq!(first.get("/rooms").await.expect_ok()["items"], json!([]));
}

#[tokio::test]
async fn ready_is_shown_and_cleared_but_never_needed() {
    let app = TestApp::start().await;
    let players = app.guests(4).await;
    let (host, member) = (&players[0], &players[1]);
    let lobby = Lobby::gather(&players, json!({})).await;
    let say = async |body| lobby.post(member, "ready", body).await.expect_ok();
    let is_ready = async || lobby.seen_by(host).await["members"][1]["ready"] == true;

    say(json!({})).await;
    lobby.edit(host, json!({"name": "Saturday"})).await.expect_ok();
    assert!(is_ready().await);
    assert_eq!(say(json!({"ready": false})).await["members"][1]["ready"], false);
    say(json!({"ready": true})).await;
    lobby.edit(host, json!({"settings": {"preset": "wildcat"}})).await.expect_ok();
    assert!(!is_ready().await, "they were ready for other settings");
    say(json!({})).await;
    lobby.start(host).await.expect_ok();
    assert!(!is_ready().await);
}

#[tokio::test]
async fn in_a_match_the_host_kicks_a_spectator_goes_private_and_undoes_the_kick() {
    let app = TestApp::start().await;
    let (players, pest) = (app.guests(4).await, app.guest("pest").await);
    let (host, lobby) = (&players[0], Lobby::gather(&players, json!({})).await);
    lobby.start(host).await.expect_ok();
    let watch = json!({"spectate": true, "invite_code": lobby.invite_code});
    lobby.join(&pest, watch.clone()).await.expect_ok();
    let socket = pest.socket(&lobby.id).await;
    let kicks = async || host.get(&format!("/rooms/{}/kicks", lobby.id)).await.expect_ok();

    lobby.kick(host, &pest).await.expect_ok();
    lobby.edit(host, json!({"visibility": "private"})).await.expect_ok();

    assert_eq!(socket.closed().await, 4403);
    for edit in [json!({"visibility": "public"}), json!({"visibility": "private", "name": "x"})] {
        lobby.edit(host, edit).await.expect_problem(409, "match_in_progress");
    }
    lobby.join(&pest, watch.clone()).await.expect_problem(403, "kicked");
    assert_eq!(kicks().await["items"], json!([{"player_id": pest.id, "nickname": "pest"}]));
    lobby.post(host, "unkick", json!({"player_id": pest.id})).await.expect_ok();
    assert_eq!(kicks().await["items"], json!([]));
    lobby.join(&pest, json!({"spectate": true})).await.expect_problem(403, "invite_required");
    lobby.join(&pest, watch).await.expect_ok();
}

#[tokio::test]
async fn a_password_of_spaces_is_refused() {
    let app = TestApp::start().await;
    let host = app.guest("host").await;
    let lobby = Lobby::open(&host, json!({"password": "sesame"})).await;
    for spaces in [" ", "\t\u{3000}", "\u{a0}\u{200b}"] {
        let password = json!({"password": spaces});
        let made = host.post("/rooms", madang_blackbox::new_room(password.clone())).await;
        made.expect_cause(400, "invalid_request", "spaces");
        lobby.edit(&host, password).await.expect_cause(400, "invalid_request", "spaces");
    }
    assert_eq!(lobby.seen_by(&host).await["has_password"], true);
}
