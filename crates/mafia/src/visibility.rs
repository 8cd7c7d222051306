//! What each viewer may know of a match.

use std::sync::Arc;

use madang_protocol::{Seat, Seats, Viewer};

use crate::{
    Action, Mafia, Player, Role, Team, Verdict, View, Vote, You, picks::Picks, roles::Trigger,
    state::Phase, trial::Trial,
};

impl Mafia {
    pub(crate) fn seen_by(&self, viewer: Viewer) -> View {
        let everyone = self.roster.seats();
        let own = viewer.seat().filter(|seat| everyone.contains(*seat));
        let sees_all = self.seated_narrator().is_some_and(|it| viewer.seat() == Some(it.seat));
        let open_ballots = if self.rules().secret_ballot && !sees_all {
            own.into_iter().collect()
        } else {
            everyone
        };
        let trial = match self.phase {
            Phase::Trial(trial) | Phase::RemoveAll(trial) => Some((trial, self.confirmed)),
            Phase::Verdict { trial, locked } => Some((trial, locked)),
            _ => None,
        };
        View {
            turn: self.turn,
            deal: self.counts.clone(),
            you: own.map(|seat| self.you(seat)),
            players: self.players(own, sees_all),
            votes: match &self.phase {
                Phase::Vote(votes) => self.votes_of(open_ballots, votes),
                _ => Vec::new(),
            },
            accused: (trial.filter(|_| !self.rules().speeches))
                .map(|(trial, _)| self.roster.id(trial.accused)),
            verdicts: trial.map_or(Vec::new(), |(trial, locked)| {
                self.verdicts_of(open_ballots, &trial, locked)
            }),
            speaker: self.speaker().map(|seat| self.roster.id(seat)),
            interjecting: self.ids(self.fouls.interjecting() & self.alive),
            nominees: self.nominees().map(|seat| self.roster.id(seat)).collect(),
            narrator: self.narrator_view(),
            controls: viewer.seat().and_then(|seat| self.controls(seat)),
            minigame: match &self.phase {
                Phase::Minigame(minigame) => own.map(|seat| self.own_part(minigame, seat)),
                _ => None,
            },
            result: self.final_result(),
        }
    }

    fn you(&self, seat: Seat) -> You {
        let alive = self.alive.contains(seat);
        let is_plotting = self.living_mafia().contains(seat);
        let (role, team) = self.own_role(seat);
        let id = |seat| self.roster.id(seat);
        let first_ability = self.offers(seat).find(|(_, it, _)| it.trigger == Trigger::Night);
        let (selection, backers) = match (&self.phase, first_ability) {
            (Phase::Night(night), Some((index, ..))) => (
                night.aim(&self.cast, seat, index).map(|aim| aim.first),
                night.backers(&self.cast, seat, index),
            ),
            (Phase::Vote(votes), _) => (votes.of(seat), Seats::NONE),
            (Phase::Floor(floor), _) if floor.speaker == seat => (floor.nominee, Seats::NONE),
            _ => (None, Seats::NONE),
        };
        let mafias_night = match &self.phase {
            Phase::Night(night) if is_plotting => Some(night),
            _ => None,
        };
        You {
            player_id: id(seat),
            role,
            team,
            alive,
            actions: Action::ALL
                .iter()
                .copied()
                .filter(|it| self.permit(seat, *it).is_ok())
                .collect(),
            targets: self.permit(seat, Action::Select).unwrap_or_default().iter().map(id).collect(),
            selection: selection.map(id),
            selected_by: backers.iter().map(id).collect(),
            minigame_pick: mafias_night.and_then(|night| night.minigame),
            minigames_left: is_plotting.then(|| self.minigames_left.clone()),
            confirmed: self.confirmed.contains(seat),
            channels: self.chat_channels(seat),
            mission: self.mission_of(seat),
            mission_failed: mafias_night.is_some() && self.mission_failed,
            watching: self
                .day
                .watching
                .of(seat)
                .filter(|target| self.alive.contains(*target))
                .map(id),
            allies: (self.cast.allies(seat) - seat).iter().map(id).collect(),
            abilities: self.ability_views(seat),
        }
    }

    fn players(&self, viewer: Option<Seat>, sees_all: bool) -> Vec<Player> {
        let own: Seats = viewer.into_iter().collect();
        let connected = (self.shown_connected() - own) | (self.connected & own);
        let muted = self.muted() | self.muted_by_narrator() | self.silent_speaker();
        let known = viewer.map_or(Seats::NONE, |viewer| self.cast.known_to(viewer));
        let player = |(seat, [nickname, color]): (Seat, &[Arc<str>; 2])| Player {
            player_id: self.roster.id(seat),
            nickname: nickname.clone(),
            color: color.clone(),
            alive: self.alive.contains(seat),
            connected: connected.contains(seat),
            muted: muted.contains(seat),
            fouls: self.fouls.of(seat),
            role: if own.contains(seat) && !sees_all {
                Some(self.own_role(seat).0)
            } else if sees_all || known.contains(seat) || matches!(self.phase, Phase::Ended(_)) {
                Some(self.role(seat))
            } else {
                self.published[seat.index()]
            },
        };
        Seat::all(self.labels.len()).zip(&*self.labels).map(player).collect()
    }

    /// What `seat` believes, until they are told the truth with everyone else.
    fn own_role(&self, seat: Seat) -> (Role, Team) {
        let is_told = self.published[seat.index()] == Some(self.role(seat))
            || matches!(self.phase, Phase::Ended(_));
        if is_told { (self.role(seat), self.team(seat)) } else { self.cast.belief(seat) }
    }

    /// The votes of those among `voters` who have selected or confirmed.
    pub(crate) fn votes_of(&self, voters: Seats, votes: &Picks) -> Vec<Vote> {
        let vote = |seat| Vote {
            voter: self.roster.id(seat),
            target: votes.of(seat).map(|target| self.roster.id(target)),
            confirmed: self.confirmed.contains(seat),
        };
        voters.iter().map(vote).filter(|it| it.target.is_some() || it.confirmed).collect()
    }

    /// Likewise for the jurors among `voters`, of whom `locked` have confirmed.
    pub(crate) fn verdicts_of(&self, voters: Seats, trial: &Trial, locked: Seats) -> Vec<Verdict> {
        let verdict = |seat| Verdict {
            voter: self.roster.id(seat),
            guilty: trial.verdict(seat),
            confirmed: locked.contains(seat),
        };
        let verdicts = self.jurors(voters, trial).iter().map(verdict);
        verdicts.filter(|it| it.guilty.is_some() || it.confirmed).collect()
    }
}
