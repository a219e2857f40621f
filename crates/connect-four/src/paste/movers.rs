//! Moves that say who made them, as in `R: d1`, `2. Ann plays 4` or a table's column of players.

use super::{PasteError, ending, first_prose, has_digit};
use crate::notation::{is_separator, words_and_gaps};
use fourfold_connect_four_rules::Player;
use fourfold_core::paste;
use fourfold_text::t;

/// More than a whole game takes on one line.
const MAX_WORDS: usize = 400;

/// A list with its movers taken out.
pub struct Signed {
    pub moves: String,
    pub first: Result<Player, PasteError>,
    pub ignored_text: Vec<String>,
}

/// One move of such a list.
struct Entry<'a> {
    /// Its number with the mark after that, or nothing.
    number: &'a str,
    mover: &'a str,
    column: &'a str,
}

/// The side with this name, in English or in the player's language.
fn side_named(name: &str) -> Option<Player> {
    let name = name.to_lowercase();
    let is_its_colour =
        |side: &Player| t!(player_colour, side = side.colour()).to_lowercase() == name;
    match &*name {
        "r" | "red" | "x" | "🔴" => Some(Player::Red),
        "y" | "yellow" | "o" | "🟡" => Some(Player::Yellow),
        _ => [Player::Red, Player::Yellow].into_iter().find(is_its_colour),
    }
}

/// The side that a mover's words name.
fn side_of(mover: &str) -> Option<Player> {
    mover.split(is_separator).find_map(side_named)
}

/// Checks that two players take turns, and returns who began.
pub fn first_to_move(movers: &[&str]) -> Result<Player, PasteError> {
    let letters = |mover: &str| mover.to_lowercase().replace(is_separator, "");
    let is_same = |one: &str, other: &str| {
        letters(one) == letters(other) || (side_of(one).is_some() && side_of(one) == side_of(other))
    };
    for (index, &mover) in movers.iter().enumerate().skip(1) {
        let (number, expected) = (index + 1, movers[index % 2]);
        if is_same(mover, movers[index - 1]) {
            return Err(PasteError::OutOfTurn { number, mover: mover.to_owned() });
        }
        if !is_same(mover, expected) {
            let [mover, expected] = [mover, expected].map(str::to_owned);
            return Err(PasteError::ThirdMover { number, mover, expected });
        }
    }
    let second = movers.get(1).and_then(|mover| side_of(mover)).map(Player::other);
    Ok(movers.first().and_then(|mover| side_of(mover)).or(second).unwrap_or(Player::Red))
}

/// Reads lines in which every move has a mover. `None` if they are not like that.
pub fn read(lines: &[&str]) -> Option<Signed> {
    let parts: Vec<&str> = lines.iter().flat_map(|line| parts_of(line)).collect();
    let entries: Vec<Option<Entry>> = parts.iter().map(|part| Entry::read(part)).collect();
    // A title such as "Game 1" looks like a move, but its mover never moves again.
    let movers = || entries.iter().flatten().map(|entry| entry.mover);
    let has_moved_again = |mover: &str| movers().filter(|other| *other == mover).nth(1).is_some();
    let is_first = |(part, entry): (&&str, &Option<Entry>)| {
        entry.as_ref().is_some_and(|Entry { mover, .. }| {
            side_of(mover).is_some()
                || has_moved_again(mover)
                || (movers().count() == 2 && part.contains(':'))
        })
    };
    let start = parts.iter().zip(&entries).position(is_first)?;
    let end = entries.iter().rposition(Option::is_some)? + 1;
    let (above, below) = (&parts[..start], &parts[end..]);
    // Words with a number in them may be one more move, unless they tell the result.
    let is_ending = |part: &&str| {
        ending::is_result(part)
            || ending::is_outcome(split_number(part).1)
            || (first_prose(part).is_some() && !has_digit(part))
    };
    let are_remarks =
        above.iter().all(|part| first_prose(part).is_some()) && below.iter().all(is_ending);
    let entries: Vec<&Entry> =
        entries[start..end].iter().map(Option::as_ref).collect::<Option<_>>()?;
    are_remarks.then(|| Signed {
        moves: entries.iter().flat_map(|entry| [entry.number, entry.column, "\n"]).collect(),
        first: first_to_move(&entries.iter().map(|entry| entry.mover).collect::<Vec<_>>()),
        ignored_text: above.iter().chain(below).filter_map(|part| paste::caption(part)).collect(),
    })
}

/// Splits a line after each move that more follows, as in `R4 Y4` or `Ann: 4, Bob: 4`.
fn parts_of(line: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices([' ', ',', ';', '\t']).take(MAX_WORDS) {
        let is_over = !line[at..].trim_start().starts_with(':');
        if is_over && Entry::read(&line[start..at]).is_some() {
            parts.push(&line[start..at]);
            start = at;
        }
    }
    parts.push(&line[start..]);
    parts.retain(|part| !part.chars().all(is_separator));
    parts
}

impl<'a> Entry<'a> {
    fn read(part: &'a str) -> Option<Self> {
        let part = part.trim_matches(is_separator);
        let (number, rest) = split_number(part);
        let last = rest.rsplit(is_separator).next()?;
        // A side's initial may touch its column, as in `R4`.
        let column = match last.split_at(last.chars().next()?.len_utf8()) {
            (side, column) if side_named(side).is_some() && has_digit(column) => column,
            _ => last,
        };
        let mover = rest[..rest.len() - column.len()].trim_end_matches(is_separator);
        // A column's letter names a player only before a colon.
        let is_initial =
            is_column(mover) && !has_digit(mover) && rest[mover.len()..].starts_with(':');
        let is_entry = number.matches(char::is_numeric).count() <= 2
            && (is_initial || is_name(mover))
            && is_column(column);
        is_entry.then_some(Self { number, mover, column })
    }
}

/// Splits off a leading number, with the marks after it.
fn split_number(part: &str) -> (&str, &str) {
    let rest = part.trim_start_matches(|mark: char| mark.is_ascii_digit() || is_separator(mark));
    part.split_at(part.len() - rest.len())
}

/// Whether these words name a player, and hide no move.
fn is_name(mover: &str) -> bool {
    let mover = mover.to_lowercase();
    let words: Vec<&str> = words_and_gaps(&mover).into_iter().map(|word| word.0).collect();
    match words[..] {
        [] | ["player" | "move" | "moves" | "column" | "columns" | "turn"] => false,
        ["player", _, ref rest @ ..] | ["p1" | "p2", ref rest @ ..] => {
            !rest.iter().any(|word| is_column(word))
        }
        _ => {
            let has_number = words.iter().any(|word| word.starts_with(char::is_numeric));
            !has_number && (first_prose(&mover).is_some() || side_of(&mover).is_some())
        }
    }
}

fn is_column(word: &str) -> bool {
    matches!(word.to_ascii_lowercase().as_bytes(), [b'0'..=b'9' | b'a'..=b'i'] | [b'a'..=b'i', b'1'..=b'9'])
}
