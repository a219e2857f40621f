//! Works out what a pasted text or an opened file is, by asking the reader of each format.

mod address;
pub mod reading;
pub mod words;

use crate::list::descriptors;
use fourfold_connect_four::paste::list::List;
use fourfold_connect_four::paste::{drawing, table};
use fourfold_core::input_error::InputError;
use fourfold_core::paste::Readings;
use fourfold_core::user_text::normalise;
use fourfold_saves::export_file;
use fourfold_twenty48::paste::grid::Grid;
use fourfold_twenty48::paste::{gnome, hex, json, verse};
use reading::{OpenError, Reading};

/// The size of the largest text that is read. Only a file that is an export may be larger.
pub const MAX_BYTES: usize = 20_000_000;
/// Far more than a board or a list of moves takes, with any titles and margins.
const MAX_TYPED_BYTES: usize = 20_000;

/// Reads a text in any known format. `seed` is used if the text has no seed.
pub fn read(text: &str, seed: u64) -> Readings<Reading> {
    if text.len() > MAX_BYTES {
        return Readings::refused(OpenError::TooLarge);
    }
    if let Some(json) = json_in(text) {
        return read_json(json, seed);
    }
    let text = normalise(text);
    if text.trim().is_empty() {
        return Readings::refused(OpenError::Nothing);
    }
    let mut readings = verse::read(&text).map(Reading::from);
    if readings.is_none() {
        readings = address::read(&text, seed);
    }
    if readings.is_none() {
        readings = read_typed(&text, seed);
    }
    without_repeats(readings)
}

/// Whether a file's text is a 2048verse replay that has to be read again as Latin-1, in which that
/// site saves them.
pub fn is_latin_1_replay(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER) && verse::header(text).is_some()
}

/// Reads a file that starts like an export, and is too large to be anything else.
pub fn read_large_export(json: String) -> Readings<Reading> {
    read_export(json).into()
}

fn read_export(json: String) -> Result<Reading, InputError> {
    match export_file::read(&json, &descriptors()) {
        Ok(export) => Ok(Reading::Export { games: export.game_count(), json: json.into() }),
        Err(error) => Err(words::BadExport(error).into()),
    }
}

/// Extracts the JSON object from a text that may have quotes or a console's label round it.
fn json_in(text: &str) -> Option<String> {
    let json = &text[text.find('{')?..];
    let json = json.rfind('}').map_or(json, |end| &json[..=end]);
    let inside = json[1..].trim_start();
    if inside.starts_with("\\\"") {
        Some(json.replace("\\\"", "\""))
    } else if inside.starts_with(['“', '”']) {
        Some(normalise(json).replace(['“', '”'], "\""))
    } else {
        inside.starts_with('"').then(|| json.to_owned())
    }
}

fn read_json(json: String, seed: u64) -> Readings<Reading> {
    let has = |key: &str| json.contains(&format!("\"{key}\""));
    let reading = if has("finalBoard") && !has("fourfold") {
        json::read_final_board(&normalise(&json), seed).map(Reading::from)
    } else if has("format") {
        read_export(json)
    } else if has("grid") {
        json::read_game_state(&normalise(&json), seed).map(Reading::from)
    } else {
        Err(OpenError::UnknownJson.into())
    };
    reading.into()
}

/// Reads a typed board or list of moves. Where formats overlap, every usable reading is kept. Where
/// there is none, the error comes from the format that the text is laid out in.
fn read_typed(text: &str, seed: u64) -> Readings<Reading> {
    if text.len() > MAX_TYPED_BYTES {
        return Readings::refused(OpenError::TooLong);
    }
    let table = table::read(text).map(Reading::from);
    if !table.is_none() {
        return table;
    }
    let (grid, list) = (Grid::of(text), List::of(text));
    let (tiles, moves) = (grid.read(seed).map(Reading::from), list.read().map(Reading::from));
    let (thin_tiles, tiles) = match grid.is_thin() && tiles.is_usable() {
        true => (tiles, Readings::NONE),
        false => (Readings::NONE, tiles),
    };
    let (tiles_in_rows, tiles_in_line) =
        if grid.has_rows() { (tiles, Readings::NONE) } else { (Readings::NONE, tiles) };
    let digits = hex::read(text, seed).map(Reading::from);
    let (sure_hex, possible_hex) =
        if hex::may_be_columns(text) { (Readings::NONE, digits) } else { (digits, Readings::NONE) };

    let boards = (gnome::read(text, seed).map(Reading::from))
        .or(drawing::read(text).map(Reading::from))
        .or(tiles_in_rows);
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
    readings.or(thin_tiles).with_alternatives(possible_hex)
}

fn without_repeats(Readings { problem, found }: Readings<Reading>) -> Readings<Reading> {
    let mut distinct: Vec<Reading> = Vec::new();
    for reading in found {
        if !distinct.iter().any(|earlier| earlier.opens_the_same_as(&reading)) {
            distinct.push(reading);
        }
    }
    Readings { problem, found: distinct }
}
