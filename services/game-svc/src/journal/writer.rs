use std::sync::Arc;

use madang_journal::{Cursor, JournalError, Write};

use super::{batch::Batcher, lease::Lease};

/// The right to write one room's journal, until it is opened again or the lease is over.
pub struct Writer {
    batcher: Batcher,
    cursor: Cursor,
    lease: Lease,
    _claim: Arc<()>,
}

impl Writer {
    pub(super) fn new(batcher: Batcher, cursor: Cursor, lease: Lease, claim: Arc<()>) -> Self {
        Self { batcher, cursor, lease, _claim: claim }
    }

    pub fn lease(&self) -> &Lease {
        &self.lease
    }

    pub fn is_empty(&self) -> bool {
        self.cursor.is_at_start()
    }

    /// Fails if the room may have another owner by now, or its clock has stood still.
    pub fn check_lease(&self) -> Result<(), JournalError> {
        self.lease.is_current().then_some(()).ok_or(JournalError::Lapsed)
    }

    /// Queues the write at once, and resolves when it is durable. Wait for one write before the
    /// next, and drop the writer after any error.
    pub fn write(
        &mut self,
        write: Write,
    ) -> impl Future<Output = Result<(), JournalError>> + Send + 'static + use<> {
        let change = self.check_lease().and_then(|()| self.cursor.write(write, rand::random));
        let queued = change.map(|change| self.batcher.queue(change));
        async move { queued?.await }
    }

    /// Gives this one room up, so that another node can take it at once.
    pub async fn release(self) -> Result<(), JournalError> {
        self.batcher.queue(self.cursor.release()).await
    }
}
