//! When each member last gave a sign, other than by having a socket at the table.

use std::collections::HashMap;

use madang_protocol::{Millis, PlayerId, Presence, Room, limits::GONE_SECONDS};

pub struct Signs {
    /// How long a sign lasts.
    pub gone_after: Millis,
    latest: HashMap<PlayerId, Sign>,
}

#[derive(Clone, Copy)]
struct Sign {
    at: Millis,
    /// What its player is while it lasts. One who plays by requests is here between them.
    means: Presence,
}

impl Default for Signs {
    fn default() -> Self {
        Self { gone_after: Millis::from(GONE_SECONDS) * 1000, latest: HashMap::new() }
    }
}

impl Signs {
    /// A later sign stands.
    pub fn note(&mut self, player_id: &PlayerId, means: Presence, at: Millis) {
        let sign = Sign { at, means };
        let latest = self.latest.entry(player_id.clone()).or_insert(sign);
        if latest.at <= at {
            *latest = sign;
        }
    }

    /// Joining is a sign, and so is being a member when the room is loaded.
    pub fn follow_members(&mut self, room: &Room, now: Millis) {
        self.latest.retain(|player_id, _| room.member(player_id).is_some());
        for member in room.members.iter().filter(|member| !member.bot) {
            let joined = Sign { at: now, means: Presence::Here };
            self.latest.entry(member.player_id.clone()).or_insert(joined);
        }
    }

    pub fn presence(&self, player_id: &PlayerId, now: Millis) -> Presence {
        let lasting = self.latest.get(player_id).filter(|sign| now < sign.at + self.gone_after);
        lasting.map_or(Presence::Gone, |sign| sign.means)
    }

    pub fn next_expiry(&self, after: Millis) -> Option<Millis> {
        self.latest.values().map(|sign| sign.at + self.gone_after).filter(|it| *it > after).min()
    }

    pub fn clear(&mut self) {
        self.latest.clear();
    }
}
