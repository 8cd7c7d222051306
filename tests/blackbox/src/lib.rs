//! Tests that know only routes and JSON, run against real processes.
