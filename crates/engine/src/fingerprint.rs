//! A digest of a match's state, by which a replay that has diverged is noticed.

use madang_protocol::{Audience, Millis, Seats};
use serde::{Deserialize, Serialize};

use crate::Match;

/// Raise it with any change to what is hashed, or how.
const VERSION: u32 = 1;

/// A stored format. It hashes no view and no event's fields, so adding to those leaves it valid.
/// It depends on secrets: show it to no player.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fingerprint {
    version: u32,
    /// What every match has.
    common: u64,
    /// Of [`crate::Game::fingerprint`], if the game had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<u64>,
}

impl Match {
    /// It takes time in proportion to the log's length.
    pub fn fingerprint(&self) -> Fingerprint {
        let own = self.rules().fingerprint();
        let mut game = Fnv::default();
        own.iter().for_each(|number| game.number(*number));
        Fingerprint {
            version: VERSION,
            common: self.common_hash(),
            game: (!own.is_empty()).then_some(game.0),
        }
    }

    /// Whether the match is as it was when `stored` was taken. A version that this build does not
    /// know passes.
    pub fn matches(&self, stored: &Fingerprint) -> bool {
        let now = self.fingerprint();
        let game_agrees = stored.game.is_none() || stored.game == now.game;
        stored.version != VERSION || stored.common == now.common && game_agrees
    }

    fn common_hash(&self) -> u64 {
        let mut hash = Fnv::default();
        let phase = self.rules().phase();
        hash.number(phase.number.into());
        hash.text(phase.kind.as_str().unwrap_or_default());
        hash.moment(phase.ends_at);
        hash.moment(self.next_deadline());
        hash.seats(self.seated());
        hash.seats(self.connected());

        let mut channels = self.media_rights();
        channels.sort_by_key(|rights| rights.channel);
        for rights in channels {
            hash.text(rights.channel.as_str());
            hash.seats(rights.camera);
            hash.seats(rights.voice);
            hash.audience(rights.audience);
        }
        if let Some(outcome) = self.outcome() {
            hash.number(outcome.abandoned.into());
            for seat in outcome.seats {
                hash.number(seat.won.into());
                hash.number(seat.left.into());
            }
        }
        hash.number(self.log().len() as i64);
        for entry in self.log() {
            hash.number(entry.at);
            hash.audience(entry.audience);
        }
        hash.0
    }
}

/// FNV-1a. The standard library's hasher may change from one Rust to the next.
struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    fn bytes(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn number(&mut self, number: i64) {
        self.bytes(&number.to_le_bytes());
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as i64);
        self.bytes(text.as_bytes());
    }

    fn moment(&mut self, moment: Option<Millis>) {
        self.number(moment.unwrap_or(Millis::MIN));
    }

    fn seats(&mut self, seats: Seats) {
        self.number(seats.bits().into());
    }

    fn audience(&mut self, audience: Audience) {
        // "Everyone" was 16 seats when the first fingerprints were taken.
        let is_everyone = audience.seats == Audience::EVERYONE.seats;
        self.seats(if is_everyone { Seats::all(16) } else { audience.seats });
        self.number(audience.spectators.into());
    }
}
