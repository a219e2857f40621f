//! Works out what a pasted text or an opened file is, by asking the reader of each format.

mod address;
pub mod reading;
mod typed;
pub mod words;

use crate::list::descriptors;
use fourfold_core::input_error::InputError;
use fourfold_core::paste::Readings;
use fourfold_core::paste::wrapping::Unwrapped;
use fourfold_core::user_text::normalise;
use fourfold_saves::export_file::{self, ImportError};
use fourfold_twenty48::paste::{json, verse};
use reading::{OpenError, Reading};
use std::borrow::Cow;

/// The size of the largest text that is read. Only an export may be larger.
pub const MAX_BYTES: usize = 20_000_000;
/// Far more than a board or a list of moves takes, with any titles and margins. It is also how
/// much of a long text `check_start` needs.
pub const MAX_TYPED_BYTES: usize = 20_000;
/// The longest message that is searched for links, unless it starts with one to a game.
const MAX_MESSAGE_BYTES: usize = 200_000;

/// Reads a text in any known format. `seed` is used if the text has no seed, and `home` is the
/// address of this site's home page.
pub fn read(text: &str, seed: u64, home: &str) -> Readings<Reading> {
    let start =
        (0..=MAX_TYPED_BYTES).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or(text);
    if let Err(problem) = check_start(start, text.len()) {
        return Readings::refused(problem);
    }
    // The older replays use every character, so they may hold what looks like JSON or a link.
    if verse::starts_like_one(&normalise(start)) {
        return verse::read(&normalise(text)).map(Reading::from);
    }
    let json = json_in(text);
    if let Some(reading) = json.as_ref().and_then(|json| read_json(json, seed)) {
        return reading.into();
    }
    let typed = (text.len() <= MAX_TYPED_BYTES).then(|| Unwrapped::of(&normalise(text)));
    let read_typed = || match &typed {
        Some(typed) => typed::read(typed, seed),
        None => Readings::refused(OpenError::TooLong),
    };
    let is_literal = typed.as_ref().is_some_and(|typed| typed.is_literal);
    without_repeats(match text {
        _ if normalise(start).trim().is_empty() && typed.is_some() => {
            Readings::refused(OpenError::Nothing)
        }
        // `board = [[2, 0], …]` is a line of a program, though it has a link's name.
        _ if is_literal && !text.contains("://") && !text.contains('&') => read_typed(),
        _ if json.is_some() => Readings::refused(OpenError::UnknownJson),
        _ => match address::read(text, seed, home) {
            links if links.is_none() => read_typed(),
            // A board may come with the address of the page that it was copied from.
            links if text.trim().contains('\n') => links.or_else(read_typed),
            links => links,
        },
    })
}

/// Refuses a text of this many bytes from its start alone, unless that is the start of something
/// that can be so long.
pub fn check_start(start: &str, bytes: usize) -> Result<(), InputError> {
    let may_be_long = || {
        json_in(start).is_some()
            || verse::starts_like_one(&normalise(start))
            || address::names_a_game(start)
    };
    let problem: InputError = match bytes {
        _ if bytes <= MAX_MESSAGE_BYTES || (bytes <= MAX_BYTES && may_be_long()) => return Ok(()),
        ..=MAX_BYTES => OpenError::TooLong.into(),
        _ if json_in(start).is_none() || !export_file::starts_like_one(start) => {
            OpenError::TooLarge.into()
        }
        _ if bytes > export_file::MAX_BYTES => words::BadExport(ImportError::TooLarge).into(),
        _ => return Ok(()),
    };
    Err(problem)
}

/// The encoding of a file with this name. 2048verse's `.vrs` files have one byte a character.
pub fn encoding_of(file_name: &str) -> &'static str {
    if file_name.to_ascii_lowercase().ends_with(".vrs") { "latin1" } else { "utf-8" }
}

fn read_export(json: &str) -> Result<Reading, InputError> {
    match export_file::read(json, &descriptors()) {
        Ok(export) => Ok(Reading::Export { games: export.game_count(), json: json.into() }),
        Err(error) => Err(words::BadExport(error).into()),
    }
}

/// Extracts the JSON object from a text that may have quotes or a console's label round it.
fn json_in(text: &str) -> Option<Cow<'_, str>> {
    let json = &text[text.find('{')?..];
    let json = json.rfind('}').map_or(json, |end| &json[..=end]);
    let inside = json[1..].trim_start();
    if inside.starts_with("\\\"") {
        Some(json.replace("\\\"", "\"").into())
    } else if inside.starts_with(['“', '”']) {
        Some(normalise(json).replace(['“', '”'], "\"").into())
    } else {
        inside.starts_with('"').then_some(json.into())
    }
}

/// Reads an export or another 2048 app's save. `None` for any other JSON.
fn read_json(json: &str, seed: u64) -> Option<Result<Reading, InputError>> {
    let has = |key: &str| json.contains(&format!("\"{key}\""));
    if has("fourfold") {
        Some(read_export(json))
    } else if has("finalBoard") {
        Some(json::read_final_board(&normalise(json), seed).map(Reading::from))
    } else if has("grid") && (has("cells") || !json.contains('[')) {
        Some(json::read_game_state(&normalise(json), seed).map(Reading::from))
    } else {
        has("format").then(|| read_export(json))
    }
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
