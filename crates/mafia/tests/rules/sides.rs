//! Changing sides, and the ways to win beyond the town's and the mafia's.

use serde_json::json;

use crate::table::*;

#[test]
fn roles_change_as_their_cards_say() {
    for (roles, nights, role, team) in [
        ("cursed mafia", vec!["1>0"], "mafia", "mafia"),
        ("wild_child mafia", vec!["0>3", "1>3"], "mafia", "mafia"),
        ("wild_child mafia", vec!["0>3", "1>4"], "wild_child", "town"),
        ("backup mafia doctor", vec!["1>2"], "doctor", "town"),
        ("backup mafia doctor", vec!["1>3"], "backup", "town"),
        ("backup mafia crazy_police", vec!["1>2"], "police", "town"),
        ("amnesiac mafia mafia vigilante", vec!["3>1", "0>1"], "mafia", "mafia"),
        ("traitor mafia mafia vigilante", vec!["3>1"], "traitor", "mafia"),
        ("traitor mafia mafia vigilante", vec!["3>1", "3>2"], "mafia", "mafia"),
        ("doctor cult_leader", vec!["1>0"], "doctor", "cult"),
        ("mafia cult_leader", vec!["1>0"], "mafia", "mafia"),
    ] {
        let mut table = Table::night_of(roles, 6);
        nights.iter().for_each(|choices| _ = table.night(choices));

        let you = table.you(0);
        assert_eq!(json!([you["role"], you["team"], you["alive"]]), json!([role, team, true]));
        let has_changed = !roles.starts_with(role) || team == "cult";
        let told = Vec::from_iter(has_changed.then(|| json!({"role": role, "team": team})));
        assert_eq!(table.told(0, "role_changed"), told, "{roles} {nights:?}");
        assert_eq!((table.announced("role_changed"), table.phase()), (vec![], "dawn".into()));
    }
}

#[test]
fn a_recruit_leaves_their_meeting_for_the_cult_s_and_a_published_role_goes_stale() {
    let mut table = Table::night_of("cult_leader mason mason cursed mafia reporter", 3);
    table.night("0>1, 5>3").night("4>3").skip_to("night");

    assert_eq!(table.rights()[1..], ["mafia 34/34/34", "masons 2/2/2", "cult 01/01/01"]);
    assert_eq!(table.you(1)["allies"], ids([0]));
    assert_eq!(table.column(SPECTATOR, "role")[3], "cursed");
}

#[test]
fn who_wins_after_these_nights() {
    for (roles, nights, ending, winners) in [
        ("serial_killer mafia citizen citizen", vec!["0>1"], json!([null, null]), vec![]),
        ("serial_killer mafia mafia citizen", vec!["1>3"], json!([null, null]), vec![]),
        (
            "serial_killer mafia citizen citizen",
            vec!["0>1, 1>2", "0>3"],
            json!(["alone", "last_side"]),
            vec![0],
        ),
        (
            "serial_killer mafia survivor citizen",
            vec!["0>1, 1>3"],
            json!(["alone", "last_side"]),
            vec![0, 2],
        ),
        (
            "serial_killer mafia citizen citizen",
            vec!["0>2, 1>3", "0>1, 1>0"],
            json!([null, "nobody_left"]),
            vec![],
        ),
        (
            "mafia minion vigilante citizen",
            vec!["2>0"],
            json!(["town", "mafia_eliminated"]),
            vec![2, 3],
        ),
        ("mafia minion citizen citizen", vec!["0>2"], json!(["mafia", "mafia_parity"]), vec![0, 1]),
        ("cult_leader citizen citizen citizen", vec!["0>1"], json!(["cult", "parity"]), vec![0, 1]),
        (
            "piper mafia citizen citizen",
            vec!["0>1+2, 1>3"],
            json!(["alone", "everyone_marked"]),
            vec![0],
        ),
    ] {
        let mut table = Table::night_of(roles, 0);
        nights.iter().for_each(|choices| _ = table.night(choices));

        assert_eq!(table.ending(), ending, "{roles} {nights:?}");
        if table.phase() == "ended" {
            assert_eq!(table.winners(), winners, "{roles}");
            assert_eq!(table.public()["result"]["winners"], ids(winners), "{roles}");
        }
    }
}

#[test]
fn an_executioner_wins_by_the_target_s_execution_or_else_becomes_a_jester() {
    let dealt = || Table::night_of("executioner mafia survivor survivor survivor", 1);
    assert_eq!(
        dealt().told(0, "finding"),
        [json!({"ability": "grudge", "what": "name", "target": "p5"})]
    );

    let mut table = dealt();
    assert_eq!(table.execute(5).ending(), json!(["alone", "target_executed"]));
    assert_eq!(table.winners(), [0, 2, 3, 4]);
    assert_eq!(dealt().night("1>5").you(0)["role"], "jester");
}

#[test]
fn the_turn_cap_is_no_win_for_the_mafia_while_another_enemy_lives() {
    let mut table = Table::night_with("mafia serial_killer", 3, json!({"rules": {"turn_cap": 1}}));
    assert_eq!(table.skip_to("ended").ending(), json!([null, "turn_limit"]));
}

#[test]
fn a_pair_or_an_execution_can_end_the_match_or_share_the_win() {
    let pack = |shares: bool| {
        let link = json!({
            "id": "link", "name": "Link", "trigger": "night", "targets": {"count": 2},
            "effects": [{"type": "link"}],
        });
        let roles = json!([
            {"id": "matchmaker", "name": "M", "team": "alone", "abilities": [link],
                "win": {"type": "pair_survives", "shares": shares}},
            {"id": "fool", "name": "F", "team": "alone", "win": {"type": "executed", "shares": true}},
        ]);
        json!({"pack": {"name": "Love", "roles": roles}})
    };
    for (shares, ending) in
        [(false, json!(["alone", "pair_survived"])), (true, json!(["mafia", "mafia_parity"]))]
    {
        let mut table = Table::night_with("matchmaker fool mafia", 2, pack(shares));
        table.night("0>2+3, 2>0").execute(1);
        assert_eq!(table.phase(), "verdict");
        assert_eq!(table.night("2>4").ending(), ending);
        assert_eq!(table.winners(), [0, 1, 2, 3]);
    }
}
