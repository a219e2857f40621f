//! What the page says about a game.

use crate::game::ConnectFour;
use crate::picture::reading_order;
use fourfold_connect_four_rules::messages::{Level, Verdict};
use fourfold_connect_four_rules::{Cell, Player, Position, Size};
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_text::t;

pub fn size_name(size: Size) -> String {
    format!("{}×{}", size.columns(), size.rows())
}

pub fn level_name(level: Level) -> String {
    t!(level_name, level = <&str>::from(level))
}

/// A one-line description of how a level plays.
pub fn level_description(level: Level) -> String {
    t!(level_line, level = <&str>::from(level))
}

/// The warning about a threat in this cell's column.
pub fn threat(cell: Cell) -> String {
    t!(help_threat, column = cell.column.0 + 1)
}

/// The screen reader's announcement of the latest move or undo.
pub fn announcement(shown: &ShownPosition<ConnectFour>) -> String {
    let position = &shown.position;
    match (&shown.transition, position.last_cell()) {
        (Transition::Back { by }, _) => t!(said_took_back_column, column = by.0 + 1),
        (_, Some(Cell { column, row })) => {
            let side = position.to_move().other().colour();
            t!(said_dropped, side = side, column = column.0 + 1, row = row + 1)
        }
        (_, None) => t!(said_empty_board, side = position.to_move().colour()),
    }
}

/// The screen reader's text for each cell, in reading order.
pub fn cell_texts(position: &Position) -> Vec<String> {
    let disc = |side: Player, winning: bool| t!(cell_disc, side = side.colour(), winning = winning);
    // This runs on every move, so the common words are looked up once.
    let (empty, plain) = (t!(cell_empty), [Player::Red, Player::Yellow].map(|it| disc(it, false)));
    let winning = position.winning_lines().concat();
    let text = |cell| match position.disc(cell) {
        None => empty.clone(),
        Some(side) if winning.contains(&cell) => disc(side, true),
        Some(side) => plain[side as usize].clone(),
    };
    reading_order(position.size()).map(text).collect()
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
