//! Matches played on the scaled deployment while things go wrong. `docs/reliability.md` has the
//! commands and the figures.
//!
//! `scripts/test upgrades` runs those in `upgrades`. Each of the others kills or measures an SQL
//! server of its own, which `scripts/test faults` prepares.

mod audit;
mod fault;
mod handover;
mod harness;
mod link;
mod moves;
mod party;
mod probe;
mod soak;
mod upgrades;
mod witness;

use madang_blackbox::{Builder, Service, TestApp};

const GAME_NODES: usize = 2;

fn deployment() -> Builder {
    let builder = TestApp::builder().own_sql().nodes(Service::Game, GAME_NODES);
    // These players never refresh their tokens.
    builder.flag("--access-token-seconds", 86_400)
}

fn variable(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok()?;
    Some(text.trim().parse().unwrap_or_else(|_| panic!("{name} is `{text}`, not a whole number")))
}
