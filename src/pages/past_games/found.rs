//! The games that a selection finds.

use super::selection::{Filter, Selection, SelectionSignal};
use crate::ui::reactive::effect;
use crate::ui::store::{use_query, use_store};
use fourfold_games::list::PastGame;
use fourfold_saves::lookup;
use fourfold_saves::transaction::Transaction;
use leptos::prelude::*;
use std::cell::RefCell;

thread_local! {
    /// What was found last. Back shows it at once, so that the browser can restore the scrolling.
    static LAST_FOUND: RefCell<Option<Found>> = const { RefCell::new(None) };
}

/// One page of games.
#[derive(Clone, PartialEq)]
pub struct Found {
    selection: Selection,
    pub games: Vec<PastGame>,
    /// How many games the selection admits, shown or not.
    pub matching: u64,
    /// How many there are without its filters.
    pub unfiltered: u64,
}

impl Found {
    fn read(transaction: &mut Transaction, &selection: &Selection) -> Self {
        let (slugs, lists) = (selection.slugs(), selection.lists());
        let limit = selection.limit.try_into().unwrap_or(u32::MAX);
        let rows = lookup::merged_lists(transaction, &slugs, lists, limit);
        let all = Selection { game: None, filter: Filter::Any, ..selection };
        Self {
            selection,
            games: rows.iter().filter_map(|row| PastGame::read(transaction, row)).collect(),
            matching: lookup::count(transaction, &slugs, lists),
            unfiltered: lookup::count(transaction, &all.slugs(), all.lists()),
        }
    }

    pub fn has_more(&self) -> bool {
        self.matching > self.selection.limit as u64
    }
}

/// The selected games, once they have been read.
pub fn use_found(selection: SelectionSignal) -> RwSignal<Option<Found>> {
    let wanted = untrack(|| selection.get());
    let in_this_tab = move || Selection { tab: wanted.tab, ..selection.get() };
    let (found, store) = (use_query(in_this_tab, Found::read), use_store());
    found.set(LAST_FOUND.take().filter(|last| last.selection == wanted));
    effect(move || {
        LAST_FOUND.set(found.get());
        // Reading may have come upon something unreadable, which the page then lists.
        store.changed();
    });
    found
}
