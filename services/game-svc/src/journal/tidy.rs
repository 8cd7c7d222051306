//! Removes what nobody will read: empty journals without a writer, and leases long over.

use std::{collections::HashSet, sync::Weak, time::Duration};

use futures_util::future::join_all;
use madang_platform::{clock, sql::LIST_CHUNK};
use madang_protocol::Millis;
use tokio::time::sleep;

use super::{
    JournalError, Node,
    store::{Change, Head},
};

const TIDY_PERIOD: Duration = Duration::from_secs(30);
/// No write under a lease can still be on its way this long after its last renewal.
pub(super) const FORGOTTEN_AFTER: Millis = 60_000;

pub(super) async fn keep_tidy(node: Weak<Node>) {
    loop {
        sleep(TIDY_PERIOD).await;
        let Some(node) = node.upgrade() else { return };
        if let Err(error) = tidy(&node, clock::now()).await {
            tracing::debug!(%error, "cannot tidy the journal");
        }
    }
}

pub(super) async fn tidy(node: &Node, now: Millis) -> Result<(), JournalError> {
    node.claims.lock().retain(|_, claim| claim.strong_count() > 0);
    let (written, empty): (Vec<_>, Vec<_>) =
        node.store.heads().await?.into_iter().partition(|head| head.mark.position > 0);

    let rooms: Vec<_> = empty.iter().map(|head| head.room.clone()).collect();
    let owners = node.other_owners(&rooms).await?;
    let unused = (empty.into_iter())
        .filter(|head| !owners.contains_key(&head.room))
        .filter(|head| !node.claims.lock().contains_key(&head.room));
    // One that was opened or written meanwhile refuses, and one that fails waits for the next round.
    join_all(unused.map(|Head { room, mark, writer }| {
        let chunk = String::new();
        node.batcher.queue(Change { room, expected: mark, next: None, lease: writer, chunk })
    }))
    .await;

    let named: HashSet<_> = written.into_iter().map(|head| head.writer).collect();
    let unnamed: Vec<_> = (node.store.leases().await?.into_iter())
        .filter(|(id, renewed_at)| now - renewed_at >= FORGOTTEN_AFTER && !named.contains(id))
        .map(|(id, _)| id)
        .collect();
    for ids in unnamed.chunks(LIST_CHUNK) {
        node.store.forget(ids).await?;
    }
    Ok(())
}
