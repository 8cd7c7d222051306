//! `madang serve` on HTTPS of its own. `scripts/test https` runs these, the ignored ones too.

#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod acme;
mod client;
mod files;
#[cfg(target_os = "linux")]
mod lan;
#[cfg(target_os = "linux")]
mod namespace;
mod server;
