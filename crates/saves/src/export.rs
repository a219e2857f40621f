//! Exporting all games and progress as one JSON file, a page of rows at a time.

use crate::descriptor::GameDescriptor;
use crate::export_file::{FORMAT, VERSION};
use crate::kinds::kind_of;
use crate::lookup::{self, GAME_PREFIX};
use crate::owner;
use crate::record::{self, PROGRESS_PREFIX, Record};
use crate::row::{Query, Row};
use crate::seats::SavedSeat;
use crate::store::Store;
use miniserde::json;
use std::collections::BTreeMap;
use std::rc::Rc;

const ROWS_A_PAGE: u32 = 200;

/// An export under way. The caller reads each page in a transaction, and joins the pieces of text.
pub struct Export<'a> {
    games: &'a [GameDescriptor],
    /// The rows that are left. `None` once all have been read.
    remaining: Option<Query>,
    has_games: bool,
    records: Vec<String>,
    /// What could not be read, exactly as it is stored.
    stored: BTreeMap<String, String>,
}

impl<'a> Export<'a> {
    /// Begins an export, and gives its first piece of text.
    pub fn begin(store: &mut Store, games: &'a [GameDescriptor]) -> (Self, String) {
        let from = GAME_PREFIX.to_owned();
        let remaining = Some(Query { from, limit: ROWS_A_PAGE, ..Query::keys(PROGRESS_PREFIX) });
        let mut stored = store.released_texts();
        stored.extend(store.unreadable_settings());
        let export = Self { games, remaining, has_games: false, records: Vec::new(), stored };
        let owner = json::to_string(&owner::read(store));
        (export, format!(r#"{{"format":"{FORMAT}","version":{VERSION},"owner":{owner},"games":["#))
    }

    /// The query for the next page, unless all have been added.
    pub fn next_page(&self) -> Option<Query> {
        self.remaining.clone()
    }

    /// Takes the answer to [`Self::next_page`], and gives the next piece of text.
    pub fn add_page(&mut self, rows: &[Rc<Row>]) -> String {
        self.remaining = self.remaining.take().zip(rows.last()).map(|(query, last)| {
            // The first key that comes after the last one.
            Query { from: format!("{}\0", last.key), ..query }
        });
        let mut text = String::new();
        for row in rows {
            let is_readable = match row.key.strip_prefix(PROGRESS_PREFIX) {
                Some(key) => self.add_record(key, &row.value),
                None => self.add_game(row, &mut text),
            };
            if !is_readable {
                self.stored.insert(row.key.clone(), row.to_json());
            }
        }
        text
    }

    fn add_game(&mut self, row: &Row, text: &mut String) -> bool {
        let game = GameDescriptor::find(self.games, lookup::slug_in(&row.key));
        let Some(json) = game.and_then(|game| (game.export)(row)) else { return false };
        if !json.is_empty() && std::mem::replace(&mut self.has_games, true) {
            text.push(',');
        }
        text.push_str(&json);
        true
    }

    fn add_record(&mut self, key: &str, value: &str) -> bool {
        let Some((kind, name)) = kind_of(self.games, key) else { return false };
        let is_legal =
            |slug: &str, link: &str| GameDescriptor::is_legal_position(self.games, slug, link);
        let is_readable = (kind.check)(name, value, &is_legal).is_ok();
        if is_readable && kind.is_exported {
            self.records.push(format!("{}:{value}", json::to_string(&key)));
        }
        is_readable
    }

    /// Gives the last piece of text.
    pub fn finish(mut self) -> String {
        // A seat holds a private key, whether or not it can be read.
        let seats = [record::row_key::<SavedSeat>(""), format!("{}:", SavedSeat::KIND)];
        self.stored.retain(|key, _| !seats.iter().any(|prefix| key.starts_with(prefix)));
        let (records, stored) = (self.records.join(","), json::to_string(&self.stored));
        format!(r#"],"records":{{{records}}},"stored":{stored}}}"#)
    }
}
