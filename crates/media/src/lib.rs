//! OpenVidu 2 and 3 behind one trait.
//!
//! Neither version can limit a member of a room to some of its streams, so each audience is a
//! media room of its own. This crate names those rooms, lets players in, changes what those
//! inside may do, lists the rooms and deletes them. Who belongs where is for its caller to say.

mod concurrency;
mod error;
mod http;
pub mod limits;
mod media;
mod names;
mod openvidu2;
mod openvidu3;
mod server;
mod settings;

pub use error::{MediaError, Misconfiguration};
pub use media::{Admission, ListedRoom, Media};
pub use names::{Names, RoomKey};
pub use server::{Connection, Permission, TokenClaims};
pub use settings::{MediaSettings, SettingsError};
