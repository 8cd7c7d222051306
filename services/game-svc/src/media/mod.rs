//! Video: who is in which media room.
//!
//! A room's task keeps a [`Plan`], which follows its members and its match. It has the [`Desk`]
//! revise the plan, journals the result, and only then has the desk enforce it. So no token is
//! ever minted for a right that a restart would forget.

mod desk;
mod enforcer;
mod plan;
mod rights;
mod sweep;
#[cfg(test)]
mod tests;
mod watcher;

pub use desk::Desk;
pub use plan::Plan;
