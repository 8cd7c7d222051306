//! Version 3's table is kept through a lost right, until somebody uses an old token.

use std::cell::RefCell;

use fake_openvidu::{FakeOpenVidu, Member, Refusal, Version};
use madang_blackbox::{Json, Seat, Service, Table, eventually, json, octopus};

use super::{
    TALKS, at_night,
    browsers::{Browsers, allowed, ask, media_frames},
    four_players, start,
};

async fn table_token(table: &Table, seat: &Seat) -> String {
    ask(table, seat).await.expect_ok()["grants"][0]["token"].text().to_owned()
}

async fn expect_gone(fake: &FakeOpenVidu, member: &Member) {
    eventually("the connection to end", async || (!fake.is_connected(member)).then_some(())).await;
}

/// Comes back each time that the token's rights are taken, until it is dead.
async fn wear_out(fake: &FakeOpenVidu, come_back: impl Fn() -> Result<Member, Refusal>) {
    let latest = RefCell::new(come_back().expect("the server still takes the old token"));
    eventually("the old token to be refused", async || {
        if fake.now(&latest.borrow()).is_some_and(|now| now == *latest.borrow()) {
            return None;
        }
        come_back().map(|member| latest.replace(member)).err()
    })
    .await;
}

#[tokio::test]
async fn an_old_token_has_the_table_replaced_as_a_first_or_a_second_connection() {
    for suffix in [None, Some("again")] {
        let (fake, app) = start(Version::Three).await;
        let mut browsers = Browsers::new(&fake);
        let table = Table::mafia(&app, four_players()).await;
        let [cheat, bystander, _] = table.cast("citizen");
        let days_token = table_token(&table, cheat).await;
        browsers.expect(&table, |_| TALKS).await;
        table.skip_to("night").await;
        browsers.expect(&table, at_night).await;
        assert_eq!(browsers.connections(), 5, "four at the table, and one mafia");
        let (frames, hideout) = (media_frames(bystander).await, browsers.room_of("mafia"));

        wear_out(&fake, || match suffix {
            None => fake.join(&days_token),
            Some(suffix) => fake.join_again(&days_token, suffix),
        })
        .await;

        browsers.expect(&table, at_night).await;
        assert!(media_frames(bystander).await > frames, "all are told of the new table");
        assert_eq!(browsers.room_of("mafia"), hideout);
    }
}

#[tokio::test]
async fn a_kicked_player_is_put_out_and_cannot_stay_after_a_restart_either() {
    let (fake, mut app) = start(Version::Three).await;
    let mut browsers = Browsers::new(&fake);
    let mut table = Table::gather(&app, "mafia", octopus(), 4).await;
    let [host, kicked] = [&table.seats[0], &table.seats[1]];
    let token = table_token(&table, kicked).await;
    browsers.expect(&table, |_| TALKS).await;

    host.post(&table.route("kick"), json!({"player_id": kicked.id})).await.expect_ok();
    kicked.socket.closed().await;
    browsers.expect(&table, |_| TALKS).await;
    assert_eq!(browsers.connections(), 4, "nobody else had to connect again");

    table.seats.remove(1);
    app.restart(Service::Game).await;
    table.reconnect().await;
    wear_out(&fake, || fake.join(&token)).await;
}

#[tokio::test]
async fn sound_labelled_as_a_camera_and_second_connections_are_put_out() {
    let (fake, app) = start(Version::Three).await;
    let table = Table::mafia(&app, four_players()).await;
    let [accused, juror, honest] = table.cast("citizen");
    table.night(None).await;
    table.vote(Some(accused)).await;
    let token = table_token(&table, juror).await;
    let smuggler = fake.join(&token).unwrap();
    let honest = fake.join(&table_token(&table, honest).await).unwrap();
    assert_eq!(allowed(&smuggler), ["camera", "subscribe"]);

    expect_gone(&fake, &fake.join_again(&token, "again").unwrap()).await;
    assert!(fake.is_connected(&smuggler));
    fake.smuggle_sound(&smuggler);
    expect_gone(&fake, &smuggler).await;

    assert_eq!(fake.now(&honest), Some(honest));
}

#[tokio::test]
async fn a_server_that_revives_rooms_is_named_in_the_log() {
    let fake = FakeOpenVidu::start(Version::Three);
    fake.set_auto_create(true);
    let app = super::start_with(&fake).await;

    let is_named = async || app.logs().contains("room.auto_create: false").then_some(());
    eventually("a warning", is_named).await;
}
