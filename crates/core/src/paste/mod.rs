//! What the readers of pasted text share: their result, and the lines and cells of a text.
//!
//! A typed text is read in three steps. [`wrapping`] sets aside what a program or a chat has put
//! round it, [`grid`] finds its rows of signs, and each game reads those by how they are used.

mod frame;
pub mod grid;
mod literal;
pub mod wrapping;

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

    /// Like `or`, but `other` is only asked if these readings are not usable.
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_usable() { self } else { self.or(other()) }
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

/// The lines of a text, without empty ones.
pub fn lines(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.trim_matches(' ')).filter(|line| !line.is_empty()).collect()
}

/// Whether a text holds a word. A run of signs such as `XOOX` has too few different letters.
fn has_word(text: &str) -> bool {
    text.split(|mark: char| !mark.is_alphabetic()).any(|run| {
        let letters: Vec<char> = run.chars().collect();
        let different = (0..letters.len()).filter(|&at| !letters[..at].contains(&letters[at]));
        let is_capitals = run.len() > 3 && run.bytes().all(|letter| letter.is_ascii_uppercase());
        let least = if run.is_ascii() { 3 + usize::from(is_capitals) } else { 2 };
        different.count() >= (letters.len() / 2 + 1).clamp(least, 4)
    })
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

/// The mark between the cells of a board's rows, unless that is white space.
pub fn cell_delimiter(lines: &[&str]) -> Option<char> {
    // A single mark may also group a number's thousands: in a column of cells, or among spaces.
    let parts_two_columns = |mark: &char| {
        let has_spaces = |line: &&str| {
            line.contains(*mark) && line.split(*mark).any(|cell| cell.trim().contains(' '))
        };
        lines.len() < 9 && !lines.iter().any(has_spaces)
    };
    delimiter(lines, 2).or(delimiter(lines, 1).filter(parts_two_columns))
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
