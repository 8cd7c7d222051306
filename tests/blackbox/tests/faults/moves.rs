//! Choosing moves, and finding them again in a match's log.
//!
//! A move's **trace** is a sentence that the log yields once for each time that it was applied. No
//! player makes two moves with the same trace in a match.

use std::collections::HashSet;

use madang_blackbox::{Json, Value, json};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use crate::witness::cells;

/// Five players stay under the 200 lines past which a snapshot would leave some out.
const LINES_PER_MATCH: u32 = 39;

pub struct Move {
    pub command: Value,
    /// `confirm` has none: the view shows it instead.
    pub trace: Option<String>,
}

/// What one player has done in one match.
pub struct Plan {
    pub match_id: String,
    player_id: String,
    lines_said: u32,
    /// Until a Minesweeper player resigns.
    clicks_left: u32,
    done: HashSet<String>,
}

impl Plan {
    pub fn new(match_id: &str, player_id: &str, dice: &mut StdRng) -> Self {
        Self {
            match_id: match_id.to_owned(),
            player_id: player_id.to_owned(),
            lines_said: 0,
            clicks_left: dice.random_range(5..60),
            done: HashSet::new(),
        }
    }

    /// In a `hurry`, only what brings the match to its end.
    pub fn next(&mut self, view: &Value, hurry: bool, dice: &mut StdRng) -> Option<Move> {
        let mut chosen = if !hurry && self.lines_said < LINES_PER_MATCH && dice.random_bool(0.4) {
            self.chat(view)
        } else if view["game"] == "mafia" {
            self.mafia(view, hurry, dice)
        } else {
            self.mines(view, hurry, dice)
        }?;
        chosen.command["id"] = format!("{:016x}", dice.random::<u64>()).into();
        chosen.command["phase"] = view["phase"]["id"].clone();
        Some(chosen)
    }

    fn chat(&mut self, view: &Value) -> Option<Move> {
        let channels = view["you"]["channels"].as_array();
        let channel = channels.map_or(Some("table"), |open| open.first().map(Json::text))?;
        self.lines_said += 1;
        let text = format!("line {}", self.lines_said);
        self.traced(said(&text), json!({"type": "chat", "channel": channel, "text": text}))
    }

    fn mafia(&mut self, view: &Value, hurry: bool, dice: &mut StdRng) -> Option<Move> {
        let (you, phase, turn) = (&view["you"], &view["phase"], view["turn"].number());
        let mut may_once = |action: &str| {
            you["actions"].list().iter().any(|it| it == action)
                && self.done.insert(format!("{action} {}", phase["id"]))
        };
        let would_save = you["role"] == "doctor" && phase["kind"] == "night";
        if !(hurry && would_save) && may_once("select") {
            let targets = you["targets"].list();
            let target = if hurry { targets.first() } else { targets.choose(dice) }?;
            let trace = chose(phase["kind"].text(), turn, target);
            self.traced(trace, json!({"type": "select", "target": target}))
        } else if may_once("verdict") {
            let guilty = (hurry || dice.random_bool(0.7)).into();
            self.traced(chose("trial", turn, &guilty), json!({"type": "verdict", "guilty": guilty}))
        } else {
            may_once("confirm").then(|| Move { command: json!({"type": "confirm"}), trace: None })
        }
    }

    fn mines(&mut self, view: &Value, hurry: bool, dice: &mut StdRng) -> Option<Move> {
        let is_ready = view["phase"]["kind"] == "ready";
        let is_counting_down = is_ready && !view["phase"]["ends_at"].is_null();
        if is_counting_down || self.done.contains(RESIGNED) {
            return None;
        }
        if !is_ready && (hurry || self.clicks_left == 0) {
            self.done.insert(RESIGNED.to_owned());
            return self.traced(RESIGNED.to_owned(), json!({"type": "resign"}));
        }
        let width = view["board"]["width"].number();
        let covered: Vec<_> = (0..).zip(cells(view)).filter(|(_, cell)| *cell == '.').collect();
        let (x, y) = covered.choose(dice).map(|(index, _)| (index % width, index / width))?;
        let action = if is_ready || dice.random_bool(0.1) { "open" } else { "mark" };
        self.clicks_left = self.clicks_left.saturating_sub(1);
        let trace = clicked(action, x, y);
        self.done.insert(trace.clone()).then_some(())?;
        self.traced(trace, json!({"type": action, "x": x, "y": y}))
    }

    fn traced(&self, deed: String, command: Value) -> Option<Move> {
        Some(Move { command, trace: Some(format!("{} {deed}", self.player_id)) })
    }
}

const RESIGNED: &str = "resigned";

fn said(text: &str) -> String {
    format!("said {text}")
}

fn chose(phase: &str, turn: i64, choice: &Value) -> String {
    format!("chose {choice} in the {phase} of turn {turn}")
}

fn clicked(action: &str, x: i64, y: i64) -> String {
    format!("did {action} at {x},{y}")
}

/// The traces in a match's whole log. A Mafia match must have one mafia.
pub fn traces(log: &[Value]) -> Vec<String> {
    let (mut found, mut turn, mut mafia) = (Vec::new(), 0, Value::Null);
    for event in log {
        let mut note = |who: &Value, deed: String| found.push(format!("{} {deed}", who.text()));
        match event["type"].text() {
            "phase_began" => turn = event["turn"].number(),
            "dealt" => {
                let mut roles = event["roles"].as_object().into_iter().flatten();
                mafia = roles.find(|(_, role)| *role == "mafia").map(|(id, _)| &**id).into();
            }
            "chat" => note(&event["from"], said(event["text"].text())),
            "night_choices" => {
                note(&mafia, chose("night", turn, &event["attacked"]));
                for choice in event["choices"].list() {
                    note(&choice["player_id"], chose("night", turn, &choice["target"]));
                }
            }
            "votes_cast" => (event["votes"].list().iter())
                .for_each(|vote| note(&vote["voter"], chose("vote", turn, &vote["target"]))),
            "verdicts_cast" => (event["verdicts"].list().iter())
                .for_each(|vote| note(&vote["voter"], chose("trial", turn, &vote["guilty"]))),
            "moved" => {
                let (x, y) = (event["x"].number(), event["y"].number());
                note(&event["player_id"], clicked(event["action"].text(), x, y));
            }
            "resigned" => note(&event["player_id"], RESIGNED.to_owned()),
            _ => {}
        }
    }
    found
}
