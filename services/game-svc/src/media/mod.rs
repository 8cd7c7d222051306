//! Video: who is in which media room.
//!
//! A room's task keeps a [`MediaPlan`], which follows its members and its match. It has the [`MediaService`]
//! revise the plan, journals the result, and only then has the service enforce it. So no token is
//! ever minted for a right that a restart would forget.

mod enforcer;
mod plan;
mod rights;
mod service;
mod sweep;
#[cfg(test)]
mod tests;
mod watcher;

pub use enforcer::OnGrantsChanged;
pub use plan::MediaPlan;
pub use service::MediaService;
