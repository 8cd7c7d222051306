//! The forms in which texts are compared.

use std::ops::Range;

use icu_casemap::CaseMapper;
use icu_normalizer::{ComposingNormalizer, DecomposingNormalizer};
use icu_properties::props::{EnumeratedProperty, Script};

use super::{
    clean::{is_invisible, single_spaced},
    trim,
};

/// Hangul's initial consonants, vowels and final consonants in Unicode's order, as they are typed.
const INITIALS: &str = "ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ";
const VOWELS: &str = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ";
const FINALS: &str = "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ \
                      ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";

/// Equal for texts that differ only in case, normal form, invisible characters, or the kind and
/// number of spaces between their words.
pub fn fold(text: &str) -> String {
    // Bots fold every line of a simulation, and these letters have one form each.
    if text.chars().all(|c| c.is_ascii() || matches!(c, '가'..='힣')) {
        return single_spaced(&text.to_ascii_lowercase());
    }
    let visible: String = text.chars().filter(|c| !is_invisible(*c)).collect();
    let caseless = fold_v1(&CaseMapper::new().fold_string(&visible));
    // Turkish `İ` leaves its dot behind.
    single_spaced(&caseless.replace("i\u{307}", "i"))
}

/// The form that 0.1.0 stores and looks for in `folded_username` and `folded_name`. Never change it.
pub fn fold_v1(text: &str) -> String {
    let nfkc = ComposingNormalizer::new_nfkc();
    let upper = nfkc.normalize(trim(text)).to_uppercase();
    let lower: String = upper.chars().flat_map(char::to_lowercase).collect();
    nfkc.normalize(&lower).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A search finds the names whose key contains its own. A key has no spaces or accents, and spells
/// Hangul by keystroke, so that `초봏`, on the way to `초보환영`, finds it.
pub fn search_key(text: &str) -> String {
    let keys = |table: &'static str, first: char, c: char| {
        table.split(' ').nth(c as usize - first as usize).unwrap_or_default()
    };
    let mut key = String::new();
    for c in DecomposingNormalizer::new_nfd().normalize(&fold(text)).chars() {
        match c {
            ' ' | '\u{300}'..='\u{36f}' => {}
            '\u{1100}'..='\u{1112}' => key.push_str(keys(INITIALS, '\u{1100}', c)),
            '\u{1161}'..='\u{1175}' => key.push_str(keys(VOWELS, '\u{1161}', c)),
            '\u{11a8}'..='\u{11c2}' => key.push_str(keys(FINALS, '\u{11a8}', c)),
            _ => key.push(c),
        }
    }
    key
}

/// Equal for names that a reader may take for each other, as `Mina` and `MlNА` with a Cyrillic `А`.
pub fn skeleton(name: &str) -> String {
    // Capitals and small letters each have look-alikes of their own.
    let plain = ComposingNormalizer::new_nfkc().normalize(name);
    let capitals: String = unicode_security::skeleton(&plain).collect();
    let small: String = unicode_security::skeleton(&fold(&capitals)).collect();
    fold(&small).replace(' ', "").replace('i', "l")
}

/// A typed or pasted [`random_code`](crate::random_code), as it is stored. Codes have no `i`, `l`
/// or `o`, so those are misread digits, and whoever takes one down by ear may put it in groups.
pub fn code(typed: &str) -> String {
    let letters = fold(typed).replace(|c: char| !c.is_alphanumeric(), "");
    letters.replace(['i', 'l'], "1").replace('o', "0")
}

/// Where `word` stands in `text`, other than as part of a longer word. Both are [folded](fold).
///
/// Korean joins its particles on, Chinese has no spaces and Russian gives names endings. So only
/// an alphabet's letters lengthen a word at its start, and only Latin ones at its end.
pub fn find_word<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let is_cased = |c: char| c.is_ascii_digit() || c.is_lowercase();
    let is_latin = |c: char| c.is_ascii_digit() || Script::for_char(c) == Script::Latin;
    let (first, last) = (word.chars().next(), word.chars().next_back());
    let found = text.match_indices(word).map(|(at, found)| at..at + found.len());
    found.filter(move |at| {
        let (before, after) = (text[..at.start].chars().next_back(), text[at.end..].chars().next());
        let starts_inside = before.is_some_and(is_cased) && first.is_some_and(is_cased);
        let ends_inside = after.is_some_and(is_latin) && last.is_some_and(is_latin);
        !(at.is_empty() || starts_inside || ends_inside)
    })
}
