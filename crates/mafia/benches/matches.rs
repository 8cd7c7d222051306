//! Whole eight-player matches, and one tangled night of 24, through the rules alone: no JSON, views, bots or IO.

use std::{hint::black_box, slice, time::Duration};

use cpu_time::ThreadTime;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use madang_engine::{Dice, Game, Roster, Step};
use madang_mafia::{Action, Command, Deal, Mafia, Preset, Setup};
use madang_protocol::{Seat, Viewer, limits::SEATS};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::json;

const PLAYERS: usize = 8;
const MATCHES: u64 = 100;
const TIME_PER_COMMAND: i64 = 20;

/// A match that was played beforehand, so that choosing its moves is not measured.
struct Script {
    seed: u64,
    /// A player's command, or else the deadline.
    inputs: Vec<Option<(Seat, Command)>>,
}

struct Table {
    game: Mafia,
    now: i64,
}

impl Table {
    fn deal(setup: &Setup, roster: &Roster, dice: &mut Dice) -> Self {
        let deal: Deal = Mafia::deal(setup, PLAYERS, dice).expect("a deal");
        Self { game: Mafia::begin(setup.clone(), deal, roster.clone(), &mut Step::at(0)), now: 0 }
    }

    fn apply(&mut self, input: &Option<(Seat, Command)>) {
        let due = self.game.next_deadline().expect("a running match");
        self.now = if input.is_some() { self.now + TIME_PER_COMMAND } else { due };
        let mut step = Step::at(self.now);
        match input {
            Some((seat, command)) => self.game.command(*seat, command, &mut step).expect("legal"),
            None => self.game.deadline(&mut step),
        }
        black_box(step.into_events());
    }

    /// Each player chooses where there is a choice, and confirms. In a minigame all play on until
    /// it ends.
    fn any_command(&self, seat: Seat, dice: &mut Dice) -> Option<Command> {
        let view = self.game.view(Viewer::Seat(seat), self.now);
        let you = view.you?;
        let can = |action| you.actions.contains(&action);
        let has_judged = view.verdicts.iter().any(|it| it.voter == you.player_id);
        Some(if can(Action::Click) {
            Command::Click {}
        } else if can(Action::Press) {
            Command::Press { number: view.minigame?.next? }
        } else if let Some(name) = you.mission {
            Command::Gesture { name }
        } else if can(Action::Minigame) && you.minigame_pick.is_none() {
            Command::Minigame { kind: you.minigames_left?.choose(dice).copied() }
        } else if can(Action::Select) && you.selection.is_none() {
            Command::select(you.targets.choose(dice).cloned())
        } else if can(Action::Verdict) && !has_judged {
            Command::Verdict { guilty: Some(dice.random_ratio(2, 3)) }
        } else {
            can(Action::Confirm).then_some(Command::Confirm {})?
        })
    }
}

fn script(setup: &Setup, roster: &Roster, seed: u64) -> Script {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut table = Table::deal(setup, roster, dice);
    let mut inputs = Vec::new();
    for seat in Seat::all(PLAYERS).cycle() {
        let Some(due) = table.game.next_deadline() else { break };
        let input = if table.now + TIME_PER_COMMAND >= due {
            None
        } else {
            let Some(command) = table.any_command(seat, dice) else { continue };
            Some((seat, command))
        };
        table.apply(&input);
        inputs.push(input);
    }
    Script { seed, inputs }
}

fn whole_matches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("eight-player matches");
    group.throughput(Throughput::Elements(MATCHES));
    let roster = Roster::numbered(PLAYERS);
    for preset in Preset::ALL.iter().filter(|it| it.players().contains(&PLAYERS)) {
        let setup = Mafia::setup(&(*preset).into(), PLAYERS).expect("a preset starts");
        let scripts = Vec::from_iter((0..MATCHES).map(|seed| script(&setup, &roster, seed)));
        let inputs: usize = scripts.iter().map(|script| script.inputs.len()).sum();
        println!("{preset}: {} inputs a match", inputs as u64 / MATCHES);

        group.bench_function(preset.as_str(), |bencher| {
            // CPU time, so that the figure is one core's even on a busy machine.
            bencher.iter_custom(|rounds| {
                let began = ThreadTime::now();
                for Script { seed, inputs } in (0..rounds).flat_map(|_| &scripts) {
                    let mut table = Table::deal(&setup, &roster, &mut Dice::seed_from_u64(*seed));
                    inputs.iter().for_each(|input| table.apply(input));
                    black_box(table.game.outcome().expect("an ended match"));
                }
                began.elapsed()
            });
        });
    }
    group.finish();
}

/// Half of them hide, block or redirect, and most of the rest kill or strike back.
const TANGLED: &str = "strongman mafia_roleblocker poisoner serial_killer cult_leader bus_driver
    bus_driver bus_driver redirector redirector redirector roleblocker roleblocker jailkeeper
    lightning_rod hider elite_bodyguard veteran gun_owner bomb cupid witch tracker watcher";

/// A first night in which every ability is aimed at random.
fn tangled_night(seed: u64) -> Mafia {
    let dice = &mut Dice::seed_from_u64(seed);
    let mut roles = json!({});
    for role in TANGLED.split_whitespace() {
        roles[role] = (roles[role].as_u64().unwrap_or(0) + 1).into();
    }
    let settings = serde_json::from_value(json!({"preset": "octopus", "roles": roles}));
    let setup = Mafia::setup(&settings.expect("settings"), SEATS).expect("a setup");
    let deal = Mafia::deal(&setup, SEATS, dice).expect("a deal");
    let step = &mut Step::at(0);
    let mut game = Mafia::begin(setup, deal, Roster::numbered(SEATS), step);
    game.deadline(step);
    for seat in Seat::all(SEATS) {
        for ability in game.view(Viewer::Seat(seat), 0).you.expect("a player").abilities {
            let mut targets = ability.targets.sample(dice, ability.count).cloned();
            let (target, second) = (targets.next(), targets.next());
            let command = Command::Select { target, second, ability: Some(ability.id) };
            game.command(seat, &command, step).expect("legal");
        }
    }
    game
}

fn resolve(mut night: Mafia) -> Duration {
    let (began, mut step) = (ThreadTime::now(), Step::at(0));
    night.deadline(&mut step);
    black_box(step.into_events());
    began.elapsed()
}

fn tangled_nights(criterion: &mut Criterion) {
    let nights = Vec::from_iter((0..1_000).map(tangled_night));
    let least_of_five = |night: &&Mafia| (0..5).map(|_| resolve((*night).clone())).min();
    let slowest = nights.iter().max_by_key(least_of_five).expect("some nights");

    let mut group = criterion.benchmark_group("a night of 24");
    for (name, nights) in [("any of 1,000", &nights[..]), ("the slowest", slice::from_ref(slowest))]
    {
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|rounds| {
                nights.iter().cycle().take(rounds as usize).cloned().map(resolve).sum()
            });
        });
    }
    group.finish();
}

criterion_group!(benches, whole_matches, tangled_nights);
criterion_main!(benches);
