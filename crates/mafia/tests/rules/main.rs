//! The rules, played through the engine's `Match` with a chosen deal. Start with `table`.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod absence;
mod achievements;
mod bots;
mod channels;
mod commands;
mod leaving;
mod minigames;
mod missions;
mod night;
mod nomination;
mod phases;
mod presence;
mod secrecy;
mod settings;
mod table;
mod trial;
mod wildcat;
mod winning;
