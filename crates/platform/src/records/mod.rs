//! The tables that one service writes and another reads, and how they are read.

pub mod access;
pub mod listings;
pub mod results;
pub mod rooms;
