//! A view in brief: seats for names, and sets for lists.
//!
//! Every socket keeps one, and takes a new one after each input. That costs a fraction of a view,
//! and only a part that has changed is spelled out.

use madang_engine::{Follower, Patch, Roster};
use madang_protocol::{Channel, Millis, Seat, Seats, Viewer, limits::SEATS};

use crate::{
    Action, FinalResult, Gesture, Mafia, Minigame, MinigameKind, Player, Role, Verdict, View, Vote,
    You, channels::MOST_CHANNELS, state::Labels,
};

/// The fields of [`View`].
pub(crate) struct Glimpse {
    pub turn: u16,
    pub you: Option<Own>,
    pub players: Faces,
    pub votes: Ballots<Seat>,
    pub accused: Option<Seat>,
    pub verdicts: Ballots<bool>,
    pub minigame: Option<Minigame>,
    pub result: Option<FinalResult>,
}

impl Glimpse {
    pub fn into_view(self, roster: &Roster, labels: &Labels) -> View {
        View {
            turn: self.turn,
            you: self.you.map(|own| own.you(roster)),
            players: self.players.players(roster, labels),
            votes: self.votes.votes(roster),
            accused: self.accused.map(|seat| roster.id(seat)),
            verdicts: self.verdicts.verdicts(roster),
            minigame: self.minigame,
            result: self.result,
        }
    }
}

impl Follower<Mafia> for Glimpse {
    fn catch_up(&mut self, game: &Mafia, viewer: Viewer, _now: Millis, patch: &mut Patch) {
        let (new, roster, labels) = (game.glimpse(viewer), &game.roster, &game.labels);
        let Self { turn, you, players, votes, accused, verdicts, minigame, result } = self;
        patch.whole("turn", turn, &new.turn);
        patch.spelled("you", you, &new.you, |it| it.as_ref().map(|own| own.you(roster)));
        patch.spelled("players", players, &new.players, |it| it.players(roster, labels));
        if *votes != new.votes {
            patch.spelled_items("votes", votes.cast(), new.votes.cast(), |it| it.vote(roster));
        }
        patch.spelled("accused", accused, &new.accused, |it| it.map(|seat| roster.id(seat)));
        if *verdicts != new.verdicts {
            let (old, new) = (verdicts.cast(), new.verdicts.cast());
            patch.spelled_items("verdicts", old, new, |it| it.verdict(roster));
        }
        patch.inside("minigame", minigame, &new.minigame);
        patch.whole("result", result, &new.result);
        *self = new;
    }
}

/// The fields of [`You`].
#[derive(PartialEq)]
pub(crate) struct Own {
    pub seat: Seat,
    pub role: Role,
    pub alive: bool,
    pub actions: [Option<Action>; Action::ALL.len()],
    pub targets: Seats,
    pub selection: Option<Seat>,
    pub minigame_pick: Option<MinigameKind>,
    pub minigames_left: Option<[Option<MinigameKind>; MinigameKind::ALL.len()]>,
    pub confirmed: bool,
    pub channels: [Option<Channel>; MOST_CHANNELS],
    pub mission: Option<Gesture>,
    pub watching: Option<Seat>,
}

impl Own {
    fn you(&self, roster: &Roster) -> You {
        let id = |seat| roster.id(seat);
        You {
            player_id: id(self.seat),
            role: self.role,
            team: self.role.team(),
            alive: self.alive,
            actions: self.actions.into_iter().flatten().collect(),
            targets: self.targets.iter().map(id).collect(),
            selection: self.selection.map(id),
            minigame_pick: self.minigame_pick,
            minigames_left: self.minigames_left.map(|left| left.into_iter().flatten().collect()),
            confirmed: self.confirmed,
            channels: self.channels.into_iter().flatten().collect(),
            mission: self.mission,
            watching: self.watching.map(id),
        }
    }
}

/// What changes of every [`Player`].
#[derive(PartialEq)]
pub(crate) struct Faces {
    pub alive: Seats,
    pub connected: Seats,
    pub muted: Seats,
    pub roles: [Option<Role>; SEATS],
}

impl Faces {
    fn players(&self, roster: &Roster, labels: &Labels) -> Vec<Player> {
        let player = |seat: Seat| Player {
            player_id: roster.id(seat),
            nickname: labels[seat.index()][0].clone(),
            color: labels[seat.index()][1].clone(),
            alive: self.alive.contains(seat),
            connected: self.connected.contains(seat),
            muted: self.muted.contains(seat),
            role: self.roles[seat.index()],
        };
        Seat::all(labels.len()).map(player).collect()
    }
}

/// The choices of some voters, and which of them are confirmed.
#[derive(PartialEq)]
pub(crate) struct Ballots<Choice> {
    choices: [Option<Choice>; SEATS],
    confirmed: Seats,
}

impl<Choice: Copy> Ballots<Choice> {
    pub const NONE: Self = Self { choices: [None; SEATS], confirmed: Seats::NONE };

    pub fn of(voters: Seats, confirmed: Seats, choice: impl Fn(Seat) -> Option<Choice>) -> Self {
        Self { choices: by_seat(voters, choice), confirmed: confirmed & voters }
    }

    /// The ballot of each voter who has chosen or confirmed.
    fn cast(&self) -> impl Iterator<Item = Ballot<Choice>> {
        (Seat::all(SEATS).zip(self.choices))
            .map(|(voter, choice)| Ballot {
                voter,
                choice,
                confirmed: self.confirmed.contains(voter),
            })
            .filter(|ballot| ballot.choice.is_some() || ballot.confirmed)
    }
}

impl Ballots<Seat> {
    pub fn votes(&self, roster: &Roster) -> Vec<Vote> {
        self.cast().map(|ballot| ballot.vote(roster)).collect()
    }
}

impl Ballots<bool> {
    pub fn verdicts(&self, roster: &Roster) -> Vec<Verdict> {
        self.cast().map(|ballot| ballot.verdict(roster)).collect()
    }
}

#[derive(PartialEq)]
struct Ballot<Choice> {
    voter: Seat,
    choice: Option<Choice>,
    confirmed: bool,
}

impl Ballot<Seat> {
    fn vote(self, roster: &Roster) -> Vote {
        let target = self.choice.map(|seat| roster.id(seat));
        Vote { voter: roster.id(self.voter), target, confirmed: self.confirmed }
    }
}

impl Ballot<bool> {
    fn verdict(self, roster: &Roster) -> Verdict {
        Verdict { voter: roster.id(self.voter), guilty: self.choice, confirmed: self.confirmed }
    }
}

/// `None` for all but `seats`.
pub(crate) fn by_seat<T: Copy>(
    seats: Seats,
    value: impl Fn(Seat) -> Option<T>,
) -> [Option<T>; SEATS] {
    let mut values = [None; SEATS];
    seats.iter().for_each(|seat| values[seat.index()] = value(seat));
    values
}
