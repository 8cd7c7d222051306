//! What a bot makes of a line of chat, be it a person's or another bot's: a name and a few words.

use std::ops::Range;

use madang_engine::Roster;
use madang_protocol::{
    Seat, Seats,
    text::{find_word, fold},
};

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

/// Every way to write each player's name, folded.
#[derive(Debug)]
pub struct Names(Vec<(Seat, String)>);

impl Names {
    /// `Sam #2` also goes by `Sam 2`, `Sam#2` and `Sam2`, and with the other Sam by `Sam`.
    pub fn new(roster: &Roster) -> Self {
        let mut names = Vec::new();
        for seat in roster.seats().iter() {
            let nickname = &roster[seat].nickname;
            let name = fold(nickname);
            if let Some(number) = roster.label(seat)[nickname.len()..].strip_prefix(" #") {
                names
                    .extend([" #", " ", "#", ""].map(|gap| (seat, format!("{name}{gap}{number}"))));
            }
            names.push((seat, name));
        }
        Self(names)
    }

    /// The one of `among` whom `text` names, unless it names none of them or several.
    pub fn named(&self, text: &str, among: Seats) -> Option<Seat> {
        self.only_mention(&fold(text), among).map(|(seat, _)| seat)
    }

    pub fn statement(&self, text: &str, speaker: Seat) -> Option<Statement> {
        let mut text = fold(text);
        let others = self.0.iter().map(|(seat, _)| *seat).collect::<Seats>() - speaker;
        let (target, at) = self.only_mention(&text, others)?;
        // A nickname such as "Cop" says nothing.
        text.replace_range(at, " ");
        let has = |word: &&str| text.contains(word) && find_word(&text, word).next().is_some();
        let is_kind = KIND_WORDS.iter().any(has);
        (is_kind || HARSH_WORDS.iter().any(has)).then(|| Statement {
            speaker,
            target,
            is_mafia: !is_kind,
            is_finding: POLICE_WORDS.iter().any(has),
        })
    }

    /// A name inside a longer one is no mention: `박수아` does not name `수아`.
    fn only_mention(&self, text: &str, among: Seats) -> Option<(Seat, Range<usize>)> {
        let found: Vec<_> = (self.0.iter().filter(|(_, name)| text.contains(name)))
            .flat_map(|(seat, name)| find_word(text, name).map(move |at| (*seat, at)))
            .collect();
        let is_inside_another = |at: &Range<usize>| {
            found.iter().any(|(_, it)| it != at && it.start <= at.start && at.end <= it.end)
        };
        let mut mentions =
            found.iter().filter(|(seat, at)| among.contains(*seat) && !is_inside_another(at));
        let first = mentions.next()?;
        mentions.all(|(seat, _)| *seat == first.0).then(|| first.clone())
    }
}

pub fn has_hangul(text: &str) -> bool {
    text.chars().any(|c| matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_by_its_one_name_and_its_words() {
        let names = Names::new(&Roster::numbered(12));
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
            let read = names.statement(text, Seat::try_from(0).unwrap());
            let read = read.map(|it| (it.target.index(), it.is_mafia, it.is_finding));
            assert_eq!(read, expected, "{text}");
        }
    }

    #[test]
    fn a_name_is_told_from_those_that_it_holds_or_equals() {
        let nicknames = ["수아", "박수아", "Sam", "SAM", "Sam #2", "Straße", "Аня"];
        let mut players = Roster::numbered(nicknames.len()).players().to_vec();
        players.iter_mut().zip(nicknames).for_each(|(it, name)| it.nickname = name.into());
        let roster = Roster::new(players);
        let labels: Vec<_> = roster.seats().iter().map(|seat| roster.label(seat)).collect();
        assert_eq!(labels[1..5], ["박수아", "Sam #1", "SAM #3", "Sam #2"]);

        let names = Names::new(&roster);
        for (text, expected) in [
            ("박수아 수상해요", Some(1)),
            ("수아는 마피아", Some(0)),
            ("박수아랑 수아", None),
            ("sam is sus", None),
            ("Sam #1 is sus", Some(2)),
            ("vote sam3", Some(3)),
            ("vote Sam #2", Some(4)),
            ("\u{200e}STRASSE!", Some(5)),
            ("АНЯ", Some(6)),
            ("Таня", None),
        ] {
            assert_eq!(names.named(text, roster.seats()).map(Seat::index), expected, "{text}");
        }
        assert_eq!(names.statement("박수아는 시민이에요", Seat::try_from(1).unwrap()), None);
    }
}
