//! Video: who is in which media room.
//!
//! A room's task keeps a [`MediaPlan`], which follows its members and its match. It has the
//! [`MediaService`] revise the plan, journals the result, and only then has it enforced. So nobody
//! is given a right that a restart would forget. The built-in [`relay`] is simply told the rights,
//! while [`openvidu`] has tokens that must be outlived.

mod answers;
mod browser_url;
mod openvidu;
mod plan;
mod relay;
mod rights;
mod service;
mod settings;
#[cfg(test)]
mod tests;
mod turn_url;

pub use answers::TokenCheck;
pub use openvidu::OnGrantsChanged;
pub use plan::MediaPlan;
pub use service::MediaService;
pub use settings::{MediaBackend, VideoSettings};
pub use turn_url::TurnUrl;
