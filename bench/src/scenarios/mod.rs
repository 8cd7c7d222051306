//! One file for each thing that is measured.

pub mod deadlines;
pub mod impaired;
pub mod lobby;
pub mod rate;
pub mod restart;
pub mod scripts;
pub mod sockets;
pub mod video;
pub mod votes;

use anyhow::{Result, ensure};

use crate::server::{Kind, Server};

fn positive<T: TryFrom<u32>>(text: &str) -> Result<T, &'static str> {
    let number = text.trim().parse().ok().filter(|it| (1..=1_000_000).contains(it));
    number.and_then(|it| T::try_from(it).ok()).ok_or("expected a whole number from 1 to 1000000")
}

/// For what Colyseus has no counterpart of.
async fn start_madang(kind: Kind) -> Result<Server> {
    ensure!(!kind.is_colyseus(), "--on: this measures `embedded` or `scaled`");
    Server::start(kind).await
}
