//! What the page says about a game.

use super::details::Opponent;
use super::engine::{Level, Verdict};
use super::game::ConnectFour;
use super::rules::{Cell, Column, Outcome, Position};
use crate::kit::history::{Change, Shown};
use crate::text::t;

pub const HELP: &str = "Pick a column. Four in a line wins.";
pub const PUZZLE_HELP: &str =
    "Only one column wins. Find it, then finish against the best defence.";

/// What comes next, or how it ended.
pub fn headline(position: &Position, opponent: &Opponent) -> String {
    let mover = position.to_move();
    match (position.outcome(), opponent) {
        (Some(Outcome::Win(winner)), _) => format!("{winner} wins!"),
        (Some(Outcome::Draw), _) => "Draw".into(),
        (None, Opponent::Computer { side, .. }) if *side != mover => format!("{mover} is thinking"),
        (None, Opponent::Computer { .. }) => "Your turn".into(),
        (None, _) => format!("{mover} to move"),
    }
}

pub fn level_name(level: Level) -> &'static str {
    ["Rookie", "Beginner", "Casual", "Club", "Expert", "Perfect"][level as usize]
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
