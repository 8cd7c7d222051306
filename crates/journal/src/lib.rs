//! The journal's decisions, with no IO, clock or randomness: callers pass in the time and new ids.
//!
//! A room's journal is a list of records, each a line of text. A node holds a lease
//! ([`LeaseState`]), opens a journal under it, and writes through a [`Cursor`]. Each [`Change`] names
//! the position that it expects, so a store refuses any from a writer that has been replaced.
//! Each write is numbered and has a checksum, which [`Contents`] checks as it reads them back.
//! game-svc has stores on SQL and Redis. [`MemoryStore`] passes the same tests, for simulations.
//!
//! ```
//! use madang_journal::{Cursor, LeaseState, MemoryStore, Write};
//!
//! let (mut store, room, now) = (MemoryStore::default(), "room".into(), 1_000);
//! let mut node = LeaseState::new("node:7000".into(), 3_500, "first".into());
//! let renewal = node.renewal(now).unwrap();
//! node.renewed(&renewal, Ok(store.renew(&renewal, now)), || "second".into());
//! let lease = node.current(now).unwrap();
//!
//! let found = store.open(&room, 41, lease, now)?;
//! let mut cursor = Cursor::new(room.clone(), lease.clone(), found.position, &store.contents(&room));
//! assert!(store.apply(cursor.write(Write::Append(vec!["a vote".into()]), || 42)?, now));
//!
//! // Opening it again, with a new fence, shuts the first writer out.
//! store.open(&room, 43, lease, now)?;
//! assert!(!store.apply(cursor.write(Write::Append(vec!["too late".into()]), || 44)?, now));
//! assert_eq!(store.contents(&room).records().unwrap(), ["a vote"]);
//! # Ok::<(), madang_journal::JournalError>(())
//! ```

mod change;
mod cursor;
mod error;
mod lease;
mod memory;
mod seal;
mod stored;

pub use self::{
    change::{Change, Edit, Fence, JournalPosition},
    cursor::{Cursor, Write},
    error::JournalError,
    lease::{LEASE_TERM, LeaseId, LeaseState, RENEWAL_PERIOD, Renewal},
    memory::MemoryStore,
    seal::{Contents, Damage},
    stored::{Found, Head, NO_OWNER, SetAsideJournal, StoredLease},
};
