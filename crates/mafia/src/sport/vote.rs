//! The vote among the nominees, its ties, and the vote on removing all of the tied.

use madang_protocol::{Seat, Seats, keyword_enum};

use super::{Item, Occasion};
use crate::{Event, Mafia, Step, Vote, VoteTotal, picks::Picks, state::Phase, trial::Trial};

keyword_enum! {
    /// Why a day has no vote: nobody was nominated, only one was on the first day, or a player has
    /// been removed for a fourth `foul`.
    #[schema(as = MafiaNoVote)]
    pub enum NoVote { NoNominees = "no_nominees", LoneNominee = "lone_nominee", Foul = "foul" }
}

impl Mafia {
    pub(crate) fn close_vote_among_nominees(&mut self, votes: &Picks, step: &mut Step) -> Phase {
        let nominees = std::mem::take(&mut self.sport.nominees);
        if self.cancels_vote(step) {
            return self.next_on_agenda(step);
        }
        let Some(&last) = nominees.last() else {
            step.tell_everyone(Event::NoVote { reason: NoVote::NoNominees });
            return self.next_on_agenda(step);
        };
        let counted = self.counted_voters();
        let target =
            |voter: Seat| votes.of(voter).filter(|_| counted.contains(voter)).unwrap_or(last);
        let against =
            |nominee: Seat| Seats::from_iter(self.alive.iter().filter(|it| target(*it) == nominee));
        let vote = |voter: Seat| Vote {
            voter: self.roster.id(voter),
            target: Some(self.roster.id(target(voter))),
            confirmed: self.confirmed.contains(voter),
        };
        let total =
            |it: &Seat| VoteTotal { target: self.roster.id(*it), votes: against(*it).len() };
        let (cast, totals) =
            (self.alive.iter().map(vote).collect(), nominees.iter().map(total).collect());
        step.tell(self.ballot_audience(), Event::VotesCast { votes: cast });
        step.tell_everyone(Event::VotesCounted { totals });

        let weight = |nominee: &Seat| self.weight(against(*nominee));
        let most = nominees.iter().map(weight).max();
        let leaders =
            Vec::from_iter(nominees.iter().copied().filter(|it| Some(weight(it)) == most));
        if let [leader] = leaders[..] {
            let yes = against(leader).len();
            let by_mayor = nominees.iter().any(|it| *it != leader && against(*it).len() >= yes);
            return self.vote_out(leader.into(), yes, by_mayor, step);
        }

        let player_ids = leaders.iter().map(|seat| self.roster.id(*seat)).collect();
        let is_repeated = self.sport.is_revote && leaders.len() == nominees.len();
        step.tell_everyone(Event::Tied { player_ids, repeated: is_repeated });
        if !is_repeated {
            let speeches = leaders.iter().map(|seat| Item::Floor(*seat, Occasion::TieSpeech));
            self.sport.agenda.extend(speeches.chain([Item::Vote]));
        } else if self.rules().remove_all && leaders.len() < self.alive.len() {
            self.sport.agenda.push_back(Item::RemoveAll);
        }
        (self.sport.nominees, self.sport.is_revote) = (leaders, true);
        self.next_on_agenda(step)
    }

    pub(crate) fn close_remove_all(&mut self, ballot: &Trial, step: &mut Step) -> Phase {
        let tied = Seats::from_iter(std::mem::take(&mut self.sport.nominees));
        if self.cancels_vote(step) {
            return self.next_on_agenda(step);
        }
        let verdicts = self.verdicts_of(self.alive, ballot, self.confirmed);
        step.tell(self.ballot_audience(), Event::VerdictsCast { verdicts });
        let yes =
            Seats::from_iter(self.alive.iter().filter(|it| ballot.verdict(*it) == Some(true)));
        if 2 * self.weight(yes) > self.weight(self.alive) {
            return self.vote_out(tied, yes.len(), 2 * yes.len() <= self.alive.len(), step);
        }
        step.tell_everyone(Event::AllStay { yes: yes.len(), needed: self.alive.len() / 2 + 1 });
        self.next_on_agenda(step)
    }

    fn vote_out(&mut self, leavers: Seats, yes: usize, by_mayor: bool, step: &mut Step) -> Phase {
        let before = self.alive;
        if let Some(ending) = self.execute(leavers, [yes, before.len() - yes], by_mayor, step) {
            return Phase::Ended(ending);
        }
        self.sport.give_last_words(before - self.alive);
        self.next_on_agenda(step)
    }
}
