//! A game with its type erased, for the code that handles every game alike.

use crate::figures::Figures;
use crate::merging::{self, Matching, Merged};
use crate::record::RecordKind;
use crate::released::{self, ReleasedGame, ReleasedRecords, Upgraded};
use crate::row::Row;
use crate::saved_game::{GameStatus, LATEST_TIME, SavedGame};
use crate::storable::Storable;
use crate::transaction::Transaction;
use crate::trash;
use fourfold_core::history::History;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;

/// Why a game cannot be imported.
#[derive(Clone, Debug, PartialEq)]
pub enum BadGame {
    /// A field is missing, or holds what no game can.
    Damaged,
    ImpossibleDate,
    Illegal(InputError),
}

/// The functions of one game that export, import and the bin need.
#[derive(Clone, Copy)]
pub struct GameDescriptor {
    pub slug: &'static str,
    pub record_kinds: &'static [RecordKind],
    /// Replays a game from an export, and so proves it legal.
    pub check: fn(&str) -> Result<Row, BadGame>,
    /// Checks that a link's fragment holds a legal game.
    pub check_link: fn(&str) -> Result<(), InputError>,
    /// A game as an export has it. `None` if it cannot be read or replayed, and empty if it is
    /// [unlisted](Storable::is_unlisted).
    pub export: fn(&Row) -> Option<String>,
    pub merge: fn(&mut Transaction, &Row, &mut Matching) -> Merged,
    pub set_status: fn(&mut Transaction, &Row, GameStatus) -> Option<()>,
    pub unpack: fn(&str) -> Option<String>,
    pub upgrade: fn(&[ReleasedGame], &mut ReleasedRecords, &Figures) -> Upgraded,
}

impl GameDescriptor {
    pub const fn of<G: Storable>() -> Self {
        Self {
            slug: G::SLUG,
            record_kinds: G::RECORD_KINDS,
            check: |json| {
                Ok(checked(SavedGame::<G>::from_json(json).ok_or(BadGame::Damaged)?)?.to_row())
            },
            check_link: |link| {
                let draft = G::read_link(&Params::parse(link), 0)?.ok_or(InputError::NoGame)?;
                History::<G>::replay(&draft.setup, &draft.moves).map(drop)
            },
            export: |row| {
                let saved = checked(SavedGame::<G>::from_row(row).ok()?).ok()?;
                Some(if G::is_unlisted(&saved.details) {
                    String::new()
                } else {
                    saved.to_json(&saved.moves)
                })
            },
            merge: merging::merge::<G>,
            set_status: trash::set_status_of::<G>,
            unpack: G::unpack_released,
            upgrade: released::upgrade::<G>,
        }
    }

    pub fn find<'a>(games: &'a [Self], slug: &str) -> Option<&'a Self> {
        games.iter().find(|game| game.slug == slug)
    }

    /// Whether a link's fragment holds a legal position of the game with this slug.
    pub fn is_legal_position(games: &[Self], slug: &str, link: &str) -> bool {
        Self::find(games, slug).is_some_and(|game| (game.check_link)(link).is_ok())
    }
}

/// The game with the snapshot that its moves lead to. An erased game has only its snapshot to go by.
fn checked<G: Storable>(mut saved: SavedGame<G>) -> Result<SavedGame<G>, BadGame> {
    let deleted = if let GameStatus::Deleted(time) = saved.state.status { time } else { 0 };
    // A revision runs a little ahead of the time.
    let last_played = saved.state.last_played / 2;
    if saved.started.max(saved.updated).max(deleted).max(last_played) > LATEST_TIME {
        return Err(BadGame::ImpossibleDate);
    }
    if saved.state.status == GameStatus::Erased {
        saved.moves.clear();
    } else {
        saved.snapshot = saved.replay(None).map_err(BadGame::Illegal)?.snapshot();
    }
    Ok(saved)
}
