//! Names that can't be guessed or traced, and come out the same on every node and after a restart.

use aws_lc_rs::hmac;
use madang_protocol::{Channel, RoomId, Secret};

use crate::{MediaError, limits::NAME_BYTES};

const DIGEST_BYTES: usize = 16;

#[derive(Clone)]
pub(crate) struct Names {
    prefix: String,
    key: hmac::Key,
}

impl Names {
    pub fn new(prefix: &str, secret: &Secret) -> Self {
        // The secret itself signs tokens, so names get a key of their own.
        let root = hmac::Key::new(hmac::HMAC_SHA256, secret.expose().as_bytes());
        let key = hmac::sign(&root, b"madang media names");
        Self { prefix: prefix.to_owned(), key: hmac::Key::new(hmac::HMAC_SHA256, key.as_ref()) }
    }

    pub fn room(&self, room: &RoomId, channel: Channel, epoch: &str) -> String {
        let digest = self.digest(&["room", room.as_str(), channel.as_str(), epoch]);
        format!("{}{digest}", self.prefix)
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
        tag.as_ref().iter().take(DIGEST_BYTES).map(|byte| format!("{byte:02x}")).collect()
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
