//! Removes what nobody will read: empty journals without a writer, and lives long over.

use std::{collections::HashSet, sync::Weak, time::Duration};

use futures_util::future::join_all;
use madang_platform::{clock, sql::LIST_CHUNK};
use madang_protocol::Millis;
use tokio::time::sleep;

use super::{
    JournalError, Node,
    life::LifeId,
    store::{Change, Head},
};

const TIDY_PERIOD: Duration = Duration::from_secs(30);
/// A node that has been silent for this long is taken to be gone.
pub(super) const GONE_AFTER: Millis = 5 * 60_000;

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
    let heads = node.store.heads().await?;
    let lives = node.store.lives().await?;
    let (recent, over): (Vec<_>, Vec<_>) = lives.iter().partition(|(_, at)| now - at < GONE_AFTER);
    let living_nodes: HashSet<_> = recent.iter().map(|(life, _)| life.node()).collect();

    let own_life = node.pulse.life();
    let may_have_writer = |head: &Head| match head.life.node() {
        holder if holder == own_life.node() => node.claims.lock().contains_key(&head.room),
        holder => living_nodes.contains(holder),
    };
    let (kept, unused): (Vec<_>, Vec<_>) =
        heads.into_iter().partition(|head| head.mark.position > 0 || may_have_writer(head));
    // One that was opened or written meanwhile refuses, and one that fails waits for the next round.
    join_all(unused.into_iter().map(|Head { room, mark, life }| {
        node.batcher.queue(Change { room, expected: mark, next: None, life, chunk: String::new() })
    }))
    .await;

    let named: HashSet<_> = kept.iter().map(|head| &head.life).collect();
    let unnamed: Vec<LifeId> =
        over.iter().map(|(life, _)| life).filter(|life| !named.contains(life)).cloned().collect();
    for lives in unnamed.chunks(LIST_CHUNK) {
        node.store.forget(lives).await?;
    }
    Ok(())
}
