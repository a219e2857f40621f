//! Drawing a position disc by disc.

use crate::diagram::Diagram;
use crate::game::{ConnectFour, Setup};
use crate::picture::{self, kind, reading_order};
use fourfold_connect_four_rules::{Player, Position, Size};
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::input_error::Cause;
use fourfold_study::game::StudyGame;
use fourfold_study::screen::CellButton;
use fourfold_study::viewer::editor::{Drawing, DrawnGame, EditorRules};
use fourfold_text::t;

const SIDES: [Player; 2] = [Player::Red, Player::Yellow];

pub fn rules() -> EditorRules {
    EditorRules {
        pieces: SIDES.map(|side| (kind(side), t!(study_side, side = side.colour()))).into(),
        has_sides: true,
        sizes: Size::OFFERED.map(|size| (size.columns(), size.rows())).into(),
        cell,
        game,
    }
}

pub fn drawing(setup: &Setup, position: &Position) -> Drawing {
    Drawing {
        columns: setup.size.columns(),
        first: kind(setup.first),
        cells: picture::cells(position),
    }
}

fn side_of(piece: u8) -> Option<Player> {
    SIDES.into_iter().find(|&side| kind(side) == piece)
}

/// Rows count from the bottom, as wherever this game's cells are named.
fn cell(drawing: &Drawing, index: usize) -> CellButton {
    let ((columns, rows), kind) = (drawing.shape(), drawing.cells[index]);
    let (column, row) = (index as u8 % columns + 1, rows - index as u8 / columns);
    let disc = side_of(kind).map_or("empty", Player::colour);
    let name = t!(editor_disc, column = column, row = row, disc = disc);
    CellButton { kind, label: String::new(), name }
}

/// A game that reaches the drawing, begun by its first side unless only the other can have begun.
fn game(drawing: &Drawing, _seed: u64) -> Result<DrawnGame, String> {
    let (columns, rows) = drawing.shape();
    let size = Size::new(columns, rows).unwrap_or(Size::STANDARD);
    let mut diagram = Diagram::empty(size);
    reading_order(size).zip(&drawing.cells).for_each(|(cell, &it)| diagram.set(cell, side_of(it)));
    let first = side_of(drawing.first).unwrap_or_default();
    let found = diagram.moves(first).map(|moves| (first, moves)).or_else(|_| diagram.any_order());
    let (first, moves) = found.map_err(|why| why.words())?;
    let setup = Setup { size, first };
    let history = History::<ConnectFour>::replay(&setup, &moves).map_err(|why| why.to_string())?;
    let to_move = || t!(editor_to_move, side = history.position().to_move().colour());
    Ok(DrawnGame {
        link: ConnectFour::write_link(&setup, &moves),
        first: kind(first),
        words: ConnectFour::ending(history.position()).unwrap_or_else(to_move),
    })
}
