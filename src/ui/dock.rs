//! The controls under a game's board: a line of help, a row of buttons, and the toolbar.

use super::controls::{Button, Icon, Look};
use super::keys::on_undo_keys;
use super::reactive::effect;
use super::settings::{SOUND, Setting, Toggle, use_setting};
use super::timer::Timer;
use fourfold_text::t;
use leptos::prelude::*;

const SOUND_OFFERED: Setting<Toggle> = Setting { name: "sound-offered", default: Toggle::Off };
const SOUND_OFFER_MS: u32 = 15_000;

/// The line of help under the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Help {
    pub text: String,
    pub tone: Tone,
}

/// How much a line of help stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    /// Ordinary help, with no emphasis.
    #[default]
    Calm,
    Advice,
    Urgent,
    Cheer,
}

impl From<String> for Help {
    fn from(text: String) -> Self {
        Self { text, tone: Tone::Calm }
    }
}

/// The line of help, and the button that opens the rules.
#[component]
pub fn HelpLine(#[prop(into)] help: Signal<Help>, rules_open: RwSignal<bool>) -> impl IntoView {
    let tone = move || -> &'static str { help.read().tone.into() };
    view! {
        <p class=tone prop:textContent=move || help.get().text></p>
        <Button
            label=t!(rules)
            icon=Icon::Help
            look=Look::Icon
            on_press=move || rules_open.set(true)
        />
    }
}

/// Review and Share, which end the row of buttons both during a game and after it.
#[component]
pub fn ReviewAndShare(
    /// If false, as for a game that the engine cannot judge, the button offers a replay.
    can_review: bool,
    look: Look,
    #[prop(into)] on_review: Callback<()>,
    #[prop(into)] on_share: Callback<()>,
) -> impl IntoView {
    let (label, icon) =
        if can_review { (t!(review), Icon::Review) } else { (t!(replay), Icon::Replay) };
    view! {
        <Button label icon look class="spare first" on_press=on_review />
        <Button label=t!(share) icon=Icon::Share look class="spare" on_press=on_share />
    }
}

/// The offer to turn sound on, which a player is made only once.
#[derive(Clone, Copy)]
pub struct SoundOffer {
    pub is_shown: RwSignal<bool>,
    accept: Callback<()>,
}

/// Shows the offer for a while when `is_due` first holds, unless the player has already set sound.
pub fn use_sound_offer(is_due: Signal<bool>) -> SoundOffer {
    let (sound, offered) = (use_setting(SOUND), use_setting(SOUND_OFFERED));
    let (is_shown, timer) = (RwSignal::new(false), Timer::new());
    effect(move || {
        if !offered.is_on() && !sound.is_chosen() && is_due.get() {
            offered.set(Toggle::On);
            is_shown.set(true);
            timer.after(SOUND_OFFER_MS, move || is_shown.set(false));
        }
    });
    let accept = Callback::new(move |()| {
        sound.set(Toggle::On);
        is_shown.set(false);
    });
    SoundOffer { is_shown, accept }
}

#[component]
pub fn SoundButton(offer: SoundOffer) -> impl IntoView {
    view! { <Button label=t!(turn_sound_on) icon=Icon::Sound on_press=offer.accept /> }
}

/// The play page's main buttons. It also binds the keys for undo and redo.
#[component]
pub fn Toolbar(
    #[prop(into)] cannot_undo: Signal<bool>,
    #[prop(into)] cannot_redo: Signal<bool>,
    #[prop(into)] cannot_hint: Signal<bool>,
    #[prop(into)] on_new_game: Callback<()>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_redo: Callback<()>,
    #[prop(into)] on_hint: Callback<()>,
    options_open: RwSignal<bool>,
) -> impl IntoView {
    on_undo_keys(on_undo, on_redo);
    view! {
        <div class="toolbar">
            <Button label=t!(new_game) icon=Icon::NewGame on_press=on_new_game />
            <Button label=t!(undo) icon=Icon::Undo disabled=cannot_undo on_press=on_undo />
            <Button label=t!(redo) icon=Icon::Redo disabled=cannot_redo on_press=on_redo />
            <Button label=t!(hint) icon=Icon::Hint disabled=cannot_hint on_press=on_hint />
            <Button label=t!(options) icon=Icon::Options on_press=move || options_open.set(true) />
        </div>
    }
}
