//! Messages that lie over the top of the page, where it has no controls, so that nothing moves.

use super::controls::{Button, Icon, Look};
use super::input::on_key;
use super::reactive::{dynamic, effect};
use super::sheet::Sheet;
use super::timer::Timer;
use crate::platform::page;
use crate::platform::share::{self, Shared};
use fourfold_core::route::Address;
use fourfold_text::t;
use leptos::prelude::*;
use std::sync::Arc;

/// Long enough to read a line.
const BRIEF_MS: u32 = 3500;
/// Long enough to read a reason, or to reach a button.
const LASTING_MS: u32 = 12_000;

/// A button on a message. Its action outlives the page that offered it.
#[derive(Clone)]
struct Offer {
    label: String,
    action: Arc<dyn Fn() + Send + Sync>,
}

/// What a notice says.
#[derive(Clone)]
struct Message {
    text: String,
    is_alert: bool,
    offer: Option<Offer>,
}

/// Shows short-lived messages. Each takes the place of the one before.
#[derive(Clone, Copy)]
pub struct Notices {
    message: RwSignal<Option<Message>>,
    /// A link that could be neither shared nor copied.
    unshared: RwSignal<String>,
}

pub fn use_notices() -> Notices {
    expect_context()
}

pub fn provide_notices() {
    provide_context(Notices { message: RwSignal::default(), unshared: RwSignal::default() });
}

impl Notices {
    pub fn inform(self, text: String) {
        self.message.set(Some(Message { text, is_alert: false, offer: None }));
    }

    /// Shows a message about something that went wrong.
    pub fn alert(self, text: String) {
        self.message.set(Some(Message { text, is_alert: true, offer: None }));
    }

    /// Shows a message with a button, such as Undo, that runs `action`.
    pub fn offer(self, text: String, label: String, action: impl Fn() + Send + Sync + 'static) {
        let offer = Some(Offer { label, action: Arc::new(action) });
        self.message.set(Some(Message { text, is_alert: false, offer }));
    }

    /// Takes down an alert that no longer applies.
    pub fn clear_alert(self) {
        if self.message.read_untracked().as_ref().is_some_and(|message| message.is_alert) {
            self.message.set(None);
        }
    }

    /// Shares a link by the system's share sheet, else the clipboard, else by showing it.
    pub fn share(self, message: String, address: &Address) {
        self.share_then(message, address, Box::new(drop));
    }

    /// Like `share`, and passes the outcome to `then`.
    pub fn share_then(self, message: String, address: &Address, then: Box<dyn FnOnce(Shared)>) {
        let url = page::full_url(&address.to_string());
        let whole = if message.is_empty() { url.clone() } else { format!("{message}\n{url}") };
        wasm_bindgen_futures::spawn_local(async move {
            let shared = share::share(&message, &url, &whole).await;
            match shared {
                Shared::Sent | Shared::Cancelled => {}
                Shared::Copied => self.inform(t!(link_copied)),
                Shared::Unavailable => self.unshared.set(whole),
            }
            then(shared);
        });
    }
}

/// A notice that stays for as long as it is mounted. Its children are its buttons.
#[component]
pub fn Notice(
    text: String,
    #[prop(optional)] is_alert: bool,
    #[prop(into)] on_dismiss: Callback<()>,
    children: Children,
) -> impl IntoView {
    on_key(move |event| (event.key() == "Escape").then(|| on_dismiss.run(())).is_some());
    view! {
        <div class="notice" class:alert=is_alert>
            <p role=is_alert.then_some("alert")>{text}</p>
            {children()}
            <Button label=t!(dismiss) icon=Icon::Close look=Look::Icon on_press=on_dismiss />
        </div>
    }
}

/// The latest message, and the sheet that shows a link when it could not be shared.
#[component]
pub fn Messages() -> impl IntoView {
    let Notices { message, unshared } = use_notices();
    let (timer, is_link_shown) = (Timer::new(), RwSignal::new(false));
    effect(move || is_link_shown.set(!unshared.read().is_empty()));
    let dismiss = move || message.set(None);
    let notice = move || {
        let Message { text, is_alert, offer } = message.get()?;
        timer.after(if is_alert || offer.is_some() { LASTING_MS } else { BRIEF_MS }, dismiss);
        let button = offer.map(|Offer { label, action }| {
            let accept = move || {
                dismiss();
                action();
            };
            view! { <Button label look=Look::Primary on_press=accept /> }
        });
        Some(view! {
            <Notice text is_alert on_dismiss=dismiss>
                {button}
            </Notice>
        })
    };
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        <div aria-live="polite">{dynamic(notice)}</div>
        <Sheet title=t!(copy_this_link) open=is_link_shown>
            <textarea
                readonly
                rows="5"
                aria-label=t!(link)
                prop:value=move || unshared.get()
                on:focus=select_all
            ></textarea>
        </Sheet>
    }
}
