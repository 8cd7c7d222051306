//! Whether a match counts, and if not, why. These are stored formats.

use serde::{Deserialize, Serialize};

use crate::{Seat, Seats, keyword_enum};

keyword_enum! {
    /// Why a match moves no leaderboard. A room gives the reasons up to `private` beforehand. A
    /// `spoiled` match, which someone left before it was really played, moves that player alone.
    #[schema(as = UnratedReason)]
    pub enum Unrated {
        Mode = "mode",
        Practice = "practice",
        CustomBoard = "custom_board",
        CustomRoles = "custom_roles",
        CustomRules = "custom_rules",
        ShortPhases = "short_phases",
        Bots = "bots",
        Private = "private",
        Abandoned = "abandoned",
        Spoiled = "spoiled",
        NotPlayed = "not_played",
        NotBelievable = "not_believable",
        Kicked = "kicked",
        Draw = "draw",
    }
}

/// What a match is to count for on the public boards, as its room said at the start.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub unrated: Option<Unrated>,
}

/// Whether a finished match was really played, in its game's judgement. By default it was.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Review {
    /// Why it moves nobody but its early leavers.
    pub unrated: Option<Unrated>,
    /// Those who quit before it was really played. They are rated as last, and nobody gains by them.
    pub early_leavers: Seats,
    /// Those who took no part in what the others played. It is in none of their statistics.
    pub idle: Seats,
    /// It counts toward no trophy.
    pub no_trophies: bool,
    /// Who ran it, and so neither won nor lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub narrator: Option<Seat>,
}

impl Review {
    /// For a match that was not really played, be it because these players quit.
    pub fn unplayed(early_leavers: Seats) -> Self {
        let reason = if early_leavers.is_empty() { Unrated::NotPlayed } else { Unrated::Spoiled };
        Self {
            unrated: Some(reason),
            early_leavers,
            idle: Seats::NONE,
            no_trophies: true,
            narrator: None,
        }
    }

    /// The host took these players out while they were in play. Were it rated, kicking would win it.
    pub fn with_kicked(self, seats: Seats) -> Self {
        if seats.is_empty() {
            return self;
        }
        let early_leavers = self.early_leavers - seats;
        Self { unrated: Some(Unrated::Kicked), early_leavers, no_trophies: true, ..self }
    }

    pub fn left_early(&self, seat: usize) -> bool {
        self.early_leavers.iter().any(|leaver| leaver.index() == seat)
    }

    /// Whether it is as if the player in this seat had not played it.
    pub fn is_void_for(&self, seat: usize) -> bool {
        let is_unplayed =
            matches!(self.unrated, Some(Unrated::Spoiled | Unrated::NotPlayed | Unrated::Kicked));
        (is_unplayed && !self.left_early(seat))
            || self.idle.iter().chain(self.narrator).any(|it| it.index() == seat)
    }
}
