//! The nicknames that a player may not choose.

use madang_platform::{ApiError, Platform, sql::sql};
use madang_protocol::{Nickname, Rejection, text};

/// The width of `players.verified_name`.
const KEY_CHARS: usize = 640;
const OFFICIAL: &str = "admin administrator moderator staff system administrador moderador \
    관리자 운영자 운영진 운영팀 시스템";

/// Equal for names that look alike, also when one is dressed up, as in `Mina ✓`.
pub fn key(name: &str) -> String {
    let has_letters = name.chars().any(char::is_alphanumeric);
    let skeleton = text::skeleton(name);
    let is_kept = |c: &char| !has_letters || c.is_alphanumeric();
    skeleton.chars().filter(is_kept).take(KEY_CHARS).collect()
}

/// Whether the name, or a word of it, looks like one of [`OFFICIAL`], with or without a number.
fn sounds_official(name: &str) -> bool {
    let official: Vec<_> = OFFICIAL.split_whitespace().map(key).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).chain([name]);
    let mut forms = words.flat_map(|word| [word, word.trim_end_matches(char::is_numeric)]);
    forms.any(|form| official.contains(&key(form)))
}

/// Refuses a listed word, and a name that could pass for the staff's or a verified player's.
pub async fn check_allowed(platform: &Platform, nickname: &Nickname) -> Result<(), ApiError> {
    let name = nickname.as_str();
    platform.words.check("nickname", name)?;
    let holder = sql("SELECT id FROM players WHERE verified_name = ? LIMIT 1").bind(key(name));
    let detail = if sounds_official(name) {
        "that looks like the name of the server's staff"
    } else if holder.optional::<(String,)>(&platform.db).await?.is_some() {
        "that looks like a verified name"
    } else {
        return Ok(());
    };
    Err(Rejection::conflict("nickname_reserved", detail)
        .field("nickname")
        .reason("reserved")
        .into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_staffs_names_are_reserved_and_names_that_contain_them_are_not() {
        for name in [
            "Admin",
            "ADMIN 2",
            "Admin77",
            "Ａｄｍｉｎ",
            "Adm1n",
            "a d m i n",
            "[Staff] Bo",
            "운영자",
        ] {
            assert!(sounds_official(name), "{name}");
        }
        for name in ["Badminton", "Stafford", "Mina", "운영", "77", "🐙"] {
            assert!(!sounds_official(name), "{name}");
        }
    }

    #[test]
    fn look_alikes_share_a_key_and_other_names_do_not() {
        for (verified, other, is_alike) in [
            ("Mina", "MINA", true),
            ("Mina", "M1n\u{430}", true),
            ("Mina", "Mina ✓", true),
            ("Mina_Kim", "mina kim", true),
            ("민지", "민 지✅", true),
            ("Mina", "Mina2", false),
            ("민지", "민주", false),
            ("🐙", "🦈", false),
        ] {
            assert_eq!(key(verified) == key(other), is_alike, "{verified} and {other}");
        }
    }
}
