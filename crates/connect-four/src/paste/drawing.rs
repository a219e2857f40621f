//! A board drawn row by row in `X` and `O`, in `1` and `2`, in letters or in emoji.

use super::{PasteError, PastedGame, Source, without_zero_decimals};
use crate::diagram::{Diagram, DiagramError};
use fourfold_connect_four_rules::{Cell, Column, Player, Size};
use fourfold_core::paste::{self, LineRole, Readings};

/// The signs that may stand for an empty cell.
const EMPTY: [&str; 14] =
    ["", ".", "0", "_", "-", "·", "*", "⚪", "⚫", "⬜", "⬛", "🔵", "🟦", "none"];
/// The pairs of signs that may stand for discs: Red's, then Yellow's.
const DISCS: [[&str; 2]; 8] = [
    ["x", "o"],
    ["1", "2"],
    ["1", "-1"],
    ["r", "y"],
    ["red", "yellow"],
    ["🔴", "🟡"],
    ["🟥", "🟨"],
    ["●", "○"],
];

/// The rows of signs, from the top.
type Rows = Vec<Vec<String>>;

pub fn read(text: &str) -> Readings<PastedGame> {
    let text = text.replace(['\u{fe0f}', '\u{20e3}'], "").replace(['│', '┃', '║'], "|");
    let text = paste::lines(&text).join("\n");
    let text = match text.contains('\n') {
        true if text.contains("][") => text.replace("][", "|").replace(['[', ']'], "|"),
        true => text,
        false => text.replace("],", "]").replace([']', '/'], "\n"),
    };
    let mut lines = paste::lines(&text);
    lines.retain(|line| line.contains(|mark| !"[], ".contains(mark)) || line.starts_with(",,"));
    let captions = paste::take_captions(&mut lines, role);
    let mut rows = without_margins(rows_of(&lines));
    if let [all] = &rows[..]
        && all.len() == usize::from(Size::STANDARD.cells())
    {
        rows = all.chunks(Size::STANDARD.columns().into()).map(<[String]>::to_vec).collect();
    }
    if !is_drawing(&rows) {
        return Readings::NONE;
    }
    let readings = discs_of(&rows).map_or_else(Readings::refused, |discs| games(&discs));
    readings.map(|game| game.with_ignored_text(&captions))
}

fn is_empty(sign: &str) -> bool {
    EMPTY.contains(&sign)
}

fn is_sign(sign: &str) -> bool {
    is_empty(sign) || DISCS.as_flattened().contains(&sign)
}

/// Whether `signs` look like a board row. One may be unknown: a row number or a typing error.
fn is_row(signs: &[String]) -> bool {
    signs.len() >= 4 && signs.iter().filter(|sign| !is_sign(sign)).count() <= 1
}

fn role(line: &str) -> LineRole {
    let signs = signs_of(line);
    let has_word = line.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 2);
    let is_titled = signs.iter().any(|sign| sign.len() > 2 && !is_sign(sign)) || !is_row(&signs);
    if has_word && is_titled && !are_labels(&signs) { LineRole::Caption } else { LineRole::Data }
}

/// Splits a line into one lower-case sign for each cell.
fn signs_of(line: &str) -> Vec<String> {
    let line = line.to_lowercase();
    let line = if line.contains(['[', ']']) {
        line.trim_end_matches(',').trim_matches([' ', '[', ']'])
    } else {
        &line
    };
    let mut signs: Vec<String> = match paste::delimiter(&[line], 3) {
        Some(mark) => {
            let line =
                if mark == '|' { line.trim_start_matches('|').trim_end_matches('|') } else { line };
            paste::cells(line, Some(mark)).into_iter().map(str::to_owned).collect()
        }
        None => line.replace('|', " ").split_whitespace().map(str::to_owned).collect(),
    };
    if signs.len() < 4 {
        signs = signs.concat().chars().map(String::from).collect();
    }
    signs.iter().map(|sign| without_zero_decimals(sign).to_owned()).collect()
}

/// Whether `signs` are consecutive labels, such as `1234567` or `abcdefg`.
fn are_labels(signs: &[String]) -> bool {
    let names = signs.concat();
    names.len() >= 4
        && ["123456789", "012345678", "abcdefghi"].iter().any(|all| all.starts_with(&names))
}

/// The board's rows, without ruled lines and without column and row labels.
fn rows_of(lines: &[&str]) -> Rows {
    let is_line = |line: &str| paste::is_rule(line) || line.chars().all(|mark| "_ ".contains(mark));
    let mut rows: Vec<(bool, Vec<String>)> =
        lines.iter().map(|line| (is_line(line), signs_of(line))).collect();
    rows.retain(|(_, signs)| !are_labels(signs));
    // Where dashes or underscores mark empty cells, a line of them is an empty row, unless it is
    // the board's bottom edge.
    let drawn: Rows = rows.iter().filter(|row| !row.0).map(|row| row.1.clone()).collect();
    let blank = drawn.iter().flatten().find(|sign| is_empty(sign));
    let is_empty_row = |signs: &[String]| {
        drawn.first().is_some_and(|row| row.len() == signs.len())
            && signs.iter().all(|sign| is_empty(sign) && blank.is_none_or(|blank| blank == sign))
    };
    let floor = rows.iter().rposition(|row| !row.0).map_or(0, |last| last + 1);
    rows.truncate(floor);
    let mut rows: Rows =
        rows.into_iter().filter(|row| !row.0 || is_empty_row(&row.1)).map(|row| row.1).collect();

    let first_signs: String = rows.iter().filter_map(|row| row.first().cloned()).collect();
    let upwards: String = first_signs.chars().rev().collect();
    if are_labels(&[first_signs]) || are_labels(&[upwards]) {
        rows.iter_mut().filter(|row| !row.is_empty()).for_each(|row| drop(row.remove(0)));
    }
    rows
}

/// Removes a spreadsheet's blank fields around the board, if empty cells have a sign of their own.
fn without_margins(mut rows: Rows) -> Rows {
    if rows.iter().flatten().any(|sign| !sign.is_empty() && is_empty(sign)) {
        rows.retain(|row| row.iter().any(|sign| !sign.is_empty()));
        let margin = |row: &Vec<String>| row.iter().take_while(|sign| sign.is_empty()).count();
        let used = |row: &Vec<String>| {
            row.iter().rposition(|sign| !sign.is_empty()).map_or(0, |last| last + 1)
        };
        let (left, right) = (rows.iter().map(margin).min(), rows.iter().map(used).max());
        for row in &mut rows {
            row.truncate(right.unwrap_or(0));
            row.drain(..left.unwrap_or(0));
        }
    }
    rows
}

/// Whether `rows` are a drawn board. Move lists and 2048 boards are left to their own readers.
fn is_drawing(rows: &Rows) -> bool {
    let signs = || rows.iter().flatten().map(String::as_str);
    let is_number = |sign: &str| sign.parse::<u64>().is_ok();
    let has_tile = signs().any(|sign| is_number(sign) && !is_sign(sign));
    let has_disc = signs().any(|sign| is_sign(sign) && !is_empty(sign) && sign != "2");
    let may_be_tiles = usual_width(rows) <= 6 && (has_tile || !has_disc);
    let may_be_moves =
        signs().all(|sign| is_number(sign) && sign != "0") && (has_tile || rows.len() < 4);
    let is_mostly_rows = rows.iter().filter(|row| is_row(row)).count() * 2 > rows.len();
    rows.len() > 1 && is_mostly_rows && !may_be_tiles && !may_be_moves
}

fn usual_width(rows: &Rows) -> usize {
    let widths = rows.iter().map(Vec::len).take(20);
    widths
        .clone()
        .max_by_key(|&width| widths.clone().filter(|&other| other == width).count())
        .unwrap_or(0)
}

fn discs_of(rows: &Rows) -> Result<Vec<Vec<Option<Player>>>, PasteError> {
    let usual = usual_width(rows);
    let uses = |pair: &[&str; 2]| {
        rows.iter().flatten().filter(|sign| pair.contains(&sign.as_str())).count()
    };
    let has = |wanted: &str| rows.iter().flatten().any(|sign| sign == wanted);
    let [red, yellow] =
        DISCS.into_iter().max_by_key(|pair| (has(pair[0]), uses(pair))).unwrap_or_default();
    let read_row = |(row, signs): (usize, &Vec<String>)| {
        if signs.len() != usual {
            return Err(PasteError::RaggedDrawing { row, cells: signs.len(), usual });
        }
        let disc = |sign: &String| match sign.as_str() {
            sign if sign == red => Ok(Some(Player::Red)),
            sign if sign == yellow => Ok(Some(Player::Yellow)),
            sign if is_empty(sign) || (sign == "o" && red == "r") => Ok(None),
            _ => Err(PasteError::NotADisc { row, found: sign.clone() }),
        };
        signs.iter().map(disc).collect()
    };
    (1..).zip(rows).map(read_row).collect()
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
