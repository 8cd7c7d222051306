//! Finished matches and players' histories.
