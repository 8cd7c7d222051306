//! A file of texts in Fluent's syntax.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::bail;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::files::{line_at, read_text};

/// The parser recurses into braces, and no text needs more of them inside one another.
const NESTING: usize = 100;

pub struct FluentFile {
    name: String,
    source: String,
    /// By `id`, or `id.attribute`.
    pub(crate) texts: BTreeMap<String, FluentText>,
}

pub(crate) struct FluentText {
    pub line: usize,
    /// `None` if it takes more than reading to know them, as with a variable.
    pub words: Option<String>,
    variables: BTreeSet<String>,
}

impl FluentFile {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let source = read_text(path)?.split_inclusive('\n').map(with_plain_spaces).collect();
        Self::parse(path.display().to_string(), source)
    }

    /// `name` is for errors and warnings.
    pub fn parse(name: String, source: String) -> anyhow::Result<Self> {
        let line_at = |offset| line_at(source.as_bytes(), offset);
        if let Some(offset) = too_deep_at(&source) {
            bail!("{name}:{}: over {NESTING} brackets are open here", line_at(offset));
        }
        let resource = match parser::parse(source.as_str()) {
            Ok(resource) => resource,
            Err((resource, errors)) => match errors.first() {
                None => resource,
                Some(error) => {
                    // An open brace is noticed only on the line after its message.
                    let last =
                        error.slice.as_ref().map_or(usize::MAX, |it| it.end.saturating_sub(1));
                    let line = line_at(error.pos.start.min(last));
                    // A group whose first text has a tab is noticed on the line before that.
                    let mut near = (1..).zip(source.lines()).skip(line - 1).take(2);
                    match near.find(|(_, text)| text.starts_with('\t')) {
                        Some((line, _)) => bail!("{name}:{line}: indent with spaces, not a tab"),
                        None => bail!("{name}:{line}: {error}"),
                    }
                }
            },
        };

        let mut texts = BTreeMap::new();
        let mut ids = BTreeSet::new();
        // Each name is a slice of the source, and they come in order.
        let (mut offset, mut line) = (0, 1);
        let mut line_of = |name: &str| {
            let start = name.as_ptr().addr() - source.as_ptr().addr();
            line += source[offset..start].matches('\n').count();
            offset = start;
            line
        };
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, line) = (message.id.name, line_of(message.id.name));
            if !ids.insert(id) {
                bail!("{name}:{line}: `{id}` is in this file twice");
            }
            if let Some(value) = &message.value {
                texts.insert(id.to_owned(), FluentText::of(value, line));
            }
            for attribute in &message.attributes {
                let text = FluentText::of(&attribute.value, line_of(attribute.id.name));
                texts.insert(format!("{id}.{}", attribute.id.name), text);
            }
        }
        Ok(Self { name, source, texts })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// The ids of its texts: `id`, or `id.attribute`.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.texts.keys().map(String::as_str)
    }

    /// The texts that `english` does not have, or that ask for a variable which it does not.
    pub(crate) fn strays(&self, english: &Self) -> Vec<String> {
        let stray = |(id, text): (&String, &FluentText)| {
            let why = if english.texts.contains_key(id) {
                let unknown = text.variables.iter().find(|it| !english.offers(id, it))?;
                format!("`{id}` has no variable ${unknown}")
            } else {
                format!("English has no `{id}`")
            };
            Some(format!("{}:{}: not used: {why}", self.name, text.line))
        };
        self.texts.iter().filter_map(stray).collect()
    }

    /// All the texts of a message get the same variables.
    fn offers(&self, id: &str, variable: &str) -> bool {
        let message = id.split('.').next();
        let mut texts = self.texts.iter().filter(|(other, _)| other.split('.').next() == message);
        texts.any(|(_, text)| text.variables.contains(variable))
    }
}

/// No-break spaces come with pasting from a page. They belong in a text, but not around its id.
fn with_plain_spaces(line: &str) -> String {
    let is_of_id = |it: char| it.is_ascii_alphanumeric() || "._- \u{a0}".contains(it);
    match line.split_once('=') {
        Some((id, text)) if id.chars().all(is_of_id) => {
            let text = text.strip_prefix('\u{a0}').map_or(text.to_owned(), |it| format!(" {it}"));
            format!("{}={text}", id.replace('\u{a0}', " "))
        }
        _ => line.into(),
    }
}

fn too_deep_at(source: &str) -> Option<usize> {
    let mut open = 0_usize;
    source.char_indices().find_map(|(offset, letter)| {
        open = match letter {
            '{' | '(' => open + 1,
            '}' | ')' => open.saturating_sub(1),
            _ => open,
        };
        (open > NESTING).then_some(offset)
    })
}

impl FluentText {
    fn of(pattern: &Pattern<&str>, line: usize) -> Self {
        let words = pattern.elements.iter().map(|element| match element {
            PatternElement::TextElement { value } => Some((*value).into()),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::StringLiteral { value }),
            } => Some(unescape_unicode_to_string(value)),
            PatternElement::Placeable { .. } => None,
        });
        let mut text = Self { line, words: words.collect(), variables: BTreeSet::new() };
        text.visit_pattern(pattern);
        text
    }

    fn visit_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.visit_expression(expression);
            }
        }
    }

    fn visit_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.visit_inline(inline),
            Expression::Select { selector, variants } => {
                self.visit_inline(selector);
                variants.iter().for_each(|variant| self.visit_pattern(&variant.value));
            }
        }
    }

    fn visit_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.visit_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.visit_expression(expression),
            _ => {}
        }
    }
}
