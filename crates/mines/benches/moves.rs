//! What a move costs as the host makes it: from the command's JSON to the text of its frames.

use std::{hint::black_box, time::Instant};

use madang_engine::{AnyGame, Feed, Hosted, Input, Match, Roster};
use madang_mines::Mines;
use madang_protocol::{CommandBody, Seat, Viewer};
use serde_json::json;

const GAME: &dyn AnyGame = &Hosted::<Mines>::GAME;
const MOVES: usize = 2_001;

struct Solo {
    game: Match,
    feed: Feed,
    seat: Seat,
}

impl Solo {
    /// A square board whose clock runs. A wall of mines shuts off its top left `pocket` cells square.
    fn new(side: usize, pocket: usize) -> Self {
        let letter = |x: usize, y: usize| if x.max(y) == pocket { '*' } else { '.' };
        let row = |y| String::from_iter((0..side).map(|x| letter(x, y)));
        let layout = json!({"start": [pocket + 1, 0], "rows": Vec::from_iter((0..side).map(row))});
        let settings =
            json!({"preset": "custom", "width": side, "height": side, "mines": 2 * pocket + 1});
        let setup = GAME.setup(&settings, 1).expect("settings that start");
        let begun = GAME.begin("m".into(), &setup, &json!(null), Roster::numbered(1), 0);
        let (mut game, seat) = (begun.expect("a match"), Seat::try_from(0).expect("a seat"));
        let command = json!({"type": "open", "x": pocket + 1, "y": 0});
        for input in [Input::Draw { draw: layout }, Input::Command { seat, command }] {
            game.apply(&input, 0).expect("a first click");
        }
        Self { feed: Feed::open(&game, Viewer::Seat(seat), 0), game, seat }
    }

    fn play(&mut self, command: &CommandBody) {
        self.game.submit(self.seat, command, None, 1).map(drop).expect("a legal move");
        self.feed.follow(&self.game, 1, |frame| {
            black_box(frame);
        });
    }
}

/// Each move needs a fresh board, so each is timed alone, and the median is taken.
fn main() {
    let open = CommandBody::Game(json!({"type": "open", "x": 0, "y": 0}));
    for (side, pocket) in [(9, 1), (30, 1), (100, 1), (100, 10), (100, 30), (100, 90)] {
        let time = |_| {
            let mut solo = Solo::new(side, pocket);
            let began = Instant::now();
            solo.play(&open);
            began.elapsed()
        };
        let mut times = Vec::from_iter((0..MOVES).map(time));
        times.sort_unstable();
        println!("{side}×{side}, opening {}: {:.1?}", pocket * pocket, times[MOVES / 2]);
    }
}
