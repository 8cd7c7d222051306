use madang_blackbox::{Json, Lobby, Receiver, Seen, Service, TestApp, eventually, json};

use super::{chat, each, five_at_mafia, sanction, say};

#[tokio::test]
async fn a_mute_stops_chat_but_no_vote_and_only_its_player_is_told() {
    let mut app = TestApp::start().await;
    let (site, table) = (app.site().await, five_at_mafia(&app).await);
    let ([mafia], [suspect, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    table.skip_to("night").await;
    let others_see = table.snapshots().await;

    let mute = sanction(&site, mafia, "mute", None).await;

    let notice = json!({"kind": "mute", "reason": "Insults", "ends_at": null});
    let is_told = |seen: &Seen| (seen.room["your_mute"] == notice).then_some(());
    mafia.socket.wait_for("the mute", is_told).await;
    assert_eq!(mafia.socket.command(chat("mafia", "psst")).await["code"], "muted");
    let changed = table.snapshots().await.into_iter().zip(others_see).filter(|(a, b)| a != b);
    assert_eq!(changed.count(), 1);
    table.night(None).await;
    table.skip_to("vote").await;
    let refusal = say(mafia, &table.room_id, "hi").await.expect_problem(403, "muted");
    assert_eq!(refusal["sanction"], notice);
    assert_eq!(mafia.get("/me").await.expect_ok()["mute"], notice);
    mafia.select(suspect).await;

    app.restart(Service::Game).await;
    say(mafia, &table.room_id, "hi").await.expect_problem(403, "muted");
    site.delete(&mute).await.expect_status(204);
    say(mafia, &table.room_id, "sorry").await.expect_ok();
}

#[tokio::test]
async fn sanctions_end_by_themselves_and_the_longest_holds() {
    let app = TestApp::start().await;
    let (site, [loud, rude]) = (app.site().await, app.players().await);
    let lasting = sanction(&site, &loud, "mute", Some(600)).await;
    sanction(&site, &loud, "mute", Some(1)).await;
    sanction(&site, &rude, "ban", Some(1)).await;
    let room = Lobby::open(&loud, json!({})).await;

    eventually("two ends", async || {
        let ended = site.get("/server/sanctions?status=ended").await.expect_ok();
        (ended["items"].list().len() == 2).then_some(())
    })
    .await;

    room.join(&rude, json!({})).await.expect_ok();
    say(&loud, &room.id, "hi").await.expect_problem(403, "muted");
    let active = site.get("/server/sanctions").await.expect_ok();
    assert_eq!(each(&active["items"], "nickname"), [loud.nickname.as_str()]);
    sanction(&site, &loud, "mute", Some(1)).await;
    site.delete(&lasting).await.expect_status(204);
    let may_talk = async || say(&loud, &room.id, "hi").await.status.is_success().then_some(());
    eventually("the last mute to end", may_talk).await;
}

#[tokio::test]
async fn a_ban_gives_its_reason_and_is_in_the_log_and_the_webhooks() {
    let app = TestApp::builder().flag("--webhook-allow", "127.0.0.1").start().await;
    let (site, receiver, rude) =
        (app.site().await, Receiver::start().await, app.guest("Rude").await);
    let webhook = json!({"url": receiver.url, "events": ["sanction.created"]});
    site.post("/server/webhooks", webhook).await.expect_ok();
    Lobby::open(&rude, json!({})).await;

    let ban = sanction(&site, &rude, "ban", Some(600)).await;

    let told = rude.get("/me").await.expect_problem(403, "banned")["sanction"].take();
    let refresh = json!({"refresh_token": rude.refresh_token});
    app.anonymous().post("/auth/refresh", refresh).await.expect_cause(403, "banned", "Insults");
    let heard = receiver.message("sanction.created").await.body["data"].take();
    assert_eq!([&heard["nickname"], &heard["kind"], &told["reason"]], ["Rude", "ban", "Insults"]);
    assert_eq!(heard["ends_at"].number(), told["ends_at"].number());
    for _ in 0..2 {
        site.delete(&ban).await.expect_status(204);
    }
    assert!(rude.room_id().await.is_null());
    app.admin(&["mute", &rude.id, "--reason", "Spam", "--seconds", "60"]).await.unwrap();
    assert_eq!(rude.get("/me").await.expect_ok()["mute"]["reason"], "Spam");
    app.admin(&["unmute", &rude.id]).await.unwrap();
    let log = site.get("/server/audit?limit=4").await.expect_ok();
    let acts = ["player.unmuted", "player.muted", "player.unbanned", "player.banned"];
    assert_eq!(each(&log["items"], "action"), acts);

    for (field, value, status, code) in [
        ("kind", json!("scold"), 400, "invalid_request"),
        ("reason", json!(" "), 400, "invalid_request"),
        ("seconds", json!(0), 400, "invalid_request"),
        ("seconds", json!(i64::MAX), 400, "invalid_request"),
        ("player_id", json!("nobody"), 404, "player_not_found"),
    ] {
        let mut new = json!({"player_id": rude.id, "kind": "ban", "reason": "Insults"});
        new[field] = value;
        site.post("/server/sanctions", new).await.expect_problem(status, code);
    }
    rude.get("/me").await.expect_ok();
}
