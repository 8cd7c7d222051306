//! The engine's simulator and its secrecy test, on this game.

use madang_engine::{
    Dice, Game, Input,
    testing::{Applied, Pace, Pair, Promise, Scenario, Secrets, World, compare_worlds, simulate},
};
use madang_mines::{BoardState, BoardView, Command, Draw, Layout, Mines, Mode, Setup, View};
use madang_protocol::{Millis, Seat, Viewer};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};

use crate::table::Table;

const WIDTH: u16 = 9;
const HEIGHT: u16 = 6;

#[derive(Default)]
struct Clicking {
    players: usize,
    is_battle: bool,
}

fn any_command(dice: &mut Dice) -> (Command, bool) {
    let (x, y) = (dice.random_range(0..=WIDTH), dice.random_range(0..HEIGHT));
    let command = match dice.random_range(0..200) {
        0 => return (Command::Resign {}, true),
        1..80 => Command::mark(x, y, None),
        80..120 => Command::chord(x, y),
        _ => Command::open(x, y),
    };
    (command, x < WIDTH)
}

impl Scenario for Clicking {
    type Game = Mines;

    fn any_settings(&mut self, dice: &mut Dice) -> (Value, usize) {
        self.players = if dice.random() { 1 } else { dice.random_range(2..=8) };
        self.is_battle = self.players > 1 && dice.random_bool(0.7);
        let group_mode = if self.is_battle { "battle" } else { "coop" };
        let settings = json!({
            "mode": if self.players == 1 { "solo" } else { group_mode },
            "preset": "custom", "width": WIDTH, "height": HEIGHT, "mines": dice.random_range(5..=13),
            "first_click": *["safe", "opening", "any"].choose(dice).unwrap(),
            "no_guess": dice.random::<bool>(),
        });
        (settings, self.players)
    }

    fn pace(&self, _game: &Mines) -> Pace {
        Pace { deadlines: 100, leaves: 30, presences: 300, outages: 100, longest_wait: 1_500 }
    }

    fn any_command(
        &mut self,
        game: &Mines,
        seat: Seat,
        now: Millis,
        dice: &mut Dice,
    ) -> (Command, Promise) {
        let board = game.view(Viewer::Seat(seat), now).board.unwrap();
        let (command, is_on_board) = any_command(dice);
        let may_move = match board.state {
            BoardState::Lost | BoardState::Won => false,
            _ if command == (Command::Resign {}) => true,
            BoardState::Ready => !self.is_battle,
            BoardState::Playing => board.frozen_until_at.is_none(),
        };
        (command, Promise::accepted_if(may_move && is_on_board))
    }

    fn check(&mut self, game: &Mines, applied: Applied<Mines>) -> Result<(), String> {
        let View { rivals, result, .. } = game.view(Viewer::Spectator, applied.now);
        let opened_by_all: u16 = rivals.iter().map(|rival| rival.opened).sum();
        for (seat, rival) in Seat::all(self.players).zip(rivals) {
            let cells = game.view(Viewer::Seat(seat), applied.now).board.unwrap().rows.concat();
            if result.is_none() && cells.contains(['*', 'X', '!']) {
                return Err(format!("{seat:?} is shown mines early: {cells}"));
            }
            let opened = if self.is_battle { rival.opened } else { opened_by_all };
            if cells.matches(|it: char| it.is_ascii_digit()).count() != usize::from(opened) {
                return Err(format!("{rival:?} does not count {cells}"));
            }
        }
        Ok(())
    }
}

/// The same board, with two of its mines moved or not.
fn stirred(Layout { start, rows }: &Layout, dice: &mut Dice) -> Layout {
    let mut cells = rows.concat().into_bytes();
    for _ in 0..2 {
        let mine = (0..cells.len()).filter(|cell| cells[*cell] == b'*').choose(dice).unwrap();
        let other = dice.random_range(0..cells.len());
        cells.swap(mine, other);
    }
    let rows = cells.chunks(WIDTH.into()).map(|row| String::from_utf8_lossy(row).into());
    Layout { start: *start, rows: rows.collect() }
}

/// What the latest moment may rightly show: the viewer's own cells, and of a rival, how many cells
/// they opened and whether they hit a mine. Outside a battle there is one board, which all see.
fn fair_news(world: &World<Mines>, viewer: Viewer) -> Vec<Value> {
    let own_id = viewer.seat().map(|seat| json!(world.hosted.roster().id(seat)));
    let fair = |event: Value| match event["type"].as_str() {
        Some("moved") if !is_battle(world) => Some(event),
        Some("moved") if Some(&event["player_id"]) == own_id.as_ref() => Some(event),
        Some("moved") => {
            let runs = event["changes"].as_array().unwrap().iter();
            let letters = runs.flat_map(|run| run["cells"].as_str().unwrap().chars());
            Some(letters.filter(char::is_ascii_digit).count()).filter(|n| *n > 0).map(Value::from)
        }
        Some("frozen" | "clock_started") => Some(event["type"].clone()),
        _ => None,
    };
    let mut news = Vec::from_iter(world.news.iter().filter_map(|entry| fair(json!(entry.event))));
    news.push(known_to_all_racers(world, viewer));
    news
}

fn view_of(world: &World<Mines>, viewer: Viewer) -> View {
    world.hosted.state::<Mines>().unwrap().view(viewer, 0)
}

fn is_battle(world: &World<Mines>) -> bool {
    view_of(world, Viewer::Spectator).mode == Some(Mode::Battle)
}

/// For a viewer who is out of a battle: the numbers that every racer has open, and who else has.
fn known_to_all_racers(world: &World<Mines>, viewer: Viewer) -> Value {
    let is_out = view_of(world, viewer).board.is_some_and(|it| it.state == BoardState::Lost);
    if !is_out || !is_battle(world) {
        return Value::Null;
    }
    let boards = world.hosted.roster().seats().iter().map(|it| view_of(world, Viewer::Seat(it)));
    let boards = Vec::from_iter(boards.map(|view| view.board.unwrap()));
    let letter = |board: &BoardView, cell: usize| board.rows.concat().as_bytes()[cell];
    let racers = || boards.iter().filter(|board| board.state != BoardState::Lost);
    let cells = 0..usize::from(WIDTH * HEIGHT);
    let known = cells.filter(|cell| racers().all(|it| letter(it, *cell).is_ascii_digit()));
    let number = |board, cell| Some(letter(board, cell)).filter(u8::is_ascii_digit);
    known
        .map(|cell| json!([cell, Vec::from_iter(boards.iter().map(|it| number(it, cell)))]))
        .collect()
}

impl Secrets for Clicking {
    fn other_deal(
        &mut self,
        _: &Setup,
        deal: &Option<Layout>,
        _: Viewer,
        dice: &mut Dice,
    ) -> Option<Layout> {
        let layout = deal.as_ref()?;
        let opening = |layout: &Layout| Table::battle(layout.clone(), 2).rows();
        let shown = opening(layout);
        std::iter::repeat_with(|| stirred(layout, dice)).find(|other| opening(other) == shown)
    }

    fn other_draw(&mut self, draw: Draw, _command: &Value, dice: &mut Dice) -> Draw {
        let Draw::Layout(layout) = draw else { return draw };
        Draw::Layout(stirred(&layout, dice))
    }

    fn any_moves(
        &mut self,
        [world, _]: [World<Mines>; 2],
        viewer: Viewer,
        _now: Millis,
        dice: &mut Dice,
    ) -> Vec<Pair> {
        let Some(seat) = world.hosted.seated().iter().choose(dice) else { return Vec::new() };
        let (command, _) = any_command(dice);
        let input = Input::Command { seat, command: json!(command) };
        let is_hidden = self.is_battle
            && viewer != Viewer::Seat(seat)
            && matches!(command, Command::Mark { .. });
        vec![[Some(input.clone()), Some(input).filter(|_| !is_hidden || dice.random())]]
    }

    fn have_parted(&mut self, worlds: [World<Mines>; 2], viewer: Viewer) -> bool {
        worlds.iter().any(|world| world.hosted.outcome().is_some())
            || fair_news(&worlds[0], viewer) != fair_news(&worlds[1], viewer)
    }
}

#[test]
fn random_matches_end_keep_their_promises_and_replay() {
    let totals = simulate(&mut Clicking::default(), 0..120).unwrap();
    assert!(totals.accepted > 3_000 && totals.refused > 500, "{totals:?}");
}

#[test]
fn nobody_can_tell_where_the_covered_mines_are_or_what_a_rival_marks() {
    let totals = compare_worlds(&mut Clicking::default(), 0..200).unwrap();
    assert!(totals.accepted > 2_000, "{totals:?}");
}
