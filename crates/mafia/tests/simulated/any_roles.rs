//! Random play with any roles at all, and what must hold whatever they are.

use std::sync::Arc;

use madang_engine::{
    Dice, Input,
    testing::{Applied, Pace, Promise, Scenario},
};
use madang_mafia::{
    Action, Command, Event, PhaseKind, View, You,
    roles::{Name, RoleDefinition, Trigger},
};
use madang_protocol::{Audience, Channel, Millis, Seat, Seats, Viewer, json::to_value};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::Value;

use crate::{
    invariants::{ensure, seat_of},
    made_up::{self, GAME},
    play,
    run::{Run, Tested, any_size},
};

pub type AnyRoles<G> = Run<G, Notes>;

#[derive(Default)]
pub struct Notes {
    /// For the secrecy test.
    pub in_play: Vec<Arc<RoleDefinition>>,
    dead: Seats,
}

fn any_table(dice: &mut Dice) -> (Value, usize) {
    let players = any_size(dice);
    let mut rules = play::any_rules(dice);
    // They have nothing to do with roles, and take many steps.
    rules["minigames"] = false.into();
    rules["turn_cap"] = dice.random_range(3..=8).into();
    (made_up::settings(players, &rules, dice), players)
}

impl<G: Tested> Scenario for AnyRoles<G> {
    type Game = G;

    fn any_settings(&mut self, dice: &mut Dice) -> (Value, usize) {
        let (settings, players) = any_table(dice);
        if !settings["pack"].is_null() {
            self.covered.note("a made-up role");
        }
        self.begin(settings, players)
    }

    fn pace(&self, game: &G) -> Pace {
        let is_busy =
            matches!(game.phase().kind, PhaseKind::Night | PhaseKind::Vote | PhaseKind::Trial);
        let deadlines = 10_000 / (3 + u32::from(is_busy) * 3 * self.seats as u32);
        Pace { deadlines, leaves: 20, presences: 20, outages: 5, longest_wait: 100 }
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
        let you = view.you.as_ref().unwrap();
        let promise = match command {
            Command::Select { .. } => {
                Promise::accepted_if(is_offered(&command, you, game.phase().kind))
            }
            _ => Promise::Unknown,
        };
        (command, promise)
    }

    fn check(&mut self, game: &G, applied: Applied<G>) -> Result<(), String> {
        if let Input::Command { seat, command } = applied.input {
            ensure(!self.notes.dead.contains(*seat), "the dead acted")?;
            if command.get("ability").is_some() && !applied.events.is_empty() {
                self.covered.note("acted by day");
            }
        }
        for (audience, event) in applied.events {
            self.follow(*audience, event)?;
        }
        if applied.events.is_empty() {
            return Ok(());
        }
        let view = game.view(Viewer::Spectator, applied.now);
        let living = Seats::all(self.seats) - self.notes.dead;
        let is_shown = |seat: Seat| view.players[seat.index()].alive == living.contains(seat);
        ensure(Seat::all(self.seats).all(is_shown), "the view and the deaths disagree")?;
        if let Some(result) = view.result {
            self.covered.note(result.reason.as_str());
            return ensure(
                result.winner.is_some() || result.winners == Some(vec![]),
                "a draw was won",
            );
        }
        ensure(!living.is_empty(), "a match goes on with nobody alive")?;
        let rights = game.media_rights();
        let of_the_living = rights.iter().filter(|it| it.channel != madang_mafia::channels::GRAVE);
        let senders = of_the_living.fold(Seats::NONE, |all, it| all | it.voice | it.camera);
        ensure((senders - living).is_empty(), "the dead speak to the living")?;
        let is_secret = |it: &madang_engine::ChannelRights| !it.audience.spectators;
        ensure(
            rights.iter().all(|it| it.channel == Channel::Table || is_secret(it)),
            "a channel is open",
        )
    }
}

impl<G> AnyRoles<G> {
    fn follow(&mut self, audience: Audience, event: &Event) -> Result<(), String> {
        match event {
            Event::Killed { player_id } | Event::Executed { player_id, .. } => {
                ensure(!self.notes.dead.contains(seat_of(player_id)), "a player died twice")?;
                self.notes.dead.insert(seat_of(player_id));
            }
            Event::Left { player_id } => self.notes.dead.insert(seat_of(player_id)),
            Event::Revived { player_id } => {
                ensure(self.notes.dead.contains(seat_of(player_id)), "the living were revived")?;
                self.notes.dead.remove(seat_of(player_id));
            }
            Event::Explained { steps } => {
                ensure(audience == Audience::NOBODY, "a night was explained too soon")?;
                steps.iter().for_each(|step| self.covered.note(step.outcome.as_str()));
            }
            _ => {}
        }
        self.covered.note(to_value(event)["type"].as_str().unwrap());
        Ok(())
    }
}

/// Whether `you` says that this `select` would be accepted.
pub fn is_offered(command: &Command, you: &You, phase: PhaseKind) -> bool {
    let Command::Select { target, second, ability } = command else { return false };
    let mut usable = you.abilities.iter().filter(|it| !it.targets.is_empty());
    let (targets, count, may_cancel) = match ability {
        None if phase == PhaseKind::Vote => (&you.targets, 1, true),
        _ => match usable.find(|it| ability.map_or(it.trigger == Trigger::Night, |id| id == it.id))
        {
            Some(it) => (&it.targets, it.count, it.trigger == Trigger::Night),
            None => return false,
        },
    };
    let named = Vec::from_iter(target.iter().chain(second));
    let is_aimed = target.is_some() && target != second && named.len() == count;
    you.actions.contains(&Action::Select)
        && (named.is_empty() && may_cancel
            || is_aimed && named.iter().all(|it| targets.contains(it)))
}

/// Mostly an ability that is offered, and otherwise a vote, a confirmation or anything at all.
pub fn any_command(view: &View, dice: &mut Dice) -> Command {
    let you = view.you.as_ref().unwrap();
    let unused = you.abilities.iter().filter(|it| !it.targets.is_empty() && it.selection.is_none());
    if let Some(ability) = Vec::from_iter(unused).choose(dice).filter(|_| dice.random_ratio(5, 6)) {
        let mut targets = ability.targets.sample(dice, ability.count).cloned();
        return Command::Select {
            target: targets.next(),
            second: targets.next(),
            ability: Some(ability.id),
        };
    }
    if !dice.random_ratio(1, 10) {
        return play::any_command(view, dice);
    }
    let mut anyone =
        || view.players.choose(dice).filter(|_| dice.random()).map(|it| it.player_id.clone());
    let (target, second) = (anyone(), anyone());
    let ability = you.abilities.choose(dice).map_or(Name::new("kill"), |it| it.id);
    Command::Select { target, second, ability: dice.random::<bool>().then_some(ability) }
}

#[test]
fn bots_play_any_roles_to_the_end_and_are_never_refused() {
    let mut used = 0;
    for seed in crate::seeds_or(0..60) {
        let dice = &mut Dice::seed_from_u64(seed);
        let (settings, players) = any_table(dice);
        let roster = madang_engine::Roster::numbered(players).with_bots(Seats::all(players));
        let setup = GAME.setup(&settings, players).unwrap();
        let deal = GAME.deal(&setup, players, dice).unwrap();
        let mut bots = GAME.bots(&setup, &roster, roster.seats(), dice).unwrap();
        let (mut game, mut now) = (GAME.begin("m".into(), &setup, &deal, roster, 0).unwrap(), 0);

        for moves in 0.. {
            let Some(input) = bots.fast_forward(&mut game, &mut now, dice) else { break };
            let input = input.unwrap_or_else(|refusal| panic!("seed {seed}: {refusal}"));
            used += u32::from(
                matches!(input, Input::Command { command, .. } if command.get("second").is_some()),
            );
            assert!(moves < 10_000, "seed {seed}: a bot keeps changing its mind");
        }
        assert!(game.outcome().is_some(), "seed {seed}");
    }
    assert!(used > 0, "no bot aimed at two players");
}
