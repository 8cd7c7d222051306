//! The last release is killed with a match in every phase. It and this code then each play those
//! matches to their ends, from the same stored data and with the same moves.

use futures_util::future::join_all;
use madang_blackbox::{Builder, TestApp, Value, difference, json, octopus, stores};

use super::{kill_and_replace, new_binaries, old_binaries, script::Script};

/// The kind of match, and the phase in which it is killed.
const CASES: [(&str, &str); 19] = [
    ("octopus", "reveal"),
    ("octopus", "night"),
    ("octopus", "dawn"),
    ("shark", "minigame"),
    ("octopus", "discussion"),
    ("octopus", "vote"),
    ("octopus", "trial"),
    ("octopus", "verdict"),
    ("wildcat", "reveal"),
    ("wildcat", "discussion"),
    ("wildcat", "night"),
    ("wildcat", "dawn"),
    ("wildcat", "vote"),
    ("wildcat", "trial"),
    ("wildcat", "verdict"),
    ("one safe cell", "ready"),
    ("solo", "playing"),
    ("battle", "playing"),
    ("battle", "ready"),
];
/// The clock ends this phase and a battle's countdown, so they begin just before the kill.
const FISHING: (&str, &str) = ("fishing", "minigame");

fn room(kind: &str) -> (usize, Value) {
    let mines = |settings| json!({"game": "mines", "settings": settings});
    let mut seconds = octopus()["seconds"].take();
    (seconds["shark"], seconds["fishing"]) = (600.into(), 10.into());
    let mafia = |preset, rules| {
        (8, json!({"settings": {"preset": preset, "seconds": seconds, "rules": rules}}))
    };
    match kind {
        "octopus" | "shark" | "fishing" => mafia("octopus", json!({"turn_cap": 3})),
        "wildcat" => mafia("wildcat", json!({"turn_cap": 3, "mission_chance": 100})),
        // Its mines are laid after the kill, and there is only one way to lay them.
        "one safe cell" => {
            (1, mines(json!({"preset": "custom", "width": 5, "height": 5, "mines": 24})))
        }
        "solo" => (1, mines(json!({"preset": "expert"}))),
        _ => (3, mines(json!({"mode": "battle", "preset": "expert"}))),
    }
}

/// Blanks what depends on when the moves were made.
fn without_times(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_times),
        Value::Object(fields) => {
            for (name, field) in fields {
                let is_time = ["now", "at", "connected"].contains(&name.as_str())
                    || name.ends_with("_at")
                    || name.ends_with("_ms");
                if is_time { *field = field.is_null().into() } else { without_times(field) }
            }
        }
        _ => {}
    }
}

async fn gather(app: &TestApp, kind: &'static str) -> Script {
    Script::gather(app, room(kind), ["shark", "fishing"].into_iter().find(|it| *it == kind)).await
}

async fn matches_end_as_they_would_have(builder: Builder) {
    let mut app = builder.binaries(old_binaries()).start().await;
    let cases = Vec::from_iter(CASES.into_iter().chain([FISHING]));
    let mut scripts = join_all(cases.iter().map(|(kind, _)| gather(&app, kind))).await;
    let [untimed @ .., countdown, fishing] = &mut scripts[..] else { unreachable!() };
    join_all(untimed.iter_mut().zip(&cases).map(async |(script, (_, phase))| {
        script.start().await;
        script.play_until(phase).await;
        script.play_half_a_phase().await;
        assert_eq!(script.phase().await, *phase);
    }))
    .await;
    fishing.start().await;
    fishing.play_until("minigame").await;
    countdown.start().await;
    assert_eq!([countdown.phase().await, fishing.phase().await], ["ready", "minigame"]);
    let saved = app.folder().join("saved");
    stores::save(&mut app, &saved).await;

    let mut endings = Vec::new();
    for binaries in [old_binaries(), new_binaries()] {
        kill_and_replace(&mut app, &binaries);
        stores::load(&mut app, &saved).await;
        let mut ending = join_all(scripts.iter().map(Script::finish)).await;
        ending.iter_mut().for_each(without_times);
        endings.push(ending);
    }

    let compared = cases.iter().zip(endings[0].iter().zip(&endings[1]));
    let changes = compared
        .filter_map(|(case, (old, new))| Some(format!("{case:?}: {}", difference(old, new)?)));
    assert_eq!(Vec::from_iter(changes), Vec::<String>::new());
}

#[tokio::test]
#[ignore = "run by `scripts/test upgrades`"]
async fn embedded_matches_end_as_they_would_have() {
    matches_end_as_they_would_have(TestApp::builder().embedded()).await;
}

#[tokio::test]
#[ignore = "run by `scripts/test upgrades`"]
async fn scaled_matches_end_as_they_would_have() {
    matches_end_as_they_would_have(TestApp::builder()).await;
}
