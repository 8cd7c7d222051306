//! Text that people type: tidied and measured once, here.

use std::{cell::Cell, fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, de};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_width::UnicodeWidthStr;
use utoipa::ToSchema;

use crate::limits::{
    CHAT_CHARS, NICKNAME_CHARS, NICKNAME_COLUMNS, ROOM_NAME_CHARS, USERNAME_CHARS,
};

/// Drops the spaces, line ends and byte order mark that editors and pasting leave around a text.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Trims and composes, so that decomposed Hangul equals composed.
pub fn tidy(text: &str) -> String {
    trim(text).nfc().collect()
}

/// The form in which texts are compared when case, normal form and spacing must not matter.
pub fn fold(text: &str) -> String {
    // Through upper case, so that `ß` meets `ss` and a final sigma meets the other.
    let caseless = tidy(text).nfkc().collect::<String>().to_uppercase();
    let lower: String = caseless.chars().flat_map(char::to_lowercase).nfkc().collect();
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of a client's text, safe to quote in an error or a log.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}

fn reorders_text(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_control(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    matches!(c.general_category(), Control | LineSeparator | ParagraphSeparator)
}

fn is_visible(c: char) -> bool {
    use GeneralCategoryGroup::{Letter, Number, Punctuation, Symbol};
    // Hangul fillers and the empty Braille cell are letters and symbols that draw nothing.
    let is_blank = matches!(c, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}');
    !is_blank && matches!(c.general_category_group(), Letter | Number | Punctuation | Symbol)
}

fn check(what: &str, text: &str, most: usize, allowed_controls: &[char]) -> Result<(), String> {
    let is_refused =
        |c: &char| reorders_text(*c) || is_control(*c) && !allowed_controls.contains(c);
    if let Some(refused) = text.chars().find(is_refused) {
        let code = u32::from(refused);
        return Err(format!("{what} may not hold the control or direction character U+{code:04X}"));
    }
    if !text.chars().any(is_visible) {
        return Err(format!("{what} needs at least one visible character"));
    }
    match text.chars().count() {
        count if count > most => Err(format!("{what} has at most {most} characters, not {count}")),
        _ => Ok(()),
    }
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
                Self::parse(&text).map_err(de::Error::custom)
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
    /// 1 to 32 characters, shown to nobody else. Letter case and normal form don't matter.
    #[schema(value_type = String, example = "minji")]
    Username
);
text_type!(
    /// 1 to 40 characters.
    #[schema(value_type = String, example = "Friday night")]
    RoomName
);
text_type!(
    /// 1 to 500 characters of plain text.
    #[schema(value_type = String, example = "It was quiet. Too quiet.")]
    ChatText
);

impl Nickname {
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = tidy(text);
        check("a nickname", &name, NICKNAME_CHARS, &[])?;
        match name.width() {
            width if width > NICKNAME_COLUMNS => Err(format!(
                "a nickname is at most {NICKNAME_COLUMNS} columns wide \
                 (six Hangul or twelve Latin letters), not {width}"
            )),
            _ => Ok(Self(name.into())),
        }
    }
}

impl Username {
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = tidy(text);
        check("a username", &name, USERNAME_CHARS, &[])?;
        Ok(Self(name.into()))
    }

    /// Two usernames are the same if this is.
    pub fn folded(&self) -> String {
        fold(&self.0)
    }
}

impl RoomName {
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = tidy(text);
        check("a room name", &name, ROOM_NAME_CHARS, &[])?;
        Ok(Self(name.into()))
    }
}

impl ChatText {
    pub fn parse(text: &str) -> Result<Self, String> {
        let line = tidy(&text.replace("\r\n", "\n").replace('\r', "\n"));
        check("a chat line", &line, CHAT_CHARS, &['\n', '\t'])?;
        Ok(Self(line.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_nicknames_come_out_clean() {
        for (case, typed, clean) in [
            ("stray spaces", "  Mina\u{a0}\r\n", "Mina"),
            ("a byte order mark", "\u{feff}Mina", "Mina"),
            ("decomposed Hangul", "\u{1106}\u{1175}\u{11ab}\u{110c}\u{1175}", "민지"),
            ("six Hangul", "가나다라마바", "가나다라마바"),
            ("twelve Latin letters", "abcdefghijkl", "abcdefghijkl"),
            ("a joined emoji", "👩‍👩‍👧", "👩‍👩‍👧"),
            ("markup", "<b>'%</b>", "<b>'%</b>"),
        ] {
            assert_eq!(Nickname::parse(typed).unwrap().as_str(), clean, "{case}");
        }
    }

    #[test]
    fn bad_nicknames_are_told_why() {
        let towering = format!("a{}", "\u{301}".repeat(60));
        for (typed, cause) in [
            ("", "visible"),
            ("\u{3164}\u{200b}", "visible"),
            ("가나다라마바사", "not 14"),
            ("abcdefghijklm", "not 13"),
            ("a\nb", "U+000A"),
            ("a\u{202e}b", "U+202E"),
            (&towering, "48 characters"),
        ] {
            let detail = Nickname::parse(typed).unwrap_err();
            assert!(detail.contains(cause), "{typed:?}: {detail}");
        }
    }

    #[test]
    fn chat_keeps_line_breaks_and_counts_characters() {
        assert_eq!(ChatText::parse("one\r\ntwo\r\n").unwrap().as_str(), "one\ntwo");
        assert!(ChatText::parse(&"가".repeat(CHAT_CHARS)).is_ok());
        assert!(ChatText::parse(&"a".repeat(CHAT_CHARS + 1)).is_err());
        assert!(ChatText::parse("a\0").is_err());
    }

    #[test]
    fn only_a_stored_text_is_spared_the_rules() {
        let refused_today = serde_json::json!([" a\u{202e}b"]);
        let [kept]: [ChatText; 1] = stored(&refused_today).unwrap();
        assert_eq!(kept.as_str(), " a\u{202e}b");
        assert!(<[ChatText; 1]>::deserialize(&refused_today).is_err());
    }

    #[test]
    fn folding_ignores_case_form_and_spacing() {
        for (one, other) in [
            (" Friday   NIGHT", "friday night"),
            ("\u{1106}\u{1175}\u{11ab}", "민"),
            ("Straße", "STRASSE"),
            ("ＡＢＣ", "abc"),
            ("ΟΔΟΣ", "οδος"),
        ] {
            assert_eq!(fold(one), fold(other));
        }
    }
}
