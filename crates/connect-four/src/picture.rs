//! A still picture of a board, for lists, the home page and the first paint.

use fourfold_connect_four_rules::{Cell, Column, Player, Position, Size};

/// A disc's code in snapshots and in the `data-kind` attribute: 1 for Red, 2 for Yellow.
pub fn kind(player: Player) -> u8 {
    player as u8 + 1
}

/// Every cell, row by row from the top left.
pub fn reading_order(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.rows())
        .rev()
        .flat_map(move |row| size.each_column().map(move |column| Cell { column, row }))
}

/// Each cell's `kind` in reading order, with 0 for an empty cell.
pub fn cells(position: &Position) -> Vec<u8> {
    reading_order(position.size()).map(|cell| position.disc(cell).map_or(0, kind)).collect()
}

/// The HTML of a small picture of a board, given as `cells` returns it.
pub fn html(columns: u8, cells: &[u8]) -> String {
    let discs: String =
        cells.iter().take(64).map(|kind| format!(r#"<i data-kind="{kind}"></i>"#)).collect();
    format!(r#"<span class="picture discs" data-columns="{columns}">{discs}</span>"#)
}

/// The HTML of the example board that the home page shows a new visitor.
pub fn sample() -> String {
    let moves = [3, 3, 4, 2, 2, 4, 5, 6, 3, 2, 4, 3, 1, 4].map(Column);
    let start = Position::new(Size::STANDARD, Player::Red);
    html(7, &cells(&start.replay(&moves).unwrap_or(start)))
}

/// The HTML of a board's fixed parts: its front panel and the column numbers.
pub fn backdrop(columns: u8) -> String {
    let numbers: String = (1..=columns).map(|number| format!("<b>{number}</b>")).collect();
    format!(r#"<div class="front"></div><div class="numbers" aria-hidden="true">{numbers}</div>"#)
}
