//! What the site's own pages need of each game's views.

use crate::ui::lazy::{Loading, Page};
use fourfold_core::route::GamePage;
use fourfold_saves::entry::Entry;
use leptos::prelude::*;

/// A game's pages, and its part of the records.
pub trait GamePages {
    fn load(page: GamePage) -> Loading<Page>;

    /// `entries` has the latest first, and holds every game's, deleted ones too.
    fn records(entries: &[Entry]) -> AnyView;
}
