//! The matcher's round: it ends the tickets that are over, settles the offers, and makes new ones.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
    time::{Duration, Instant},
};

use madang_matcher::{Ticket, find_tables};
use madang_platform::{
    ApiError, clock,
    sql::{Query, SqlError, sql},
};
use madang_protocol::{Millis, random_code};

use super::{
    Queue, Queues,
    lease::Lease,
    misses,
    tickets::{self, IS_LIVE, QueueEndReason, QueueStatus, TicketRow},
};
use crate::rooms::{browse::IS_WAITING, transaction::retrying};

const PERIOD: Duration = Duration::from_millis(500);
/// How long each step of a round may write. The rest waits, so that the lease is renewed in time.
const STEP_TIME: Duration = Duration::from_millis(600);
/// Over a minute, since a browser may wake a hidden tab only that often.
const LONGEST_SILENCE: Millis = 90_000;
/// How long after its offer has run out an accepted table is still tried.
const TIME_TO_SEAT: Millis = 20_000;

/// Pairs of tickets, by id, in which one player has blocked another.
type Blocks = Vec<(String, String)>;

pub async fn keep_matching(queues: Arc<Queues>) {
    let (mut ticks, lease) = (clock::every(PERIOD), Lease::random());
    loop {
        ticks.tick().await;
        // An idle server writes nothing, and others report a database that is down.
        let anyone = sql("SELECT 1 FROM queue_tickets t WHERE").then(IS_LIVE).then("LIMIT 1");
        if let Ok(Some(_)) = anyone.optional::<(i64,)>(queues.db()).await
            && let Err(error) = queues.round(&lease).await
        {
            tracing::warn!(%error, "a round of matchmaking failed");
        }
    }
}

/// Selects the live rows `t` that meet a condition, which is still to be added.
fn live_tickets() -> Query {
    TicketRow::select().then(IS_LIVE).then("AND")
}

impl Queues {
    async fn round(&self, lease: &Lease) -> Result<(), ApiError> {
        let (db, now) = (self.db(), clock::now());
        if !lease.hold(db, self.time_to_accept()).await? {
            return Ok(());
        }
        self.end_lapsed_tickets(now).await?;
        let live = TicketRow::select().then(IS_LIVE).then("ORDER BY joined_at, id");
        let rows: Vec<TicketRow> = live.all(db).await?;
        let blocks: Blocks = sql("SELECT t.id, o.id FROM queue_tickets t
             JOIN blocks b ON b.player_id = t.player_id
             JOIN queue_tickets o ON o.player_id = b.blocked_id
             WHERE o.queue_id = t.queue_id AND o.id != t.id AND")
        .then(IS_LIVE)
        .all(db)
        .await?;
        self.settle_offers(&rows, &blocks, now).await?;
        Ok(self.make_offers(&rows, &blocks, now).await?)
    }

    async fn end_lapsed_tickets(&self, now: Millis) -> Result<(), SqlError> {
        let (db, began) = (self.db(), Instant::now());
        let late = || {
            live_tickets()
                .then("status = 'offered' AND NOT accepted AND offer_expires_at < ?")
                .bind(now)
        };
        let playing = live_tickets()
            .then("EXISTS (SELECT 1 FROM room_members m JOIN rooms r ON r.id = m.room_id")
            .then("WHERE m.player_id = t.player_id AND NOT m.spectator AND r.capacity > 1 AND NOT")
            .then(IS_WAITING)
            .then(")");
        let parted = live_tickets().then(
            "party_room_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM room_members m
             WHERE m.player_id = t.player_id AND m.room_id = t.party_room_id)",
        );
        let silent = live_tickets().then("seen_at < ?").bind(now - LONGEST_SILENCE);
        for (lapsed, reason) in [
            (playing, Some(QueueEndReason::InMatch)),
            (parted, Some(QueueEndReason::PartyChanged)),
            (silent, Some(QueueEndReason::Silent)),
            (late().then("AND offer_bots = 0"), Some(QueueEndReason::NotAccepted)),
            // They queued for people, so letting bots pass by does not cost their place.
            (late().then("AND offer_bots > 0"), None),
        ] {
            for row in lapsed.all::<TicketRow>(db).await? {
                if began.elapsed() > STEP_TIME {
                    return Ok(());
                }
                misses::note(db, &row).await?;
                match reason {
                    Some(reason) => tickets::end(db, &row.id, reason).await?,
                    None => tickets::refuse_bots(db, &row.id).await?,
                }
            }
        }
        Ok(())
    }

    /// Seats each table at which all have accepted. At one that has lost somebody, or where one has
    /// since blocked another, the rest wait again in their old places.
    async fn settle_offers(
        &self,
        rows: &[TicketRow],
        blocks: &Blocks,
        now: Millis,
    ) -> Result<(), SqlError> {
        let (db, began) = (self.db(), Instant::now());
        let blocked = offers_with_a_block(rows, blocks);
        for ((expires_at, id), table) in offers(rows) {
            let Some(first) = table.first().filter(|_| began.elapsed() <= STEP_TIME) else { break };
            if table.len() as i64 != first.offer_people || blocked.contains(id) {
                let release = "UPDATE queue_tickets SET status = 'waiting'
                    WHERE offer_id = ? AND status = 'offered'";
                sql(release).bind(id).run(db).await?;
            } else if table.iter().all(|row| row.accepted)
                && let Ok(queue) = self.find(&first.queue_id)
                && let Err(error) = retrying(|| self.seat(&queue, id, &table)).await
                // Until then the cause may pass, or the next round may find whose ticket it is.
                && expires_at + TIME_TO_SEAT < now
            {
                tracing::warn!(%error, queue = %queue.id, "a table could not be seated");
                for row in &table {
                    tickets::end(db, &row.id, QueueEndReason::Failed).await?;
                }
            }
        }
        Ok(())
    }

    async fn make_offers(
        &self,
        rows: &[TicketRow],
        blocks: &Blocks,
        now: Millis,
    ) -> Result<(), SqlError> {
        let mut tables = Vec::new();
        for queue in self.all() {
            tables.extend(tables_in(&queue, rows, blocks, now));
        }
        tables.sort_by_key(|table| table.oldest);
        let began = Instant::now();
        for table in &tables {
            if began.elapsed() <= STEP_TIME {
                self.offer(table).await?;
            }
        }
        Ok(())
    }

    /// Does nothing if one of its tickets has changed since it was read.
    async fn offer(&self, table: &NewTable) -> Result<(), SqlError> {
        let (mut tx, has_bots) = (self.db().begin().await?, table.bots > 0);
        // Someone alone who has asked for bots need not be asked again.
        let offered = sql("UPDATE queue_tickets SET status = 'offered', offer_id = ?,
                offer_people = ?, offer_bots = ?, offer_expires_at = ?,
                accepted = (? AND COALESCE(wants_bots, FALSE) AND party_room_id IS NULL)
             WHERE status = 'waiting' AND (NOT ? OR COALESCE(wants_bots, TRUE)) AND id IN")
        .bind(random_code(16))
        .bind(table.people)
        .bind(table.bots)
        .bind(clock::now() + self.time_to_accept())
        .bind(has_bots)
        .bind(has_bots)
        .list(&table.ticket_ids)
        .run(&mut tx)
        .await?;
        if offered == u64::from(table.people) { tx.commit().await } else { Ok(()) }
    }
}

/// The rows of each offer, by its deadline and id.
fn offers(rows: &[TicketRow]) -> BTreeMap<(Millis, &str), Vec<&TicketRow>> {
    let mut offers = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        if let Some(id) = row.offer() {
            offers.entry((row.offer_expires_at, id)).or_default().push(row);
        }
    }
    offers
}

fn offers_with_a_block<'a>(rows: &'a [TicketRow], blocks: &Blocks) -> HashSet<&'a str> {
    let offers: HashMap<&str, &'a str> =
        rows.iter().filter_map(|row| Some((row.id.as_str(), row.offer()?))).collect();
    let offer_of = |id: &str| offers.get(id).copied();
    let shared =
        |(one, other): &(String, String)| offer_of(one).filter(|it| Some(*it) == offer_of(other));
    blocks.iter().filter_map(shared).collect()
}

struct NewTable {
    ticket_ids: Vec<String>,
    people: u32,
    bots: u32,
    /// When the ticket that it is made for joined.
    oldest: Millis,
}

/// `rows` has each party's together.
fn tables_in(queue: &Queue, rows: &[TicketRow], blocks: &Blocks, now: Millis) -> Vec<NewTable> {
    let (mut ids, mut tickets) = (Vec::new(), Vec::new());
    for party in rows.chunk_by(|one, other| one.id == other.id) {
        let row = &party[0];
        if row.queue_id == queue.id && row.status() == QueueStatus::Waiting {
            ids.push(row.id.as_str());
            tickets.push(Ticket {
                people: party.len(),
                rating: row.rating as i32,
                language: &row.language,
                since: row.joined_at,
                bots: row.wants_bots,
            });
        }
    }
    let places: HashMap<&str, usize> = ids.iter().copied().zip(0..).collect();
    let place = |id: &str| places.get(id).copied();
    let apart: Vec<_> =
        blocks.iter().filter_map(|(one, other)| place(one).zip(place(other))).collect();
    let tables = find_tables(queue.sizes, &tickets, &apart, now).into_iter();
    tables
        .map(|table| NewTable {
            ticket_ids: table.tickets.iter().map(|&it| ids[it].to_owned()).collect(),
            people: table.tickets.iter().map(|&it| tickets[it].people as u32).sum(),
            bots: table.bots as u32,
            oldest: tickets[table.tickets[0]].since,
        })
        .collect()
}
