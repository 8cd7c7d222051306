//! What one player has been shown, and whether any of it was taken back.

use std::collections::HashMap;

use madang_blackbox::{Json, Value};

#[derive(Default)]
pub struct Witness {
    pub room: Value,
    pub view: Value,
    /// The player's log of each match.
    pub logs: HashMap<String, Vec<Value>>,
    /// The phase in which a `confirm` was acknowledged.
    pub confirmed_in: Option<Value>,
    pub complaints: Vec<String>,
}

impl Witness {
    pub fn take_frame(&mut self, frame: &Value) {
        match frame["type"].text() {
            "snapshot" => self.take_snapshot(frame),
            "phase" => self.take_view(&frame["view"]),
            "patch" => {
                let ops: json_patch::Patch =
                    serde_json::from_value(frame["ops"].clone()).expect("a patch");
                if let Err(error) = json_patch::patch(&mut self.view, &ops) {
                    self.complain(format!("a patch does not fit: {error}"));
                }
            }
            "event" => self.log().push(frame["event"].clone()),
            "room" => self.room = frame["room"].clone(),
            _ => {}
        }
    }

    pub fn take_snapshot(&mut self, snapshot: &Value) {
        self.room = snapshot["room"].clone();
        self.take_view(&snapshot["view"]);
        if self.view.is_null() {
            return;
        }
        let log = snapshot["log"].list();
        let earlier = std::mem::replace(self.log(), log.to_vec());
        if let Some(place) = (0..earlier.len()).find(|place| log.get(*place) != earlier.get(*place))
        {
            let now = log.get(place).unwrap_or(&Value::Null);
            self.complain(format!(
                "two histories: event {place} was {}, now {now}",
                earlier[place]
            ));
        }
    }

    pub fn complain(&mut self, what: String) {
        self.complaints.push(format!("match {}: {what}", self.view["match_id"]));
    }

    fn log(&mut self) -> &mut Vec<Value> {
        self.logs.entry(self.view["match_id"].text().to_owned()).or_default()
    }

    fn take_view(&mut self, view: &Value) {
        if let Some(change) = self.taken_back(view) {
            self.complain(format!("two histories: {change}"));
        }
        self.view = view.clone();
    }

    fn taken_back(&self, new: &Value) -> Option<&'static str> {
        let old = &self.view;
        if new["match_id"] != old["match_id"] {
            let is_earlier = new["match_id"].as_str().is_none_or(|id| self.logs.contains_key(id));
            return is_earlier.then_some("the room went back to before this match");
        }
        if new.is_null() {
            return None;
        }
        let must_be_confirmed = self.confirmed_in.as_ref() == Some(&new["phase"]["id"]);
        let is_open = |cell: &char| cell.is_ascii_digit();
        let mut board = cells(old).zip(cells(new)).filter(|(was, _)| is_open(was));
        [
            (phase_number(new) < phase_number(old), "the phase went back"),
            (new["you"]["role"] != old["you"]["role"], "the role changed"),
            (must_be_confirmed && new["you"]["confirmed"] != true, "a confirmation was undone"),
            (board.any(|(was, is)| was != is), "an open cell changed"),
            (!old["result"].is_null() && new["result"] != old["result"], "the result changed"),
        ]
        .into_iter()
        .find_map(|(holds, change)| holds.then_some(change))
    }
}

/// A Minesweeper board's cells, row by row. Mafia has none.
pub fn cells(view: &Value) -> impl Iterator<Item = char> {
    view["board"]["rows"].as_array().into_iter().flatten().flat_map(|row| row.text().chars())
}

fn phase_number(view: &Value) -> u32 {
    let number = view["phase"]["id"].text().rsplit('.').next();
    number.and_then(|it| it.parse().ok()).expect("a phase id that ends in its number")
}
