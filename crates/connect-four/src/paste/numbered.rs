//! Moves that are numbered, singly or in pairs: `1. d1 d2 2. e1 c1`, or a number on each line.

use super::{PasteError, PastedGame, put_oldest_first, read_game};
use crate::notation::words_and_gaps;
use fourfold_connect_four_rules::Player;
use fourfold_core::paste::Readings;

/// A number, and the moves after it.
type Item<'a> = (&'a str, Vec<&'a str>);

pub fn read(text: &str, first: Player) -> Readings<PastedGame> {
    let is_marked = !may_be_moves(text);
    let begins =
        |items: &[Item], count: usize| items.len() >= count && counts_up(&items[..count]).is_ok();
    let (mut by_gap, mut by_line) = (items_by_gap(text), items_by_line(text));
    // Two bare numbers that count down are as likely moves.
    for items in
        [&mut by_gap, &mut by_line].into_iter().filter(|items| is_marked || items.len() > 2)
    {
        put_oldest_first(items, |item| item.0);
    }
    let items = match by_line.iter().all(|item| item.1.len() <= 2) && begins(&by_line, 2) {
        true if begins(&by_line, 3) || is_marked || moves_of(&by_line).is_ok() => by_line,
        _ if begins(&by_gap, if is_marked { 1 } else { 3 }) || (is_marked && by_gap.len() > 1) => {
            by_gap
        }
        _ => return Readings::NONE,
    };
    // A first "number" with no move after it is itself a move, so the list is not numbered.
    if items[0].1.is_empty() {
        return Readings::NONE;
    }
    moves_of(&items).map_or_else(Readings::refused, |moves| read_game(&moves, first))
}

/// Whether the numbers lack the dot or bracket that tells them from moves.
pub fn may_be_moves(text: &str) -> bool {
    !words_and_gaps(text).first().is_some_and(|(_, gap)| gap.starts_with(['.', ')', ':']))
}

fn items_by_line(text: &str) -> Vec<Item<'_>> {
    let item = |line| {
        let mut words = words_and_gaps(line).into_iter().map(|(word, _)| word);
        Some((words.next()?, words.collect()))
    };
    text.lines().filter_map(item).collect()
}

/// Splits the text into items, taking each word followed by the same mark as the first word to be a
/// move number.
fn items_by_gap(text: &str) -> Vec<Item<'_>> {
    let words = words_and_gaps(text);
    let mut items: Vec<Item> = Vec::new();
    for (index, &(word, gap)) in words.iter().enumerate() {
        let is_last = index + 1 == words.len();
        // A last word with a dot may be a move at the end of a sentence.
        let is_next = items.len() > 1
            && items[0].1.len() == items[items.len() - 1].1.len()
            && word.parse() == Ok(items.len() + 1);
        let is_number = gap.trim() == words[0].1.trim() && (!is_last || is_next);
        match items.last_mut() {
            Some(item) if !is_number => item.1.push(word),
            _ => items.push((word, Vec::new())),
        }
    }
    items
}

fn counts_up(items: &[Item]) -> Result<(), PasteError> {
    match (1..).zip(items).find(|(number, item)| item.0.parse() != Ok(*number)) {
        Some((expected, item)) => Err(PasteError::Numbering { expected, found: item.0.to_owned() }),
        None => Ok(()),
    }
}

fn moves_of(items: &[Item]) -> Result<String, PasteError> {
    counts_up(items)?;
    let rows: Vec<&[&str]> = items.iter().map(|item| &item.1[..]).collect();
    let width = rows.first().map_or(0, |row| row.len().min(2));
    let last = rows.iter().rposition(|row| !row.is_empty()).unwrap_or(0);
    let is_uneven =
        |(index, row): (usize, &&[&str])| row.len() > width || (row.len() < width && index < last);
    match rows.iter().enumerate().position(is_uneven) {
        Some(index) => Err(PasteError::UnevenRow(index + 1)),
        None => Ok(rows.concat().join(" ")),
    }
}
