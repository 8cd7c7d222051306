//! How much a bot suspects each player. What it may say aloud is kept apart from what it may not.

use madang_protocol::Seat;
use rand::RngExt;

use super::{RandomChoice, Situation, cards, lines::Topic};
use crate::Team;

/// Outweighs all else. For scale, a hunch is worth up to 1.
const PROOF: f32 = 100.0;
const OWN_FINDING: f32 = 8.0;
const CLAIMED_FINDING: f32 = 3.0;
const FALSE_CLAIM: f32 = 3.0;
const OVERHEARD_AS_PREY: f32 = 3.0;
/// For a mason, a fellow mason.
const TRUSTED_ALLY: f32 = 8.0;
const QUARRY: f32 = 4.0;
const PARDONED_A_MAFIA: f32 = 1.2;
const VOTED_FOR_A_MAFIA: f32 = 0.8;
const VOTED_FOR_AN_INNOCENT: f32 = 0.4;
const VOTED_FOR_ME: f32 = 0.3;
/// People come to be listened to.
const HUMAN_OPINION: f32 = 0.9;
const BOT_OPINION: f32 = 0.25;

impl Situation<'_> {
    /// Each seat's case, with this bot's hunches and secrets added.
    pub(super) fn suspicions(&self) -> impl Fn(Seat) -> f32 {
        let roll = || self.dice_for(RandomChoice::Hunches).random();
        let hunches = self.rolled.hunches.get(self.view.turn, roll);
        move |seat| {
            let case: f32 = self.case_against(seat).iter().map(|(weight, _)| weight).sum();
            case + hunches[seat.index()] + self.private_case_against(seat)
        }
    }

    /// The best ground for suspecting `seat` that everyone can see. It gives no secret away.
    pub(super) fn reason_against(&self, seat: Seat) -> Topic {
        let grounds = self.case_against(seat).into_iter().filter(|(weight, _)| *weight > 0.0);
        grounds.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Topic::Hunch, |(_, topic)| topic)
    }

    /// What is public, for and against.
    fn case_against(&self, seat: Seat) -> [(f32, Topic); 7] {
        let memory = self.memory;
        let count = |acts: &[(Seat, Seat)], is_mafia| {
            let own = acts.iter().filter(|(actor, _)| *actor == seat);
            own.filter(|(_, target)| memory.proven(*target) == Some(is_mafia)).count() as f32
        };
        let by_others = |speaker, target| target == seat && speaker != self.me;
        let claims = memory.claims.iter().filter(|it| by_others(it.speaker, it.target));
        let claimed: f32 = claims.map(|it| sign(it.is_mafia) * self.credit(it.speaker)).sum();
        let opinions = memory.opinions.iter().filter(|it| by_others(it.speaker, it.target));
        let voice = |speaker| if self.roster[speaker].bot { BOT_OPINION } else { HUMAN_OPINION };
        let voted = VOTED_FOR_AN_INNOCENT * count(&memory.votes, false)
            - VOTED_FOR_A_MAFIA * count(&memory.votes, true);
        [
            (memory.proven(seat).map_or(0.0, sign) * PROOF, Topic::Exposed),
            (claimed * CLAIMED_FINDING, Topic::Reported),
            (f32::from(self.is_disproved(seat)) * FALSE_CLAIM * self.sanity(), Topic::FalseClaim),
            (count(&memory.pardons, true) * PARDONED_A_MAFIA, Topic::Shielded),
            (voted, Topic::VotedBadly),
            (f32::from(memory.votes.contains(&(seat, self.me))) * VOTED_FOR_ME, Topic::Grudge),
            (opinions.map(|it| sign(it.is_mafia) * voice(it.speaker)).sum(), Topic::Agreed),
        ]
    }

    fn private_case_against(&self, seat: Seat) -> f32 {
        let memory = self.memory;
        let found =
            memory.findings.get(&seat).copied().map_or(0.0, sign) * self.faith_in_findings();
        let has_named_me = memory
            .claims
            .iter()
            .any(|it| (it.speaker, it.target, it.is_mafia) == (seat, self.me, true));
        let is_ally =
            self.you.team == Team::Town && self.you.allies.contains(&self.roster[seat].player_id);
        memory.clues[seat.index()] + f32::from(memory.quarry == Some(seat)) * QUARRY
            - f32::from(is_ally) * TRUSTED_ALLY
            + found * OWN_FINDING
            + f32::from(has_named_me) * FALSE_CLAIM * self.sanity()
            - f32::from(memory.overheard.contains(seat)) * OVERHEARD_AS_PREY
    }

    /// From 0 to 1. A police who is shown to be wrong knows that they are the crazy one.
    pub(super) fn faith_in_findings(&self) -> f32 {
        let is_wrong = |(seat, found): (&Seat, &bool)| self.memory.proven(*seat) == Some(!found);
        let is_crazy =
            cards::imagines_enemies(self.card) || self.memory.findings.iter().any(is_wrong);
        if is_crazy { 0.0 } else { self.sanity() }
    }

    /// From 0 to 1: how far the findings that `speaker` gives out are believed.
    pub(super) fn credit(&self, speaker: Seat) -> f32 {
        match self.memory.published_card(speaker) {
            Some(card) if card.team == Team::Town && cards::finds_enemies(card) => 1.0,
            Some(_) => 0.0,
            None if self.is_disproved(speaker) => 0.0,
            None => {
                let cards = &self.memory.cards;
                let officers = cards.sane_police + cards.crazy_police;
                let rivals = self.memory.claimants().len().max(officers).max(1);
                cards.sane_police as f32 / rivals as f32
            }
        }
    }

    fn is_disproved(&self, speaker: Seat) -> bool {
        let mut own = self.memory.claims.iter().filter(|claim| claim.speaker == speaker);
        own.any(|claim| self.memory.proven(claim.target) == Some(!claim.is_mafia))
    }

    /// The chance that someone who was dealt a police's card is not crazy.
    fn sanity(&self) -> f32 {
        let (sane, crazy) = (self.memory.cards.sane_police, self.memory.cards.crazy_police);
        if crazy == 0 { 1.0 } else { sane as f32 / (sane + crazy) as f32 }
    }
}

fn sign(is_mafia: bool) -> f32 {
    if is_mafia { 1.0 } else { -1.0 }
}
