//! What a host chooses, and the checks that turn it into a match's [`Setup`].

mod pack;
mod preset;
mod rating;
mod read;
mod rules;

use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

use madang_engine::RoomPlan;
use madang_protocol::{Millis, Rejection, keyword_enum, limits::SEATS};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Value, json};
use utoipa::ToSchema;

pub use self::preset::Preset;
use self::{
    pack::PackSetting,
    rating::Rating,
    read::{Keyed, Named, Within},
    rules::RuleChanges,
};
pub(crate) use self::{
    rating::rated_preset,
    rules::{Rules, TrialRule},
};
use crate::{
    Role,
    deal::check_counts,
    roles::{Counts, Name, RoleDefinition, library},
};

/// How many may play.
pub const PLAYERS: RangeInclusive<usize> = 4..=SEATS;
const USUAL_PLAYERS: usize = 8;
const LONGEST_PHASE_SECONDS: u16 = 600;

type Count = Within<0, { SEATS as u16 }>;
type Seconds = Within<1, LONGEST_PHASE_SECONDS>;

keyword_enum! {
    /// What has a time limit: a phase, or a minigame.
    #[schema(as = MafiaTimer)]
    pub enum Timer {
        Reveal = "reveal",
        Night = "night",
        Dawn = "dawn",
        Discussion = "discussion",
        Vote = "vote",
        Trial = "trial",
        Verdict = "verdict",
        Fishing = "fishing",
        Shark = "shark",
        Speech = "speech",
        TieSpeech = "tie_speech",
        BestMove = "best_move",
        LastWords = "last_words",
    }
}

impl Timer {
    /// For a stored setup that lacks the timer: for a new one, how long it took before it could be
    /// set. Never change these.
    const fn seconds_when_absent(self) -> u16 {
        match self {
            Self::Verdict => 5,
            Self::Dawn => 6,
            Self::Reveal => 8,
            Self::Fishing | Self::BestMove => 20,
            Self::Night | Self::Vote | Self::Trial | Self::Shark | Self::TieSpeech => 30,
            Self::Speech | Self::LastWords => 60,
            Self::Discussion => 90,
        }
    }

    const fn needs_speeches(self) -> bool {
        matches!(self, Self::Speech | Self::TieSpeech | Self::BestMove | Self::LastWords)
    }
}

/// A Mafia room's settings: a preset, and whatever the host changes in it.
#[derive(Debug, Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MafiaSettings, example = json!({
    "preset": "octopus",
    "roles": {"mafia": 2, "doctor": 1, "police": 1, "citizen": 4},
    "seconds": {"discussion": 120},
    "rules": {"reveal_on_death": true},
}))]
pub struct Settings {
    preset: Preset,
    /// How many of each role to deal. Without it, what `deal` suggests for the players present.
    #[schema(value_type = Option<BTreeMap<Role, u16>>)]
    roles: Option<Keyed<Role, Count>>,
    /// A suggested deal of the pack or the library. Without it, the preset's own.
    deal: Option<Name>,
    /// More roles and deals.
    #[schema(value_type = Option<PackSetting>)]
    pack: Option<Value>,
    /// How long a phase or a minigame lasts, from 1 to 600. With a narrator, null gives a phase no
    /// time limit.
    #[schema(value_type = Option<BTreeMap<Timer, Option<u16>>>)]
    seconds: Option<Keyed<Timer, Option<Seconds>>>,
    #[schema(value_type = Option<RuleChanges>)]
    rules: Option<Named<RuleChanges>>,
    /// The host gets no role, sees everything and runs the match. They take one of the 24 seats.
    narrator: Option<bool>,
}

/// Settings that passed the start checks, with nothing left to a preset. Journals store it, and
/// one of any older version must stay readable.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Setup {
    pub(crate) roles: Counts,
    /// A copy of each role that the match can come to have, but for those of 0.1.0. So no change
    /// to a pack or to the library reaches a running match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cards: Vec<Arc<RoleDefinition>>,
    seconds: BTreeMap<Timer, Seconds>,
    pub(crate) rules: Rules,
    /// Whether the last seat is a narrator's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) narrator: bool,
    /// The phases that wait for the narrator. They have their `seconds` while there is none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) untimed: Vec<Timer>,
    /// `None` in version 1 of the rules.
    rating: Option<Rating>,
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

/// One that deals a role without holding its rules is another build's, and is not guessed at.
impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let read = Self::deserialize(from)?;
        let is_known = |role: &Role| {
            Role::ORIGINAL.contains(role) || read.cards.iter().any(|card| card.id == *role)
        };
        let is_whole = read.roles.iter().all(|(role, count)| *count == 0 || is_known(role));
        is_whole.then_some(read).ok_or_else(|| de::Error::custom("a role has no card"))
    }
}

impl Setup {
    /// Whether the match began under 0.1.0, by whose rules it must end.
    pub(crate) const fn is_version_1(&self) -> bool {
        self.rating.is_none()
    }

    /// Every role that the match can come to have.
    pub fn in_play(&self) -> Vec<Arc<RoleDefinition>> {
        library::in_play(&self.cards, &self.roles)
    }

    pub(crate) fn span(&self, timer: Timer) -> Millis {
        let seconds = self.seconds.get(&timer).map_or(timer.seconds_when_absent(), |it| it.get());
        Millis::from(seconds) * 1000
    }
}

impl From<Preset> for Settings {
    fn from(preset: Preset) -> Self {
        Self {
            preset,
            roles: None,
            deal: None,
            pack: None,
            seconds: None,
            rules: None,
            narrator: None,
        }
    }
}

impl Settings {
    /// The deal is judged only at the start, so that a host can edit it one role at a time.
    pub(crate) fn plan_room(&self) -> Result<RoomPlan, Rejection> {
        self.checked_pack()?;
        self.check_untimed()?;
        let has_own_deal = self.roles.is_some() || self.deal.is_some() || self.pack.is_some();
        let (fewest, most) =
            if has_own_deal { PLAYERS } else { self.preset.players() }.into_inner();
        let narrators = usize::from(self.has_narrator());
        Ok(RoomPlan {
            effective_settings: self.filled_in(),
            preset: self.preset.to_string(),
            players: fewest + narrators..=(most + narrators).min(SEATS),
            default_capacity: USUAL_PLAYERS.max(*self.preset.players().start()) + narrators,
        })
    }

    pub(crate) fn has_narrator(&self) -> bool {
        self.narrator == Some(true)
    }

    fn untimed(&self) -> Vec<Timer> {
        let chosen = self.seconds.iter().flat_map(Keyed::iter);
        chosen.filter(|(_, seconds)| seconds.is_none()).map(|(timer, _)| timer).collect()
    }

    fn check_untimed(&self) -> Result<(), Rejection> {
        for timer in self.untimed() {
            let why = match timer {
                Timer::Fishing | Timer::Shark => "a minigame needs a time limit",
                _ if !self.has_narrator() => "only a room with a `narrator` can have no time limit",
                _ => continue,
            };
            return Err(pack::refusal(&format!("seconds.{timer}"), why));
        }
        Ok(())
    }

    pub(crate) fn filled_in(&self) -> Value {
        let mut filled = json!({
            "preset": self.preset,
            "roles": self.roles,
            "seconds": self.all_seconds(),
            "rules": self.all_rules(),
        });
        for timer in self.untimed() {
            filled["seconds"][timer.as_str()] = Value::Null;
        }
        if self.has_narrator() {
            filled["narrator"] = true.into();
        }
        if let Some(deal) = self.deal {
            filled["deal"] = json!(deal);
        }
        if let Some(pack) = &self.pack {
            filled["pack"] = pack.clone();
        }
        filled
    }

    pub(crate) fn setup(&self, seats: usize) -> Result<Setup, Rejection> {
        let narrator = self.has_narrator();
        let players = seats.saturating_sub(narrator.into());
        let pack = self.loaded_pack()?;
        let roles = match &self.roles {
            Some(chosen) => chosen.iter().map(|(role, count)| (role, count.get().into())).collect(),
            None => self.suggested_counts(&pack, players)?,
        };
        check_counts(&pack.roles, &roles, players)?;
        let cards = pack::copies(&pack, &roles);
        let (seconds, rules) = (self.all_seconds(), self.all_rules());
        let (untimed, rating) = (self.untimed(), Some(self.rating()));
        Ok(Setup { roles, cards, seconds, rules, narrator, untimed, rating })
    }

    /// How many cards `roles` deals, if the host chose them.
    pub(crate) fn cards(&self) -> Option<usize> {
        Some(self.roles.as_ref()?.iter().map(|(_, count)| usize::from(count.get())).sum())
    }

    fn all_seconds(&self) -> BTreeMap<Timer, Seconds> {
        let Rules { first_day, discussion, speeches, .. } = self.all_rules();
        let timers = Timer::ALL.iter().filter(|timer| speeches || !timer.needs_speeches());
        let mut seconds: BTreeMap<_, _> = timers.map(|&it| (it, self.preset.seconds(it))).collect();
        let given = self.seconds.iter().flat_map(Keyed::iter);
        let mut chosen: BTreeMap<_, _> =
            given.filter_map(|(timer, it)| Some((timer, it?))).collect();
        // Where the later days meet in their vote, one meeting time serves every day.
        if let Some(&meeting) =
            chosen.get(&Timer::Discussion).filter(|_| first_day && !discussion && !speeches)
        {
            chosen.entry(Timer::Vote).or_insert(meeting);
        }
        seconds.extend(chosen);
        seconds
    }

    fn all_rules(&self) -> Rules {
        let Named(changes) = self.rules.unwrap_or_default();
        changes.applied_to(self.preset.rules())
    }
}
