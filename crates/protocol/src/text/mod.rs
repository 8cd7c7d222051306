//! Text that people type or paste: cleaned, measured and compared here, and nowhere else.

mod clean;
mod compare;
#[cfg(test)]
mod tests;
mod word_list;

use std::{cell::Cell, fmt, sync::Arc};

use icu_normalizer::ComposingNormalizer;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

pub use self::{
    clean::clean_name,
    compare::{code, find_word, fold, fold_v1, search_key, skeleton},
    word_list::WordList,
};
use crate::TextError;
use crate::limits::{
    CHAT_CHARS, NICKNAME_CHARS, NICKNAME_COLUMNS, ROOM_NAME_CHARS, SEASON_NAME_CHARS,
    USERNAME_CHARS, VERIFIED_NAME_CHARS,
};

/// Drops the spaces, line ends and byte order mark that editors and pasting leave around a text.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Trims and composes, so that decomposed Hangul equals composed. Passwords are hashed in this form.
pub fn tidy(text: &str) -> String {
    compose(trim(text))
}

pub fn compose(text: &str) -> String {
    ComposingNormalizer::new_nfc().normalize(text).into_owned()
}

/// The start of a client's text, safe to quote in an error or a log.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}

thread_local! {
    /// serde has no other way to tell a field, deep in a game's own type, where it is read from.
    static IS_READING_STORED: Cell<bool> = const { Cell::new(false) };
}

/// Reads a value that Madang itself stored. The texts in it passed the rules of their day, so
/// today's are not applied to them.
pub fn stored<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    /// Restores the flag even if a game's `Deserialize` panics.
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_READING_STORED.set(self.0);
        }
    }
    let _restore = Restore(IS_READING_STORED.replace(true));
    T::deserialize(from)
}

macro_rules! text_type {
    ($(#[$meta:meta])* $name:ident) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
        $(#[$meta])*
        pub struct $name(Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                if IS_READING_STORED.get() {
                    return Ok(Self(text.into()));
                }
                Self::parse(&text).map_err(TextError::into_serde)
            }
        }
    };
}

text_type!(
    /// At most 12 columns wide: six Hangul or twelve Latin letters. It need not be unique.
    #[schema(value_type = String, example = "민지")]
    Nickname
);
text_type!(
    /// 1 to 32 characters: the name that a player has on another site.
    #[schema(value_type = String, example = "MafiaQueen_1987")]
    VerifiedName
);
text_type!(
    /// 1 to 32 characters, shown to nobody else. Letter case and normal form don't matter.
    #[schema(value_type = String, example = "minji")]
    Username
);
text_type!(
    /// A username. Letter case, normal form and invisible characters don't matter.
    #[schema(value_type = String, example = "minji")]
    TypedUsername
);
text_type!(
    /// 1 to 40 characters.
    #[schema(value_type = String, example = "Friday night")]
    RoomName
);
text_type!(
    /// 1 to 60 characters.
    #[schema(value_type = String, example = "Winter league")]
    SeasonName
);
text_type!(
    /// 1 to 500 characters of plain text.
    #[schema(value_type = String, example = "It was quiet. Too quiet.")]
    ChatText
);

impl Nickname {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let name = clean_name("a nickname", text, NICKNAME_CHARS)?;
        match clean::columns(&name) {
            width if width > NICKNAME_COLUMNS => Err(TextError {
                reason: "too_wide",
                limit: Some(NICKNAME_COLUMNS),
                detail: format!(
                    "a nickname is at most {NICKNAME_COLUMNS} columns wide \
                     (six Hangul or twelve Latin letters), not {width}"
                ),
            }),
            _ => Ok(Self(name.into())),
        }
    }
}

impl VerifiedName {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        Ok(Self(clean_name("a name", text, VERIFIED_NAME_CHARS)?.into()))
    }
}

impl Username {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        Ok(Self(clean_name("a username", text, USERNAME_CHARS)?.into()))
    }
}

impl TypedUsername {
    /// It is kept as typed, since an account may be older than today's rules for a [`Username`].
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let name = tidy(text);
        // There is room for the invisible characters that a paste brings.
        clean::check_length("a username", &name, 2 * USERNAME_CHARS)?;
        if name.is_empty() {
            return Err(TextError::empty("a username"));
        }
        Ok(Self(name.into()))
    }

    /// Equal for all the ways to type one username.
    pub fn folded(&self) -> String {
        fold(&self.0)
    }
}

impl RoomName {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        Ok(Self(clean_name("a room name", text, ROOM_NAME_CHARS)?.into()))
    }
}

impl SeasonName {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        Ok(Self(clean_name("a season's name", text, SEASON_NAME_CHARS)?.into()))
    }
}

impl ChatText {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        Ok(Self(clean::clean_line("a chat line", text, CHAT_CHARS)?.into()))
    }
}
