//! What the build wrote into the page, and the signals that pass to and from its boot script.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, FocusOptions, HtmlElement};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The path that the site is served under, with no trailing slash.
pub fn base() -> String {
    find("html").and_then(|root| root.get_attribute("data-base")).unwrap_or_default()
}

/// A path without the site's base, and without a trailing slash.
pub fn route_of(path: &str) -> String {
    path.strip_prefix(&base()).unwrap_or(path).trim_end_matches('/').to_owned()
}

pub fn href(route: &str) -> String {
    base() + route
}

pub fn full_url(route: &str) -> String {
    window().location().origin().unwrap_or_default() + &href(route)
}

/// The address and the size of a file that is fetched on first need.
pub fn engine_file(name: &str) -> (String, u32) {
    let meta = find(&format!(r#"meta[name="engine:{name}"]"#));
    let attribute =
        |name| meta.as_ref().and_then(|meta| meta.get_attribute(name)).unwrap_or_default();
    (attribute("content"), attribute("data-bytes").parse().unwrap_or(0))
}

pub fn tell_boot_script(event: &str) {
    if let Ok(event) = Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}

pub fn set_theme(theme: &str) {
    if let Some(root) = find("html") {
        let _ = root.set_attribute("data-theme", theme);
    }
    tell_boot_script("fourfold:theme");
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// Whether the event began in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// After Back and Forward, the router can skip the history entry of the next page. This adds it.
pub fn ensure_address(path: &str, rest: &str) {
    if window().location().pathname().is_ok_and(|shown| shown != path)
        && let Ok(history) = window().history()
    {
        let _ = history.push_state_with_url(&JsValue::UNDEFINED, "", Some(&[path, rest].concat()));
    }
}
