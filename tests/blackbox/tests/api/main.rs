//! The black-box suite: one binary, with a module for each topic.
//!
//! A test that is `#[ignore]`d needs the scaled deployment, and `scripts/test scaled` runs it.

#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod abuse;
mod accounts;
mod backups;
mod bad_input;
mod bodies;
mod bots;
mod chat;
mod doctor;
mod documents;
mod example;
mod fair_ratings;
mod fixtures;
#[cfg(target_os = "linux")]
mod full_disk;
mod games;
mod gateway;
mod journal_store;
mod journals;
mod media;
mod migrate;
mod mines;
mod minigames;
mod moderation;
mod narrator;
mod nodes;
mod octopus;
mod open_files;
mod operations;
mod outages;
mod outside_game;
mod packs;
mod permissions;
mod presence;
mod problems;
mod queues;
mod rankings;
mod rates;
mod recovery;
mod replays;
mod results;
mod rooms;
mod scripts;
mod seats;
mod server;
mod settings;
mod site_dir;
mod slow_requests;
mod sockets;
mod telemetry;
mod text;
mod web_dir;
mod wildcat;
