//! What a review says of the whole game: its story, its key moments and its turning point.

use super::judging::Review;
use super::stage::{StudyView, lesson_link};
use super::words::grade_name;
use crate::platform::page;
use crate::ui::controls::{Button, Figures, Icon, Link, Look};
use fourfold_core::route::{GamePage, Route};
use fourfold_study::coach::{MomentOf, SummaryText};
use fourfold_study::game::StudyGame;
use fourfold_text::t;
use leptos::prelude::*;

/// The words of a review's summary, once there is one.
pub type Summary<G> = Memo<Option<SummaryText<<G as StudyGame>::Idea>>>;

/// Shows a move, and brings the board and its card back into view from further down the page.
fn show_and_scroll_to<G: StudyView>(review: Review<G>, number: usize) {
    review.show_move(number);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if let Some(card) = page::find(".remark") {
        let nearest = web_sys::ScrollIntoViewOptions::new();
        nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
        card.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
}

#[component]
pub fn KeyMoments<G: StudyView>(review: Review<G>) -> impl IntoView {
    let moments = Memo::new(move |_| review.report.read().key_moments());
    let item = move |moment: MomentOf<G>| {
        let (number, text) = (moment.number, review.moment_text(&moment));
        let is_current = move || review.topic.read().moment().is_some_and(|at| at.number == number);
        let grade: &str = moment.grade.into();
        let place = t!(review_moment_place, number = number, grade = grade_name(moment.grade));
        view! {
            <li data-grade=grade aria-current=move || is_current().then_some("step")>
                <button type="button" on:click=move |_| show_and_scroll_to(review, number)>
                    <b>{text.title}</b>
                    " "
                    <small>{place}</small>
                </button>
                " "
                <p>{text.why}</p>
            </li>
        }
    };
    let has_any = move || !moments.read().is_empty();
    view! {
        <Show when=has_any>
            <section>
                <h2>{t!(review_key_moments)}</h2>
                <ol class="moments" aria-label=t!(review_key_moments)>
                    {move || moments.get().into_iter().map(item).collect_view()}
                </ol>
            </section>
        </Show>
    }
}

/// The turning point and the game's figures.
#[component]
pub fn TurningPoint<G: StudyView>(review: Review<G>, summary: Summary<G>) -> impl IntoView {
    move || {
        let SummaryText { turning_point, turning_story, figures, .. } = summary.get()?;
        let button = turning_point.map(|number| {
            let (label, show) =
                (t!(review_show_move, number = number), move || show_and_scroll_to(review, number));
            view! { <Button label look=Look::Quiet on_press=show /> }
        });
        Some(view! {
            <section class="turning" aria-label=t!(review_turning_point)>
                <h2>{t!(review_turning_point)}</h2>
                <p>{turning_story}</p>
                {button}
            </section>
            <Figures figures />
        })
    }
}

/// Links to the drills that a review made, and to the lesson that it recommends.
pub fn practice<G: StudyView>(summary: Summary<G>, drills: RwSignal<Vec<String>>) -> impl IntoView {
    let drills = move || {
        let names = drills.get();
        let to = Route::Game(G::SLUG, GamePage::Drills).with(format!("first={}", names.join(",")));
        let label = t!(review_drills, count = names.len());
        (!names.is_empty()).then(|| view! { <Link label to icon=Icon::Drill look=Look::Primary /> })
    };
    let lesson = move || summary.read().as_ref()?.idea.map(lesson_link::<G>);
    view! { <div class="row">{drills} {lesson}</div> }
}
