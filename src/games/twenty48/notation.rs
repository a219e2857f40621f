//! How links write 2048: moves as letters or packed, a board, and a list of new tiles.

use super::errors::{LinkError, NotADirection};
use super::rules::{Board, Direction, GivenTiles, NewTile, Size, tile_value};
use crate::kit::game::{MAX_MOVES, Move};
use crate::kit::input_error::InputError;
use crate::kit::paste;

/// Five bits a character, in one case and with no punctuation for an app to mangle.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

impl Move for Direction {
    fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }
}

/// Letters, arrows or whole words, in any case and with any separators.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, InputError> {
    let text = text.to_ascii_uppercase();
    let mut rest = text.as_str();
    let mut moves = Vec::new();
    while let Some(character) = rest.chars().next() {
        let spellings = [("LEFT", '←'), ("UP", '↑'), ("RIGHT", '→'), ("DOWN", '↓')];
        let named = spellings
            .iter()
            .position(|(word, arrow)| word.starts_with(character) || character == *arrow);
        rest = named
            .and_then(|index| rest.strip_prefix(spellings[index].0))
            .unwrap_or(&rest[character.len_utf8()..]);
        match named {
            Some(_) if moves.len() == MAX_MOVES => return Err(InputError::TooManyMoves),
            Some(index) => moves.push(Direction::ALL[index]),
            None if character.is_ascii_punctuation() || character.is_whitespace() => {}
            None => return Err(InputError::at_move(moves.len() + 1, NotADirection(character))),
        }
    }
    Ok(moves)
}

/// The number of moves, a hyphen, then two bits a move. The count shows up a link that was cut.
pub fn pack(moves: &[Direction]) -> String {
    let mut packed = format!("{}-", moves.len());
    for five in moves.chunks(5) {
        let bits = five
            .iter()
            .zip([8, 6, 4, 2, 0])
            .fold(0, |bits, (&direction, shift)| bits | (direction as usize) << shift);
        packed.extend([bits >> 5, bits & 31].map(|index| char::from(ALPHABET[index])));
    }
    packed
}

pub fn unpack(packed: &str) -> Result<Vec<Direction>, InputError> {
    let damaged = || InputError::from(LinkError::PackedDamaged);
    let (count, characters) = packed.split_once('-').ok_or_else(damaged)?;
    let count: u64 = count.parse().map_err(|_| damaged())?;
    if count > MAX_MOVES as u64 {
        return Err(InputError::TooManyMoves);
    }
    let value = |byte: u8| ALPHABET.iter().position(|&known| known == byte.to_ascii_lowercase());
    // Mail programs wrap long lines.
    let values: Option<Vec<usize>> =
        characters.bytes().filter(|byte| !byte.is_ascii_whitespace()).map(value).collect();
    let values = values.ok_or_else(damaged)?;
    let expected = (count as usize).div_ceil(5) * 2;
    if values.len() < expected {
        return Err(LinkError::PackedCutShort.into());
    }
    if values.len() > expected {
        return Err(damaged());
    }
    let five = |pair: &[usize]| {
        [8, 6, 4, 2, 0].map(|shift| Direction::ALL[(pair[0] << 5 | pair[1]) >> shift & 3])
    };
    Ok(values.chunks_exact(2).flat_map(five).take(count as usize).collect())
}

/// Two characters a tile: its cell in base 36, then `2` or `4`.
pub fn write_tiles(tiles: &[NewTile]) -> String {
    let digits = |tile: &NewTile| [tile.cell as u32, tile_value(tile.exponent) as u32];
    tiles.iter().flat_map(digits).filter_map(|digit| char::from_digit(digit, 36)).collect()
}

pub fn read_tiles(text: &str, size: Size) -> Result<GivenTiles, LinkError> {
    let characters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let tile = |pair: &[u8]| {
        let &[cell, value @ (b'2' | b'4')] = pair else { return None };
        let cell = char::from(cell).to_digit(36)? as usize;
        (cell < size.cells()).then_some(NewTile { cell, exponent: (value - b'0') / 2 })
    };
    characters.chunks(2).map(tile).collect::<Option<_>>().ok_or(LinkError::TilesDamaged)
}

pub fn write_board(board: &Board) -> String {
    board.values().map(|value| value.to_string()).collect::<Vec<_>>().join(",")
}

/// Cells in reading order, with any usual mark between them and between rows.
pub fn read_board(text: &str) -> Result<Board, InputError> {
    let text = text.replace(['│', '┃', '║'], "|");
    let row_ends: &[char] = match (text.contains('\n'), text.contains([',', ' '])) {
        (true, _) => &['\n'],
        (false, true) => &[']', '/', ';'],
        (false, false) => &[']', '/'],
    };
    let mut rows: Vec<Vec<&str>> = text.split(row_ends).filter_map(split_row).collect();
    if rows.len() > 6 && !text.contains('\n') {
        rows = split_row(&text).into_iter().collect();
    }
    if rows.len() > 1 {
        rows.retain(|row| !is_title(row));
        let has_zeros =
            rows.iter().flatten().any(|cell| !cell.is_empty() && read_cell(cell) == Some(0));
        rows.retain(|row| !has_zeros || row.iter().any(|cell| !cell.is_empty()));
        let side = if has_zeros { rows.len() } else { rows.len().max(4) };
        for row in &mut rows {
            while row.len() > side && row.pop_if(|cell| cell.is_empty()).is_some() {}
        }
    }
    read_rows(&rows)
}

/// `None` for a blank line, or a rule between rows.
fn split_row(row: &str) -> Option<Vec<&str>> {
    let row = without_brackets(row.trim_matches(' '));
    (!row.is_empty() && !paste::is_rule(row)).then(|| split_cells(row, paste::delimiter(&[row], 2)))
}

fn is_title(row: &[&str]) -> bool {
    let mut cells = row.iter().filter(|cell| !cell.is_empty()).map(|cell| read_cell(cell));
    cells.next() == Some(None) && cells.flatten().count() < 2
}

pub fn without_brackets(row: &str) -> &str {
    if row.contains(['[', ']']) { row.trim_matches(['[', ']', ',', ' ']) } else { row }
}

pub fn split_cells(row: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(_) => paste::cells(row, delimiter),
        None => {
            row.split(['+', ':', '/', ';', '|']).flat_map(|part| paste::cells(part, None)).collect()
        }
    }
}

/// A square of cells, or all of them in one row or one column.
pub fn read_rows(rows: &[Vec<&str>]) -> Result<Board, InputError> {
    let mut values = Vec::new();
    for (row, cells) in (1..).zip(rows) {
        for cell in cells {
            let refuse = || LinkError::NotACell { row, found: (*cell).to_owned() };
            values.push(read_cell(cell).ok_or_else(refuse)?);
        }
    }
    let is_flat = rows.len() == 1 || values.len() == rows.len();
    match rows.iter().position(|cells| !is_flat && cells.len() != rows.len()) {
        Some(index) => {
            let (row, cells) = (index + 1, rows[index].len());
            Err(LinkError::NotSquare { rows: rows.len(), row, cells }.into())
        }
        None => Ok(Board::from_values(&values)?),
    }
}

/// A number, `16K` for 16384, or 0 for any usual sign of an empty cell.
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
    use crate::kit::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn every_usual_spelling_gives_the_same_moves() {
        for text in
            ["LURD", "lurd", "l, u, r, d.", "left up right down", "LeftUpRightDown", "← ↑ → ↓"]
        {
            assert_eq!(read_moves(text), Ok(Direction::ALL.to_vec()), "{text}");
        }
        assert_eq!(
            read_moves("LUX").unwrap_err().to_string(),
            "Move 3 is “X”, but moves are L, U, R and D"
        );
    }

    #[test]
    fn a_link_may_spell_its_board_in_any_way_that_it_ever_could() {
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
            "Score: 12\n2,0,0,\n0,4,0,\n\"1,024\",0,8",
            "2,0,0;0,4,0;1024,0,8",
            "2 0 0 / 0 4 0 / 1024 0 8",
            "2,0,0],[0,4,0],[1024,0,8",
            "2\t\t\n\t4\t\n1024\t\t8",
            "2\n0\n0\n0\n4\n0\n1024\n0\n8",
            "| 2 | | |\n|---|---|---|\n| | 4 | |\n| 1024 | | 8 |",
        ] {
            let read = read_board(text).map(|board| write_board(&board));
            assert_eq!(read.as_deref(), Ok("2,0,0,0,4,0,1024,0,8"), "{text}");
        }
    }

    #[test]
    fn the_packed_form_never_changes() {
        assert_eq!(pack(&read_moves("LURDDRU").unwrap()), "7-dpsa");
    }

    #[test]
    fn more_than_a_million_moves_are_refused() {
        assert_eq!(unpack("1000001-aa"), Err(InputError::TooManyMoves));
        assert_eq!(read_moves(&"L".repeat(MAX_MOVES + 1)), Err(InputError::TooManyMoves));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn packing_round_trips_in_either_case_and_notices_a_cut(moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 1..300)) {
            let packed = pack(&moves);
            prop_assert_eq!(unpack(&packed.to_uppercase()), Ok(moves));
            prop_assert!(unpack(&packed[..packed.len() - 1]).is_err());
        }
    }
}
