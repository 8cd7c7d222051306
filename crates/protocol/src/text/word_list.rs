//! Finding an operator's listed words in a text. `docs/moderation.md` gives the rules.

use std::{
    collections::BTreeMap,
    ops::{Bound, Range},
    sync::LazyLock,
};

use icu_properties::props::{EnumeratedProperty, GeneralCategory, GeneralCategoryGroup, Script};

use super::{compose, find_word, fold, search_key};
use crate::Rejection;

const ENTRIES: usize = 20_000;
const ENTRY_CHARS: usize = 100;
/// What a spreadsheet or a JSON list puts around a word.
const WRAPPING: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '[', ']'];
/// A cell with one of these, near the top, makes the file a table of which only that column counts.
const HEADINGS: [&str; 9] =
    ["word", "words", "term", "terms", "palabra", "palabras", "단어", "금칙어", "금지어"];
const HEADING_LINES: usize = 5;
const APOSTROPHES: [char; 2] = ['\'', '’'];
/// After an apostrophe these belong to no other word: "he'll" and "it's hit" are innocent.
const CONTRACTIONS: [&str; 7] = ["s", "ll", "re", "ve", "d", "m", "t"];
/// What Korean joins on to a word without making another word of it.
const KOREAN_ENDINGS: &str = "이 가 은 는 을 를 도 만 의 에 에게 한테 과 와 랑 로 으로 들 아 야 여 요 \
    다 네 냐 니 임 고 라고 예요 에요 입니다 같은 같이 같아 처럼 놈 년 새끼";
const MOST_ENDINGS: usize = 3;

/// An empty one allows everything.
#[derive(Debug, Default)]
pub struct WordList {
    /// By their letters alone.
    words: BTreeMap<String, Vec<Rule>>,
    /// Entries with symbols, such as `a$$`. By its letters alone, that would be `a`.
    literals: Vec<String>,
}

#[derive(Debug)]
struct Rule {
    /// An exception, within which nothing is refused.
    allows: bool,
    /// An exception fits only if it is parted as it is listed, or `!pen is` would allow `penis`.
    gaps: Vec<usize>,
    starts_anywhere: bool,
    ends_anywhere: bool,
}

impl WordList {
    /// The error starts with the line's number.
    pub fn parse(file: &str) -> Result<Self, String> {
        let (mut list, mut count, mut column) = (Self::default(), 0, None);
        for (number, line) in (1..).zip(file.replace("\r\n", "\n").split(['\n', '\r'])) {
            let line = format!(" {}", fold(&line.replace('\t', ",")));
            let line = without_marker(line.split(" #").next().unwrap_or_default());
            let cells = line.split([',', ';', '、']);
            let cells = cells.map(|it| it.trim_matches(|c| c == ' ' || WRAPPING.contains(&c)));
            let heading = cells.clone().position(|it| HEADINGS.contains(&it));
            if heading.is_some() && column.is_none() && number <= HEADING_LINES {
                // What stands above a table is its title.
                if cells.clone().count() > 1 {
                    (list, count) = (Self::default(), 0);
                }
                column = heading;
                continue;
            }
            let entries = cells.enumerate().filter(|(at, _)| column.is_none_or(|it| it == *at));
            let entries = Vec::from_iter(entries.map(|(_, it)| it).filter(|it| !it.is_empty()));
            for &entry in &entries {
                // A row's number or a score would be refused in every line of chat.
                if entries.len() > 1 && entry.parse::<f32>().is_ok_and(f32::is_finite) {
                    return Err(format!(
                        "{number}: `{entry}` is a number beside other entries: head the column of \
                         words `word`, or give the number a line of its own"
                    ));
                }
                count += 1;
                if count > ENTRIES {
                    return Err(format!("{number}: a list has at most {ENTRIES} entries"));
                }
                if entry.chars().count() > ENTRY_CHARS {
                    return Err(format!("{number}: an entry has at most {ENTRY_CHARS} characters"));
                }
                list.add(entry);
            }
        }
        Ok(list)
    }

    fn add(&mut self, entry: &str) {
        let pattern = entry.strip_prefix('!').unwrap_or(entry).trim_start();
        let word = pattern.strip_prefix('*').unwrap_or(pattern);
        let word = word.strip_suffix('*').unwrap_or(word);
        let is_plain = |c: char| is_letter(c) || " -_.".contains(c) || APOSTROPHES.contains(&c);
        let Spelling { letters, cuts } = Spelling::of(word);
        if !word.chars().all(is_plain) {
            self.literals.push(entry.to_owned());
        } else if !letters.is_empty() {
            self.words.entry(letters).or_default().push(Rule {
                allows: entry.starts_with('!'),
                gaps: gaps(&cuts),
                starts_anywhere: pattern.starts_with('*'),
                ends_anywhere: pattern.ends_with('*'),
            });
        }
    }

    /// How many different entries it has.
    pub fn count(&self) -> usize {
        self.words.len() + self.literals.len()
    }

    /// Refuses `text`, which came in `field`, if it has a listed word.
    pub fn check(&self, field: &'static str, text: &str) -> Result<(), Rejection> {
        if self.count() == 0 || !self.is_in(text) {
            return Ok(());
        }
        let detail = format!("`{field}` has a word that this server does not allow");
        Err(Rejection::invalid("blocked_word", detail).field(field).reason("blocked_word"))
    }

    fn is_in(&self, text: &str) -> bool {
        let folded = fold(text);
        if self.literals.iter().any(|it| find_word(&folded, it).next().is_some()) {
            return true;
        }
        let (allowed, listed): (Vec<_>, Vec<_>) =
            self.find(&Spelling::of(text)).into_iter().partition(|(_, rule)| rule.allows);
        listed.iter().any(|(word, _)| {
            !allowed.iter().any(|(around, _)| around.start <= word.start && word.end <= around.end)
        })
    }

    fn find(&self, Spelling { letters, cuts }: &Spelling) -> Vec<(Range<usize>, &Rule)> {
        let mut found = Vec::new();
        for (first, start) in cuts.iter().enumerate() {
            for (last, end) in cuts.iter().enumerate().skip(first + 1) {
                let part = &letters[start.at..end.at];
                let from_part = (Bound::Included(part), Bound::Unbounded);
                let next = self.words.range::<str, _>(from_part).next();
                let Some((word, rules)) = next.filter(|(word, _)| word.starts_with(part)) else {
                    break;
                };
                let fits = |rule: &&Rule| {
                    (rule.starts_anywhere || start.parts_words)
                        && (rule.ends_anywhere || ends_word(letters, &cuts[last..]))
                        && (!rule.allows || rule.gaps == gaps(&cuts[first..=last]))
                };
                if word == part {
                    found.extend(rules.iter().filter(fits).map(|rule| (start.at..end.at, rule)));
                }
            }
        }
        found
    }
}

/// A line without the bullet or the number that a list puts before it.
fn without_marker(line: &str) -> &str {
    let Some((first, rest)) = line.trim_start().split_once(' ') else { return line };
    let is_numbered = first.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
    if is_numbered || ["-", "*", "•", "·"].contains(&first) { rest } else { line }
}

/// Where words part between the first of `cuts` and the last, counted from the first.
fn gaps(cuts: &[Cut]) -> Vec<usize> {
    let [first, inner @ .., _] = cuts else { return Vec::new() };
    inner.iter().filter(|it| it.parts_words).map(|it| it.at - first.at).collect()
}

/// Whether a word ends at the first of `cuts`, but for Korean's endings.
fn ends_word(letters: &str, cuts: &[Cut]) -> bool {
    let (Some(here), Some(end)) = (cuts.first(), cuts.iter().find(|it| it.parts_words)) else {
        return true;
    };
    is_endings(&letters[here.at..end.at], MOST_ENDINGS)
}

fn is_endings(rest: &str, most: usize) -> bool {
    static ENDINGS: LazyLock<Vec<String>> =
        LazyLock::new(|| KOREAN_ENDINGS.split_whitespace().map(search_key).collect());
    let mut shorter = ENDINGS.iter().filter_map(|ending| rest.strip_prefix(ending.as_str()));
    rest.is_empty() || most > 0 && shorter.any(|rest| is_endings(rest, most - 1))
}

/// A text's letters and digits with nothing between them, and Hangul by keystroke.
struct Spelling {
    letters: String,
    /// One before each character, and one at the end.
    cuts: Vec<Cut>,
}

struct Cut {
    at: usize,
    parts_words: bool,
}

/// A word ends where this changes.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Digit,
    Syllable,
    Jamo,
    /// Of a script without spaces, in which a word may begin anywhere.
    Unspaced,
    Other,
}

impl Kind {
    fn of(c: char) -> Self {
        use Script as S;
        let unspaced = [S::Han, S::Hiragana, S::Katakana, S::Thai, S::Lao, S::Khmer, S::Myanmar];
        match Script::for_char(c) {
            _ if c.is_numeric() => Self::Digit,
            _ if ('가'..='힣').contains(&c) => Self::Syllable,
            script if script == Script::Hangul => Self::Jamo,
            script if unspaced.contains(&script) => Self::Unspaced,
            _ => Self::Other,
        }
    }
}

impl Spelling {
    fn of(text: &str) -> Self {
        let folded = fold(&spaced_at_capitals(text));
        let (mut letters, mut cuts, mut last) = (String::new(), Vec::new(), None);
        for (index, c) in folded.char_indices() {
            let rest = &folded[index + c.len_utf8()..];
            let next_word = || rest.split(|c| !is_letter(c)).next().unwrap_or_default();
            let contracts =
                APOSTROPHES.contains(&c) && last.is_some() && CONTRACTIONS.contains(&next_word());
            if contracts {
                cuts.push(Cut { at: letters.len(), parts_words: true });
                letters.push('\'');
            } else if is_letter(c) {
                let kind = Kind::of(c);
                let parts_words = last.replace(kind) != Some(kind) || kind == Kind::Unspaced;
                cuts.push(Cut { at: letters.len(), parts_words });
                match kind {
                    Kind::Syllable | Kind::Jamo => letters.push_str(&search_key(&c.to_string())),
                    _ => letters.push(c),
                }
            } else {
                last = None;
            }
        }
        cuts.push(Cut { at: letters.len(), parts_words: true });
        Self { letters, cuts }
    }
}

/// `BigFish` is two words.
fn spaced_at_capitals(text: &str) -> String {
    let (mut spaced, mut follows_small) = (String::new(), false);
    for c in compose(text).chars() {
        if follows_small && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(c);
        follows_small = c.is_lowercase();
    }
    spaced
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || GeneralCategoryGroup::Mark.contains(GeneralCategory::for_char(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "ass\nhell\nshit\nson of a gun\ndarn*\n*frak*\npenis\n!pen is\nano\n\
        시발\n바보\n笨蛋\na$$\n🖕";

    #[test]
    fn a_word_is_found_however_it_is_typed() {
        let list = WordList::parse(LIST).unwrap();
        for text in [
            "ass",
            "You ASS!",
            "aSs",
            "a s s",
            "a.s.s",
            "sh it",
            "ａｓｓ",
            "a\u{200b}ss",
            "BigAss",
            "ass_99",
            "ass99",
            "hell's bells",
            "sonofagun",
            "Son  of a-gun",
            "darned",
            "unfraking",
            "the pen is a penis",
            "p e n i s",
            "바보",
            "\u{1107}\u{1161}\u{1107}\u{1169}",
            "바 보",
            "이 바보야",
            "바보들이",
            "바보ㅋㅋ",
            "ㅅㅣㅂㅏㄹ",
            "시발놈아",
            "你是笨蛋吗",
            "A$$",
            "ok🖕",
        ] {
            assert!(list.is_in(text), "{text}");
        }
    }

    #[test]
    fn an_innocent_word_is_left_alone() {
        let list = WordList::parse(LIST).unwrap();
        for text in [
            "a classic assassin",
            "CLASS",
            "hello shell",
            "he'll come",
            "it’s hit",
            "this hit",
            "has sent",
            "undarn",
            "the pen is mine",
            "año",
            "a",
            "시발점",
            "바보다라는",
            "바 보고서",
            "시바라",
            "",
        ] {
            assert!(!list.is_in(text), "{text}");
        }
    }

    #[test]
    fn a_list_is_read_as_people_write_one() {
        for file in [
            "jerk\n바보",
            "\u{feff}Jerk \r\n\r\n\u{1107}\u{1161}\u{1107}\u{1169}\r\n",
            "jerk\r바보\r",
            "# rude words\njerk # not the sauce\n 바보\n*\n---\n",
            "jerk, 바보,",
            "\"jerk\";\"바보\";;\n;;",
            "jerk\t바보",
            "[\n  \"jerk\",\n  \"바보\"\n]",
            "ｊｅｒｋ，바보",
            "1. jerk\n2) 바보",
            "• jerk\n* 바보",
            "Word\njerk\n바보",
            "Our list\nid;단어;level\n1;jerk;high\n2;바보;low",
        ] {
            let list = WordList::parse(file).unwrap();
            assert_eq!(list.count(), 2, "{file:?}");
            assert!(list.is_in("jerk") && list.is_in("바보"), "{file:?}");
        }
        assert!(WordList::parse("69\njerk,3").unwrap_err().starts_with("2: `3` is a number"));
        let too_long = format!("jerk\n{}", "a".repeat(ENTRY_CHARS + 1));
        assert!(WordList::parse(&too_long).unwrap_err().starts_with("2: "));
    }
}
