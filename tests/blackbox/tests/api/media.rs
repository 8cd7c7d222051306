//! Media grants, tried on fakes of both OpenVidu versions as a browser would try them.

mod browsers;
mod in_place;
mod mutes;
mod proxy_check;
mod relay;
mod sessions;

use std::collections::BTreeSet;

use fake_openvidu::{FakeOpenVidu, Fault, SECRET, Version};
use madang_blackbox::{Json, Seat, Service, Table, TestApp, Value, eventually, json};
use madang_blackbox::{octopus, octopus_with};

use browsers::{Browsers, allowed, ask, expect_rooms, media_frames};

const TALKS: &str = "table: camera microphone subscribe";
const WATCHES: &str = "table: subscribe";
const PLOTS: &str = "mafia: camera microphone subscribe, table: subscribe";
const HAUNTS: &str = "grave: camera microphone subscribe, table: subscribe";
const HAUNTS_THE_MAFIA: &str =
    "grave: camera microphone subscribe, mafia: subscribe, table: subscribe";

async fn start(version: Version) -> (FakeOpenVidu, TestApp) {
    let fake = FakeOpenVidu::start(version);
    let app = start_with(&fake).await;
    (fake, app)
}

async fn start_with(fake: &FakeOpenVidu) -> TestApp {
    let flags = fake.flags().into_iter();
    flags.fold(TestApp::builder(), |app, (flag, value)| app.flag(flag, value)).start().await
}

fn four_players() -> Value {
    octopus_with(json!({"mafia": 1, "citizen": 3}))
}

fn at_night(seat: &Seat) -> &'static str {
    match (seat.is_alive(), seat.role().as_str()) {
        (false, _) => HAUNTS_THE_MAFIA,
        (true, "mafia") => PLOTS,
        (true, _) => WATCHES,
    }
}

fn by_day(seat: &Seat) -> &'static str {
    if seat.is_alive() { TALKS } else { HAUNTS }
}

async fn grants_follow_a_whole_match(version: Version) {
    let (fake, app) = start(version).await;
    let mut browsers = Browsers::new(&fake);
    let mut table = Table::gather(&app, "mafia", octopus(), 8).await;
    browsers.expect(&table, |_| TALKS).await;
    let while_waiting = browsers.rooms();

    table.start().await;
    browsers.expect(&table, |_| TALKS).await;
    assert_eq!(browsers.rooms(), while_waiting, "nobody lost a right");
    let ([boss, aide], [doctor]) = (table.cast("mafia"), table.cast("doctor"));

    table.skip_to("night").await;
    browsers.expect(&table, at_night).await;
    boss.select(doctor).await;
    browsers.expect(&table, at_night).await;
    table.end_phase().await;
    assert!(!doctor.is_alive());
    browsers.expect(&table, by_day).await;

    table.vote(Some(boss)).await;
    // Version 2 has no camera without a microphone.
    let juror = if version == Version::Three { "table: camera subscribe" } else { WATCHES };
    let in_trial =
        |seat: &Seat| if seat.is_alive() && seat.id != boss.id { juror } else { by_day(seat) };
    browsers.expect(&table, in_trial).await;
    for juror in table.living().filter(|seat| seat.id != boss.id) {
        juror.play(json!({"type": "verdict", "guilty": true})).await;
    }
    table.end_phase().await;
    assert!(!boss.is_alive());
    browsers.expect(&table, by_day).await;

    table.skip_to("night").await;
    browsers.expect(&table, at_night).await;
    table.night(None).await;
    table.put_on_trial(aide, true).await;
    assert_eq!(table.finish().await["winner"], "town");
    browsers.expect(&table, |_| TALKS).await;
    assert_eq!(browsers.rooms() == while_waiting, version == Version::Three, "one table all along");

    let logs = app.logs();
    assert!(!logs.contains(SECRET) && !browsers.tokens.iter().any(|token| logs.contains(token)));
}

#[tokio::test]
async fn openvidu_3_follows_a_whole_match() {
    grants_follow_a_whole_match(Version::Three).await;
}

#[tokio::test]
async fn openvidu_2_follows_a_whole_match() {
    grants_follow_a_whole_match(Version::Two).await;
}

#[tokio::test]
async fn a_spectator_talks_while_waiting_and_only_watches_the_table_in_a_match() {
    let (fake, app) = start(Version::Three).await;
    let mut browsers = Browsers::new(&fake);
    let mut table = Table::gather(&app, "mafia", four_players(), 4).await;
    let spectator = table.spectator(&app).await;
    assert_eq!(browsers.join(&table, &spectator).await, TALKS);

    table.start().await;
    assert_eq!(browsers.join(&table, &spectator).await, WATCHES);
    browsers.expect(&table, |_| TALKS).await;

    table.skip_to("night").await;
    assert_eq!(browsers.join(&table, &spectator).await, WATCHES);
    browsers.expect(&table, at_night).await;
}

#[tokio::test]
async fn the_wire_names_nobody_and_is_replaced_whoever_leaves() {
    let (fake, app) = start(Version::Three).await;
    let mut browsers = Browsers::new(&fake);
    let roles = json!({"mafia": 2, "detective": 1, "citizen": 4});
    let table = Table::mafia(&app, octopus_with(roles)).await;
    let ([mafia, _], [citizen, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    let grants = |seat: &Seat| match seat.role().as_str() {
        "mafia" => "mafia: camera microphone subscribe, table: subscribe, wire: microphone",
        "detective" => "table: subscribe, wire: subscribe",
        _ => WATCHES,
    };
    table.skip_to("night").await;
    browsers.expect(&table, grants).await;

    for leaver in [citizen, mafia] {
        let before = browsers.room_of("wire");
        table.leave(leaver).await;
        browsers.expect(&table, grants).await;
        assert_ne!(browsers.room_of("wire"), before);
    }
}

#[tokio::test]
async fn whoever_is_kicked_or_leaves_is_out_and_a_deleted_room_leaves_nothing() {
    for version in Version::ALL {
        let (fake, app) = start(version).await;
        let mut browsers = Browsers::new(&fake);
        let table = Table::gather(&app, "mafia", octopus(), 4).await;
        let [host, kicked, leaver, last] = [0, 1, 2, 3].map(|index| &table.seats[index]);
        browsers.expect(&table, |_| TALKS).await;

        host.post(&table.route("kick"), json!({"player_id": kicked.id})).await.expect_ok();
        kicked.socket.closed().await;
        browsers.expect(&table, |_| TALKS).await;
        ask(&table, kicked).await.expect_problem(403, "not_a_member");

        table.leave(leaver).await;
        browsers.expect(&table, |_| TALKS).await;

        table.leave(host).await;
        last.post(&table.route("leave"), json!({})).await.expect_ok();
        expect_rooms(&fake, &BTreeSet::new()).await;
    }
}

#[tokio::test]
async fn with_video_off_there_are_no_grants_and_no_media_frames() {
    let app = TestApp::builder().env("MADANG_NO_VIDEO", " 1\r").start().await;
    let table = Table::mafia(&app, four_players()).await;
    table.skip_to("night").await;

    for seat in &table.seats {
        assert_eq!(ask(&table, seat).await.expect_ok(), json!({"provider": "none", "grants": []}));
        assert_eq!(media_frames(seat).await, 0);
    }
}

#[tokio::test]
async fn play_goes_on_while_openvidu_is_down_and_video_catches_up() {
    for version in Version::ALL {
        let (fake, app) = start(version).await;
        let mut browsers = Browsers::new(&fake);
        let table = Table::mafia(&app, four_players()).await;
        let [mafia] = table.cast("mafia");
        browsers.expect(&table, |_| TALKS).await;

        fake.set_outage(Some(Fault::Status(503)));
        table.skip_to("night").await;
        mafia.say("mafia", "no video tonight").await;
        ask(&table, mafia).await.expect_problem(503, "media_unavailable");
        let in_outage = media_frames(mafia).await;
        fake.set_outage(None);

        let is_recalled = async || (media_frames(mafia).await > in_outage).then_some(());
        eventually("a `media` frame once the server is back", is_recalled).await;
        browsers.expect(&table, at_night).await;
    }
}

#[tokio::test]
async fn a_request_that_nightfall_overtakes_gets_the_nights_grants() {
    for version in Version::ALL {
        let (fake, app) = start(version).await;
        let table = Table::mafia(&app, four_players()).await;
        let [citizen, ..] = table.cast::<3>("citizen");
        let is_minting = |path: &str| path.ends_with("CreateRoom") || path.ends_with("connection");

        fake.set_frozen(true);
        let nightfall = async {
            let has_come = async || fake.calls().into_iter().find(|call| is_minting(&call.path));
            eventually("the call for the day's token", has_come).await;
            table.skip_to("night").await;
            fake.set_frozen(false);
        };
        // On a very slow machine the first request times out.
        let asking = eventually("an answer", async || {
            let reply = ask(&table, citizen).await;
            (reply.status != 503).then(|| reply.expect_ok())
        });
        let (media, ()) = tokio::join!(asking, nightfall);

        let member = fake.join(media["grants"][0]["token"].text()).expect("a token that works");
        assert_eq!(allowed(&member), ["subscribe"]);
        expect_rooms(&fake, &[member.room].into()).await;
    }
}

#[tokio::test]
async fn a_restart_keeps_the_rooms_in_use_and_deletes_the_one_that_it_was_deleting() {
    for version in Version::ALL {
        let (fake, mut app) = start(version).await;
        let mut browsers = Browsers::new(&fake);
        let mut table = Table::mafia(&app, four_players()).await;
        browsers.expect(&table, |_| TALKS).await;

        fake.set_outage(Some(Fault::Status(503)));
        table.skip_to("night").await;
        app.kill(Service::Game);
        assert!(fake.rooms().iter().eq(&browsers.rooms()), "the day's room is still open");
        fake.set_outage(None);
        app.revive().await;
        table.reconnect().await;
        browsers.forget_frames();
        browsers.expect(&table, at_night).await;
        let in_use = browsers.rooms();

        app.restart(Service::Game).await;
        table.reconnect().await;
        browsers.forget_frames();
        browsers.expect(&table, at_night).await;
        assert_eq!(browsers.rooms(), in_use);
    }
}

#[tokio::test]
async fn a_restart_keeps_a_waiting_rooms_video_and_deletes_that_of_a_room_now_gone() {
    let (fake, mut app) = start(Version::Three).await;
    let (mut staying, mut going) = (Browsers::new(&fake), Browsers::new(&fake));
    let mut stays = Table::gather(&app, "mafia", octopus(), 4).await;
    let goes = Table::gather(&app, "mafia", octopus(), 4).await;
    staying.join(&stays, &stays.seats[0]).await;
    going.join(&goes, &goes.seats[0]).await;
    let in_use = staying.rooms();

    fake.set_outage(Some(Fault::Status(503)));
    for seat in &goes.seats {
        seat.post(&goes.route("leave"), json!({})).await.expect_ok();
    }
    app.kill(Service::Game);
    assert_eq!(fake.rooms().len(), 2);
    fake.set_outage(None);
    app.revive().await;

    expect_rooms(&fake, &in_use).await;
    stays.reconnect().await;
    staying.expect(&stays, |_| TALKS).await;
    assert_eq!(staying.rooms(), in_use);
}
