//! One game's drills that are due, one after another.

use super::panel::lead_view;
use super::{StudyBoard, study_board};
use crate::kit::library::drills::{self, Drill};
use crate::kit::route::Route;
use crate::kit::study::{Mode, Study};
use crate::kit::text::count;
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::board::GameView;
use crate::ui::controls::Button;
use crate::ui::controls::Look;
use crate::ui::message::MessagePage;
use crate::ui::play::visit;
use crate::ui::stage::{Stage, Status};
use leptos::prelude::*;

pub fn drill_page<G: GameView>() -> AnyView {
    let next = Trigger::new();
    let page = move || {
        next.track();
        untrack(|| due_drill::<G>(next))
    };
    page.into_any()
}

fn due_drill<G: GameView>(next: Trigger) -> AnyView {
    while let Some(drill) =
        with_store(|store| drills::due(store, G::SLUG, clock::today()).into_iter().next())
    {
        let Ok(Some(session)) = visit::<G>(&drill.position) else {
            with_store(|store| store.mark_damaged(&drill.key()));
            continue;
        };
        let mode = Mode::Retry(drill.better.chars().collect());
        let study = RwSignal::new(Study { mode, ..Study::at_end(session.history().cursor()) });
        let board = study_board(
            StoredValue::new(session.history().clone()),
            study,
            Signal::stored(Vec::new()),
            Signal::stored(None),
        );
        return drill_view(G::SLUG, drill, G::task(session.position()), board, study, next);
    }
    let text = "No drills are due. Errors from the games that you review become drills.";
    view! { <MessagePage text label="Practice" to=Route::Learn /> }.into_any()
}

fn drill_view(
    game: &'static str,
    drill: Drill,
    task: String,
    board: StudyBoard,
    study: RwSignal<Study>,
    next: Trigger,
) -> AnyView {
    let verdict = Memo::new(move |_| study.read().verdict());
    let reason = drill.reason.clone();
    // Only the first answer counts towards the schedule.
    let graded = RwSignal::new(None::<Drill>);
    let grade = Callback::new(move |right: bool| {
        if graded.read_untracked().is_none() {
            let answered = drill.answered(right, clock::today());
            with_store(|store| store.write(&answered.name(), &answered));
            graded.set(Some(answered));
        }
    });
    Effect::new(move |_| verdict.get().map(|right| grade.run(right)));
    let comment = move || match (verdict.get(), graded.get()) {
        (Some(true), Some(drill)) if drill.is_solved() => {
            format!("That is the move, and this drill is solved for good. In the game: {reason}")
        }
        (Some(true), Some(drill)) => {
            let wait = count(drill.due.0.saturating_sub(clock::today().0) as usize, "day");
            format!("That is the move. This drill comes back in {wait}. In the game: {reason}")
        }
        (Some(false), _) => board.refusal.get(),
        _ => "Play your answer on the board.".into(),
    };
    let show_answer = move || {
        grade.run(false);
        study.write().reveal();
    };
    let actions = move || {
        match verdict.get() {
        Some(true) => {
            view! { <Button label="Next drill" look=Look::Primary on_press=move || next.notify() /> }
                .into_any()
        }
        wrong => {
            let again = wrong.map(|_| view! {
                <Button
                    label="Try again"
                    look=Look::Primary
                    on_press=move || study.write().branch.clear()
                />
            });
            view! {
                {again}
                <Button label="Show answer" on_press=show_answer />
            }
            .into_any()
        }
    }
    };
    view! {
        <Stage game class="study exercise" shape=board.shape>
            {lead_view("A drill from your games", format!("{task}."))}
            {board.view}
            <div class="panel comment" class:wrong=move || verdict.get() == Some(false)>
                <Status spoken=board.announcement>{comment}</Status>
                <div class="row">{actions}</div>
            </div>
        </Stage>
    }
    .into_any()
}
