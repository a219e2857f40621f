//! DOM helpers, the values that the build wrote into the page, and events for its boot script.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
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

/// Dispatches an event on the window, where the boot script listens.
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

/// Marks the page as about to change. The stylesheet then lets no click through.
pub fn set_busy(is_busy: bool) {
    if let Some(body) = find("body") {
        let _ = body.set_attribute("aria-busy", if is_busy { "true" } else { "false" });
    }
}

pub fn is_busy() -> bool {
    find("body[aria-busy=true]").is_some()
}

/// Sets a style through the DOM, since the site's policy allows no `style` attribute.
pub fn set_style(element: &Element, property: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(property, value);
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// The nearest element that matches `selector`, from where the event began outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// Listens to an event in the capture phase, before any element, for as long as the page lives.
pub fn capture(name: &str, handler: impl Fn(&Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event| handler(&event)).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}

#[wasm_bindgen]
extern "C" {
    type VisualViewport;
    #[wasm_bindgen(thread_local_v2, js_name = visualViewport)]
    static VIEWPORT: VisualViewport;
    #[wasm_bindgen(method, getter)]
    fn height(this: &VisualViewport) -> f64;
}

/// Whether the page is taller than what is in view, as it also is when zoomed in.
pub fn can_scroll() -> bool {
    let in_view = VIEWPORT.with(VisualViewport::height);
    find("html").is_some_and(|root| f64::from(root.scroll_height()) > in_view + 1.0)
}

/// Whether less than a screenful is left to scroll.
pub fn is_near_the_end() -> bool {
    find("html")
        .is_some_and(|root| root.scroll_height() - root.scroll_top() < 2 * root.client_height())
}

/// After Back and Forward, the router can skip the history entry of the next address. This adds it.
pub fn ensure_address(path: &str, query: &str, fragment: &str) {
    let shown = window().location();
    let is_shown = shown.pathname().is_ok_and(|shown| shown == path)
        && shown.hash().is_ok_and(|shown| shown == fragment);
    if !is_shown && let Ok(history) = window().history() {
        let address = [path, if query.is_empty() { "" } else { "?" }, query, fragment].concat();
        let _ = history.push_state_with_url(&JsValue::UNDEFINED, "", Some(&address));
    }
}

/// The address of the broker that the site was built with, if it has one.
pub fn broker_address() -> Option<String> {
    find("meta[name=relay]")?.get_attribute("content").filter(|address| !address.is_empty())
}

pub fn has_broker() -> bool {
    thread_local!(static HAS_BROKER: bool = broker_address().is_some());
    HAS_BROKER.with(|has_broker| *has_broker)
}
