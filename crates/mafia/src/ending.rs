//! Every way for a match to end.

use std::collections::BTreeMap;

use madang_protocol::{Audience, Outcome, SeatOutcome, Seats, json, keyword_enum};

use crate::{
    Event, FinalResult, Mafia, Roles, Step, Team, roles::RoleDefinition, state::Phase,
    winning::Victory,
};

/// Any match is abandoned after this turn, which bounds its journal.
pub const LAST_TURN: u16 = 50;

keyword_enum! {
    /// Why a match ended. With `nobody_left`, `draw`, `turn_limit` and `abandoned` nobody wins.
    #[schema(as = MafiaEndReason)]
    pub enum EndReason {
        JesterExecuted = "jester_executed",
        TargetExecuted = "target_executed",
        EveryoneMarked = "everyone_marked",
        PairSurvived = "pair_survived",
        MafiaEliminated = "mafia_eliminated",
        MafiaParity = "mafia_parity",
        Parity = "parity",
        LastSide = "last_side",
        NobodyLeft = "nobody_left",
        Draw = "draw",
        TurnCap = "turn_cap",
        TurnLimit = "turn_limit",
        Abandoned = "abandoned",
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Ending {
    reason: EndReason,
    winner: Option<Team>,
    winners: Seats,
}

impl Ending {
    const fn with_no_winner(reason: EndReason) -> Self {
        Self { reason, winner: None, winners: Seats::NONE }
    }
}

impl Mafia {
    /// The ending, if any, that comes of who is alive.
    pub(crate) fn ending_now(&self) -> Option<Ending> {
        self.cast.victory(self.alive).map(|victory| self.ending(victory))
    }

    /// The ending, if any, that comes of this turn being over.
    pub(crate) fn ending_by_turns(&self) -> Option<Ending> {
        if self.rules().turn_cap.is_some_and(|cap| self.turn >= cap.get()) {
            let (reason, winners) = (EndReason::TurnCap, self.cast.side(Team::Mafia));
            let is_mafias = (self.cast.threats(self.alive) - winners).is_empty();
            return Some(if is_mafias {
                self.ending(Victory { reason, team: Some(Team::Mafia), winners })
            } else {
                Ending::with_no_winner(EndReason::TurnLimit)
            });
        }
        (self.turn >= LAST_TURN).then_some(Ending::with_no_winner(EndReason::TurnLimit))
    }

    /// Counts the day or the night that is ending, and gives the draw if too many have had no death.
    pub(crate) fn ending_by_quiet(&mut self) -> Option<Ending> {
        let days = self.rules().draw_after?.get();
        let has_death = !(self.last_counted - self.alive).is_empty();
        let could_have = self.night_number() > 0 && !self.is_only_meeting();
        self.quiet_spell = if has_death { 0 } else { self.quiet_spell + u16::from(could_have) };
        self.last_counted = self.alive;
        (self.quiet_spell >= 2 * days).then_some(Ending::with_no_winner(EndReason::Draw))
    }

    pub(crate) fn give_up(&mut self, step: &mut Step) {
        self.enter(Phase::Ended(Ending::with_no_winner(EndReason::Abandoned)), step);
    }

    /// The dead win with their team, but those who walked out alive do not.
    pub(crate) fn ending(&self, Victory { reason, team, winners }: Victory) -> Ending {
        if team.is_none() {
            return Ending::with_no_winner(reason);
        }
        let winners = winners | self.won_already | self.cast.sharers(self.alive);
        Ending { reason, winner: team, winners: winners - self.forfeited }
    }

    pub(crate) fn true_roles(&self) -> Roles {
        self.roster.seats().iter().map(|seat| (self.roster.id(seat), self.role(seat))).collect()
    }

    pub(crate) fn record_deal(&self, step: &mut Step) {
        step.tell(Audience::NOBODY, Event::Dealt { roles: self.true_roles() });
        // The library's are in `GET /games`, and a setup's copies of them have no words.
        let own = self.setup.cards.iter().filter(|card| !card.name.is_empty());
        let roles = Vec::from_iter(own.map(|card| RoleDefinition::clone(card)));
        if !roles.is_empty() {
            step.tell_everyone(Event::PackUsed { roles });
        }
    }

    pub(crate) fn final_result(&self) -> Option<FinalResult> {
        let Phase::Ended(Ending { reason, winner, winners }) = self.phase else { return None };
        let winners = (!self.setup.is_version_1())
            .then(|| winners.iter().map(|seat| self.roster.id(seat)).collect());
        let best_move = self.scored_best_move();
        Some(FinalResult { winner, reason, roles: self.true_roles(), winners, best_move })
    }

    pub(crate) fn final_outcome(&self) -> Option<Outcome> {
        let Phase::Ended(Ending { reason, winners, .. }) = self.phase else { return None };
        let of_seat =
            |seat| SeatOutcome { won: winners.contains(seat), left: self.forfeited.contains(seat) };
        Some(Outcome {
            abandoned: matches!(reason, EndReason::Abandoned | EndReason::TurnLimit),
            result: json::to_value(self.final_result()),
            seats: (self.roster.seats() | self.narrators()).iter().map(of_seat).collect(),
        })
    }

    /// Each side that was dealt or arose, and whether it won. One who is alone goes by their role.
    pub(crate) fn side_results(&self) -> BTreeMap<String, bool> {
        let Phase::Ended(Ending { winners, .. }) = self.phase else { return BTreeMap::new() };
        let name = |card: &RoleDefinition, team: Team| {
            let has_own_goal = team == card.team && !card.win().is_by_heads();
            let is_apart = team == Team::Alone || team.wins_together() && has_own_goal;
            if is_apart { card.id.to_string() } else { team.to_string() }
        };
        let mut sides = BTreeMap::new();
        for seat in self.roster.seats().iter() {
            let (dealt, now) = (self.cast.card(self.deal.role(seat)), self.cast.of(seat));
            sides.entry(name(dealt, dealt.team)).or_default();
            *sides.entry(name(&now.card, now.team)).or_default() |= winners.contains(seat);
        }
        sides
    }
}
