//! Verified names, which a site vouches for, and which nobody else may take.

use madang_platform::{
    ApiError,
    sql::{Db, sql},
};
use madang_protocol::{Nickname, Rejection, text};

/// The width of `players.verified_name`.
const KEY_CHARS: usize = 640;

/// Equal for names that look alike, also when one is dressed up, as in `Mina ✓`.
pub fn key(name: &str) -> String {
    let has_letters = name.chars().any(char::is_alphanumeric);
    let skeleton = text::skeleton(name);
    let is_kept = |c: &char| !has_letters || c.is_alphanumeric();
    skeleton.chars().filter(is_kept).take(KEY_CHARS).collect()
}

pub async fn check_unreserved(db: &Db, nickname: &Nickname) -> Result<(), ApiError> {
    let holder = sql("SELECT id FROM players WHERE verified_name = ? LIMIT 1");
    if holder.bind(key(nickname.as_str())).optional::<(String,)>(db).await?.is_none() {
        return Ok(());
    }
    let refusal = Rejection::conflict("nickname_reserved", "that looks like a verified name");
    Err(refusal.field("nickname").reason("reserved").into())
}

#[cfg(test)]
mod tests {
    use super::*;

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
