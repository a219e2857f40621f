//! Buttons, links, switches and choices as components, for pages that keep their state in signals.

use super::button::{Press, button, choice, rescue_focus};
use super::reactive::dynamic;
use super::settings::{Setting, SettingValue, Toggle, use_setting};
use fourfold_core::route::Address;
pub use fourfold_play::icon::Icon;
use fourfold_play::item::ButtonLabel;
pub use fourfold_play::item::Look;
use leptos::prelude::*;
use std::rc::Rc;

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
    let press: Press = Rc::new(move || _ = on_press.try_run(()));
    dynamic(move || {
        let shown = ButtonLabel {
            is_disabled: disabled.get(),
            ..ButtonLabel::new(label.get(), icon, look)
        };
        button(&shown, class, press.clone())
    })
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
    button(
        &ButtonLabel { address: Some(to), ..ButtonLabel::new(label, icon, look) },
        class,
        Rc::new(|| ()),
    )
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
    choice_by_index(label, labels, Box::new(picked), Rc::new(move |index| on_pick(values[index])))
}

// Not generic, so that the wasm holds only one copy of it.
fn choice_by_index(
    label: String,
    labels: Vec<String>,
    picked: Box<dyn Fn() -> Option<usize>>,
    on_pick: Rc<dyn Fn(usize)>,
) -> AnyView {
    dynamic(move || {
        let option = |(index, label): (usize, &String)| {
            let (shown, on_pick) =
                (ButtonLabel::new(label.clone(), None, Look::Option), on_pick.clone());
            button(
                &ButtonLabel { is_on: picked() == Some(index), ..shown },
                "",
                Rc::new(move || on_pick(index)),
            )
        };
        choice(&label, labels.iter().enumerate().map(option).collect())
    })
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
    let flip: Press =
        Rc::new(move || setting.set(if setting.is_on() { Toggle::Off } else { Toggle::On }));
    dynamic(move || {
        let shown = ButtonLabel::new(label.clone(), None, Look::Switch);
        button(&ButtonLabel { is_on: setting.is_on(), ..shown }, "", flip.clone())
    })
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
