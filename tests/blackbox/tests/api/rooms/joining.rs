//! Who is let into a room, and as what.

use std::collections::HashSet;

use madang_blackbox::{Json, Lobby, Method, Reply, TestApp, Value, json, member_ids};

#[tokio::test]
async fn joining_again_only_updates_how_one_takes_part() {
    let app = TestApp::start().await;
    let [host, guest] = app.players().await;
    let lobby = Lobby::open(&host, json!({"microphone": false})).await;
    let flags = |member: &Value| ["spectator", "camera", "microphone"].map(|it| member[it] == true);

    let without_body = guest.request(Method::POST, &format!("/rooms/{}/join", lobby.id));
    let first = Reply::to(without_body).await.expect_ok();

    assert_eq!(first["invite_code"], lobby.invite_code);
    assert_eq!(flags(&first["members"][0]), [false, true, false]);
    assert_eq!(lobby.join(&guest, json!({})).await.expect_ok(), first);
    for (request, expected) in [
        (json!({"camera": false}), [false, false, true]),
        (json!({"spectate": true, "microphone": false}), [true, false, false]),
        (json!({}), [true, false, false]),
        (json!({"spectate": false, "camera": true}), [false, true, false]),
    ] {
        lobby.join(&guest, request.clone()).await.expect_ok();
        let room = lobby.seen_by(&host).await;
        assert_eq!(member_ids(&room), [&host.id, &guest.id]);
        assert_eq!(flags(&room["members"][1]), expected, "{request}");
        assert_eq!(room["members"][1]["color"], first["members"][1]["color"]);
    }

    guest.patch("/me", json!({"nickname": "Mina"})).await.expect_ok();
    assert_eq!(lobby.seen_by(&host).await["members"][1]["nickname"], "Mina");
}

#[tokio::test]
async fn the_largest_room_has_24_seats_16_spectators_and_a_colour_for_each() {
    let app = TestApp::start().await;
    let (players, late) = (app.guests(40).await, app.guest("late").await);
    let watch = json!({"spectate": true});
    let colors = |room: &Value| -> HashSet<String> {
        room["members"].list().iter().map(|member| member["color"].text().to_owned()).collect()
    };
    let lobby = Lobby::gather(&players[..24], json!({"capacity": 24})).await;

    lobby.join(&late, json!({})).await.expect_cause(409, "room_full", "24 seats");
    for spectator in &players[24..] {
        lobby.join(spectator, watch.clone()).await.expect_ok();
    }
    lobby.join(&late, watch).await.expect_cause(409, "room_full", "16 spectators");
    lobby.join(&players[24], json!({"spectate": false})).await.expect_problem(409, "room_full");

    let full = lobby.seen_by(&late).await;
    assert_eq!(member_ids(&full), players.iter().map(|it| &it.id).collect::<Vec<_>>());
    assert_eq!(colors(&full).len(), 40);
    lobby.leave(&players[5]).await.expect_status(204);
    assert_eq!(colors(&lobby.join(&late, json!({})).await.expect_ok()), colors(&full));
}

#[tokio::test]
async fn entering_a_room_leaves_the_old_one_but_a_refusal_does_not() {
    let app = TestApp::start().await;
    let [mover, stayer, other_host] = app.players().await;
    let old = Lobby::gather(&[mover.clone(), stayer.clone()], json!({})).await;
    let new = Lobby::open(&other_host, json!({"password": "sesame"})).await;

    new.join(&mover, json!({"password": "barley"})).await.expect_problem(403, "wrong_password");
    mover.post("/rooms/nowhere/join", json!({})).await.expect_problem(404, "room_not_found");
    assert_eq!(mover.room_id().await, old.id);

    new.join(&mover, json!({"password": "sesame"})).await.expect_ok();
    assert_eq!(mover.room_id().await, new.id);
    let left = old.seen_by(&stayer).await;
    assert_eq!((member_ids(&left), left["host_id"].text()), (vec![&*stayer.id], &*stayer.id));

    let own = Lobby::open(&stayer, json!({})).await;
    assert_eq!(stayer.room_id().await, own.id);
    old.get(&stayer).await.expect_problem(404, "room_not_found");
}

#[tokio::test]
async fn a_private_room_needs_its_invite_and_its_password_too() {
    let app = TestApp::start().await;
    let [host, guest] = app.players().await;
    let lobby = Lobby::open(&host, json!({"visibility": "private", "password": "문어 Ink"})).await;
    let code = &lobby.invite_code;
    // As it may be taken down by ear: in capitals, in groups, and with letters for digits.
    let by_ear = format!("{}-{}", &code[..5], &code[5..]).replace('0', "o").replace('1', "i");
    let by_ear = by_ear.to_uppercase();
    let mut from_outside = lobby.seen_by(&host).await;
    from_outside["invite_code"].take();

    lobby.get(&guest).await.expect_problem(404, "room_not_found");
    guest.get("/invites/zzzzzzzzzz").await.expect_problem(404, "invite_not_found");
    for typed in [code, &by_ear] {
        let invite = app.anonymous().get(&format!("/invites/{typed}")).await;
        assert_eq!(invite.expect_ok(), from_outside);
    }
    for (request, refusal) in [
        (json!({"password": "문어 Ink"}), "invite_required"),
        (json!({"password": "문어 Ink", "invite_code": "zzzzzzzzzz"}), "invite_required"),
        (json!({"spectate": true}), "invite_required"),
        (json!({"invite_code": code}), "password_required"),
        (json!({"invite_code": code, "spectate": true, "password": ""}), "password_required"),
        (json!({"invite_code": code, "password": "문어 ink"}), "wrong_password"),
    ] {
        lobby.join(&guest, request).await.expect_problem(403, refusal);
    }
    assert_eq!(guest.room_id().await, json!(null));

    let decomposed = "\u{1106}\u{116e}\u{11ab}\u{110b}\u{1165}\u{a0}Ink\r\n";
    let request = json!({"invite_code": format!(" {by_ear} "), "password": decomposed});
    let room = lobby.join(&guest, request).await.expect_ok();
    assert!(!room.to_string().contains("Ink") && !room.to_string().contains("argon"), "{room}");
    assert_eq!(lobby.join(&guest, json!({})).await.expect_ok(), room, "a member shows nothing");

    lobby.edit(&host, json!({"password": "new"})).await.expect_ok();
    lobby.leave(&guest).await.expect_status(204);
    let with = |password| json!({"invite_code": code, "password": password});
    lobby.join(&guest, with("문어 Ink")).await.expect_problem(403, "wrong_password");
    lobby.join(&guest, with("new")).await.expect_ok();
}

#[tokio::test]
async fn guessing_a_password_is_soon_refused() {
    // One guess a minute for a player, and twenty for an address.
    let app = TestApp::builder().env("MADANG_RATE_LIMIT_SCALE", "0.1").start().await;
    let [host, guesser, friend] = app.players().await;
    let lobby = Lobby::open(&host, json!({"password": "sesame"})).await;

    lobby.join(&guesser, json!({"password": "barley"})).await.expect_problem(403, "wrong_password");
    lobby.join(&guesser, json!({"password": "sesame"})).await.expect_problem(429, "rate_limited");

    lobby.join(&friend, json!({"password": "sesame"})).await.expect_ok();
}
