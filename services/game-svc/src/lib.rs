//! Matches, sockets and media rights.

pub mod media;

pub mod journal;
