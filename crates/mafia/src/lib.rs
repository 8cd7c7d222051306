//! The rules of Mafia, with no IO.
