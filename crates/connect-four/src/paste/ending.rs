//! What may follow the last move of a list: `1-0`, `Red wins`, `4.resign`, `12:34`, `good game`.

use super::{first_prose, has_digit};
use crate::notation::is_separator;

const RESULTS: [&str; 9] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "½-½", "0.5-0.5", "½", "1/2"];
/// Words that show an ending even where it has numbers, as "Player 1 wins" has.
const OUTCOMES: [&str; 12] = [
    "wins", "won", "win", "winner", "draw", "drawn", "tie", "result", "score", "resign", "resigns",
    "resigned",
];
/// The words that a number may follow in an ending.
const BEFORE_A_NUMBER: [&str; 6] = ["player", "in", "after", "move", "result", "score"];
/// No ending is longer than this, and looking no further keeps the search short.
const MAX_BYTES: usize = 60;

pub fn is_result(text: &str) -> bool {
    RESULTS.contains(&text.trim_matches([' ', ',', ';', '(', ')', '[', ']', '{', '}', '.', '!']))
}

/// Whether a text says how a game ended, and nothing else.
pub fn is_outcome(text: &str) -> bool {
    is_result(text) || is_said("", &text.to_lowercase())
}

/// Splits a list into its moves and its ending.
pub fn split(text: &str) -> (&str, &str) {
    let gaps = text.match_indices([' ', '\t', '\n', ',', ';', '.', ')']).map(|gap| gap.0 + 1);
    let mut starts = gaps.filter(|&start| start > 1 && text.len() - start < MAX_BYTES);
    let is_ending = |&start: &usize| {
        let (moves, ending) = text.split_at(start);
        ((is_result(ending) || is_figure(moves, ending)) && !moves.ends_with('.'))
            || is_said(moves, &ending.to_lowercase())
    };
    let Some(start) = starts.find(is_ending) else { return (text, "") };
    text.split_at(own_number(&text[..start]).unwrap_or(start))
}

/// Whether `ending` is one figure, such as a match's score, a time or a date: its digits go with a
/// mark that the moves do not use.
fn is_figure(moves: &str, ending: &str) -> bool {
    let figure = ending.trim_matches(['(', ')', '[', ']', '.']);
    let is_own_mark = |mark: char| "-–:/#".contains(mark) && !moves.contains(mark);
    moves.matches(char::is_numeric).count() >= 2
        && figure.starts_with(|first: char| first.is_ascii_digit() || first == '#')
        && figure.ends_with(|last: char| last.is_ascii_digit())
        && figure.contains(is_own_mark)
        && figure.chars().all(|mark| mark.is_ascii_digit() || is_own_mark(mark))
}

/// Whether `ending` is words that leave out no move.
fn is_said(moves: &str, ending: &str) -> bool {
    let words: Vec<&str> = ending.split(is_separator).filter(|word| !word.is_empty()).collect();
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return false };
    let is_prose =
        |word: &str| first_prose(word).is_some() && word.starts_with(char::is_alphabetic);
    if !is_prose(first) {
        return false;
    }
    if words.iter().any(|word| OUTCOMES.contains(word)) {
        let is_explained = |pair: &[&str]| {
            !has_digit(pair[1]) || (pair[1].len() <= 2 && BEFORE_A_NUMBER.contains(&pair[0]))
        };
        return words.windows(2).all(is_explained)
            || RESULTS.iter().any(|result| {
                ending
                    .trim_end_matches(is_separator)
                    .strip_suffix(result)
                    .is_some_and(|words| !has_digit(words))
            });
    }
    // Any other words end only what is plainly a list, so that "4 apples" is no game.
    let is_a_list = moves.matches(char::is_numeric).count() >= 3
        && first_prose(moves.trim_start_matches(|mark: char| !mark.is_numeric())).is_none();
    is_a_list && !has_digit(ending) && last.len() > 1
}

/// Where the ending's own number starts, if it has one as a move would: `3.6 4.resign`. A last
/// number after a whole row is otherwise left to the numbered list's reader.
fn own_number(moves: &str) -> Option<usize> {
    let mark = moves.strip_prefix('1')?.chars().next().filter(|mark| ".)".contains(*mark))?;
    let before =
        moves.trim_end().strip_suffix(mark)?.trim_end_matches(|it: char| it.is_ascii_digit());
    let number: usize = moves[before.len()..].trim_end().strip_suffix(mark)?.parse().ok()?;
    let is_next =
        number == before.matches(mark).count() + 1 && before.ends_with(char::is_whitespace);
    (is_next && (number == 2 || moves.ends_with(mark))).then_some(before.len())
}
