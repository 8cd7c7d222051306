//! One file for each thing that is measured.

pub mod deadlines;
pub mod lobby;
pub mod rate;
pub mod relay;
pub mod restart;
pub mod sockets;

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;

use crate::server::{Kind, Server};

fn positive<T: TryFrom<u64> + Clone + Send + Sync>() -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(1..=1_000_000)
}

/// For what Colyseus has no counterpart of.
async fn start_madang(kind: Kind) -> Result<Server> {
    ensure!(!kind.is_colyseus(), "--on: this measures `embedded` or `scaled`");
    Server::start(kind).await
}
