//! Wildcat's roles, confirmed votes and hidden missions.

use madang_blackbox::{Json, Seat, Table, TestApp, Value, json, octopus};

fn wildcat(mission_chance: u32) -> Value {
    let seconds = octopus()["seconds"].take();
    json!({"preset": "wildcat", "seconds": seconds, "rules": {"mission_chance": mission_chance}})
}

async fn refusal(table: &Table, seat: &Seat, command: Value) -> String {
    seat.command(&table.room_id, command).await.expect_status(409)["code"].text().into()
}

#[tokio::test]
async fn eight_play_the_wire_the_mute_and_the_watch_until_the_town_wins() {
    let app = TestApp::start().await;
    let table = Table::mafia(&app, wildcat(0)).await;
    let [boss, aide] = table.cast("mafia");
    let [[detective], [thug], [psychologist], [citizen]] =
        ["detective", "thug", "psychologist", "citizen"].map(|role| table.cast(role));

    table.skip_to("discussion").await;
    assert_eq!(table.view()["turn"], 1);
    table.skip_to("night").await;
    thug.select(citizen).await;
    psychologist.select(boss).await;
    aide.say("mafia", "the detective").await;
    let overheard = detective.socket.event("chat").await;
    assert_eq!((overheard["channel"].text(), &overheard["from"]), ("wire", &Value::Null));
    table.night(Some(detective)).await;

    assert_eq!(psychologist.view().await["you"]["watching"], boss.id);
    assert_eq!(boss.socket.event("muted").await["player_id"], citizen.id);
    let protest = json!({"type": "chat", "channel": "table", "text": "but"});
    assert_eq!(refusal(&table, citizen, protest).await, "channel_forbidden");
    table.put_on_trial(boss, true).await;
    assert_eq!(citizen.socket.event("executed").await["yes"], 6, "the muted still vote");

    table.skip_to("night").await;
    aide.say("mafia", "alone now").await;
    table.night(None).await;
    table.put_on_trial(aide, true).await;
    assert_eq!(table.finish().await["winner"], "town");
    assert_eq!(detective.socket.seen().events_of("chat").count(), 2, "the wire outlasts death");
    assert_eq!(citizen.socket.seen().events_of("chat").count(), 0);
    assert_eq!(boss.socket.seen().events_of("chat").count(), 1, "the dead hear no mafia here");
}

#[tokio::test]
async fn only_a_mafia_does_the_mission_and_failing_it_costs_the_kill() {
    let app = TestApp::start().await;
    let mut settings = wildcat(100);
    settings["roles"] = json!({"mafia": 1, "citizen": 4});
    let table = Table::mafia(&app, settings).await;
    let ([mafia], [witness, prey, ..]) = (table.cast("mafia"), table.cast::<4>("citizen"));
    let gesture = async || json!({"type": "gesture", "name": mafia.view().await["you"]["mission"]});

    table.night(None).await;
    assert_eq!(witness.view().await["you"]["mission"], Value::Null);
    assert_eq!(refusal(&table, witness, gesture().await).await, "wrong_phase");
    table.vote(None).await;
    table.skip_to("night").await;
    let you = mafia.view().await["you"].take();
    assert_eq!((&you["actions"], &you["mission_failed"]), (&json!(["confirm"]), &json!(true)));
    let attack = json!({"type": "select", "target": prey.id});
    assert_eq!(refusal(&table, mafia, attack).await, "wrong_phase");
    table.night(None).await;
    assert_eq!(witness.socket.seen().events_of("quiet_night").count(), 2);

    mafia.play(gesture().await).await;
    assert_eq!(witness.socket.event("mission_done").await, json!({"type": "mission_done"}));
    table.vote(None).await;
    table.night(Some(prey)).await;
    assert!(!prey.is_alive());
    let heard = json!(witness.socket.seen().log).to_string();
    assert!(!heard.contains("mission_given") && !heard.contains("mission_failed"), "{heard}");
}
