//! Buttons, links, switches and choices.

use super::settings::Setting;
use crate::platform::page;
use leptos::prelude::*;

/// One of the symbols in `index.html`.
fn icon_html(name: &str) -> String {
    if name.is_empty() {
        String::new()
    } else {
        format!(r##"<svg aria-hidden="true"><use href="#icon-{name}"/></svg>"##)
    }
}

/// When a focused control goes, the focus moves to the page or the open sheet and is not lost.
pub fn rescue_focus() {
    queue_microtask(|| {
        if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
            page::focus(if page::find("dialog[open]").is_some() {
                "dialog[open] button"
            } else {
                "main"
            });
        }
    });
}

/// A disabled one keeps its place in the tab order, so that the focus stays on it.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into, optional)] disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    on_cleanup(rescue_focus);
    let press = move |_| {
        if disabled.try_get_untracked() == Some(false) {
            on_press.run(());
        }
    };
    view! {
        <button type="button" class=format!("button {class}") aria-disabled=move || disabled.get().then_some("true") on:click=press>
            <span class="glyph" inner_html=icon_html(icon)></span>
            <span class="label">{move || label.get()}</span>
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn Link(
    #[prop(into)] label: String,
    #[prop(into)] route: String,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=page::href(&route)>
            <span class="glyph" inner_html=icon_html(icon)></span>
            <span class="label">{label}</span>
        </a>
    }
}

/// One of a few options, each a value and its label.
#[component]
pub fn Choice(
    label: &'static str,
    options: Vec<(String, String)>,
    #[prop(into)] value: Signal<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let option = move |(option, text): (String, String)| {
        let picked = option.clone();
        let is_picked = move || if value.get() == option { "true" } else { "false" };
        view! { <button type="button" aria-pressed=is_picked on:click=move |_| on_pick.run(picked.clone())>{text}</button> }
    };
    view! {
        <div class="choice" role="group" aria-label=label>
            <span class="caption" aria-hidden="true">{label}</span>
            <div class="options">{options.into_iter().map(option).collect_view()}</div>
        </div>
    }
}

pub fn options(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.to_owned(), label.to_owned())).collect()
}

#[component]
pub fn SettingChoice(
    label: &'static str,
    setting: Setting,
    choices: &'static [(&'static str, &'static str)],
) -> impl IntoView {
    let on_pick = Callback::new(move |value: String| setting.set(&value));
    view! { <Choice label options=options(choices) value=Signal::derive(move || setting.get()) on_pick /> }
}

#[component]
pub fn Switch(label: &'static str, setting: Setting) -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked=move || if setting.is_on() { "true" } else { "false" }
            on:click=move |_| setting.set(if setting.is_on() { "off" } else { "on" })
        >
            {label}
        </button>
    }
}

/// Labelled figures.
#[component]
pub fn Figures(figures: Vec<(String, String)>) -> impl IntoView {
    let figure =
        |(label, value): (String, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

#[component]
pub fn Progress(label: &'static str, #[prop(into)] percent: Signal<u32>) -> impl IntoView {
    view! { <progress aria-label=label max="100" value=move || percent.get().to_string()></progress> }
}
