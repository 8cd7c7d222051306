//! The day's vote on who stands trial.

use madang_protocol::{Audience, Seat, Seats, keyword_enum, limits::SEATS};

use crate::{Event, Mafia, Step, VoteTotal, picks::Picks};

keyword_enum! {
    /// Why a vote put nobody on trial.
    #[schema(as = MafiaNoNomination)]
    pub enum NoNomination { NoVotes = "no_votes", NoQuorum = "no_quorum", Tie = "tie" }
}

#[derive(Default)]
struct VoteCount {
    /// What is published, so that a count never points at the mayor.
    heads: [usize; SEATS],
    half_votes: [u16; SEATS],
}

impl Mafia {
    /// Closes the vote, and tells who is accused.
    pub(crate) fn nominate(&self, votes: &Picks, step: &mut Step) -> Option<Seat> {
        let mut tally = VoteCount::default();
        for (voter, target) in votes.made_by(self.counted_voters()) {
            tally.heads[target.index()] += 1;
            tally.half_votes[target.index()] += self.cast.half_votes(voter);
        }
        let cast = self.votes_of(self.counted_voters(), votes);
        step.tell(self.ballot_audience(), Event::VotesCast { votes: cast });
        step.tell_everyone(Event::VotesCounted { totals: self.totals(&tally) });

        let cast: Seats = votes.made_by(self.counted_voters()).map(|(voter, _)| voter).collect();
        let leader = self.sole_leader(&tally, cast);
        let heads = |seat: Seat| tally.heads[seat.index()];
        let is_matched = |it: Seat| (self.alive - it).iter().any(|rival| heads(rival) >= heads(it));
        step.tell_everyone(match leader {
            Ok(accused) => Event::Nominated {
                player_id: self.roster.id(accused),
                by_mayor: !self.setup.is_version_1() && is_matched(accused),
            },
            Err(reason) => Event::NoNomination { reason },
        });
        leader.ok()
    }

    /// Who may know how each player voted.
    pub(crate) fn ballot_audience(&self) -> Audience {
        if self.rules().secret_ballot { Audience::NOBODY } else { Audience::EVERYONE }
    }

    fn sole_leader(&self, tally: &VoteCount, cast: Seats) -> Result<Seat, NoNomination> {
        let weight = |seat: &Seat| tally.half_votes[seat.index()];
        let leader = self.alive.iter().max_by_key(weight).filter(|seat| weight(seat) > 0);
        let leader = leader.ok_or(NoNomination::NoVotes)?;
        let entitled = self.present(self.alive) | cast;
        if self.rules().nomination_quorum && cast.len() < quorum(entitled) {
            return Err(NoNomination::NoQuorum);
        }
        if (self.alive - leader).iter().any(|rival| weight(&rival) == weight(&leader)) {
            return Err(NoNomination::Tie);
        }
        Ok(leader)
    }

    fn totals(&self, tally: &VoteCount) -> Vec<VoteTotal> {
        let heads = |seat: Seat| tally.heads[seat.index()];
        let named = self.alive.iter().filter(|seat| heads(*seat) > 0);
        named.map(|seat| VoteTotal { target: self.roster.id(seat), votes: heads(seat) }).collect()
    }
}

/// How many must vote, so that no more than half of those entitled abstain.
pub(crate) fn quorum(entitled: Seats) -> usize {
    entitled.len().div_ceil(2)
}
