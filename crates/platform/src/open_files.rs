//! Keeps connections within the system's limit on open files.
//!
//! At that limit a new connection would wait unanswered, and the database could not reconnect.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use anyhow::{Context, ensure};
use madang_protocol::Rejection;

/// What the soft limit is raised to, if the hard one allows.
const WANTED: u64 = 1 << 17;
const LEAST: usize = 256;
/// For the stores, listeners, logs, and calls to other servers.
const RESERVED: usize = 96;

#[derive(Clone)]
pub struct OpenFiles {
    limit: usize,
    held: Arc<AtomicUsize>,
}

/// Counts one file until it is dropped.
pub struct HeldFile(Arc<AtomicUsize>);

impl OpenFiles {
    pub(crate) fn raise_limit() -> anyhow::Result<Self> {
        let limit = rlimit::increase_nofile_limit(WANTED).context("cannot read `ulimit -n`")?;
        let limit = usize::try_from(limit).unwrap_or(usize::MAX);
        ensure!(limit >= LEAST, "`ulimit -n` allows {limit} open files, and Madang needs {LEAST}");
        Ok(Self { limit, held: Arc::default() })
    }

    /// The most connections of all kinds.
    pub(crate) fn for_connections(&self) -> usize {
        self.limit - RESERVED
    }

    /// `None` if there is no file to spare.
    pub fn hold(&self) -> Option<HeldFile> {
        let held = HeldFile(self.held.clone());
        (self.held.fetch_add(1, Relaxed) < self.for_connections()).then_some(held)
    }

    /// Sockets last, so they leave some files to requests, and to the refusal of one more socket.
    pub(crate) fn check_socket(&self) -> Result<(), Rejection> {
        let most = self.for_connections() - (self.limit / 32).max(32);
        if self.held.load(Relaxed) <= most {
            return Ok(());
        }
        Err(Rejection::unavailable(format!(
            "this server has all the {most} connections that its limit on open files allows"
        )))
    }
}

impl Drop for HeldFile {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}
