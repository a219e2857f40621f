//! What the page says about a game.

use super::engine::Verdict;
use super::game::{Computer, ConnectFour, level_name};
use super::rules::{Cell, Column, Outcome, Position};
use crate::kit::history::{Change, Shown};
use crate::kit::text::count;
use crate::text::t;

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
        (Change::Back { by }, _) => t!(said_took_back_column, column = by.0 + 1),
        (_, Some(Cell { column, row })) => {
            let side = position.to_move().other().colour();
            t!(said_dropped, side = side, column = column.0 + 1, row = row + 1)
        }
        (_, None) => t!(said_empty_board, side = position.to_move().colour()),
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

pub fn cell_text(position: &Position, cell: Cell, winning: &[Cell]) -> String {
    match position.disc(cell) {
        None => t!(cell_empty),
        Some(side) => t!(cell_disc, side = side.colour(), winning = winning.contains(&cell)),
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
pub fn verdict(verdict: Verdict) -> (String, String) {
    let estimated = |leaning: &str| (t!(value_estimated, leaning = leaning), t!(value_estimate));
    match verdict {
        Verdict::Win(moves) => (t!(value_win), t!(value_in, moves = moves)),
        Verdict::Loss(moves) => (t!(value_loss), t!(value_in, moves = moves)),
        Verdict::Draw => (t!(value_draw), String::new()),
        Verdict::Estimate(..0) => estimated("poor"),
        Verdict::Estimate(0) => estimated("even"),
        Verdict::Estimate(1..) => estimated("good"),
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
