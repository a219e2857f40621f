//! A builder for the elements of the frame, the play page and the study pages.
//!
//! `view!` makes a type for each kind of element and attribute, and the wasm holds the code of every
//! one. These are Leptos's custom elements and attributes, which share theirs. Pages whose size matters
//! less use `view!`.

use super::reactive::effect;
use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev;
use leptos::html::{custom, inner_html};
use leptos::prelude::*;
use leptos::tachys::html::directive::directive;
use leptos::tachys::html::property::prop;
use std::rc::Rc;
use web_sys::{Element, Event};

/// An element that is being described.
pub struct Tag {
    name: &'static str,
    attributes: Vec<AnyAttribute>,
}

/// Begins an element. `class` may be empty.
pub fn tag(name: &'static str, class: &str) -> Tag {
    Tag { name, attributes: Vec::new() }.maybe("class", Some(class).filter(|it| !it.is_empty()))
}

/// A span of text.
pub fn span(class: &str, text: &str) -> AnyView {
    tag("span", class).text(text)
}

impl Tag {
    fn with(mut self, attribute: AnyAttribute) -> Self {
        self.attributes.push(attribute);
        self
    }

    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.with(custom_attribute(name, value.to_owned()).into_any_attr())
    }

    /// Adds an attribute, if it has a value.
    pub fn maybe(self, name: &'static str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.attr(name, value),
            None => self,
        }
    }

    /// Hides it from assistive technology.
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    pub fn on(self, event: &'static str, handler: Rc<dyn Fn(Event)>) -> Self {
        self.with(ev::on(ev::Custom::<Event>::new(event), move |it| handler(it)).into_any_attr())
    }

    /// Calls `hook` with the element as soon as it exists.
    pub fn on_built(self, hook: Rc<dyn Fn(Element)>) -> Self {
        self.with(
            directive(|element: Element, hook: Rc<dyn Fn(Element)>| hook(element), hook)
                .into_any_attr(),
        )
    }

    /// Draws on the element soon, and again whenever a signal that `draw` reads changes.
    pub fn redraw(self, draw: Rc<dyn Fn(&Element)>) -> Self {
        self.on_built(Rc::new(move |element| {
            let draw = draw.clone();
            effect(move || draw(&element));
        }))
    }

    /// Leptos keeps an element on redrawing only if its name is as the DOM spells it.
    fn dom_name(&self) -> String {
        self.name.to_ascii_uppercase()
    }

    /// The element, with nothing in it but what a hook writes.
    pub fn empty(self) -> AnyView {
        custom(self.dom_name()).add_any_attr(self.attributes).into_any()
    }

    /// The element with text. A browser's translation replaces text nodes, so this sets the property.
    pub fn text(self, text: &str) -> AnyView {
        self.with(prop("textContent", text.to_owned()).into_any_attr()).empty()
    }

    /// The element with markup, which must hold none of a user's text.
    pub fn html(self, html: &str) -> AnyView {
        self.with(inner_html(html.to_owned()).into_any_attr()).empty()
    }

    pub fn children(self, children: Vec<AnyView>) -> AnyView {
        custom(self.dom_name()).add_any_attr(self.attributes).child(children).into_any()
    }
}
