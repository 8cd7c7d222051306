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
