//! The records of every game.

use crate::app::catalogue::each_game;
use crate::kit::library::entry::Entry;
use crate::ui::play::game_pages::GamePages;
use leptos::prelude::*;

#[component]
pub fn Records(entries: Memo<Vec<Entry>>) -> impl IntoView {
    let sections = move || entries.with(|entries| Vec::from(each_game!(G => G::records(entries))));
    view! { <div class="records">{sections}</div> }
}
