//! Drawing a board tile by tile.

use crate::error_words::BadBoard;
use crate::game::Twenty48;
use crate::picture::label;
use crate::setup::Setup;
use fourfold_core::game::Game;
use fourfold_core::input_error::Cause;
use fourfold_study::screen::CellButton;
use fourfold_study::viewer::editor::{Drawing, DrawnGame, EditorRules};
use fourfold_text::t;
use fourfold_twenty48_rules::{Board, Size, tile_value};

/// 131072, the largest tile that a 4×4 game can make.
const LARGEST_EXPONENT: u8 = 17;

pub fn rules() -> EditorRules {
    EditorRules {
        pieces: (1..=LARGEST_EXPONENT).map(|exponent| (exponent, label(exponent))).collect(),
        has_sides: false,
        sizes: Size::OFFERED.map(Size::shape).into(),
        cell,
        game,
    }
}

pub fn drawing(board: &Board) -> Drawing {
    Drawing { columns: board.size().shape().0, first: 0, cells: board.exponents().to_vec() }
}

fn cell(drawing: &Drawing, index: usize) -> CellButton {
    let (columns, kind) = (usize::from(drawing.columns), drawing.cells[index]);
    let (row, column, tile) =
        (index / columns + 1, index % columns + 1, tile_value(kind).to_string());
    let name = t!(editor_tile, row = row, column = column, tile = tile, empty = kind == 0);
    CellButton { kind, label: label(kind), name }
}

fn game(drawing: &Drawing, seed: u64) -> Result<DrawnGame, String> {
    let values: Vec<u64> = drawing.cells.iter().copied().map(tile_value).collect();
    let board = Board::with_columns(drawing.columns.into(), &values)
        .map_err(|why| BadBoard(why).words())?;
    let setup = Setup::on_board(board, 0, seed).map_err(|why| why.words())?;
    let words = if board.is_stuck() { t!(study_no_move_left) } else { t!(editor_tiles_help) };
    Ok(DrawnGame { link: Twenty48::write_link(&setup, &[]), first: 0, words })
}
