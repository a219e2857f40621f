//! The records of every game.

use crate::ui::play::game_pages::GamePages;
use fourfold_games::each_game;
use leptos::prelude::*;

#[component]
pub fn Records() -> impl IntoView {
    view! { <div class="records">{each_game!(G => G::records())}</div> }
}
