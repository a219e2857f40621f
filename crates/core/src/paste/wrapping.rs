//! Sets aside what surrounds a pasted game: code fences, comment marks, and a program's own
//! words and ways of printing.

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
        let text = with_plain_numbers(&without_colours(text).replace("\\n", "\n"));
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

/// Drops the codes that colour a terminal's text, such as `ESC[31m`.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let after_code = |piece| {
        let rest =
            str::trim_start_matches(piece, |mark: char| mark.is_ascii_digit() || mark == ';');
        rest.strip_prefix(|end: char| end.is_ascii_alphabetic()).unwrap_or(rest)
    };
    [first].into_iter().chain(pieces.map(after_code)).collect()
}

/// Writes out each whole number that is in scientific notation, as NumPy saves `1.024e+03`.
fn with_plain_numbers(text: &str) -> String {
    let is_gap = |mark: char| !mark.is_ascii_alphanumeric() && !".+".contains(mark);
    let plain = |word: &str| {
        let number = word.trim_end_matches(is_gap);
        let (digits, exponent) = number.split_once("e+").or(number.split_once("E+"))?;
        let (units, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let decimals = decimals.trim_end_matches('0');
        let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len() as u32)?;
        let digits: u64 = [units, decimals].concat().parse().ok()?;
        Some(digits.checked_mul(10u64.checked_pow(zeros)?)?.to_string() + &word[number.len()..])
    };
    text.split_inclusive(is_gap)
        .map(|word| plain(word).unwrap_or_else(|| word.to_owned()))
        .collect()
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
