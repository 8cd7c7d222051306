//! The limits that clients can meet. `docs/limits.md` lists them for users.

/// The largest request body.
pub const BODY_BYTES: usize = 64 * 1024;
/// The largest frame that a client may send on a socket.
pub const FRAME_BYTES: usize = 16 * 1024;
/// The most values in a body or a frame. Parsed, a value of two bytes takes about a hundred.
pub const JSON_VALUES: usize = 500;
/// Likewise in a body or a file that holds a pack.
pub const PACK_JSON_VALUES: usize = 4_000;
pub const CHAT_CHARS: usize = 500;
/// How wide a nickname may be: twelve Latin letters or six Hangul.
pub const NICKNAME_COLUMNS: usize = 12;
/// Combining marks and emoji sequences add characters without adding width.
pub const NICKNAME_CHARS: usize = 48;
pub const VERIFIED_NAME_CHARS: usize = 32;
pub const USERNAME_CHARS: usize = 32;
pub const ROOM_NAME_CHARS: usize = 40;
pub const SEASON_NAME_CHARS: usize = 60;
/// The longest id, be it a command's, a player's or a room's.
pub const ID_CHARS: usize = 64;
pub const PAGE_ROWS: u32 = 100;
pub const DEFAULT_PAGE_ROWS: u32 = 20;
/// The most players in any match.
pub const SEATS: usize = 24;
/// The most spectators in a room.
pub const SPECTATORS: usize = 16;
pub const SOCKETS_PER_PLAYER: usize = 5;
/// How many lines of each channel a snapshot holds.
pub const SNAPSHOT_CHAT_LINES: usize = 200;
/// How many lines one player may say in one match. This bounds the journal.
pub const CHAT_LINES_PER_MATCH: u32 = 1_000;

// A character is at most twelve bytes of JSON, as an escaped surrogate pair.
const _: () = assert!((CHAT_CHARS + 2 * ID_CHARS) * 12 < FRAME_BYTES);
const _: () = assert!(SEATS <= u32::BITS as usize);
/// The length of a channel's name.
pub const CHANNEL_CHARS: usize = 24;
/// How long a member may give no sign before they are gone, unless the operator says otherwise.
pub const GONE_SECONDS: u32 = 30;
