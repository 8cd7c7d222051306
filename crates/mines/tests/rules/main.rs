//! The rules, played through the engine's `Match` with chosen mines. Start with `table`.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod achievements;
mod battle;
mod bots;
mod checker;
mod generation;
mod model;
mod moves;
mod rating;
mod settings;
mod simulated;
mod solo;
mod table;
