//! "Win in N" puzzles, played out against the best defence.

use super::board::board;
use crate::games::connect_four::attempt::{self, Attempt, Stand};
use crate::games::connect_four::controller::{PAUSE_MS, request};
use crate::games::connect_four::engine::puzzles::{self, Puzzle};
use crate::games::connect_four::engine::{Engine, Reply};
use crate::games::connect_four::game::{ConnectFour, Setup};
use crate::games::connect_four::words;
use crate::kit::game::Game;
use crate::kit::history::Shown;
use crate::kit::link::Params;
use crate::kit::route::Route;
use crate::platform::storage::with_store;
use crate::platform::{clock, download};
use crate::ui::board::{BoardInput, GameView};
use crate::ui::controls::Look;
use crate::ui::controls::{Button, Link};
use crate::ui::engine::{EngineState, use_engine};
use crate::ui::message::MessagePage;
use crate::ui::navigation::use_link;
use crate::ui::play::link_fault;
use crate::ui::stage::{Stage, Status};
use crate::ui::timer::Timer;
use leptos::prelude::*;

const FILE: &str = "puzzles.txt";

async fn fetch_puzzles() -> Option<Vec<Puzzle>> {
    let text = download::fetch_text(FILE).await?;
    puzzles::parse(&text).filter(|puzzles| !puzzles.is_empty())
}

pub fn puzzle_page() -> AnyView {
    let (link, fetched) = (use_link(), RwSignal::new(None));
    let fetch = move || {
        fetched.set(None);
        wasm_bindgen_futures::spawn_local(async move {
            fetched.try_set(Some(fetch_puzzles().await));
        });
    };
    fetch();
    let page = move || match &*fetched.read() {
        None => view! {
            <div class="page message">
                <p role="status">"Fetching the puzzles…"</p>
            </div>
        }
        .into_any(),
        Some(None) => view! {
            <div class="page message">
                <p role="alert">"The puzzles could not be fetched. Check your connection."</p>
                <Button label="Retry" look=Look::Primary on_press=fetch />
            </div>
        }
        .into_any(),
        Some(Some(puzzles)) => {
            let params = Params::parse(&link.get());
            match with_store(|store| attempt::choose(puzzles, &params, clock::today(), store)) {
                Ok((index, heading)) => {
                    let next = with_store(|store| {
                        attempt::next_unsolved(puzzles, index + 1, puzzles[index].win_in, store)
                    });
                    untrack(|| puzzle_view(puzzles[index].clone(), heading, next.unwrap_or(index)))
                }
                Err(error) => {
                    view! { <MessagePage text=link_fault(&error) is_alert=true label="Practice" to=Route::Learn /> }.into_any()
                }
            }
        }
    };
    page.into_any()
}

fn puzzle_view(puzzle: Puzzle, heading: &'static str, next: usize) -> AnyView {
    let attempt = RwSignal::new(Attempt::new(puzzle));
    let stand = Memo::new(move |_| attempt.read().stand());
    let shown = Memo::new(move |before| {
        let attempt = attempt.read();
        Shown::<ConnectFour>::after(before, 0, attempt.position(), attempt.moves().last().copied())
    });
    let wanted = Memo::new(move |_| {
        attempt.read().question().map(|(moves, task)| request(Setup::default(), &moves, task))
    });
    let pause = Timer::new();
    let on_reply = Callback::new(move |reply| match reply {
        Reply::Move { column, .. } => pause.after(PAUSE_MS, move || attempt.write().defend(column)),
        Reply::Value(value) => attempt.write().learn(value),
        _ => {}
    });
    let engine = use_engine::<Engine>(wanted, on_reply);
    Effect::new(move || {
        if stand.get() == Stand::Solved {
            with_store(|store| attempt.read_untracked().record(store));
        }
    });
    let board = {
        board(
            BoardInput {
                shown,
                enabled: Signal::derive(move || stand.get() == Stand::ToMove),
                played: Signal::stored(None),
                takes_arrows: Signal::stored(true),
                marks: Signal::stored(Vec::new()),
                suggested: Signal::derive(move || attempt.read().suggestion()),
                on_move: Callback::new(move |column| attempt.write().play(column)),
            },
            Signal::stored(Vec::new()),
        )
    };
    let actions = move || match stand.get() {
        Stand::Wrong | Stand::Slow => view! {
            <Button
                label="Try again"
                look=Look::Primary
                on_press=move || attempt.write().take_back()
            />
        }
        .into_any(),
        Stand::Solved => view! {
            <Link
                label="Next puzzle"
                class="primary"
                to=Route::Puzzle.with(format!("n={}", next + 1))
            />
        }
        .into_any(),
        _ => ().into_any(),
    };
    let is_wrong = move || matches!(stand.get(), Stand::Wrong | Stand::Slow);
    let cannot_show = Signal::derive(move || !(stand.get() == Stand::ToMove || is_wrong()));
    view! {
        <Stage
            game=ConnectFour::SLUG
            class="study exercise"
            shape=Memo::new(move |_| ConnectFour::shape(&shown.read().position))
        >
            <div class="lead">
                <h2>{heading}</h2>
                <p>{attempt.read_untracked().task()}</p>
            </div>
            {board}
            <div
                class="panel comment"
                class:wrong=is_wrong
                class:right=move || stand.get() == Stand::Solved
            >
                <Status spoken=Signal::derive(move || words::announcement(
                    &shown.read(),
                ))>{move || attempt.read().comment()}</Status>
                <div class="row">
                    {actions}
                    <Button
                        label="Show answer"
                        disabled=cannot_show
                        on_press=move || attempt.write().give_up()
                    />
                </div>
                <EngineState engine>""</EngineState>
            </div>
        </Stage>
    }
    .into_any()
}
