//! A host who runs the match, through the real services.

use madang_blackbox::{Json, Lobby, Service, TestApp, Value, eventually, json};

#[tokio::test]
async fn a_watching_host_narrates_through_a_restart_and_is_in_the_replay() {
    let mut app = TestApp::start().await;
    let players: [_; 6] = app.players().await;
    let [host, guest, ..] = &players;
    let settings = json!({
        "preset": "octopus", "narrator": true, "roles": {"mafia": 1, "citizen": 4},
        "seconds": {"reveal": null, "night": null},
    });
    let lobby = Lobby::gather(&players, json!({"settings": settings})).await;
    lobby.join(host, json!({"spectate": true})).await.expect_ok();
    let match_id = lobby.start(host).await.expect_ok()["match_id"].text().to_owned();
    let send = async |command: Value| host.command(&lobby.id, command).await;

    let view = host.snapshot(&lobby.id).await["view"].take();
    assert_eq!((&view["you"], view["players"].list().len()), (&Value::Null, 5));
    assert_eq!(view["narrator"]["player_id"], host.id);
    let boss = view["players"].list().iter().find(|it| it["role"] == "mafia").expect("a mafia");
    let refused = guest.command(&lobby.id, json!({"type": "advance"})).await;
    refused.expect_problem(409, "not_narrator");
    send(json!({"type": "advance"})).await.expect_ok();
    send(json!({"type": "chat", "channel": "mafia", "text": "Choose."})).await.expect_ok();

    app.restart(Service::Game).await;

    let view = guest.snapshot(&lobby.id).await["view"].take();
    assert_eq!(
        (&view["phase"]["kind"], &view["narrator"]["clock"]),
        (&json!("night"), &json!("untimed"))
    );
    assert_eq!(view["controls"], Value::Null);
    send(json!({"type": "kill", "player_id": boss["player_id"]})).await.expect_ok();

    let path = format!("/matches/{match_id}/replay");
    let replay = eventually("the replay", async || {
        Some(guest.get(&path).await).filter(|it| it.status == 200).map(|it| it.expect_ok())
    })
    .await;
    let events = replay["steps"].list().iter().map(|step| &step["event"]);
    let acts =
        Vec::from_iter(events.filter(|it| it["type"] == "narrated").map(|it| it["act"].text()));
    assert_eq!(acts, ["advance", "kill"]);
    let last = &replay["match"]["players"][5];
    assert_eq!((last["player_id"].text(), last["role"].text()), (host.id.as_str(), "narrator"));
    for (player, narrated) in [(host, json!(true)), (guest, Value::Null)] {
        let history = player.get(&format!("/players/{}/matches", player.id)).await.expect_ok();
        assert_eq!(history["items"].list()[0]["narrated"], narrated);
    }
}
