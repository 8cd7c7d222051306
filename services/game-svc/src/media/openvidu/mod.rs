//! Holding an OpenVidu to the plans.
//!
//! Its tokens carry rights and can't be taken back. So a room in which somebody loses a right is
//! replaced ([`epochs`]), or changed in place and then polled ([`watcher`]).

mod enforcer;
pub(super) mod epochs;
mod sweep;
mod watcher;

pub(super) use enforcer::Enforcer;
pub use enforcer::OnGrantsChanged;
pub(super) use sweep::keep_sweeping;
