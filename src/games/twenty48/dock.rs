//! Under the board: help and what to do next, a hint, autoplay's controls, or the result.

use super::controller::Controller;
use super::hint::HintPanel;
use super::result::ResultPanel;
use crate::platform::page;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::dock::{Help, HelpLine, ReviewAndShare, SoundButton, Tone, use_sound_offer};
use crate::ui::engine::EngineState;
use crate::ui::input::on_window;
use crate::ui::lazy::{lazy, split_off};
use crate::ui::play::ReturnTarget;
use crate::ui::reactive::dynamic;
use fourfold_core::route::GamePage;
use fourfold_text::t;
use fourfold_twenty48_rules::Size;
use fourfold_twenty48_rules::hint::Hint;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Sound is offered once this many moves have been played.
const MOVES_BEFORE_SOUND: usize = 12;

split_off!(fn autoplay in extras: fn(Controller) -> AnyView = |game| view! { <Autoplay game /> }.into_any());
split_off!(fn hint_panel in extras: fn(Controller, Hint) -> AnyView = show_hint);
split_off!(fn result in extras: fn(Controller) -> AnyView = show_result);

fn show_hint(game: Controller, hint: Hint) -> AnyView {
    let on_pick = Callback::new(move |direction| game.slide(direction));
    view! {
        <HintPanel hint on_pick>
            <StudyAndShare game look=Look::Icon />
        </HintPanel>
    }
    .into_any()
}

fn show_result(game: Controller) -> AnyView {
    view! {
        <ResultPanel game>
            <StudyAndShare game look=Look::Plain />
        </ResultPanel>
    }
    .into_any()
}

/// The panel under the board: help and next steps, a hint, autoplay's controls, or the result.
#[component]
pub fn Dock(
    game: Controller,
    cheer: Signal<Option<String>>,
    rules_open: RwSignal<bool>,
) -> impl IntoView {
    let play = game.play;
    let has_result = Memo::new(move |_| {
        let is_busy = game.is_autoplaying.get() || game.hint.get().is_some() || game.is_asking();
        play.game(|it| it.is_over() || (it.details.announces_win(it.position()) && !is_busy))
    });
    let is_under_way = move || play.game(|it| it.history.cursor() >= MOVES_BEFORE_SOUND);
    let sound = use_sound_offer(Signal::derive(move || {
        is_under_way() && !has_result.get() && !play.is_visiting() && !game.is_autoplaying.get()
    }));
    let help = Memo::new(move |_| match cheer.get() {
        Some(text) => Help { text, tone: Tone::Cheer },
        None => help(game).into(),
    });
    let hint = Memo::new(move |_| game.hint.get());
    let line = move || match game.shows_autoplay.get() {
        true => lazy(autoplay, move |show| show(game)),
        false => view! { <HelpLine help rules_open /> }.into_any(),
    };
    let during = move || {
        if let Some(hint) = hint.get() {
            return lazy(hint_panel, move |show| show(game, hint.clone()));
        }
        let is_crowded = move || sound.is_shown.get() || play.return_target.read().is_some();
        view! {
            <div>
                <div class="help">
                    <EngineState engine=game.engine>{dynamic(line)}</EngineState>
                </div>
                <div class="actions" class:crowded=is_crowded>
                    <ReturnButton game />
                    <Show when=move || sound.is_shown.get()>
                        <SoundButton offer=sound />
                    </Show>
                    <StudyAndShare game look=Look::Quiet />
                </div>
            </div>
        }
        .into_any()
    };
    let content =
        move || if has_result.get() { lazy(result, move |show| show(game)) } else { during() };
    view! { <div class="dock">{dynamic(content)}</div> }
}

fn help(game: Controller) -> String {
    let is_daily = game.play.game(|game| game.details.daily.is_some());
    match game.play.return_target.get() {
        _ if game.is_seeking_hint() => t!(help_seeking_move),
        Some(ReturnTarget::Result) => t!(help_restore_result),
        _ if is_daily => t!(help_daily),
        Some(ReturnTarget::OwnGame) => t!(help_play_on),
        Some(ReturnTarget::Replaced) => t!(help_bring_back),
        Some(ReturnTarget::Daily | ReturnTarget::OtherGame) | None => t!(help_tiles),
    }
}

#[component]
fn ReturnButton(game: Controller) -> impl IntoView {
    dynamic(move || {
        let label = game.play.return_target.get()?.label();
        Some(view! { <Button label on_press=move || game.play.go_back() /> })
    })
}

#[component]
fn StudyAndShare(game: Controller, look: Look) -> impl IntoView {
    let play = game.play;
    let can_review = Memo::new(move |_| play.shown.read().position.board.size() == Size::STANDARD);
    dynamic(move || {
        let page = if can_review.get() { GamePage::Review } else { GamePage::Replay };
        view! {
            <ReviewAndShare
                can_review=can_review.get()
                look
                on_review=move || play.navigator.go(play.address(page))
                on_share=move || play.share(String::new())
            />
        }
    })
}

#[component]
fn Autoplay(game: Controller) -> impl IntoView {
    // Any key pauses autoplay, even an unbound one, except the keys that operate these buttons.
    on_window("keydown", move |event| {
        let key = event.dyn_ref::<web_sys::KeyboardEvent>().map(|it| it.key()).unwrap_or_default();
        let presses = ["Enter", " "].contains(&key.as_str()) && page::is_within(&event, "button");
        if !presses && !["Tab", "Shift"].contains(&key.as_str()) {
            game.pause();
        }
    });
    let toggle =
        move || if game.is_autoplaying.get() { t!(autoplay_pause) } else { t!(autoplay_play) };
    let speed = move || t!(autoplay_speed, speed = game.pace.get().key());
    view! {
        <div class="autoplay" role="group" aria-label=t!(autoplay)>
            <Button
                label=Signal::derive(toggle)
                look=Look::Primary
                on_press=move || game.toggle_autoplay()
            />
            <Button label=t!(autoplay_step) on_press=move || game.step() />
            <Button label=Signal::derive(speed) on_press=move || game.change_speed() />
            <Button
                label=t!(autoplay_close)
                icon=Icon::Close
                look=Look::Icon
                on_press=move || game.close_autoplay()
            />
        </div>
    }
}
