//! All that a room's journal says, and what each member may see of it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use madang_engine::{AnyGame, GameRegistry, Input, Match, Roster, UnknownRules, log::visible_to};
use madang_protocol::{
    Absences, CommandId, MatchId, MatchResult, MatchStart, Millis, PlayerId, Room, Snapshot, View,
};
use serde_json::Value;

use crate::{
    checkpoint::{Checkpoint, FinishedMatch, Onlookers},
    seen_commands::Checksum,
};

#[derive(Default)]
pub struct RoomState {
    pub(crate) checkpoint: Checkpoint,
    /// The match in the journal. It stays here after its end, until its result is stored.
    pub active: Option<ActiveMatch>,
    /// What the members were last shown. It is not journaled.
    pub(crate) absences: Absences,
}

pub struct ActiveMatch {
    pub start: MatchStart,
    pub rules: Arc<dyn AnyGame>,
    pub game: Match,
    /// The time of the latest input.
    pub moved_at: Millis,
    pub inputs: u32,
    /// How far the match's time is ahead of the node's clock, since it never follows that back.
    pub(crate) skew: Millis,
}

impl ActiveMatch {
    pub(crate) fn begin(
        games: &GameRegistry,
        start: MatchStart,
        deal: &Value,
        at: Millis,
    ) -> Result<Self, UnknownRules> {
        let (rules, roster) = (games.for_match(&start)?, Roster::new(start.players.clone()));
        let game = rules.begin(start.match_id.clone(), &start.setup, deal, roster, at)?;
        Ok(Self { start, rules, game, moved_at: at, inputs: 0, skew: 0 })
    }

    /// `None` if the match has not ended.
    pub fn result(&self) -> Option<MatchResult> {
        let outcome = self.game.outcome()?;
        let (start, log) = (&self.start, self.game.log());
        let scoring = AssertUnwindSafe(|| {
            let review = start.terms.map(|_| self.rules.review(start, &outcome, log));
            (self.rules.score(start, &outcome, log), review.unwrap_or_default())
        });
        // The players have their winner, so a fault here costs only the points.
        let (score, review) = catch_unwind(scoring).unwrap_or_else(|_| {
            tracing::error!(match_id = %start.match_id, "a match is stored without its score");
            Default::default()
        });
        let ended_at = self.moved_at - self.skew;
        Some(MatchResult { start: start.clone(), ended_at, outcome, score, review })
    }
}

impl RoomState {
    /// The rest of applying an input that the match has taken, live or from the journal.
    pub(crate) fn note_applied(
        &mut self,
        input: &Input,
        id: Option<&CommandId>,
        sum: Option<Checksum>,
        at: Millis,
    ) {
        let Some(active) = &mut self.active else { return };
        (active.moved_at, active.inputs) = (at, active.inputs.wrapping_add(1));
        if let (Some(seat), Some(id)) = (input.seat(), id) {
            self.checkpoint.seen_commands.insert(active.game.roster().id(seat), id.clone(), sum);
        }
    }

    /// The match has its result in SQL, so it leaves the journal. `watched` were in the room meanwhile.
    pub fn archive_match(&mut self, watched: Vec<PlayerId>) {
        let finished = |it: ActiveMatch| {
            let is_hidden = it.start.private && it.rules.hides_private_matches();
            let onlookers = if is_hidden { Onlookers::Only(watched) } else { Onlookers::Anyone };
            FinishedMatch::of(&it.game, it.moved_at, onlookers)
        };
        self.checkpoint.finished = self.active.take().and_then(finished);
    }

    /// The match in the journal, ended or not.
    pub fn game(&self) -> Option<&Match> {
        self.active.as_ref().map(|active| &active.game)
    }

    /// The match that is being played.
    pub fn running(&self) -> Option<&Match> {
        self.game().filter(|game| game.outcome().is_none())
    }

    pub(crate) fn finished_match(&self) -> Option<&MatchId> {
        self.checkpoint.finished.as_ref().map(|finished| &finished.match_id)
    }

    pub(crate) fn finished_for(&self, player_id: &PlayerId) -> Option<&FinishedMatch> {
        self.checkpoint.finished.as_ref().filter(|finished| finished.is_shown_to(player_id))
    }

    /// The wall clock, held back from ever running backwards within a match.
    pub(crate) fn clock(&self, now: Millis) -> Millis {
        now.max(self.active.as_ref().map_or(0, |active| active.moved_at))
    }

    pub fn view(&self, player_id: &PlayerId, now: Millis) -> Option<View> {
        match self.game() {
            Some(game) => Some(game.view(game.roster().viewer(player_id), now)),
            None => self.finished_for(player_id).map(|it| it.view(player_id, now)),
        }
    }

    /// The room from SQL, with what only its game node knows, and what only `to` may know.
    pub(crate) fn shown(&self, room: &Room, to: Option<&PlayerId>) -> Room {
        let your_mute = to.and_then(|id| room.member(id)?.mute.clone());
        let former_members = self.checkpoint.former_members(room);
        Room { presence: self.absences.clone(), former_members, your_mute, ..room.clone() }
    }

    pub fn snapshot(&self, room: &Room, player_id: &PlayerId, now: Millis) -> Snapshot {
        let of_match = match (self.game(), self.finished_for(player_id)) {
            (Some(game), _) => visible_to(game.log(), game.roster().viewer(player_id)),
            (None, Some(finished)) => finished.events_for(player_id),
            (None, None) => Vec::new(),
        };
        let Checkpoint { earlier_chat, chat, .. } = &self.checkpoint;
        Snapshot {
            room: self.shown(room, Some(player_id)),
            view: self.view(player_id, now),
            log: earlier_chat.iter().cloned().chain(of_match).chain(chat.iter().cloned()).collect(),
        }
    }
}
