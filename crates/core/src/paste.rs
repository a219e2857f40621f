//! What the readers of pasted text share: their result, and the lines and cells of a text.

use crate::input_error::InputError;

/// A reader's interpretations of a text. With no problem and nothing found, the text is not in the
/// reader's format.
#[derive(Clone, Debug, PartialEq)]
pub struct Readings<T> {
    /// Why the text cannot be used as it is.
    pub problem: Option<InputError>,
    /// The interpretations, the likeliest first. If there is a problem, they are only suggestions.
    pub found: Vec<T>,
}

impl<T> Readings<T> {
    /// The result for a text that is not in the reader's format.
    pub const NONE: Self = Self { problem: None, found: Vec::new() };

    pub fn refused(problem: impl Into<InputError>) -> Self {
        Self { problem: Some(problem.into()), found: Vec::new() }
    }

    pub fn is_none(&self) -> bool {
        self.problem.is_none() && self.found.is_empty()
    }

    /// Whether the text was read with no problem.
    pub fn is_usable(&self) -> bool {
        self.problem.is_none() && !self.found.is_empty()
    }

    /// Combines the usable readings of both or, if neither is usable, keeps the first problem.
    pub fn or(self, other: Self) -> Self {
        match (self.is_usable(), other.is_usable()) {
            (true, true) => self.with_alternatives(other),
            (false, true) => other,
            _ if self.is_none() => other,
            _ => self,
        }
    }

    /// Adds whatever `other` found, as less likely alternatives.
    pub fn with_alternatives(mut self, other: Self) -> Self {
        self.found.extend(other.found);
        self
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Readings<U> {
        Readings { problem: self.problem, found: self.found.into_iter().map(convert).collect() }
    }
}

impl<T> From<Result<T, InputError>> for Readings<T> {
    fn from(read: Result<T, InputError>) -> Self {
        read.map_or_else(Self::refused, |found| Self { problem: None, found: vec![found] })
    }
}

/// The part that a line plays in a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineRole {
    Data,
    /// A title or a remark, if it stands above or below all the data.
    Caption,
    /// Nothing but delimiters.
    Blank,
}

/// Removes the captions from both ends of `lines`, and returns them. One among the data stays, for
/// the reader to reject.
pub fn take_captions(lines: &mut Vec<&str>, role: impl Fn(&str) -> LineRole) -> Vec<String> {
    let roles: Vec<LineRole> = lines.iter().map(|line| role(line)).collect();
    let (is_data, is_caption) =
        (|role: &LineRole| *role == LineRole::Data, |role: &LineRole| *role == LineRole::Caption);
    let Some((first, last)) = roles.iter().position(is_data).zip(roles.iter().rposition(is_data))
    else {
        return Vec::new();
    };
    let end = roles[last..].iter().position(is_caption).map_or(roles.len(), |below| last + below);
    let start = roles[..first].iter().rposition(is_caption).map_or(0, |above| above + 1);
    let below = lines.split_off(end);
    lines.drain(..start).chain(below).filter_map(caption).collect()
}

/// A line without its margins. `None` if that leaves nothing.
pub fn caption(line: &str) -> Option<String> {
    Some(without_margins(line).to_owned()).filter(|caption| !caption.is_empty())
}

/// Trims the spaces, delimiters and quotes that a spreadsheet leaves round a line.
pub fn without_margins(line: &str) -> &str {
    line.trim_matches([' ', '\t', ',', ';', '|', '"'])
}

/// The lines of a text, without empty ones, code fences and a spreadsheet's `sep=`.
pub fn lines(text: &str) -> Vec<&str> {
    let is_fence = |line: &str| {
        let language = line.strip_prefix("```").or(line.strip_prefix("~~~"));
        language.is_some_and(|name| name.chars().all(char::is_alphabetic))
    };
    let is_content = |line: &&str| !line.is_empty() && !line.starts_with("sep=");
    let lines = text.lines().map(|line| line.trim_matches(' ')).filter(|line| !is_fence(line));
    lines.map(|line| line.trim_matches('`')).filter(is_content).collect()
}

/// Whether a line is a horizontal rule between the rows of a drawn table.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |mark: char| "-=+|: ".contains(mark) || ('─'..='╿').contains(&mark);
    line.chars().all(is_stroke)
        && ["--", "==", "──", "══", "-+-"].iter().any(|run| line.contains(run))
}

/// The delimiter that occurs at least `least` times in most lines.
pub fn delimiter(lines: &[&str], least: usize) -> Option<char> {
    let count =
        |mark: char| lines.iter().filter(|line| line.matches(mark).count() >= least).count();
    ['\t', ';', '|', ','].into_iter().find(|&mark| count(mark) * 2 > lines.len())
}

/// Splits a line into cells, without their quotes. With no delimiter, it splits at white space.
pub fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let bare = |cell| str::trim_matches(cell, [' ', '"', '\'', '=']);
    let Some(delimiter) = delimiter else { return line.split_whitespace().map(bare).collect() };
    let mut quoted = false;
    let ends_cell = |character: char| {
        quoted ^= character == '"';
        character == delimiter && !quoted
    };
    line.split(ends_cell).map(bare).collect()
}
