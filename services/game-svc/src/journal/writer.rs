use std::sync::Arc;

use madang_protocol::RoomId;

use super::{
    JournalError, Lease, Node,
    store::{Change, Mark},
};

/// The right to write one room's journal, until it is opened again or the lease is over.
pub struct Writer {
    node: Arc<Node>,
    room: RoomId,
    /// Where the journal stands once every write so far is stored.
    mark: Mark,
    lease: Lease,
    _claim: Arc<()>,
}

/// A record is any text without `\n`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Write {
    Append(Vec<String>),
    /// Replaces all records in one step.
    Replace(Vec<String>),
    /// Removes every trace of the room, and with it this writer's right to write.
    Delete,
}

impl Writer {
    pub(super) fn new(
        node: Arc<Node>,
        room: RoomId,
        mark: Mark,
        lease: Lease,
        claim: Arc<()>,
    ) -> Self {
        Self { node, room, mark, lease, _claim: claim }
    }

    pub fn lease(&self) -> &Lease {
        &self.lease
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
        let queued = self.change(write).map(|change| self.node.batcher.queue(change));
        async move { queued?.await }
    }

    fn change(&mut self, write: Write) -> Result<Change, JournalError> {
        self.check_lease()?;
        let expected = self.mark;
        let (base, records) = match write {
            Write::Append(records) => (Some(expected), records),
            Write::Replace(records) => {
                (Some(Mark { fence: Mark::new_fence(), position: 0 }), records)
            }
            Write::Delete => (None, Vec::new()),
        };
        if records.iter().any(|record| record.contains('\n')) {
            return Err(JournalError::Unavailable("a record has a line break".into()));
        }
        let mut chunk = String::with_capacity(records.iter().map(|record| record.len() + 1).sum());
        chunk.extend(records.iter().flat_map(|record| [record, "\n"]));
        let added = i64::from(!chunk.is_empty());
        let next = base.map(|base| Mark { position: base.position + added, ..base });
        self.mark = next.unwrap_or(expected);
        Ok(Change { room: self.room.clone(), expected, next, lease: self.lease.id.clone(), chunk })
    }
}
