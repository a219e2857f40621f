//! The words for what is wrong with a 2048 move, board or link.

use crate::errors::{LinkError, NotADirection};
use fourfold_core::input_error::{Cause, MoveCause};
use fourfold_core::user_text::excerpt;
use fourfold_text::t;
use fourfold_twenty48_rules::{BoardError, Direction, IllegalSlide};

/// Wraps `IllegalSlide` so that this crate can give it an error message.
#[derive(Debug, PartialEq, Eq)]
pub struct BadSlide(pub IllegalSlide);

/// Wraps `BoardError` so that this crate can give it an error message.
pub struct BadBoard(pub BoardError);

impl MoveCause for BadSlide {
    fn words(&self, number: usize) -> String {
        match self.0 {
            IllegalSlide::GameOver => t!(input_move_after_end, number = number),
            IllegalSlide::ChangesNothing(direction) => {
                let direction = match direction {
                    Direction::Left => "left",
                    Direction::Up => "up",
                    Direction::Right => "right",
                    Direction::Down => "down",
                };
                t!(input_move_changes_nothing, number = number, direction = direction)
            }
        }
    }
}

impl MoveCause for NotADirection {
    fn words(&self, number: usize) -> String {
        t!(input_not_a_direction, number = number, found = self.0.to_string())
    }
}

impl Cause for BadBoard {
    fn words(&self) -> String {
        match self.0 {
            BoardError::Size => t!(input_tiles_size),
            BoardError::CellCount(cells) => t!(input_cell_count, cells = cells),
            BoardError::NotATile { row, column, value } => {
                t!(input_not_a_tile, row = row, column = column, value = value.to_string())
            }
            BoardError::TooLarge { row, column, value } => {
                t!(input_tile_too_large, row = row, column = column, value = value.to_string())
            }
            BoardError::Empty => t!(input_no_tiles),
        }
    }
}

impl Cause for LinkError {
    fn words(&self) -> String {
        match self {
            &Self::UnevenRows { first, row, cells } => {
                t!(input_uneven_rows, first = first, row = row, cells = cells)
            }
            Self::NotACell { row, found } => {
                t!(input_not_a_cell, row = *row, found = excerpt(found))
            }
            Self::BoardTooLong => t!(input_board_too_long),
            Self::SizeDisagrees => t!(input_size_disagrees),
            Self::ScoreTooLarge => t!(input_score_too_large),
            Self::DailyHasOwnTiles => t!(input_daily_has_own_tiles),
            Self::SprintHasOwnTiles => t!(input_sprint_has_own_tiles),
            Self::SprintTile => t!(input_sprint_tile),
            Self::MovesTwice => t!(input_moves_twice),
            Self::MovesWithoutSeed => t!(input_moves_without_seed),
            Self::PackedDamaged => t!(input_packed_damaged),
            Self::PackedCutShort => t!(input_packed_cut_short),
            Self::ScoresDamaged => t!(input_scores_damaged),
            Self::TilesDamaged => t!(input_tiles_damaged),
        }
    }
}
