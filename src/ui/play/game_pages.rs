//! What the site's own pages need of each game's views.

use crate::ui::lazy::{Loading, Page};
use fourfold_core::route::GamePage;
use leptos::prelude::*;

/// A game's pages, and its part of the records.
pub trait GamePages {
    /// Fetches the code for one of the game's pages.
    fn load(page: GamePage) -> Loading<Page>;

    /// The game's section of the Records tab.
    fn records() -> AnyView;
}
