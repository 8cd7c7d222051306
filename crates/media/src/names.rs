//! Names that can't be guessed or traced, and come out the same on every node and after a restart.

use aws_lc_rs::hmac;
use madang_protocol::{Channel, PlayerId, RoomId};

use crate::{MediaError, limits::NAME_BYTES};

const ROOM_KEY_DIGITS: usize = 16;
const DIGEST_DIGITS: usize = 32;

/// What the names of one Madang room's media rooms share, whatever their channel and epoch. It
/// traces a room on the server to its owner when every other record of it is lost.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct RoomKey(String);

/// Makes the names of media rooms, and the aliases of their members.
#[derive(Clone)]
pub struct Names {
    prefix: String,
    key: hmac::Key,
}

impl Names {
    pub fn new(prefix: &str, secret: &[u8]) -> Self {
        // The secret itself signs tokens, so names get a key of their own.
        let root = hmac::Key::new(hmac::HMAC_SHA256, secret);
        let key = hmac::sign(&root, b"madang media names");
        Self { prefix: prefix.to_owned(), key: hmac::Key::new(hmac::HMAC_SHA256, key.as_ref()) }
    }

    pub fn room(&self, room: &RoomId, channel: Channel, epoch: &str) -> String {
        let digest = self.digest(&["room", room.as_str(), channel.as_str(), epoch]);
        format!("{}{}{digest}", self.prefix, self.room_key(room).0)
    }

    pub fn room_key(&self, room: &RoomId) -> RoomKey {
        let mut digest = self.digest(&["family", room.as_str()]);
        digest.truncate(ROOM_KEY_DIGITS);
        RoomKey(digest)
    }

    /// `None` for a name that this deployment cannot have made.
    pub fn room_key_of(&self, name: &str) -> Option<RoomKey> {
        let digits = name.strip_prefix(&self.prefix)?;
        let is_ours = digits.len() == ROOM_KEY_DIGITS + DIGEST_DIGITS
            && digits.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
        digits
            .get(..ROOM_KEY_DIGITS)
            .filter(|_| is_ours)
            .map(|room_key| RoomKey(room_key.to_owned()))
    }

    /// A player's id, or in an anonymous room an alias that can't be traced to them, nor to their
    /// alias in another room.
    pub fn identity(&self, room_name: &str, player: &PlayerId, anonymous: bool) -> String {
        if anonymous { self.alias(room_name, player.as_str()) } else { player.as_str().to_owned() }
    }

    pub fn alias(&self, room_name: &str, identity: &str) -> String {
        format!("anon-{}", self.digest(&["alias", room_name, identity]))
    }

    fn digest(&self, parts: &[&str]) -> String {
        let mut context = hmac::Context::with_key(&self.key);
        for part in parts {
            // The length keeps ("ab", "c") apart from ("a", "bc").
            context.update(&(part.len() as u64).to_be_bytes());
            context.update(part.as_bytes());
        }
        let tag = context.sign();
        tag.as_ref().iter().take(DIGEST_DIGITS / 2).map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Whether OpenVidu 2 takes `name` for a session. Such a name is also safe in a URL's path.
pub(crate) fn is_plain(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
}

pub(crate) fn check_room(name: &str) -> Result<(), MediaError> {
    // An OpenVidu 3 token without a room would not be tied to one.
    if name.is_empty() || name.len() > NAME_BYTES || !is_plain(name) {
        return Err(MediaError::Invalid("the room's name is empty, too long or not plain ASCII"));
    }
    Ok(())
}

pub(crate) fn check_identity(identity: &str) -> Result<(), MediaError> {
    // To OpenVidu 3, `a#b` is a second connection of `a`.
    if identity.is_empty() || identity.len() > NAME_BYTES || identity.contains('#') {
        return Err(MediaError::Invalid("the identity is empty, too long or holds a `#`"));
    }
    Ok(())
}
