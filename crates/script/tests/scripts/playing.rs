//! Scripts that keep the contract.

use madang_engine::{AnyGame, Dice, Feed, Input, Roster};
use madang_protocol::{Audience, Channel, Seats, Viewer};
use rand::SeedableRng;
use serde_json::json;

use crate::{act, begin, lowest, probe, read, seat, send, view};

#[test]
fn the_lowest_lone_number_wins_and_a_pick_shows_to_its_player_alone() {
    let mut game = begin(&read(&lowest()), json!({}), 3, 0);
    let mut feeds = [0, 1].map(|index| Feed::open(&game, Viewer::Seat(seat(index)), 0));
    let pick = |number: u8| json!({"type": "pick", "number": number});

    send(&mut game, 0, pick(7)).unwrap();

    let [own, other] = feeds.each_mut().map(|feed| json!(feed.advance(&game, 0)));
    assert_eq!(own[1]["ops"][0], json!({"op": "replace", "path": "/data/your_pick", "value": 7}));
    assert!(other[1]["type"] == "patch" && !other.to_string().contains('7'), "{other}");
    assert_eq!(send(&mut game, 0, pick(1)).unwrap_err().code, "already_picked");
    send(&mut game, 1, pick(2)).unwrap();
    send(&mut game, 2, pick(2)).unwrap();
    assert_eq!(view(&game, 1)["phase"]["kind"], "ended");
    assert_eq!(view(&game, 1)["result"]["winners"], json!(["p0"]));
}

#[test]
fn an_outage_moves_the_deadline_and_a_leaver_is_heard_no_more() {
    let mut game = begin(&read(&lowest()), json!({"seconds": 5}), 3, 0);
    game.apply(&Input::Resume { lost: 700 }, 800).unwrap();
    game.apply(&Input::Leave { seat: seat(2) }, 900).unwrap();

    assert_eq!(game.next_deadline(), Some(5_700));
    assert_eq!(game.media_rights()[0].voice, Seats::all(2));
    assert_eq!(view(&game, 0)["players"][2]["left"], true);
    game.apply(&Input::Deadline, 5_700).unwrap();
    assert!(game.outcome().unwrap().seats[2].left);
}

#[test]
fn events_and_channels_reach_only_whom_the_script_names() {
    let mut game = begin(&read(&probe()), json!({}), 2, 0);
    act(&mut game, "whisper").unwrap();

    assert_eq!(game.log()[0].audience, Audience::only(seat(0)));
    let [table, den] = game.media_rights()[..] else { panic!("two channels") };
    assert_eq!((table.camera, table.voice), (Seats::all(2), Seats::from(seat(1))));
    assert_eq!((den.channel, den.audience), (Channel::new("den"), Audience::only(seat(0))));
    assert_eq!(game.view(Viewer::Spectator, 0).0["data"]["secret"], json!(null));
}

#[test]
fn chance_follows_the_seed_and_a_failed_call_uses_none_up() {
    let rolls = |seed, acts: &[&str]| {
        let mut game = begin(&read(&probe()), json!({}), 2, seed);
        acts.iter().for_each(|how| drop(act(&mut game, how)));
        view(&game, 0)["data"]["rolls"].take()
    };
    let first = rolls(1, &["roll", "roll"]);

    assert_ne!(first[0], first[1]);
    assert_eq!(first, rolls(1, &["roll", "throw", "roll"]));
    assert_ne!(first, rolls(2, &["roll", "roll"]));
    // Journals depend on it: the first 53 bits of SHA-256(seed, step, 0).
    assert!((first[0].as_f64().unwrap() - 0.4505251947718).abs() < 1e-12, "{first}");
}

#[test]
fn bots_end_a_match_that_replays_to_the_same_state() {
    let rules = read(&lowest());
    let (setup, roster) = (rules.setup(&json!({}), 4).unwrap(), Roster::numbered(4));
    for seed in 0..5 {
        let (dice, mut now) = (&mut Dice::seed_from_u64(seed), 0);
        let mut bots = rules.bots(&setup, &roster, roster.seats(), dice).unwrap();
        let [mut game, mut again] = [(); 2].map(|()| begin(&rules, json!({}), 4, 0));

        while let Some(input) = bots.fast_forward(&mut game, &mut now, dice) {
            again.replay(&input.unwrap(), now).unwrap();
        }

        assert!(game.outcome().is_some() && now < 20_000, "seed {seed}");
        assert!(again.matches(&game.fingerprint()), "seed {seed}");
    }
}
