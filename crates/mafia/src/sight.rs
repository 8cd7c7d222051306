//! What each viewer may know of a match.

use std::array::from_fn;

use madang_protocol::{Seat, Seats, Viewer};

use crate::{
    Action, Mafia, Role,
    glimpse::{Ballots, Faces, Glimpse, Own, by_seat},
    picks::Picks,
    state::Phase,
    trial::Trial,
};

impl Mafia {
    pub(crate) fn glimpse(&self, viewer: Viewer) -> Glimpse {
        let everyone = self.roster.seats();
        let own = viewer.seat().filter(|seat| everyone.contains(*seat));
        let open_ballots =
            if self.rules().secret_ballot { own.into_iter().collect() } else { everyone };
        let trial = match self.phase {
            Phase::Trial(trial) => Some((trial, self.confirmed)),
            Phase::Verdict { trial, locked } => Some((trial, locked)),
            _ => None,
        };
        Glimpse {
            turn: self.turn,
            you: own.map(|seat| self.you(seat)),
            players: self.faces(own),
            votes: match &self.phase {
                Phase::Vote(votes) => self.votes_of(open_ballots, votes),
                _ => Ballots::NONE,
            },
            accused: trial.map(|(trial, _)| trial.accused),
            verdicts: trial.map_or(Ballots::NONE, |(trial, locked)| {
                self.verdicts_of(open_ballots, &trial, locked)
            }),
            minigame: match &self.phase {
                Phase::Minigame(contest) => own.map(|seat| self.own_part(contest, seat)),
                _ => None,
            },
            result: self.final_result(),
        }
    }

    fn you(&self, seat: Seat) -> Own {
        let alive = self.alive.contains(seat);
        let is_plotting = self.living_mafia().contains(seat);
        let permitted = |action: Action| self.permit(seat, action).is_ok().then_some(action);
        Own {
            seat,
            role: self.known_role(seat, Some(seat)).unwrap_or(self.role(seat).believed()),
            alive,
            actions: from_fn(|index| permitted(Action::ALL[index])),
            targets: self.permit(seat, Action::Select).unwrap_or_default(),
            selection: match &self.phase {
                Phase::Night(night) if alive => night.selection(seat, self.mafia),
                Phase::Vote(votes) => votes.of(seat),
                _ => None,
            },
            minigame_pick: match &self.phase {
                Phase::Night(night) if is_plotting => night.minigame,
                _ => None,
            },
            minigames_left: is_plotting
                .then(|| from_fn(|index| self.minigames_left.get(index).copied())),
            confirmed: self.confirmed.contains(seat),
            channels: self.channels().map(|it| Some(it.filter(|it| it.may_chat(seat))?.channel)),
            mission: self.mission_of(seat),
            watching: self.day.watching.of(seat).filter(|target| self.alive.contains(*target)),
        }
    }

    fn faces(&self, viewer: Option<Seat>) -> Faces {
        let own: Seats = viewer.into_iter().collect();
        let others_connected = match &self.phase {
            Phase::Night(night) => night.connected_at_dusk & self.seated,
            _ => self.connected,
        };
        Faces {
            alive: self.alive,
            connected: (others_connected - own) | (self.connected & own),
            muted: self.muted(),
            roles: by_seat(self.roster.seats(), |seat| self.known_role(seat, viewer)),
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

    pub(crate) fn votes_of(&self, voters: Seats, votes: &Picks) -> Ballots<Seat> {
        Ballots::of(voters, self.confirmed, |seat| votes.of(seat))
    }

    /// The verdicts of the jurors among `voters`, of whom `locked` have confirmed.
    pub(crate) fn verdicts_of(&self, voters: Seats, trial: &Trial, locked: Seats) -> Ballots<bool> {
        Ballots::of(self.jurors(voters, trial), locked, |seat| trial.verdict(seat))
    }
}
