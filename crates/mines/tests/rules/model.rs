//! Random play, compared move by move with a naive model and with what a replay draws.

use madang_engine::Dice;
use madang_mines::{BoardState, Command, Mark};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    checker::near,
    table::{Table, laid},
};

/// The rules in their plainest form, with no thought for speed.
struct Model {
    width: usize,
    mines: Vec<bool>,
    shown: Vec<char>,
    /// The mines that were hit.
    hit: Vec<usize>,
    is_battle: bool,
}

impl Model {
    fn around(&self, cell: usize) -> Vec<usize> {
        near(cell, 1, self.width, self.mines.len() / self.width)
    }

    fn open(&mut self, cell: usize) {
        if !".?".contains(self.shown[cell]) {
            return;
        }
        if self.mines[cell] {
            self.shown[cell] = if self.is_battle { 'F' } else { 'X' };
            return self.hit.push(cell);
        }
        let number = self.around(cell).iter().filter(|next| self.mines[**next]).count();
        self.shown[cell] = char::from(b'0' + number as u8);
        if number == 0 {
            self.around(cell).into_iter().for_each(|next| self.open(next));
        }
    }

    fn chord(&mut self, cell: usize) {
        let flags = self.around(cell).iter().filter(|next| self.shown[**next] == 'F').count();
        if self.shown[cell].to_digit(10) == Some(flags as u32) {
            self.around(cell).into_iter().for_each(|next| self.open(next));
        }
    }

    fn mark(&mut self, cell: usize, mark: Option<Mark>) {
        self.shown[cell] = match (self.shown[cell], mark) {
            (old, _) if old.is_ascii_digit() || self.hit.contains(&cell) => old,
            (_, Some(Mark::Flag)) | ('.', None) => 'F',
            (_, Some(Mark::Question)) | ('F', None) => '?',
            _ => '.',
        };
    }

    fn is_won(&self) -> bool {
        self.shown.iter().zip(&self.mines).all(|(shown, mine)| *mine || shown.is_ascii_digit())
            && !self.is_lost()
    }

    fn is_lost(&self) -> bool {
        self.shown.contains(&'X')
    }

    fn letters(&self) -> String {
        let has_ended = self.is_won() || self.is_lost();
        let letter = |(shown, mine): (&char, &bool)| match shown {
            '.' | '?' if *mine && self.is_won() => 'F',
            '.' | '?' if has_ended && *mine => '*',
            'F' if has_ended && !mine => '!',
            _ => *shown,
        };
        self.shown.iter().zip(&self.mines).map(letter).collect()
    }

    /// Makes a move that is mostly sound, so that games last and some are won.
    fn any_move(&mut self, dice: &mut Dice) -> Command {
        let cell = dice.random_range(0..self.mines.len());
        let (x, y) = ((cell % self.width) as u16, (cell / self.width) as u16);
        let opens = self.mines[cell] == dice.random_ratio(1, 25);
        if dice.random_ratio(1, 4) {
            self.chord(cell);
            Command::chord(x, y)
        } else if opens && dice.random_ratio(5, 6) {
            self.open(cell);
            Command::open(x, y)
        } else {
            let marks = [None, Some(Mark::Flag), Some(Mark::Question), Some(Mark::None)];
            let mark = *marks.choose(dice).unwrap();
            self.mark(cell, mark);
            Command::mark(x, y, mark)
        }
    }
}

/// The first player's board, from the log alone.
fn replayed(table: &Table) -> Vec<String> {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let mut rows = Vec::new();
    for event in table.game.log().iter().map(|entry| json!(entry.event)) {
        if event["type"] == "board_set" {
            rows = vec![".".repeat(number(&event["width"])); number(&event["height"])];
        }
        if event["type"] == "mines_laid" {
            assert_eq!(event["rows"], json!(table.layout.rows));
        }
        for run in
            event["changes"].as_array().filter(|_| event["player_id"] == "p0").into_iter().flatten()
        {
            let (x, cells) = (number(&run["x"]), run["cells"].as_str().unwrap());
            rows[number(&run["y"])].replace_range(x..x + cells.len(), cells);
        }
    }
    rows
}

/// Plays one game to its end, and tells whether it was won.
fn play(seed: u64, is_battle: bool) -> bool {
    let dice = &mut Dice::seed_from_u64(seed);
    let (width, height) = (dice.random_range(5..10), dice.random_range(5..8));
    let mut settings = json!({
        "preset": "custom", "width": width, "height": height, "first_click": "any",
        "mines": dice.random_range(3..=width * height / 4),
    });
    let layout = laid(&settings, (0, 0), seed);
    let mines: Vec<_> = layout.rows.concat().chars().map(|letter| letter == '*').collect();
    let mut model = Model { width, shown: vec!['.'; mines.len()], mines, hit: vec![], is_battle };
    if is_battle {
        settings["mode"] = "battle".into();
        if !model.mines[0] {
            model.open(0);
        }
    }
    let mut table = Table::new(&settings, layout, 1 + usize::from(is_battle));
    if is_battle {
        table.meet_deadline();
    }

    while !model.is_won() && !model.is_lost() {
        let hit_before = model.hit.len();
        let command = model.any_move(dice);
        table.play(0, command);

        let (board, at) = (table.board(0), format!("seed {seed}, after {command:?}"));
        let flags = match model.is_won() {
            true => board.mines.into(),
            false => model.shown.iter().filter(|shown| **shown == 'F').count(),
        };
        assert_eq!(board.rows.concat(), model.letters(), "{at}");
        assert_eq!(board.mines_left, i32::from(board.mines) - flags as i32, "{at}");
        assert_eq!(board.state == BoardState::Won, model.is_won(), "{at}");
        assert_eq!(board.state == BoardState::Lost, model.is_lost(), "{at}");
        let freezes = is_battle && model.hit.len() > hit_before && !model.is_won();
        assert_eq!(board.frozen_until_at.is_some(), freezes, "{at}");
        if freezes {
            table.meet_deadline();
        }
    }
    assert_eq!(replayed(&table), table.rows(), "seed {seed}");
    model.is_won()
}

#[test]
fn solo_games_match_the_model() {
    let wins = (0..100).filter(|seed| play(*seed, false)).count();
    assert!((5..95).contains(&wins), "both endings must come up, but {wins} were won");
}

#[test]
fn battles_match_the_model() {
    assert!((0..30).all(|seed| play(seed, true)));
}
