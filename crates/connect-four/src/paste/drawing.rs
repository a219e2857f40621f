//! A board drawn row by row, in any three signs.

use super::signs::{self, Legend, customary_side, is_sign, may_be_empty};
use super::{PasteError, PastedGame, Source};
use crate::diagram::{Diagram, DiagramError};
use fourfold_connect_four_rules::{Cell, Column, Player, Size};
use fourfold_core::paste::Readings;
use fourfold_core::paste::grid::Grid;

/// No board is narrower, and no 2048 board is wider than `WIDEST_TILES`.
const NARROWEST: usize = 4;
const WIDEST_TILES: usize = 6;

pub fn read(text: &str) -> Readings<PastedGame> {
    let mut grid = Grid::of(text, is_sign).without_labels();
    // No row of empty cells lies under the discs, so dashes there are the board's bottom edge.
    while grid.rows.pop_if(|row| row.iter().all(|cell| ["-", "_"].contains(&&**cell))).is_some() {}
    grid.rows.iter_mut().flatten().for_each(|cell| *cell = signs::sign_of(cell));
    if grid.signs().count() == usize::from(Size::STANDARD.cells())
        && (grid.rows.len() == 1 || grid.width() == 1)
    {
        grid.rows =
            grid.rows.concat().chunks(Size::STANDARD.columns().into()).map(<[_]>::to_vec).collect();
    }
    remove_border(&mut grid);
    signs::merge_empties(&mut grid);
    if !is_drawing(&grid) {
        return Readings::NONE;
    }
    let read_by = |legend: Legend| {
        let games = discs_of(&grid, &legend).map_or_else(Readings::refused, |discs| games(&discs));
        games.map(|game| PastedGame { unusual_discs: legend.unusual_discs(), ..game })
    };
    let legends = Legend::all(&grid).into_iter();
    let readings =
        legends.fold(Readings::NONE, |so_far, legend| so_far.or_else(|| read_by(legend)));
    readings.map(|game| game.with_ignored_text(&grid.ignored_text))
}

/// Removes a sign that fills both sides of the drawing, perhaps its top and bottom, and no more.
fn remove_border(grid: &mut Grid) {
    let Some(sign) = grid.rows.last().and_then(|row| row.first()) else { return };
    let rows = grid.rows.iter().filter(|row| row.iter().any(|cell| cell != sign));
    let inside = |row: &Vec<String>| match &row[..] {
        [left, inside @ .., right] if left == sign && right == sign && !inside.contains(sign) => {
            Some(inside.to_vec())
        }
        _ => None,
    };
    if let Some(rows) = rows.map(inside).collect::<Option<Vec<_>>>()
        && signs::by_use(grid).len() > 3
    {
        grid.rows = rows;
    }
}

/// Whether the grid is a drawn board. Move lists and 2048 boards are left to their own readers.
fn is_drawing(grid: &Grid) -> bool {
    // One sign in a row may be a typing error.
    let is_row = |row: &&Vec<String>| {
        row.len() >= NARROWEST && row.iter().filter(|sign| !is_sign(sign)).count() <= 1
    };
    let rows = grid.rows.len();
    if rows < 2 || grid.rows.iter().filter(is_row).count() * 2 <= rows {
        return false;
    }
    let signs = signs::by_use(grid);
    let has = |test: &dyn Fn(&str) -> bool| signs.iter().any(|sign| test(sign));
    let has_tile = has(&|sign| sign.starts_with(char::is_numeric) && !is_sign(sign));
    let has_disc = has(&|sign| !["", "0", "*", "2"].contains(&sign));
    let may_be_tiles = grid.width() <= WIDEST_TILES && (has_tile || !has_disc);
    let is_column = |sign: &str| {
        matches!(sign.as_bytes(), [b'a'..=b'i'])
            || sign.parse::<u64>().is_ok_and(|number| number > 0)
    };
    let is_full = !has(&|sign| customary_side(sign).is_none()) && rows >= NARROWEST;
    let may_be_moves = !has(&|sign| !is_column(sign)) && !is_full;
    let has_few_signs = signs.len() <= 3
        || (has(&|sign| customary_side(sign).is_some())
            && (has(&may_be_empty) || signs.len() == 4));
    has_few_signs && !may_be_tiles && !may_be_moves
}

fn discs_of(grid: &Grid, legend: &Legend) -> Result<Vec<Vec<Option<Player>>>, PasteError> {
    let usual = grid.width();
    let read_row = |(row, signs): (usize, &Vec<String>)| match signs.len() {
        cells if cells != usual => Err(PasteError::RaggedDrawing { row, cells, usual }),
        _ => signs.iter().map(|sign| legend.read(sign, row)).collect(),
    };
    (1..).zip(&grid.rows).map(read_row).collect()
}

/// The games that a grid of discs may show. One that is seven wide may be the standard board
/// without its empty top rows.
fn games(discs: &[Vec<Option<Player>>]) -> Readings<PastedGame> {
    let (columns, rows) = (discs[0].len(), discs.len());
    let drawn = u8::try_from(columns)
        .ok()
        .zip(u8::try_from(rows).ok())
        .and_then(|(columns, rows)| Size::new(columns, rows).ok());
    let standard = (columns == 7 && rows < 6).then_some(Size::STANDARD);
    let on_board = |size: Size| {
        let upright = games_on(diagram(size, discs.iter().rev()), Source::Drawing);
        match upright.is_usable() {
            true => upright,
            false => upright.with_alternatives(games_on(
                diagram(size, discs.iter()),
                Source::DrawingUpsideDown,
            )),
        }
    };
    let readings = standard.into_iter().chain(drawn).map(on_board).reduce(Readings::or);
    readings.unwrap_or_else(|| Readings::refused(PasteError::DrawingSize { columns, rows }))
}

fn diagram<'a>(
    size: Size,
    from_the_bottom: impl Iterator<Item = &'a Vec<Option<Player>>>,
) -> Diagram {
    let mut diagram = Diagram::empty(size);
    for (row, discs) in (0..).zip(from_the_bottom) {
        (0..)
            .zip(discs)
            .for_each(|(column, &disc)| diagram.set(Cell { column: Column(column), row }, disc));
    }
    diagram
}

/// The games that reach `diagram`. There may be two, since with equal numbers of discs either side
/// may have begun.
fn games_on(diagram: Diagram, source: Source) -> Readings<PastedGame> {
    let begun_by = |first: Player| match diagram.moves(first) {
        Ok(moves) => PastedGame::replay(diagram.size(), first, moves).into(),
        Err(DiagramError::OtherBegan(_)) => Readings::NONE,
        Err(cause) => Readings::refused(cause),
    };
    begun_by(Player::Red).or(begun_by(Player::Yellow)).map(|game| PastedGame { source, ..game })
}
