//! A bot's votes, verdicts and missions.

use madang_protocol::{Seat, Seats};

use super::{RandomChoice, Situation, cards, highest};
use crate::{Action, Command, PhaseKind, Vote};

/// How much each vote that is already on a player draws another. Without it most days end in a tie.
const PULL_OF_A_BOT: f32 = 0.3;
const PULL_OF_A_HUMAN: f32 = 0.8;
/// The suspicion past which the accused is guilty.
const GUILT: f32 = 0.6;
const HAVING_NOMINATED: f32 = 0.7;
const A_PLEA: f32 = 0.2;
/// A bot needs no camera, so it fails a mission by chance.
const MISSION_CHANCE: f64 = 0.75;

impl Situation<'_> {
    /// A first vote, and a second thought just before confirming.
    pub(super) fn vote(&self) -> Option<Command> {
        let due =
            if self.you.selection.is_none() { self.timing.choose } else { self.timing.confirm };
        if self.now < due || !self.may(Action::Select) {
            return None;
        }
        let suspect = self.suspect_among(self.seats(&self.you.targets));
        suspect.filter(|it| Some(*it) != self.selection()).map(|it| self.select(it))
    }

    /// Whom this bot wants tried.
    pub(super) fn suspect(&self) -> Option<Seat> {
        self.suspect_among(self.alive)
    }

    fn suspect_among(&self, among: Seats) -> Option<Seat> {
        let suspicion = self.suspicions();
        let others = among - self.me - self.shielded();
        let is_futile =
            |seat| self.memory.published_card(seat).is_some_and(cards::is_not_to_be_tried);
        let open = others.iter().filter(|it| !is_futile(*it));
        // A jester goes against the room, to be noticed.
        let herd = if self.wants_execution() { -1.0 } else { 1.0 };
        highest(open.collect(), |seat| suspicion(seat) + herd * self.votes_weight(seat))
    }

    fn votes_weight(&self, seat: Seat) -> f32 {
        let target = &self.roster[seat].player_id;
        let votes = self.view.votes.iter().filter(|vote| vote.target.as_ref() == Some(target));
        let voters = votes.filter_map(|vote| self.roster.seat_of(&vote.voter));
        let pull = |voter| if self.roster[voter].bot { PULL_OF_A_BOT } else { PULL_OF_A_HUMAN };
        voters.filter(|voter| *voter != self.me).map(pull).sum()
    }

    /// A mafia stands by the others, until their role is published and it would only join them.
    /// Anyone stands by a player with whom they would die.
    pub(super) fn shielded(&self) -> Seats {
        let unpublished = self.gang.iter().filter(|seat| !self.memory.published.contains_key(seat));
        unpublished.collect::<Seats>() | self.memory.lovers
    }

    pub(super) fn verdict(&self) -> Option<Command> {
        if self.now < self.timing.choose || !self.may(Action::Verdict) {
            return None;
        }
        let guilty = Some(self.finds_guilty(self.accused()?));
        let given = self.view.verdicts.iter().find(|it| it.voter == self.you.player_id);
        (given.and_then(|it| it.guilty) != guilty).then_some(Command::Verdict { guilty })
    }

    fn finds_guilty(&self, accused: Seat) -> bool {
        if accused == self.me {
            return self.wants_execution();
        }
        if self.shielded().contains(accused) {
            return false;
        }
        if self.memory.quarry == Some(accused) {
            return true;
        }
        if !self.gang.is_empty() && !self.memory.published.contains_key(&accused) {
            return true;
        }
        // A secret ballot leaves no record of its own vote, so it goes by whom it would name now.
        let nominee = self.memory.my_vote.or_else(|| self.suspect());
        let lean = f32::from(nominee == Some(accused)) * HAVING_NOMINATED
            - f32::from(self.memory.phase.speakers.contains(accused)) * A_PLEA;
        self.suspicions()(accused) + lean > GUILT
    }

    /// Whether it holds its confirmation back for a human's vote or plea, which may change its mind.
    pub(super) fn awaits_human(&self) -> bool {
        let humans = self.living_humans();
        let is_awaited = match self.kind {
            PhaseKind::Vote if !self.setup.rules.secret_ballot => {
                let is_human = |vote: &Vote| {
                    self.roster.seat_of(&vote.voter).is_some_and(|it| humans.contains(it))
                };
                !humans.is_empty() && !self.view.votes.iter().any(is_human)
            }
            PhaseKind::Trial => {
                self.accused().is_some_and(|it| (humans - self.memory.phase.speakers).contains(it))
            }
            _ => false,
        };
        is_awaited && self.now < self.timing.patience
    }

    /// A human of the mafia has the discussion in which to do it first.
    pub(super) fn mission(&self) -> Option<Command> {
        let name = self.you.mission.filter(|_| self.may(Action::Gesture))?;
        let is_mine = self.kind == PhaseKind::Vote || (self.gang & self.living_humans()).is_empty();
        let is_due = is_mine && self.leads_gang() && self.now >= self.timing.gesture;
        (is_due && self.decides_to(RandomChoice::Mission, MISSION_CHANCE))
            .then_some(Command::Gesture { name })
    }
}
