//! A position as the board draws it.

use crate::game::ConnectFour;
use crate::picture::{self, kind, reading_order};
use crate::{scene, words};
use fourfold_common::Move;
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};
use fourfold_connect_four_rules::{Cell, Column, Position, Size};
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::motion::fall_ms;
use fourfold_play::Playable;
use fourfold_play::board::{Board, Chip, Cue, Highlights, MoveButton, cell_and_class};
use fourfold_text::t;

/// A cell's index, row by row from the top left.
pub fn index_of(size: Size, cell: Cell) -> u8 {
    (size.rows() - 1 - cell.row) * size.columns() + cell.column.0
}

pub fn board(shown: &ShownPosition<ConnectFour>, highlights: &Highlights<ConnectFour>) -> Board {
    let (position, size) = (&shown.position, shown.position.size());
    let [better, worse] =
        [highlights.suggested, highlights.played].map(|column| position.landing(column?).ok());
    let lines = position.winning_lines();
    let winning = lines.concat();
    let own_mark = |(index, cell)| match position.disc(cell) {
        None if Some(cell) == better => Some((index, "suggested")),
        None => (Some(cell) == worse).then_some((index, "played")),
        Some(_) if !winning.is_empty() && !winning.contains(&cell) => Some((index, "dimmed")),
        Some(_) => (Some(cell) == position.last_cell()).then_some((index, "last")),
    };
    let own_marks = (0..).zip(reading_order(size)).filter_map(own_mark);
    let drop = |column: Column| MoveButton {
        letter: column.letter(),
        name: t!(column_button, column = column.0 + 1),
        refusal: position
            .landing(column)
            .is_err()
            .then(|| t!(said_column_full, column = column.0 + 1)),
        chip: None,
    };
    let dropped =
        position.last_cell().filter(|_| matches!(shown.transition, Transition::Forward { .. }));
    Board {
        shape: ConnectFour::shape(position),
        backdrop: picture::backdrop(size.columns()),
        cells: words::cell_texts(position),
        marks: own_marks.chain(highlights.marks.iter().map(cell_and_class)).collect(),
        overlay: winning_lines_svg(position, &lines),
        moves: size.each_column().map(drop).collect(),
        next_piece: kind(position.to_move()),
        cue: dropped.map(|cell| Cue::Drop { after_ms: fall_ms(scene::place(size, cell).1 + 1) }),
        ..Board::default()
    }
}

/// Shows each of these values on its column.
pub fn add_values(board: &mut Board, values: &[ColumnValue]) {
    for &ColumnValue { column, verdict } in values {
        let Some(button) = board.moves.get_mut(usize::from(column.0)) else { continue };
        let (value, detail) = words::verdict(verdict);
        let wins = match verdict {
            Verdict::Win(_) => Some(true),
            Verdict::Loss(_) => Some(false),
            Verdict::Draw | Verdict::Estimate(_) => None,
        };
        button.name =
            t!(column_button_valued, column = column.0 + 1, value = &value, detail = &detail);
        button.chip = Some(Chip { value, detail, wins });
    }
}

fn winning_lines_svg(position: &Position, lines: &[Vec<Cell>]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let size = position.size();
    let stroke = |line: &Vec<_>| {
        let (start, end) = (scene::place(size, *line.first()?), scene::place(size, *line.last()?));
        let ((x, y), across, down) = (start, end.0 - start.0, end.1 - start.1);
        Some(format!(r#"<g transform="translate({x} {y})"><path d="M0 0l{across} {down}"/></g>"#))
    };
    let strokes: String = lines.iter().filter_map(stroke).collect();
    format!(
        r#"<svg class="lines" viewBox="0 0 {} {}"><g transform="translate(.5 .5)">{strokes}</g></svg>"#,
        size.columns(),
        size.rows()
    )
}
