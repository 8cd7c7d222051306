//! What the services share: settings, errors, token checks, SQL, the bus and telemetry.
//!
//! A binary parses [`Settings`] and calls [`run`], which opens a [`Platform`], starts its
//! [`Service`]s on it and serves them. Only storage and the bus differ between the deployments.

pub mod auth;
mod backups;
mod bus;
pub mod clock;
pub mod command_line;
pub mod http;
pub mod https;
mod listener;
mod open_files;
mod platform;
mod private_files;
mod rate_limit;
pub mod records;
mod redis_server;
mod run;
mod settings;
pub mod sql;
mod tasks;
mod telemetry;
pub mod testing;
mod turns;
mod word_list;

pub use bus::{Bus, Notifications};
pub use http::ApiError;
pub use open_files::{HeldFile, OpenFiles};
pub use platform::Platform;
pub use rate_limit::{Limiter, Rate};
pub use redis_server::{Redis, UnsafeSetting};
pub use run::{Service, run, serve, stop_signal};
pub use settings::{Settings, given_or_read};
pub use tasks::Tasks;
pub use telemetry::Metrics;
pub use turns::Turns;
