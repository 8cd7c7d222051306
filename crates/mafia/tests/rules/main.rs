//! The rules, played through the engine's `Match` with a chosen deal. Start with `table`.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

mod absence;
mod achievements;
mod bots;
mod cases;
mod channels;
mod commands;
mod leaving;
mod library;
mod minigames;
mod missions;
mod narrator;
mod night;
mod nomination;
mod packs;
mod phases;
mod presence;
mod released;
mod roles;
mod secrecy;
mod settings;
mod sides;
mod sport;
mod table;
mod trial;
mod wildcat;
mod winning;
