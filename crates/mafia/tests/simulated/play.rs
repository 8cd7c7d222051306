//! Random settings and commands.

use std::collections::BTreeMap;

use madang_engine::{
    Dice,
    testing::{Applied, Pace, Promise, Scenario},
};
use madang_mafia::{Action, Command, Gesture, MinigameKind, PhaseKind, Role, View, You};
use madang_protocol::{Millis, Seat, Viewer, limits::SEATS};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    attendance::Before,
    invariants::Invariants,
    run::{Run, Tested, any_size},
};

pub type RandomPlay<G> = Run<G, (Invariants, Before)>;

impl<G: Tested> Scenario for RandomPlay<G> {
    type Game = G;

    fn any_settings(&mut self, dice: &mut Dice) -> (Value, usize) {
        let (players, rules) = (any_size(dice), any_rules(dice));
        let roles = dice.random_ratio(3, 4).then(|| any_roles(players, dice));
        let preset = ["octopus", "wildcat"].choose(dice);
        let seconds = json!({"night": dice.random_range(1..=60), "fishing": 2});
        let settings =
            json!({"preset": preset, "roles": roles, "seconds": seconds, "rules": rules});
        self.begin(settings, players)
    }

    fn pace(&self, game: &G) -> Pace {
        let steps_per_player = match game.phase().kind {
            // Long enough, at some tables, for someone to finish shark.
            PhaseKind::Minigame if self.seats == 5 => 40,
            PhaseKind::Minigame => 10,
            PhaseKind::Vote | PhaseKind::Trial => 3,
            PhaseKind::Night => 2,
            _ => 0,
        };
        let deadlines = 10_000 / (3 + steps_per_player * self.seats as u32);
        if game.phase().ends_at.is_none() {
            // Paused: mostly someone comes back before the match is abandoned.
            return Pace {
                deadlines: 100,
                leaves: 30,
                presences: 3000,
                outages: 200,
                longest_wait: 100,
            };
        }
        Pace { deadlines, leaves: 30, presences: 200, outages: 20, longest_wait: 100 }
    }

    fn any_command(
        &mut self,
        game: &G,
        seat: Seat,
        now: Millis,
        dice: &mut Dice,
    ) -> (Command, Promise) {
        let view = game.view(Viewer::Seat(seat), now);
        let command = any_command(&view, dice);
        let (you, next) = (view.you.unwrap(), view.minigame.and_then(|it| it.next));
        let fits = match &command {
            Command::Select { target: Some(target), .. } => you.targets.contains(target),
            Command::Minigame { kind: Some(kind) } => {
                you.minigames_left.is_some_and(|left| left.contains(kind))
            }
            Command::Press { number } => next == Some(*number) && self.notes.0.may_press(seat, now),
            Command::Gesture { name } => you.mission == Some(*name),
            _ => true,
        };
        let promise = Promise::accepted_if(fits && you.actions.contains(&command.action()));
        (command, promise)
    }

    fn check(&mut self, game: &G, applied: Applied<G>) -> Result<(), String> {
        let note = &mut |case: &str| self.covered.note(case);
        let (invariants, before) = &mut self.notes;
        invariants.check(game, &applied, note)?;
        before.check(game, &applied, note)
    }
}

pub fn any_rules(dice: &mut Dice) -> Value {
    let switches = [
        "first_day",
        "discussion",
        "votes_need_confirm",
        "nomination_quorum",
        "accused_votes",
        "accused_only_speaks",
        "minigames",
        "dead_see_all",
        "reveal_on_death",
        "secret_ballot",
    ];
    let mut rules = Value::from_iter(switches.map(|switch| (switch, dice.random::<bool>())));
    rules["trial"] = json!(["plurality", "majority"].choose(dice));
    rules["turn_cap"] = json!([Some(dice.random_range(1..=6)), Some(16), None].choose(dice));
    rules["mission_chance"] = json!([0, 30, 100].choose(dice));
    rules
}

fn any_roles(players: usize, dice: &mut Dice) -> BTreeMap<Role, usize> {
    let mafia = dice.random_range(1..players.div_ceil(2));
    let mut roles = BTreeMap::from([(Role::MAFIA, mafia)]);
    let fits = |role: &&Role| **role != Role::MAFIA && (**role != Role::DETECTIVE || mafia > 1);
    let others = Vec::from_iter(Role::ORIGINAL.iter().filter(fits));
    for _ in mafia..players {
        *roles.entry(**others.choose(dice).unwrap()).or_default() += 1;
    }
    roles
}

/// Mostly a sensible move, so that matches get somewhere, and otherwise anything at all.
pub fn any_command(view: &View, dice: &mut Dice) -> Command {
    let you = view.you.as_ref().unwrap();
    let is_wild = dice.random_ratio(1, 5);
    let action = sensible_action(view, you, dice).filter(|_| !is_wild);
    match action.unwrap_or_else(|| any_action(view, dice)) {
        Action::Select if is_wild => {
            // Unless the table is full, one of these ids belongs to nobody.
            let target = format!("p{}", dice.random_range(0..=view.players.len().min(SEATS - 1)));
            Command::select(dice.random_ratio(7, 8).then(|| target.into()))
        }
        Action::Select => {
            let favourite = view.votes.first().and_then(|vote| vote.target.as_ref());
            let herd = favourite.or(you.targets.last()).filter(|_| dice.random_ratio(3, 4));
            Command::select(herd.or(you.targets.choose(dice)).cloned())
        }
        Action::Verdict => {
            Command::Verdict { guilty: dice.random_ratio(15, 16).then(|| dice.random_ratio(7, 8)) }
        }
        Action::Confirm => Command::Confirm {},
        Action::Minigame => {
            let kind = MinigameKind::ALL.choose(dice).copied();
            Command::Minigame { kind: kind.filter(|_| dice.random()) }
        }
        Action::Click => Command::Click {},
        Action::Press => {
            let next = view.minigame.as_ref().and_then(|it| it.next).filter(|_| !is_wild);
            Command::Press { number: next.unwrap_or_else(|| dice.random_range(0..=33)) }
        }
        Action::Gesture => {
            let owed = you.mission.filter(|_| !is_wild);
            Command::Gesture { name: owed.unwrap_or_else(|| *Gesture::ALL.choose(dice).unwrap()) }
        }
        action => crate::tournament::any_command(action, view, dice),
    }
}

/// In a match with no narrator and no speeches, all the later ones get the same refusal.
fn any_action(view: &View, dice: &mut Dice) -> Action {
    let is_plain = view.narrator.is_none() && view.speaker.is_none();
    let last = Action::ALL.iter().position(|it| *it == Action::Gesture).filter(|_| is_plain);
    *Action::ALL[..last.map_or(Action::ALL.len(), |at| at + 1)].choose(dice).unwrap()
}

fn sensible_action(view: &View, you: &You, dice: &mut Dice) -> Option<Action> {
    let has_chosen =
        you.selection.is_some() || view.verdicts.iter().any(|it| it.voter == you.player_id);
    let action = you.actions.choose(dice)?;
    if *action == Action::Confirm && !has_chosen && dice.random_ratio(7, 8) {
        return you.actions.first().copied();
    }
    Some(*action)
}
