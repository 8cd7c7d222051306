//! The ids in a pack. They are stored inline, so that they are as cheap to copy as an enum.

use std::{fmt, str::FromStr};

use madang_protocol::{keyword, text};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::ToSchema;

const ID_CHARS: usize = 24;

macro_rules! id_type {
    ($(#[$meta:meta])* $name:ident) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, ToSchema)]
        $(#[$meta])*
        pub struct $name([u8; ID_CHARS]);

        impl $name {
            /// For an id that is known to be well formed. `parse` checks any other.
            pub const fn new(id: &str) -> Self {
                let (mut bytes, mut at) = ([0; ID_CHARS], 0);
                while at < id.len() && at < ID_CHARS {
                    bytes[at] = id.as_bytes()[at];
                    at += 1;
                }
                Self(bytes)
            }

            pub fn as_str(&self) -> &str {
                let length = self.0.iter().position(|byte| *byte == 0).unwrap_or(ID_CHARS);
                str::from_utf8(&self.0[..length]).unwrap_or_default()
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(typed: &str) -> Result<Self, String> {
                if is_plain(typed) {
                    return Ok(Self::new(typed));
                }
                let id = keyword::normalize(typed);
                is_plain(&id).then(|| Self::new(&id)).ok_or_else(|| {
                    let typed = text::excerpt(typed);
                    format!("`{typed}` is not 1 to {ID_CHARS} of a to z, digits and `_`")
                })
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(de::Error::custom)
            }
        }
    };
}

fn is_plain(id: &str) -> bool {
    (1..=ID_CHARS).contains(&id.len())
        && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

id_type! {
    /// The id of a role in the library or in the room's pack.
    #[schema(as = MafiaRole, value_type = String, example = "doctor")]
    Role
}

id_type! {
    /// The id of an ability, a tag, a mark or a deal: 1 to 24 of a to z, digits and `_`.
    #[schema(as = MafiaName, value_type = String, example = "protect")]
    Name
}

/// The roles of 0.1.0. No setup holds a copy of these, so their rules must never change.
impl Role {
    pub const MAFIA: Self = Self::new("mafia");
    pub const DOCTOR: Self = Self::new("doctor");
    pub const POLICE: Self = Self::new("police");
    pub const CRAZY_POLICE: Self = Self::new("crazy_police");
    pub const MAYOR: Self = Self::new("mayor");
    pub const REPORTER: Self = Self::new("reporter");
    pub const JESTER: Self = Self::new("jester");
    pub const DETECTIVE: Self = Self::new("detective");
    pub const THUG: Self = Self::new("thug");
    pub const PSYCHOLOGIST: Self = Self::new("psychologist");
    pub const CITIZEN: Self = Self::new("citizen");

    pub const ORIGINAL: &[Self] = &[
        Self::MAFIA,
        Self::DOCTOR,
        Self::POLICE,
        Self::CRAZY_POLICE,
        Self::MAYOR,
        Self::REPORTER,
        Self::JESTER,
        Self::DETECTIVE,
        Self::THUG,
        Self::PSYCHOLOGIST,
        Self::CITIZEN,
    ];
}
