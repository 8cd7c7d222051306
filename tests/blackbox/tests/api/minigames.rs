//! Fishing and shark, judged on the server's clock.

use std::time::Duration;

use madang_blackbox::{Json, Table, TestApp, Value, json, octopus_with};

/// Five players at the dawn before a minigame. The first citizen is dead.
async fn at_dawn(app: &TestApp, kind: &str, seconds: u32) -> Table {
    let mut settings = octopus_with(json!({"mafia": 1, "citizen": 4}));
    settings["seconds"][kind] = seconds.into();
    let table = Table::mafia(app, settings).await;
    table.skip_to("night").await;
    table.cast::<1>("mafia")[0].play(json!({"type": "minigame", "kind": kind})).await;
    table.night(Some(table.cast::<4>("citizen")[0])).await;
    table
}

#[tokio::test]
async fn a_mafia_who_wins_the_fishing_takes_the_day_s_vote_and_nobody_sees_a_score() {
    let app = TestApp::start().await;
    let table = at_dawn(&app, "fishing", 8).await;
    let ([mafia], [_, idler, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    table.end_phase().await;

    for click in 0..3 {
        mafia.socket.send(json!({"id": format!("click {click}"), "type": "click"}));
    }

    mafia
        .socket
        .wait_for("three clicks", |it| (it.view["minigame"]["clicks"] == 3).then_some(()))
        .await;
    table.wait_for_views("the discussion", |view| view["phase"]["kind"] == "discussion").await;
    let ended = json!({"type": "minigame_ended", "kind": "fishing", "winner": "mafia"});
    assert_eq!(idler.socket.event("minigame_ended").await, ended);
    let frames = idler.socket.seen().frames;
    let during = frames.iter().skip_while(|frame| frame["view"]["phase"]["kind"] != "minigame");
    assert_eq!(during.filter(|frame| frame["type"] == "patch").count(), 0);
    table.end_phase().await;
    assert_eq!(table.phase(), "night");
    assert_eq!(mafia.view().await["you"]["minigames_left"], json!(["shark"]));
}

#[tokio::test]
async fn a_ghost_wins_the_shark_for_the_town_but_no_faster_than_the_limit() {
    let app = TestApp::start().await;
    let table = at_dawn(&app, "shark", 600).await;
    let [ghost, witness, ..] = table.cast::<4>("citizen");
    table.end_phase().await;
    let began = ghost.socket.view();
    let mut cells = Vec::from_iter(began["minigame"]["cells"].list().iter().map(Value::number));
    cells.sort_unstable();
    assert_eq!(cells, Vec::from_iter(1..=16));
    let press = |number: u32| ghost.socket.command(json!({"type": "press", "number": number}));
    assert_eq!(press(2).await["code"], "wrong_number");

    for number in 1..=32 {
        while press(number).await["code"] == "too_fast" {
            tokio::time::sleep(Duration::from_millis(40)).await;
        }
    }

    let ended = json!({"type": "minigame_ended", "kind": "shark", "winner": "town"});
    assert_eq!(witness.socket.event("minigame_ended").await, ended);
    table.wait_for_views("the discussion", |view| view["phase"]["kind"] == "discussion").await;
    assert!(table.view()["now"].number() - began["now"].number() >= 31 * 80);
    table.skip_to("vote").await;
}
