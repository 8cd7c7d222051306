//! Loading the journal, and following the room in SQL: the match that it orders, its leavers, and
//! its deleted players. Each step asks for one thing, and the next begins with the answer.

use madang_journal::Write;
use madang_protocol::{MatchResult, MatchStart, Visibility};

use super::{
    RoomMachine,
    status::{Outdated, Status},
};
use crate::{
    checkpoint::Onlookers,
    effect::{Effect, Milestone, Task},
    fault::Fault,
    message::{Completion, MatchOrder, OpenedJournal, RoomCopy},
    replay::{ReplayError, replay},
    round::Round,
};

impl RoomMachine {
    pub(super) fn load(&mut self) {
        self.recovery.begin_attempt(self.at.now);
        (self.reported, self.has_read_room) = (None, false);
        self.effects.push_back(Effect::Run(Task::Peek));
        self.status = Status::Peeking;
    }

    pub(super) fn continue_lifecycle(
        &mut self,
        status: Status,
        completion: Completion,
    ) -> Result<(), Fault> {
        match (status, completion) {
            (Status::Peeking, Completion::Peek(records)) => self.open_if_supported(&records),
            (Status::Opening, Completion::Open(opened)) => self.restore(*opened),
            (Status::ReadingLog, Completion::ReadLog(log)) => {
                if let Some(finished) = &mut self.play.state.checkpoint.finished {
                    finished.log = log;
                    if self.room.get().is_some_and(|room| room.visibility == Visibility::Private) {
                        finished.onlookers.get_or_insert(Onlookers::Only(Vec::new()));
                    }
                }
                self.follow_room(Outdated::Everything)
            }
            (Status::ReadingOrder(_), Completion::ReadOrder(Some(order))) => self.deal(*order),
            (Status::ReadingOrder(outdated), Completion::ReadOrder(None)) => {
                self.set_aside_or_go_on(outdated)
            }
            (Status::Dealing(start), Completion::Draw(Ok(deal))) => self.begin_match(*start, deal),
            (Status::Dealing(start), Completion::Draw(Err(refusal))) => {
                self.abandon_match(*start, &refusal.to_string())
            }
            (Status::Abandoning(match_id), Completion::Abandon) => {
                self.room.note_result(match_id, self.node_time());
                self.play.clear_last_match(&self.room);
                self.set_aside_or_go_on(Outdated::Everything)
            }
            (Status::KeepingResult(match_id), Completion::KeepResult) => {
                self.room.note_result(match_id, self.node_time());
                self.follow_room(Outdated::Everything)
            }
            (Status::SettingAside, Completion::Store) => {
                self.recovery = Default::default();
                self.play.unload(&mut self.effects);
                self.effects.push_back(Effect::Unload);
                self.load();
                Ok(())
            }
            (Status::ReadingDeleted(outdated), Completion::ReadDeleted { players, log }) => {
                if players.is_empty() {
                    return self.update_sockets(outdated);
                }
                self.play.state.checkpoint.forget(&self.games, &players, log);
                self.play.write_checkpoint(&self.room);
                self.update_sockets(Outdated::Everything)
            }
            (Status::ReadingLeavers, Completion::ReadLeavers(order)) => {
                self.play.unseat_leavers(&self.room, &order, self.at.now);
                Ok(())
            }
            _ => {
                Err(Fault::Outage("the room got the outcome of a task that it did not run".into()))
            }
        }
    }

    /// Any other fault of the journal is for its owner to deal with.
    fn open_if_supported(&mut self, records: &[String]) -> Result<(), Fault> {
        // A replay that keeps panicking has got past the format and the rules each time.
        if self.recovery.reason_to_give_up().is_none()
            && let Err(error) = replay(&self.games, records)
            && !matches!(error, ReplayError::Broken { .. })
        {
            return Err(error.into());
        }
        self.run(Task::Open, Status::Opening)
    }

    fn restore(
        &mut self,
        OpenedJournal { state, records, alive_at, room, progress }: OpenedJournal,
    ) -> Result<(), Fault> {
        let read = room.map(|copy| self.update_room(copy));
        if self.room.is_unread() {
            return read.map(drop);
        }
        if self.recovery.reason_to_give_up().is_some() {
            return self.run(Task::ReadOrder, Status::ReadingOrder(Outdated::Everything));
        }
        self.play.state = state?;
        // A copy from before this match would pass for proof that it has ended.
        let latest_match = self.room.get().and_then(|room| room.match_id.as_ref());
        if self.play.state.game().is_some_and(|game| Some(game.id()) != latest_match) {
            read?;
        }
        self.check_progress(progress)?;
        self.set_skew(0);
        self.play.round = Round::after(records);
        self.enforce_media();
        if self.play.state.running().is_some() {
            self.resume(alive_at);
            self.effects.push_back(Effect::Count(Milestone::MatchResumed));
        }
        match self.play.state.finished_match() {
            Some(match_id) => self.run(Task::ReadLog(match_id.clone()), Status::ReadingLog),
            None => self.follow_room(Outdated::Everything),
        }
    }

    pub(super) fn update_room(&mut self, mut copy: Option<RoomCopy>) -> bool {
        if let Some(copy) = &mut copy {
            self.games.show_rating(&mut copy.room);
        }
        let is_news = self.room.update(copy, self.node_time());
        self.play.sockets.close_non_members(&self.room, &mut self.effects);
        is_news
    }

    pub(super) fn handle_room(&mut self, copy: Option<RoomCopy>) -> Result<(), Fault> {
        if self.update_room(copy) {
            return self.follow_room(Outdated::Room);
        }
        // One who had left already changes no room by deleting their account.
        self.forget_deleted(Outdated::Nothing)
    }

    /// Makes the match agree with the room.
    pub(super) fn follow_room(&mut self, mut outdated: Outdated) -> Result<(), Fault> {
        if let Some(active) = &self.play.state.active
            && self.room.is_done_with(active.game.id())
        {
            if !self.room.has_saved(active.game.id()) {
                let ended =
                    self.result_of(active).map(|result| (result, active.game.log().to_vec()));
                let abandoned = || MatchResult::abandoned(active.start.clone(), self.node_time());
                let (result, log) = ended.unwrap_or_else(|| (abandoned(), Vec::new()));
                return self.keep_result(result, log);
            }
            self.play.archive_match(&self.room);
            self.reported = None;
            // It had not ended here: it was abandoned.
            if self.play.state.finished_match().is_none() {
                outdated = Outdated::Everything;
            }
        }
        if self.play.state.active.is_none() && self.room.may_have_order() {
            return self.run(Task::ReadOrder, Status::ReadingOrder(outdated));
        }
        self.forget_deleted(outdated)
    }

    fn deal(&mut self, MatchOrder { start, has_begun, room }: MatchOrder) -> Result<(), Fault> {
        self.update_room(room);
        let rules = self.games.for_match(&start).map_err(ReplayError::from)?;
        if let Some(reason) = self.recovery.reason_to_give_up() {
            return self.abandon_match(start, &reason);
        }
        let finished = self.play.state.checkpoint.finished.as_ref();
        let finished = finished.filter(|it| it.match_id == start.match_id);
        if let Some(log) = finished.map(|it| it.log.clone()) {
            return match self.last_result.clone().filter(|it| it.start.match_id == start.match_id) {
                Some(result) => self.keep_result(*result, log),
                None => self.abandon_match(start, "the database has lost its result"),
            };
        }
        if has_begun || self.progress.as_ref().is_some_and(|it| it.match_id == start.match_id) {
            return self.abandon_match(start, "its journal is lost");
        }
        if let Some(deal) = start.daily.as_ref().map(|daily| daily.deal.clone()) {
            return self.begin_match(start, deal);
        }
        let (setup, players) = (start.setup.clone(), start.players.len());
        let job = Box::new(move |dice: &mut _| rules.deal(&setup, players, dice));
        self.run(Task::Draw(job), Status::Dealing(Box::new(start)))
    }

    fn begin_match(&mut self, start: MatchStart, deal: serde_json::Value) -> Result<(), Fault> {
        let dealt = (start.clone(), deal);
        self.set_skew(0);
        self.last_result = None;
        if let Err(error) = self.play.begin_match(&self.games, &self.room, dealt, self.at.now) {
            return self.abandon_match(start, &error.to_string());
        }
        tracing::info!(match_id = %start.match_id, game = start.game, "a match has begun");
        self.effects.push_back(Effect::Count(Milestone::MatchBegun));
        self.update_sockets(Outdated::Everything)
    }

    /// Ends a match that cannot be played or replayed, so that its room can be used again.
    fn abandon_match(&mut self, start: MatchStart, cause: &str) -> Result<(), Fault> {
        // If this node was frozen, another may have begun the match and be playing it.
        self.check_lease()?;
        tracing::error!(match_id = %start.match_id, cause, "a match is abandoned");
        let status = Status::Abandoning(start.match_id.clone());
        self.run(Task::Abandon(Box::new(MatchResult::abandoned(start, self.node_time()))), status)
    }

    fn set_aside_or_go_on(&mut self, outdated: Outdated) -> Result<(), Fault> {
        let Some(cause) = self.recovery.reason_to_give_up() else {
            return self.forget_deleted(outdated);
        };
        tracing::error!(cause, "the room's journal is set aside");
        self.run(Task::Store(Write::SetAside { cause }), Status::SettingAside)
    }

    /// Takes deleted players out of what the room shows between matches.
    fn forget_deleted(&mut self, outdated: Outdated) -> Result<(), Fault> {
        let state = &self.play.state;
        if self.room.get().is_some() && state.active.is_none() {
            let people = state.checkpoint.people().into_iter();
            let among: Vec<_> = people.filter(|id| !self.room.has_member(id)).collect();
            if !among.is_empty() {
                let task = Task::ReadDeleted { among, finished: state.finished_match().cloned() };
                return self.run(task, Status::ReadingDeleted(outdated));
            }
        }
        self.update_sockets(outdated)
    }

    pub(super) fn update_sockets(&mut self, outdated: Outdated) -> Result<(), Fault> {
        self.status = Status::Collecting;
        let now = self.at.now;
        let Self { play, room, .. } = self;
        if matches!(outdated, Outdated::Nothing) {
            return Ok(());
        }
        if let Some(room) = room.get() {
            play.signs.follow_members(room, now);
            play.update_absences(room, now);
            match outdated {
                Outdated::Everything => {
                    play.sockets.resync(&play.state, room, play.state.clock(now))
                }
                _ => play.send_room(room),
            }
        }
        // Several leave together after an outage, and their order may decide who wins.
        if let Some(game) = play.state.running().filter(|_| play.leavers(room).len() > 1) {
            let task = Task::ReadLeavers(game.id().clone());
            return self.run(task, Status::ReadingLeavers);
        }
        play.unseat_leavers(room, &[], now);
        Ok(())
    }
}
