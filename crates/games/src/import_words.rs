//! What the page says about an import.

use crate::list::card;
use fourfold_core::user_text::excerpt;
use fourfold_saves::export_file::ImportError;
use fourfold_saves::import::ImportSummary;
use fourfold_text::{sentences, t};

/// How many of the games that did not fit are named.
const GAMES_NAMED: usize = 3;

/// Why an import failed, as a sentence without its full stop.
pub fn refusal(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => t!(import_too_large),
        ImportError::CutShort => t!(import_cut_short),
        &ImportError::NotJson { line, column } => t!(import_not_json, line = line, column = column),
        &ImportError::WrongField { line, column } => {
            t!(import_wrong_field, line = line, column = column)
        }
        ImportError::OtherFormat => t!(import_other_format),
        ImportError::Newer => t!(import_newer),
        ImportError::Game { number, cause } => {
            t!(import_bad_game, number = *number, cause = cause.to_string())
        }
        &ImportError::ImpossibleDate { number } => t!(import_impossible_date, number = number),
        ImportError::Record { key } => {
            t!(import_bad_record, kind = key.split(':').next().unwrap_or(""), key = excerpt(key))
        }
        ImportError::Blocked => t!(import_blocked),
    }
}

/// The whole message for a failed import.
pub fn refused(error: &ImportError) -> String {
    t!(import_refused, cause = refusal(error))
}

/// The message for a finished import: what was added and what was left out.
pub fn report(imported: &ImportSummary) -> String {
    let ImportSummary { games, drills, other_records, unreadable, records_without_room, .. } =
        *imported;
    let left_out = &imported.games_without_room;
    let added = match (games, drills, other_records) {
        (0, 0, 0) if !left_out.is_empty() => None,
        (0, 0, 0) => Some(t!(import_nothing_new)),
        (0, 0, _) => Some(t!(import_only_records)),
        (_, 0, _) => Some(t!(import_games, games = games)),
        _ => Some(t!(import_games_and_drills, games = games, drills = drills)),
    };
    let named = left_out.iter().filter_map(card).take(GAMES_NAMED);
    let names: Vec<_> = named.map(|card| format!("{} ({})", card.heading, card.about)).collect();
    let told = [
        added,
        (!left_out.is_empty()).then(|| {
            let more = left_out.len() - names.len();
            t!(import_games_without_room, names = names.join("; "), more = more)
        }),
        (records_without_room > 0)
            .then(|| t!(import_records_without_room, items = records_without_room)),
        (unreadable > 0).then(|| t!(import_unreadable, items = unreadable)),
    ];
    sentences(told.into_iter().flatten())
}
