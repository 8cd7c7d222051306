//! The routes: playing over REST and over a socket, and nginx's check of a media token.

mod forward;
pub mod media_auth;
pub mod play;
pub mod reports;
pub mod socket;
