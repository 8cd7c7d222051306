//! How often one player or address may ask for things. `docs/limits.md` lists these for users.

use std::time::Duration;

use madang_platform::{Limiter, Platform, Rate, http::ClientAddress};
use madang_protocol::PlayerId;

const fn per_ten_seconds(what: &'static str, count: u32) -> Rate {
    Rate { what, count, period: Duration::from_secs(10) }
}

/// Twice what a fast Minesweeper player sends.
const COMMANDS: Rate = per_ten_seconds("commands", 400);
/// The room checks this one, since it knows whether a line is the retry of a stored one.
pub const CHAT: Rate = per_ten_seconds("chat lines", 30);
/// The SDK sends at most 10 a second.
const CURSORS: Rate = per_ten_seconds("cursor moves", 150);
const SNAPSHOTS: Rate = per_ten_seconds("snapshots and hellos", 300);
const GRANTS: Rate = per_ten_seconds("media requests", 30);
/// A thousand players behind one address can each try twice to come back after a restart.
const SOCKETS: Rate = per_ten_seconds("sockets opened from one address", 2000);
const TEN_MINUTES: Duration = Duration::from_secs(600);
const REPORTS: Rate = Rate { what: "reports by one player", count: 10, period: TEN_MINUTES };
/// Guests cost nothing to make, so an address is counted too.
const ADDRESS_REPORTS: Rate =
    Rate { what: "reports from one address", count: 60, period: TEN_MINUTES };

pub struct Limits {
    /// Checked before a command is read, so that unreadable ones count too.
    pub commands: Limiter<PlayerId>,
    pub cursors: Limiter<PlayerId>,
    pub snapshots: Limiter<PlayerId>,
    pub grants: Limiter<PlayerId>,
    /// Until its hello, a socket is nobody's.
    pub sockets: Limiter<ClientAddress>,
    pub reports: Limiter<PlayerId>,
    pub address_reports: Limiter<ClientAddress>,
}

impl Limits {
    pub fn new(platform: &Platform) -> Self {
        Self {
            commands: platform.limiter(COMMANDS),
            cursors: platform.limiter(CURSORS),
            snapshots: platform.limiter(SNAPSHOTS),
            grants: platform.limiter(GRANTS),
            sockets: platform.limiter(SOCKETS),
            reports: platform.limiter(REPORTS),
            address_reports: platform.limiter(ADDRESS_REPORTS),
        }
    }
}
