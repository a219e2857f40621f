//! A game from end to end: its chart, and its list of moves.

use super::judging::Review;
use super::moves::{ListedMove, MoveList};
use super::stage::StudyView;
use crate::ui::chart::{Chart, Scrubber};
use fourfold_study::chart::Plot;
use fourfold_study::coach::Axis;
use fourfold_text::{sentences, t};
use leptos::prelude::*;

/// The game's landmarks, each with the number of the move that reached it.
fn milestones<G: StudyView>(review: Review<G>) -> Vec<(usize, String)> {
    let mut position = review.position_after(0);
    let reached = |number: usize| {
        let after = G::play(&position, review.played(number)?).ok()?;
        let before = std::mem::replace(&mut position, after);
        Some((number, G::milestone(&before, &position)?))
    };
    (1..=review.length()).filter_map(reached).collect()
}

/// The game's evaluation chart, with a scrubber. A game that is not judged has only the scrubber.
#[component]
pub fn Timeline<G: StudyView>(review: Review<G>, is_judged: bool) -> impl IntoView {
    let Review { review_cursor, report, you, .. } = review;
    let Axis { title, ticks } = G::chart_axis(you);
    let axes = Plot { counted: t!(review_move), flags: milestones(review), ..Plot::default() };
    let axes = if is_judged { Plot { title, ticks, ..axes } } else { axes };
    let plot = Memo::new(move |_| {
        let report = report.read();
        let height =
            |evaluation: &Option<G::Evaluation>| Some(G::chart_height(evaluation.as_ref()?, you));
        // A dot is on the position before its move, which is where the move is shown.
        let dots = report.moments.iter().map(|at| (at.number.saturating_sub(1), Some(at.grade)));
        let values = report.evaluations.iter().map(height).collect();
        Plot { values, dots: dots.collect(), ..axes.clone() }
    });
    let depth = Memo::new(move |_| review_cursor.read().depth());
    let reading = move || {
        let place = t!(review_move_of, number = depth.get(), moves = review.length());
        sentences([&place, &review.evaluation_text(depth.get()).unwrap_or_default()])
    };
    let on_pick = Callback::new(move |depth| review_cursor.write().go_to(depth));
    let scrubber = Scrubber { index: depth.into(), reading: Signal::derive(reading), on_pick };
    view! { <Chart plot scrubber /> }
}

#[component]
pub fn GameMoves<G: StudyView>(review: Review<G>) -> impl IntoView {
    let Review { review_cursor, report, topic, .. } = review;
    let current = Memo::new(move |_| {
        topic.read().moment().map_or_else(|| review_cursor.read().depth(), |moment| moment.number)
    });
    let describe = Callback::new(move |number| ListedMove {
        name: review.played(number).map(G::short_name).unwrap_or_default(),
        grade: report.read().moment(number).map(|moment| moment.grade),
        is_off_main_line: false,
    });
    let on_pick = Callback::new(move |number| review.show_move(number));
    view! { <MoveList length=review.length() current describe on_pick /> }
}
