//! The black-box suite: one binary, with a module for each topic.

mod operations;
