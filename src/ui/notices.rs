//! Messages that lie over the page, so that nothing moves when one appears.

use super::controls::Button;
use super::sheet::Sheet;
use super::timer::Timer;
use crate::platform::page;
use crate::platform::share::{self, Shared};
use leptos::prelude::*;
use std::sync::Arc;

type Action = Arc<dyn Fn() + Send + Sync>;

const PASSING_MS: u32 = 3500;

#[derive(Clone)]
struct Message {
    text: String,
    is_alert: bool,
    action: Option<(&'static str, Action)>,
}

thread_local! {
    static MESSAGE: ArcRwSignal<Option<Message>> = ArcRwSignal::default();
    static UNSHARED: ArcRwSignal<String> = ArcRwSignal::default();
}

fn show(message: Option<Message>) {
    MESSAGE.with(|shown| shown.set(message));
}

/// Goes away by itself.
pub fn inform(text: String) {
    show(Some(Message { text, is_alert: false, action: None }));
}

/// Stays until it is dismissed.
pub fn alert(text: String) {
    show(Some(Message { text, is_alert: true, action: None }));
}

pub fn offer(text: String, label: &'static str, action: Action) {
    show(Some(Message { text, is_alert: false, action: Some((label, action)) }));
}

/// Takes down an alert that no longer applies.
pub fn clear_alert() {
    if MESSAGE.with(|shown| {
        shown.with_untracked(|message| message.as_ref().is_some_and(|message| message.is_alert))
    }) {
        show(None);
    }
}

/// By the share sheet, else the clipboard, else by showing the link.
pub fn share(message: String, route: &str) {
    let url = page::full_url(route);
    let whole = if message.is_empty() { url.clone() } else { format!("{message}\n{url}") };
    wasm_bindgen_futures::spawn_local(async move {
        match share::share(&message, &url, &whole).await {
            Shared::Sent | Shared::Cancelled => {}
            Shared::Copied => inform("Link copied. Paste it into any chat.".into()),
            Shared::Unavailable => UNSHARED.with(|unshared| unshared.set(whole)),
        }
    });
}

#[component]
pub fn Notice(
    text: String,
    is_alert: bool,
    on_dismiss: Callback<()>,
    #[prop(optional)] action: Option<AnyView>,
) -> impl IntoView {
    view! {
        <div class="notice" class:alert=is_alert>
            <p role=is_alert.then_some("alert")>{text}</p>
            {action}
            <Button label="Dismiss" icon="close" class="icon" on_press=on_dismiss />
        </div>
    }
}

/// The latest message, and the sheet that shows a link when it could not be shared.
#[component]
pub fn Messages() -> impl IntoView {
    let (message, unshared) =
        (MESSAGE.with(Clone::clone), RwSignal::from(UNSHARED.with(Clone::clone)));
    let (timer, is_link_shown) = (Timer::new(), RwSignal::new(false));
    Effect::new(move || is_link_shown.set(!unshared.read().is_empty()));
    let notice = move || {
        let Message { text, is_alert, action } = message.get()?;
        let passes = !is_alert && action.is_none();
        timer.after(PASSING_MS, move || {
            if passes {
                show(None);
            }
        });
        let action = action.map(|(label, action)| {
            let act = move || {
                show(None);
                action();
            };
            view! { <Button label class="primary" on_press=act /> }
        });
        Some(view! {
            <Notice
                text
                is_alert
                on_dismiss=Callback::new(|()| show(None))
                action=action.into_any()
            />
        })
    };
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        <div aria-live="polite">{notice}</div>
        <Sheet title="Copy this link" open=is_link_shown>
            <textarea
                readonly
                rows="5"
                aria-label="Link"
                prop:value=move || unshared.get()
                on:focus=select_all
            ></textarea>
        </Sheet>
    }
}
