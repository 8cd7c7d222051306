//! What each viewer may know of a match.

use madang_protocol::{Seat, Seats, Viewer};

use crate::{
    Action, Mafia, Player, Role, Verdict, View, Vote, You, picks::Picks, state::Phase, trial::Trial,
};

impl Mafia {
    pub(crate) fn seen_by(&self, viewer: Viewer) -> View {
        let everyone = self.roster.seats();
        let own = viewer.seat().filter(|seat| everyone.contains(*seat));
        let open_ballots =
            if self.rules().secret_ballot { own.into_iter().collect() } else { everyone };
        let votes = match &self.phase {
            Phase::Vote(votes) => self.votes_of(open_ballots, votes),
            _ => Vec::new(),
        };
        let trial = match self.phase {
            Phase::Trial(trial) => Some((trial, self.confirmed)),
            Phase::Verdict { trial, locked } => Some((trial, locked)),
            _ => None,
        };
        View {
            turn: self.turn,
            you: own.map(|seat| self.you(seat)),
            players: everyone.iter().map(|seat| self.player(seat, own)).collect(),
            votes,
            accused: trial.map(|(trial, _)| self.roster.id(trial.accused)),
            verdicts: trial
                .map(|(trial, locked)| self.verdicts_of(open_ballots, &trial, locked))
                .unwrap_or_default(),
            minigame: match &self.phase {
                Phase::Minigame(contest) => own.map(|seat| self.own_part(contest, seat)),
                _ => None,
            },
            result: self.final_result(),
        }
    }

    fn you(&self, seat: Seat) -> You {
        let role = self.known_role(seat, Some(seat)).unwrap_or(self.role(seat).believed());
        let alive = self.alive.contains(seat);
        let actions = Action::ALL.iter().copied();
        let targets = self.permit(seat, Action::Select).unwrap_or_default();
        let selection = match &self.phase {
            Phase::Night(night) if alive => night.selection(seat, self.mafia),
            Phase::Vote(votes) => votes.of(seat),
            _ => None,
        };
        let is_plotting = self.living_mafia().contains(seat);
        let minigame_pick = match &self.phase {
            Phase::Night(night) if is_plotting => night.minigame,
            _ => None,
        };
        let watching = self.day.watching.of(seat).filter(|target| self.alive.contains(*target));
        You {
            player_id: self.roster.id(seat),
            role,
            team: role.team(),
            alive,
            actions: actions.filter(|action| self.permit(seat, *action).is_ok()).collect(),
            targets: targets.iter().map(|target| self.roster.id(target)).collect(),
            selection: selection.map(|target| self.roster.id(target)),
            minigame_pick,
            minigames_left: is_plotting.then(|| self.minigames_left.clone()),
            confirmed: self.confirmed.contains(seat),
            channels: self.channels().filter(|it| it.may_chat(seat)).map(|it| it.channel).collect(),
            mission: self.mission_of(seat),
            watching: watching.map(|target| self.roster.id(target)),
        }
    }

    fn player(&self, seat: Seat, viewer: Option<Seat>) -> Player {
        let connected = match &self.phase {
            Phase::Night(night) if viewer != Some(seat) => night.connected_at_dusk & self.seated,
            _ => self.connected,
        };
        let [nickname, color] = self.labels[seat.index()].clone();
        Player {
            player_id: self.roster.id(seat),
            nickname,
            color,
            alive: self.alive.contains(seat),
            connected: connected.contains(seat),
            muted: self.muted().contains(seat),
            role: self.known_role(seat, viewer),
        }
    }

    /// The role of `seat` as far as `viewer` knows it.
    fn known_role(&self, seat: Seat, viewer: Option<Seat>) -> Option<Role> {
        let role = self.role(seat);
        let is_public = self.published.contains(seat) || matches!(self.phase, Phase::Ended(_));
        let both_mafia =
            self.mafia.contains(seat) && viewer.is_some_and(|it| self.mafia.contains(it));
        if is_public || both_mafia {
            return Some(role);
        }
        (viewer == Some(seat)).then_some(role.believed())
    }

    /// The votes of those among `voters` who have selected or confirmed.
    pub(crate) fn votes_of(&self, voters: Seats, votes: &Picks) -> Vec<Vote> {
        let vote = |seat| {
            let (target, confirmed) = (votes.of(seat), self.confirmed.contains(seat));
            (target.is_some() || confirmed).then(|| Vote {
                voter: self.roster.id(seat),
                target: target.map(|target| self.roster.id(target)),
                confirmed,
            })
        };
        voters.iter().filter_map(vote).collect()
    }

    /// The verdicts of the jurors among `voters` who have given one or are `locked`.
    pub(crate) fn verdicts_of(&self, voters: Seats, trial: &Trial, locked: Seats) -> Vec<Verdict> {
        let verdict = |seat| {
            let (guilty, confirmed) = (trial.verdict(seat), locked.contains(seat));
            (guilty.is_some() || confirmed).then(|| Verdict {
                voter: self.roster.id(seat),
                guilty,
                confirmed,
            })
        };
        self.jurors(voters, trial).iter().filter_map(verdict).collect()
    }
}
