//! A board as a link writes it, and the values of any typed board's cells.

use crate::error_words::BadBoard;
use crate::errors::LinkError;
use fourfold_core::input_error::InputError;
use fourfold_core::paste;
use fourfold_twenty48_rules::{Board, Size, tile_value};

/// Far more than 36 cells take, however they are laid out.
const MAX_BYTES: usize = 20_000;

/// Writes a board for a link: its tile values in reading order, separated by commas.
pub fn write_board(board: &Board) -> String {
    board.values().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
}

/// Reads a link's board: cells in reading order, with any usual mark between cells and rows.
/// `size` is the one that the link names, if any.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, InputError> {
    if text.len() > MAX_BYTES {
        return Err(LinkError::BoardTooLong.into());
    }
    let mut lines = split_rows(text);
    lines.iter_mut().for_each(|line| *line = without_brackets(line));
    lines.retain(|line| !line.is_empty());
    let delimiter = paste::cell_delimiter(&lines);
    let mut rows: Vec<Vec<&str>> = lines.iter().map(|line| split_cells(line, delimiter)).collect();
    if let [row] = &mut rows[..] {
        remove_last_delimiter(row, size);
    }
    read_rows(&rows, size)
}

/// Splits text into rows: its lines or, in a single line, the parts that brackets, slashes or
/// semicolons end.
fn split_rows(text: &str) -> Vec<&str> {
    let row_ends: &[char] = if text.contains([',', ' ']) { &[']', '/', ';'] } else { &[']', '/'] };
    let parts: Vec<&str> = text.split(row_ends).collect();
    let makes_a_side = |is_row: fn(&str) -> bool| {
        Size::SIDES.contains(&parts.iter().filter(|part| is_row(part)).count())
    };
    let are_rows = makes_a_side(|part| part.contains(|mark: char| mark.is_ascii_digit()))
        || makes_a_side(|part| !without_brackets(part).is_empty());
    if are_rows && !text.contains('\n') { parts } else { text.lines().collect() }
}

fn without_brackets(row: &str) -> &str {
    let ends: &[char] = if row.contains(['[', ']']) { &['[', ']', ',', ' '] } else { &[' '] };
    row.trim_matches(ends)
}

/// Removes the blank field after a last delimiter, unless the board needs it as an empty cell.
pub fn remove_last_delimiter(cells: &mut Vec<&str>, size: Option<Size>) {
    if size.or(Size::square_of(cells.len())).map(Size::cells) != Some(cells.len()) {
        cells.pop_if(|cell| cell.is_empty());
    }
}

fn split_cells(row: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(_) => paste::cells(row, delimiter),
        None => {
            row.split(['+', ':', '/', ';', '|']).flat_map(|part| paste::cells(part, None)).collect()
        }
    }
}

/// Reads a board from its rows, or from all its cells in one row or one column. Those make a square
/// unless `size` says otherwise.
pub fn read_rows(rows: &[Vec<&str>], size: Option<Size>) -> Result<Board, InputError> {
    let mut values = Vec::new();
    for (row, cells) in (1..).zip(rows) {
        for cell in cells {
            let refuse = || LinkError::NotACell { row, found: (*cell).to_owned() };
            values.push(read_cell(cell).ok_or_else(refuse)?);
        }
    }
    let first = rows.first().map_or(0, Vec::len);
    let board = match rows.iter().position(|cells| cells.len() != first) {
        Some(index) => {
            let (row, cells) = (index + 1, rows[index].len());
            return Err(LinkError::UnevenRows { first, row, cells }.into());
        }
        None if rows.len() > 1 && first > 1 => Board::with_columns(first, &values),
        None => match size {
            Some(size) if size.cells() == values.len() => Board::new(size, &values),
            Some(_) => return Err(LinkError::SizeDisagrees.into()),
            None => Board::from_values(&values),
        },
    };
    Ok(board.map_err(BadBoard)?)
}

/// Reads a cell's value: a number, `16K` for 16384, or 0 for any usual sign of an empty cell.
pub fn read_cell(cell: &str) -> Option<u64> {
    let blanks = [".", "·", "•", "-", "x", "*", "null", "none", "empty"];
    if cell.bytes().all(|byte| byte == b'_') || blanks.contains(&&*cell.to_ascii_lowercase()) {
        return Some(0);
    }
    if let Some(thousands) = cell.strip_suffix(['k', 'K']) {
        // Some count in 1,024s and others cut digits off, so 65536 is 64K or 65K.
        let thousands: u64 = thousands.parse().ok()?;
        let is_named = |tile: &u64| thousands == tile / 1024 || thousands == tile / 1000;
        return (10..=20).map(tile_value).find(is_named);
    }
    // A spreadsheet may add decimals to a number, or group its thousands.
    let mut groups: Vec<&str> = cell.split([',', '.', ' ', '\'', '’']).collect();
    if groups.len() > 1 && groups.last().is_some_and(|last| ["", "0", "00"].contains(last)) {
        groups.pop();
    }
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_may_spell_its_board_with_any_usual_marks() {
        for text in [
            "2,0,0,0,4,0,1024,0,8",
            "2 0 0 0 4 0 1,024 0 8",
            "2+0+0+0+4+0+1024+0+8",
            "2;0;0;0;4;0;1024;0;8",
            "2/0/0/0/4/0/1024/0/8",
            "2|0|0|0|4|0|1024|0|8",
            "2,,,,4,,1024,,8",
            "2,.,-,_,4,x,1024.0,null,8",
            "2,0,0/0,4,0/1024,0,8",
            "2,0,0;0,4,0;1024,0,8",
            "2 0 0 / 0 4 0 / 1024 0 8",
            "2,0,0],[0,4,0],[1024,0,8",
            "2\t\t\n\t4\t\n1024\t\t8",
            "2\n0\n0\n0\n4\n0\n1024\n0\n8",
        ] {
            let read = read_board(text, None).map(|board| write_board(&board));
            assert_eq!(read.as_deref(), Ok("2,0,0,0,4,0,1024,0,8"), "{text}");
        }
    }
}
