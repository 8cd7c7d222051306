//! What a bot makes of a line of chat, be it a person's or another bot's: a name and a few words.

use madang_engine::Roster;
use madang_protocol::{Seat, Seats};

const POLICE_WORDS: &[&str] = &["police", "cop", "checked", "investigated", "경찰", "조사"];
const KIND_WORDS: &[&str] = &[
    "not", "isn't", "isn’t", "isnt", "don't", "don’t", "dont", "innocent", "clean", "trust",
    "safe", "아니", "아님", "시민", "믿",
];
const HARSH_WORDS: &[&str] = &[
    "mafia",
    "sus",
    "suspect",
    "suspicious",
    "vote",
    "voted",
    "voting",
    "guilty",
    "liar",
    "lying",
    "lied",
    "kill",
    "squid",
    "wildcat",
    "마피아",
    "의심",
    "수상",
    "투표",
    "거짓",
    "범인",
];

/// What a line says of the one other player whom it names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Statement {
    pub speaker: Seat,
    pub target: Seat,
    pub is_mafia: bool,
    /// The speaker gives it as a police's finding.
    pub is_finding: bool,
}

/// The player whom `text` names, unless it names none or several.
pub fn named(text: &str, among: Seats, roster: &Roster) -> Option<Seat> {
    let text = text.to_lowercase();
    let mut named = among.iter().filter(|it| has_word(&text, &roster[*it].nickname.to_lowercase()));
    named.next().filter(|_| named.next().is_none())
}

pub fn statement(text: &str, speaker: Seat, roster: &Roster) -> Option<Statement> {
    let target = named(text, roster.seats() - speaker, roster)?;
    // A nickname such as "Cop" says nothing.
    let text = text.to_lowercase().replacen(&roster[target].nickname.to_lowercase(), " ", 1);
    let has_any = |words: &[&str]| words.iter().any(|word| has_word(&text, word));
    let is_kind = has_any(KIND_WORDS);
    (is_kind || has_any(HARSH_WORDS)).then(|| Statement {
        speaker,
        target,
        is_mafia: !is_kind,
        is_finding: has_any(POLICE_WORDS),
    })
}

/// Only Latin letters and digits lengthen a word, since Korean joins its particles on.
fn has_word(text: &str, word: &str) -> bool {
    let joins = |one: Option<char>, other: Option<char>| {
        one.zip(other).is_some_and(|(a, b)| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
    };
    text.contains(word)
        && text.match_indices(word).any(|(at, _)| {
            !joins(text[..at].chars().next_back(), word.chars().next())
                && !joins(word.chars().next_back(), text[at + word.len()..].chars().next())
        })
}

pub fn has_hangul(text: &str) -> bool {
    text.chars().any(|c| matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_by_its_one_name_and_its_words() {
        let roster = Roster::numbered(12);
        for (text, expected) in [
            ("PLAYER 1 is sus", Some((1, true, false))),
            ("vote player 11!", Some((11, true, false))),
            ("Player 2 is not mafia", Some((2, false, false))),
            ("I'm the cop: Player 3 is mafia", Some((3, true, true))),
            ("경찰입니다. Player 4는 마피아가 아니에요", Some((4, false, true))),
            ("Player 5, nothing to copy", None),
            ("Player 1 or Player 2 is mafia", None),
            ("Player 0 is mafia", None),
        ] {
            let read = statement(text, Seat::try_from(0).unwrap(), &roster);
            let read = read.map(|it| (it.target.index(), it.is_mafia, it.is_finding));
            assert_eq!(read, expected, "{text}");
        }
    }
}
