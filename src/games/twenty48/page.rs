//! The page where 2048 is played.

use super::board::board;
use super::cheers::use_cheers;
use super::controller::Controller;
use super::dock::Dock;
use super::options;
use super::progress::{Clock, Milestones};
use crate::ui::board::{BoardInput, GameView};
use crate::ui::dock::Toolbar;
use crate::ui::ending::{Celebration, use_fanfare};
use crate::ui::input::prevent_fling;
use crate::ui::lazy::{lazy, split_off};
use crate::ui::play::play_page;
use crate::ui::sheet::Sheet;
use crate::ui::stage::{DynamicText, Stage, Status};
use fourfold_core::game::Game;
use fourfold_core::history::Transition;
use fourfold_text::{sentences, t};
use fourfold_twenty48::details::Details;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::{hint_words, words};
use leptos::prelude::*;

/// Builds what a sheet holds.
type Contents = fn(Controller) -> AnyView;

split_off!(fn options in extras: Contents = |game| view! { <options::Options game /> }.into_any());
split_off!(fn rules in extras: Contents = |_| view! { <options::Rules /> }.into_any());

pub fn page() -> AnyView {
    play_page(Details::default(), |play| {
        view! { <PlayPage game=Controller::new(play) /> }.into_any()
    })
}

#[component]
fn PlayPage(game: Controller) -> impl IntoView {
    let (play, shown) = (game.play, game.play.shown);
    let (options_open, rules_open) = (RwSignal::new(false), RwSignal::new(false));
    let fanfare = use_fanfare();
    let cheer = use_cheers(game, fanfare);

    let status = Memo::new(move |_| play.game(words::status));
    let spoken = move || match (game.hint.get(), cheer.get()) {
        (Some(hint), _) => t!(said_hint, hint = hint_words::advice(&hint)),
        _ if game.is_autoplaying.get() => t!(said_autoplay),
        (None, Some(cheer)) => sentences([words::announcement(&shown.read()), cheer]),
        (None, None) => words::announcement(&shown.read()),
    };
    let input = BoardInput {
        shown,
        enabled: Signal::stored(true),
        takes_arrows: Signal::stored(true),
        marks: Signal::stored(Vec::new()),
        suggested: Signal::derive(move || game.hint.get().map(|hint| hint.direction)),
        played: Signal::stored(None),
        on_move: Callback::new(move |direction| game.slide(direction)),
    };
    let is_too_fast_to_animate = Memo::new(move |_| game.is_too_fast_to_animate());
    view! {
        <Stage
            game=Twenty48::SLUG
            class="play"
            shape=Memo::new(move |_| Twenty48::shape(&shown.read().position))
            on:touchmove=prevent_fling
        >
            <div class="status-row" class:won=move || status.read().is_won>
                <Status spoken=Signal::derive(spoken) pause_ms=350>
                    <DynamicText text=Signal::derive(move || status.read().headline.clone()) />
                    <span
                        class="aim"
                        aria-hidden=move || (!status.read().is_over).then_some("true")
                        prop:textContent=move || status.read().aim.clone()
                    ></span>
                </Status>
                <Show when=move || game.shows_clock.is_on()>
                    <Clock game />
                </Show>
            </div>
            <Scores game />
            {board(
                input,
                "main",
                is_too_fast_to_animate.into(),
                Callback::new(move |()| game.pause()),
            )}
            <Celebration fanfare />
            <Milestones game />
            <Dock game cheer rules_open />
            <Toolbar
                cannot_undo=Signal::derive(move || !game.can_undo())
                cannot_redo=Signal::derive(move || !game.can_redo())
                cannot_hint=Signal::derive(move || status.read().is_over)
                on_new_game=move || game.new_game(None)
                on_undo=move || game.undo()
                on_redo=move || game.redo()
                on_hint=move || game.ask_for_hint()
                options_open
            />
        </Stage>
        <Sheet title=t!(options) open=options_open>
            {lazy(options, move |show| show(game))}
        </Sheet>
        <Sheet title=t!(how_to_play) open=rules_open>
            {lazy(rules, move |show| show(game))}
        </Sheet>
    }
}

#[component]
fn Scores(game: Controller) -> impl IntoView {
    let shown = game.play.shown;
    let gain = move || {
        let shown = shown.read();
        match &shown.transition {
            Transition::Forward { from, .. } if shown.position.score > from.score => {
                format!("+{}", shown.position.score - from.score)
            }
            _ => String::new(),
        }
    };
    let is_assisted = Memo::new(move |_| game.play.game(|game| game.details.assisted));
    let best_caption = move || if is_assisted.get() { t!(best_assisted) } else { t!(best) };
    view! {
        <div class="strip">
            <div class="score">
                <span class="caption" aria-hidden="true">
                    {t!(score)}
                </span>
                <Points label=t!(score) points=Memo::new(move |_| shown.read().position.score) />
                <span class="gain" aria-hidden="true" prop:textContent=gain></span>
            </div>
            <div class="score">
                <DynamicText class="caption" text=Signal::derive(best_caption) />
                <Points label=t!(best) points=Memo::new(move |_| game.best_score()) />
            </div>
        </div>
    }
}

#[component]
fn Points(label: String, points: Memo<u64>) -> impl IntoView {
    view! {
        <div
            class="number"
            class:long=move || { points.get() >= 100_000_000 }
            role="group"
            aria-label=label
            prop:textContent=move || points.get().to_string()
        ></div>
    }
}
