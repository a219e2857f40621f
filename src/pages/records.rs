//! The records of every game.

use crate::ui::study::StudyView;
use fourfold_games::each_game;
use leptos::prelude::*;

#[component]
pub fn Records() -> impl IntoView {
    view! { <div class="records">{each_game!(G with study => G::records()).collect_view()}</div> }
}
