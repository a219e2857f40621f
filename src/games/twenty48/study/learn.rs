//! 2048 on the Learn page: the play-out from 1024 to 2048, and the cards that lead to the dailies.

use crate::platform::clock;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::engine::EngineState;
use crate::ui::learn::{
    ContinueButton, CurrentPart, LessonSteps, PictureCard, ProgressBadge, picture_of,
};
use crate::ui::reactive::effect;
use crate::ui::store::{use_query, use_store};
use crate::ui::study::{Advice, CommentaryCard, StudyBoard, StudyStage, use_shown};
use crate::ui::today::use_today;
use fourfold_common::findings::Grade;
use fourfold_core::calendar::Day;
use fourfold_core::game::Game;
use fourfold_core::route::Route;
use fourfold_play::Playable;
use fourfold_study::coach::Situation;
use fourfold_text::t;
use fourfold_twenty48::daily;
use fourfold_twenty48::days::{DailyGame, PlayedDays};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::lessons::play_out::PlayOut;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48::trial::{Trial, TryResult};
use leptos::prelude::*;

pub fn workout(play_out: PlayOut, place: CurrentPart) -> AnyView {
    view! { <PlayOutStage play_out place /> }.into_any()
}

pub fn practice_cards() -> AnyView {
    let yesterday = daily::setup(Day(clock::today().0.saturating_sub(1)));
    let picture = picture_of::<Twenty48>(&yesterday.start());
    view! {
        <DailyCard />
        <PictureCard
            to=Route::Calendar
            picture
            title=t!(learn_calendar)
            detail=t!(learn_calendar_detail)
        />
    }
    .into_any()
}

#[component]
fn DailyCard() -> impl IntoView {
    let today = use_today();
    let found = use_query(
        move || today.get(),
        |it, &today| (today, DailyGame::read(it, today), PlayedDays::read(it).streak(today)),
    );
    move || found.get().map(|(today, game, streak)| daily_card(today, game, streak))
}

fn daily_card(today: Day, game: Option<DailyGame>, streak: usize) -> impl IntoView {
    let (detail, mastery) = match game {
        Some(result) if result.is_over => {
            (t!(learn_daily_over, score = result.score, streak = streak), ProgressBadge::Done)
        }
        Some(result) => (t!(learn_daily_begun, score = result.score), ProgressBadge::Hidden),
        None => (t!(learn_daily_waiting, streak = streak), ProgressBadge::Hidden),
    };
    let picture = picture_of::<Twenty48>(&daily::setup(today).start());
    view! { <PictureCard to=Route::Daily picture title=t!(learn_daily) detail mastery /> }
}

/// The hint for the current board, once it has been asked for.
fn use_hint(trial: RwSignal<Trial>, is_wanted: RwSignal<bool>) -> Advice<Twenty48> {
    let situation = move || {
        let position = is_wanted.get().then(|| trial.read().frame.position.clone())?;
        let setup = Setup::on_board(position.board, 0, 0).ok()?;
        Some(Situation { setup, steps: Vec::new(), position })
    };
    Advice::new(situation, None)
}

#[component]
fn PlayOutStage(play_out: PlayOut, place: CurrentPart) -> impl IntoView {
    let (store, task) = (use_store(), play_out.task.clone());
    let trial =
        RwSignal::new(store.without_notifying(|store| play_out.resume(store, clock::random())));
    effect(move || store.without_notifying(|store| play_out.keep(store, &trial.read())));
    let result = Memo::new(move |_| trial.read().result());
    let is_reached = move || result.get() == Some(TryResult::Reached);
    place.record_solved_when(is_reached);

    let wants_hint = RwSignal::new(false);
    let hint = use_hint(trial, wants_hint);
    // The try that "Start again" replaced, until the first move of the next.
    let replaced = RwSignal::new(None::<Trial>);
    let play = Callback::new(move |direction| {
        wants_hint.set(false);
        replaced.set(None);
        trial.write().play(direction);
    });
    let start_again = Callback::new(move |()| {
        wants_hint.set(false);
        replaced.set(Some(trial.get()).filter(|trial| trial.result().is_none()));
        trial.write().start_again();
    });
    let restart_label = move || {
        if replaced.read().is_some() { t!(way_back_replaced) } else { t!(lesson_start_again) }
    };
    let restart_or_bring_back = move || match replaced.try_update(Option::take).flatten() {
        Some(replaced) => trial.set(replaced),
        None => start_again.run(()),
    };
    let remark = Memo::new(move |_| match result.get() {
        Some(TryResult::Reached) => {
            let title = t!(trial_reached, tile = trial.read().goal.to_string());
            (title, t!(lesson_play_out_reached), Some(Grade::Good))
        }
        Some(TryResult::Jammed) => {
            (t!(trial_jammed), t!(lesson_play_out_jammed), Some(Grade::Blunder))
        }
        None if wants_hint.get() => (t!(exercise_hint), hint.words(), None),
        None => (t!(exercise_your_move), t!(lesson_play_out_advice), None),
    });

    let shown = use_shown(move || trial.read().frame.clone());
    let shape = Memo::new(move |_| Twenty48::shape(&shown.read().position));
    let is_over = Signal::derive(move || result.get().is_some());
    let board = move || {
        let (enabled, suggested) =
            (Signal::derive(move || !is_over.get()), Signal::derive(move || hint.best()));
        view! { <StudyBoard shown enabled takes_arrows=true suggested on_move=play /> }
    };
    let action = move || {
        view! {
            <Show when=is_reached>
                <ContinueButton place />
            </Show>
            <Show when=move || result.get() == Some(TryResult::Jammed)>
                <Button label=t!(study_try_again) look=Look::Primary on_press=start_again />
            </Show>
        }
    };
    view! {
        <StudyStage game=Twenty48::SLUG class="study exercise" shape board>
            <div class="lead">
                <h2>{place.title()}</h2>
                <p>{task}</p>
            </div>
            <div class="helps">
                <Button
                    label=t!(exercise_hint)
                    icon=Icon::Hint
                    disabled=is_over
                    on_press=move || wants_hint.set(true)
                />
                <Button label=Signal::derive(restart_label) on_press=restart_or_bring_back />
            </div>
            <CommentaryCard
                title=Signal::derive(move || remark.get().0)
                words=Signal::derive(move || remark.get().1)
                grade=Signal::derive(move || remark.read().2)
                spoken=Signal::derive(move || Twenty48::announcement(&shown.read()))
                action
            >
                ""
            </CommentaryCard>
            <EngineState engine=hint.engine>""</EngineState>
            <LessonSteps place />
        </StudyStage>
    }
}
