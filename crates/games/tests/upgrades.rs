//! What 0.1.0 stored is played by its own rules, and what a newer build stores is left alone.

// Clippy exempts only `#[test]` functions, not the helpers that they share.
#![allow(clippy::unwrap_used)]

use madang_engine::{Fingerprint, Input, Match, Roster, UnknownRules};
use madang_games::builtin;
use madang_protocol::{LogEntry, MatchStart, Outcome, Seat, Viewer, limits::CHAT_LINES_PER_MATCH};
use serde_json::{Value, from_value, json};

const JOURNALS: &str = include_str!("../../../tests/fixtures/0.1.0/scaled/redis.json");
const MAFIA: &str = "h6q3mw4vf8jr3889";
const BATTLE: &str = "84kbrq620ehn3xh8";
const SOLO: &str = "6v291kprttq0w04j";

/// A match that 0.1.0 was killed in.
struct Stored {
    begin: Value,
    inputs: Vec<Value>,
}

impl Stored {
    fn of(room: &str) -> Self {
        let journals: Value = serde_json::from_str(JOURNALS).unwrap();
        let chunks = journals[format!("madang:journal:chunks:{room}")].as_array().unwrap();
        let lines = chunks.iter().flat_map(|chunk| chunk.as_str().unwrap().lines());
        let records: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
        let all = |kind| Vec::from_iter(records.iter().filter_map(|it| it.get(kind).cloned()));
        Self { begin: all("begin").remove(0), inputs: all("input") }
    }

    fn setup(&mut self) -> &mut Value {
        &mut self.begin["start"]["setup"]
    }

    fn start(&self) -> MatchStart {
        from_value(self.begin["start"].clone()).unwrap()
    }

    fn begin(&self) -> Result<Match, UnknownRules> {
        let (start, at) = (self.start(), self.begin["at"].as_i64().unwrap());
        let (game, roster) = (builtin().for_match(&start)?, Roster::new(start.players));
        game.begin(start.match_id, &start.setup, &self.begin["deal"], roster, at)
    }

    fn replay(&self) -> Match {
        let mut game = self.begin().unwrap();
        for record in &self.inputs {
            let input = from_value(record["input"].clone()).unwrap();
            game.replay(&input, record["at"].as_i64().unwrap()).unwrap();
        }
        game
    }

    /// The position under which its mafia would be rated.
    fn rated_as(&self) -> Option<String> {
        let result = json!({"winner": "town", "roles": {self.start().players[0].player_id.as_str(): "mafia"}});
        let outcome = Outcome { abandoned: false, result, seats: Vec::new() };
        let score = builtin().find("mafia").unwrap().score(&self.start(), &outcome, &[]);
        score.contest?.sides.remove(0).position
    }
}

/// Journals hold these numbers. If one changes, either the rules or the fingerprint did.
#[test]
fn released_journals_replay_to_the_same_fingerprints() {
    let pinned = json!([
        {"version": 1, "common": 10013789500905866854_u64, "game": 13393568832516377434_u64},
        {"version": 1, "common": 16847515994011439948_u64, "game": 5502031591988924837_u64},
        {"version": 1, "common": 261604422566696196_u64, "game": 4116863941369023524_u64},
    ]);

    let found = [MAFIA, BATTLE, SOLO].map(|room| json!(Stored::of(room).replay().fingerprint()));

    assert_eq!(json!(found), pinned);
}

#[test]
fn a_fingerprint_notices_a_replay_that_diverges() {
    let taken = Stored::of(MAFIA).replay().fingerprint();
    assert!(Stored::of(MAFIA).replay().matches(&taken));

    type Change = fn(&mut Stored);
    let changes: [(&str, Change); 3] = [
        ("a longer phase", |it| {
            it.setup()["seconds"]
                .as_object_mut()
                .unwrap()
                .values_mut()
                .for_each(|it| *it = 599.into());
        }),
        ("another rule", |it| it.setup()["rules"]["accused_only_speaks"] = false.into()),
        ("a lost input", |it| drop(it.inputs.pop())),
    ];
    for (case, change) in changes {
        let mut stored = Stored::of(MAFIA);
        change(&mut stored);
        assert!(!stored.replay().matches(&taken), "{case}");
    }
    let newer: Fingerprint = from_value(json!({"version": 999, "digest": "?"})).unwrap();
    assert!(Stored::of(MAFIA).replay().matches(&newer));
}

#[test]
fn a_newer_builds_match_has_unknown_rules() {
    for (room, place, newer, cause) in [
        (MAFIA, "/start", json!({"game": "chess"}), "the game `chess`"),
        (MAFIA, "/start", json!({"rules_version": 999}), "version 999"),
        (MAFIA, "/start/setup/rules", json!({"last_words": true}), "setup"),
        (MAFIA, "/start/setup/roles", json!({"vampire": 1}), "setup"),
        (MAFIA, "/start/setup/seconds", json!({"vigil": 9}), "setup"),
        (MAFIA, "/deal", json!({"roles": ["vampire"]}), "deal"),
        (MAFIA, "/deal", json!({"lovers": 3}), "deal"),
        (SOLO, "/start/setup", json!({"wraps": true}), "setup"),
        (SOLO, "/start/setup", json!({"mode": "team"}), "setup"),
        (BATTLE, "/deal", json!({"bonuses": []}), "deal"),
    ] {
        let mut stored = Stored::of(room);
        let fields = stored.begin.pointer_mut(place).unwrap().as_object_mut().unwrap();
        fields.extend(newer.as_object().unwrap().clone());

        let unknown = stored.begin().unwrap_err().to_string();

        assert!(unknown.contains(cause) && !unknown.contains("vampire"), "{newer}: {unknown}");
    }
}

/// A setup from before a switch or a timer was added lacks it, as these do.
#[test]
fn a_setup_without_a_switch_or_a_timer_is_played_as_before() {
    let mut stored = Stored::of(MAFIA);
    (stored.setup()["rules"], stored.setup()["seconds"]) = (json!({}), json!({}));

    let game = stored.begin().unwrap();

    assert_eq!(game.next_deadline(), Some(stored.begin["at"].as_i64().unwrap() + 8000));
}

#[test]
fn whether_a_match_is_rated_is_settled_at_its_start() {
    let mut stored = Stored::of(MAFIA);
    let rated = Some("octopus/4/mafia".to_owned());
    assert_eq!(stored.rated_as(), None, "0.1.0's match with longer phases");

    let usual = json!({
        "reveal": 8, "night": 30, "dawn": 6, "discussion": 90, "vote": 30, "trial": 30,
        "verdict": 5, "fishing": 20, "shark": 30,
    });
    stored.setup()["seconds"] = usual;
    assert_eq!(stored.rated_as(), rated, "0.1.0's match with 0.1.0's preset");

    let mafia = builtin().find("mafia").unwrap();
    *stored.setup() = mafia.setup(&json!({"preset": "octopus"}), 4).unwrap();
    stored.setup()["seconds"]["night"] = 45.into();
    assert_eq!(stored.rated_as(), rated, "a preset that is no longer today's");

    *stored.setup() =
        mafia.setup(&json!({"preset": "octopus", "seconds": {"night": 5}}), 4).unwrap();
    stored.setup()["seconds"]["night"] = 30.into();
    assert_eq!(stored.rated_as(), None, "a change that has since become the preset");
}

#[test]
fn a_replay_judges_no_chat_again() {
    let mut game = Stored::of(BATTLE).replay();
    let say = |channel: &str| -> Input {
        from_value(json!({"chat": {"seat": 0, "line": {"channel": channel, "text": "\u{202e}"}}}))
            .unwrap()
    };
    for _ in 0..=CHAT_LINES_PER_MATCH {
        game.replay(&say("table"), 0).unwrap();
    }
    assert_eq!(game.apply(&say("table"), 0).unwrap_err().code, "command_limit");

    assert_eq!(game.apply(&say("gone"), 0).unwrap_err().code, "channel_forbidden");
    game.replay(&say("gone"), 0).unwrap();
    let stored: Vec<LogEntry> = serde_json::from_str(&json!(game.log()).to_string()).unwrap();
    let hears = |seat| stored.last().unwrap().audience.includes(Viewer::Seat(seat));
    assert_eq!(Vec::from_iter(Seat::all(2).map(hears)), [true, false]);
}

#[test]
fn a_deleted_name_leaves_a_view_even_of_a_game_that_is_gone() {
    let game = Stored::of(MAFIA).replay();
    let deleted = [game.roster().players()[0].player_id.clone()];
    for id in ["mafia", "gone"] {
        let mut view = game.view(Viewer::Spectator, 0);
        view.0["game"] = id.into();

        builtin().remove_names(&mut view, &deleted);

        let names = [0, 1].map(|seat| view.0["players"][seat]["nickname"].clone());
        assert_eq!(names, ["", "player 2"], "{id}");
    }
}

#[test]
fn a_line_in_which_a_bot_names_a_person_goes_with_that_persons_account() {
    let mut stored = Stored::of(BATTLE);
    stored.begin["start"]["players"][0]["nickname"] = "민지 🐙".into();
    stored.begin["start"]["players"][1]["nickname"] = "Otto".into();
    stored.begin["start"]["players"][1]["bot"] = true.into();
    let mut game = stored.begin().unwrap();

    for (case, seat, text, owner) in [
        ("a bot names a person", 1, "민지 🐙님이 수상해요", 0),
        ("a bot names nobody", 1, "hello", 1),
        ("a person names a bot", 0, "Otto?", 0),
    ] {
        let line = json!({"chat": {"seat": seat, "line": {"channel": "table", "text": text}}});
        game.apply(&from_value(line).unwrap(), 0).unwrap();

        assert_eq!(game.log().last().unwrap().chat.unwrap().owner().index(), owner, "{case}");
    }
}
