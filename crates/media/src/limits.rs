//! How long, how often and how many.

use std::time::Duration;

/// One HTTP request, from dialling to its last byte.
pub const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(2);
/// Tries of one request, the first included.
pub const ATTEMPTS: u32 = 3;
/// The pause before the second try. Each later pause is twice the last.
pub const FIRST_BACKOFF: Duration = Duration::from_millis(100);
/// One call of [`crate::Media`], with its queueing and all its tries.
pub const CALL_DEADLINE: Duration = Duration::from_secs(5);
/// Calls of one kind under way at once. Admissions, deletions and looks into rooms count apart.
pub const CALLS_IN_FLIGHT: usize = 32;
/// Calls that may wait behind those. One more is refused at once.
pub const CALLS_WAITING: usize = 1024;
/// OpenVidu 2 lists its sessions with every connection and stream, and has no pages.
pub const REPLY_BYTES: usize = 16 << 20;
/// How long an OpenVidu 3 token can start a connection. Expiry ends none.
pub const TOKEN_LIFETIME: Duration = Duration::from_secs(5 * 60);
/// A room's name or an identity. OpenVidu 3 takes no more.
pub const NAME_BYTES: usize = 256;
pub const PREFIX_CHARS: usize = 64;

const _: () = assert!(ATTEMPT_TIMEOUT.as_millis() * 2 < CALL_DEADLINE.as_millis());
