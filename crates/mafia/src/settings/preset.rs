//! Presets are data: the rules never ask which one was chosen.

use std::{collections::BTreeMap, ops::RangeInclusive};

use madang_protocol::keyword_enum;

use super::{Rules, Seconds, Timer, TrialRule, read::Within};
use crate::Role;

keyword_enum! {
    /// The defaults for every other setting. `GET /games` lists them in full.
    #[schema(as = MafiaPreset)]
    pub enum Preset { Octopus = "octopus", Wildcat = "wildcat" }
}

const OCTOPUS_RULES: Rules = Rules {
    first_day: false,
    discussion: true,
    votes_need_confirm: false,
    nomination_quorum: true,
    trial: TrialRule::Plurality,
    accused_votes: false,
    accused_only_speaks: true,
    turn_cap: Some(Within::of::<16>()),
    minigames: true,
    mission_chance: Within::of::<0>(),
    dead_see_all: true,
    reveal_on_death: false,
    secret_ballot: false,
};

const WILDCAT_RULES: Rules = Rules {
    first_day: true,
    discussion: false,
    votes_need_confirm: true,
    nomination_quorum: false,
    trial: TrialRule::Majority,
    accused_votes: true,
    accused_only_speaks: false,
    turn_cap: None,
    minigames: false,
    mission_chance: Within::of::<30>(),
    dead_see_all: false,
    reveal_on_death: false,
    secret_ballot: false,
};

/// Each card, with the numbers of players for whom it is dealt. They are chosen with
/// `madang simulate` to bring the mafia and the town close to even, and `docs/game-benchmarks.md` has the rates.
const OCTOPUS_CARDS: &[(Role, RangeInclusive<usize>)] = &[
    (Role::Mafia, 4..=16),
    (Role::Mafia, 7..=16),
    (Role::Mafia, 11..=16),
    (Role::Mafia, 16..=16),
    (Role::Doctor, 4..=16),
    (Role::Doctor, 11..=12),
    (Role::Police, 4..=16),
    (Role::Police, 7..=7),
    (Role::CrazyPolice, 6..=6),
    (Role::CrazyPolice, 8..=16),
    (Role::Mayor, 5..=16),
    (Role::Reporter, 7..=16),
    (Role::Jester, 8..=16),
];

const WILDCAT_CARDS: &[(Role, RangeInclusive<usize>)] = &[
    (Role::Mafia, 4..=16),
    (Role::Mafia, 6..=16),
    (Role::Mafia, 11..=16),
    (Role::Mafia, 16..=16),
    (Role::Doctor, 4..=16),
    (Role::Doctor, 11..=11),
    (Role::Police, 4..=16),
    (Role::Police, 6..=7),
    (Role::Detective, 6..=16),
    (Role::Thug, 7..=16),
    (Role::Psychologist, 5..=5),
    (Role::Psychologist, 8..=16),
];

impl Preset {
    /// The deal for a host who names no roles. Citizens fill the seats that are left.
    pub fn suggested_deal(self, players: usize) -> BTreeMap<Role, usize> {
        let cards = match self {
            Self::Octopus => OCTOPUS_CARDS,
            Self::Wildcat => WILDCAT_CARDS,
        };
        let dealt =
            cards.iter().filter(|(_, among)| among.contains(&players)).map(|(role, _)| *role);
        let mut deal = BTreeMap::new();
        for role in dealt.chain(std::iter::repeat(Role::Citizen)).take(players) {
            *deal.entry(role).or_default() += 1;
        }
        deal
    }

    pub(super) const fn rules(self) -> Rules {
        match self {
            Self::Octopus => OCTOPUS_RULES,
            Self::Wildcat => WILDCAT_RULES,
        }
    }

    pub(super) const fn seconds(self, timer: Timer) -> Seconds {
        match (self, timer) {
            (_, Timer::Reveal) => Seconds::of::<8>(),
            (_, Timer::Night | Timer::Shark) => Seconds::of::<30>(),
            (_, Timer::Dawn) => Seconds::of::<6>(),
            (_, Timer::Verdict) => Seconds::of::<5>(),
            (_, Timer::Fishing) => Seconds::of::<20>(),
            (Self::Octopus, Timer::Discussion) => Seconds::of::<90>(),
            (Self::Octopus, Timer::Vote | Timer::Trial) => Seconds::of::<30>(),
            (Self::Wildcat, Timer::Discussion | Timer::Vote | Timer::Trial) => Seconds::of::<60>(),
        }
    }
}
