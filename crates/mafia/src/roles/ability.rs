//! An ability: a trigger, targets, limits and effects.

use madang_engine::Within;
use madang_protocol::keyword_enum;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Effect, Filter, Name, Words, is_default};

keyword_enum! {
    /// When an ability acts: as the role is taken up (`start`), by a choice at `night` or by `day`,
    /// unasked `every_night`, on being `visited` or `attacked`, or at one's own `death` or an
    /// `other_death`.
    #[schema(as = MafiaTrigger)]
    pub enum Trigger {
        Start = "start",
        Night = "night",
        Day = "day",
        EveryNight = "every_night",
        Visited = "visited",
        Attacked = "attacked",
        Death = "death",
        OtherDeath = "other_death",
    }
}

impl Trigger {
    pub const fn is_choice(self) -> bool {
        matches!(self, Self::Night | Self::Day)
    }
}

keyword_enum! {
    /// Why a player died. `link` is with a player to whom they were linked.
    #[schema(as = MafiaCause)]
    pub enum Cause { Attack = "attack", Execution = "execution", Link = "link", Leaving = "leaving" }
}

keyword_enum! {
    /// Whom an ability acts on. `deceased` is the player of an `other_death`, and `neighbours` are
    /// the nearest living seat on each side.
    #[schema(as = MafiaWho)]
    pub enum Who {
        Chosen = "chosen",
        Own = "self",
        Visitors = "visitors",
        Attacker = "attacker",
        Deceased = "deceased",
        Marked = "marked",
        Neighbours = "neighbours",
        Random = "random",
        Everyone = "everyone",
    }
}

keyword_enum! {
    /// Whether targets are living or dead.
    #[derive(Default)]
    #[schema(as = MafiaLife)]
    pub enum Life { #[default] Living = "living", Dead = "dead" }
}

keyword_enum! {
    /// Who may be chosen. `allies` are those whom you meet at night, and `outsiders` the rest.
    #[derive(Default)]
    #[schema(as = MafiaAmong)]
    pub enum Among { #[default] Anyone = "anyone", Allies = "allies", Outsiders = "outsiders" }
}

keyword_enum! {
    /// On which nights an ability works. A day has the number of the night before it.
    #[schema(as = MafiaNights)]
    pub enum Turns { First = "first", NotFirst = "not_first", Odd = "odd", Even = "even" }
}

impl Turns {
    pub(crate) const fn includes(self, night: u16) -> bool {
        match self {
            Self::First => night <= 1,
            Self::NotFirst => night > 1,
            Self::Odd => night % 2 == 1,
            Self::Even => night.is_multiple_of(2),
        }
    }
}

/// Something that a role does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaAbility)]
pub struct Ability {
    /// What `select` calls it.
    pub id: Name,
    /// A word or two for its button. A choice must have one.
    #[serde(default, skip_serializing_if = "Words::is_empty")]
    pub name: Words,
    pub trigger: Trigger,
    /// For a death, the causes that count. Left out: all, but for one's own leaving.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub targets: Targets,
    #[serde(default, skip_serializing_if = "is_default")]
    pub limits: Limits,
    pub effects: Vec<Effect>,
}

/// Whom an ability acts on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaTargets)]
pub struct Targets {
    /// Left out: `chosen` for a choice, `visitors` when visited, `attacker` when attacked, and
    /// else `self`. A choice with any other is made by selecting oneself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Who>,
    /// How many are `chosen` or drawn at `random`: 1 unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 2)]
    pub count: Option<Within<1, 2>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub life: Life,
    /// Whether you may be among them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub allow_self: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub among: Among,
    /// With `marked`, which of your marks they have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Name>,
    /// It has no effect on any other. They can still be chosen, so the choice tells nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<Filter>,
}

/// When an ability can be used. The conditions and the chance are judged in secret, as it acts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaLimits)]
pub struct Limits {
    /// How often in a match. A choice that is blocked or fails is spent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 10)]
    pub uses: Option<Within<1, 10>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nights: Option<Turns>,
    /// Nobody can be chosen two turns running.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_repeat: bool,
    /// All in your meeting who have an ability of this id share one choice. Whoever last moved it
    /// carries it out, by their own version of the ability.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared: bool,
    /// How often it works, in percent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 100)]
    pub chance: Option<Within<1, 100>>,
    /// You must pass this test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub if_self: Option<Filter>,
    /// The visitor, attacker or deceased who sets it off must pass this test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub if_other: Option<Filter>,
    /// No living player may pass this test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub if_none: Option<Filter>,
}

impl Ability {
    pub fn who(&self) -> Who {
        self.targets.who.unwrap_or(match self.trigger {
            Trigger::Night | Trigger::Day => Who::Chosen,
            Trigger::Visited => Who::Visitors,
            Trigger::Attacked => Who::Attacker,
            Trigger::Start | Trigger::EveryNight | Trigger::Death | Trigger::OtherDeath => Who::Own,
        })
    }

    /// How many targets are chosen or drawn.
    pub fn count(&self) -> usize {
        self.targets.count.map_or(1, |count| count.get().into())
    }

    /// How many players a `select` of it names.
    pub fn selected(&self) -> usize {
        if self.who() == Who::Chosen { self.count() } else { 1 }
    }

    pub(crate) fn revives(&self) -> bool {
        self.effects.contains(&Effect::Revive {})
    }

    /// Its one effect that can stop or move another action, if it has one.
    pub(crate) fn interference(&self) -> Option<Effect> {
        self.effects.iter().copied().find(Effect::interferes)
    }
}
