//! The database loses its latest writes, as after a restore or a failover.

use madang_blackbox::{Json, Player, TestApp, eventually};

use super::refresh;

#[tokio::test]
async fn a_refresh_token_newer_than_the_database_is_no_reuse() {
    let app = TestApp::start().await;
    let (client, guest) = (app.anonymous(), app.guest("민지").await);
    let next = async |token: &str| {
        refresh(&client, token).await.expect_ok()["refresh_token"].text().to_owned()
    };
    let mut tokens = vec![next(&guest.refresh_token).await];
    app.stored("CREATE TABLE backup AS SELECT * FROM logins").await;
    for index in 0..3 {
        tokens.push(next(&tokens[index]).await);
    }

    app.stored("DELETE FROM logins").await;
    app.stored("INSERT INTO logins SELECT * FROM backup").await;

    let restored = next(&tokens[3]).await;
    assert_eq!(next(&tokens[3]).await, restored, "a second tab");
    next(&restored).await;
    refresh(&client, &tokens[2]).await.expect_cause(401, "invalid_refresh_token", "already used");
}

#[tokio::test]
async fn a_ban_is_heard_though_it_has_the_serial_of_one_that_was_lost() {
    let app = TestApp::start().await;
    let [kept, lost, also_lost, new] = app.players().await;
    let becomes = async |player: &Player, is_banned: bool| {
        for path in ["/rooms", "/play/nowhere", "/matches/nothing"] {
            let is_so = async || (player.get(path).await.body["code"] == "banned") == is_banned;
            eventually("each service to follow", async || is_so().await.then_some(())).await;
        }
    };
    for player in [&kept, &lost, &also_lost] {
        app.admin(&["ban", &player.id]).await.unwrap();
    }
    becomes(&also_lost, true).await;

    app.stored("DELETE FROM access_changes WHERE serial > 1").await;
    app.admin(&["ban", &new.id]).await.unwrap();

    becomes(&new, true).await;
    becomes(&lost, false).await;
    becomes(&kept, true).await;
}
