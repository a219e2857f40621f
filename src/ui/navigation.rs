//! Going between routes, which are written here without the site's base.

use super::timer::Timer;
use crate::platform::page;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use std::cell::OnceCell;

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static NAVIGATE: OnceCell<Navigate> = const { OnceCell::new() };
}

/// Called once, inside the router.
pub fn connect() {
    NAVIGATE.with(|navigate| drop(navigate.set(Box::new(use_navigate()))));
    let (location, timer) = (use_location(), Timer::new());
    let route = Memo::new(move |_| page::route_of(&location.pathname.read()));
    Effect::new(move |shown: Option<()>| {
        // Reading it starts the memo, which tracking alone does not.
        route.with(|_| ());
        if shown.is_some() {
            timer.after(0, move || {
                page::ensure_address(
                    &location.pathname.get_untracked(),
                    &location.hash.get_untracked(),
                );
                page::focus("main");
            });
        }
    });
}

fn navigate(route: &str, replace: bool) {
    let options =
        NavigateOptions { resolve: false, replace, scroll: !replace, ..NavigateOptions::default() };
    NAVIGATE.with(|navigate| navigate.get().map(|navigate| navigate(&page::href(route), options)));
}

pub fn go(route: &str) {
    navigate(route, false);
}

/// Changes the address without leaving a step for Back.
pub fn replace(route: &str) {
    navigate(route, true);
}

/// The query and the fragment. It ignores the next route's, which arrive before this page goes.
pub fn use_link() -> Memo<String> {
    let location = use_location();
    let path = move || page::route_of(&location.pathname.read());
    let own_path = untrack(path);
    Memo::new(move |before: Option<&String>| match before {
        Some(before) if path() != own_path => before.clone(),
        _ => {
            path();
            location.search.get() + &location.hash.get()
        }
    })
}
