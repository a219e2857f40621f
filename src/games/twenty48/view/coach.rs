//! The line under the board: help, a hint's comparison, or autoplay's controls.

use crate::games::twenty48::controller::Controller;
use crate::games::twenty48::engine::{Advice, Prospect};
use crate::games::twenty48::game::Twenty48;
use crate::games::twenty48::rules::Direction;
use crate::games::twenty48::words;
use crate::kit::session::Session;
use crate::ui::controls::{Button, rescue_focus};
use crate::ui::controls::{Icon, Look};
use crate::ui::engine::EngineState;
use crate::ui::input::on_window;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

#[component]
pub fn Coach(
    game: Controller,
    shows_autoplay: RwSignal<bool>,
    rules_open: RwSignal<bool>,
) -> impl IntoView {
    on_window("keydown", move |event| {
        // These keys work the autoplay buttons themselves.
        let key =
            event.dyn_ref::<web_sys::KeyboardEvent>().map(|event| event.key()).unwrap_or_default();
        let presses_button = ["Enter", " "].contains(&key.as_str())
            && crate::platform::page::is_within(&event, "button");
        if !presses_button && !["Tab", "Shift"].contains(&key.as_str()) {
            game.pause();
        }
    });
    let hint = Memo::new(move |_| game.hint.get());
    let help = Memo::new(move |_| {
        if game.is_seeking_hint() {
            "Looking for the best move…".into()
        } else {
            game.play.read(help)
        }
    });
    let has_controls = Memo::new(move |_| {
        shows_autoplay.get() && !game.play.shown.read().position.board.is_stuck()
    });
    let line = move || match (hint.get(), has_controls.get()) {
        (Some(advice), _) => comparison(game, &advice).into_any(),
        (None, true) => view! { <Autoplay game shows_autoplay /> }.into_any(),
        (None, false) => view! {
            <p>{help}</p>
            <Button
                label="Rules"
                icon=Icon::Help
                look=Look::Icon
                on_press=move || rules_open.set(true)
            />
        }
        .into_any(),
    };
    view! {
        <div class="help">
            <EngineState engine=game.engine>{line}</EngineState>
        </div>
    }
}

fn help(session: &Session<Twenty48>) -> String {
    let (position, notes) = (session.game().position(), &session.game().details);
    if let Some(target) = notes.to_beat.filter(|_| position.board.is_stuck()) {
        return words::challenge_result(position.score, target);
    }
    match session.ownership() == crate::kit::session::Ownership::Visiting {
        _ if position.board.is_stuck() => "No move is left. Review separates skill from luck.",
        _ if notes.announces_win(position) => "Keep going for a bigger tile, or start again.",
        true if notes.daily.is_some() => words::DAILY_HELP,
        true => "Play on to make this your game. Your last one is kept.",
        false => words::HELP,
    }
    .into()
}

/// Each move can be played from here.
fn comparison(game: Controller, advice: &Advice) -> impl IntoView + use<> {
    on_cleanup(rescue_focus);
    let item = |direction: Direction| {
        let prospect: Option<&Prospect> =
            advice.prospects.iter().find(|prospect| prospect.direction == direction);
        let is_best = advice.prospects.first().is_some_and(|best| best.direction == direction);
        let risk = prospect
            .filter(|prospect| prospect.risk > 0.0)
            .map(|prospect| words::short_risk(prospect.risk));
        view! {
            <li>
                <button
                    type="button"
                    class:best=is_best
                    disabled=prospect.is_none()
                    on:click=move |_| game.slide(direction)
                >
                    <b>{direction.to_string()}</b>
                    <span>
                        {prospect
                            .map_or(
                                "no move".into(),
                                |prospect| words::comparison(advice, prospect),
                            )}
                    </span>
                    <em>{risk.unwrap_or_default()}</em>
                </button>
            </li>
        }
    };
    view! {
        <ul class="prospects" aria-label="How the moves compare">
            {Direction::ALL.into_iter().map(item).collect_view()}
        </ul>
    }
}

#[component]
fn Autoplay(game: Controller, shows_autoplay: RwSignal<bool>) -> impl IntoView {
    let close = move || {
        game.pause();
        shows_autoplay.set(false);
    };
    let label =
        Signal::derive(move || if game.is_autoplaying.get() { "Pause" } else { "Play" }.to_owned());
    view! {
        <div class="autoplay" role="group" aria-label="Autoplay">
            <Button label look=Look::Primary on_press=move || game.toggle_autoplay() />
            <Button label="Step" on_press=move || game.step() />
            <Button
                label=Signal::derive(move || format!("Speed: {}", game.speed_name()))
                on_press=move || game.change_speed()
            />
            <Button label="Close autoplay" icon=Icon::Close look=Look::Icon on_press=close />
        </div>
    }
}
