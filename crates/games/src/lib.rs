//! The games that this build hosts.
