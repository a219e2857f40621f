//! The records of every game.

use crate::games::{connect_four, twenty48};
use leptos::prelude::*;

#[component]
pub fn Records() -> impl IntoView {
    view! { <div class="records">{connect_four::records()} {twenty48::records()}</div> }
}
