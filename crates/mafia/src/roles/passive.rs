//! What holds of a player without their doing anything.

use madang_engine::Within;
use madang_protocol::keyword_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Filter, Role};

keyword_enum! {
    /// A channel at night. Its members know each other's roles.
    #[schema(as = MafiaMeeting)]
    pub enum Meeting { Mafia = "mafia", Masons = "masons", Cult = "cult" }
}

keyword_enum! {
    /// What one can be immune to. `powers` is every effect that another aims at you, but a kill.
    #[schema(as = MafiaDanger)]
    pub enum Danger {
        Attack = "attack",
        Execution = "execution",
        Conversion = "conversion",
        Powers = "powers",
    }
}

/// A role has these for good, and a mark gives one for a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MafiaPassive)]
pub enum Passive {
    /// It does not stop a piercing kill.
    Immune {
        to: Danger,
        /// How many attacks or executions it stops in a match. Left out: all.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<u16>, minimum = 1, maximum = 10)]
        times: Option<Within<1, 10>>,
        /// Only against such players.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        from: Option<Filter>,
    },
    /// Inspections find this role, with its team and tags.
    AppearsAs { role: Role },
    /// The holder is shown this role as their own. The two must offer the same choices.
    Believes { role: Role },
    /// Nobody who inspects visits or visitors sees them.
    Unseen {},
    /// What their vote and verdict count for. Everyone else's is 2.
    VoteWeight {
        #[schema(value_type = u16, maximum = 8)]
        half_votes: Within<0, 8>,
    },
    /// They see the roles of these players.
    Knows { whom: Filter },
    /// They talk on this channel at night, and know the roles of all who do.
    Meets { channel: Meeting },
    /// They hear the mafia's channel without its names, even once dead.
    Overhears {},
    /// At night they talk with the dead.
    HearsDead {},
    /// Their death does not publish their role, and inspecting the body gives no result.
    HiddenAtDeath {},
    /// They are left out when the living are counted for a win.
    Uncounted {},
    /// They cannot speak or chat by day, until a trial. Everyone sees it.
    Silenced {},
    /// For a mark: by day, whoever made it reads the emotions on their face.
    Watched {},
}

impl Passive {
    pub(super) const fn role(&self) -> Option<Role> {
        match self {
            Self::AppearsAs { role } | Self::Believes { role } => Some(*role),
            _ => None,
        }
    }

    /// Whether its holder can tell that they have it.
    pub const fn is_noticed(&self) -> bool {
        matches!(
            self,
            Self::Knows { .. }
                | Self::Meets { .. }
                | Self::Overhears {}
                | Self::HearsDead {}
                | Self::Silenced {}
        )
    }
}
