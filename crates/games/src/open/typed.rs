//! Ranks the readings of a typed board or list of moves, whose formats overlap.

use super::reading::Reading;
use fourfold_connect_four::paste::list::List;
use fourfold_connect_four::paste::{self as discs, drawing, table};
use fourfold_core::paste::Readings;
use fourfold_core::paste::wrapping::Unwrapped;
use fourfold_twenty48::paste::grid::Tiles;
use fourfold_twenty48::paste::{self as tiles, gnome, hex};

/// Keeps every usable reading. Where there is none, the error comes from the format that the text
/// is laid out in.
pub fn read(Unwrapped { text, ignored_text, .. }: &Unwrapped, seed: u64) -> Readings<Reading> {
    let of_discs = |games: Readings<discs::PastedGame>| {
        games.map(|game| Reading::from(game.with_ignored_text(ignored_text)))
    };
    let of_tiles = |games: Readings<tiles::PastedGame>| {
        games.map(|game| Reading::from(game.with_ignored_text(ignored_text)))
    };
    let table = of_discs(table::read(text));
    if !table.is_none() {
        return table;
    }
    let (grid, list) = (Tiles::of(text, ignored_text), List::of(text));
    let (tiles, moves) = (grid.read(seed).map(Reading::from), of_discs(list.read()));
    let (thin_tiles, tiles) = either(grid.is_thin() && tiles.is_usable(), tiles);
    let (tiles_in_rows, tiles_in_line) = either(grid.has_rows(), tiles);
    let (possible_hex, sure_hex) =
        either(hex::may_be_columns(text), of_tiles(hex::read(text, seed)));
    let drawing = of_discs(drawing::read(text));
    let exponents = grid.read_exponents(seed).map(Reading::from);
    let (sure_exponents, possible_exponents) =
        either(grid.suggests_exponents() && drawing.is_none(), exponents);

    let boards = of_tiles(gnome::read(text, seed)).or(drawing).or(tiles_in_rows).or(sure_exponents);
    let readings = if boards.is_usable() {
        boards.or(moves).or(sure_hex)
    } else if sure_hex.is_usable() {
        // The hex may also be moves: its zeros columns counted from 0, its letters cell names.
        if moves.is_usable() { moves.or(sure_hex) } else { sure_hex.with_alternatives(moves) }
    } else if !boards.is_none() && !list.is_numbered() {
        if moves.is_usable() { boards.with_alternatives(moves) } else { boards }
    } else if tiles_in_line.is_usable() || moves.is_usable() {
        tiles_in_line.or(moves)
    } else if tiles_in_line.is_none() || !moves.found.is_empty() {
        moves
    } else {
        tiles_in_line
    };
    readings.or(thin_tiles).with_alternatives(possible_hex).with_alternatives(possible_exponents)
}

/// Puts the readings in the first place or in the second, and none in the other.
fn either(is_first: bool, readings: Readings<Reading>) -> (Readings<Reading>, Readings<Reading>) {
    if is_first { (readings, Readings::NONE) } else { (Readings::NONE, readings) }
}
