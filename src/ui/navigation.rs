//! Going between pages.

use super::reactive::effect_with_previous;
use super::timer::Timer;
use crate::platform::page;
use fourfold_core::route::Address;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::{BrowserUrl, LocationProvider};

/// The router's own `navigate`.
type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

/// Changes the page, from a handler, a timer or a reply.
#[derive(Clone, Copy)]
pub struct Navigator(StoredValue<Navigate, LocalStorage>);

pub fn use_navigator() -> Navigator {
    expect_context()
}

/// Provides the [`Navigator`], and moves the focus to each new page. Call it once, in the router.
pub fn provide_navigator() {
    provide_context(Navigator(StoredValue::new_local(Box::new(use_navigate()))));
    let (location, browser, timer) = (use_location(), use_context::<BrowserUrl>(), Timer::new());
    effect_with_previous(move |shown: Option<String>| {
        let path = location.pathname.get();
        let (query, fragment) = (location.search.get(), location.hash.get());
        // The router writes a clicked link's address only once it is told that the page is there.
        browser.iter().for_each(BrowserUrl::ready_to_complete);
        let route = page::route_of(&path);
        if let Some(shown) = shown {
            let is_other_page = shown != route;
            timer.after(0, move || {
                page::ensure_address(&path, &query, &fragment);
                // The player may have turned to one of the new page's controls by now.
                if is_other_page && page::find("main :focus").is_none() {
                    page::focus("main");
                }
            });
        }
        route
    });
}

impl Navigator {
    pub fn go(self, address: impl Into<Address>) {
        self.navigate(&address.into(), false);
    }

    /// Changes the address without adding an entry to the browser's history.
    pub fn replace(self, address: impl Into<Address>) {
        self.navigate(&address.into(), true);
    }

    fn navigate(self, address: &Address, replace: bool) {
        let options =
            NavigateOptions { resolve: false, replace, scroll: !replace, ..Default::default() };
        self.0.with_value(|navigate| navigate(&href(address), options));
    }
}

/// Waits until the router has finished navigating to this page. A `replace` any sooner would replace
/// the previous page's history entry.
pub async fn arrival() {
    TimeoutFuture::new(0).await;
}

/// The current path, without the site's base or a trailing slash.
pub fn use_path() -> Memo<String> {
    let pathname = use_location().pathname;
    derived_text(Box::new(move |_| page::route_of(&pathname.read())))
}

/// Works out a text, given the one before.
type Derive = Box<dyn Fn(Option<&String>) -> String + Send + Sync>;

// Boxed, so that the first download holds one copy of a memo's code.
fn derived_text(derive: Derive) -> Memo<String> {
    Memo::new(derive)
}

/// An address as a link's `href`, with the site's base path.
pub fn href(address: &Address) -> String {
    page::href(&address.to_string())
}

/// This page's query, without `lang`, followed by its fragment.
///
/// It ignores the next route's query and fragment, which arrive before this page is removed.
pub fn use_link() -> Memo<String> {
    let location = use_location();
    let path = move || page::route_of(&location.pathname.read());
    let own_path = untrack(path);
    derived_text(Box::new(move |before| match (path() == own_path, before) {
        (false, Some(before)) => before.clone(),
        _ => {
            let query = location.search.get();
            let pairs: Vec<_> =
                query.split('&').filter(|pair| !pair.starts_with("lang=")).collect();
            pairs.join("&") + &location.hash.get()
        }
    }))
}
