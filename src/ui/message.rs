use super::controls::Link;
use leptos::prelude::*;

/// A page with nothing to show but a sentence and a way on.
pub fn message_page(text: String, is_alert: bool, label: &'static str, route: String) -> AnyView {
    view! {
        <div class="page message">
            <p role=if is_alert { "alert" } else { "status" }>{text}</p>
            <Link label route class="primary" />
        </div>
    }
    .into_any()
}
