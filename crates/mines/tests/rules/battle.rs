//! The countdown, freezing, and how a battle is ranked.

use madang_engine::{AnyGame, Dice, Input, Roster};
use madang_mines::{BoardState, Command, Layout, Mark};
use madang_protocol::Viewer;
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::{BEGAN, GAME, Table, custom, layout, seat};

/// Its opening has 15 cells, and 15 more lie beyond the wall.
fn wall() -> Layout {
    layout((0, 0), &["...*...", "...*...", "...*...", "...*...", "...*..."])
}

/// Each player's id and rank, the best first.
fn ranks(table: &Table) -> Value {
    let result = table.result();
    let standings = result["standings"].as_array().unwrap().iter();
    standings.map(|it| json!([it["player_id"], it["rank"]])).collect()
}

#[test]
fn all_see_the_same_opening_and_wait_for_the_countdown() {
    let mut table = Table::new(&custom("battle", &wall()), wall(), 2);

    assert_eq!(table.view(0)["phase"]["kind"], "ready");
    assert_eq!(table.view(0)["phase"]["ends_at"], BEGAN + 3_000);
    assert_eq!(table.rows(), ["002....", "003....", "003....", "003....", "002...."]);
    assert_eq!(table.board(1), table.board(0));
    assert_eq!(table.refusal(0, Command::open(6, 0)), "wrong_phase");

    table.meet_deadline();

    assert_eq!(table.view(0)["phase"]["kind"], "playing");
    assert_eq!(table.view(0)["phase"]["ends_at"], BEGAN + 603_000);
}

#[test]
fn rivals_and_spectators_get_counts_and_no_cells() {
    let mut table = Table::battle(wall(), 2);
    let untouched = table.rows();

    table.play(1, Command::open(4, 0));

    let rival = |id, opened| {
        json!({"player_id": format!("p{id}"), "nickname": format!("Player {id}"),
               "opened": opened, "state": "playing"})
    };
    let watched = table.game.view(Viewer::Spectator, table.now).0;
    assert_eq!((table.rows(), &table.view(0)["rivals"]), (untouched, &json!([rival(1, 16)])));
    assert_eq!(watched["board"], json!(null));
    assert_eq!(watched["rivals"], json!([rival(0, 15), rival(1, 16)]));
}

#[test]
fn a_mine_freezes_its_player_for_five_seconds_and_stays_as_a_fixed_flag() {
    let mut table = Table::battle(wall(), 2);

    table.open(3, 0);

    let thaw = table.now + 5_000;
    assert_eq!((table.board(0).frozen_until_at, table.board(0).mines_left), (Some(thaw), 4));
    table.now = thaw - 1;
    for command in [Command::open(4, 0), Command::mark(4, 0, None), Command::chord(2, 0)] {
        assert_eq!(table.refusal(0, command), "frozen");
    }
    table.play(1, Command::open(4, 0));

    table.meet_deadline();
    table.mark(3, 0, Mark::None);
    table.open(3, 0);

    assert_eq!((table.now, table.board(0).frozen_until_at), (thaw, None));
    assert_eq!((&*table.rows()[0], table.board(0).state), ("002F...", BoardState::Playing));
}

#[test]
fn the_first_to_clear_wins_and_equal_counts_share_a_rank() {
    let mut table = Table::battle(wall(), 4);
    table.play(0, Command::open(4, 0));
    table.play(3, Command::open(4, 4));
    table.now += 7_500;

    table.clear(2);

    assert_eq!(ranks(&table), json!([["p2", 1], ["p0", 2], ["p3", 2], ["p1", 4]]));
    let [first, second] = [0, 1].map(|place| table.result()["standings"][place].take());
    assert_eq!((&first["opened"], &first["time_ms"]), (&json!(30), &json!(7_500)));
    assert_eq!((&second["opened"], &second["time_ms"]), (&json!(16), &json!(null)));
    assert_eq!((table.board(2).state, table.board(0).state), (BoardState::Won, BoardState::Lost));
    assert_eq!(table.rows()[0], "002*2..");
}

#[test]
fn at_the_time_limit_the_most_cells_win() {
    let mut table = Table::battle(wall(), 3);
    table.play(1, Command::open(4, 0));
    table.play(2, Command::open(4, 1));

    table.meet_deadline();

    assert_eq!(ranks(&table), json!([["p1", 1], ["p2", 1], ["p0", 3]]));
    let won: Vec<_> = table.game.outcome().unwrap().seats.iter().map(|it| it.won).collect();
    assert_eq!(won, [false, true, true]);
}

#[test]
fn whoever_quits_ranks_last_and_sees_no_mine_until_the_last_one_left_has_won() {
    let mut table = Table::battle(wall(), 3);
    table.open(4, 0);

    table.play(0, Command::Resign {});
    assert_eq!((table.board(0).state, &*table.rows()[0]), (BoardState::Lost, "002.2.."));
    assert_eq!(table.refusal(0, Command::open(6, 0)), "not_playing");
    table.apply(Input::Leave { seat: seat(0) });
    assert_eq!(table.result(), json!(null));
    table.apply(Input::Leave { seat: seat(2) });

    assert_eq!(ranks(&table), json!([["p1", 1], ["p2", 2], ["p0", 3]]));
    let left: Vec<_> = table.game.outcome().unwrap().seats.iter().map(|it| it.left).collect();
    assert_eq!(left, [false, false, true]);
}

#[test]
fn an_outage_stops_the_clock_the_freeze_and_the_time_limit() {
    let mut table = Table::battle(wall(), 2);
    table.open(3, 0);
    table.now += 1_000;

    table.sit_out_outage(60_000);

    assert_eq!(table.board(0).elapsed_ms, 1_000);
    assert_eq!(table.board(0).frozen_until_at, Some(table.now + 4_000));
    assert_eq!(table.view(0)["phase"]["ends_at"], table.now + 599_000);
}

#[test]
fn an_abandoned_battle_has_no_winner() {
    let mut table = Table::battle(wall(), 2);

    table.apply(Input::Abandon);

    let outcome = table.game.outcome().unwrap();
    assert!(outcome.abandoned && outcome.seats.iter().all(|seat| !seat.won), "{outcome:?}");
}

#[test]
fn a_sparse_board_is_dealt_until_there_is_something_to_play() {
    let settings =
        json!({"mode": "battle", "preset": "custom", "width": 9, "height": 9, "mines": 1});
    let setup = GAME.setup(&settings, 2).unwrap();
    for seed in 0..20 {
        let deal = GAME.deal(&setup, 2, &mut Dice::seed_from_u64(seed)).unwrap();
        let table = Table::battle(serde_json::from_value(deal).unwrap(), 2);
        assert_eq!(table.board(0).state, BoardState::Playing, "seed {seed}");
    }
}

#[test]
fn an_opening_that_clears_the_board_is_a_tie() {
    let table = Table::battle(layout((4, 4), &["*....", ".....", ".....", ".....", "....."]), 2);

    assert_eq!(ranks(&table), json!([["p0", 1], ["p1", 1]]));
}

#[test]
fn the_winners_board_is_flagged_however_they_won() {
    let mut cleared = Table::battle(wall(), 2);
    cleared.clear(0);
    let mut outlasted = Table::battle(wall(), 2);
    outlasted.mark(6, 0, Mark::Flag);
    outlasted.play(1, Command::Resign {});

    for (table, top_row) in [(cleared, "002F200"), (outlasted, "002F..!")] {
        assert_eq!((&*table.rows()[0], table.board(0).mines_left), (top_row, 0));
        assert_eq!((&*table.rows_of(1)[0], table.board(1).mines_left), ("002*...", 5));
    }
}

#[test]
fn a_battle_in_which_nobody_moves_has_no_winner() {
    let mut table = Table::battle(wall(), 2);

    table.meet_deadline();

    let outcome = table.game.outcome().unwrap();
    assert!(outcome.abandoned && outcome.seats.iter().all(|seat| !seat.won), "{outcome:?}");
}

#[test]
fn one_who_is_out_sees_a_cell_once_every_racer_has_it_open() {
    let mut table = Table::battle(wall(), 3);
    let top_rows = |view: Value| {
        Value::from_iter(
            view["rival_boards"].as_array().unwrap().iter().map(|it| it["rows"][0].clone()),
        )
    };
    table.play(1, Command::open(4, 0));
    table.play(1, Command::mark(3, 0, None));
    assert_eq!(top_rows(table.view(0)), json!([]));

    table.play(0, Command::Resign {});
    assert_eq!(top_rows(table.view(0)), json!(["002....", "002...."]));
    table.play(2, Command::open(4, 0));
    assert_eq!(top_rows(table.view(0)), json!(["002.2..", "002.2.."]));
    assert_eq!([table.view(1), table.watched()].map(top_rows), [json!([]), json!([])]);

    table.clear(2);
    assert_eq!(top_rows(table.view(0)), json!(["002F2..", "002F200"]));
    assert_eq!(top_rows(table.watched()), json!(["002*...", "002F2..", "002F200"]));
}

#[test]
fn the_last_person_racing_bots_is_watched_with_all_their_numbers_and_no_mark() {
    let setup = GAME.setup(&custom("battle", &wall()), 3).unwrap();
    let mut table = Table::battle(wall(), 3);
    let roster = Roster::numbered(3).with_bots(seat(2).into());
    table.game = GAME.begin("m".into(), &setup, &json!(wall()), roster, BEGAN).unwrap();
    table.meet_deadline();
    table.play(0, Command::Resign {});

    table.play(1, Command::mark(3, 0, None));
    table.play(1, Command::open(4, 1));
    table.play(2, Command::open(4, 0));

    let boards = &table.view(0)["rival_boards"];
    assert_eq!([&boards[0]["rows"][0], &boards[1]["rows"][0]], ["002....", "002...."]);
    assert_eq!([&boards[0]["rows"][1], &boards[1]["rows"][1]], ["003.3..", "003...."]);
}

#[test]
fn one_who_is_gone_is_missed_but_not_by_the_first_rules() {
    let settings = custom("battle", &wall());
    let tables = [Table::new(&settings, wall(), 2), Table::by_first_rules(&settings, wall(), 2)];
    let missed = tables.map(|mut table| {
        table.apply(Input::Presence { connected: seat(0).into(), away: Default::default() });
        table.game.longest_missed().map(|(seat, _)| seat)
    });
    assert_eq!(missed, [Some(seat(1)), None]);
}
