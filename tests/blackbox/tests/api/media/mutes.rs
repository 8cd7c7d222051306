//! A mute takes the microphone at the media server. Real sound is in the web client's tests.

use fake_openvidu::Version;
use madang_blackbox::{Seat, Table, json};

use super::{PLOTS, TALKS, WATCHES, browsers::Browsers, four_players, start};
use crate::moderation::sanction;

#[tokio::test]
async fn a_mute_takes_the_microphone_on_both_versions_of_openvidu() {
    // Version 2 has no camera without a microphone.
    for (version, at_table, at_night) in [
        (Version::Three, "table: camera subscribe", "mafia: camera subscribe, table: subscribe"),
        (Version::Two, WATCHES, "mafia: subscribe, table: subscribe"),
    ] {
        let (fake, app) = start(version).await;
        let (site, mut browsers) = (app.site().await, Browsers::new(&fake));
        let table = Table::mafia(&app, four_players()).await;
        let ([mafia], [host, ..]) = (table.cast("mafia"), table.cast::<3>("citizen"));
        table.seats[0].post(&table.route("host"), json!({"player_id": host.id})).await.expect_ok();
        let grants = |own: &'static str, others: &'static str| {
            move |seat: &Seat| if seat.id == mafia.id { own } else { others }
        };
        browsers.expect(&table, |_| TALKS).await;

        host.post(&table.route("mute"), json!({"player_id": mafia.id})).await.expect_ok();
        browsers.expect(&table, grants(at_table, TALKS)).await;
        table.skip_to("night").await;
        browsers.expect(&table, grants(PLOTS, WATCHES)).await;

        let hideout = browsers.room_of("mafia");
        sanction(&site, host, "mute", None).await;
        browsers.expect(&table, grants(PLOTS, WATCHES)).await;
        assert_ne!(browsers.room_of("mafia"), hideout, "it is replaced whoever is muted");

        let mute = sanction(&site, mafia, "mute", None).await;
        browsers.expect(&table, grants(at_night, WATCHES)).await;
        site.delete(&mute).await.expect_ok();
        browsers.expect(&table, grants(PLOTS, WATCHES)).await;
    }
}
