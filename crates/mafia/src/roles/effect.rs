//! What an ability does to its targets.

use madang_protocol::keyword_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Name, Passive, Role, Team, is_default};

keyword_enum! {
    /// `one` sends the first target's actions to the second. `swap` makes what is aimed at either
    /// target reach the other. `all` draws everyone's actions to you.
    #[schema(as = MafiaRedirection)]
    pub enum Redirection { One = "one", Swap = "swap", All = "all" }
}

keyword_enum! {
    /// What an inspection asks: whether the target is `mafia`, their `team` or `role`, whether
    /// they have a `tag`, whether two are on the `same_team`, whom they visit (`visits`), who
    /// visits them (`visitors`), or only who the target is (`name`).
    #[schema(as = MafiaQuestion)]
    pub enum Question {
        Mafia = "mafia",
        Team = "team",
        Role = "role",
        Tag = "tag",
        SameTeam = "same_team",
        Visits = "visits",
        Visitors = "visitors",
        Name = "name",
    }
}

keyword_enum! {
    /// A mark lasts until dawn (`night`), until the next nightfall (`day`), or for the `match`.
    #[schema(as = MafiaLasts)]
    pub enum Lasts { Night = "night", Day = "day", Match = "match" }
}

/// One thing that an ability does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schema(as = MafiaEffect)]
pub enum Effect {
    /// Attacks the target.
    Kill {
        /// No protection or immunity stops it.
        #[serde(default, skip_serializing_if = "is_default")]
        piercing: bool,
        /// It lands in the next night.
        #[serde(default, skip_serializing_if = "is_default")]
        delayed: bool,
    },
    /// Stops one attack on the target tonight.
    Protect {
        /// It stops them all.
        #[serde(default, skip_serializing_if = "is_default")]
        every: bool,
        /// You die in the target's place.
        #[serde(default, skip_serializing_if = "is_default")]
        die_instead: bool,
        /// You attack the attacker.
        #[serde(default, skip_serializing_if = "is_default")]
        strike_back: bool,
    },
    /// Whatever others aim at you tonight fails.
    Hide {},
    /// The target's actions fail tonight.
    Block {},
    /// Changes where tonight's actions land.
    Redirect { how: Redirection },
    /// Tells you something of the target.
    Inspect {
        what: Question,
        /// With `tag`, the one to look for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tag: Option<Name>,
        /// With `mafia`, the answer is chance.
        #[serde(default, skip_serializing_if = "is_default")]
        random: bool,
    },
    /// Puts a tag on the target, and perhaps a passive, for a time.
    Mark {
        tag: Name,
        lasts: Lasts,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        gives: Option<Passive>,
        /// The target is told of it, though not by whom.
        #[serde(default, skip_serializing_if = "is_default")]
        told: bool,
    },
    /// The target takes another `role`, or keeps theirs and joins another `team`.
    Become {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        role: Option<Role>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        team: Option<Team>,
    },
    /// You take the target's role.
    Inherit {},
    /// The targets, or you and a single target, learn of each other and die together.
    Link {},
    /// Everyone learns the target's true role.
    Reveal {
        /// Yours instead.
        #[serde(default, skip_serializing_if = "is_default")]
        own: bool,
    },
    /// A dead target who is still in the room lives again.
    Revive {},
}

keyword_enum! {
    /// An effect's `type`.
    #[schema(as = MafiaEffectKind)]
    pub enum EffectKind {
        Kill = "kill",
        Protect = "protect",
        Hide = "hide",
        Block = "block",
        Redirect = "redirect",
        Inspect = "inspect",
        Mark = "mark",
        Become = "become",
        Inherit = "inherit",
        Link = "link",
        Reveal = "reveal",
        Revive = "revive",
    }
}

impl Effect {
    pub const fn kind(&self) -> EffectKind {
        match self {
            Self::Kill { .. } => EffectKind::Kill,
            Self::Protect { .. } => EffectKind::Protect,
            Self::Hide {} => EffectKind::Hide,
            Self::Block {} => EffectKind::Block,
            Self::Redirect { .. } => EffectKind::Redirect,
            Self::Inspect { .. } => EffectKind::Inspect,
            Self::Mark { .. } => EffectKind::Mark,
            Self::Become { .. } => EffectKind::Become,
            Self::Inherit {} => EffectKind::Inherit,
            Self::Link {} => EffectKind::Link,
            Self::Reveal { .. } => EffectKind::Reveal,
            Self::Revive {} => EffectKind::Revive,
        }
    }

    /// Whether it can stop or move another action.
    pub const fn interferes(&self) -> bool {
        matches!(self, Self::Hide {} | Self::Block {} | Self::Redirect { .. })
    }

    /// Its place in the order that breaks a loop.
    pub(crate) const fn rank(&self) -> u8 {
        match self {
            Self::Hide {} => 0,
            Self::Redirect { how: Redirection::Swap } => 1,
            Self::Block {} => 2,
            Self::Redirect { .. } => 3,
            Self::Protect { .. } => 4,
            Self::Mark { .. } | Self::Link {} | Self::Reveal { .. } | Self::Revive {} => 5,
            Self::Kill { .. } => 6,
            Self::Become { .. } | Self::Inherit {} => 7,
            Self::Inspect { .. } => 8,
        }
    }
}
