use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;

#[test]
fn ordinary_nicknames_come_out_clean() {
    for (case, typed, clean) in [
        ("stray spaces", "  Mina\u{a0}\r\n", "Mina"),
        ("a byte order mark", "\u{feff}Mina", "Mina"),
        ("a tab", "Mina\tKim", "Mina Kim"),
        ("a line break", "Mina \r\n\u{2028}Kim", "Mina Kim"),
        ("a space of no width", "so\u{200b}ra\u{200b}", "sora"),
        ("direction marks", "\u{200e} דנה\u{200f}", "דנה"),
        ("a pasted picture", "Mina\u{fffc}", "Mina"),
        ("decomposed Hangul", "\u{1106}\u{1175}\u{11ab}\u{110c}\u{1175}", "민지"),
        ("a soft hyphen before an accent", "e\u{ad}\u{301}", "é"),
    ] {
        assert_eq!(Nickname::parse(typed).unwrap().as_str(), clean, "{case}");
    }
}

#[test]
fn names_of_every_script_are_kept_as_they_are() {
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let words = ["Nguyễn", "ᾅδης", "น้ำผึ้ง", "लक्ष्मी", "علی\u{200c}رضا", "שָׁלוֹם", "བསྒྲུབས", "မြို့"];
    for name in words.into_iter().chain(["1\u{fe0f}\u{20e3}", scotland, "<b>'%</b>"]) {
        assert_eq!(Nickname::parse(name).unwrap().as_str(), tidy(name));
    }
}

#[test]
fn a_nickname_is_twelve_columns_wide() {
    for (unit, fits) in
        [("a", 12), ("é", 12), ("가", 6), ("Ａ", 6), ("👩‍👩‍👧", 6), ("👍🏽", 6), ("🇰🇷", 6)]
    {
        assert!(Nickname::parse(&unit.repeat(fits)).is_ok(), "{unit}");
        assert_eq!(Nickname::parse(&unit.repeat(fits + 1)).unwrap_err().reason, "too_wide");
    }
}

#[test]
fn bad_nicknames_are_told_why() {
    for (typed, reason, cause) in [
        ("", "empty", "visible"),
        ("\u{3164}\u{200b}", "empty", "visible"),
        ("\u{fffc}", "empty", "visible"),
        ("\u{1d159}\u{2800}", "empty", "visible"),
        ("가나다라마바사", "too_wide", "not 14"),
        (&format!("aaa{}", "🐙\u{200d}".repeat(20)), "too_wide", "columns"),
        (&"a".repeat(49), "too_long", "48 characters"),
        ("a\0b", "forbidden_character", "U+0000"),
        ("a\u{202e}b", "forbidden_character", "U+202E"),
        ("a\u{2067}b", "forbidden_character", "U+2067"),
        ("a\u{301}\u{302}\u{303}\u{304}\u{200d}\u{305}", "forbidden_character", "U+0305"),
        ("ก\u{e47}\u{e47}", "forbidden_character", "outside its line"),
        ("\u{301}a", "forbidden_character", "U+0301"),
        ("a\u{489}", "forbidden_character", "U+0489"),
        ("\u{fdfd}", "forbidden_character", "U+FDFD"),
    ] {
        let error = Nickname::parse(typed).unwrap_err();
        assert!(error.reason == reason && error.detail.contains(cause), "{typed:?}: {error}");
    }
}

#[test]
fn chat_keeps_its_lines_and_marks_but_nothing_that_reorders_its_surroundings() {
    for (typed, said) in [
        ("one\r\ntwo\u{2028}three\r\n", "one\ntwo\nthree"),
        ("ערב טוב!\u{200f}", "ערב טוב!\u{200f}"),
        ("\u{200e}hello", "\u{200e}hello"),
        ("\u{2069}hi \u{2066}@sam\u{2069} \u{202b}there", "hi @sam there"),
    ] {
        assert_eq!(ChatText::parse(typed).unwrap().as_str(), said);
    }
    assert!(ChatText::parse(&"가".repeat(CHAT_CHARS)).is_ok());
    for refused in [&"a".repeat(CHAT_CHARS + 1), "a\0", "a\u{202e}b", "\u{200f}"] {
        assert!(ChatText::parse(refused).is_err(), "{refused:?}");
    }
}

#[test]
fn only_a_stored_text_is_spared_the_rules() {
    let refused_today = serde_json::json!([" a\u{202e}b"]);
    let [kept]: [ChatText; 1] = stored(&refused_today).unwrap();
    assert_eq!(kept.as_str(), " a\u{202e}b");
    assert!(<[ChatText; 1]>::deserialize(&refused_today).is_err());
}

#[test]
fn folding_ignores_case_form_spacing_and_the_invisible() {
    for (one, other) in [
        (" Friday   NIGHT", "friday\u{3000}night"),
        ("\u{1106}\u{1175}\u{11ab}", "민"),
        ("Straße", "STRASSE"),
        ("Straße", "STRAẞE"),
        ("ＡＢＣ", "abc"),
        ("ΟΔΟΣ", "οδος"),
        ("İSMAİL", "ismail"),
        ("IŞIK", "ışık"),
        ("ᲗᲐᲛᲐᲠ", "თამარ"),
        ("ᏣᎳᎩ", "ꮳꮃꭹ"),
        ("so\u{200d}ra\u{200b}", "sora"),
    ] {
        assert_eq!(fold(one), fold(other));
    }
    assert_ne!(fold("résumé"), fold("resume"));
}

#[test]
fn the_stored_form_is_that_of_the_first_release() {
    for (typed, stored) in [
        (" Min  JI", "min ji"),
        ("sora\u{200b}", "sora\u{200b}"),
        ("İ Straße ẞ", "i\u{307} strasse ß"),
        ("ΟΔΟΣ ㄱ", "οδοσ \u{1100}"),
    ] {
        assert_eq!(fold_v1(typed), stored);
    }
}

#[test]
fn a_search_finds_a_name_at_every_keystroke() {
    let korean =
        ["ㅊ", "초", "촙", "초보", "초봏", "초보호", "초보화", "초보환", "초보환ㅇ", "초보환영"];
    for (name, searches) in [
        ("초보 환영 마피아", &korean[..]),
        ("달구지", &["닭", "달구", "달궂"]),
        ("Game Night", &["gamenight", "ME NI", "ｇａｍｅ\u{200b}"]),
        ("gamenight", &["Game Night"]),
        ("Tiếng Việt", &["vie", "viê", "VIỆT"]),
        ("Οδός", &["ΟΔΟΣ"]),
        ("がっこう", &["か", "がっ"]),
        ("किताब", &["क", "कि"]),
    ] {
        for typed in searches {
            assert!(search_key(name).contains(&search_key(typed)), "{typed} in {name}");
        }
    }
    assert!(!search_key("초보 환영").contains(&search_key("초보한")));
}

#[test]
fn look_alikes_share_a_skeleton() {
    for alike in ["mafia queen", "MAFIAQUEEN", "Маfiа Quееn", "rnaf1aQueen", "MafiaQueen\u{200b}"]
    {
        assert_eq!(skeleton(alike), skeleton("MafiaQueen"), "{alike}");
    }
    assert_ne!(skeleton("MafiaQueer"), skeleton("MafiaQueen"));
}

#[test]
fn a_code_survives_being_read_aloud_and_pasted() {
    assert_eq!(code("\u{200e}“K3XO–LQ7 ＭW2”.\r\n"), "k3x01q7mw2");
}

#[test]
fn a_word_is_found_whole() {
    for (text, word, found) in [
        ("sam, samuel and sam", "sam", 2),
        ("josé", "jos", 0),
        ("таня", "аня", 0),
        ("за ивана", "иван", 1),
        ("수아는 sam을", "수아", 1),
        ("수아는 sam을", "sam", 1),
        ("anything", "", 0),
    ] {
        assert_eq!(find_word(text, word).count(), found, "{word} in {text}");
    }
}

#[test]
fn a_clean_name_stays_as_it_is_and_equals_what_was_typed() {
    let pool: Vec<_> =
        "aIİß 가\u{1100}\u{1161}\u{301}\u{200b}\u{200d}\u{200f}\u{fe0f}\u{2800}\t\n🐙ש"
            .chars()
            .collect();
    let (mut dice, mut accepted) = (StdRng::seed_from_u64(1), 0);
    for _ in 0..2_000 {
        let typed: String = (0..6).map(|_| pool[dice.random_range(0..pool.len())]).collect();
        let Ok(name) = Username::parse(&typed) else { continue };
        accepted += 1;
        assert_eq!(Username::parse(name.as_str()).as_ref(), Ok(&name), "{typed:?}");
        assert_eq!(fold(name.as_str()), fold(&typed), "{typed:?}");
    }
    assert!(accepted > 1_000);
}
