//! What outlasts a match. It is a stored format.

use std::collections::{BTreeSet, VecDeque};

use madang_engine::{GameRegistry, Match, log::visible_to};
use madang_protocol::{
    CommandId, Event, LogEntry, MatchId, Millis, PlayerId, Seat, View, Viewer,
    limits::SNAPSHOT_CHAT_LINES,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::seen_commands::{Checksum, SeenCommands};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Checkpoint {
    pub finished: Option<FinishedMatch>,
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
    /// It is in SQL with the result.
    #[serde(skip)]
    pub log: Vec<LogEntry>,
    /// The deleted players who are known to be out of the views and the log.
    #[serde(skip)]
    forgotten: Vec<PlayerId>,
}

impl Checkpoint {
    pub fn add_chat(
        &mut self,
        player_id: PlayerId,
        id: CommandId,
        sum: Option<Checksum>,
        line: Event,
    ) {
        if self.chat.len() >= SNAPSHOT_CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(line);
        self.seen_commands.insert(player_id, id, sum);
    }

    /// Those whose name or chat it may show.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        let players = self.finished.iter().flat_map(|finished| {
            finished.players.iter().map(|(id, _)| id).filter(|id| !finished.forgotten.contains(id))
        });
        players.cloned().chain(self.chat.iter().filter_map(Event::chat_sender)).collect()
    }

    /// Drops these players' names and chat. `log` is the finished match's, without their lines.
    pub fn forget(&mut self, games: &GameRegistry, deleted: &[PlayerId], log: Vec<LogEntry>) {
        self.chat.retain(|line| line.chat_sender().is_none_or(|id| !deleted.contains(&id)));
        let Some(finished) = &mut self.finished else { return };
        let views = finished.players.iter_mut().map(|(_, view)| view);
        views.chain([&mut finished.spectators]).for_each(|view| games.remove_names(view, deleted));
        finished.log = log;
        finished.forgotten.extend_from_slice(deleted);
    }
}

impl FinishedMatch {
    /// `None` if the match has not ended.
    pub fn of(game: &Match, ended_at: Millis) -> Option<Self> {
        game.outcome()?;
        let seat = |seat| (game.roster().id(seat), game.view(Viewer::Seat(seat), ended_at));
        Some(Self {
            match_id: game.id().clone(),
            players: game.roster().seats().iter().map(seat).collect(),
            spectators: game.view(Viewer::Spectator, ended_at),
            log: game.log().to_vec(),
            forgotten: Vec::new(),
        })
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
