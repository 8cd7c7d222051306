//! The tables that one service writes and another reads, and how they are read.

pub mod access;
pub mod audit;
pub mod blocks;
pub mod daily;
pub mod identities;
pub mod listings;
pub mod outbox;
pub mod packs;
pub mod players;
pub mod ratings;
pub mod replays;
pub mod reservations;
pub mod results;
pub mod rooms;
pub mod sanctions;
pub mod server_keys;
pub mod staff;
pub mod uptime;
