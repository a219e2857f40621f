//! The records of every game.

use crate::ui::play::game_pages::GamePages;
use fourfold_games::each_game;
use fourfold_saves::entry::Entry;
use leptos::prelude::*;

#[component]
pub fn Records(entries: Memo<Vec<Entry>>) -> impl IntoView {
    let sections = move || entries.with(|entries| Vec::from(each_game!(G => G::records(entries))));
    view! { <div class="records">{sections}</div> }
}
