//! What outlasts a match. It is a stored format.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use madang_engine::{GameRegistry, Match, log::visible_to};
use madang_protocol::{Event, LogEntry, MatchId, Millis, PlayerId, Seat, Speaker, View, Viewer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::seen_commands::SeenCommands;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Checkpoint {
    pub finished: Option<FinishedMatch>,
    /// What was said between matches, before the latest one began.
    #[serde(default)]
    pub earlier_chat: VecDeque<Event>,
    /// Who wrote the lines, since they may leave.
    #[serde(default)]
    pub speakers: BTreeMap<PlayerId, Speaker>,
    /// What has been said since the last match ended.
    pub chat: VecDeque<Event>,
    #[serde(rename = "receipts")]
    pub seen_commands: SeenCommands,
    pub media: Value,
}

/// A match whose result is stored, as it is shown until the next starts. Showing it runs no rules.
#[derive(Clone, Serialize, Deserialize)]
pub struct FinishedMatch {
    pub match_id: MatchId,
    /// In seat order.
    players: Vec<(PlayerId, View)>,
    spectators: View,
    /// `None` if 0.1.0 stored it.
    #[serde(default)]
    pub onlookers: Option<Onlookers>,
    /// It is in SQL with the result.
    #[serde(skip)]
    pub log: Vec<LogEntry>,
    /// The deleted players who are known to be out of the views and the log.
    #[serde(skip)]
    forgotten: Vec<PlayerId>,
}

/// Who may see a finished match, besides its players.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Onlookers {
    Anyone,
    /// It was private, and these were in the room while it ran.
    Only(Vec<PlayerId>),
}

impl Checkpoint {
    /// Those whose name or chat it may show.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        let players = self.finished.iter().flat_map(|finished| {
            finished.players.iter().map(|(id, _)| id).filter(|id| !finished.forgotten.contains(id))
        });
        players.cloned().chain(self.chat_senders()).collect()
    }

    /// Drops these players' names and chat. `log` is the finished match's, without their lines.
    pub fn forget(&mut self, games: &GameRegistry, deleted: &[PlayerId], log: Vec<LogEntry>) {
        self.forget_chat(deleted);
        let Some(finished) = &mut self.finished else { return };
        let views = finished.players.iter_mut().map(|(_, view)| view);
        views.chain([&mut finished.spectators]).for_each(|view| games.remove_names(view, deleted));
        finished.log = log;
        finished.forgotten.extend_from_slice(deleted);
    }
}

impl FinishedMatch {
    /// `None` if the match has not ended.
    pub fn of(game: &Match, ended_at: Millis, onlookers: Onlookers) -> Option<Self> {
        game.outcome()?;
        let seat = |seat| (game.roster().id(seat), game.view(Viewer::Seat(seat), ended_at));
        Some(Self {
            match_id: game.id().clone(),
            players: game.roster().seats().iter().map(seat).collect(),
            spectators: game.view(Viewer::Spectator, ended_at),
            onlookers: Some(onlookers),
            log: game.log().to_vec(),
            forgotten: Vec::new(),
        })
    }

    pub fn is_shown_to(&self, player_id: &PlayerId) -> bool {
        let Some(Onlookers::Only(watched)) = &self.onlookers else { return true };
        watched.contains(player_id) || self.players.iter().any(|(id, _)| id == player_id)
    }

    /// In seat order.
    pub fn player_ids(&self) -> Vec<PlayerId> {
        self.players.iter().map(|(id, _)| id.clone()).collect()
    }

    pub fn events_for(&self, player_id: &PlayerId) -> Vec<Event> {
        let index = self.players.iter().position(|(id, _)| id == player_id);
        let seat = index.and_then(|index| Seat::try_from(index).ok());
        visible_to(&self.log, seat.map_or(Viewer::Spectator, Viewer::Seat))
    }

    pub fn view(&self, player_id: &PlayerId, now: Millis) -> View {
        let own = self.players.iter().find(|(id, _)| id == player_id);
        let mut view = own.map_or(&self.spectators, |(_, view)| view).clone();
        if let Some(clock) = view.0.get_mut("now") {
            *clock = now.into();
        }
        view
    }
}
