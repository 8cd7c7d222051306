//! Group commit: one batch is on its way at a time, and the next is whatever queued meanwhile.

use std::{sync::Arc, time::Duration};

use madang_journal::{Change, JournalError};
use madang_platform::{Platform, sql::LIST_CHUNK};
use parking_lot::Mutex;
use prometheus_client::metrics::{
    counter::Counter,
    histogram::{Histogram, exponential_buckets},
};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::store::Store;

const BATCH_WRITES: usize = LIST_CHUNK;
/// A batch closes once it is this large, well short of the 16 MiB that MariaDB takes at once.
const BATCH_BYTES: usize = 2 << 20;
/// Rooms try again sooner, so a failure that is older than this has no room waiting on it.
const FAILURE_COUNTS_FOR: Duration = Duration::from_secs(2);

type Queued = (Change, oneshot::Sender<Result<(), JournalError>>);

/// Its queue needs no limit, since each room has one write in it at most.
#[derive(Clone)]
pub(super) struct Batcher {
    sender: mpsc::UnboundedSender<Queued>,
    /// When the latest commit failed, if it did.
    failed_at: Arc<Mutex<Option<Instant>>>,
}

impl Batcher {
    pub fn start(store: Arc<dyn Store>, platform: &Platform) -> Self {
        let metrics = &platform.metrics;
        let seconds = Histogram::new(exponential_buckets(0.000_25, 4.0, 8));
        let seconds = metrics.register("journal_commit_seconds", "Time taken by commits", seconds);
        let writes: Counter = metrics.register(
            "journal_writes",
            "Rooms' writes in those commits",
            Counter::default(),
        );
        let failures: Counter =
            metrics.register("journal_failures", "Commits that failed", Counter::default());
        let (sender, mut queue) = mpsc::unbounded_channel();
        let batcher = Self { sender, failed_at: Arc::default() };
        let failed_at = batcher.failed_at.clone();
        platform.tasks.spawn("journal commits", async move {
            while let Some(first) = queue.recv().await {
                let (started, batch) = (Instant::now(), gather(first, &mut queue));
                writes.inc_by(batch.len() as u64);
                let has_failed = !commit(&*store, batch).await;
                failures.inc_by(has_failed.into());
                *failed_at.lock() = has_failed.then(Instant::now);
                seconds.observe(started.elapsed().as_secs_f64());
            }
        });
        batcher
    }

    pub fn is_failing(&self) -> bool {
        self.failed_at.lock().is_some_and(|at| at.elapsed() < FAILURE_COUNTS_FOR)
    }

    pub fn queue(&self, change: Change) -> impl Future<Output = Result<(), JournalError>> + use<> {
        let (reply, outcome) = oneshot::channel();
        // If the task is gone, the reply is dropped, which the outcome tells.
        let _ = self.sender.send((change, reply));
        async {
            let stopped = |_| JournalError::Unavailable("the process is stopping".into());
            outcome.await.map_err(stopped)?
        }
    }
}

fn gather(first: Queued, queue: &mut mpsc::UnboundedReceiver<Queued>) -> Vec<Queued> {
    let mut bytes = first.0.chunk().len();
    let mut batch = vec![first];
    while batch.len() < BATCH_WRITES
        && bytes < BATCH_BYTES
        && let Ok(next) = queue.try_recv()
    {
        bytes += next.0.chunk().len();
        batch.push(next);
    }
    batch
}

/// False if the store failed.
async fn commit(store: &dyn Store, batch: Vec<Queued>) -> bool {
    let (changes, replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
    let answer = store.apply(changes).await;
    let is_answered = answer.is_ok();
    let outcomes = match answer {
        Ok(made) => {
            made.iter().map(|made| made.then_some(()).ok_or(JournalError::Fenced)).collect()
        }
        Err(error) => vec![Err(error.into()); replies.len()],
    };
    for (reply, outcome) in replies.into_iter().zip(outcomes) {
        // Its room may have stopped waiting.
        let _ = reply.send(outcome);
    }
    is_answered
}
