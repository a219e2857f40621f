//! The page where 2048 is played.

use super::board::board;
use super::coach::Coach;
use super::options::{Options, Rules};
use crate::games::twenty48::controller::Controller;
use crate::games::twenty48::game::Twenty48;
use crate::games::twenty48::words;
use crate::kit::game::Game;
use crate::kit::history::Change;
use crate::kit::motion::float_up;
use crate::kit::route::GamePage;
use crate::platform::animation;
use crate::ui::board::{BoardInput, GameView};
use crate::ui::controls::Button;
use crate::ui::controls::{Icon, Look};
use crate::ui::stage::{Stage, Status, Toolbar};
use leptos::html::Span;
use leptos::prelude::*;

pub fn play_page() -> AnyView {
    let game = Controller::open();
    let (play, shown) = (game.play, game.play.shown);
    let (options_open, rules_open, shows_autoplay) =
        (RwSignal::new(false), RwSignal::new(false), RwSignal::new(false));
    let board = {
        board(
            BoardInput {
                shown,
                enabled: Signal::stored(true),
                played: Signal::stored(None),
                takes_arrows: Signal::stored(true),
                marks: Signal::stored(Vec::new()),
                suggested: Signal::derive(move || {
                    Some(game.hint.get()?.prospects.first()?.direction)
                }),
                on_move: Callback::new(move |direction| game.slide(direction)),
            },
            "main",
            Memo::new(move |_| game.is_racing()).into(),
            Callback::new(move |()| game.pause()),
        )
    };
    let is_over = Memo::new(move |_| shown.read().position.board.is_stuck());
    let is_won = Memo::new(move |_| {
        play.game(|game| game.details.clone()).announces_win(&shown.read().position)
    });
    let headline = Memo::new(move |_| {
        words::headline(&shown.read().position, &play.game(|game| game.details.clone())).to_owned()
    });
    let aim = Memo::new(move |_| {
        if headline.read().is_empty() {
            words::aim(&shown.read().position, &play.game(|game| game.details.clone()))
        } else {
            String::new()
        }
    });
    let spoken = Memo::new(move |_| match game.hint.get() {
        Some(advice) => words::hint(&advice),
        None if game.is_autoplaying.get() => "Autoplay is running. Any key takes over.".into(),
        None => words::announcement(&shown.read()),
    });
    let offer = Memo::new(move |_| {
        (
            is_won.get() && !is_over.get(),
            is_over.get() && play.game(|game| game.details.clone()).daily.is_some(),
        )
    });
    let action = move || {
        match offer.get() {
        (true, _) => view! { <Button label="Keep going" look=Look::Primary on_press=move || game.keep_going() /> }.into_any(),
        (_, true) => view! { <Button label="Send result" look=Look::Quiet on_press=move || game.share_daily_result() /> }.into_any(),
        _ => play.way_back.get().map(|way| view! {
            <Button
                label=if way == crate::ui::play::WayBack::Replaced {
                    "Bring back"
                } else {
                    "My game"
                }
                look=Look::Quiet
                on_press=move || play.go_back()
            />
        }).into_any(),
    }
    };
    view! {
        <Stage
            game=Twenty48::SLUG
            class="play"
            shape=Memo::new(move |_| Twenty48::shape(&shown.read().position))
        >
            <div class="strip">
                <Scores game />
                <Button
                    label="Options"
                    icon=Icon::Options
                    look=Look::Icon
                    on_press=move || options_open.set(true)
                />
            </div>
            <div class="status-row" class:over=is_over class:won=is_won>
                <Status spoken pause_ms=350>
                    {headline}
                    <span class="aim" aria-hidden="true">
                        {aim}
                    </span>
                </Status>
                <div class="actions">
                    {action}
                    <Button
                        label="Review"
                        icon=Icon::Review
                        class="review"
                        on_press=move || play.navigator.go(play.address(GamePage::Review))
                    />
                </div>
            </div>
            {board}
            {view! { <Coach game shows_autoplay rules_open /> }.into_any()}
            <Toolbar
                cannot_undo=Memo::new(move |_| !game.can_undo())
                cannot_redo=Memo::new(move |_| !game.can_redo())
                cannot_hint=is_over
                on_new_game=move || {
                    shows_autoplay.set(false);
                    game.new_game(None);
                }
                on_undo=move || game.undo()
                on_redo=move || game.redo()
                on_hint=move || game.ask_for_hint()
                on_share=move || play.notices.share(String::new(), &play.address(GamePage::Play))
            />
        </Stage>
        <Options game open=options_open shows_autoplay />
        <Rules open=rules_open />
    }
    .into_any()
}

#[component]
fn Scores(game: Controller) -> impl IntoView {
    let shown = game.play.shown;
    let gain = NodeRef::<Span>::new();
    Effect::new(move |_| {
        let (shown, gain) = (shown.read(), gain.get()?);
        let Change::Forward { from, .. } = &shown.change else { return None };
        let points = Some(shown.position.score - from.score)
            .filter(|&points| points > 0 && !untrack(|| game.is_racing()))?;
        gain.set_attribute("data-points", &points.to_string()).ok()?;
        animation::play(&gain, &float_up(animation::prefers_calm())).map(drop)
    });
    let figure = |name: &'static str, note: Signal<&'static str>, number: Memo<u64>| {
        let text = Memo::new(move |_| number.get().to_string());
        view! {
            <span class="caption">
                <span aria-hidden="true">{name}</span>
                {note}
            </span>
            <div
                class="number"
                role="group"
                aria-label=name
                class:long=move || { text.read().len() > 8 }
            >
                {text}
            </div>
        }
    };
    let assisted = Memo::new(move |_| {
        if game.play.game(|game| game.details.clone()).assisted { " assisted" } else { "" }
    });
    view! {
        <div class="score">
            {figure("Score", Signal::stored(""), Memo::new(move |_| shown.read().position.score))}
            <span class="gain" aria-hidden="true" node_ref=gain></span>
        </div>
        <div class="score">
            {figure("Best", assisted.into(), Memo::new(move |_| game.best_score()))}
        </div>
    }
}
