//! The cells that lessons speak of, found by the rules alone.

use crate::picture::reading_order;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::{Cell, Column, Player, Position, Size};
use fourfold_core::game::from_letters;

/// Reads columns written as digits from 1.
pub fn columns(digits: &str) -> Vec<Column> {
    from_letters(digits).unwrap_or_default()
}

/// Reads cells such as "c3 f4": a letter for the column, and the row from the bottom.
pub fn named(names: &str) -> Vec<Cell> {
    let cell = |name: &str| match *name.as_bytes() {
        [column @ b'a'..=b'g', row @ b'1'..=b'6'] => {
            Some(Cell { column: Column(column - b'a'), row: row - b'1' })
        }
        _ => None,
    };
    names.split(' ').filter_map(cell).collect()
}

/// The empty cells that would give `player` four.
pub fn winning(position: &Position, player: Player) -> Vec<Cell> {
    let wins = |&cell: &Cell| {
        position.disc(cell).is_none() && !position.lines_through(cell, player).is_empty()
    };
    reading_order(position.size()).filter(wins).collect()
}

/// The cells that would give `player` four and can be played now.
pub fn threats(position: &Position, player: Player) -> Vec<Cell> {
    let mut cells = winning(position, player);
    cells.retain(|&cell| position.landing(cell.column) == Ok(cell));
    cells
}

/// The fours through `cell` that the side to move could still make.
pub fn open_fours(position: &Position, cell: Cell) -> Vec<Vec<Cell>> {
    let rival = Some(position.to_move().other());
    let four = |(across, up): (i8, i8), start: i8| {
        let at = |steps: i8| {
            let column = Column(cell.column.0.checked_add_signed(across * steps)?);
            let cell = Cell { column, row: cell.row.checked_add_signed(up * steps)? };
            let is_inside =
                column.0 < position.size().columns() && cell.row < position.size().rows();
            (is_inside && position.disc(cell) != rival).then_some(cell)
        };
        (start..start + 4).map(at).collect::<Option<Vec<Cell>>>()
    };
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    ways.flat_map(|way| (-3..=0).filter_map(move |start| four(way, start))).collect()
}

/// One mark for each of the cells, however often it is named.
pub fn marks(cells: &[Cell], kind: MarkKind) -> Vec<Mark> {
    let marked = (0..).zip(reading_order(Size::STANDARD)).filter(|(_, cell)| cells.contains(cell));
    marked.map(|(cell, _)| Mark { cell, kind }).collect()
}
