use std::fmt;

use rand::RngExt;
use serde::{Deserialize, Deserializer, Serialize, de};
use smol_str::SmolStr;
use utoipa::ToSchema;

use crate::limits::ID_CHARS;

/// Lower case only, and without the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Eighty random bits: ids are made without asking whether they are taken.
const RANDOM_ID_CHARS: usize = 16;

/// An unguessable string of five bits a character, safe in URLs, keys and logs.
pub fn random_code(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).map(|_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())])).collect()
}

// Our own ids fit inside a `SmolStr`, so comparing or copying one follows no pointer.
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident, $example:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
        #[schema(value_type = String, example = $example)]
        pub struct $name(SmolStr);

        impl $name {
            pub fn random() -> Self {
                random_code(RANDOM_ID_CHARS).into()
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self(id.into())
            }
        }

        impl From<String> for $name {
            fn from(id: String) -> Self {
                Self(id.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}", self.0.escape_debug())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = String::deserialize(deserializer)?;
                let id = id.trim();
                if id.chars().count() > ID_CHARS {
                    return Err(de::Error::custom(format!(
                        "an id has at most {ID_CHARS} characters"
                    )));
                }
                Ok(id.into())
            }
        }
    };
}

id_type!(
    /// The id of a player or a bot.
    PlayerId,
    "7kq2m9x4c1vbn8ty"
);
id_type!(
    /// The id of a room.
    RoomId,
    "r5d0w3hj6pz1ae4s"
);
id_type!(
    /// The id of a match.
    MatchId,
    "m8f2g7y0tk3cq9xn"
);
