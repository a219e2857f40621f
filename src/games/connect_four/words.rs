//! What the page says about a game.

use super::engine::Verdict;
use super::game::{Computer, ConnectFour, level_name};
use super::rules::{Cell, Column, Outcome, Position};
use crate::kit::history::{Change, Shown};
use crate::kit::text::count;

pub const HELP: &str = "Pick a column. Four in a line wins.";
pub const PUZZLE_HELP: &str =
    "Only one column wins. Find it, then finish against the best defence.";

/// What comes next, or how it ended.
pub fn headline(position: &Position, computer: Option<Computer>) -> String {
    let mover = position.to_move();
    match (position.outcome(), computer) {
        (Some(Outcome::Win(winner)), _) => format!("{winner} wins!"),
        (Some(Outcome::Draw), _) => "Draw".into(),
        (None, Some(computer)) if computer.plays == mover => format!("{mover} is thinking"),
        (None, Some(_)) => "Your turn".into(),
        (None, None) => format!("{mover} to move"),
    }
}

/// What just happened.
pub fn announcement(shown: &Shown<ConnectFour>) -> String {
    let position = &shown.position;
    match (&shown.change, position.last_cell()) {
        (Change::Back { by }, _) => format!("Took back column {by}."),
        (_, Some(Cell { column, row })) => {
            format!("{} dropped in column {column}, row {}.", position.to_move().other(), row + 1)
        }
        (_, None) => format!("Empty board; {} starts.", position.to_move()),
    }
}

fn can_make_four(position: &Position) -> bool {
    let mut next = position.legal_columns().filter_map(|column| position.play(column).ok());
    next.any(|next| matches!(next.outcome(), Some(Outcome::Win(_))))
}

/// What a drop plainly does wrong, with no column named.
pub fn objection(before: &Position, column: Column) -> Option<String> {
    let after = before.play(column).ok().filter(|after| after.outcome().is_none())?;
    if can_make_four(before) {
        return Some(format!("{} could have made four.", before.to_move()));
    }
    can_make_four(&after).then(|| format!("{} can now make four.", after.to_move()))
}

pub fn cell_text(position: &Position, cell: Cell, winning: &[Cell]) -> &'static str {
    use super::rules::Player::{Red, Yellow};
    match (position.disc(cell), winning.contains(&cell)) {
        (None, _) => "empty",
        (Some(Red), false) => "red",
        (Some(Red), true) => "red, winning",
        (Some(Yellow), false) => "yellow",
        (Some(Yellow), true) => "yellow, winning",
    }
}

/// A line for the list of past games.
pub fn result(position: &Position, computer: Option<Computer>) -> String {
    let moves = count(position.disc_count().into(), "move");
    match (
        position.outcome(),
        computer.map(|computer| (computer.plays, level_name(computer.level))),
    ) {
        (Some(Outcome::Win(winner)), Some((plays, level))) if winner == plays => {
            format!("Lost to {level} in {moves}")
        }
        (Some(Outcome::Win(_)), Some((_, level))) => format!("Beat {level} in {moves}"),
        (Some(Outcome::Win(winner)), None) => format!("{winner} won in {moves}"),
        (Some(Outcome::Draw), Some((_, level))) => format!("Drew with {level}"),
        (Some(Outcome::Draw), None) => "Drawn".into(),
        (None, _) => format!("Unfinished after {moves}"),
    }
}

/// A column's value for the side to move, in two short lines.
pub fn verdict(verdict: Verdict) -> (&'static str, String) {
    match verdict {
        Verdict::Win(moves) => ("Win", format!("in {moves}")),
        Verdict::Loss(moves) => ("Loss", format!("in {moves}")),
        Verdict::Draw => ("Draw", String::new()),
        Verdict::Estimate(..0) => ("Poor", "estimate".into()),
        Verdict::Estimate(0) => ("Even", "estimate".into()),
        Verdict::Estimate(1..) => ("Good", "estimate".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::connect_four::rules::{Player, Size};

    #[test]
    fn an_objection_is_made_only_where_it_is_true() {
        let objected = |moves: &[u8], column| {
            let moves: Vec<_> = moves.iter().copied().map(Column).collect();
            let before = Position::new(Size::STANDARD, Player::Red).replay(&moves).unwrap();
            objection(&before, Column(column))
        };
        assert_eq!(objected(&[0, 0, 1, 1, 2], 6).unwrap(), "Red can now make four.");
        assert_eq!(objected(&[0, 0, 1, 1, 2, 2], 6).unwrap(), "Red could have made four.");
        assert_eq!(objected(&[0, 0, 1, 1, 2], 3), None);
        assert_eq!(objected(&[0, 0, 1, 1, 2, 2], 3), None);
    }
}
