//! How links write 2048: moves as letters or packed, and a list of new tiles.

use crate::errors::{LinkError, NotADirection};
use fourfold_core::game::MAX_MOVES;
use fourfold_core::input_error::InputError;
use fourfold_twenty48_rules::{Direction, GivenTiles, NewTile, Size, tile_value};

/// The base-32 alphabet of packed moves. It has one case, and no punctuation for an app to mangle.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

/// Reads moves written as letters, arrows or whole words, in any case and with any separators.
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

/// Packs moves as their count, a hyphen, then two bits a move. The count reveals a truncated link.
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
    let direction = |index: usize| {
        let bits = values[index / 5 * 2] << 5 | values[index / 5 * 2 + 1];
        Direction::ALL[bits >> (8 - index % 5 * 2) & 3]
    };
    Ok((0..count as usize).map(direction).collect())
}

/// Writes new tiles as two characters each: the cell in base 36, then `2` or `4`.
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

#[cfg(test)]
mod tests {
    use super::*;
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
    fn the_packed_form_never_changes() {
        assert_eq!(pack(&read_moves("LURDDRU").unwrap()), "7-dpsa");
    }

    #[test]
    fn more_than_a_million_moves_are_refused() {
        assert_eq!(unpack("1000001-aa"), Err(InputError::TooManyMoves));
        assert_eq!(read_moves(&"L".repeat(MAX_MOVES + 1)), Err(InputError::TooManyMoves));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(200))]

        #[test]
        fn packing_round_trips_in_either_case_and_notices_a_cut(moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 1..300)) {
            let packed = pack(&moves);
            prop_assert_eq!(unpack(&packed.to_uppercase()), Ok(moves));
            prop_assert!(unpack(&packed[..packed.len() - 1]).is_err());
        }
    }
}
