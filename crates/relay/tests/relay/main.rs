//! The relay from outside: real sockets on loopback, and a client that is built on str0m.
#![allow(clippy::unwrap_used, reason = "the helpers of tests fail by panicking")]

mod client;
mod connection;
mod server;
mod source;

mod admission;
mod bad_input;
mod forwarding;
mod rights;
mod secrecy;
