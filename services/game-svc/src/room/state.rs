//! All that a room's journal says, and what each member may see of it.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use madang_engine::{AnyGame, GameRegistry, Input, Match, Roster, log::visible_to};
use madang_protocol::{
    CommandId, Event, LogEntry, MatchId, MatchResult, MatchStart, Millis, PlayerId, Rejection,
    Room, Seat, Snapshot, View, Viewer, limits::SNAPSHOT_CHAT_LINES,
};
use serde::{Deserialize, Serialize};

use super::{receipts::Receipts, record::Record};
use crate::media::MediaPlan;

#[derive(Default)]
pub struct State {
    pub lasting: Lasting,
    /// The match in the journal. It stays here after its end, until its result is stored.
    pub current: Option<Current>,
}

/// What outlasts a match, and so what a checkpoint holds.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lasting {
    pub finished: Option<Finished>,
    /// What has been said since the last match ended.
    pub chat: VecDeque<Event>,
    pub receipts: Receipts,
    pub media: MediaPlan,
}

pub struct Current {
    pub start: MatchStart,
    pub rules: Arc<dyn AnyGame>,
    pub game: Match,
    /// The time of the latest input.
    pub moved_at: Millis,
}

/// A match whose result is stored, as it is shown until the next starts. Showing it runs no rules.
#[derive(Clone, Serialize, Deserialize)]
pub struct Finished {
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

impl State {
    /// Applies one record, live or from the journal. A rejected one changes nothing.
    pub fn apply(&mut self, games: &GameRegistry, record: &Record) -> Result<(), Rejection> {
        match record {
            Record::Format(_) => {}
            Record::Checkpoint(lasting) => self.lasting = lasting.as_ref().clone(),
            Record::Begin { at, start, deal } => {
                let roster = Roster::new(start.players.clone());
                let rules = games.for_match(start)?;
                let game = rules.begin(start.match_id.clone(), &start.setup, deal, roster, *at)?;
                self.current = Some(Current { start: start.clone(), rules, game, moved_at: *at });
            }
            Record::Input { at, input, id } => {
                self.current.as_mut().ok_or_else(Match::not_running)?.game.apply(input, *at)?;
                self.note_applied(input, id.as_ref(), *at);
            }
            Record::Said { player_id, id, event } => {
                let Lasting { chat, receipts, .. } = &mut self.lasting;
                if chat.len() >= SNAPSHOT_CHAT_LINES {
                    chat.pop_front();
                }
                chat.push_back(event.clone());
                receipts.issue(player_id.clone(), id.clone());
            }
            Record::Media(plan) => self.lasting.media = plan.clone(),
        }
        Ok(())
    }

    /// The rest of applying an input that the match has taken.
    pub fn note_applied(&mut self, input: &Input, id: Option<&CommandId>, at: Millis) {
        let Some(current) = &mut self.current else { return };
        current.moved_at = at;
        if let (Some(seat), Some(id)) = (input.seat(), id) {
            self.lasting.receipts.issue(current.game.roster().id(seat), id.clone());
        }
    }

    /// The match in the journal, ended or not.
    pub fn game(&self) -> Option<&Match> {
        self.current.as_ref().map(|current| &current.game)
    }

    /// The match that is being played.
    pub fn running(&self) -> Option<&Match> {
        self.game().filter(|game| game.outcome().is_none())
    }

    pub fn view(&self, player_id: &PlayerId, now: Millis) -> Option<View> {
        match self.game() {
            Some(game) => Some(game.view(game.roster().viewer(player_id), now)),
            None => self.lasting.finished.as_ref().map(|finished| finished.view(player_id, now)),
        }
    }

    pub fn snapshot(&self, room: &Room, player_id: &PlayerId, now: Millis) -> Snapshot {
        let mut log = match (self.game(), &self.lasting.finished) {
            (Some(game), _) => visible_to(game.log(), game.roster().viewer(player_id)),
            (None, Some(finished)) => visible_to(&finished.log, finished.viewer(player_id)),
            (None, None) => Vec::new(),
        };
        log.extend(self.lasting.chat.iter().cloned());
        Snapshot { room: room.clone(), view: self.view(player_id, now), log }
    }
}

impl Lasting {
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

impl Current {
    pub fn result(&self) -> Option<MatchResult> {
        let outcome = self.game.outcome()?;
        let score = self.rules.score(&self.start, &outcome, self.game.log());
        Some(MatchResult { start: self.start.clone(), ended_at: self.moved_at, outcome, score })
    }

    /// `None` if the match has not ended.
    pub fn into_finished(self) -> Option<Finished> {
        let Self { game, moved_at, .. } = self;
        game.outcome()?;
        let seat = |seat| (game.roster().id(seat), game.view(Viewer::Seat(seat), moved_at));
        Some(Finished {
            match_id: game.id().clone(),
            players: game.roster().seats().iter().map(seat).collect(),
            spectators: game.view(Viewer::Spectator, moved_at),
            log: game.log().to_vec(),
            forgotten: Vec::new(),
        })
    }
}

impl Finished {
    fn viewer(&self, player_id: &PlayerId) -> Viewer {
        let index = self.players.iter().position(|(id, _)| id == player_id);
        index.and_then(|index| Seat::try_from(index).ok()).map_or(Viewer::Spectator, Viewer::Seat)
    }

    fn view(&self, player_id: &PlayerId, now: Millis) -> View {
        let own = self.players.iter().find(|(id, _)| id == player_id);
        let mut view = own.map_or(&self.spectators, |(_, view)| view).clone();
        if let Some(clock) = view.0.get_mut("now") {
            *clock = now.into();
        }
        view
    }
}
