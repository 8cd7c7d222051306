//! A match that began under 0.1.0 ends as 0.1.0 would have ended it.

use madang_engine::{Game, Roster, Step};
use madang_mafia::Mafia;
use madang_protocol::{Seat, Seats};
use serde_json::{Value, from_value, json};

/// This file gives it when it is run on the source of 0.1.0. Never change it.
const DIGEST_UNDER_0_1_0: u64 = 12_591_600_436_582_459_754;
const MATCHES: usize = 300;
const OTHERS: [&str; 10] = [
    "doctor",
    "police",
    "crazy_police",
    "mayor",
    "reporter",
    "jester",
    "detective",
    "thug",
    "psychologist",
    "citizen",
];

/// Its own generator, since the digest must outlive any version of `rand`.
struct Chance(u64);

impl Chance {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % end
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }
}

/// A setup and a deal, as 0.1.0 stored them.
fn any_start(players: usize, chance: &mut Chance) -> (Value, Value) {
    let mut roles = vec!["mafia"; 1 + chance.below((players - 1) / 2)];
    while roles.len() < players {
        roles.insert(chance.below(roles.len() + 1), OTHERS[chance.below(OTHERS.len())]);
    }
    let counts = roles.iter().map(|role| (*role, roles.iter().filter(|it| *it == role).count()));
    let switches = "first_day discussion votes_need_confirm nomination_quorum accused_votes \
        accused_only_speaks minigames dead_see_all reveal_on_death secret_ballot";
    let mut rules = Value::from_iter(switches.split(' ').map(|it| (it, chance.flip())));
    rules["trial"] = ["plurality", "majority"][chance.below(2)].into();
    (rules["turn_cap"], rules["mission_chance"]) = (json!(2 + chance.below(6)), json!(30));
    let timers = "reveal night dawn discussion vote trial verdict fishing shark".split(' ');
    let seconds = Value::from_iter(timers.map(|timer| (timer, 30)));
    let delusions = Vec::from_iter((0..players).map(|_| chance.below(1 << players)));
    (
        json!({"roles": Value::from_iter(counts), "seconds": seconds, "rules": rules}),
        json!({"roles": roles, "delusions": delusions, "shark_cells": [], "missions": {"3": "victory"}}),
    )
}

/// Legal or not. Most go against `favourite`, so that there are saves and trials.
fn any_command(players: usize, favourite: usize, chance: &mut Chance) -> Value {
    match chance.below(24) {
        0 => json!({"type": "select", "target": null}),
        1 => json!({"type": "gesture", "name": "victory"}),
        2 => json!({"type": "minigame", "kind": chance.flip().then_some("fishing")}),
        3 => json!({"type": "click"}),
        4..7 => json!({"type": "confirm"}),
        7..14 => json!({"type": "verdict", "guilty": chance.below(6) > 0}),
        14..17 => json!({"type": "select", "target": format!("p{}", chance.below(players))}),
        _ => json!({"type": "select", "target": format!("p{favourite}")}),
    }
}

/// Every answer, event, audience, channel and deadline, and the outcome.
fn play(chance: &mut Chance) -> String {
    let players = 4 + chance.below(13);
    let (setup, deal) = any_start(players, chance);
    let (mut step, everyone) = (Step::at(0), Seats::all(players));
    let roster = Roster::numbered(players);
    let mut game =
        Mafia::begin(from_value(setup).unwrap(), from_value(deal).unwrap(), roster, &mut step);
    let (mut record, mut left, mut favourite) = (String::new(), Seats::NONE, 0);
    while let Some(due) = game.next_deadline() {
        let seat = Seat::try_from(chance.below(players)).unwrap();
        if chance.below(4 * players) == 0 {
            (step.now, favourite) = (due, chance.below(players));
            game.deadline(&mut step);
            for it in game.media_rights() {
                record +=
                    &json!([it.channel, it.camera, it.voice, it.audience.seats, due]).to_string();
            }
        } else if left.contains(seat) {
            continue;
        } else if chance.below(800) == 0 {
            left.insert(seat);
            game.leave(seat, &mut step);
        } else {
            let command = from_value(any_command(players, favourite, chance)).unwrap();
            record += game.command(seat, &command, &mut step).map_or_else(|it| it.code, |()| "ok");
        }
    }
    for (audience, event) in step.into_events() {
        record += &json!([audience.seats & everyone, audience.spectators, event]).to_string();
    }
    record + &json!(game.outcome()).to_string()
}

#[test]
fn random_matches_with_setups_of_0_1_0_go_as_they_did_there() {
    let chance = &mut Chance(1);
    let record = String::from_iter((0..MATCHES).map(|_| play(chance)));

    for case in "saved scoop muted mission_failed jester_executed mafia_parity turn_cap".split(' ')
    {
        assert!(record.contains(case), "no match came to `{case}`");
    }
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    assert_eq!(record.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), DIGEST_UNDER_0_1_0);
}
