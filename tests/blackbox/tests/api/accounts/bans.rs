//! `madang admin ban` and `unban`, while the services run.

use madang_blackbox::{Json, Lobby, Service, Table, TestApp, Value, eventually, json};
use madang_blackbox::{member_ids, new_room, octopus_with, program};

use super::{PASSWORD, log_in, refresh, register};

#[tokio::test]
async fn a_ban_closes_sockets_and_every_door_until_it_is_lifted() {
    let mut app = TestApp::builder().nodes(Service::Game, 2).start().await;
    let table = Table::mafia(&app, octopus_with(json!({"mafia": 1, "citizen": 4}))).await;
    let (client, [outcast, witness, ..]) = (app.anonymous(), table.cast::<4>("citizen"));
    register(outcast, "outcast").await.expect_ok();
    let second_tab = outcast.player.socket(&table.room_id).await;

    app.admin(&["ban", &outcast.id]).await.unwrap();

    outcast.post("/rooms", new_room(json!({}))).await.expect_problem(403, "banned");
    assert_eq!([outcast.socket.closed().await, second_tab.closed().await], [4403; 2]);
    let seen = witness.snapshot(&table.room_id).await;
    assert!(!member_ids(&seen["room"]).contains(&outcast.id.as_str()));
    let is_them = |it: &&Value| it["player_id"] == outcast.id;
    assert_eq!(seen["view"]["players"].list().iter().find(is_them).unwrap()["alive"], false);
    refresh(&client, &outcast.refresh_token).await.expect_problem(403, "banned");
    log_in(&client, "outcast", PASSWORD).await.expect_problem(403, "banned");
    log_in(&client, "outcast", "a wrong guess").await.expect_problem(401, "invalid_credentials");
    outcast.delete("/me").await.expect_problem(403, "banned");
    let doors =
        ["/me".to_owned(), format!("/play/{}", table.room_id), "/matches/nothing".to_owned()];
    for door in &doors {
        let is_shut = async || (outcast.get(door).await.body["code"] == "banned").then_some(());
        eventually("the ban to reach each service", is_shut).await;
    }
    app.restart(Service::Ranking).await;
    outcast.get("/matches/nothing").await.expect_problem(403, "banned");
    assert!(app.admin(&["find", "outcast"]).await.unwrap().ends_with("banned)"));

    app.admin(&["unban", &outcast.id]).await.unwrap();

    let back = client.signed_in(&refresh(&client, &outcast.refresh_token).await.expect_ok());
    back.snapshot(&Lobby::open(&back, json!({})).await.id).await;
}

#[tokio::test]
async fn bans_at_the_same_moment_all_count() {
    let app = TestApp::start().await;
    let guests = app.guests(4).await;
    Lobby::gather(&guests, json!({})).await;

    let ban = async |id: &str| app.admin(&["ban", id]).await.unwrap();
    futures_util::future::join_all(guests.iter().chain(&guests[..1]).map(|it| ban(&it.id))).await;

    for guest in &guests {
        let is_out = async || (guest.get("/play/nowhere").await.status == 403).then_some(());
        eventually("the ban to reach game-svc", is_out).await;
    }
    assert_eq!(app.anonymous().get("/rooms").await.expect_ok()["items"], json!([]));
}

#[tokio::test]
async fn an_operators_slip_is_named_and_changes_nothing() {
    let app = TestApp::start().await;
    let unknown = app.admin(&["ban", "nobody"]).await.unwrap_err();
    assert!(unknown.contains("no player has the id `nobody`"), "{unknown}");

    let typo = app.folder().join("dtaa");
    let mut command = program("madang");
    let output =
        command.args(["admin", "--data-dir"]).arg(&typo).arg("rotate-key").output().unwrap();

    assert!(!output.status.success() && !typo.exists());
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no database"));
}
