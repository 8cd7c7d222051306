//! Starts Madang's real binaries and talks to them as a client does: by routes and JSON alone.
//!
//! ```no_run
//! use madang_blackbox::{Service, TestApp, json};
//!
//! # async fn test() {
//! let mut app = TestApp::start().await;
//! let host = app.guest("민지").await;
//! let new_room = json!({"name": "Friday", "game": "mafia", "settings": {"preset": "octopus"}});
//! let room = host.post("/rooms", new_room).await.expect_ok();
//!
//! app.restart(Service::Room).await;
//!
//! assert_eq!(host.get("/me").await.expect_ok()["room_id"], room["id"]);
//! # }
//! ```
//!
//! | variable | meaning |
//! |---|---|
//! | `MADANG_TEST_DEPLOYMENT` | `embedded` (the default) or `scaled` |
//! | `MADANG_TEST_DATABASE_URL` | for `scaled`: a MySQL account that may create databases |
//! | `MADANG_TEST_BIN_DIR` | where the four binaries are, if not in this build's target folder |
//!
//! Everything here panics when it is not as expected, since that is how a test fails.

mod app;
mod client;
mod clock;
mod database;
mod deployment;
mod faults;
mod lobby;
mod mafia;
mod operator;
mod port;
mod process;
mod receiver;
mod relay;
mod reply;
mod socket;
pub mod stores;
mod table;
mod wait;

pub use app::{Builder, TestApp};
pub use client::{Client, Player};
pub use deployment::{Deployment, Service, binary, program};
pub use lobby::{Lobby, member_ids, new_room};
pub use mafia::{octopus, octopus_with};
pub use process::Process;
pub use receiver::{Answer, Received, Receiver};
pub use reply::{Json, Reply, difference};
pub use reqwest::Method;
pub use serde_json::{Value, json};
pub use socket::{Seen, Socket};
pub use table::{Seat, Table, without_clock};
pub use wait::{PATIENCE, eventually};
