//! `madang simulate`, run as a user runs it.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

use std::process::{Command, Output};

use serde_json::{Value, json};

fn simulate(flags: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_madang")).arg("simulate").args(flags).output().unwrap()
}

fn report(flags: &[&str]) -> Value {
    let output = simulate(&[flags, &["--json", "--matches", "8"]].concat());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn column(report: &Value, field: &str) -> Value {
    report["wins"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_seed_gives_the_same_matches_however_the_preset_is_spelled() {
    let first = report(&["--preset", "wildcat", "--players", "5", "--seed", "1"]);

    let with_bom = "\u{feff}{\"preset\":\r\n\" WILDCAT\"}";
    assert_eq!(
        report(&["--game", "Mafia ", "--settings", with_bom, "--players= 5", "--seed=1\r"]),
        first
    );
    let other = report(&["--preset", "wildcat", "--players", "5", "--seed", "2"]);
    assert_ne!(other["seconds"], first["seconds"]);
    assert_eq!(column(&first, "winner"), json!(["mafia", "town", "nobody"]));
    let wins = column(&first, "matches");
    assert_eq!(wins[0].as_u64().unwrap() + wins[1].as_u64().unwrap(), 8);
}

#[test]
fn the_settings_decide_the_players_and_the_outcome() {
    let one_kill_short = json!({"preset": "octopus", "roles": {"mafia": 2, "citizen": 3}});

    let report = report(&["--settings", &one_kill_short.to_string()]);

    assert_eq!(report["players"], 5);
    assert_eq!(column(&report, "rate"), json!([1.0, 0.0, 0.0]));
    assert_eq!(report["turns"]["max"], 1.0);
}

#[test]
fn a_pack_is_played_from_its_file_and_one_who_is_alone_is_a_side() {
    let file = format!("{}/simulated-pack.json", env!("CARGO_TARGET_TMPDIR"));
    let with_team = |team: &str| {
        let cards = json!([{"role": "mafia"}, {"role": "hermit"}]);
        let hermit = json!({"id": "hermit", "name": "H", "team": team, "win": {"type": "survive"}});
        let pack = json!({"name": "P", "roles": [hermit], "deals": [{"id": "d", "name": "D", "cards": cards}]});
        std::fs::write(&file, format!("\u{feff}{pack:#}")).unwrap();
        ["--pack", &file, "--players", "5"]
    };

    assert_eq!(
        column(&report(&with_team("alone")), "winner"),
        json!(["hermit", "mafia", "town", "nobody"])
    );
    let error = String::from_utf8(simulate(&with_team("elves")).stderr).unwrap();
    assert!(error.contains("simulated-pack.json: the role `hermit`, `roles[0].team`"), "{error}");
}

#[test]
fn a_game_without_teams_is_counted_by_seat() {
    let report = report(&["--game", "mines", "--preset", "beginner", "--players", "2"]);

    assert_eq!(column(&report, "winner"), json!(["seat 1", "seat 2", "nobody"]));
    assert_eq!((&column(&report, "matches")[2], &report["turns"]), (&json!(0), &Value::Null));
}

#[test]
fn the_table_has_rates_intervals_and_lengths() {
    let settings = r#"{"preset": "octopus", "roles": {"mafia": 2, "citizen": 3}}"#;

    let table =
        String::from_utf8(simulate(&["--settings", settings, "--matches=4"]).stdout).unwrap();

    let words = table.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("mafia 4 100.0% 51.0% to 100.0% town 0 0.0% 0.0% to 49.0%"), "{table}");
    assert!(words.contains("turns 1.0 1 1 1"), "{table}");
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    let cases: [(&[&str], &str); 12] = [
        (&["--game", "chess"], "`chess` is not one of mafia, mines"),
        (&["--preset", "squid"], "`squid` is not one of octopus, wildcat"),
        (&["--players", "3"], "4 to 24 players, not 3"),
        (&["--players", "many"], "'--players <COUNT>': expected a whole number from 1 to 24"),
        (&["--matches", "0"], "'--matches <COUNT>': expected a whole number from 1 to 10000000"),
        (&["--matches", "10000001"], "--matches"),
        (&["--seed", "-1"], "'--seed <SEED>': expected a whole number from 0"),
        (&["--seed", "lucky"], "'--seed <SEED>': expected a whole number from 0"),
        (&["--settings", "{preset}"], "--settings: broken JSON"),
        (&["--settings", r#"{"preset": "octopus", "rule": {}}"#], "`rule`"),
        (&["--settings", r#"{"preset": "octopus", "roles": {"citizen": 8}}"#], "one mafia"),
        (&["--settings", "{}", "--preset", "octopus"], "cannot be used with"),
    ];
    for (flags, cause) in cases {
        let Output { status, stdout, stderr } = simulate(flags);

        let said = String::from_utf8(stderr).unwrap();
        assert!(
            !status.success() && stdout.is_empty() && said.contains(cause),
            "{flags:?}: {said}"
        );
    }
}
