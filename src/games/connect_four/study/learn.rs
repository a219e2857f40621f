//! Connect Four on the Learn page: the opening trainer, and the cards that lead to puzzles.

use crate::platform::clock;
use crate::ui::engine::{EngineState, use_engine};
use crate::ui::learn::{CurrentPart, LessonExercise, PictureCard, ProgressBadge};
use crate::ui::store::use_store;
use crate::ui::today::use_today;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::lessons::covers;
use fourfold_connect_four::lessons::trainer::{self, Trainer};
use fourfold_connect_four::puzzles::pick::PuzzleFocus;
use fourfold_connect_four::puzzles::progress::{SolvedDaily, solved_wins};
use fourfold_connect_four::puzzles::rating::PuzzleStats;
use fourfold_connect_four_rules::messages::ColumnValue;
use fourfold_core::route::Route;
use fourfold_study::exercise::{Attempt, Continuation, Phase};
use fourfold_study::game::StudyGame;
use fourfold_text::{number, t};
use leptos::prelude::*;

pub fn workout(trainer: Trainer, place: CurrentPart) -> AnyView {
    view! { <OpeningTrainer trainer place /> }.into_any()
}

pub fn practice_cards() -> AnyView {
    view! {
        <DailyPuzzleCard />
        <RatedPuzzlesCard />
    }
    .into_any()
}

pub fn puzzles_by_length() -> AnyView {
    let card = |(length, moves): (u8, &str)| {
        let solved = use_store().read(|store| solved_wins(store, length));
        view! {
            <PictureCard
                to=PuzzleFocus::WinIn(length).address()
                picture=covers::picture(moves)
                title=t!(learn_win_in, moves = length)
                detail=t!(learn_puzzles_solved, count = solved)
                mastery=if solved == 0 {
                    ProgressBadge::Hidden
                } else {
                    ProgressBadge::Figure(number(solved))
                }
            />
        }
    };
    view! {
        <h3>{t!(learn_by_length)}</h3>
        <ul class="picture-cards compact">{covers::WINS.map(card)}</ul>
    }
    .into_any()
}

/// After each right move, picks Yellow's reply and asks the engine which moves keep the win.
#[component]
fn OpeningTrainer(trainer: Trainer, place: CurrentPart) -> impl IntoView {
    let (attempt, seed) = (RwSignal::new(Attempt::new(trainer.exercise())), clock::random());
    let replied = Memo::new(move |_| {
        let is_waiting = *attempt.read().phase() == Phase::Defending(Continuation::Awaited);
        is_waiting.then(|| trainer::with_reply(attempt.read().situation(), seed)).flatten()
    });
    let wanted = Memo::new(move |_| replied.read().as_ref().map(ConnectFour::ask_values));
    let received = StoredValue::new(Vec::<ColumnValue>::new());
    let on_reply = Callback::new(move |reply| {
        let (Some(value), Some(replied)) = (ConnectFour::move_value(reply), replied.get()) else {
            return;
        };
        let mut received = received.write_value();
        // A request that is tried again repeats its values.
        received.retain(|earlier| earlier.column != value.column);
        received.push(value);
        if received.len() == replied.position.legal_columns().count() {
            let turn = Box::new(trainer::turn(&replied.position, &std::mem::take(&mut *received)));
            attempt
                .write()
                .continue_with(Continuation::Turn { reply: replied.steps.last().copied(), turn });
        }
    });
    let engine = use_engine::<<ConnectFour as StudyGame>::Judge>(wanted, on_reply);
    let aside = move || view! { <EngineState engine>""</EngineState> };
    view! { <LessonExercise place attempt aside /> }
}

#[component]
fn DailyPuzzleCard() -> impl IntoView {
    let (store, today) = (use_store(), use_today());
    let is_solved = Memo::new(move |_| store.read(|it| SolvedDaily::of(it, today.get())).is_some());
    move || {
        view! {
            <PictureCard
                to=Route::Puzzle
                picture=covers::picture(covers::DAILY_PUZZLE)
                title=t!(learn_daily_puzzle)
                detail=t!(learn_daily_puzzle_detail, solved = is_solved.get())
                mastery=if is_solved.get() { ProgressBadge::Done } else { ProgressBadge::Hidden }
            />
        }
    }
}

#[component]
fn RatedPuzzlesCard() -> impl IntoView {
    let PuzzleStats { rating, history, solved, .. } = use_store().read(PuzzleStats::read);
    let (detail, mastery) = match history.is_empty() {
        true => (t!(learn_puzzles_unrated), ProgressBadge::Hidden),
        false => {
            let rating = rating.to_string();
            (
                t!(learn_puzzles_rated, rating = rating.as_str(), solved = solved),
                ProgressBadge::Figure(rating),
            )
        }
    };
    let picture = covers::picture(covers::RATED_PUZZLES);
    view! {
        <PictureCard to=PuzzleFocus::Any.address() picture title=t!(learn_puzzles) detail mastery />
    }
}
