//! The room's rows in SQL.

use std::collections::BTreeSet;

use madang_protocol::{
    Admits, LogEntry, MatchId, MatchResult, MatchStart, Member, Millis, Participant, PlayerId,
    Room, RoomId, RoomStatus, Settings, Visibility,
};
use madang_room::{MatchOrder, RoomCopy};
use serde_json::{Value, json};

pub const PLAYERS: usize = 2;

pub fn room_id() -> RoomId {
    "room".into()
}

pub fn player_id(index: usize) -> PlayerId {
    format!("p{index}").into()
}

#[derive(Default)]
pub struct Records {
    pub starts: Vec<MatchStart>,
    pub begun: BTreeSet<MatchId>,
    pub results: Vec<(MatchResult, Vec<LogEntry>)>,
}

impl Records {
    pub fn unfinished(&self) -> Option<&MatchStart> {
        self.starts.get(self.results.len())
    }

    pub fn start_match(&mut self, now: Millis) {
        let place = self.starts.len() + 1;
        let players = (0..PLAYERS).map(|index| Participant {
            player_id: player_id(index),
            nickname: String::new(),
            color: String::new(),
            bot: false,
        });
        let start = json!({
            "match_id": format!("m{place}"), "room_id": room_id(), "game": "counting",
            "setup": place, "players": Vec::from_iter(players), "private": false, "started_at": now,
        });
        self.starts.push(serde_json::from_value(start).unwrap());
    }

    pub fn room(&self, read_at: Millis) -> RoomCopy {
        let member = |index| Member {
            player_id: player_id(index),
            nickname: String::new(),
            color: String::new(),
            bot: false,
            spectator: false,
            camera: false,
            microphone: false,
            verified: false,
            ready: false,
            muted: false,
            mute: None,
        };
        let room = Room {
            id: room_id(),
            name: String::new(),
            game: "counting".into(),
            settings: Settings(Value::Null),
            effective_settings: Settings(Value::Null),
            rated: false,
            unrated_reason: None,
            status: self.unfinished().map_or(RoomStatus::Waiting, |_| RoomStatus::Playing),
            visibility: Visibility::Public,
            admits: Admits::Anyone,
            has_password: false,
            capacity: PLAYERS as u32,
            host_id: Some(player_id(0)),
            reservation: None,
            aborted: false,
            from_queue: false,
            presence: Default::default(),
            former_members: Vec::new(),
            your_mute: None,
            host_claim: None,
            invite_code: None,
            match_id: self.starts.last().map(|start| start.match_id.clone()),
            members: (0..PLAYERS).map(member).collect(),
        };
        RoomCopy { version: self.starts.len() as i64, read_at, room }
    }

    pub fn order(&self, now: Millis) -> Option<MatchOrder> {
        let start = self.unfinished()?.clone();
        let has_begun = self.begun.contains(&start.match_id);
        Some(MatchOrder { start, has_begun, room: Some(self.room(now)) })
    }

    pub fn result_of(&self, id: &MatchId) -> Option<&(MatchResult, Vec<LogEntry>)> {
        self.results.iter().find(|(result, _)| result.start.match_id == *id)
    }

    /// Storing a result again does nothing, so it must be the same one.
    pub fn save(&mut self, result: MatchResult, log: Vec<LogEntry>) -> Result<(), String> {
        let id = result.start.match_id.clone();
        if result.outcome.abandoned {
            return Err(format!("{id} was abandoned"));
        }
        match self.result_of(&id) {
            None => self.results.push((result, log)),
            Some(stored) if *stored == (result, log) => {}
            Some(_) => return Err(format!("{id} has two different results")),
        }
        Ok(())
    }
}
