//! Random matches with the tournament's switches, a narrator, or both.

use madang_engine::{
    Dice, Input, Within,
    testing::{Applied, Pace, Promise, Scenario},
};
use madang_mafia::{Action, Command, Event, PhaseKind, View};
use madang_protocol::{Audience, Millis, PlayerId, Seat, Seats, Viewer, json::to_value};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use crate::{
    invariants::{ensure, seat_of},
    play::{self, any_rules},
    run::{Run, Tested},
};

pub const PLAYERS: usize = 10;

pub type Tournament<G> = Run<G, ()>;

/// One of the commands that came with the tournament and the narrator.
pub fn any_command(action: Action, view: &View, dice: &mut Dice) -> Command {
    let mut anyone = || PlayerId::from(format!("p{}", dice.random_range(0..=view.players.len())));
    let [player_id, second, third] = [(); 3].map(|()| anyone());
    match action {
        Action::BestMove => Command::BestMove { suspects: vec![player_id, second, third] },
        Action::Pause => Command::Pause {},
        Action::Resume => Command::Resume {},
        Action::Extend => Command::Extend { seconds: Within::nearest(dice.random_range(1..=600)) },
        Action::Advance => Command::Advance {},
        Action::GiveFloor => {
            Command::GiveFloor { player_id: dice.random_ratio(3, 4).then_some(player_id) }
        }
        Action::Mute => Command::Mute { player_id, muted: Some(dice.random()) },
        Action::Foul => Command::Foul { player_id },
        Action::Kill => Command::Kill { player_id },
        Action::Revive => Command::Revive { player_id },
        Action::HandOver => Command::HandOver { player_id },
        _ => Command::Interject {},
    }
}

pub fn any_move(view: &View, dice: &mut Dice) -> Command {
    if view.controls.is_some() || view.you.is_none() {
        let controls = Action::ALL.iter().copied().filter(|it| it.is_control());
        return any_command(controls.choose(dice).unwrap(), view, dice);
    }
    let you = view.you.as_ref().unwrap();
    // Halves of the table vote for the first two nominees, so that there are ties.
    if view.speaker.is_none() && view.nominees.len() > 1 && you.actions.contains(&Action::Select) {
        return Command::select(Some(view.nominees[seat_of(&you.player_id).index() % 2].clone()));
    }
    match play::any_command(view, dice) {
        Command::Interject {} if dice.random_ratio(29, 30) => Command::Confirm {},
        command => command,
    }
}

fn is_offered(command: &Command, view: &View) -> Option<bool> {
    let action = command.action();
    if action.is_control() {
        let named = to_value(command)["player_id"].take();
        return Some(view.controls.as_ref().is_some_and(|controls| {
            let mut open = controls.players.iter().filter(|it| it.open_to.contains(&action));
            controls.actions.contains(&action)
                && (named.is_null() || open.any(|it| named == it.player_id.as_str()))
        }));
    }
    let you = view.you.as_ref()?;
    match command {
        _ if !you.actions.contains(&action) => Some(false),
        Command::Select { target: Some(target), .. } => Some(you.targets.contains(target)),
        Command::Confirm {} | Command::Verdict { .. } | Command::Interject {} => Some(true),
        _ => None,
    }
}

impl<G: Tested> Scenario for Tournament<G> {
    type Game = G;

    fn any_settings(&mut self, dice: &mut Dice) -> (Value, usize) {
        let mut rules = json!({"speeches": true, "blind_shot": true});
        if dice.random_ratio(1, 3) {
            rules = any_rules(dice);
            for switch in ["speeches", "blind_shot", "remove_all", "best_move", "interjections"] {
                rules[switch] = dice.random::<bool>().into();
            }
            // These have secrets of their own, which the first secrecy test knows.
            (rules["mission_chance"], rules["dead_see_all"]) = (0.into(), false.into());
        }
        let narrator = dice.random::<bool>();
        let untimed = ["night", "speech", "vote"].choose(dice).filter(|_| narrator);
        let seconds = Value::from_iter(untimed.map(|timer| (*timer, Value::Null)));
        let settings =
            json!({"preset": "sport", "narrator": narrator, "rules": rules, "seconds": seconds});
        self.begin(settings, PLAYERS + usize::from(narrator))
    }

    fn pace(&self, game: &G) -> Pace {
        let deadlines = match game.phase().kind {
            PhaseKind::Night | PhaseKind::Vote | PhaseKind::RemoveAll | PhaseKind::BestMove => 200,
            _ => 1_200,
        };
        if game.phase().ends_at.is_none() {
            return Pace {
                deadlines: 100,
                leaves: 3,
                presences: 800,
                outages: 50,
                longest_wait: 100,
            };
        }
        Pace { deadlines, leaves: 3, presences: 50, outages: 10, longest_wait: 100 }
    }

    fn any_command(
        &mut self,
        game: &G,
        seat: Seat,
        now: Millis,
        dice: &mut Dice,
    ) -> (Command, Promise) {
        let view = game.view(Viewer::Seat(seat), now);
        let command = any_move(&view, dice);
        let promise = is_offered(&command, &view).map_or(Promise::Unknown, Promise::accepted_if);
        (command, promise)
    }

    fn check(&mut self, game: &G, applied: Applied<G>) -> Result<(), String> {
        let view = game.view(Viewer::Spectator, applied.now);
        let narrator = Seats::from_iter(game.narrator());
        if let Input::Command { command, .. } = applied.input {
            self.covered.note(command["type"].as_str().unwrap());
        }
        for (audience, event) in applied.events {
            self.covered.note(to_value(event)["type"].as_str().unwrap());
            if let Event::Told { .. } | Event::Explained { .. } | Event::NightChoices { .. } = event
            {
                // One who has left has no controls, and is told nothing.
                let is_in =
                    |it: &Seat| game.view(Viewer::Seat(*it), applied.now).controls.is_some();
                let told = Seats::from_iter(game.narrator().filter(is_in));
                ensure(*audience == Audience::only(told), "a secret went past the narrator")?;
            }
        }
        if let Some(result) = &view.result {
            self.covered.note(result.reason.as_str());
            return ensure(game.next_deadline().is_none(), "an ended match has a deadline");
        }
        ensure(game.next_deadline().is_some(), "a match could wait for ever")?;
        let is_alive = |id: &PlayerId| view.players[seat_of(id).index()].alive;
        ensure(view.nominees.iter().all(is_alive), "a nominee is dead")?;
        let floor = Seats::from_iter(view.speaker.iter().chain(&view.interjecting).map(seat_of));
        let is_in_turn = self.settings["rules"]["speeches"] == true
            && game.phase().kind != PhaseKind::Discussion;
        let others = game.media_rights()[0].voice - floor - narrator;
        ensure(others.is_empty() || !is_in_turn && view.speaker.is_none(), "heard out of turn")
    }
}
