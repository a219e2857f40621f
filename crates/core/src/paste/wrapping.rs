//! Sets aside what surrounds a pasted game: code fences, comment marks and a program's own words.

use super::{has_word, lines, literal};

/// The marks that make a line a comment or a quotation.
const LINE_MARKS: [char; 5] = ['#', '>', '/', '%', '!'];

/// A text without its wrapping.
#[derive(Debug, PartialEq, Eq)]
pub struct Unwrapped {
    pub text: String,
    /// What was set aside, to be quoted.
    pub ignored_text: Vec<String>,
    /// Whether the text was a list in a program's brackets.
    pub is_literal: bool,
}

impl Unwrapped {
    pub fn of(text: &str) -> Self {
        // A string that a program prints has its line breaks spelt out.
        let text = text.replace("\\n", "\n");
        let mut lines = without_fences(&text);
        let mut ignored_text = Vec::from_iter(take_line_mark(&mut lines));
        let text = lines.join("\n");
        let literal = literal::find(&text);
        let is_literal = literal.is_some();
        let (text, code) = literal.unwrap_or((text, Vec::new()));
        ignored_text.extend(code);
        Self { text, ignored_text, is_literal }
    }
}

/// Whether a line opens or closes a block of code.
pub fn is_fence(line: &str) -> bool {
    let language = line.strip_prefix("```").or(line.strip_prefix("~~~"));
    language
        .is_some_and(|name| name.chars().all(|mark| mark.is_alphabetic() || "+#".contains(mark)))
}

/// The lines, without code fences, the ends of a block comment and a spreadsheet's `sep=`.
fn without_fences(text: &str) -> Vec<&str> {
    let is_block_comment = text.trim_start().starts_with("/*");
    let bare = |line| match str::trim_matches(line, '`') {
        line if is_block_comment => {
            line.trim_end_matches("*/").trim_start_matches('/').trim_start_matches('*').trim()
        }
        line => line,
    };
    let is_content = |line: &&str| !is_fence(line) && !line.starts_with("sep=");
    lines(text).into_iter().filter(is_content).map(bare).filter(|line| !line.is_empty()).collect()
}

/// Removes the comment or quotation mark that most of the lines start with, and returns
/// it. One that is also used among their signs is a sign itself.
fn take_line_mark(lines: &mut Vec<&str>) -> Option<String> {
    let mark_of = |line: &str| {
        let rest = line.trim_start_matches(|mark| LINE_MARKS.contains(&mark) || mark == ' ');
        let mark = line[..line.len() - rest.len()].trim_end();
        (!["", "/", "!"].contains(&mark)).then(|| mark.to_owned())
    };
    let marks: Vec<String> = lines.iter().filter_map(|line| mark_of(line)).collect();
    let mark = marks.iter().min_by_key(|mark| mark.len())?.clone();
    // A wall has the same mark at both ends of a row.
    let inside = |line| {
        let rest = str::strip_prefix(line, &mark)?;
        Some(rest.strip_suffix(&mark).unwrap_or(rest).trim_matches(' '))
    };
    let marked: Vec<&str> = lines.iter().filter_map(|line| inside(line)).collect();
    let is_a_sign =
        |line: &&str| line.contains(&mark) && !line.replace(&mark, "").trim().is_empty();
    let are_others_titles = lines.iter().all(|line| line.starts_with(&mark) || has_word(line));
    let is_usual =
        marked.len() * 2 > lines.len() || (marked.len() * 2 == lines.len() && are_others_titles);
    if !is_usual || (mark == "#" && marked.iter().any(is_a_sign)) {
        return None;
    }
    *lines = lines.iter().map(|line| inside(line).unwrap_or(line)).collect();
    lines.retain(|line| !line.is_empty() && !is_fence(line));
    Some(mark)
}
