//! Versions 1 and 2 of saves and exports, which are only ever read.
//!
//! They kept a game's setup and details as a link's pairs, and kept tallies, bests and the current
//! game beside the games. Each game is turned into today's JSON, and then imported like any other.

pub mod export;
pub mod migration;
pub mod storage;

use crate::descriptor::{BadGame, GameDescriptor};
use crate::figures::{Count, Figures};
use crate::import::UncheckedGame;
use crate::record;
use crate::row::Row;
use crate::saved_game::{GameStatus, LATEST_TIME, SaveState, SavedGame};
use crate::storable::Storable;
use crate::store::Unreadable;
use fourfold_core::game::{AsParams, Snapshot};
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::user_text::fingerprint;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

/// A game as an export of version 1 or 2 has it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct ReleasedGame {
    pub id: String,
    pub game: String,
    pub setup: String,
    pub notes: String,
    pub moves: String,
    pub cursor: usize,
    pub started: u64,
    pub updated: u64,
    pub deleted: Option<u64>,
    pub origin: Option<String>,
    /// All that is left of an erased game.
    #[serde(skip)]
    pub erased: Option<Snapshot>,
    /// It is a board on which the player had not moved.
    #[serde(skip)]
    pub is_blank: bool,
    /// It is the game that its page opened on.
    #[serde(skip)]
    pub is_current: bool,
    /// The keys of the stored texts that it was read from.
    #[serde(skip)]
    pub keys: Vec<String>,
}

/// The records of an export or a browser, from which each reader takes those that it knows.
pub struct ReleasedRecords {
    texts: BTreeMap<String, String>,
    /// The keys of raw stored texts. Damage in one of those does not make a file be refused.
    stored: BTreeSet<String>,
    unreadable: Vec<(String, Unreadable)>,
}

impl ReleasedRecords {
    pub fn new(mut records: BTreeMap<String, String>, stored: BTreeMap<String, String>) -> Self {
        let keys = stored.keys().cloned().collect();
        records.extend(stored);
        Self { texts: records, stored: keys, unreadable: Vec::new() }
    }

    /// Takes each record of a kind that `parse` can read, given its version and its JSON.
    pub fn take_with<T>(
        &mut self,
        kind: &str,
        latest_version: u32,
        parse: impl Fn(u32, &str) -> Option<T>,
    ) -> Vec<(String, T)> {
        let prefix = format!("{kind}:");
        let (taken, rest) = self.take_rest().into_iter().partition(|it| it.0.starts_with(&prefix));
        self.texts = rest;
        let mut records = Vec::new();
        for (key, text) in taken {
            let opened = record::open_envelope(&text, latest_version);
            match opened.and_then(|(version, json)| parse(version, json).ok_or(Unreadable::Damaged))
            {
                Ok(record) => records.push((key[prefix.len()..].to_owned(), record)),
                Err(why) => self.note_unreadable(key, why),
            }
        }
        records
    }

    /// Takes each record of a kind that had only one version, with its name.
    pub fn take<T: miniserde::Deserialize>(&mut self, kind: &str) -> Vec<(String, T)> {
        self.take_with(kind, 1, |_, json| miniserde::json::from_str(json).ok())
    }

    pub fn take_rest(&mut self) -> BTreeMap<String, String> {
        std::mem::take(&mut self.texts)
    }

    pub fn note_unreadable(&mut self, key: String, why: Unreadable) {
        self.unreadable.push((key, why));
    }

    /// What could not be read. Fails with the key of a damaged record for which a file is refused.
    pub fn into_unreadable(self) -> Result<Vec<(String, Unreadable)>, String> {
        let is_fatal = |(key, why): &&(String, Unreadable)| {
            *why == Unreadable::Damaged && !self.stored.contains(key)
        };
        match self.unreadable.iter().find(is_fatal) {
            Some((key, _)) => Err(key.clone()),
            None => Ok(self.unreadable),
        }
    }
}

/// Released games and totals in today's form.
#[derive(Default)]
pub struct Upgraded {
    pub games: Vec<UncheckedGame>,
    pub blanks: Vec<Row>,
    pub balances: Vec<Count>,
}

pub fn upgrade_all(
    released: &[ReleasedGame],
    records: &mut ReleasedRecords,
    games: &[GameDescriptor],
    here: &Figures,
) -> Upgraded {
    let released = storage::with_current_games(released, records);
    let mut all = Upgraded::default();
    for game in games {
        let upgraded = (game.upgrade)(&released, records, here);
        all.games.extend(upgraded.games);
        all.blanks.extend(upgraded.blanks);
        all.balances.extend(upgraded.balances);
    }
    for (game, number) in released.iter().zip(1..) {
        if GameDescriptor::find(games, &game.game).is_none() {
            let json = Err(BadGame::Illegal(InputError::UnknownGame(game.game.clone())));
            all.games.push(UncheckedGame { json, number, keys: game.keys.clone() });
        }
    }
    all.games.sort_by_key(|game| game.number);
    all
}

/// Upgrades the games of one kind, and the totals that were kept for them.
pub fn upgrade<G: Storable>(
    released: &[ReleasedGame],
    records: &mut ReleasedRecords,
    here: &Figures,
) -> Upgraded {
    let own = released.iter().zip(1..).filter(|(game, _)| game.game == G::SLUG);
    let latest = own.clone().map(|(game, _)| game.updated).max().unwrap_or(0);
    let (mut upgraded, mut games, mut numbers) = (Upgraded::default(), Vec::new(), Vec::new());
    for (game, number) in own {
        match read::<G>(game, latest) {
            Ok(saved) => {
                games.push((game, saved));
                numbers.push(number);
            }
            Err(_) if game.is_blank => {}
            Err(cause) => {
                let (json, keys) = (Err(BadGame::Illegal(cause)), game.keys.clone());
                upgraded.games.push(UncheckedGame { json, number, keys });
            }
        }
    }
    upgraded.balances = G::carry_over(&mut games, records, here);
    for ((game, saved), number) in games.into_iter().zip(numbers) {
        if !game.is_blank {
            let (json, keys) = (Ok(saved.to_json(&saved.moves)), game.keys.clone());
            upgraded.games.push(UncheckedGame { json, number, keys });
        } else if game.is_current {
            upgraded.blanks.push(saved.to_row());
        }
    }
    upgraded
}

/// Reads one game. `latest` is the time at which any game of its kind was last changed.
fn read<G: Storable>(game: &ReleasedGame, latest: u64) -> Result<SavedGame<G>, InputError> {
    let setup = G::Setup::read(&Params::parse(&game.setup))?;
    let status = match game.deleted {
        _ if game.is_blank => GameStatus::Blank,
        _ if game.erased.is_some() => GameStatus::Erased,
        Some(time) => GameStatus::Deleted(time),
        None => GameStatus::Listed,
    };
    let last_played = if game.is_current { latest.min(LATEST_TIME) + 1 } else { game.updated };
    let origin = game.origin.as_ref().and_then(|id| id.parse().ok());
    Ok(SavedGame {
        id: game.id.parse().unwrap_or_else(|()| GameId(fingerprint(game.id.as_bytes()))),
        details: G::read_released(game, &setup)?,
        setup,
        moves: game.moves.clone(),
        cursor: game.cursor,
        started: game.started,
        updated: game.updated,
        snapshot: game.erased.clone().unwrap_or_default(),
        state: SaveState { status, last_played, origin, revision: 0 },
    })
}
