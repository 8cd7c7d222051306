//! Which node runs the matcher.

use madang_platform::{
    clock,
    sql::{Db, Query, SqlError, sql},
};
use madang_protocol::{Millis, random_code};

use super::tickets::IS_LIVE;

const LIFETIME: Millis = 3_000;

pub struct Lease {
    holder: String,
}

impl Lease {
    pub fn random() -> Self {
        Self { holder: random_code(16) }
    }

    /// Renews the lease, or takes it if it has run out. False if another node has it.
    pub async fn hold(&self, db: &Db, time_to_accept: Millis) -> Result<bool, SqlError> {
        let renew = self.claim(db).then("holder = ? AND expires_at >").bind(&self.holder);
        if renew.then(db.now_sql()).run(db).await? > 0 {
            return Ok(true);
        }
        let mut tx = db.begin().await?;
        sql("INSERT INTO matcher_lease (id, holder, expires_at) VALUES (1, '', 0)")
            .ending("ON CONFLICT DO NOTHING", "ON DUPLICATE KEY UPDATE id = id")
            .run(&mut tx)
            .await?;
        if self.claim(db).then("expires_at <=").then(db.now_sql()).run(&mut tx).await? == 0 {
            return Ok(false);
        }
        // Nobody was matching, so the players may have had no server to ask or to answer.
        let now = clock::now();
        let afresh = sql("UPDATE queue_tickets AS t SET seen_at = ?, offer_expires_at = ? WHERE");
        afresh.bind(now).bind(now + time_to_accept).then(IS_LIVE).run(&mut tx).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// To be ended with a condition.
    fn claim(&self, db: &Db) -> Query {
        let claim = sql("UPDATE matcher_lease SET holder = ?, expires_at = ? +");
        claim.bind(&self.holder).bind(LIFETIME).then(db.now_sql()).then("WHERE id = 1 AND")
    }
}
