//! Finds a list, or a list of rows, in a line of a program or in what one has printed.
//!
//! No language is parsed. The rows are the innermost brackets that hold values and stand together.

use super::frame::is_blank;
use super::{cells, has_word, lines};
use std::ops::Range;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// Gives a value its name, so what follows is not another row.
const NAMING: [char; 2] = [':', '='];
/// A flat list with more values on a line than this was only wrapped to fit.
const WIDEST_ROW: usize = 9;

/// A pair of brackets with no other brackets between them.
struct Row<'a> {
    opening: char,
    inside: &'a str,
    /// Its place in the text, with the brackets.
    place: Range<usize>,
}

/// The list with a row on each line, and the pieces of code round it.
pub fn find(text: &str) -> Option<(String, Vec<String>)> {
    let text = without_constructors(text);
    let rows = rows_in(&text);
    let gap = |one: &Row, next: &Row| &text[one.place.end..next.place.start];
    let stand_together = |one: &Row, next: &Row| {
        let closing = text[one.place.clone()].chars().next_back().unwrap_or_default();
        let gap = gap(one, next).replace("[]", "");
        one.opening == next.opening && !gap.contains(NAMING) && !gap.contains(closing)
    };
    // The length of the values tells a board from a size or a pair of coordinates.
    let length = |rows: &[Row]| rows.iter().flat_map(Row::values).map(str::len).sum::<usize>();
    let lists = rows.chunk_by(stand_together).filter(|rows| rows.iter().any(Row::is_list));
    let rows = lists.rev().max_by_key(|rows| length(rows))?;

    let (before, after) = (&text[..rows[0].place.start], &text[rows[rows.len() - 1].place.end..]);
    let gaps: Vec<&str> = rows.windows(2).map(|pair| gap(&pair[0], &pair[1])).collect();
    let follows_a_word = before
        .strip_suffix(' ')
        .is_some_and(|before| before.ends_with(|last: char| last.is_alphanumeric() || last == '.'));
    // Brackets beside a board or among moves hold a remark, and not the game.
    let is_remark =
        follows_a_word || (loose_length(before) + loose_length(after)) * 2 >= length(rows);
    if is_remark || gaps.iter().any(|gap| loose_length(gap) > 0) {
        return None;
    }
    let code = [before].into_iter().chain(gaps).chain([after]).flat_map(str::lines);
    let mut code: Vec<String> =
        code.map(|piece| piece.trim_matches(is_punctuation).to_owned()).collect();
    code.retain(|piece| !piece.is_empty());
    code.dedup();
    let list = match rows {
        [only] => flat_list(only.inside),
        _ => rows.iter().map(|row| on_one_line(row.inside) + "\n").collect(),
    };
    Some((list, code))
}

impl Row<'_> {
    fn values(&self) -> impl Iterator<Item = &str> {
        self.inside.split(is_punctuation).filter(|value| !value.is_empty())
    }

    fn is_list(&self) -> bool {
        let is_prose = self.values().any(|value| has_word(value) && !is_blank(value));
        self.inside.contains(',') || (self.values().nth(1).is_some() && !is_prose)
    }
}

/// How much of a text is neither code nor another list, and so may be a game's own.
fn loose_length(text: &str) -> usize {
    let is_list = |line: &str| line.trim_start().starts_with(OPENING) && line.contains(',');
    let is_code = |line: &str| has_word(line) || line.contains(NAMING) || is_list(line);
    text.lines()
        .filter(|line| !is_code(line))
        .map(|line| line.trim_matches(is_punctuation).len())
        .sum()
}

fn is_punctuation(mark: char) -> bool {
    mark.is_whitespace()
        || OPENING.contains(&mark)
        || CLOSING.contains(&mark)
        || ",;".contains(mark)
}

/// Leaves only the value of each `np.int64(2)` or `Some(2)`.
fn without_constructors(text: &str) -> String {
    let is_name = |mark: char| mark.is_ascii_alphanumeric() || "._".contains(mark);
    let unwrap = |piece: &str| {
        let (call, value) = piece.strip_suffix(')')?.rsplit_once('(')?;
        let before = call.trim_end_matches(is_name);
        let is_listed = before.trim_end().ends_with([',', '[']);
        (is_listed && has_word(&call[before.len()..]) && value.chars().all(is_name))
            .then(|| [before, value].concat())
    };
    text.split_inclusive(')').map(|piece| unwrap(piece).unwrap_or(piece.to_owned())).collect()
}

fn rows_in(text: &str) -> Vec<Row<'_>> {
    let (mut rows, mut opened) = (Vec::new(), None);
    // The end of the text closes a row that was cut short.
    for (at, mark) in text.char_indices().chain([(text.len(), CLOSING[0])]) {
        if OPENING.contains(&mark) {
            opened = Some((at, mark));
        } else if let Some((start, opening)) = opened.take_if(|_| CLOSING.contains(&mark)) {
            rows.push(Row {
                opening,
                inside: &text[start + 1..at],
                place: start..text.len().min(at + 1),
            });
        }
    }
    rows.retain(|row| !row.inside.is_empty() && !row.inside.contains(NAMING));
    rows
}

fn on_one_line(row: &str) -> String {
    // A space in quotes is an empty cell, and no gap between two.
    let pieces = row
        .split('\'')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 1 { piece.trim() } else { piece });
    let row = pieces.collect::<Vec<_>>().join("'").split_whitespace().collect::<Vec<_>>().join(" ");
    row.strip_suffix(',').unwrap_or(&row).to_owned()
}

/// A list without inner brackets. Its lines are rows if they are all as wide as one another.
fn flat_list(list: &str) -> String {
    let rows: Vec<String> =
        lines(list.trim()).into_iter().map(|row| on_one_line(row.trim_end_matches(';'))).collect();
    let width = |row: &String| cells(row, row.contains(',').then_some(',')).len();
    let first = rows.first().map_or(0, width);
    let is_laid_out =
        rows.len() > 2 && first <= WIDEST_ROW && rows.iter().all(|row| width(row) == first);
    if is_laid_out { rows.join("\n") } else { on_one_line(list) }
}
