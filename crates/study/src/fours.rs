//! The lines that are drawn through marked fours on a board of discs.

use crate::screen::Screen;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_core::game::Snapshot;
use std::fmt::Write;

/// The fours that the marks on a board of discs stand for, as cells from one end to the other. Each
/// ring has one, which runs through as few other rings as it can.
pub fn marked_fours(marks: &[Mark], columns: u8) -> Vec<[u8; 4]> {
    let has = |cell, kind| marks.contains(&Mark { cell, kind });
    let is_ring = |cell| has(cell, MarkKind::Chance) || has(cell, MarkKind::Danger);
    let rings = |four: &[u8; 4]| four.iter().filter(|&&cell| is_ring(cell)).count();
    let mut fours = Vec::new();
    for &Mark { cell, .. } in marks {
        let (fits_right, fits_left) = (cell % columns + 3 < columns, cell % columns >= 3);
        let ways =
            [(1, fits_right), (columns + 1, fits_right), (columns, true), (columns - 1, fits_left)];
        for (step, fits) in ways {
            let four = [0, 1, 2, 3].map(|place| cell + place * step);
            if fits && four.iter().all(|&cell| is_ring(cell) || has(cell, MarkKind::Involved)) {
                fours.push(four);
            }
        }
    }
    let through =
        |ring: u8| fours.iter().copied().filter(|four| four.contains(&ring)).min_by_key(rings);
    marks.iter().map(|mark| mark.cell).filter(|&cell| is_ring(cell)).filter_map(through).collect()
}

/// A line through each marked four.
pub(crate) fn fours_svg(marks: &[Mark], board: &Snapshot) -> String {
    let (columns, mut path) = (board.columns, String::new());
    for [from, .., to] in marked_fours(marks, columns) {
        let [x, y, to_x, to_y] = [from % columns, from / columns, to % columns, to / columns];
        let _ = write!(path, "M{x}.5 {y}.5L{to_x}.5 {to_y}.5");
    }
    let rows = board.cells.len() / usize::from(columns);
    format!(
        r#"<svg class="fours" viewBox="0 0 {columns} {rows}"><path d="{path}"/><path d="{path}"/></svg>"#
    )
}

impl Screen {
    /// Draws the marked fours on the large board, in place of the marks on their discs.
    pub fn draw_fours(&mut self, marks: &[Mark]) {
        let Some(frame) = &self.frame else { return };
        self.board.marks.retain(|mark| mark.1 != "involved");
        self.board.overlay += &fours_svg(marks, &frame.position.snapshot());
    }
}
