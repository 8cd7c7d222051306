//! Every room route and rule.

mod absence;
mod configuring;
mod damage;
mod hosting;
mod idling;
mod joining;
mod quick_join;
mod races;
mod searching;
mod starting;
