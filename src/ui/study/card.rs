//! The review's card: its comment on the current move, and its buttons.

use super::advice::Advice;
use super::judging::Review;
use super::stage::{CommentaryCard, StudyView, lesson_link};
use super::words::grade_name;
use crate::ui::controls::{Button, Look};
use fourfold_study::coach::MomentOf;
use fourfold_study::review_cursor::Topic;
use fourfold_text::{sentences, t};
use leptos::prelude::*;

/// The card's title and text.
fn remark<G: StudyView>(review: Review<G>, advice: Advice<G>) -> (String, String) {
    match review.topic.get() {
        Topic::Played(number) => {
            let before = review.position_after(number.saturating_sub(1));
            let title = match review.played(number).map(|by| G::move_name(&before, by)) {
                Some(name) => t!(study_move, number = number, name = name),
                None => t!(review_the_start),
            };
            let ending = || G::ending(&review.position_after(number));
            (title, review.evaluation_text(number).or_else(ending).unwrap_or_default())
        }
        Topic::Moment(moment) => {
            let text = review.moment_text(&moment);
            (t!(study_move, number = moment.number, name = text.title), text.why)
        }
        Topic::Line(moment, step) => line_remark(review, &moment, step),
        Topic::Tried => (t!(review_trying), advice.words()),
    }
}

fn line_remark<G: StudyView>(
    review: Review<G>,
    moment: &MomentOf<G>,
    step: usize,
) -> (String, String) {
    let Some(line) = &moment.explanation.line else { return Default::default() };
    let title = t!(review_line, number = moment.number, played = line.starts_with(moment.played));
    let outcome = review.moment_text(moment).outcome.filter(|_| step == line.plain_after);
    let place = t!(review_line_step, step = step, steps = line.steps.len());
    (title, sentences([&outcome.unwrap_or_default(), &place]))
}

#[component]
pub fn ReviewCard<G: StudyView>(
    review: Review<G>,
    advice: Advice<G>,
    /// What a screen reader is told of the board.
    announcement: Signal<String>,
    on_retry: Callback<MomentOf<G>>,
) -> impl IntoView {
    let Review { review_cursor, topic, .. } = review;
    let remark = Memo::new(move |_| remark(review, advice));
    let moment = Memo::new(move |_| topic.read().moment().cloned());
    let grade = Signal::derive(move || Some(moment.read().as_ref()?.grade));
    let is_on_game = Memo::new(move |_| topic.read().is_on_game());
    let spoken = move || match grade.get() {
        _ if !is_on_game.get() => announcement.get(),
        Some(grade) => t!(review_spoken_grade, grade = grade_name(grade)),
        None => String::new(),
    };
    let can_retry = move || moment.read().as_ref().is_some_and(|moment| !moment.better.is_empty());
    let has_line =
        move || moment.read().as_ref().is_some_and(|moment| moment.explanation.line.is_some());
    let retry = move || moment.get().into_iter().for_each(|moment| on_retry.run(moment));
    let show_line =
        move || moment.get().iter().for_each(|moment| review_cursor.write().show_line(moment));
    let lessons = move || {
        let ideas = G::ideas(&moment.read().as_ref()?.explanation.reason);
        Some(ideas.into_iter().map(lesson_link::<G>).collect_view())
    };
    let go_back = move || {
        view! { <Button label=t!(review_back) on_press=move || review_cursor.write().return_to_game() /> }
    };
    let action = move || {
        view! {
            <Show when=move || is_on_game.get() fallback=go_back>
                <Show when=can_retry>
                    <Button label=t!(study_try_again) look=Look::Primary on_press=retry />
                </Show>
            </Show>
        }
    };
    view! {
        <CommentaryCard
            title=Signal::derive(move || remark.get().0)
            words=Signal::derive(move || remark.get().1)
            spoken=Signal::derive(spoken)
            grade
            action
        >
            <Show when=move || is_on_game.get()>
                <Show when=has_line>
                    <Button label=t!(review_show_line) look=Look::Quiet on_press=show_line />
                </Show>
                <Button
                    label=t!(review_try_others)
                    look=Look::Quiet
                    on_press=move || review_cursor.write().start_trying()
                />
            </Show>
            {lessons}
        </CommentaryCard>
    }
}
