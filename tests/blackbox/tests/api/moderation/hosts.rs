use madang_blackbox::{Lobby, Table, TestApp, eventually, json, octopus};

use super::{five_at_mafia, say};

#[tokio::test]
async fn a_hosts_mute_covers_the_table_alone_and_waits_for_one_who_comes_back() {
    let app = TestApp::start().await;
    let table = five_at_mafia(&app).await;
    let [mafia] = table.cast("mafia");
    let host = table.cast::<4>("citizen")[0];
    table.seats[0].post(&table.route("host"), json!({"player_id": host.id})).await.expect_ok();
    let chosen = json!({"player_id": mafia.id});

    host.post(&table.route("mute"), chosen.clone()).await.expect_ok();

    table.skip_to("night").await;
    mafia.say("mafia", "psst").await;
    table.night(None).await;
    table.put_on_trial(mafia, true).await;
    table.finish().await;
    say(mafia, &table.room_id, "hi").await.expect_problem(403, "muted");
    table.leave(mafia).await;
    let room = mafia.post(&table.route("join"), json!({})).await.expect_ok();
    assert_eq!(room["members"][4]["muted"], true);
    say(mafia, &table.room_id, "hi").await.expect_problem(403, "muted");
    host.post(&table.route("unmute"), chosen).await.expect_ok();
    say(mafia, &table.room_id, "hi").await.expect_ok();
}

#[tokio::test]
async fn a_kick_in_mid_match_can_change_the_invite_and_wins_no_rating() {
    let app = TestApp::start().await;
    let mut table = Table::gather(&app, "mafia", octopus(), 5).await;
    table.start().await;
    let [mafia] = table.cast("mafia");
    let host = table.seats.iter().find(|seat| seat.id != mafia.id).unwrap();
    let room = table.seats[0].post(&table.route("host"), json!({"player_id": host.id})).await;
    let before = Lobby::of(&room.expect_ok());
    before.edit(host, json!({"visibility": "private"})).await.expect_ok();

    let kick = json!({"player_id": mafia.id, "new_invite": true});
    let after = Lobby::of(&host.post(&table.route("kick"), kick).await.expect_ok());

    assert_eq!(mafia.socket.closed().await, 4403);
    let again = app.guest(&mafia.nickname).await;
    let with = |room: &Lobby| json!({"invite_code": room.invite_code, "spectate": true});
    after.join(&again, with(&before)).await.expect_problem(403, "invite_required");
    after.join(&again, with(&after)).await.expect_ok();
    let path = format!("/matches/{}", table.match_id);
    let stored = eventually("the result", async || {
        let reply = host.get(&path).await;
        reply.status.is_success().then_some(reply.body)
    });
    assert_eq!(stored.await["unrated_reason"], "kicked");
}

#[tokio::test]
async fn a_room_can_be_kept_to_registered_or_verified_players() {
    let app = TestApp::start().await;
    let (site, [host, guest]) = (app.site().await, app.players().await);
    let account = json!({"username": "reg", "password": "long enough", "nickname": "Reg"});
    let registered = app.anonymous().post("/auth/register", account).await.expect_ok();
    let user = json!({"external_id": "1", "nickname": "Vera"});
    let verified = site.post("/server/sessions", user).await.expect_ok();
    let [registered, verified] = [registered, verified].map(|it| app.anonymous().signed_in(&it));

    let room = Lobby::open(&host, json!({"admits": "verified"})).await;

    room.join(&registered, json!({})).await.expect_problem(403, "verified_only");
    room.join(&verified, json!({})).await.expect_ok();
    room.edit(&host, json!({"admits": "registered"})).await.expect_ok();
    room.join(&registered, json!({})).await.expect_ok();
    room.join(&guest, json!({"spectate": true})).await.expect_problem(403, "registered_only");
    let found = guest.post("/rooms/quick-join", json!({"game": "mafia"})).await.expect_ok();
    assert_ne!(found["id"], room.id);
}
