//! The puzzle page: a daily, numbered or rated puzzle, played out against the best defence.

mod rating;

use crate::platform::{clock, download};
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::message::MessagePage;
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::notices::use_notices;
use crate::ui::reactive::effect;
use crate::ui::store::use_store;
use crate::ui::study::ExerciseStage;
use crate::ui::today::use_today;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::puzzles::pick::PuzzleChoice;
use fourfold_connect_four::puzzles::progress::{FirstTry, SolvedDaily, SolvedPuzzle, Success};
use fourfold_connect_four::puzzles::rating::PuzzleStats;
use fourfold_connect_four::puzzles::{Puzzle, PuzzleSet};
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_study::exercise::{Attempt, Exercise, Phase};
use fourfold_text::t;
use leptos::prelude::*;
use rating::PuzzleRating;
use std::sync::Arc;

/// The state of the puzzle file's download.
#[derive(Clone)]
enum Download {
    Waiting,
    Failed,
    Done(Arc<PuzzleSet>),
}

pub fn puzzle_page() -> AnyView {
    let download = RwSignal::new(Download::Waiting);
    let fetch = move || {
        download.set(Download::Waiting);
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = download::fetch_bytes(PuzzleSet::FILE).await;
            let set = bytes.as_deref().and_then(PuzzleSet::decode).map(Arc::new);
            download.try_set(set.map_or(Download::Failed, Download::Done));
        });
    };
    fetch();
    let page = move || match download.get() {
        Download::Waiting => view! {
            <div class="page message">
                <p role="status">{t!(puzzle_fetching)}</p>
            </div>
        }
        .into_any(),
        Download::Failed => view! {
            <div class="page message">
                <p role="alert">{t!(puzzle_not_fetched)}</p>
                <Button label=t!(retry) look=Look::Primary on_press=fetch />
            </div>
        }
        .into_any(),
        Download::Done(set) => view! { <LinkedPuzzle set /> }.into_any(),
    };
    page.into_any()
}

/// The puzzle that the address names.
#[component]
fn LinkedPuzzle(set: Arc<PuzzleSet>) -> impl IntoView {
    let (link, store, navigator, set) =
        (use_link(), use_store(), use_navigator(), StoredValue::new(set));
    let picked = Memo::new(move |_| {
        let params = Params::parse(&link.read());
        store.without_notifying(|store| {
            PuzzleChoice::read(&set.read_value(), &params, clock::today(), store)
        })
    });
    // A theme's link means "the next one", so a reload would swap the puzzle under way.
    effect(move || {
        if let Ok(pick @ PuzzleChoice::Numbered { .. }) = picked.get()
            && !Params::parse(&link.read()).has("n")
        {
            navigator.replace(pick.address());
        }
    });
    move || match picked.get() {
        Ok(pick) => {
            let puzzle = set.read_value().get(pick.number()).cloned();
            let next =
                Signal::derive(move || store.read(|store| pick.next(&set.read_value(), store)));
            let ready = puzzle.and_then(|puzzle| Some((puzzle.exercise()?, puzzle)));
            ready
                .map(|(exercise, puzzle)| view! { <OnePuzzle pick puzzle exercise next /> })
                .into_any()
        }
        Err(error) => {
            let text = t!(puzzle_link_fault, cause = error.to_string());
            view! { <MessagePage text is_alert=true label=t!(puzzle_today) to=Route::Puzzle /> }
                .into_any()
        }
    }
}

fn heading(pick: PuzzleChoice, today: Day) -> String {
    match pick {
        PuzzleChoice::Daily { day, .. } if day == today => t!(puzzle_today),
        PuzzleChoice::Daily { day, .. } => {
            t!(puzzle_of_day, date = day.words())
        }
        PuzzleChoice::Numbered { number, .. } => t!(puzzle_numbered, number = number.to_string()),
    }
}

fn rating_change(change: i32) -> String {
    let way = match change {
        1.. => "up",
        0 => "level",
        _ => "down",
    };
    t!(puzzle_rating_change, way = way, points = change.abs())
}

#[component]
fn OnePuzzle(
    pick: PuzzleChoice,
    puzzle: Puzzle,
    exercise: Exercise<ConnectFour>,
    next: Signal<PuzzleChoice>,
) -> impl IntoView {
    let (store, attempt) = (use_store(), RwSignal::new(Attempt::new(exercise)));
    let daily = if let PuzzleChoice::Daily { day, .. } = pick { Some(day) } else { None };
    let (name, puzzle_rating) = (StoredValue::new(puzzle.name()), puzzle.rating);
    let is_recorded = Memo::new(move |_| {
        store.read(|store| match daily {
            Some(day) => SolvedDaily::of(store, day).is_some(),
            None => store.read::<SolvedPuzzle>(&name.read_value()).is_some(),
        })
    });
    let is_finished = Memo::new(move |_| *attempt.read().phase() == Phase::Solved);
    let result = Memo::new(move |_| {
        let attempt = attempt.read();
        Some((attempt.performance()?, is_finished.get() && !attempt.was_any_shown()))
    });
    let (change, today, puzzle) = (RwSignal::new(None), use_today(), StoredValue::new(puzzle));
    let is_hinted = Memo::new(move |_| attempt.read().hint().is_some());
    effect(move || {
        if is_hinted.get() {
            store.write(|store| puzzle.read_value().record_hint(store));
        }
    });
    effect(move || {
        let Some((performance, is_solved)) = result.get() else { return };
        let puzzle = puzzle.read_value();
        store.write(|store| {
            if puzzle.record_try(performance, clock::now(), store) {
                change.set(Some(PuzzleStats::read(store).last_change()));
            }
            if is_solved {
                puzzle.record_solved(daily, clock::today(), store);
            }
        });
    });

    let note =
        move || change.get().filter(|_| is_finished.get()).map(rating_change).unwrap_or_default();
    let next_link =
        move |look| move || view! { <Link label=t!(puzzle_next) to=next.get().address() look /> };
    let aside = move || {
        view! {
            <div class="puzzle-extras">
                <Show when=move || is_recorded.get() && !is_finished.get()>
                    <p>{t!(puzzle_already_solved)}</p>
                    {next_link(Look::Quiet)}
                </Show>
                {move || {
                    let day = daily.filter(|_| is_recorded.get())?;
                    Some(view! { <ShareDaily pick day name=name.get_value() /> })
                }}
                <PuzzleRating puzzle_rating />
            </div>
        }
    };
    view! {
        <ExerciseStage
            attempt
            heading=Signal::derive(move || heading(pick, today.get()))
            note=Signal::derive(note)
            aside
        >
            {next_link(Look::Primary)}
        </ExerciseStage>
    }
}

/// The button that shares a daily puzzle's result. `name` is the puzzle's name in the store.
#[component]
fn ShareDaily(pick: PuzzleChoice, day: Day, name: String) -> impl IntoView {
    let (store, notices) = (use_store(), use_notices());
    let share = move || {
        let first_try = store.without_notifying(|store| store.read::<FirstTry>(&name));
        let unaided = first_try.is_some_and(|first_try| first_try.success == Success::Unaided);
        let date = day.words();
        notices.share(t!(puzzle_shared, unaided = unaided, date = date), &pick.address());
    };
    view! { <Button label=t!(puzzle_share) icon=Icon::Share look=Look::Quiet on_press=share /> }
}
