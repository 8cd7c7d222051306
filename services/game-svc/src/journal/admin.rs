//! The commands of `madang admin` that work on journals.

use anyhow::{Context, bail, ensure};
use madang_journal::{Contents, JournalError, SetAsideJournal, Write};
use madang_platform::{
    Platform, clock,
    records::{audit::Actor, results, rooms},
    sql::sql,
};
use madang_protocol::{MatchResult, RoomId, random_code};
use time::OffsetDateTime;

use super::{Journal, home, store::Store, store_in, store_of};

const CAUSE: &str = "an operator abandoned its match";

#[derive(clap::Subcommand)]
pub enum JournalCommand {
    /// List the journals that were set aside, the newest first
    ListSetAside,
    /// Print a journal that was set aside. It holds roles and chat
    ShowSetAside {
        /// The id that `madang admin list-set-aside` gives
        journal_id: String,
    },
    /// End a match that no node can play as abandoned, and set its journal aside
    AbandonMatch {
        /// The id of the match, or of its room
        id: String,
    },
    /// Keep journals from now on in the Redis of --redis-url, or without it in the database
    SetJournalStore {
        /// Go on although matches are running. They end as abandoned unless their journals are there
        #[arg(long)]
        abandon_matches: bool,
    },
}

impl JournalCommand {
    /// Whether it may be dropped half way. No transaction covers the two writes of `abandon-match`,
    /// which may be to two stores.
    pub fn can_stop(&self) -> bool {
        !matches!(self, Self::AbandonMatch { .. })
    }

    /// Does the command, and says what was done.
    pub async fn run(self, platform: &Platform) -> anyhow::Result<String> {
        let store = store_of(platform);
        let leases = store.leases().await.map_err(JournalError::from)?;
        if !matches!(self, Self::SetJournalStore { .. }) {
            // The wrong store would look like one with no journals and no owners.
            ensure!(
                !leases.is_empty(),
                "no game node has kept journals here: give the servers' --redis-url, if they have one"
            );
            home::inspect(&platform.db, platform.redis.as_ref()).await?;
        }
        match self {
            Self::SetJournalStore { abandon_matches } => set_store(platform, abandon_matches).await,
            Self::ListSetAside => list(&*store).await,
            Self::ShowSetAside { journal_id } => {
                let id = journal_id.trim().to_lowercase();
                let chunks = store.read_set_aside(&id).await.map_err(JournalError::from)?;
                ensure!(!chunks.is_empty(), "no journal with that id is set aside");
                Ok(Contents::of(chunks).unchecked_records().join("\n"))
            }
            Self::AbandonMatch { id } => {
                let is_in_use = leases.iter().any(|lease| lease.holder.is_some());
                // Its spaces keep nodes from taking it for an address to pass requests on to.
                let journal = Journal::start_for_command(
                    platform,
                    format!("madang admin {}", random_code(8)),
                );
                let outcome =
                    abandon(platform, &journal, &id.trim().to_lowercase(), is_in_use).await;
                // Failing that, the lease runs out.
                let _ = journal.resign().await;
                outcome
            }
        }
    }
}

async fn set_store(platform: &Platform, abandon_matches: bool) -> anyhow::Result<String> {
    let db = &platform.db;
    let leases_in_sql = store_in(db, None).leases().await.map_err(JournalError::from)?;
    ensure!(
        leases_in_sql.iter().all(|lease| lease.holder.is_none())
            && !home::has_heartbeat(db).await?,
        "a game node is running: stop them all first"
    );
    // It may be of 0.1.0, which has no heartbeat, or of another deployment.
    let leases = store_of(platform).leases().await.map_err(JournalError::from)?;
    ensure!(
        leases.iter().all(|lease| lease.holder.is_none()),
        "--redis-url: a game node is running on this Redis database: stop it, or give another"
    );
    let running = crate::progress::begun_rooms(db).await?.len();
    ensure!(
        running == 0 || abandon_matches,
        "{running} of the matches are running, and their journals would stay behind: let them end \
         first, or give --abandon-matches"
    );
    home::replace(platform).await?;
    Ok(match &platform.redis {
        Some(redis) => format!("journals are now kept in the Redis at {}", redis.address()),
        None => "journals are now kept in the database".into(),
    })
}

async fn list(store: &dyn Store) -> anyhow::Result<String> {
    let mut journals = store.list_set_aside().await.map_err(JournalError::from)?;
    if journals.is_empty() {
        return Ok("no journal is set aside".into());
    }
    journals.sort_by_key(|journal| std::cmp::Reverse(journal.at));
    let lines = journals.into_iter().map(|SetAsideJournal { id, room, at, cause }| {
        let at = OffsetDateTime::from_unix_timestamp(at / 1_000)?;
        let (date, hour, minute) = (at.date(), at.hour(), at.minute());
        let cause = cause.replace(char::is_control, " ");
        Ok(format!("{id} {date} {hour:02}:{minute:02} UTC, room {room}: {cause}"))
    });
    Ok(lines.collect::<anyhow::Result<Vec<_>>>()?.join("\n"))
}

async fn abandon(
    platform: &Platform,
    journal: &Journal,
    id: &str,
    store_is_in_use: bool,
) -> anyhow::Result<String> {
    let db = &platform.db;
    let find = sql("SELECT room_id FROM match_starts WHERE match_id = ?").bind(id);
    let room_of_match: Option<(String,)> = find.optional(db).await?;
    if room_of_match.is_none() {
        // A match's start is removed some time after its result is stored.
        let result = sql("SELECT match_id FROM match_results WHERE match_id = ?").bind(id);
        ensure!(result.optional::<(String,)>(db).await?.is_none(), "that match has ended");
    }
    let room_id = RoomId::from(room_of_match.as_ref().map_or(id, |(room_id,)| room_id));

    let opened = journal.open(&room_id).await;
    if let Err(JournalError::OwnedBy(address)) = opened {
        bail!("the node at {address} owns the room, and may be playing it: stop that node first");
    }
    let mut opened = opened.context("cannot take the room")?;
    let has_journal = !opened.writer.is_empty();
    // Read once the room is held, so that no node is ending the match meanwhile.
    let start = rooms::unfinished_match(db, &room_id).await?;
    let is_named = start.as_ref().is_some_and(|start| start.match_id.as_str() == id);
    ensure!(is_named || room_of_match.is_none(), "that match has ended");
    ensure!(start.is_some() || has_journal, "no running match, and no room's journal, has that id");
    ensure!(
        has_journal || store_is_in_use,
        "the match has no journal here, and no game node is running here to show that it has \
         none elsewhere: give the servers' --redis-url, or start a node"
    );

    let mut report = Vec::new();
    if let Some(start) = start {
        report.push(format!("abandoned the match {}", start.match_id));
        opened.writer.check_lease()?;
        let (id, details) = (start.match_id.to_string(), serde_json::json!({"room_id": room_id}));
        results::store(db, &MatchResult::abandoned(start, clock::now()), &[]).await?;
        Actor::COMMAND_LINE.audit(db, "match.abandoned", &id, details).await?;
    }
    (opened.writer.write(Write::SetAside { cause: CAUSE.into() }).await)
        .with_context(|| format!("cannot set the journal aside: try again with {room_id}"))?;
    if has_journal {
        report.push(format!("set the journal of room {room_id} aside"));
    }
    Ok(report.join(", and "))
}
