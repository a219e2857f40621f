//! The puzzle file: a line for each puzzle, as `MOVES WIN_IN ANSWER` with columns from 1.

use crate::games::connect_four::rules::{Column, Player, Position, Size};

/// A position on the standard board, Red first, in which exactly one column wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub moves: Vec<Column>,
    /// The winner's own moves against the best defence, the first included.
    pub win_in: u8,
    pub answer: Column,
}

/// `None` unless the text holds puzzles and nothing else.
pub fn parse(text: &str) -> Option<Vec<Puzzle>> {
    let puzzles: Vec<_> = text.lines().map(parse_line).collect::<Option<_>>()?;
    (!puzzles.is_empty()).then_some(puzzles)
}

fn parse_line(line: &str) -> Option<Puzzle> {
    let [moves @ .., b' ', win_in @ b'1'..=b'9', b' ', answer] = line.as_bytes() else {
        return None;
    };
    let column = |digit: &u8| digit.checked_sub(b'1').map(Column);
    let (moves, answer) = (moves.iter().map(column).collect::<Option<Vec<_>>>()?, column(answer)?);
    Position::new(Size::STANDARD, Player::Red).replay(&moves).ok()?.landing(answer).ok()?;
    Some(Puzzle { moves, win_in: win_in - b'0', answer })
}
