//! Boards as people type them, as spreadsheets save them, and as the original 2048 stores them.

use super::game::{Notes, Setup};
use super::rules::{Board, BoardError, Size};
use crate::kit::game::InputError;
use crate::kit::text::{quote, tidy};
use serde::Deserialize;

const MAX_CHARACTERS: usize = 20_000;
/// The largest whole number that JavaScript holds exactly.
const MAX_SCORE: u64 = (1 << 53) - 1;

/// One row a line, or every cell on one line. An empty cell is 0, a dot, a dash or a blank field.
pub fn read_board(text: &str) -> Result<Board, InputError> {
    let rows = read_rows(text)?;
    if let Some(index) = rows
        .iter()
        .position(|row| rows.len() > 1 && row.len() != rows.len())
        .filter(|_| rows.iter().any(|row| row.len() > 1))
    {
        let (row, cells, count) = (index + 1, rows[index].len(), rows.len());
        return Err(InputError::Unreadable(format!(
            "The board has {count} rows, but row {row} has {cells} cells. It must be square, with 0 for an empty cell"
        )));
    }
    Board::from_values(&rows.concat()).map_err(InputError::because)
}

/// The number on a line such as "Score: 1,234", above or below a board.
pub fn read_score(text: &str) -> Result<u64, InputError> {
    let stated = text.lines().find_map(|line| {
        let (label, number) = line.trim_start().split_at_checked(5)?;
        let number = number.trim_matches(|mark: char| !mark.is_ascii_alphanumeric());
        read_cell(number).filter(|_| label.eq_ignore_ascii_case("score"))
    });
    check_score(stated.unwrap_or(0))
}

/// Whether the text is laid out as a board is, whatever its cells hold.
pub fn looks_like_grid(text: &str) -> bool {
    text.len() <= MAX_CHARACTERS
        && split_rows(text).iter().filter(|row| row.len() >= 3).count() >= 3
}

fn read_rows(text: &str) -> Result<Vec<Vec<u64>>, InputError> {
    if text.len() > MAX_CHARACTERS {
        return Err(InputError::because("That is too long to be a 2048 board"));
    }
    let read_row = |(index, row): (usize, &Vec<String>)| {
        let refuse = |cell| {
            InputError::Unreadable(format!(
                "Row {} holds {}, which is not a tile",
                index + 1,
                quote(cell)
            ))
        };
        row.iter().map(|cell| read_cell(cell).ok_or_else(|| refuse(cell))).collect()
    };
    split_rows(text).iter().enumerate().map(read_row).collect()
}

fn read_cell(cell: &str) -> Option<u64> {
    let is_blank = ["", ".", "·", "•", "-", "_", "x", "*", "null", "empty"]
        .iter()
        .any(|blank| blank.eq_ignore_ascii_case(cell));
    if is_blank {
        return Some(0);
    }
    // A spreadsheet may add decimals to a number, or group its thousands.
    let mut groups: Vec<&str> = cell.split([',', '.', ' ', '\'', '’']).collect();
    if groups.len() > 1 && groups.last().is_some_and(|last| ["", "0", "00"].contains(last)) {
        groups.pop();
    }
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

/// The board's rows, without titles, headings, rules and a spreadsheet's blank margins.
fn split_rows(text: &str) -> Vec<Vec<String>> {
    let mut text = tidy(text).replace(['│', '┃', '║'], "|");
    if !text.trim().contains('\n') {
        let row_ends: &[char] =
            if text.contains([',', ' ']) { &[']', '/', ';'] } else { &[']', '/'] };
        let by_rows = text.replace(row_ends, "\n");
        if (3..=6).contains(
            &by_rows
                .lines()
                .filter(|line| line.contains(|digit: char| digit.is_ascii_digit()))
                .count(),
        ) {
            text = by_rows;
        }
    }
    let lines: Vec<&str> =
        text.lines().map(without_brackets).filter(|line| !is_decoration(line)).collect();
    let count =
        |delimiter: char| lines.iter().filter(|line| line.matches(delimiter).count() >= 2).count();
    let delimiter =
        ['\t', ';', '|', ','].into_iter().find(|&delimiter| count(delimiter) * 2 > lines.len());
    let mut rows: Vec<Vec<String>> =
        lines.iter().map(|line| split_cells(line, delimiter)).collect();

    let is_words = |row: &Vec<String>| {
        let first_word =
            row.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| read_cell(cell).is_none());
        let numbers =
            row.iter().filter(|cell| !cell.is_empty() && read_cell(cell).is_some()).count();
        rows.len() > 1 && first_word && numbers < 2
    };
    let has_number = |row: &Vec<String>| !is_words(row) && row.iter().any(|cell| !cell.is_empty());
    let body = rows.iter().position(has_number).unwrap_or(0);
    let start = rows[..body].iter().rposition(is_words).map_or(0, |heading| heading + 1);
    let height = rows[start..].iter().position(is_words).filter(|&height| height >= 3);
    rows.drain(..start);
    rows.truncate(height.unwrap_or(rows.len()));
    trim_margins(rows)
}

fn without_brackets(line: &str) -> &str {
    let inner = line.trim_matches(' ');
    if inner.contains(['[', ']']) {
        return inner.trim_matches(['[', ']', ',', ' ']);
    }
    inner.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(inner)
}

/// A blank line, a comment, or a rule between the rows of a drawn table.
fn is_decoration(line: &str) -> bool {
    line.is_empty()
        || line.starts_with('`')
// A spreadsheet's `#DIV/0!` is a cell.
|| line.starts_with('#') && (line.starts_with("# ") || !line.contains([',', ';', '\t']))
        || line.starts_with("sep=")
        || ["--", "──", "=="].iter().any(|rule| line.contains(rule))
            && !line.contains(|digit: char| digit.is_ascii_digit())
}

fn split_cells(line: &str, delimiter: Option<char>) -> Vec<String> {
    let Some(delimiter) = delimiter else {
        let is_gap = |character: char| character.is_whitespace() || "+:/;|".contains(character);
        return line
            .split(is_gap)
            .filter(|cell| !cell.is_empty())
            .map(|cell| cell.trim_matches('"').to_owned())
            .collect();
    };
    let mut quoted = false;
    let ends_cell = |character: char| {
        quoted ^= character == '"';
        character == delimiter && !quoted
    };
    line.split(ends_cell).map(|cell| cell.trim_matches([' ', '"', '\'', '=']).to_owned()).collect()
}

/// Blank fields are empty cells, so blank edges go only where they keep the board from being square.
fn trim_margins(mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let is_blank = |row: &Vec<String>| row.iter().all(String::is_empty);
    if let [row] = &mut rows[..] {
        if !Size::ALL.iter().any(|size| size.cells() == row.len()) {
            row.pop_if(|cell| cell.is_empty());
        }
        return rows;
    }
    let has_zeros =
        rows.iter().flatten().any(|cell| !cell.is_empty() && read_cell(cell) == Some(0));
    if has_zeros {
        // Empty cells are written out, so every wholly blank row and column is margin.
        rows.retain(|row| !is_blank(row));
        while rows.iter().all(|row| row.first().is_some_and(String::is_empty)) {
            rows.iter_mut().for_each(|row| drop(row.remove(0)));
        }
    }
    // Three rows of four fields may be a 4×4 board whose empty last row was left off.
    let height = if has_zeros { rows.len() } else { rows.len().max(4) };
    for row in &mut rows {
        while row.len() > height && row.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    rows
}

pub fn check_score(score: u64) -> Result<u64, InputError> {
    (score <= MAX_SCORE)
        .then_some(score)
        .ok_or_else(|| InputError::because("That score is more than any game can reach"))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OriginalState {
    grid: OriginalGrid,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    keep_playing: bool,
}

#[derive(Deserialize)]
struct OriginalGrid {
    size: u8,
    /// Columns first.
    cells: Vec<Vec<Option<OriginalTile>>>,
}

#[derive(Deserialize)]
struct OriginalTile {
    value: u64,
}

/// Reads the `gameState` that the original game keeps in its browser storage.
pub fn read_original(json: &str, seed: u64) -> Result<(Setup, Notes), InputError> {
    let refuse = |cause: &str| {
        InputError::Unreadable(format!("That is not a whole 2048 gameState: {cause}"))
    };
    let state: OriginalState =
        serde_json::from_str(json).map_err(|error| refuse(&error.to_string()))?;
    let side = Size::try_from(state.grid.size)
        .map_err(|error: BoardError| InputError::because(error))?
        .side();
    let columns = &state.grid.cells;
    if columns.len() != side || columns.iter().any(|column| column.len() != side) {
        return Err(refuse("its cells do not match its size"));
    }
    let value =
        |cell: usize| columns[cell % side][cell / side].as_ref().map_or(0, |tile| tile.value);
    let board = Board::from_values(&(0..side * side).map(value).collect::<Vec<_>>())
        .map_err(InputError::because)?;
    let setup =
        Setup { size: board.size(), seed, board: Some(board), score: check_score(state.score)? };
    Ok((setup, Notes { kept_going: state.keep_playing || !state.won, ..Notes::default() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_layout_gives_the_same_board() {
        let expected = Board::from_values(&[2, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 1024, 0, 0, 8]);
        for text in [
            "2,0,0,0,0,0,0,0,0,4,0,0,1024,0,0,8",
            "2 0 0 0 0 0 0 0 0 4 0 0 1024 0 0 8",
            "2,,,,,,,,,4,,,1024,,,8",
            "2 0 0 0 / 0 0 0 0 / 0 4 0 0 / 1024 0 0 8",
            "2,0,0,0;0,0,0,0;0,4,0,0;1024,0,0,8",
            "[[2,0,0,0],[0,0,0,0],[0,4,0,0],[1024,0,0,8]]",
            "2 . . .\n. . . .\n. 4 . .\n1024 . . 8",
            "2 - - -\n\n- - - -\n\n- 4 - -\n\n1,024 - - 8\n",
            "\u{feff}2,,,\r\n,,,\r\n,4,,\r\n\"1,024\",,,8\r\n",
            "2\t\t\t\n\t\t\t\n\t4\t\t\n1024\t\t\t8\n",
            "sep=;\nMy board;;;;\n;;;;\n2,0;0;0;0;\n0;0;0;0;\n0;4;0;0;\n1.024;0;0;8;\n;;;;\n",
            "A,B,C,D\n2,0,0,0\n0,0,0,0\n0,4,0,0\n1024.00,0,0,8\nTotal,1038,,",
            "+---+---+\n| 2 |  |  |  |\n|  |  |  |  |\n+---+---+\n|  | 4 |  |  |\n| 1024 |  |  | 8 |",
        ] {
            assert_eq!(
                read_board(text).ok(),
                expected.clone().ok(),
                "{text}: {:?}",
                read_board(text)
            );
        }
    }

    #[test]
    fn a_fault_names_its_place_and_its_cause() {
        for (text, cause) in [
            ("2 0 0\n0 3 0\n0 0 0", "Row 2, column 2 holds 3, but tiles are 2, 4, 8, 16 and so on"),
            ("2 0 0\n0 2\n0 0 0", "row 2 has 2 cells"),
            ("2 0 0\n0 2 two\n0 0 0", "Row 2 holds “two”, which is not a tile"),
            ("2,2,4", "this one has 3"),
            ("2,4,8,\n4,2,,\n2,,,", "has 3 rows, but row 1 has 4 cells"),
            ("#DIV/0!,2,0\n0,2,0\n0,0,0", "Row 1 holds “#DIV/0!”"),
            ("0 0 0 0 0 0 0 0 0", "no tiles"),
            ("2 0 0 0 0 0 0 0 9223372036854775808", "more than any game can reach"),
        ] {
            let message = read_board(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn the_original_game_stores_columns_first() {
        let (setup, notes) =
            read_original(include_str!("../../../tests/fixtures/original-2048.json"), 1).unwrap();
        let values: Vec<u64> = setup.board.unwrap().values().collect();
        assert_eq!(values, [2048, 0, 0, 2, 64, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0]);
        assert_eq!((setup.score, notes.kept_going), (20_816, false));
    }
}
