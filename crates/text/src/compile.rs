//! Turns Fluent files into the flat form that the page reads. `build.rs` runs this.
//!
//! Selects are multiplied out here, so that the page only has to pick the first row that fits.

use crate::syntax::{ARGUMENT, CONDITION_END, LINE_BREAK, ROW_END};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};

/// The resource comment after which a file's messages are fetched with the lazily loaded code.
const LATER: &str = "Fetched on need";

/// The message that names a language in Settings.
pub const LANGUAGE_NAME: &str = "boot-language-name";

/// A piece of a message: literal text, or an argument's placeholder.
#[derive(Clone, Debug, PartialEq)]
pub enum Segment {
    Text(String),
    Argument(String),
}

/// One wording of a message, and the value that each selecting argument must have for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub conditions: Vec<(String, String)>,
    pub pieces: Vec<Segment>,
}

/// A message with every wording that it can take, the most specific first.
#[derive(Clone, Debug)]
pub struct Message {
    pub key: String,
    /// Whether it belongs to `Section::Later`, which is fetched on need.
    pub is_later: bool,
    pub rows: Vec<Row>,
    /// The argument and the keys of each select.
    pub selects: Vec<(String, BTreeSet<String>)>,
}

impl Message {
    /// The arguments whose values appear in the text.
    pub fn placeholders(&self) -> BTreeSet<&str> {
        let pieces = self.rows.iter().flat_map(|row| &row.pieces);
        let names = pieces.filter_map(|piece| match piece {
            Segment::Argument(name) => Some(name.as_str()),
            Segment::Text(_) => None,
        });
        names.collect()
    }

    /// Every argument, in the order in which they are passed.
    pub fn arguments(&self) -> Vec<&str> {
        let mut names = self.placeholders();
        names.extend(self.selects.iter().map(|(name, _)| name.as_str()));
        names.into_iter().collect()
    }

    /// This English message as a language has it. One that is not translated yet stays English.
    pub fn in_language(&self, tag: &str, translated: &[Self]) -> Self {
        if let Some(own) = translated.iter().find(|message| message.key == self.key) {
            return own.clone();
        }
        let mut stand_in = self.clone();
        if self.key == LANGUAGE_NAME {
            stand_in.rows = only(Segment::Text(tag.to_owned()));
        }
        // The page picks plural forms by the language's rules, and Russian's "one" includes 21.
        for (_, key) in stand_in.rows.iter_mut().flat_map(|row| &mut row.conditions) {
            if key == "one" {
                "1".clone_into(key);
            }
        }
        stand_in
    }

    /// Compiles the message to one line of a catalogue. `arguments` are the English message's.
    pub fn flatten(&self, arguments: &[&str]) -> Result<String, String> {
        let index = |name: &str| {
            let place = arguments.iter().position(|known| *known == name);
            let digit = place.and_then(|place| char::from_digit(place as u32, 10));
            digit.ok_or_else(|| format!("{} has no argument ${name}", self.key))
        };
        let mut line = String::new();
        for row in &self.rows {
            if !line.is_empty() {
                line.push(ROW_END);
            }
            for (name, key) in &row.conditions {
                line += &format!("{}{key}{CONDITION_END}", index(name)?);
            }
            for piece in &row.pieces {
                match piece {
                    Segment::Text(text) => line += &text.replace('\n', &LINE_BREAK.to_string()),
                    Segment::Argument(name) => line.extend([ARGUMENT, index(name)?]),
                }
            }
        }
        Ok(line)
    }
}

/// The messages of one file, in order.
pub fn parse(file: &str) -> Result<Vec<Message>, String> {
    let resource = fluent_syntax::parser::parse(file).map_err(|(_, errors)| {
        let line = file[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    let (mut messages, mut is_later) = (Vec::new(), false);
    let mut terms = BTreeMap::new();
    for entry in &resource.body {
        match entry {
            Entry::ResourceComment(comment) => is_later |= comment.content.contains(&LATER),
            Entry::Term(term) => drop(terms.insert(term.id.name, &term.value)),
            Entry::Message(message) => {
                let key = message.id.name.to_owned();
                let pattern = message.value.as_ref().ok_or(format!("{key} has no words"))?;
                let mut expander = Expander { terms: &terms, selects: Vec::new() };
                let rows = expander.pattern(pattern).map_err(|cause| format!("{key}: {cause}"))?;
                messages.push(Message { key, is_later, rows, selects: expander.selects });
            }
            _ => {}
        }
    }
    Ok(messages)
}

/// Expands one message's selects and terms into rows.
struct Expander<'a> {
    terms: &'a BTreeMap<&'a str, &'a Pattern<&'a str>>,
    selects: Vec<(String, BTreeSet<String>)>,
}

fn only(piece: Segment) -> Vec<Row> {
    vec![Row { conditions: Vec::new(), pieces: vec![piece] }]
}

impl Expander<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Result<Vec<Row>, String> {
        let mut rows = vec![Row::default()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => only(Segment::Text((*value).to_owned())),
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            let join = |start: &Row, end: &Row| Row {
                conditions: [&start.conditions[..], &end.conditions].concat(),
                pieces: [&start.pieces[..], &end.pieces].concat(),
            };
            rows = rows
                .iter()
                .flat_map(|start| endings.iter().map(move |end| join(start, end)))
                .collect();
        }
        Ok(rows)
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<Vec<Row>, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                let text = fluent_syntax::unicode::unescape_unicode_to_string(value);
                Ok(only(Segment::Text(text.into_owned())))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Ok(only(Segment::Argument(id.name.to_owned())))
            }
            Expression::Inline(InlineExpression::TermReference { id, arguments: None, .. }) => {
                let term = self.terms.get(id.name);
                self.pattern(term.ok_or(format!("the term -{} is not defined above", id.name))?)
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let mut variants: Vec<_> = variants.iter().collect();
                // An exact number comes before a plural form, and the default last.
                variants.sort_by_key(|variant| {
                    (variant.default, matches!(variant.key, VariantKey::Identifier { .. }))
                });
                let (mut rows, mut keys) = (Vec::new(), BTreeSet::new());
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    keys.insert(key.to_owned());
                    for mut row in self.pattern(&variant.value)? {
                        if !variant.default {
                            row.conditions.push((id.name.to_owned(), key.to_owned()));
                        }
                        rows.push(row);
                    }
                }
                self.selects.push((id.name.to_owned(), keys));
                Ok(rows)
            }
            _ => Err("only text, arguments, terms and selects on an argument are supported".into()),
        }
    }
}
