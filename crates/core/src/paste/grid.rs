//! A text as rows of signs, without its titles, frame and padding. Both games read boards from it.

pub use super::frame::is_blank;
use super::frame::{self, are_labels, are_row_labels, is_strokes};
use super::{LineRole, cell_delimiter, cells, has_word, lines, take_captions};

/// The rows of a text, from the top. They need not be equally wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: Vec<Vec<String>>,
    /// The titles, remarks and labels that were set aside.
    pub ignored_text: Vec<String>,
}

/// Whether a game's cell may be written so. It tells rows from titles, and cells from runs of them.
pub type IsSign = fn(&str) -> bool;

impl Grid {
    pub fn of(text: &str, is_sign: IsSign) -> Self {
        // These two marks only change how the character before them is drawn.
        let text = text.replace(['\u{fe0f}', '\u{20e3}'], "");
        let (label, rows) = rows_in(&text, is_sign);
        let barred: Vec<String> = rows.into_iter().map(frame::with_bars).collect();
        let mut lines: Vec<&str> = barred.iter().map(String::as_str).collect();
        let mut ignored_text = Vec::from_iter(label.map(str::to_owned));
        ignored_text.extend(take_captions(&mut lines, |line| role(line, is_sign)));
        ignored_text.retain(|caption| !is_strokes(caption));
        frame::remove_walls(&mut lines);

        let drawn: Vec<&str> = lines.iter().copied().filter(|line| !is_strokes(line)).collect();
        let delimiter = cell_delimiter(&drawn);
        let rows: Vec<Vec<&str>> = lines.iter().map(|line| split(line, delimiter)).collect();
        let are_runs = are_runs(drawn.iter().map(|line| split(line, delimiter)).collect(), is_sign);
        let signs = |cells: Vec<&str>| match are_runs {
            true => cells.concat().chars().map(String::from).collect(),
            false => cells.into_iter().map(str::to_owned).collect(),
        };
        let rows = lines.iter().map(|line| is_strokes(line)).zip(rows.into_iter().map(signs));
        let mut rows = frame::without_rules(rows.collect(), delimiter == Some('|'));
        rows.iter_mut().flatten().for_each(|cell| *cell = without_padding(cell).to_owned());
        remove_margins(&mut rows);
        Self { rows, ignored_text }
    }

    /// The number of cells that most rows have.
    pub fn width(&self) -> usize {
        frame::usual_width(self.rows.iter())
    }

    pub fn signs(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().flatten().map(String::as_str)
    }

    /// The grid without the numbers or letters that name its columns and rows.
    pub fn without_labels(mut self) -> Self {
        let is_heading = |row: &Vec<String>| are_labels(&row.concat()) && row.len() > 2;
        let mut labels = Vec::new();
        if self.rows.len() > 2 {
            labels.extend(self.rows.first().is_some_and(is_heading).then(|| self.rows.remove(0)));
            labels.extend(self.rows.pop_if(|row| is_heading(row)));
        }
        let first: Vec<String> = self.rows.iter().filter_map(|row| row.first().cloned()).collect();
        // Alone, three cells that count up may be chance.
        let least = if labels.is_empty() { 4 } else { 3 };
        if first.len() == self.rows.len() && first.len() >= least && are_row_labels(&first.concat())
        {
            self.rows.iter_mut().for_each(|row| drop(row.remove(0)));
            labels.push(first);
        }
        self.ignored_text.extend(labels.iter().map(|labels| labels.join(" ").trim().to_owned()));
        remove_margins(&mut self.rows);
        self
    }
}

/// A text's lines or, if it has only one, its label and the parts of it that are rows.
fn rows_in(text: &str, is_sign: IsSign) -> (Option<&str>, Vec<&str>) {
    let lines = lines(text);
    let [line] = lines[..] else { return (None, lines) };
    let (label, line) = match line.split_once([':', '=']) {
        Some((label, rest)) if has_word(label) => (Some(label), rest.trim_matches(' ')),
        _ => (None, line),
    };
    let parts = split(line, cell_delimiter(&[line]));
    let is_row = |part: &&str| part.len() > 2 && !is_sign(part) && !has_word(part);
    let rows = match line {
        _ if line.contains('/') => line.split('/').collect(),
        _ if line.contains([',', ' ']) && line.matches(';').count() < 8 && line.contains(';') => {
            line.split(';').collect()
        }
        _ if parts.iter().all(is_row) => parts,
        _ => vec![line],
    };
    (
        label,
        rows.into_iter().map(|row| row.trim_matches(' ')).filter(|row| !row.is_empty()).collect(),
    )
}

/// Splits a line at the text's delimiter or, if it has none, at any usual gap.
fn split(line: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter.filter(|&mark| line.contains(mark)) {
        Some(mark) => cells(line, Some(mark)),
        None => {
            line.split(['+', ':', ';', '|', '[', ']']).flat_map(|part| cells(part, None)).collect()
        }
    }
}

/// Classifies a line. A row with one word in it is a slip to be refused, and no caption.
fn role(line: &str, is_sign: IsSign) -> LineRole {
    let mut cells = split(line, cell_delimiter(&[line]));
    cells.retain(|cell| !cell.is_empty());
    let is_run = |cell: &str| !has_word(cell) && (cell.len() > 3 || cells.len() == 1);
    let is_prose = |cell: &&&str| {
        cell.contains(char::is_alphabetic) && !is_sign(without_padding(cell)) && !is_run(cell)
    };
    let prose = cells.iter().filter(is_prose).count();
    let signs = cells.iter().filter(|cell| is_sign(cell)).count();
    // The spaces in "Score: 4 512" only group one number's digits.
    let is_one_value =
        signs < 2 || (line.contains(':') && cells[2..].iter().all(|group| group.len() == 3));
    let is_labelled =
        cells.first().is_some_and(|first| is_prose(&first)) && (prose > 1 || is_one_value);
    let is_worded = prose * 2 >= cells.len() && (signs == 0 || has_word(line));
    let is_comment = line.starts_with("# ") && !cells.iter().skip(1).all(|cell| is_sign(cell));
    match cells.len() {
        _ if is_strokes(line) => LineRole::Blank,
        0 => LineRole::Blank,
        _ if is_worded || is_labelled || is_comment => LineRole::Caption,
        _ => LineRole::Data,
    }
}

/// Whether the rows have no gaps between their cells, as in `..XO...`, though each may have a label.
fn are_runs(mut rows: Vec<Vec<&str>>, is_sign: IsSign) -> bool {
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    rows.retain(|row| !row.is_empty());
    let is_run = |row: &&Vec<&str>| match row[..] {
        [run] => run.chars().count() > 2,
        [label, run] => label.len() == 1 && run.chars().count() > 3,
        _ => false,
    };
    // One run with no empty cell in it is a list of moves.
    let is_a_list = matches!(&rows[..], [row] if !row.concat().contains(['0', '.', '_', '-']) && row.concat().is_ascii());
    !is_a_list
        && rows.iter().filter(is_run).count() * 2 > rows.len()
        && !rows.iter().flatten().all(|cell| is_sign(cell))
}

/// A cell without the marks that pad it to its column's width or make it bold.
fn without_padding(cell: &str) -> &str {
    let sign = cell.trim_matches(['_', '*']);
    let sign = sign.strip_prefix("..").map_or(sign, |rest| rest.trim_start_matches('.'));
    let is_dashes = sign.bytes().all(|byte| byte == b'-');
    if is_dashes { cell.get(..1).unwrap_or(cell) } else { sign }
}

/// Removes a spreadsheet's blank fields round the board, if empty cells have a sign of their own.
fn remove_margins(rows: &mut Vec<Vec<String>>) {
    let is_zero =
        |sign: &str| sign.starts_with('0') && sign.chars().all(|mark| "0.,".contains(mark));
    if !rows.iter().flatten().any(|sign| is_zero(sign) || (!sign.is_empty() && is_blank(sign))) {
        return;
    }
    rows.retain(|row| row.iter().any(|sign| !sign.is_empty()));
    let start = rows.iter().filter_map(|row| row.iter().position(|sign| !sign.is_empty())).min();
    let last = rows.iter().filter_map(|row| row.iter().rposition(|sign| !sign.is_empty())).max();
    // A blank last column belongs to a board that it makes square.
    let is_square = start == Some(0) && rows.iter().all(|row| row.len() == rows.len());
    for row in rows.iter_mut().filter(|_| !is_square) {
        row.truncate(last.map_or(0, |last| last + 1));
        row.drain(..start.unwrap_or(0));
    }
}
