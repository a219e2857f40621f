//! Boards as people type them, as programs print them and as spreadsheets save them.

use super::PastedGame;
use crate::cells::{read_cell, read_rows, remove_last_delimiter};
use fourfold_core::paste::grid::{Grid, is_blank};
use fourfold_core::paste::{self, Readings};
use fourfold_twenty48_rules::{Size, tile_value};

/// No program that keeps its tiles as exponents gets further than this.
const MAX_EXPONENT: u64 = 20;

/// A text that may be a board of tiles, or of their exponents.
pub struct Tiles {
    /// The rows with any labels, since `1 2 3 4` may be a row of exponents.
    labelled: Grid,
    grid: Grid,
}

impl Tiles {
    /// `wrapping` is what has already been set aside, which may give the score.
    pub fn of(text: &str, wrapping: &[String]) -> Self {
        let (title, text) = split_title(text);
        let mut labelled = Grid::of(text, is_sign);
        labelled.ignored_text.extend(title.map(str::to_owned));
        labelled.ignored_text.extend_from_slice(wrapping);
        // A full square has no labels, though one of its rows may count up.
        let is_square =
            labelled.signs().filter(|cell| !cell.is_empty()).count() == labelled.rows.len().pow(2);
        let grid = if is_square { labelled.clone() } else { labelled.clone().without_labels() };
        Self { labelled, grid }
    }

    /// Whether the text is laid out like a board, whatever its cells hold.
    pub fn has_rows(&self) -> bool {
        let rows = &self.labelled.rows;
        rows.len() >= 3 && rows.iter().filter(|row| row.len() >= 3).count() >= 2
    }

    /// Whether it could only be a board with a side of two cells. Many a short list of Connect Four
    /// moves looks like one.
    pub fn is_thin(&self) -> bool {
        let rows = rows_of(&self.grid);
        let cells: usize = rows.iter().map(Vec::len).sum();
        cells == 4 || rows.len() == 2 || rows.iter().all(|row| row.len() == 2)
    }

    pub fn read(&self, seed: u64) -> Readings<PastedGame> {
        let readings = game_on(&rows_of(&self.grid), &self.grid.ignored_text, seed);
        if readings.is_usable() || self.is_mostly_tiles() { readings } else { Readings::NONE }
    }

    /// Reads each number as an exponent, if they are not all tiles.
    pub fn read_exponents(&self, seed: u64) -> Readings<PastedGame> {
        let rows = rows_of(&self.labelled);
        let value = |cell: &&str| {
            let exponent = read_cell(cell).filter(|&exponent| exponent <= MAX_EXPONENT);
            let exponent =
                exponent.filter(|_| cell.starts_with(|first: char| first.is_ascii_digit()))?;
            Some(tile_value(exponent as u8).to_string())
        };
        let values: Option<Vec<Vec<String>>> =
            rows.iter().map(|row| row.iter().map(value).collect()).collect();
        // A few small numbers with no empty cell among them are far more likely moves.
        let is_a_board = match self.has_rows() {
            true => self.has_zero() || self.labelled.signs().count() >= Size::STANDARD.cells(),
            false => self.has_zero() && self.labelled.signs().count() == Size::STANDARD.cells(),
        };
        let Some(values) = values.filter(|_| is_a_board && self.non_tiles() > 0) else {
            return Readings::NONE;
        };
        let rows: Vec<Vec<&str>> =
            values.iter().map(|row| row.iter().map(String::as_str).collect()).collect();
        let found = game_on(&rows, &self.labelled.ignored_text, seed).found;
        Readings { problem: None, found }.map(PastedGame::with_exponents)
    }

    /// Whether the numbers are too far from tiles to be those with one slip.
    pub fn suggests_exponents(&self) -> bool {
        self.has_rows() && self.has_zero() && self.non_tiles() > 1
    }

    fn has_zero(&self) -> bool {
        self.labelled.signs().any(|cell| cell.starts_with('0') && read_cell(cell) == Some(0))
    }

    fn non_tiles(&self) -> usize {
        rows_of(&self.labelled).concat().into_iter().filter(|cell| !is_tile(cell)).count()
    }

    fn is_mostly_tiles(&self) -> bool {
        let rows = rows_of(&self.grid);
        let cells = rows.concat();
        let has_enough = cells.len() >= 8 || (2..cells.len()).contains(&rows.len());
        has_enough && cells.iter().filter(|cell| is_tile(cell)).count() * 4 >= cells.len() * 3
    }
}

/// Whether a cell is a tile or an exponent. A number with zeros before it is a run of cells, such as `0040`.
fn is_sign(cell: &str) -> bool {
    let is_run = matches!(cell.as_bytes(), [b'0', b'0'..=b'9', ..]);
    !is_run
        && read_cell(cell).is_some_and(|number| number <= MAX_EXPONENT || number.is_power_of_two())
}

fn is_tile(cell: &str) -> bool {
    read_cell(cell).is_some_and(|value| value == 0 || (value > 1 && value.is_power_of_two()))
}

/// Splits off the game's own name, which is a tile only in a column of numbers.
fn split_title(text: &str) -> (Option<&str>, &str) {
    let is_column =
        |rest: &str| paste::lines(rest).into_iter().all(|line| read_cell(line).is_some());
    match text.split_once('\n') {
        Some(("2048", rest)) if !is_column(rest) => (Some("2048"), rest),
        _ => (None, text),
    }
}

/// The grid's cells. Where blank fields are the empty cells, a margin of them is known only by
/// keeping the board from being square.
fn rows_of(grid: &Grid) -> Vec<Vec<&str>> {
    let cell = |cell| if is_blank(cell) && !str::is_empty(cell) { "0" } else { cell };
    let mut rows: Vec<Vec<&str>> =
        grid.rows.iter().map(|row| row.iter().map(|it| cell(it)).collect()).collect();
    let side = rows.len();
    let has_margin = |row: &Vec<&str>| {
        row.get(side..).is_some_and(|rest| rest.iter().all(|cell| cell.is_empty()))
    };
    match &mut rows[..] {
        [all] => remove_last_delimiter(all, None),
        // Three rows of four fields are more likely 4×3 than 3×3 with a margin.
        rows if side > 3 && rows.iter().all(has_margin) => {
            rows.iter_mut().for_each(|row| row.truncate(side))
        }
        _ => {}
    }
    rows
}

/// The game on these rows, with the score that one of the captions may state.
fn game_on(rows: &[Vec<&str>], captions: &[String], seed: u64) -> Readings<PastedGame> {
    let (mut ignored_text, mut score) = (Vec::new(), None);
    for caption in captions {
        match read_score(caption).filter(|_| score.is_none()) {
            Some((points, rest)) => {
                score = Some(points);
                ignored_text.extend(paste::caption(rest));
            }
            None => ignored_text.push(caption.clone()),
        }
    }
    let game = read_rows(rows, None)
        .and_then(|board| PastedGame::on_board(board, score.unwrap_or(0), seed));
    Readings::from(game).map(|game| game.with_ignored_text(&ignored_text))
}

/// The number on a line such as "Score: 1,234", and whatever follows it.
fn read_score(caption: &str) -> Option<(u64, &str)> {
    let is_gap = |mark: char| " \t:=,;|\"'*".contains(mark);
    let (label, rest) = caption.trim_start_matches(is_gap).split_at_checked("score".len())?;
    let rest = rest.trim_start_matches(is_gap);
    let after =
        rest.trim_start_matches(|mark: char| mark.is_ascii_digit() || ",. '’".contains(mark));
    let number = rest[..rest.len() - after.len()].trim_end_matches(is_gap);
    let after = &rest[number.len()..];
    // "12K" gives the score only roughly.
    let is_whole = !number.is_empty() && !after.starts_with(char::is_alphabetic);
    Some((read_cell(number).filter(|_| is_whole && label.eq_ignore_ascii_case("score"))?, after))
}
