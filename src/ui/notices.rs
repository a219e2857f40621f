//! Messages that lie over the top of the page, where it has no controls, so that nothing moves.

use super::button::{button, rescue_focus};
use super::input::on_key;
use super::reactive::{dynamic, effect};
use super::sheet::sheet;
use super::tag::tag;
use super::timer::Timer;
use crate::platform::page;
use crate::platform::share::{self, Shared};
use fourfold_core::route::Address;
use fourfold_play::icon::Icon;
use fourfold_play::item::{ButtonLabel, Look};
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;
use std::sync::Arc;

/// Long enough to read a line.
const BRIEF_MS: u32 = 3500;
/// Long enough to read a reason, or to reach a button.
const LASTING_MS: u32 = 12_000;

/// A button on a message. Its action outlives the page that offered it.
#[derive(Clone)]
pub struct Offer {
    label: String,
    action: Arc<dyn Fn() + Send + Sync>,
}

impl Offer {
    pub fn new(label: String, action: impl Fn() + Send + Sync + 'static) -> Self {
        Self { label, action: Arc::new(action) }
    }
}

/// What a notice says.
#[derive(Clone)]
pub struct Message {
    pub text: String,
    pub is_alert: bool,
    pub offer: Option<Offer>,
}

/// Shows short-lived messages. Each takes the place of the one before.
#[derive(Clone, Copy)]
pub struct Notices {
    message: RwSignal<Option<Message>>,
    /// A link that could be neither shared nor copied.
    unshared: RwSignal<Option<Message>>,
    /// A problem with the storage, which stays until it is dismissed or gone.
    pub storage: RwSignal<Option<Message>>,
    /// The offer of a new version, which stays until it is dismissed.
    pub update: RwSignal<Option<Message>>,
}

pub fn use_notices() -> Notices {
    expect_context()
}

pub fn provide_notices() {
    let [message, unshared, storage, update] = [(); 4].map(|()| RwSignal::new(None));
    provide_context(Notices { message, unshared, storage, update });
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
        let offer = Some(Offer::new(label, action));
        self.message.set(Some(Message { text, is_alert: false, offer }));
    }

    /// Takes down an alert that no longer applies.
    pub fn clear_alert(self) {
        if self.message.get_untracked().is_some_and(|message| message.is_alert) {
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
                Shared::Unavailable => {
                    self.unshared.set(Some(Message { text: whole, is_alert: false, offer: None }))
                }
            }
            then(shared);
        });
    }
}

/// The notice in one of the three places, if it has one. `on_press` runs before its button's action.
fn notice(place: RwSignal<Option<Message>>, on_press: fn(RwSignal<Option<Message>>)) -> AnyView {
    dynamic(move || {
        let Some(Message { text, is_alert, offer }) = place.get() else { return Vec::new() };
        on_key(move |event| (event.key() == "Escape").then(|| place.set(None)).is_some());
        on_cleanup(rescue_focus);
        let accept = offer.map(|Offer { label, action }| {
            let accept = move || {
                on_press(place);
                action();
            };
            button(&ButtonLabel::new(label, None, Look::Primary), "", Rc::new(accept))
        });
        let dismiss = ButtonLabel::new(t!(dismiss), Some(Icon::Close), Look::Icon);
        let words = tag("p", "").maybe("role", is_alert.then_some("alert")).text(&text);
        let children = [words].into_iter().chain(accept).chain([button(
            &dismiss,
            "",
            Rc::new(move || place.set(None)),
        )]);
        vec![
            tag("div", if is_alert { "notice alert" } else { "notice" })
                .children(children.collect()),
        ]
    })
}

/// The notices, the most urgent first, and the sheet that shows a link that could not be shared.
pub fn notices() -> AnyView {
    let (Notices { message, storage, update, unshared }, timer) = (use_notices(), Timer::new());
    effect(move || {
        if let Some(Message { is_alert, offer, .. }) = message.get() {
            timer.after(
                if is_alert || offer.is_some() { LASTING_MS } else { BRIEF_MS },
                move || message.set(None),
            );
        }
    });
    let link = move || {
        let select_all = |event| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
        let text = unshared.get().map(|link| link.text).unwrap_or_default();
        let field = tag("textarea", "")
            .attr("readonly", "")
            .attr("rows", "5")
            .attr("aria-label", &t!(link));
        field.on("focus", Rc::new(select_all)).text(&text)
    };
    let title = move || unshared.get().map(|_| t!(copy_this_link));
    let polite = vec![notice(update, |_| ()), notice(message, |place| place.set(None))];
    tag("div", "notices").children(vec![
        notice(storage, |_| ()),
        tag("div", "").attr("aria-live", "polite").children(polite),
        sheet(Rc::new(title), Rc::new(move || unshared.set(None)), Rc::new(link)),
    ])
}
