//! Buttons, links, switches and choices.

pub use super::icon::Icon;
use super::navigation::href;
use super::settings::{Setting, SettingValue, Toggle, use_setting};
use crate::platform::page;
use fourfold_core::route::Address;
use leptos::prelude::*;

/// How a button or a link is drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    #[default]
    Plain,
    /// Emphasised, for the action that most players want next.
    Primary,
    /// Coloured words, with no box.
    Quiet,
    /// Only the icon shows; the label is for assistive technology.
    Icon,
    /// A row in a sheet's list.
    Entry,
}

fn classes(look: Look, class: &str) -> String {
    ["button", look.into(), class].join(" ")
}

/// Call when a control is removed. If the focus was lost with it, moves the focus to the open
/// sheet, an exercise's task, the offer to undo a deletion, or the page.
pub fn rescue_focus() {
    queue_microtask(|| {
        let is_lost = |focused: web_sys::Element| matches!(&*focused.tag_name(), "BODY" | "MAIN");
        if document().active_element().is_none_or(is_lost) {
            let places = ["dialog[open] button", ".exercise .lead", ".undo-bar button", "main"];
            places
                .into_iter()
                .find(|place| page::find(place).is_some())
                .inspect(|it| page::focus(it));
        }
    });
}

/// An icon beside words.
#[component]
pub fn Glyph(#[prop(into)] icon: Option<Icon>) -> impl IntoView {
    view! { <span class="glyph" inner_html=icon.map(Icon::html).unwrap_or_default()></span> }
}

/// A button. It stays in the tab order while disabled, so that it does not lose the focus.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    /// Extra CSS classes. With `closes`, a press also closes the sheet that holds the button.
    #[prop(optional)]
    class: &'static str,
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
        <button
            type="button"
            class=classes(look, class)
            aria-disabled=move || disabled.get().then_some("true")
            on:click=press
        >
            <Glyph icon />
            <span class="label" prop:textContent=move || label.get()></span>
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn Link(
    #[prop(into)] label: String,
    #[prop(into)] to: Address,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=classes(look, class) href=href(&to)>
            <Glyph icon />
            <span class="label">{label}</span>
        </a>
    }
}

/// A row of buttons that picks one of a few options, each a value and its label.
#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    options: Vec<(T, String)>,
    value: impl Fn() -> T + Send + Sync + 'static,
    on_pick: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let (values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let picked = {
        let values = values.clone();
        move || values.iter().position(|option| *option == value())
    };
    choice_by_index(label, labels, Box::new(picked), Box::new(move |index| on_pick(values[index])))
}

// Not generic, so that the wasm holds only one copy of it.
fn choice_by_index(
    label: String,
    labels: Vec<String>,
    picked: Box<dyn Fn() -> Option<usize> + Send + Sync>,
    on_pick: Box<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let (picked, on_pick) = (Signal::derive(picked), Callback::new(on_pick));
    let option = move |(index, text): (usize, String)| {
        let is_picked = move || if picked.get() == Some(index) { "true" } else { "false" };
        view! {
            <button type="button" aria-pressed=is_picked on:click=move |_| on_pick.run(index)>
                {text}
            </button>
        }
    };
    let caption = label.clone();
    view! {
        <div class="choice" role="group" aria-label=label>
            <span class="caption" aria-hidden="true">
                {caption}
            </span>
            <div class="options">{labels.into_iter().enumerate().map(option).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// A choice among all of a setting's values.
#[component]
pub fn SettingChoice<T: SettingValue + strum::IntoEnumIterator>(
    label: String,
    setting: Setting<T>,
    /// Gives a value's label from its stored name.
    name: fn(&'static str) -> String,
) -> impl IntoView {
    let setting = use_setting(setting);
    let options = T::iter().map(|value| (value, name(value.into()))).collect();
    view! {
        <Choice label options value=move || setting.get() on_pick=move |value| setting.set(value) />
    }
}

/// An on/off switch for a setting.
#[component]
pub fn Switch(#[prop(into)] label: String, setting: Setting<Toggle>) -> impl IntoView {
    let setting = use_setting(setting);
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked=move || if setting.is_on() { "true" } else { "false" }
            on:click=move |_| setting.set(if setting.is_on() { Toggle::Off } else { Toggle::On })
        >
            {label}
        </button>
    }
}

/// A list of statistics, each a label and a value.
#[component]
pub fn Figures(figures: Vec<(String, String)>) -> impl IntoView {
    let figure = |(label, value): (String, String)| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

#[component]
pub fn Progress(#[prop(into)] label: String, #[prop(into)] percent: Signal<u32>) -> impl IntoView {
    view! { <progress aria-label=label max="100" value=move || percent.get().to_string()></progress> }
}
