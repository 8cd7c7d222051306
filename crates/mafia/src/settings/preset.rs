//! Presets are data: the rules never ask which one was chosen.

use std::ops::RangeInclusive;

use madang_protocol::keyword_enum;

use super::{PLAYERS, Rules, Seconds, Timer, TrialRule, read::Within};
use crate::roles::{Counts, SuggestedDeal, library};

keyword_enum! {
    /// The defaults for every other setting. `GET /games` lists them in full.
    #[schema(as = MafiaPreset)]
    pub enum Preset { Octopus = "octopus", Wildcat = "wildcat", Sport = "sport" }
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
    speeches: false,
    blind_shot: false,
    remove_all: false,
    best_move: false,
    interjections: false,
    draw_after: None,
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
    speeches: false,
    blind_shot: false,
    remove_all: false,
    best_move: false,
    interjections: false,
    draw_after: None,
};

const SPORT_RULES: Rules = Rules {
    discussion: false,
    nomination_quorum: false,
    accused_only_speaks: false,
    turn_cap: None,
    minigames: false,
    dead_see_all: false,
    speeches: true,
    blind_shot: true,
    remove_all: true,
    best_move: true,
    interjections: true,
    draw_after: Some(Within::of::<3>()),
    ..OCTOPUS_RULES
};

impl Preset {
    /// The library's that has the preset's id.
    pub(crate) fn own_deal(self) -> Option<&'static SuggestedDeal> {
        library::pack().deals.iter().find(|deal| deal.id.as_str() == self.as_str())
    }

    /// How many its own deal is for.
    pub fn players(self) -> RangeInclusive<usize> {
        self.own_deal().map_or(PLAYERS, SuggestedDeal::players)
    }

    /// The deal for a host who names no roles. It is empty for a table that it is not for.
    pub fn suggested_deal(self, players: usize) -> Counts {
        let own = self.own_deal().filter(|deal| deal.players().contains(&players));
        own.map_or(Counts::new(), |deal| deal.counts(players))
    }

    pub(super) const fn rules(self) -> Rules {
        match self {
            Self::Octopus => OCTOPUS_RULES,
            Self::Wildcat => WILDCAT_RULES,
            Self::Sport => SPORT_RULES,
        }
    }

    pub(super) const fn seconds(self, timer: Timer) -> Seconds {
        match (self, timer) {
            (_, Timer::Reveal) => Seconds::of::<8>(),
            (Self::Sport, Timer::Night) | (_, Timer::Speech | Timer::LastWords) => {
                Seconds::of::<60>()
            }
            (_, Timer::Night | Timer::Shark | Timer::TieSpeech) => Seconds::of::<30>(),
            (_, Timer::Dawn) => Seconds::of::<6>(),
            (_, Timer::Verdict) => Seconds::of::<5>(),
            (_, Timer::Fishing | Timer::BestMove) => Seconds::of::<20>(),
            (Self::Octopus | Self::Sport, Timer::Discussion) => Seconds::of::<90>(),
            (Self::Octopus | Self::Sport, Timer::Vote | Timer::Trial) => Seconds::of::<30>(),
            (Self::Wildcat, Timer::Discussion | Timer::Vote | Timer::Trial) => Seconds::of::<60>(),
        }
    }
}
