//! Every bound of the relay. `docs/relay.md` lists them for operators.

use std::time::Duration;

pub const TOKEN_LIFETIME: Duration = Duration::from_secs(10 * 60);
pub const TOKEN_REFRESH: Duration = Duration::from_secs(2 * 60);
/// A TURN server checks the password at each refresh, so it must outlast a session.
pub const TURN_PASSWORD_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

/// Connected members, over all rooms.
pub const MAX_PEERS: usize = 1024;
/// Joins and resumes by one member of one room: at once, and then each second.
pub const JOIN_BURST: u32 = 20;
pub const JOINS_PER_SECOND: u32 = 2;

/// Chromium's offer takes about 5 KiB for each camera that the connection has ever sent.
pub const MAX_MESSAGE_BYTES: usize = 256 * 1024;
/// What one socket may send, at once and then each second. A message costs 1, and 1 for each KiB.
pub const MESSAGE_BURST: u32 = 2000;
pub const MESSAGES_PER_SECOND: u32 = 200;
/// Of a socket, with its frames' headers. It is more than those messages can take.
pub const BYTE_BURST: u32 = 2 * 1024 * MESSAGE_BURST;
pub const BYTES_PER_SECOND: u32 = 2 * 1024 * MESSAGES_PER_SECOND;
/// Messages waiting for one socket. Past it the socket is closed, and the client resumes.
pub const SOCKET_QUEUE: usize = 256;
/// Messages waiting for the media thread. Past it sockets are not read.
pub const COMMAND_QUEUE: usize = 256;

pub const PING_INTERVAL: Duration = Duration::from_secs(5);
/// After this long without a pong, a client resumes.
pub const PING_TIMEOUT: Duration = Duration::from_secs(15);
/// A socket or a media connection that is silent for this long is ended.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// How long a member whose socket has closed may resume.
pub const RESUME_WINDOW: Duration = Duration::from_secs(15);
/// Media is not sent to an address that has been silent for this long.
pub const CONSENT_TIMEOUT: Duration = Duration::from_secs(8);

/// Tracks that one member has announced and not yet withdrawn, refused ones included.
pub const MAX_TRACKS: usize = 8;
/// Tracks that one member receives.
pub const MAX_SUBSCRIPTIONS: usize = 128;
pub const MAX_LAYERS: usize = 3;
pub const MAX_NAME_BYTES: usize = 128;
/// A browser adds a media section for each track that it ever publishes on a connection.
pub const MAX_PUBLISHER_SECTIONS: usize = 64;
/// Over the life of one connection.
pub const MAX_SSRCS: usize = 512;
pub const MAX_DATA_CHANNELS: usize = 8;
/// Addresses that one connection is tried from, between ICE restarts.
pub const MAX_ADDRESSES: usize = 64;

pub const MAX_DATAGRAM_BYTES: usize = 1500;
/// Leaves room in a datagram for the headers that a viewer's copy gets.
pub const MAX_PAYLOAD_BYTES: usize = 1400;
/// What one connection may send in a second. The rest is dropped.
pub const MAX_PACKETS_PER_SECOND: usize = 3000;
pub const MAX_BYTES_PER_SECOND: usize = 1_500_000;

pub const MAX_TCP_CONNECTIONS: usize = 2 * MAX_PEERS;
/// TCP connections that have not yet shown a member's ICE password. One more ends the oldest.
pub const MAX_PENDING_TCP_CONNECTIONS: usize = 128;
pub const TCP_HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

/// What is kept of each viewer's video, to send again.
pub const RETRANSMIT_PACKETS: usize = 512;
pub const RETRANSMIT_AGE: Duration = Duration::from_secs(1);
/// The most of a stream that may be retransmissions.
pub const RETRANSMIT_SHARE: f32 = 0.3;
/// Between two requests to a sender for a keyframe of one layer.
pub const KEYFRAME_INTERVAL: Duration = Duration::from_millis(500);
/// Between two such requests that one viewer causes. A keyframe costs every viewer bandwidth.
pub const VIEWER_KEYFRAME_INTERVAL: Duration = Duration::from_secs(1);

const _: () = assert!(TOKEN_REFRESH.as_secs() * 2 < TOKEN_LIFETIME.as_secs());
const _: () = assert!(MAX_MESSAGE_BYTES / 1024 < MESSAGE_BURST as usize);
