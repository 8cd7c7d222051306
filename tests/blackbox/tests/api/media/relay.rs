//! The built-in relay's grants, and what their tokens open. Real media is in clients/media-tests.

use madang_blackbox::{
    Deployment, Json, Method, Reply, Seat, Service, Table, TestApp, Value, eventually, json,
    octopus_with,
};

use super::{
    browsers::{ask, media_frames},
    four_players,
};

async fn start() -> TestApp {
    TestApp::builder().embedded().start().await
}

async fn grant(table: &Table, seat: &Seat, channel: &str) -> Value {
    let media = ask(table, seat).await.expect_ok();
    assert_eq!(media["provider"], "openvidu3");
    media["grants"].list().iter().find(|it| it["channel"] == channel).expect("a grant").clone()
}

async fn gets_in(app: &TestApp, grant: &Value) -> bool {
    let path = format!("^/rtc/validate?access_token={}", grant["token"].text());
    app.anonymous().get(&path).await.status == 200
}

#[tokio::test]
async fn only_madang_serve_has_video_by_default() {
    let app = TestApp::start().await;
    let table = Table::gather(&app, "mafia", four_players(), 4).await;

    let media = ask(&table, &table.seats[0]).await.expect_ok();

    let is_embedded = Deployment::current() == Deployment::Embedded;
    assert_eq!(media["provider"], if is_embedded { "openvidu3" } else { "none" });
}

#[tokio::test]
async fn a_grant_has_the_address_that_the_browser_used() {
    let app = start().await;
    let table = Table::gather(&app, "mafia", four_players(), 4).await;
    let page = ("origin", "https://play.example:8443");
    for (headers, expected) in [
        (vec![], &*app.url().replace("http", "ws")),
        (vec![("host", "laptop.local:8080")], "ws://laptop.local:8080"),
        (vec![("host", "play.example"), ("x-forwarded-proto", "https")], "wss://play.example"),
        (vec![("forwarded", "host=play.example;proto=https")], "wss://play.example"),
        (vec![page, ("sec-fetch-site", "same-origin")], "wss://play.example:8443"),
        (vec![page, ("sec-fetch-site", "cross-site"), ("host", "api.example")], "ws://api.example"),
    ] {
        let path = format!("/play/{}/media", table.room_id);
        let request = table.seats[0].request(Method::POST, &path);
        let request = headers.iter().fold(request, |it, (name, value)| it.header(*name, *value));

        assert_eq!(Reply::to(request).await.expect_ok()["grants"][0]["url"], expected);
    }
}

#[tokio::test]
async fn a_token_opens_its_room_for_as_long_as_the_right_lasts_and_through_a_restart() {
    let mut app = start().await;
    let table = Table::mafia(&app, four_players()).await;
    let [mafia] = table.cast("mafia");
    table.skip_to("night").await;
    let (at_table, plotting) =
        (grant(&table, mafia, "table").await, grant(&table, mafia, "mafia").await);
    assert!(gets_in(&app, &plotting).await);

    table.end_phase().await;

    assert!(!gets_in(&app, &plotting).await);
    app.restart(Service::Game).await;
    eventually("the room to be back", async || gets_in(&app, &at_table).await.then_some(())).await;
    assert!(!gets_in(&app, &plotting).await);
}

#[tokio::test]
async fn a_mafia_who_leaves_at_night_changes_nothing_for_the_detective() {
    let app = start().await;
    let roles = json!({"mafia": 2, "detective": 1, "citizen": 4});
    let table = Table::mafia(&app, octopus_with(roles)).await;
    let ([leaver, _], [detective]) = (table.cast("mafia"), table.cast("detective"));
    table.skip_to("night").await;
    let (speaking, listening) =
        (grant(&table, leaver, "wire").await, grant(&table, detective, "wire").await);
    let frames = media_frames(detective).await;

    table.leave(leaver).await;

    eventually("the leaver to be shut out", async || {
        (!gets_in(&app, &speaking).await).then_some(())
    })
    .await;
    assert!(gets_in(&app, &listening).await);
    assert_eq!(media_frames(detective).await, frames);
}

#[tokio::test]
async fn signalling_answers_any_origin_when_the_api_does_not() {
    let app =
        TestApp::builder().embedded().flag("--cors-origins", "https://app.example").start().await;

    for method in [Method::GET, Method::OPTIONS] {
        let request = app.anonymous().request(method, "^/rtc/validate");
        let request = request.header("origin", "https://other.example");
        let reply = Reply::to(request.header("access-control-request-method", "GET")).await;

        let allowed = reply.header("access-control-allow-origin");
        assert!(["*", "https://other.example"].contains(&allowed), "{reply:?}");
    }
}
