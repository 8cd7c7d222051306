//! Bots, on a clock that jumps. A test moves for the humans, and may move for a bot.

use madang_engine::{Bots, Dice, Input};
use madang_mafia::{Deal, Gesture, Role};
use madang_protocol::Millis;
use rand::{SeedableRng, seq::SliceRandom};
use serde_json::{Value, json};

use crate::table::*;

const SEEDS: std::ops::Range<u64> = 0..8;

struct BotMatch {
    table: Table,
    bots: Bots,
    dice: Dice,
}

impl BotMatch {
    /// Bots take every seat but those of `humans`.
    fn seated(deal: &Deal, settings: Value, humans: &[usize], seed: u64) -> Self {
        let seats = Vec::from_iter((0..deal.roles.len()).filter(|it| !humans.contains(it)));
        let (table, mut dice) = (Table::new(deal, settings, &seats), Dice::seed_from_u64(seed));
        Self { bots: Self::bots_for(&table, &mut dice), table, dice }
    }

    fn of(roles: impl Into<Vec<Role>>, humans: &[usize], seed: u64) -> Self {
        Self::seated(&Deal::of(roles), json!({"rules": {"minigames": false}}), humans, seed)
    }

    fn bots_for(Table { game, setup, .. }: &Table, dice: &mut Dice) -> Bots {
        GAME.bots(setup, game.roster(), game.roster().bots(), dice).unwrap()
    }

    /// As a server that comes back does.
    fn restart(&mut self) {
        self.bots = Self::bots_for(&self.table, &mut self.dice);
    }

    /// The next move or deadline. No bot's move is ever refused.
    fn step(&mut self) -> Option<Input> {
        let Table { game, now, .. } = &mut self.table;
        self.bots.fast_forward(game, now, &mut self.dice).map(Result::unwrap)
    }

    /// Plays out the current phase, and gives each input with the time since this call.
    fn play_phase(&mut self) -> Vec<(Millis, Input)> {
        let (phase, began, mut inputs) = (self.table.game.phase_number(), self.table.now, vec![]);
        while self.table.game.phase_number() == phase {
            let input = self.step().expect("a running match");
            inputs.push((self.table.now - began, input));
        }
        inputs
    }

    fn play_through(&mut self, phase: &str) {
        while self.table.phase() != phase {
            self.play_phase();
        }
        self.play_phase();
    }

    fn play_to_the_end(&mut self) {
        while self.step().is_some() {}
    }

    /// Whom a player voted for in the first vote, as an id.
    fn vote_of(&self, voter: usize) -> Value {
        let votes = self.table.announced("votes_cast")[0]["votes"].take();
        let vote = votes.as_array().unwrap().iter().find(|vote| vote["voter"] == id(voter));
        vote.map_or(Value::Null, |vote| vote["target"].clone())
    }

    fn lines_of(&self, speaker: usize) -> Vec<String> {
        let lines = self.table.announced("chat").into_iter().filter(|it| it["from"] == id(speaker));
        lines.map(|line| line["text"].as_str().unwrap().to_owned()).collect()
    }
}

/// Eight with two mafia, in which seat 3 has `role` and the rest are citizens.
fn with_one(role: Role) -> Vec<Role> {
    let mut roles = plain(2, 8);
    roles[POLICE] = role;
    roles
}

#[test]
fn bots_of_every_role_finish_any_match_even_if_they_are_restarted_all_the_time() {
    let hurried = ["reveal", "night", "dawn", "discussion", "vote", "trial", "verdict", "shark"];
    let hurried: Value = hurried.into_iter().map(|phase| (phase, 1)).collect();
    let mut winners = Vec::new();
    for seed in 0..24 {
        let mut roles = [Role::ORIGINAL, &[Role::MAFIA; 2]].concat();
        roles.shuffle(&mut Dice::seed_from_u64(seed));
        let settings = json!({
            "preset": if seed % 2 == 0 { "octopus" } else { "wildcat" },
            "seconds": (seed % 3 == 0).then_some(&hurried),
            "rules": {"secret_ballot": seed % 5 == 0, "reveal_on_death": seed % 7 == 0},
        });
        let mut crew = BotMatch::seated(&Deal::of(roles), settings, &[], seed);

        for steps in 1.. {
            if steps % 150 == 0 {
                crew.restart();
            }
            let Some(_) = crew.step() else { break };
        }

        winners.push(crew.table.ending()[0].take());
    }
    assert!(!winners.contains(&Value::Null), "{winners:?}");
    assert!(winners.contains(&json!("town")) && winners.contains(&json!("mafia")), "{winners:?}");
}

#[test]
fn a_police_tells_its_finding_and_votes_on_it_even_after_a_restart() {
    for seed in SEEDS {
        let mut crew = BotMatch::of(with_one(Role::POLICE), &[], seed);
        crew.table.skip_to("night").select(POLICE, PARTNER).deadline();

        crew.restart();
        crew.play_through("vote");

        assert_eq!(crew.vote_of(POLICE), id(PARTNER), "seed {seed}");
        let lines = crew.lines_of(POLICE);
        assert!(lines[0].contains("Player 1") && lines[0].contains("mafia"), "{lines:?}");
    }
}

#[test]
fn a_police_never_checks_anyone_twice() {
    for seed in SEEDS {
        let mut crew = BotMatch::of(with_one(Role::POLICE), &[], seed);
        for _ in 0..3 {
            // The mafia are kept from killing, and the days pass unplayed.
            crew.table.skip_to("night").confirm([MAFIA, PARTNER]);
            crew.restart();
            crew.play_phase();
        }

        let findings = crew.table.told(POLICE, "investigation");
        assert_eq!(findings.len(), 3);
        assert!((0..3).all(|at| !findings[..at].contains(&findings[at])), "{findings:?}");
    }
}

#[test]
fn the_mafia_never_name_or_condemn_each_other() {
    let mut pardons = 0;
    for seed in SEEDS {
        let mut crew = BotMatch::of(with_one(Role::POLICE), &[], seed);
        let gang = [json!(id(MAFIA)), json!(id(PARTNER))];

        while let Some(input) = crew.step() {
            let Input::Command { seat, command } = input else { continue };
            if seat.index() <= PARTNER {
                assert!(!gang.contains(&command["target"]), "seed {seed}: {command}");
                if command["type"] == "verdict" && gang.contains(&crew.table.public()["accused"]) {
                    assert_eq!(command["guilty"], false, "seed {seed}");
                    pardons += 1;
                }
            }
        }
    }
    assert!(pardons > 0, "no mafia ever sat in judgement of the other");
}

#[test]
fn a_scoop_on_a_mafia_gets_them_executed() {
    for seed in SEEDS {
        let mut crew = BotMatch::of(with_one(Role::REPORTER), &[], seed);
        crew.table.skip_to("night").select(POLICE, MAFIA).deadline();

        crew.play_through("trial");

        assert_eq!(crew.table.announced("executed")[0]["player_id"], id(MAFIA), "seed {seed}");
    }
}

#[test]
fn bots_believe_a_human_s_finding_and_answer_in_their_language() {
    for (claim, in_korean) in
        [("I'm the cop, PLAYER 5 is mafia", false), ("경찰인데 Player 5 마피아", true)]
    {
        let mut crew = BotMatch::of(with_one(Role::POLICE), &[POLICE], 1);
        crew.table.skip_to("discussion").say(POLICE, "table", claim);

        crew.play_through("vote");

        assert_eq!(crew.table.announced("nominated"), [json!({"player_id": id(5)})], "{claim}");
        let answers = crew.lines_of(5);
        assert!(!answers.is_empty() && answers.iter().all(|it| it.is_ascii() != in_korean));
    }
}

#[test]
fn what_a_bot_does_depends_on_no_role_that_it_may_not_know() {
    let humans = Vec::from_iter(0..CITIZEN);
    for seed in SEEDS {
        let mut swapped = CATS;
        swapped[..CITIZEN].rotate_left(3);

        let [one, other] = [CATS, swapped].map(|roles| {
            let mut crew = BotMatch::of(roles, &humans, seed);
            crew.table.skip_to("discussion");
            Vec::from_iter((0..8).flat_map(|_| crew.play_phase()))
        });

        assert!(one.iter().any(|(_, input)| json!(input).to_string().contains("select")));
        assert_eq!(one, other, "seed {seed}");
    }
}

#[test]
fn a_night_is_as_long_whatever_the_bots_roles() {
    for seed in SEEDS {
        let confirmations = |roles: Vec<Role>| {
            let mut crew = BotMatch::of(roles, &[], seed);
            crew.table.skip_to("night");
            let night = crew.play_phase().into_iter();
            Vec::from_iter(night.filter(|(_, it)| json!(it)["command"]["command"] == confirm()))
        };

        let of_citizens = confirmations(plain(1, 8));

        assert_eq!(of_citizens.len(), 8);
        assert_eq!(confirmations(EIGHT.into()), of_citizens, "seed {seed}");
        assert_eq!(confirmations(CATS.into_iter().rev().collect()), of_citizens, "seed {seed}");
    }
}

#[test]
fn bots_take_a_moment_and_say_little() {
    let mut lines = 0;
    for seed in SEEDS {
        let mut crew = BotMatch::of(EIGHT, &[], seed);
        while crew.table.phase() != "ended" {
            let inputs = crew.play_phase();

            assert!(inputs[0].0 >= 500, "seed {seed}: {:?}", inputs[0]);
            for speaker in 0..8 {
                let is_theirs =
                    |it: &Input| matches!(it, Input::Chat { seat, .. } if seat.index() == speaker);
                let said = inputs.iter().filter(|(_, input)| is_theirs(input)).count();
                assert!(said <= 3, "seed {seed}: {inputs:?}");
                lines += said;
            }
        }
    }
    assert!(lines > 100, "only {lines} lines");
}

#[test]
fn living_and_dead_bots_play_the_minigames_at_a_pace_that_a_person_can_beat() {
    for (kind, fair) in [("fishing", 60..150), ("shark", 15..33)] {
        let mut crew = BotMatch::seated(&Deal::of(EIGHT), json!({}), &[], 1);
        crew.table.skip_to("night").all_send([MAFIA], json!({"type": "minigame", "kind": kind}));
        crew.table.kill(MAYOR);

        crew.play_through("minigame");

        let scores = crew.table.recorded("minigame_scores")[0]["scores"].take();
        let scores =
            Vec::from_iter(scores.as_array().unwrap().iter().flat_map(|it| it["score"].as_i64()));
        assert!(
            scores.len() == 8 && scores.iter().all(|it| fair.contains(it)),
            "{kind}: {scores:?}"
        );
    }
}

#[test]
fn mafia_bots_do_most_missions_and_fail_some() {
    let deal =
        Deal { missions: (2..10).map(|turn| (turn, Gesture::Victory)).collect(), ..Deal::of(CATS) };
    let (mut done, mut given) = (0, 0);
    for seed in 0..20 {
        let mut crew = BotMatch::seated(&deal, json!({"preset": "wildcat"}), &[], seed);
        crew.play_through("vote");
        given += crew.table.told(MAFIA, "mission_given").len();
        done += crew.table.announced("mission_done").len();
    }
    assert!(given == 20 && (10..20).contains(&done), "{done} of {given}");
}

#[test]
fn a_human_of_the_mafia_chooses_the_victim_by_pointer_or_by_name() {
    for seed in SEEDS {
        let [mut pointing, mut naming] =
            [(); 2].map(|()| BotMatch::of(plain(2, 8), &[MAFIA], seed));
        pointing.table.skip_to("night").select(MAFIA, 4);
        naming.table.skip_to("night").say(MAFIA, "mafia", "let's get player 4");

        for crew in [&mut pointing, &mut naming] {
            crew.play_phase();
            assert_eq!(
                crew.table.announced("killed"),
                [json!({"player_id": id(4)})],
                "seed {seed}"
            );
        }
    }
}

#[test]
fn when_the_prey_leaves_bots_that_had_confirmed_choose_and_confirm_again() {
    for seed in SEEDS {
        let mut crew = BotMatch::of(plain(1, 8), &[6, 7], seed);
        crew.table.skip_to("night").select(MAFIA, 7);
        while (0..6).any(|bot| crew.table.you(bot)["confirmed"] == false) {
            crew.step();
        }

        crew.table.leave(7).confirm([6]);
        let rest = crew.play_phase();

        assert!(rest.iter().all(|(_, input)| *input != Input::Deadline), "seed {seed}");
        assert_eq!(crew.table.announced("killed").len(), 1, "seed {seed}");
    }
}

#[test]
fn bots_wait_while_no_human_is_connected() {
    let mut crew = BotMatch::of(EIGHT, &[JESTER], 1);
    crew.table.skip_to("vote").connect([JESTER], false);

    assert_eq!(crew.step(), Some(Input::Deadline));
    assert_eq!(crew.table.ending(), json!([null, "abandoned"]));
}

#[test]
fn a_lone_human_lives_to_their_first_vote_and_sees_an_ending() {
    for seed in SEEDS {
        let mut crew = BotMatch::of(EIGHT, &[MAYOR], seed);

        crew.play_through("night");
        assert_eq!(crew.table.you(MAYOR)["alive"], true, "seed {seed}");
        crew.play_to_the_end();
        assert!(crew.table.ending()[0].is_string(), "seed {seed}");
    }
}
