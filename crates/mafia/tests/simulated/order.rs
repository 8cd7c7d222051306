//! Nights come out the same however the players are seated, and in whatever order they click.

use std::collections::{BTreeMap, BTreeSet};

use madang_engine::{Dice, Game, Roster, Step};
use madang_mafia::{Command, Deal, Event, Mafia, PhaseKind, Setup};
use madang_protocol::{PlayerId, Seat, Viewer, json::to_value, limits::SEATS};
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::{Value, json};

use crate::made_up::{self, GAME};

const NIGHTS: usize = 3;
const MEDDLERS: [&str; 9] = [
    "roleblocker",
    "jailkeeper",
    "redirector",
    "bus_driver",
    "hider",
    "lightning_rod",
    "vigilante",
    "elite_bodyguard",
    "tracker",
];

struct Seating {
    game: Mafia,
    roster: Roster,
}

impl Seating {
    /// Seat `n` goes to the player who was dealt seat `order[n]`, with their card and their luck.
    fn new(setup: &Setup, deal: &Deal, order: &[usize]) -> Self {
        let numbered = Roster::numbered(order.len());
        let roster =
            Roster::new(Vec::from_iter(order.iter().map(|it| numbered.players()[*it].clone())));
        let delusions = |old: &usize| {
            let was_suspect =
                |new: &Seat| deal.delusions[*old].iter().any(|it| it.index() == order[new.index()]);
            Seat::all(order.len()).filter(was_suspect).collect()
        };
        let deal = Deal {
            roles: order.iter().map(|old| deal.roles[*old]).collect(),
            luck: order.iter().filter_map(|old| deal.luck.get(*old).copied()).collect(),
            delusions: order.iter().map(delusions).collect(),
            ..deal.clone()
        };
        Self { game: Mafia::begin(setup.clone(), deal, roster.clone(), &mut Step::at(0)), roster }
    }

    /// Plays on to the next night, and gives all that each player was told and has become.
    fn advance(&mut self) -> BTreeMap<PlayerId, BTreeSet<String>> {
        let mut step = Step::at(0);
        self.game.deadline(&mut step);
        while !matches!(self.game.phase().kind, PhaseKind::Night | PhaseKind::Ended) {
            self.game.deadline(&mut step);
        }
        let events = step.into_events();
        let of_seat = |seat| {
            let told = events.iter().filter(|(audience, _)| audience.seats.contains(seat));
            let told = told.map(|(_, event): &(_, Event)| to_value(event));
            let view = self.game.view(Viewer::Seat(seat), 0);
            let state = json!([self.game.role(seat), self.game.team(seat), view.you, view.result]);
            (self.roster.id(seat), told.chain([state]).map(unordered).collect())
        };
        self.roster.seats().iter().map(of_seat).collect()
    }
}

/// Lists of players are in seat order.
fn unordered(mut value: Value) -> String {
    fn sort(value: &mut Value) {
        match value {
            Value::Array(items) if items.iter().all(Value::is_string) => {
                items.sort_by_key(Value::to_string)
            }
            Value::Array(items) => items.iter_mut().for_each(sort),
            Value::Object(fields) => fields.values_mut().for_each(sort),
            _ => {}
        }
    }
    sort(&mut value);
    value.to_string()
}

/// Every ability is aimed at random. Of those who share one, a single player moves it.
fn any_choices(table: &Seating, dice: &mut Dice) -> Vec<(PlayerId, Command)> {
    let (mut choices, mut moved) = (Vec::new(), Vec::new());
    for seat in table.roster.seats().iter() {
        let you = table.game.view(Viewer::Seat(seat), 0).you.unwrap();
        for it in you.abilities.iter().filter(|it| !it.targets.is_empty()) {
            if it.shared && moved.contains(&it.id) {
                continue;
            }
            moved.extend(it.shared.then_some(it.id));
            let mut targets = it.targets.sample(dice, it.count).cloned();
            let (target, second) = (targets.next(), targets.next());
            choices.push((
                you.player_id.clone(),
                Command::Select { target, second, ability: Some(it.id) },
            ));
        }
    }
    choices
}

fn any_settings(seed: u64, players: usize, dice: &mut Dice) -> Value {
    if seed.is_multiple_of(2) {
        return made_up::settings(players, &json!({"reveal_on_death": true}), dice);
    }
    let mut roles = BTreeMap::from([("mafia", 1)]);
    (1..players).for_each(|_| *roles.entry(MEDDLERS.choose(dice).unwrap()).or_default() += 1);
    json!({"preset": "octopus", "roles": roles})
}

#[test]
fn no_night_depends_on_the_order_of_seats_or_clicks() {
    for seed in crate::seeds_or(0..300) {
        let dice = &mut Dice::seed_from_u64(seed);
        let players = if seed % 25 < 2 { SEATS } else { dice.random_range(5..=9) };
        let setup = GAME.setup(&any_settings(seed, players, dice), players).unwrap();
        let has_neighbours = setup.to_string().contains("neighbours");
        let setup: Setup = serde_json::from_value(setup).unwrap();
        let deal = Mafia::deal(&setup, players, dice).unwrap();
        let mut order = Vec::from_iter(0..players);
        let mut one = Seating::new(&setup, &deal, &order);
        if has_neighbours {
            order.reverse();
            order.rotate_left(dice.random_range(0..players));
        } else {
            order.shuffle(dice);
        }
        let mut other = Seating::new(&setup, &deal, &order);

        for night in 0..=NIGHTS {
            let mut choices = any_choices(&one, dice);
            for table in [&mut one, &mut other] {
                choices.shuffle(dice);
                for (player, command) in &choices {
                    let seat = table.roster.seat_of(player).unwrap();
                    table.game.command(seat, command, &mut Step::at(0)).unwrap();
                }
            }
            for (told, told_otherwise) in one.advance().into_iter().zip(other.advance()) {
                assert_eq!(told, told_otherwise, "seed {seed}, night {night}: {choices:?}");
            }
            if one.game.outcome().is_some() {
                break;
            }
        }
    }
}
