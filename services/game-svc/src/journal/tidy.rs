//! Removes what nobody will read: empty journals without a writer, leases long over, and journals
//! that were set aside long ago.

use std::{collections::HashSet, sync::Weak, time::Duration};

use futures_util::future::join_all;
use madang_journal::{Change, Edit, Head, JournalError};
use madang_platform::{clock, sql::LIST_CHUNK};
use madang_protocol::Millis;
use tokio::time::sleep;

use super::node::Node;

const EXPIRY_PERIOD: Duration = Duration::from_secs(30);
/// No write under a lease can still be on its way this long after its last renewal.
pub(super) const FORGOTTEN_AFTER: Millis = 60_000;
/// They hold chat, which deleting an account does not reach, so they are not kept for good.
pub(super) const SET_ASIDE_FOR: Millis = 30 * 24 * 60 * 60 * 1_000;

pub(super) async fn keep_expiring(node: Weak<Node>) {
    loop {
        sleep(EXPIRY_PERIOD).await;
        let Some(node) = node.upgrade() else { return };
        node.forget_dropped_claims();
        if let Err(error) = expire_set_aside(&node, clock::now()).await {
            tracing::debug!(%error, "cannot remove the journals that were set aside long ago");
        }
    }
}

/// Removes what ended leases have left behind. It lists every journal.
pub(super) async fn tidy(node: &Node, now: Millis) -> Result<(), JournalError> {
    node.forget_dropped_claims();
    let (written, empty): (Vec<_>, Vec<_>) =
        node.store.heads().await?.into_iter().partition(|head| head.position.writes > 0);

    let rooms: Vec<_> = empty.iter().map(|head| head.room.clone()).collect();
    let owners = node.other_owners(&rooms).await?;
    let unused = (empty.into_iter())
        .filter(|head| !owners.contains_key(&head.room) && !node.has_claimed(&head.room));
    // One that was opened or written meanwhile refuses, and one that fails waits for the next round.
    join_all(unused.map(|Head { room, position, writer }| {
        node.batcher.queue(Change { room, expected: position, lease: writer, edit: Edit::Delete })
    }))
    .await;

    let named: HashSet<_> = written.into_iter().map(|head| head.writer).collect();
    let unnamed: Vec<_> = (node.store.leases().await?.into_iter())
        .filter(|lease| lease.holder.is_none() && !named.contains(&lease.id))
        .filter(|lease| now.saturating_sub(lease.renewed_at) >= FORGOTTEN_AFTER)
        .map(|lease| lease.id)
        .collect();
    for ids in unnamed.chunks(LIST_CHUNK) {
        node.store.forget_leases(ids).await?;
    }
    Ok(())
}

pub(super) async fn expire_set_aside(node: &Node, now: Millis) -> Result<(), JournalError> {
    for journal in node.store.list_set_aside().await? {
        if now - journal.at >= SET_ASIDE_FOR {
            node.store.forget_set_aside(&journal.id).await?;
        }
    }
    Ok(())
}
