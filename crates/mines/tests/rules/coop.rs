//! One board for all, and shared lives.

use madang_engine::{AnyGame, Dice, Input, Roster};
use madang_mines::{BoardState, Command};
use madang_protocol::Seats;
use rand::SeedableRng;
use serde_json::json;

use crate::table::{GAME, Table, laid, seat};

const WALL: &[&str] = &["...*...", "...*...", "...*...", "...*...", "...*..."];

fn crew(lives: u16, players: usize) -> Table {
    Table::given(WALL, json!({"mode": "coop", "lives": lives}), players)
}

#[test]
fn all_clear_one_board_and_the_result_says_who_did_what() {
    let mut table = crew(2, 3);
    table.play(1, Command::open(0, 0));
    table.play(2, Command::open(3, 0));
    assert_eq!((&*table.rows()[0], &table.view(0)["lives"]), ("002F...", &json!(1)));
    assert_eq!(table.watched()["board"], table.view(2)["board"]);
    table.now += 4_000;

    table.open(6, 0);

    let did = |id, opened, lives_lost| json!({"player_id": id, "opened": opened, "clicks": 1, "lives_lost": lives_lost});
    let crew = [did("p0", 15, 0), did("p1", 15, 0), did("p2", 0, 1)];
    assert_eq!(table.result(), json!({"won": true, "time_ms": 4_000, "bbbv": 2, "crew": crew}));
    assert!(table.game.outcome().unwrap().seats.iter().all(|seat| seat.won));
    assert_eq!(table.board(1).mines_left, 0);
}

#[test]
fn the_last_life_ends_the_game_and_a_mine_costs_only_one() {
    let mut table = crew(2, 2);
    table.open(3, 0);
    table.play(1, Command::open(3, 0));
    assert_eq!(table.view(1)["lives"], 1);

    table.play(1, Command::open(3, 1));

    assert_eq!(table.rows()[..3], ["...F...", "...X...", "...*..."]);
    assert_eq!((&table.result()["won"], table.board(0).state), (&json!(false), BoardState::Lost));
}

#[test]
fn the_others_play_on_without_one_who_quits() {
    let mut table = crew(3, 3);
    table.open(0, 0);

    table.play(0, Command::Resign {});
    table.apply(Input::Leave { seat: seat(1) });

    assert_eq!(table.refusal(0, Command::open(6, 0)), "not_playing");
    assert!(!table.game.cursor_audience(seat(0)).spectators);
    assert!(table.game.cursor_audience(seat(2)).spectators);
    table.clear(2);
    let won: Vec<_> = table.game.outcome().unwrap().seats.iter().map(|it| it.won).collect();
    assert_eq!(won, [false, false, true]);
}

#[test]
fn bots_clear_a_board_together() {
    let settings = json!({"mode": "coop", "no_guess": true});
    let (setup, dice) = (GAME.setup(&settings, 3).unwrap(), &mut Dice::seed_from_u64(1));
    let mut table = Table::new(&settings, laid(&json!({}), (0, 0), 1), 3);
    let mut bots = GAME.bots(&setup, &Roster::numbered(3), Seats::all(3), dice).unwrap();

    while bots.fast_forward(&mut table.game, &mut table.now, dice).is_some() {}

    assert_eq!((&table.result()["won"], &table.view(0)["lives"]), (&json!(true), &json!(3)));
}
