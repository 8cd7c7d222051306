use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    Absences, Channel, MatchId, Millis, PlayerId, Rejection, Reservation, RoomId, SanctionNotice,
    Speaker, Unrated, keyword_enum,
};

keyword_enum! {
    /// A room is `playing` exactly while its latest match has no stored result.
    pub enum RoomStatus { Waiting = "waiting", Playing = "playing" }
}

keyword_enum! {
    /// A private room is left out of search and quick join, and needs its invite code.
    pub enum Visibility { Public = "public", Private = "private" }
}

keyword_enum! {
    /// Who may enter a room. `registered` keeps guests out, and `verified` all but a site's own users.
    pub enum Admits { Anyone = "anyone", Registered = "registered", Verified = "verified" }
}

/// A game's settings. Each game has its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(value_type = Object)]
pub struct Settings(pub Value);

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Room {
    pub id: RoomId,
    #[schema(example = "Friday night")]
    pub name: String,
    #[schema(example = "mafia")]
    pub game: String,
    /// As the host sent them.
    pub settings: Settings,
    /// With the preset filled in.
    pub effective_settings: Settings,
    /// Whether a match that started now would count for a leaderboard, if it is really played.
    pub rated: bool,
    /// Null if it would.
    #[schema(required)]
    pub unrated_reason: Option<Unrated>,
    pub status: RoomStatus,
    pub visibility: Visibility,
    pub admits: Admits,
    #[schema(example = false)]
    pub has_password: bool,
    /// Seats for players and bots. Spectators take none.
    #[schema(example = 8)]
    pub capacity: u32,
    /// Null in a site's room that has no host. There, a host need not be a member.
    #[schema(required)]
    pub host_id: Option<PlayerId>,
    /// Null unless a site made the room.
    #[schema(required)]
    pub reservation: Option<Reservation>,
    /// A site or an operator has stopped the running or latest match.
    #[schema(example = false)]
    pub aborted: bool,
    /// There, as true, if a queue seated the running or latest match. While that runs, the host can't
    /// mute or kick its players.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_queue: bool,
    /// Null unless a member has asked to take over from the host.
    #[schema(required)]
    pub host_claim: Option<HostClaim>,
    /// Null unless you are a member.
    #[schema(required, example = "k3x9tq7mw2")]
    pub invite_code: Option<String>,
    /// The running or latest match.
    #[schema(required)]
    pub match_id: Option<MatchId>,
    /// In the order in which they came.
    pub members: Vec<Member>,
    /// Only under `/play`, and left out while everyone is here.
    #[serde(default, skip_serializing_if = "Absences::is_empty")]
    pub presence: Absences,
    /// Those who have left since they chatted here. Only under `/play`, and left out if empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_members: Vec<Speaker>,
    /// A moderator has muted you. Only under `/play`, and left out if none has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub your_mute: Option<SanctionNotice>,
}

impl Room {
    pub fn is_host(&self, player_id: &PlayerId) -> bool {
        self.host_id.as_ref() == Some(player_id)
    }

    /// Whether a site has named them, for a seat or as the host. They need no invite or password.
    pub fn expects(&self, player_id: &PlayerId) -> bool {
        let is_named = |it: &Reservation| it.has_seat_for(player_id) || self.is_host(player_id);
        self.reservation.as_ref().is_some_and(is_named)
    }

    pub fn member(&self, player_id: &PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player_id == *player_id)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Member {
    pub player_id: PlayerId,
    #[schema(example = "민지")]
    pub nickname: String,
    /// The operator's site vouches for the name.
    #[schema(example = false)]
    pub verified: bool,
    /// A CSS colour, unique in the room.
    #[schema(example = "#e6553a")]
    pub color: String,
    #[schema(example = false)]
    pub bot: bool,
    #[schema(example = false)]
    pub spectator: bool,
    /// Whether they mean to use a camera. It does not change during a match.
    pub camera: bool,
    pub microphone: bool,
    /// They have said that the match may start. A start, or new settings, clear it.
    #[schema(example = false)]
    pub ready: bool,
    /// The host has muted them at the table.
    #[schema(example = false)]
    pub muted: bool,
    /// A moderator's. Nobody else is shown it: a voice that stopped with it would tell a role.
    #[serde(skip)]
    pub mute: Option<SanctionNotice>,
}

impl Member {
    /// Whether they are free to chat and be heard in a channel, if the game lets them.
    pub fn may_speak(&self, channel: Channel) -> bool {
        self.mute.is_none() && !(self.muted && channel == Channel::Table)
    }

    pub fn require_voice(&self, channel: Channel) -> Result<(), Rejection> {
        match &self.mute {
            _ if self.may_speak(channel) => Ok(()),
            Some(mute) => Err(mute.clone().refusal()),
            None => Err(Rejection::forbidden("muted", "the host has muted you at the table")),
        }
    }
}

/// A member's request to be the host, which succeeds unless the host answers in time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct HostClaim {
    pub player_id: PlayerId,
    #[schema(value_type = i64, example = 1_790_000_030_000_i64)]
    pub due_at: Millis,
}
