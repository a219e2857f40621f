//! What the page says about an import.

use fourfold_core::input_error::InputError;
use fourfold_core::user_text::excerpt;
use fourfold_saves::descriptor::BadGame;
use fourfold_saves::export_file::ImportError;
use fourfold_saves::import::ImportSummary;
use fourfold_saves::store::StorageError;
use fourfold_text::{sentences, t};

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
        // These two causes' own words are about a link.
        ImportError::Game {
            number,
            cause: BadGame::Illegal(InputError::BadValue { name, found, .. }),
        } => {
            t!(import_bad_value, number = *number, name = name.as_str(), found = excerpt(found))
        }
        ImportError::Game { number, cause: BadGame::Illegal(InputError::TwoValues { name }) } => {
            t!(import_two_values, number = *number, name = name.as_str())
        }
        ImportError::Game { number, cause: BadGame::Illegal(cause) } => {
            t!(import_bad_game, number = *number, cause = cause.to_string())
        }
        &ImportError::Game { number, cause: BadGame::Damaged } => {
            t!(import_damaged_game, number = number)
        }
        &ImportError::Game { number, cause: BadGame::ImpossibleDate } => {
            t!(import_impossible_date, number = number)
        }
        ImportError::Record { key } => {
            t!(import_bad_record, kind = key.split(':').next().unwrap_or(""), key = excerpt(key))
        }
        ImportError::Refused(StorageError::Blocked) => t!(import_blocked),
        ImportError::Refused(StorageError::Full) => t!(import_full),
    }
}

/// The whole message for a failed import.
pub fn refused(error: &ImportError) -> String {
    t!(import_refused, cause = refusal(error))
}

/// The message for a finished import: what was added and what was left out.
pub fn report(imported: &ImportSummary) -> String {
    let ImportSummary { games, drills, other_records, erased, unreadable, not_written } = *imported;
    let added = match (games, drills, other_records) {
        (0, 0, _) if erased + not_written > 0 => None,
        (0, 0, 0) => Some(t!(import_nothing_new)),
        (0, 0, _) => Some(t!(import_only_records)),
        (_, 0, _) => Some(t!(import_games, games = games)),
        _ => Some(t!(import_games_and_drills, games = games, drills = drills)),
    };
    let told = [
        added,
        (erased > 0).then(|| t!(import_erased, games = erased)),
        (not_written > 0).then(|| t!(import_not_written, items = not_written)),
        (unreadable > 0).then(|| t!(import_unreadable, items = unreadable)),
    ];
    sentences(told.into_iter().flatten())
}
