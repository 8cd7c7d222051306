//! What a name or a line may hold, and what is taken out of it.

use icu_normalizer::DecomposingNormalizer;
use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EastAsianWidth, EnumeratedProperty,
    ExtendedPictographic, GeneralCategory, GeneralCategoryGroup, JoinControl, VariationSelector,
};
use icu_segmenter::GraphemeClusterSegmenter;

use super::tidy;
use crate::TextError;

/// The most marks on one letter, as Unicode's guide to identifiers (UTS 39) has it.
const STACKED_MARKS: usize = 4;
/// The most pictures that a font joins into one, as in a family of four.
const JOINED_PICTURES: usize = 4;
const KEYCAP: char = '\u{20e3}';
const DRAW_AS_EMOJI: char = '\u{fe0f}';

impl TextError {
    pub(super) fn empty(what: &str) -> Self {
        let detail = format!("{what} needs at least one visible character");
        Self { reason: "empty", limit: None, detail }
    }
}

/// A name on one line, without what a paste brings along unseen. `what` is for the error.
pub fn clean_name(what: &str, typed: &str, most: usize) -> Result<String, TextError> {
    let is_refused = |c: char| is_control(c) || is_override(c) || is_embedding(c);
    refuse(what, typed.chars().find(|c| is_refused(*c)), "the control or direction character")?;
    let kept: String = typed.chars().filter(|c| !is_invisible(*c) || shapes_text(*c)).collect();
    let name = tidy(&single_spaced(&kept));
    check_readable(what, &name, most)?;
    refuse(what, overflowing(&name), "what draws outside its line, as here")?;
    Ok(name)
}

/// A line of chat. It keeps its direction marks, which reach no further than the line's own ends.
pub(super) fn clean_line(what: &str, typed: &str, most: usize) -> Result<String, TextError> {
    let refused = typed.chars().find(|c| is_control(*c) || is_override(*c));
    refuse(what, refused, "the control or direction character")?;
    // An embedding that is left open, or closed once too often, would reorder the text around it.
    let kept: String = (typed.replace("\r\n", "\n").chars())
        .filter(|c| !is_embedding(*c))
        .map(|c| if is_line_break(c) { '\n' } else { c })
        .collect();
    let line = tidy(&kept);
    check_readable(what, &line, most)?;
    Ok(line)
}

/// How wide a name is drawn, where a Latin letter is 1 and a Hangul syllable or an emoji is 2.
pub(super) fn columns(name: &str) -> usize {
    let of_char = |c: char| match EastAsianWidth::for_char(c) {
        _ if is_stacked(c) || is_invisible(c) => 0,
        EastAsianWidth::Wide | EastAsianWidth::Fullwidth => 2,
        _ => 1,
    };
    let of_grapheme = |grapheme: &str| {
        let pictures = grapheme.chars().filter(|c| ExtendedPictographic::for_char(*c)).count();
        let apart: usize = grapheme.chars().map(of_char).sum();
        if pictures > 0 && (apart > 1 || grapheme.contains(DRAW_AS_EMOJI)) {
            2 * pictures.div_ceil(JOINED_PICTURES)
        } else {
            apart
        }
    };
    let breaks: Vec<_> = GraphemeClusterSegmenter::new().segment_str(name).collect();
    breaks.windows(2).map(|ends| of_grapheme(&name[ends[0]..ends[1]])).sum()
}

pub(super) fn check_length(what: &str, text: &str, most: usize) -> Result<(), TextError> {
    match text.chars().count() {
        count if count > most => Err(TextError {
            reason: "too_long",
            limit: Some(most),
            detail: format!("{what} has at most {most} characters, not {count}"),
        }),
        _ => Ok(()),
    }
}

/// The words of a text, with one plain space between each two.
pub(super) fn single_spaced(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_blank(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// It takes no room. U+FFF9 to U+FFFC stand where a copied text had a note or a picture.
pub(super) fn is_invisible(c: char) -> bool {
    DefaultIgnorableCodePoint::for_char(c) || matches!(c, '\u{fff9}'..='\u{fffc}')
}

fn check_readable(what: &str, text: &str, most: usize) -> Result<(), TextError> {
    if !text.chars().any(is_readable) {
        return Err(TextError::empty(what));
    }
    check_length(what, text, most)
}

fn refuse(what: &str, found: Option<char>, kind: &str) -> Result<(), TextError> {
    let Some(code) = found.map(u32::from) else { return Ok(()) };
    let detail = format!("{what} may not hold {kind} U+{code:04X}");
    Err(TextError { reason: "forbidden_character", limit: None, detail })
}

/// The first character that would be drawn over the text above, below or beside the name.
fn overflowing(name: &str) -> Option<char> {
    let (mut marks, mut previous) = (0, None);
    DecomposingNormalizer::new_nfd().normalize(name).chars().find(|&c| {
        // A joiner between marks does not end their stack.
        if is_invisible(c) {
            return false;
        }
        let before = previous.replace(c);
        marks = if is_stacked(c) { marks + 1 } else { 0 };
        let is_piled = marks > STACKED_MARKS || marks > 0 && before.is_none_or(|it| it == c);
        let is_ring = GeneralCategory::for_char(c) == GeneralCategory::EnclosingMark && c != KEYCAP;
        is_piled || is_ring || is_oversized(c)
    })
}

fn is_readable(c: char) -> bool {
    use GeneralCategoryGroup as Group;
    let category = GeneralCategory::for_char(c);
    let groups = [Group::Letter, Group::Number, Group::Punctuation, Group::Symbol];
    groups.iter().any(|group| group.contains(category))
        && !(is_invisible(c) || is_blank(c) || c == char::REPLACEMENT_CHARACTER)
}

/// Letters and symbols that draw an empty space. Unicode has no property for them.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{2800}' | '\u{303f}' | '\u{13441}' | '\u{13442}' | '\u{1d159}')
}

/// Single characters that fonts draw as wide as a word: long dashes, a Javanese flourish, the
/// basmala, and cuneiform.
fn is_oversized(c: char) -> bool {
    matches!(c, '\u{2e3a}' | '\u{2e3b}' | '\u{a9c5}' | '\u{fdfd}' | '\u{12000}'..='\u{1254f}')
}

/// Invisible, but it chooses how its neighbours are drawn: in Persian, in an emoji or in a flag.
fn shapes_text(c: char) -> bool {
    let is_tag = matches!(c, '\u{e0020}'..='\u{e007f}');
    JoinControl::for_char(c) || VariationSelector::for_char(c) || is_tag
}

fn is_stacked(c: char) -> bool {
    let category = GeneralCategory::for_char(c);
    matches!(category, GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark)
}

fn is_control(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// It makes text read backwards.
fn is_override(c: char) -> bool {
    matches!(c, '\u{202d}' | '\u{202e}')
}

/// It opens or closes a stretch with a direction of its own.
fn is_embedding(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}')
}
