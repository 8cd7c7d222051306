//! A match whose mines the test chooses.

use madang_engine::{AnyGame, Dice, Hosted, Input, Match, Roster, Submitted};
use madang_mines::{BoardView, Command, Layout, LayoutRequest, Mark, Mines};
use madang_protocol::{CommandBody, MatchStart, Millis, Rejection, Seat, Viewer};
use rand::SeedableRng;
use serde_json::{Value, json};

pub const GAME: Hosted<Mines> = Hosted::GAME;
pub const BEGAN: Millis = 1_800_000_000_000;

pub fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

pub fn layout(start: (u16, u16), rows: &[&str]) -> Layout {
    Layout { start, rows: rows.iter().map(|row| row.to_string()).collect() }
}

/// The mines that the game itself lays for a first click.
pub fn laid(settings: &Value, (x, y): (u16, u16), seed: u64) -> Layout {
    let setup = serde_json::from_value(GAME.setup(settings, 1).unwrap()).unwrap();
    LayoutRequest::new(&setup, x, y).unwrap().lay(&mut Dice::seed_from_u64(seed)).unwrap()
}

/// Settings for a board of the shape of `layout`.
pub fn custom(mode: &str, Layout { rows, .. }: &Layout) -> Value {
    let mines = rows.concat().matches('*').count();
    json!({
        "mode": mode, "preset": "custom", "width": rows[0].len(), "height": rows.len(),
        "mines": mines, "first_click": "any",
    })
}

pub struct Table {
    pub game: Match,
    pub now: Millis,
    pub layout: Layout,
    setup: Value,
}

impl Table {
    pub fn solo(rows: &[&str]) -> Self {
        let layout = layout((0, 0), rows);
        Self::new(&custom("solo", &layout), layout, 1)
    }

    /// A battle whose countdown is over.
    pub fn battle(layout: Layout, players: usize) -> Self {
        let mut table = Self::new(&custom("battle", &layout), layout, players);
        table.meet_deadline();
        table
    }

    pub fn new(settings: &Value, layout: Layout, players: usize) -> Self {
        Self::of_setup(GAME.setup(settings, players).unwrap(), layout, players)
    }

    /// A match that 0.1.0 began.
    pub fn by_first_rules(settings: &Value, layout: Layout, players: usize) -> Self {
        let mut setup = GAME.setup(settings, players).unwrap();
        setup.as_object_mut().unwrap().remove("revised").unwrap();
        Self::of_setup(setup, layout, players)
    }

    /// A match whose settings are these, with the `layout`.
    pub fn given(rows: &[&str], mut settings: Value, players: usize) -> Self {
        settings["layout"] = json!(rows);
        Self::new(&settings, layout((0, 0), rows), players)
    }

    pub fn of_setup(setup: Value, layout: Layout, players: usize) -> Self {
        let is_dealt = setup["mode"] == "battle" || setup["daily"] == true;
        let deal = json!(is_dealt.then_some(&layout));
        let game = GAME.begin("m".into(), &setup, &deal, Roster::numbered(players), BEGAN).unwrap();
        Self { game, now: BEGAN, layout, setup }
    }

    /// Sends a command as the host does, but answers a draw with the table's own mines.
    pub fn send(&mut self, player: usize, command: Value) -> Result<(), Rejection> {
        let body = CommandBody::Game(command.clone());
        if let Submitted::NeedsDraw(job) = self.game.submit(seat(player), &body, None, self.now)? {
            let draw = match command["type"].as_str() {
                Some("hint") => job(&mut Dice::seed_from_u64(0))?,
                _ => json!({"start": [command["x"], command["y"]], "rows": self.layout.rows}),
            };
            self.apply(Input::Draw { draw });
            self.game.apply(&Input::Command { seat: seat(player), command }, self.now)?;
        }
        Ok(())
    }

    pub fn play(&mut self, player: usize, command: Command) {
        self.send(player, json!(command)).unwrap();
    }

    /// The code with which a command is refused. The refusal must change nothing.
    pub fn refusal(&mut self, player: usize, command: Command) -> &'static str {
        let before = format!("{:?}", self.game);
        let refusal = self.send(player, json!(command)).unwrap_err();
        assert!(format!("{:?}", self.game) == before, "{refusal} changed the match");
        refusal.code
    }

    pub fn open(&mut self, x: u16, y: u16) {
        self.play(0, Command::open(x, y));
    }

    pub fn mark(&mut self, x: u16, y: u16, mark: Mark) {
        self.play(0, Command::mark(x, y, Some(mark)));
    }

    pub fn chord(&mut self, x: u16, y: u16) {
        self.play(0, Command::chord(x, y));
    }

    /// Opens every safe cell that is still covered.
    pub fn clear(&mut self, player: usize) {
        for (y, row) in (0..).zip(self.layout.rows.clone()) {
            for (x, _) in (0..).zip(row.bytes()).filter(|(_, letter)| *letter != b'*') {
                if self.game.outcome().is_none() {
                    self.play(player, Command::open(x, y));
                }
            }
        }
    }

    pub fn apply(&mut self, input: Input) {
        self.game.apply(&input, self.now).unwrap();
    }

    pub fn meet_deadline(&mut self) {
        self.now = self.game.next_deadline().unwrap();
        self.apply(Input::Deadline);
    }

    pub fn sit_out_outage(&mut self, lost: Millis) {
        self.now += lost;
        self.apply(Input::Resume { lost });
    }

    pub fn view(&self, player: usize) -> Value {
        self.game.view(Viewer::Seat(seat(player)), self.now).0
    }

    pub fn board(&self, player: usize) -> BoardView {
        serde_json::from_value(self.view(player)["board"].take()).unwrap()
    }

    pub fn rows(&self) -> Vec<String> {
        self.rows_of(0)
    }

    pub fn rows_of(&self, player: usize) -> Vec<String> {
        self.board(player).rows.iter().map(|row| row.to_string()).collect()
    }

    pub fn watched(&self) -> Value {
        self.game.view(Viewer::Spectator, self.now).0
    }

    /// The match's start, as it is stored with its result.
    pub fn start(&self) -> MatchStart {
        let start = json!({
            "match_id": "m", "room_id": "r", "game": "mines", "setup": self.setup,
            "players": self.game.roster().players(), "private": false, "started_at": BEGAN,
        });
        serde_json::from_value(start).unwrap()
    }

    pub fn result(&self) -> Value {
        self.view(0)["result"].take()
    }
}
