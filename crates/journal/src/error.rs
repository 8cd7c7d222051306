#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JournalError {
    #[error("the journal was taken over, or its store has lost data")]
    Fenced,
    #[error("the lease under which the journal was opened is over")]
    Lapsed,
    #[error("the node at {0} owns the room")]
    OwnedBy(String),
    /// A write that ends so may have been stored, or not.
    #[error("the journal is unavailable: {0}")]
    Unavailable(String),
}
