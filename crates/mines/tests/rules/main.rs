//! The rules, played through the engine's `Match` with chosen mines. Start with `table`.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod achievements;
mod analysis;
mod battle;
mod bots;
mod chances;
mod checker;
mod coop;
mod daily;
mod generation;
mod layouts;
mod model;
mod moves;
mod practice;
mod rating;
mod settings;
mod simulated;
mod solo;
mod table;
