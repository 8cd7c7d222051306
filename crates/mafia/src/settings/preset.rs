//! Presets are data: the rules never ask which one was chosen.

use madang_protocol::keyword_enum;

use super::{Rules, Seconds, Timer, TrialRule, read::Within};
use crate::roles::{Counts, library};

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

impl Preset {
    /// The deal for a host who names no roles: the library's that has the preset's id.
    pub fn suggested_deal(self, players: usize) -> Counts {
        let own = library::pack().deals.iter().find(|deal| deal.id.as_str() == self.as_str());
        own.map_or(Counts::new(), |deal| deal.counts(players))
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
