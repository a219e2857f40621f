//! A plan, read from its picture's marks alone, as a player would read it.

use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::{Cell, Column, Player, Position};

pub(crate) fn marked_cell(position: &Position, mark: &Mark) -> Cell {
    let (columns, rows) = (position.size().columns(), position.size().rows());
    Cell { column: Column(mark.cell % columns), row: rows - 1 - mark.cell / columns }
}

fn marked(position: &Position, marks: &[Mark], kinds: &[MarkKind]) -> Vec<Cell> {
    let marks = marks.iter().filter(|mark| kinds.contains(&mark.kind));
    marks.map(|mark| marked_cell(position, mark)).collect()
}

pub(crate) fn rings(position: &Position, marks: &[Mark]) -> Vec<Cell> {
    marked(position, marks, &[MarkKind::Chance, MarkKind::Danger])
}

pub(crate) fn above(cell: Cell) -> Cell {
    Cell { row: cell.row + 1, ..cell }
}

pub(crate) fn playable(position: &Position) -> impl Iterator<Item = Cell> {
    position.legal_columns().filter_map(|column| position.landing(column).ok())
}

/// A plan for the side that has just moved, as its picture gives it.
pub struct DrawnPlan {
    pub(crate) start: Position,
    pub(crate) rings: Vec<Cell>,
    /// The cells with the winner's dots or a ring, and those with the loser's dots.
    pub(crate) winners: Vec<Cell>,
    pub(crate) losers: Vec<Cell>,
    /// The playable cells with no dot.
    pub(crate) spares: Vec<Cell>,
}

impl DrawnPlan {
    pub fn read(start: &Position, marks: &[Mark]) -> Self {
        let dots = |side| {
            let kind = if side == Player::Red { MarkKind::RedGets } else { MarkKind::YellowGets };
            marked(start, marks, &[kind])
        };
        let (rings, losers) = (rings(start, marks), dots(start.to_move()));
        let winners = [dots(start.to_move().other()), rings.clone()].concat();
        let spares = playable(start).filter(|cell| !losers.contains(cell)).collect();
        Self { start: *start, rings, winners, losers, spares }
    }

    /// The columns in which the plan lets the winner answer the last move of `position`.
    pub fn answers(&self, position: &Position) -> Vec<Column> {
        let Some(last) = position.last_cell() else { return Vec::new() };
        let is_answer = |cell: &Cell| match self.spares.contains(&last) {
            true => self.spares.contains(cell),
            false => *cell == above(last),
        };
        playable(position).filter(is_answer).map(|cell| cell.column).collect()
    }
}
