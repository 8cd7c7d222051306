//! The Game trait, and what every match has in common.
