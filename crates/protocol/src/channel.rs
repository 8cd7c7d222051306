//! The name of an audience for chat and video.

use std::{cmp::Ordering, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

use crate::{keyword, limits::CHANNEL_CHARS, text};

/// An audience for chat and video. Every room has `table`, and `GET /games` lists each game's others.
#[derive(Clone, Copy, PartialEq, Eq, Hash, ToSchema)]
#[schema(value_type = String, example = "table")]
pub struct Channel([u8; CHANNEL_CHARS]);

impl Channel {
    /// The host's channel: it is open between matches too.
    #[allow(non_upper_case_globals)]
    pub const Table: Self = Self::new("table");

    /// For a constant: `const DEN: Channel = Channel::new("den");`.
    ///
    /// # Panics
    /// Unless the name is 1 to 24 of `a-z`, `0-9` and `_`. In a constant, that is a compile error.
    pub const fn new(name: &str) -> Self {
        Self::checked(name.as_bytes()).expect("a channel's name is 1 to 24 of a-z, 0-9 and _")
    }

    const fn checked(name: &[u8]) -> Option<Self> {
        if name.is_empty() || name.len() > CHANNEL_CHARS {
            return None;
        }
        let (mut padded, mut index) = ([0; CHANNEL_CHARS], 0);
        while index < name.len() {
            if !matches!(name[index], b'a'..=b'z' | b'0'..=b'9' | b'_') {
                return None;
            }
            padded[index] = name[index];
            index += 1;
        }
        Some(Self(padded))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

/// The table comes first, and the others by name.
impl Ord for Channel {
    fn cmp(&self, other: &Self) -> Ordering {
        (*self != Self::Table, self.0).cmp(&(*other != Self::Table, other.0))
    }
}

impl PartialOrd for Channel {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Channel {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::checked(keyword::normalize(name).as_bytes()).ok_or_else(|| {
            format!("`{}` is not the name of a channel, such as `table`", text::excerpt(name))
        })
    }
}

impl Serialize for Channel {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Channel {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_any_case_and_is_short_and_plain() {
        assert_eq!(" Table ".parse(), Ok(Channel::Table));
        assert_eq!("Back-Room".parse(), Ok(Channel::new("back_room")));
        let longest = "a".repeat(CHANNEL_CHARS);
        assert_eq!(longest.parse::<Channel>().unwrap().as_str(), longest);
        for refused in ["", "a\0", "a/b", "마당", &format!("{longest}a")] {
            assert!(refused.parse::<Channel>().is_err(), "{refused:?}");
        }
    }
}
