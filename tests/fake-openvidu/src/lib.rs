//! Strict stand-ins for the server APIs of OpenVidu 3 and 2, on loopback.
//!
//! They answer the calls that Madang makes as the real servers' source does, dangerous defaults
//! included, and refuse fields that they don't know. No media flows: a test plays the browser
//! with [`FakeOpenVidu::join`], and learns what the server would let that browser do.

mod exchange;
mod rooms;
mod server;
mod v2;
mod v3;
mod v3_participants;

pub use exchange::Call;
pub use rooms::{Member, Refusal};
pub use server::{FakeOpenVidu, Fault, Version};

/// The API key of every version 3 fake.
pub const KEY: &str = "fake-api-key";
/// The secret of every fake.
pub const SECRET: &str = "a-secret-that-only-the-fake-openvidu-takes";
