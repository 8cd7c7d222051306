//! Following the room in SQL: beginning the match that it orders, leavers, and storing the result.

use std::{sync::Arc, time::Duration};

use madang_engine::Input;
use madang_platform::{
    Platform,
    records::{
        listings, results,
        rooms::{self, StoredRoom},
    },
    sql::{SqlError, sql},
};
use madang_protocol::{
    LogEntry, MatchId, MatchResult, MatchStart, Notification, Outcome, Rejection, RoomStatus,
    SeatOutcome, Seats, ServerFrame,
};
use serde_json::Value;
use tokio::time::{sleep, timeout};

use super::{Fault, record::Record, round::Live};
use crate::hub::Hub;

/// How long a match's first and last frames wait for SQL to know of them. That wait is what lets
/// the next `start` work at once. With SQL down, the players see the end and the result follows.
const SQL_PATIENCE: Duration = Duration::from_secs(2);
const RETRY_PAUSE: Duration = Duration::from_millis(500);

impl Live<'_> {
    pub async fn follow_room(&mut self, copy: Option<StoredRoom>) -> Result<(), Fault> {
        if self.post.adopt(copy) {
            self.obey_room().await?;
        } else if self.forget_deleted().await {
            self.resync();
        }
        Ok(())
    }

    /// Makes the match agree with the room, and tells the sockets of both.
    pub async fn obey_room(&mut self) -> Result<(), Fault> {
        let shown = self.shown_match();
        if self.state.game().is_some_and(|game| self.has_result(game.id())) {
            self.put_match_away();
        }
        let may_be_ordered = self.room().is_none_or(|room| room.status == RoomStatus::Playing);
        if may_be_ordered && self.state.current.is_none() {
            let db = &self.post.hub.platform.db;
            if let Some(start) = rooms::unfinished_match(db, &self.post.room_id).await? {
                // The copy may be older than the start, and lack some of its players.
                let copy = rooms::read(db, &self.post.room_id).await?;
                self.post.adopt(copy);
                self.begin(start).await?;
            }
        }
        if !self.forget_deleted().await && self.shown_match() == shown {
            self.announce_room()
        } else {
            self.resync()
        }
        self.unseat_leavers();
        Ok(())
    }

    /// Takes deleted players out of what the room shows between matches, and says if there were any.
    ///
    /// One who had left already changes no room by going, so each request has it look again. That
    /// also makes up for a look that failed.
    pub async fn forget_deleted(&mut self) -> bool {
        let (Some(room), None) = (self.room(), &self.state.current) else { return false };
        let (db, lasting) = (&self.post.hub.platform.db, &self.state.lasting);
        let people = lasting.people();
        let absent: Vec<_> = people.iter().filter(|id| room.member(id).is_none()).collect();
        if absent.is_empty() {
            return false;
        }
        let finished = lasting.finished.as_ref().map(|finished| &finished.match_id);
        let reading = async {
            let deleted = listings::deleted_among(db, absent).await?;
            let log = match finished.filter(|_| !deleted.is_empty()) {
                Some(match_id) => results::read_log(db, match_id).await?,
                None => Vec::new(),
            };
            Ok::<_, SqlError>((deleted, log))
        };
        match timeout(SQL_PATIENCE, Box::pin(reading)).await {
            Ok(Ok((deleted, log))) if !deleted.is_empty() => {
                self.state.lasting.forget(&self.post.hub.games, &deleted, log);
                self.checkpoint();
                true
            }
            _ => false,
        }
    }

    fn shown_match(&self) -> Option<MatchId> {
        let finished = self.state.lasting.finished.as_ref().map(|finished| &finished.match_id);
        self.state.game().map(|game| game.id()).or(finished).cloned()
    }

    fn has_result(&self, match_id: &MatchId) -> bool {
        self.room().is_some_and(|room| {
            room.status == RoomStatus::Waiting || room.match_id.as_ref() != Some(match_id)
        })
    }

    fn announce_room(&mut self) {
        if let Some(room) = self.room().cloned() {
            self.post.sockets.tell_all(&ServerFrame::Room { room: Box::new(room) });
        }
    }

    pub fn resync(&mut self) {
        let now = self.now();
        if let Some(stored) = &self.post.room {
            self.post.sockets.resync(&self.state, &stored.room, now);
        }
    }

    async fn begin(&mut self, start: MatchStart) -> Result<(), Fault> {
        let platform = self.post.hub.platform.clone();
        self.state.lasting.finished = None;
        self.state.lasting.chat.clear();
        self.checkpoint();

        let listed = sql("SELECT 1 FROM begun_matches WHERE match_id = ?").bind(&start.match_id);
        let begun = match listed.optional::<(i64,)>(&platform.db).await? {
            Some(_) => Err("its journal is lost".to_owned()),
            None => self.deal(&start).await.map_err(|refusal| refusal.to_string()),
        };
        if let Err(cause) = begun {
            // If this node was frozen, another may have begun the match and be playing it.
            self.writer.check_lease()?;
            let match_id = start.match_id.clone();
            write_off(&self.post.hub, start, &cause).await?;
            self.post.has_stored(&match_id);
            return Ok(());
        }
        tracing::info!(match_id = %start.match_id, game = start.game, "a match has begun");
        self.post.hub.meters.begun.inc();
        // Everyone gets the time to connect that a request would give them.
        let now = self.now();
        start.players.iter().for_each(|player| self.attendance.note(&player.player_id, now));
        self.unlisted = Some(start.match_id);
        Ok(())
    }

    async fn deal(&mut self, start: &MatchStart) -> Result<(), Rejection> {
        let game = self.post.hub.games.for_match(start)?;
        let (setup, players) = (start.setup.clone(), start.players.len());
        let job = Box::new(move |dice: &mut _| game.deal(&setup, players, dice));
        let deal = self.post.hub.draws.run(job).await?;
        self.record(&Record::Begin { at: self.now(), start: start.clone(), deal })
    }

    fn unseat_leavers(&mut self) {
        let Some(game) = self.state.running() else { return };
        let (roster, room) = (game.roster(), self.room());
        let has_left = |seat: &_| room.is_none_or(|it| it.member(&roster.id(*seat)).is_none());
        let humans = roster.humans() & game.seated();
        let leavers: Seats = humans.iter().filter(has_left).collect();
        // The order in which they left is not known, and any order would invent a winner.
        if leavers == humans && leavers.len() > 1 {
            return self.input(Input::Abandon);
        }
        leavers.iter().for_each(|seat| self.input(Input::Leave { seat }));
        if self.room().is_none() {
            self.input(Input::Abandon);
        }
    }

    /// Tells SQL what the journal now holds: that a match has begun, or that it has ended.
    pub async fn report_to_sql(&mut self) {
        let platform = &self.post.hub.platform;
        if let Some(match_id) = self.unlisted.take() {
            // Past the wait, it goes on in the background.
            let listing = tokio::spawn(list_as_begun(platform.clone(), match_id));
            let _ = timeout(SQL_PATIENCE, listing).await;
        }
        let Some(current) = self.state.current.as_ref().filter(|_| self.storing.is_none()) else {
            return;
        };
        let Some(result) = current.result() else { return };
        let work = keep_storing(self.post.hub.clone(), result, current.game.log().to_vec());
        if timeout(SQL_PATIENCE, self.storing.insert(tokio::spawn(work))).await.is_ok() {
            self.result_is_stored();
            if Box::pin(self.forget_deleted()).await {
                self.resync();
            }
        }
    }

    pub fn result_is_stored(&mut self) {
        if let Some(game) = self.state.game() {
            self.post.has_stored(game.id());
        }
        self.put_match_away();
        self.announce_room();
    }

    /// The match has its result in SQL, so it leaves the journal.
    fn put_match_away(&mut self) {
        self.storing = None;
        self.state.lasting.finished = self.state.current.take().and_then(|it| it.into_finished());
        self.checkpoint();
    }
}

/// Ends a match that cannot be played or replayed, so that its room can be used again.
pub async fn write_off(hub: &Hub, start: MatchStart, cause: &str) -> Result<(), SqlError> {
    tracing::error!(match_id = %start.match_id, cause, "a match is abandoned");
    let seats = vec![SeatOutcome::default(); start.players.len()];
    let outcome = Outcome { abandoned: true, result: Value::Null, seats };
    let ended_at = madang_platform::clock::now();
    store(&hub.platform, &MatchResult { start, ended_at, outcome, score: Default::default() }, &[])
        .await?;
    hub.meters.abandoned.inc();
    Ok(())
}

async fn store(
    platform: &Platform,
    result: &MatchResult,
    log: &[LogEntry],
) -> Result<(), SqlError> {
    results::store(&platform.db, result, log).await?;
    platform.bus.publish(Notification::ResultStored { match_id: result.start.match_id.clone() });
    Ok(())
}

async fn keep_storing(hub: Arc<Hub>, result: MatchResult, log: Vec<LogEntry>) {
    let MatchStart { match_id, room_id, .. } = &result.start;
    hub.meters.waiting_results.inc();
    let mut has_complained = false;
    while let Err(error) = store(&hub.platform, &result, &log).await {
        if !std::mem::replace(&mut has_complained, true) {
            tracing::warn!(%match_id, %room_id, %error, "a result waits for the database");
        }
        sleep(RETRY_PAUSE).await;
    }
    hub.meters.waiting_results.dec();
    hub.meters.ended.inc();
    tracing::info!(%match_id, %room_id, "a match has ended");
}

/// Lets a later owner tell a match whose journal is lost from one that never began.
async fn list_as_begun(platform: Arc<Platform>, match_id: MatchId) {
    let insert = || {
        sql("INSERT INTO begun_matches (match_id) SELECT s.match_id FROM match_starts s
             LEFT JOIN match_results f ON f.match_id = s.match_id
             WHERE s.match_id = ? AND f.match_id IS NULL")
        .bind(&match_id)
    };
    while insert().run(&platform.db).await.is_err_and(|error| !error.is_duplicate()) {
        sleep(RETRY_PAUSE).await;
    }
}
