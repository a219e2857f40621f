//! Boards as people type them, as programs print them and as spreadsheets save them.

use super::PastedGame;
use crate::cells::{
    delimiter, read_cell, read_rows, split_cells, split_rows, without_frame, without_margins,
};
use fourfold_core::paste::{self, LineRole, Readings};

/// A text as rows of cells, without its titles, rules and blank margins.
pub struct Grid {
    rows: Vec<Vec<String>>,
    captions: Vec<String>,
}

impl Grid {
    pub fn of(text: &str) -> Self {
        let text = paste::lines(text).join("\n").replace(['│', '┃', '║'], "|");
        let text = match text.starts_with(['{', '(', '[']) {
            true => text.replace(['{', '('], "[").replace(['}', ')'], "]"),
            false => text,
        };
        let mut lines: Vec<&str> = split_rows(&text).into_iter().map(without_frame).collect();
        lines.retain(|line| !line.is_empty() && !paste::is_rule(line));
        let delimiter = delimiter(&lines);
        let has_rows = lines.iter().any(|line| split_cells(line, delimiter).len() > 1);
        let captions = paste::take_captions(&mut lines, |line| match line {
            "2048" if has_rows => LineRole::Caption,
            _ => role(line, delimiter),
        });
        let rows =
            without_margins(lines.iter().map(|line| split_cells(line, delimiter)).collect(), None);
        let owned = |row: Vec<&str>| row.into_iter().map(str::to_owned).collect();
        Self { rows: rows.into_iter().map(owned).collect(), captions }
    }

    /// Whether the text is laid out like a board, whatever its cells hold.
    pub fn has_rows(&self) -> bool {
        self.rows.len() >= 3 && self.rows.iter().filter(|row| row.len() >= 3).count() >= 2
    }

    /// Whether it could only be a board with a side of two cells. Many a short list of Connect Four
    /// moves looks like one.
    pub fn is_thin(&self) -> bool {
        let cells: usize = self.rows.iter().map(Vec::len).sum();
        cells == 4 || self.rows.len() == 2 || self.rows.iter().all(|row| row.len() == 2)
    }

    pub fn read(&self, seed: u64) -> Readings<PastedGame> {
        let rows: Vec<Vec<&str>> =
            self.rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect();
        let mut ignored_text = self.captions.clone();
        let stated = ignored_text.iter().position(|caption| read_score(caption).is_some());
        let score = stated.and_then(|index| read_score(&ignored_text.remove(index))).unwrap_or(0);
        match read_rows(&rows, None).and_then(|board| PastedGame::on_board(board, score, seed)) {
            Ok(game) => Ok(PastedGame { ignored_text, ..game }).into(),
            Err(problem) if self.is_mostly_tiles() => Readings::refused(problem),
            Err(_) => Readings::NONE,
        }
    }

    fn is_mostly_tiles(&self) -> bool {
        let is_tile = |cell: &&String| {
            read_cell(cell)
                .is_some_and(|value| value == 0 || (value > 1 && value.is_power_of_two()))
        };
        let cells: Vec<&String> = self.rows.iter().flatten().collect();
        let has_enough = cells.len() >= 8 || (2..cells.len()).contains(&self.rows.len());
        has_enough && cells.iter().copied().filter(is_tile).count() * 4 >= cells.len() * 3
    }
}

/// The number on a line such as "Score: 1,234".
fn read_score(caption: &str) -> Option<u64> {
    let (label, number) = caption.split_at_checked(5)?;
    let number = number.trim_start_matches([' ', '\t', ':', '=', ',', ';', '|', '"']);
    let is_score = label.eq_ignore_ascii_case("score") && number.starts_with(char::is_numeric);
    read_cell(number).filter(|_| is_score && !number.ends_with(['k', 'K']))
}

/// Classifies a line. A caption has at least as many words as numbers.
fn role(line: &str, delimiter: Option<char>) -> LineRole {
    let mut cells = split_cells(line, delimiter);
    cells.retain(|cell| !cell.is_empty());
    let words = cells.iter().filter(|cell| read_cell(cell).is_none()).count();
    let starts_with_word = cells.first().is_some_and(|cell| read_cell(cell).is_none());
    match cells.len() {
        0 => LineRole::Blank,
        _ if line.starts_with("# ") => LineRole::Caption,
        all if (words * 2 >= all || (starts_with_word && all - words < 2))
            && line.contains(char::is_alphabetic) =>
        {
            LineRole::Caption
        }
        _ => LineRole::Data,
    }
}
