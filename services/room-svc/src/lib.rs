//! Sign-in, tokens and rooms.
