//! Bundles, played through the engine as a room plays them.

#![allow(clippy::unwrap_used)]

mod bounds;
mod bundles;
mod playing;

use madang_engine::{AnyGame, Input, Match, Roster, Submitted};
use madang_protocol::{CommandBody, Rejection, Seat, Viewer};
use madang_script::ScriptGame;
use serde_json::{Value, json};

fn bundle(manifest: &str, rules: &str) -> Value {
    json!({"format": 1, "manifest": serde_json::from_str::<Value>(manifest).unwrap(), "rules": rules})
}

fn lowest() -> Value {
    bundle(include_str!("lowest.json"), include_str!("lowest.js"))
}

fn probe() -> Value {
    bundle(include_str!("probe.json"), include_str!("probe.js"))
}

fn read(bundle: &Value) -> ScriptGame {
    ScriptGame::read(&bundle.to_string()).unwrap()
}

fn begin(game: &ScriptGame, settings: Value, players: usize, seed: u8) -> Match {
    let (setup, deal) = (game.setup(&settings, players).unwrap(), Value::from(vec![seed; 32]));
    game.begin("m".into(), &setup, &deal, Roster::numbered(players), 0).unwrap()
}

fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

fn view(game: &Match, index: usize) -> Value {
    game.view(Viewer::Seat(seat(index)), 0).0
}

fn send(game: &mut Match, index: usize, command: Value) -> Result<Input, Rejection> {
    match game.submit(seat(index), &CommandBody::Game(command), None, 0)? {
        Submitted::Applied(input) => Ok(input),
        Submitted::NeedsDraw(_) => unreachable!("a script draws in its own calls"),
    }
}

fn act(game: &mut Match, how: &str) -> Result<Input, Rejection> {
    send(game, 0, json!({"type": "act", "how": how}))
}
