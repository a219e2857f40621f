//! The words for what is wrong with a pasted or drawn Connect Four game.

use super::PasteError;
use crate::diagram::{DiagramError, MAX_POSITIONS};
use fourfold_core::input_error::Cause;
use fourfold_core::user_text::excerpt;
use fourfold_text::t;

impl Cause for PasteError {
    fn words(&self) -> String {
        match self {
            Self::NoMoves => t!(open_no_moves),
            Self::SeveralGames(games) => t!(open_several_games, games = *games),
            Self::Gaps => t!(open_gaps),
            Self::Numbering { expected, found } => {
                t!(open_numbering, expected = *expected, found = excerpt(found))
            }
            Self::UnevenRow(row) => t!(open_uneven_row, row = *row),
            Self::NoNumber(expected) => t!(open_no_number, expected = *expected),
            Self::OutOfTurn { number, mover } => {
                t!(open_out_of_turn, number = *number, mover = excerpt(mover))
            }
            Self::ThirdMover { number, mover, expected } => {
                let [mover, expected] = [mover, expected].map(|name| excerpt(name));
                t!(open_third_mover, number = *number, mover = mover, expected = expected)
            }
            &Self::RaggedDrawing { row, cells, usual } => {
                t!(open_ragged_drawing, row = row, cells = cells, usual = usual)
            }
            Self::NotADisc { row, found } => {
                t!(open_not_a_disc, row = *row, found = excerpt(found))
            }
            &Self::DrawingSize { columns, rows } => {
                t!(open_drawing_size, columns = columns, rows = rows)
            }
        }
    }
}

impl Cause for DiagramError {
    fn words(&self) -> String {
        match *self {
            Self::Floating(cell) => t!(diagram_floating, column = cell.column.to_string()),
            Self::TooMany { player, discs, others } => {
                t!(diagram_too_many, side = player.colour(), discs = discs, others = others)
            }
            Self::OtherBegan(player) => t!(diagram_other_began, side = player.colour()),
            Self::BothHaveFour => t!(diagram_both_have_four),
            Self::WonEarlier(player) => t!(diagram_won_earlier, side = player.colour()),
            Self::NoOrder => t!(diagram_no_order),
            Self::GaveUp => t!(diagram_gave_up, positions = MAX_POSITIONS),
        }
    }
}
