//! Video ends with the session that asked for it.

use fake_openvidu::Version;
use madang_blackbox::{Json, Player, Table, TestApp, Value, eventually, json};

use super::{browsers::media_frames, four_players, start};

/// A second login of the first seat's player.
async fn another_device(table: &Table) -> Player {
    let form = json!({"username": "minji", "password": "long enough"});
    table.seats[0].signed_in(&table.seats[0].post("/auth/register", form).await.expect_ok())
}

async fn token(table: &Table, player: &Player) -> String {
    let media = player.post(&format!("/play/{}/media", table.room_id), json!({})).await;
    media.expect_ok()["grants"][0]["token"].text().to_owned()
}

async fn log_out(device: &Player) -> Value {
    device.post("/auth/logout", json!({"refresh_token": device.refresh_token})).await.expect_ok()
}

#[tokio::test]
async fn the_relay_puts_an_ended_session_out_and_disturbs_nobody_else() {
    let app = TestApp::builder().embedded().start().await;
    let table = Table::gather(&app, "mafia", four_players(), 4).await;
    let (owner, bystander, device) =
        (&table.seats[0], &table.seats[1], another_device(&table).await);
    let gets_in = async |token: &str| {
        app.anonymous().get(&format!("^/rtc/validate?access_token={token}")).await.status == 200
    };
    let (ended, bystanders) = (token(&table, &device).await, token(&table, bystander).await);
    let frames = [media_frames(owner).await, media_frames(bystander).await];
    assert!(gets_in(&ended).await);

    log_out(&device).await;

    eventually("the token to end", async || (!gets_in(&ended).await).then_some(())).await;
    assert!(gets_in(&token(&table, owner).await).await && gets_in(&bystanders).await);
    assert_eq!([media_frames(owner).await - 1, media_frames(bystander).await], frames);

    app.admin(&["rotate-key", "--revoke-old"]).await.unwrap();
    eventually("every token to end", async || (!gets_in(&bystanders).await).then_some(())).await;
}

#[tokio::test]
async fn openvidu_gets_new_rooms_when_a_members_session_ends() {
    for version in [Version::Two, Version::Three] {
        let (fake, app) = start(version).await;
        let table = Table::gather(&app, "mafia", four_players(), 4).await;
        let device = another_device(&table).await;
        let inside = fake.join(&token(&table, &device).await).expect("its room");

        log_out(&device).await;

        eventually("its connection to end", async || (!fake.is_connected(&inside)).then_some(()))
            .await;
        let back = fake.join(&token(&table, &table.seats[0]).await).expect("a new room");
        assert_ne!(back.room, inside.room);
    }
}
