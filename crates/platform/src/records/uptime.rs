//! How long players have been able to reach a service. Silence during an outage is not theirs.

use std::time::Duration;

use madang_protocol::Millis;

use crate::{
    Settings, clock,
    sql::{Db, On, SqlError, sql},
};

/// How long a private room waits for a host who has gone, perhaps to send its invite.
pub const PRIVATE_ROOM_KEPT: Duration = Duration::from_secs(3600);

/// An unbroken stretch in which every sign of life was stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stretch {
    pub since: Millis,
    pub until: Millis,
}

impl Stretch {
    pub fn overlap(self, other: Self) -> Self {
        Self { since: self.since.max(other.since), until: self.until.min(other.until) }
    }

    /// Whoever gave no sign from this moment on has been silent for `span`. `None` if the stretch
    /// is too short to tell.
    pub fn cutoff(self, span: Duration) -> Option<Millis> {
        Some(self.until - clock::millis(span)).filter(|cutoff| self.since <= *cutoff)
    }
}

/// One node's rounds of storing signs.
pub struct Uptime {
    longest_gap: Millis,
    stretch: Option<Stretch>,
}

impl Uptime {
    pub fn new(settings: &Settings) -> Self {
        let longest_gap = clock::millis(settings.idle_limit().min(settings.gone_after()) / 2);
        Self { longest_gap, stretch: None }
    }

    pub fn stretch(&self) -> Option<Stretch> {
        self.stretch
    }

    pub fn interrupt(&mut self) {
        self.stretch = None;
    }

    /// Notes a round that has stored every sign up to `now`.
    pub fn extend(&mut self, now: Millis) -> Stretch {
        let unbroken = self.stretch.filter(|it| (0..=self.longest_gap).contains(&(now - it.until)));
        *self.stretch.insert(Stretch { since: unbroken.map_or(now, |it| it.since), until: now })
    }
}

/// game-svc's stretch begins with the latest break on any of its nodes.
pub async fn store_for_play(db: &Db, Stretch { since, until }: Stretch) -> Result<(), SqlError> {
    let upsert = sql("INSERT INTO play_uptime (id, since, seen_at) VALUES (1, ?, ?)").ending(
        "ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at,
            since = MIN(MAX(since, excluded.since), excluded.seen_at)",
        "ON DUPLICATE KEY UPDATE seen_at = VALUES(seen_at),
            since = LEAST(GREATEST(since, VALUES(since)), VALUES(seen_at))",
    );
    upsert.bind(since).bind(until).run(db).await.map(drop)
}

pub async fn of_play(on: impl Into<On<'_>>) -> Result<Option<Stretch>, SqlError> {
    let row = sql("SELECT since, seen_at FROM play_uptime").optional(on).await?;
    Ok(row.map(|(since, until)| Stretch { since, until }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_or_a_failure_restarts_the_uptime() {
        let mut uptime = Uptime { longest_gap: 10, stretch: None };
        assert_eq!([100, 110, 120].map(|now| uptime.extend(now).since), [100, 100, 100]);
        assert_eq!([131, 135].map(|now| uptime.extend(now).since), [131, 131]);
        uptime.interrupt();
        assert_eq!(uptime.extend(136).since, 136);
    }

    #[test]
    fn silence_counts_only_while_both_services_were_up() {
        let (rooms, play) = (Stretch { since: 0, until: 900 }, Stretch { since: 200, until: 500 });
        let cutoff = |span| rooms.overlap(play).cutoff(Duration::from_millis(span));
        assert_eq!([100, 300, 301].map(cutoff), [Some(400), Some(200), None]);
    }
}
