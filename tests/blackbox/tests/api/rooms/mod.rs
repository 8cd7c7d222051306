//! Every room route and rule.

mod configuring;
mod hosting;
mod idling;
mod joining;
mod quick_join;
mod races;
mod searching;
mod starting;
