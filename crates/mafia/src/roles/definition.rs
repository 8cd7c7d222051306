//! A role: a team, passives, abilities and a way to win.

use std::fmt;

use madang_protocol::keyword_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Ability, Effect, Meeting, Name, Passive, Role, Words, is_default};

keyword_enum! {
    /// `town`, `mafia` and `cult` each win together. Each `jester`, and each who is `alone`, is a
    /// side of their own.
    #[schema(as = MafiaTeam)]
    pub enum Team {
        Town = "town",
        Mafia = "mafia",
        Jester = "jester",
        Cult = "cult",
        Alone = "alone",
    }
}

impl Team {
    pub const fn wins_together(self) -> bool {
        matches!(self, Self::Town | Self::Mafia | Self::Cult)
    }

    /// How a member wins unless their role says otherwise.
    pub const fn usual_win(self) -> Win {
        match self {
            Self::Town | Self::Alone => Win::EnemiesGone {},
            Self::Mafia | Self::Cult => Win::Parity {},
            Self::Jester => Win::Executed { mark: None, shares: false },
        }
    }

    /// Where those who are converted to it meet.
    pub const fn meeting(self) -> Option<Meeting> {
        match self {
            Self::Mafia => Some(Meeting::Mafia),
            Self::Cult => Some(Meeting::Cult),
            Self::Town | Self::Jester | Self::Alone => None,
        }
    }
}

/// All that a role is and does.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaRoleDefinition)]
pub struct RoleDefinition {
    pub id: Role,
    pub name: Words,
    /// The words on its card.
    #[serde(default, skip_serializing_if = "Words::is_empty")]
    pub description: Words,
    pub team: Team,
    /// Labels for filters and inspections to ask about, such as `gun`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passives: Vec<Passive>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub abilities: Vec<Ability>,
    /// Left out: `enemies_gone` for `town` and `alone`, `parity` for `mafia` and `cult`, and
    /// `executed` for a `jester`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
}

/// A match's state names each seat's role many times over, so this is the id alone.
impl fmt::Debug for RoleDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.id, f)
    }
}

impl RoleDefinition {
    pub fn win(&self) -> Win {
        self.win.unwrap_or(self.team.usual_win())
    }

    /// What its holder takes it for.
    pub fn believed(&self) -> Role {
        let belief = self.passives.iter().find_map(|passive| match passive {
            Passive::Believes { role } => Some(*role),
            _ => None,
        });
        belief.unwrap_or(self.id)
    }

    pub fn meeting(&self) -> Option<Meeting> {
        self.passives.iter().find_map(|passive| match passive {
            Passive::Meets { channel } => Some(*channel),
            _ => None,
        })
    }

    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.abilities.iter().flat_map(|ability| &ability.effects)
    }

    /// Whether the town cannot win while one lives.
    pub fn is_threat(&self) -> bool {
        self.team != Team::Town
            && self.win().is_by_heads()
            && !self.passives.contains(&Passive::Uncounted {})
    }

    /// The other roles that a match with this one needs.
    pub(crate) fn needs(&self) -> impl Iterator<Item = Role> {
        let by_effects = self.effects().filter_map(|effect| match effect {
            Effect::Become { role, .. } => *role,
            Effect::Mark { gives, .. } => gives.as_ref()?.role(),
            _ => None,
        });
        self.passives.iter().filter_map(Passive::role).chain(by_effects)
    }
}

/// A way to win. One that `shares` does not end the match, and wins beside whoever does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MafiaWin)]
pub enum Win {
    /// No other side that wins by `enemies_gone` or `parity` is alive.
    EnemiesGone {},
    /// The side is at least half of the living, and only the town is left against it.
    Parity {},
    /// Be alive at the end. It always shares.
    Survive {},
    /// Be executed or, with `mark`, live to see a player with that mark of yours executed.
    Executed {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mark: Option<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        shares: bool,
    },
    /// Be alive while every other living player has this mark of yours.
    EveryoneMarked {
        mark: Name,
        #[serde(default, skip_serializing_if = "is_default")]
        shares: bool,
    },
    /// Those whom you linked are the last alive or, if it shares, alive at the end. They win too.
    PairSurvives {
        #[serde(default, skip_serializing_if = "is_default")]
        shares: bool,
    },
}

impl Win {
    /// Whether it is decided by counting the living.
    pub const fn is_by_heads(self) -> bool {
        matches!(self, Self::EnemiesGone {} | Self::Parity {})
    }
}

/// A test of one player, by the truth and not by appearance. All that is given must hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaFilter)]
pub struct Filter {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// A tag of their role, or anyone's mark on them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<Name>,
    /// A mark of your own on them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Name>,
    /// They meet on this channel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meets: Option<Meeting>,
    /// Turns the whole test round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not: bool,
}
