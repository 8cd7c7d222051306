//! Silent members leave waiting rooms.

use std::time::{Duration, Instant};

use madang_blackbox::{Lobby, Player, Service, TestApp, eventually, json, member_ids, stores};

/// Short, yet longer than any pause that a busy machine puts between a test's requests.
const IDLE_SECONDS: u64 = 4;

async fn start() -> TestApp {
    TestApp::builder().flag("--idle-seconds", IDLE_SECONDS).start().await
}

/// `watcher` asks all the while, which is a sign of their own life alone.
async fn wait_until_gone(lobby: &Lobby, watcher: &Player) {
    eventually("the silent room to go", async || {
        (lobby.get(watcher).await.status == 404).then_some(())
    })
    .await;
}

#[tokio::test]
async fn only_a_request_a_socket_or_a_match_keeps_a_member_in() {
    let app = start().await;
    let playing = app.guests(4).await;
    let running = Lobby::gather(&playing, json!({})).await;
    running.start(&playing[0]).await.expect_ok();
    let (members, loner) = (app.players().await, app.guest("loner").await);
    let [_silent_host, asker, listener] = &members;
    let lobby = Lobby::gather(&members, json!({})).await;
    let _socket = listener.socket(&lobby.id).await;
    let abandoned = Lobby::open(&loner, json!({})).await;

    // The loner falls silent last, so by their going everyone else's time is up too.
    wait_until_gone(&abandoned, asker).await;
    let room = eventually("the silent host to go", async || {
        Some(lobby.seen_by(asker).await).filter(|room| room["host_id"] == asker.id)
    })
    .await;

    assert_eq!(member_ids(&room), [&asker.id, &listener.id]);
    assert_eq!(member_ids(&running.seen_by(asker).await).len(), playing.len());
    assert_eq!(loner.room_id().await, json!(null));
}

#[tokio::test]
async fn an_outage_does_not_count_as_silence() {
    tokio::join!(sit_out(Service::Room), sit_out(Service::Game));
}

#[tokio::test]
async fn a_private_room_waits_an_hour_for_its_host_and_the_lobby_is_no_sign_of_life() {
    let app = start().await;
    let [host, browser, watcher] = app.players().await;
    let private = Lobby::open(&host, json!({"visibility": "private"})).await;
    let public = Lobby::open(&browser, json!({})).await;
    let invite = async || watcher.get(&format!("/invites/{}", private.invite_code)).await.status;

    eventually("the room of one who only browses to go", async || {
        browser.get("/rooms").await.expect_ok();
        (public.get(&watcher).await.status == 404).then_some(())
    })
    .await;

    assert_eq!(invite().await, 200);
    stores::execute(&app, "UPDATE room_members SET seen_at = seen_at - 3600000".into()).await;
    eventually("the private room to go", async || (invite().await == 404).then_some(())).await;
}

async fn sit_out(outage_of: Service) {
    let mut app = start().await;
    let [host, watcher] = app.players().await;
    let lobby = Lobby::open(&host, json!({})).await;

    app.kill(outage_of);
    tokio::time::sleep(Duration::from_secs(IDLE_SECONDS + 1)).await;
    let back_at = Instant::now();
    app.revive().await;
    wait_until_gone(&lobby, &watcher).await;

    assert!(back_at.elapsed() >= Duration::from_secs(IDLE_SECONDS));
}
