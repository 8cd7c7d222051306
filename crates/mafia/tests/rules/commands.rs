use serde_json::{Value, json};

use crate::table::*;

#[test]
fn a_refused_command_gets_its_code_and_changes_nothing() {
    let stranger = json!({"type": "select", "target": "nobody"});
    for (phase, from, command, code) in [
        ("dawn", MAFIA, select(DOCTOR), "wrong_phase"),
        ("discussion", MAFIA, select(None), "wrong_phase"),
        ("vote", MAFIA, verdict(true), "wrong_phase"),
        ("night", MAYOR, select(MAFIA), "wrong_phase"),
        ("night", MAYOR, select(None), "wrong_phase"),
        ("night", JESTER, confirm(), "dead"),
        ("vote", JESTER, select(MAFIA), "dead"),
        ("night", MAFIA, select(PARTNER), "invalid_target"),
        ("night", POLICE, select(POLICE), "invalid_target"),
        ("night", DOCTOR, select(JESTER), "invalid_target"),
        ("vote", DOCTOR, select(DOCTOR), "invalid_target"),
        ("vote", DOCTOR, select(JESTER), "invalid_target"),
        ("vote", DOCTOR, stranger, "invalid_target"),
        ("night", REPORTER, select(MAFIA), "already_confirmed"),
        ("vote", REPORTER, select(None), "already_confirmed"),
        ("dawn", REPORTER, confirm(), "already_confirmed"),
    ] {
        let mut table = Table::octopus();
        table.kill(JESTER).skip_to(phase).confirm([REPORTER]);
        assert_eq!(table.refusal(from, command.clone()), code, "{phase}: {from} sends {command}");
        assert_eq!(table.send(from, command).unwrap_err().status, 409);
    }
}

#[test]
fn a_malformed_command_names_its_fault() {
    let mut table = Table::octopus().at("vote");
    for (command, named) in [
        (json!({"type": "select"}), "`target`"),
        (json!({"type": "select", "target": 3}), "`target`"),
        (json!({"type": "verdict"}), "`guilty`"),
        (json!({"type": "verdict", "guilty": "yes"}), "`guilty`"),
        (json!({"type": "confirm", "target": "p1"}), "`target`"),
        (json!({"type": "minigame"}), "`kind`"),
        (json!({"type": "minigame", "kind": "darts"}), "`kind`: `darts` is not one of fishing"),
        (json!({"type": "click", "times": 9}), "`times`"),
        (json!({"type": "press", "number": -1}), "`number`"),
        (json!({"type": "press", "number": 70_000}), "`number`"),
        (json!({"type": "gesture", "name": "wave"}), "`name`: `wave` is not one of thumb_up"),
        (json!({"type": "vote"}), "`vote`"),
    ] {
        let refused = table.send(MAFIA, command.clone()).unwrap_err();
        assert_eq!(refused.code, "invalid_command");
        assert!(refused.detail.contains(named), "{command}: {refused}");
    }
}

#[test]
fn a_view_has_every_field_even_when_it_is_null() {
    let table = Table::octopus();
    let view = table.view(POLICE);
    let fields = |of: &Value| Vec::from_iter(of.as_object().unwrap().keys().cloned()).join(" ");
    assert_eq!(
        fields(&view),
        "game match_id now phase turn deal you players votes accused verdicts speaker interjecting \
         nominees narrator controls minigame result"
    );
    assert_eq!(
        fields(&view["players"][0]),
        "player_id nickname color alive connected muted fouls role"
    );
    assert_eq!(
        view["you"],
        json!({
            "player_id": "p3", "role": "police", "team": "town", "alive": true,
            "actions": ["confirm"], "targets": [], "selection": null, "selected_by": [], "mission_failed": false, "minigame_pick": null,
            "minigames_left": null, "confirmed": false, "channels": ["table"], "mission": null,
            "watching": null, "allies": [],
            "abilities": [{
                "id": "investigate", "name": {"en": "Investigate", "ko": "조사", "es": "Investigar"},
                "trigger": "night",
                "count": 1, "shared": false, "uses_left": null, "targets": [], "selection": null,
                "second": null, "used_on": [],
            }],
        })
    );
    assert_eq!(table.you(SPECTATOR), Value::Null);
}
