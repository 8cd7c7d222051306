//! The media servers under test, and a light client for them. It speaks LiveKit's protocol and
//! sends what a browser sends, but encodes and decodes nothing, so that sixteen fit on one core.

mod connection;
pub mod member;
mod publisher;
pub mod reception;
pub mod server;
mod signal;
pub mod source;
