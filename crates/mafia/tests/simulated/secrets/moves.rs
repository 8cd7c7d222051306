//! Moves that differ between two worlds wherever they are hidden, yet mostly come to the same
//! public outcomes.

use madang_engine::{
    Dice, Game, Input,
    testing::{Pair, World},
};
use madang_mafia::{Action, Command, Mafia, MinigameKind, PhaseKind, Role, View, channels};
use madang_protocol::{Channel, ChatLine, ChatText, Millis, Seat, Seats, Viewer, json::to_value};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::Value;

use super::{games, living, living_as};
use crate::{play::any_command, run::Tested};

pub struct MoveChooser<'a> {
    games: [&'a Mafia; 2],
    viewer: Option<Seat>,
    rules: &'a Value,
    now: Millis,
    living: Seats,
    seated: Seats,
    connected: Seats,
    away: Seats,
    humans: Seats,
}

pub fn send(seat: Seat, command: &Command) -> Option<Input> {
    Some(Input::Command { seat, command: to_value(command) })
}

pub fn in_both(input: Option<Input>) -> Pair {
    [input.clone(), input]
}

pub fn only_in(world: usize, input: Option<Input>) -> Pair {
    if world == 0 { [input, None] } else { [None, input] }
}

impl<'a> MoveChooser<'a> {
    pub fn new<G: Tested>(
        worlds: &[World<'a, G>; 2],
        viewer: Viewer,
        rules: &'a Value,
        now: Millis,
    ) -> Self {
        let games = games(worlds);
        let hosted = worlds[0].hosted;
        Self {
            games,
            viewer: viewer.seat(),
            rules,
            now,
            living: living(games[0]),
            seated: hosted.seated(),
            connected: hosted.connected(),
            away: hosted.attendance().away(),
            humans: hosted.roster().humans(),
        }
    }

    pub fn phase(&self) -> PhaseKind {
        self.games[0].phase().kind
    }

    pub fn standing(&self) -> &'static str {
        match self.viewer.map(|seat| (self.living.contains(seat), self.games[0].role(seat))) {
            None => "a spectator",
            Some((false, _)) => "the dead",
            Some((_, Role::MAFIA)) => "a mafia",
            Some((_, Role::DETECTIVE)) => "a detective",
            Some(_) => "the living",
        }
    }

    pub fn any_moves(&self, dice: &mut Dice) -> Vec<Pair> {
        let seat = self.viewer.filter(|_| dice.random_ratio(1, 6));
        let seat = seat.or(self.seated.iter().choose(dice)).unwrap();
        match dice.random_range(0..10) {
            0 => vec![self.chat(seat, dice)],
            1 if self.phase() == PhaseKind::Night && Some(seat) != self.viewer => {
                self.flicker(seat)
            }
            2 | 3 if self.phase() == PhaseKind::Night => vec![self.same_night_choice(dice)],
            _ => self.command(seat, dice),
        }
    }

    fn view(&self, world: usize, seat: Seat) -> View {
        self.games[world].view(Viewer::Seat(seat), self.now)
    }

    fn command(&self, seat: Seat, dice: &mut Dice) -> Vec<Pair> {
        let world = dice.random_range(0..2);
        let view = self.view(world, seat);
        let command = any_command(&view, dice);
        let input = send(seat, &command);
        let is_partner = self.standing() == "a mafia" && self.games[0].role(seat) == Role::MAFIA;
        let is_night = self.phase() == PhaseKind::Night;
        let is_ballot = matches!(self.phase(), PhaseKind::Vote | PhaseKind::Trial);
        let is_hidden = is_night || !is_ballot || self.rules["secret_ballot"] == true;

        match command.action() {
            _ if Some(seat) == self.viewer => vec![in_both(input)],
            Action::Confirm if is_hidden && self.is_held_up_besides(seat) => {
                vec![only_in(world, input.clone()), only_in(1 - world, input)]
            }
            Action::Confirm => vec![in_both(input)],
            _ if is_partner && self.phase() != PhaseKind::Minigame => vec![in_both(input)],
            Action::Gesture => vec![self.same_gesture(dice)],
            Action::Click | Action::Press => vec![only_in(world, input)],
            _ if !is_hidden || is_ballot && dice.random_ratio(2, 3) => vec![in_both(input)],
            _ => {
                let undo = self.undoing(world, seat, view, command.action());
                vec![only_in(world, input), only_in(world, undo.and_then(|it| send(seat, &it)))]
            }
        }
    }

    /// What takes back a hidden choice, if it would have a public outcome.
    fn undoing(&self, world: usize, seat: Seat, before: View, action: Action) -> Option<Command> {
        let you = before.you?;
        let has_outcome = self.phase() != PhaseKind::Night
            || matches!(self.games[world].role(seat), Role::MAFIA | Role::THUG | Role::REPORTER);
        match action {
            Action::Select if has_outcome => Some(Command::select(you.selection)),
            Action::Minigame => Some(Command::Minigame { kind: you.minigame_pick }),
            Action::Verdict => {
                let own = before.verdicts.iter().find(|it| it.voter == you.player_id);
                Some(Command::Verdict { guilty: own.and_then(|it| it.guilty) })
            }
            _ => None,
        }
    }

    /// One choice with a public outcome, made in each world by whoever has the power there.
    fn same_night_choice(&self, dice: &mut Dice) -> Pair {
        let role = *[Role::MAFIA, Role::MAFIA, Role::THUG, Role::REPORTER].choose(dice).unwrap();
        let target = self.living.iter().choose(dice).map(|it| format!("p{}", it.index()).into());
        let command = if role == Role::MAFIA && dice.random_ratio(1, 3) {
            Command::Minigame { kind: MinigameKind::ALL.choose(dice).copied() }
        } else {
            Command::select(target.clone())
        };
        let able = |world: usize| {
            living_as(self.games[world], role).iter().find(|seat| {
                let you = self.view(world, *seat).you.unwrap();
                let may_aim = target.as_ref().is_some_and(|it| you.targets.contains(it));
                Some(*seat) != self.viewer && may_aim
            })
        };
        let actors = able(0).zip(able(1)).map(<[Seat; 2]>::from);
        actors.map_or([None, None], |actors| actors.map(|seat| send(seat, &command)))
    }

    /// Any of each world's mafia shows that world's gesture, if both worlds have one.
    fn same_gesture(&self, dice: &mut Dice) -> Pair {
        let pair = [0, 1].map(|world| {
            let seat = living_as(self.games[world], Role::MAFIA).iter().choose(dice)?;
            let name = self.view(world, seat).you?.mission.filter(|_| Some(seat) != self.viewer)?;
            send(seat, &Command::Gesture { name })
        });
        if pair.contains(&None) { [None, None] } else { pair }
    }

    /// A player reloads, goes and comes back, in one world only.
    fn flicker(&self, seat: Seat) -> Vec<Pair> {
        if !self.is_held_up_besides(seat) {
            return Vec::new();
        }
        let presence = |connected, away| only_in(1, Some(Input::Presence { connected, away }));
        vec![
            presence(self.connected, self.away | seat),
            presence(self.connected - seat, self.away),
            presence(self.connected, self.away),
        ]
    }

    /// Whether the phase goes on whatever `seat` does, because another human is waited for.
    fn is_held_up_besides(&self, seat: Seat) -> bool {
        let others = (self.living & self.connected & self.humans) - self.away - seat;
        others.iter().any(|other| !self.view(0, other).you.unwrap().confirmed)
    }

    fn chat(&self, seat: Seat, dice: &mut Dice) -> Pair {
        let channel = *[Channel::Table, channels::MAFIA, channels::WIRE, channels::GRAVE]
            .choose(dice)
            .unwrap();
        let line = ChatLine { channel, text: ChatText::parse("hello").unwrap() };
        let say = |seat| Some(Input::Chat { seat, line: line.clone() });
        let is_dead = self.standing() == "the dead";
        let hears_mafia =
            self.standing() == "a mafia" || is_dead && self.rules["dead_see_all"] == true;
        let overhears = self.viewer.is_some_and(|it| self.games[0].role(it) == Role::DETECTIVE);
        match channel {
            _ if Some(seat) == self.viewer => in_both(say(seat)),
            Channel::Table => in_both(say(seat)),
            channels::GRAVE if is_dead => in_both(say(seat)),
            channels::MAFIA if hears_mafia => in_both(say(seat)),
            channels::MAFIA if overhears => self
                .games
                .map(|game| living_as(game, Role::MAFIA).iter().choose(dice).and_then(say)),
            _ => only_in(dice.random_range(0..2), say(seat)),
        }
    }
}
