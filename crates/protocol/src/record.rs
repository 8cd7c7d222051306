//! What the services tell each other about a match, through SQL. These are stored formats: add
//! fields with defaults, and never change the meaning of one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Audience, Channel, Event, MatchId, Millis, PlayerId, Review, RoomId, Score, Seat, Terms,
    Unrated, daily::Daily,
};

/// Someone who has a seat in a match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    pub player_id: PlayerId,
    pub nickname: String,
    pub color: String,
    pub bot: bool,
}

/// room-svc's order for a match, which game-svc carries out exactly once.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatchStart {
    pub match_id: MatchId,
    pub room_id: RoomId,
    pub game: String,
    /// The version of the game's rules that the match is played by, to its end.
    #[serde(default = "first_rules_version")]
    pub rules_version: u32,
    /// The room's effective settings, to be shown with the match.
    #[serde(default)]
    pub settings: Value,
    /// The room's settings, as the game checked and completed them for these players.
    pub setup: Value,
    /// In seat order.
    pub players: Vec<Participant>,
    /// Whether the room was private.
    pub private: bool,
    pub started_at: Millis,
    /// `None` if 0.1.0 started it, by whose terms it then counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

impl MatchStart {
    /// The hash of the bundle that a script game's match is pinned to.
    pub fn bundle(&self) -> Option<&str> {
        self.setup["script_bundle"].as_str()
    }

    /// Whether its terms keep it off the game's own boards, whatever its score says.
    pub fn is_unrated(&self) -> bool {
        self.terms.is_some_and(|terms| terms.unrated.is_some())
    }
}

const fn first_rules_version() -> u32 {
    1
}

/// How a match ended, in the game's judgement.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// It was given up, and nobody won or lost.
    pub abandoned: bool,
    /// The final view's `result`.
    pub result: Value,
    /// In seat order.
    pub seats: Vec<SeatOutcome>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatOutcome {
    pub won: bool,
    /// They left while they were still in play.
    pub left: bool,
}

/// A finished match. Its log is stored beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    /// Once stored, only bots have a nickname here: people's names are looked up by id.
    pub start: MatchStart,
    pub ended_at: Millis,
    pub outcome: Outcome,
    #[serde(default)]
    pub score: Score,
    #[serde(default)]
    pub review: Review,
}

impl MatchResult {
    /// For a match that cannot be played or replayed. It needs no rules.
    pub fn abandoned(start: MatchStart, ended_at: Millis) -> Self {
        let seats = vec![SeatOutcome::default(); start.players.len()];
        let outcome = Outcome { abandoned: true, result: Value::Null, seats };
        Self { start, ended_at, outcome, score: Score::default(), review: Review::default() }
    }

    /// Why nobody is rated for the match, not even an early leaver.
    pub fn unrated_for_all(&self) -> Option<Unrated> {
        let has_bots = self.start.players.iter().any(|player| player.bot);
        (self.outcome.abandoned.then_some(Unrated::Abandoned))
            .or(self.start.terms.and_then(|terms| terms.unrated))
            .or(has_bots.then_some(Unrated::Bots))
    }

    /// Why the match moves no leaderboard, or only for its early leavers.
    pub fn unrated(&self) -> Option<Unrated> {
        self.unrated_for_all().or(self.review.unrated)
    }

    /// Whether it was rated, or set a time.
    pub fn is_ranked(&self) -> bool {
        let has_time = self.score.seats.iter().any(|seat| seat.record.is_some());
        self.unrated().is_none() && (self.score.contest.is_some() || has_time)
    }

    /// The players who are not bots, each with the index of their seat.
    pub fn people(&self) -> impl Iterator<Item = (usize, &PlayerId)> {
        let people = self.start.players.iter().enumerate().filter(|(_, player)| !player.bot);
        people.map(|(seat, player)| (seat, &player.player_id))
    }

    pub fn seat_outcome(&self, seat: usize) -> SeatOutcome {
        self.outcome.seats.get(seat).cloned().unwrap_or_default()
    }
}

/// An event with the audience that it had, so that showing it later runs no rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Millis,
    pub audience: Audience,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<ChatTag>,
    pub event: Event,
}

/// Marks a log entry as chat. It never reaches a client: on an anonymous channel the sender is a secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatTag {
    pub channel: Channel,
    pub sender: Seat,
    /// The person whom a bot names in the line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mentions: Option<Seat>,
}

impl ChatTag {
    /// Whose account the line is deleted with.
    pub fn owner(&self) -> Seat {
        self.mentions.unwrap_or(self.sender)
    }
}
