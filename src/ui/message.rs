//! A page that shows only a message and one link.

use super::controls::{Link, Look};
use fourfold_core::route::Address;
use leptos::prelude::*;

#[component]
pub fn MessagePage(
    #[prop(into)] text: String,
    #[prop(optional)] is_alert: bool,
    /// The link's text.
    #[prop(into)]
    label: String,
    #[prop(into)] to: Address,
) -> impl IntoView {
    view! {
        <div class="page message">
            <p role=if is_alert { "alert" } else { "status" }>{text}</p>
            <Link label to look=Look::Primary />
        </div>
    }
}
