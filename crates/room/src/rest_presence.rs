//! Who counts as connected without a socket.

use std::collections::HashMap;

use madang_protocol::{Millis, PlayerId};

/// How long a `/play` request counts as being connected.
const REQUEST_COUNTS_FOR: Millis = 30_000;

/// Until when each player counts as connected, socket or no socket.
#[derive(Default)]
pub struct RestPresence(HashMap<PlayerId, Millis>);

impl RestPresence {
    pub fn note(&mut self, player_id: &PlayerId, now: Millis) {
        self.0.insert(player_id.clone(), now + REQUEST_COUNTS_FOR);
    }

    pub fn contains(&self, player_id: &PlayerId) -> bool {
        self.0.contains_key(player_id)
    }

    pub fn expire(&mut self, now: Millis) {
        self.0.retain(|_, until| *until > now);
    }

    pub fn next_expiry(&self) -> Option<Millis> {
        self.0.values().copied().min()
    }
}
