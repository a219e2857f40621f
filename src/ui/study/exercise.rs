//! One attempt at an exercise, on the board.

use super::stage::{CommentaryCard, StudyBoard, StudyStage, StudyView, lesson_link, use_shown};
use super::words::attempt_remark;
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::engine::{EngineHandle, EngineState, use_engine};
use crate::ui::reactive::effect;
use crate::ui::timer::Timer;
use fourfold_common::findings::{Finding, Grade};
use fourfold_core::route::{GamePage, Route};
use fourfold_study::exercise::{Attempt, Phase, Question};
use fourfold_text::{sentences, t};
use leptos::prelude::*;

/// Long enough to see a move land before the next is made.
const PAUSE_MS: u32 = 650;

/// Asks the engine whatever the attempt is waiting for, and plays replies and refutations out.
fn drive<G: StudyView>(attempt: RwSignal<Attempt<G>>) -> EngineHandle {
    let timer = Timer::new();
    effect(move || {
        if attempt.read().is_playing() {
            timer.after(PAUSE_MS, move || attempt.write().advance());
        }
    });
    let wanted = Memo::new(move |_| match attempt.read().question()? {
        Question::Refute(wrong) => Some(G::ask_refutation(&wrong)),
        Question::Defend(situation) => G::ask_opponent_reply(&situation),
    });
    let on_reply = Callback::new(move |reply| match G::finding(reply) {
        Some(Finding::Refutation(explanation)) => attempt.write().refute(explanation),
        Some(Finding::Defence(defence)) => attempt.write().continue_with(defence),
        _ => {}
    });
    use_engine::<G::Judge>(wanted, on_reply)
}

/// An exercise's board, task and card. The children lead onward, and show once it is solved.
#[component]
pub fn ExerciseStage<G: StudyView>(
    attempt: RwSignal<Attempt<G>>,
    #[prop(into)] heading: Signal<String>,
    /// Said after the exercise's own words, such as how a rating has changed.
    #[prop(into, optional)]
    note: Signal<String>,
    /// Shown under the card throughout.
    #[prop(into, optional)]
    aside: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let engine = drive(attempt);
    let shown = use_shown(move || attempt.read().frame());
    let shape = Memo::new(move |_| G::shape(&shown.read().position));
    let is_solved = Memo::new(move |_| *attempt.read().phase() == Phase::Solved);
    let is_wrong = Memo::new(move |_| attempt.read().is_wrong());
    let remark = Memo::new(move |_| attempt_remark(&attempt.read()));
    let grade = Signal::derive(move || match (is_wrong.get(), attempt.read().last_answer()) {
        (true, _) => Some(Grade::Blunder),
        (false, Some(last)) if !last.was_shown => Some(Grade::Good),
        _ => None,
    });
    let board = move || {
        view! {
            <StudyBoard
                shown
                enabled=Signal::derive(move || *attempt.read().phase() == Phase::Asking)
                takes_arrows=true
                marks=Signal::derive(move || attempt.read().marks().to_vec())
                suggested=Signal::derive(move || attempt.read().suggestion())
                on_move=Callback::new(move |by| attempt.write().play(by))
            />
        }
    };
    let action = move || {
        view! {
            <Show when=move || is_wrong.get()>
                <Button
                    label=t!(study_try_again)
                    look=Look::Primary
                    on_press=move || attempt.write().try_again()
                />
            </Show>
            {move || is_solved.get().then(|| untrack(|| children()))}
        }
    };
    view! {
        <StudyStage game=G::SLUG class="study exercise" shape board>
            <div class="lead" tabindex="-1">
                <h2>{heading}</h2>
                <p>{move || attempt.read().exercise().task.clone()}</p>
            </div>
            <HelpButtons attempt />
            <CommentaryCard
                title=Signal::derive(move || remark.get().0)
                words=Signal::derive(move || sentences([&remark.read().1, &*note.read()]))
                spoken=Signal::derive(move || G::announcement(&shown.read()))
                grade
                action
            >
                <Show when=move || is_solved.get()>
                    <FollowUpLinks attempt />
                </Show>
            </CommentaryCard>
            <EngineState engine>""</EngineState>
            {aside.run()}
        </StudyStage>
    }
}

#[component]
fn HelpButtons<G: StudyView>(attempt: RwSignal<Attempt<G>>) -> impl IntoView {
    view! {
        <div class="helps">
            <Button
                label=t!(exercise_hint)
                icon=Icon::Hint
                disabled=Signal::derive(move || attempt.read().next_hint().is_none())
                on_press=move || attempt.write().give_hint()
            />
            <Button
                label=t!(exercise_show_answer)
                disabled=Signal::derive(move || !attempt.read().is_open())
                on_press=move || attempt.write().show_answer()
            />
        </div>
    }
}

/// Links to the lessons and the analysis board, which would give an unsolved exercise away.
#[component]
fn FollowUpLinks<G: StudyView>(attempt: RwSignal<Attempt<G>>) -> impl IntoView {
    let attempt = attempt.read_untracked();
    let (exercise, solved) = (attempt.exercise(), attempt.situation());
    let line = G::line_link(&solved.setup, &solved.steps);
    let fragment = format!("{line}&at=0-{}", exercise.start.steps.len());
    let to = Route::Game(G::SLUG, GamePage::Analysis).with(fragment);
    let lessons = exercise.ideas.iter().copied().map(lesson_link::<G>).collect_view();
    view! {
        {lessons}
        <Link label=t!(study_analyse) to icon=Icon::Analysis look=Look::Quiet />
    }
}
