//! A list of moves to jump to.

use super::words::grade_name;
use fourfold_common::findings::Grade;
use fourfold_text as text;
use fourfold_text::t;
use leptos::prelude::*;

/// A longer line is listed in pages of this many moves, and only the current move's page is shown.
const LISTED_MOVES: usize = 60;

/// One move of the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListedMove {
    pub name: String,
    pub grade: Option<Grade>,
    pub is_off_main_line: bool,
}

/// A button for each move. Moves are numbered from 1.
#[component]
pub fn MoveList(
    #[prop(into)] length: Signal<usize>,
    current: Memo<usize>,
    describe: Callback<usize, ListedMove>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let numbers = Memo::new(move |_| {
        let skipped = current.get().saturating_sub(1) / LISTED_MOVES * LISTED_MOVES;
        skipped + 1..=length.get().min(skipped + LISTED_MOVES)
    });
    let item = move |number: usize| {
        let listed = Memo::new(move |_| describe.run(number));
        let label = move || {
            let ListedMove { name, grade, .. } = listed.get();
            match grade.map(grade_name) {
                Some(grade) => t!(study_graded_move, number = number, name = name, grade = grade),
                None => t!(study_move, number = number, name = name),
            }
        };
        view! {
            <li>
                <button
                    type="button"
                    class:branched=move || listed.read().is_off_main_line
                    data-grade=move || listed.read().grade.map(<&str>::from)
                    aria-label=label
                    aria-current=move || (current.get() == number).then_some("step")
                    on:click=move |_| on_pick.run(number)
                >
                    <small>{text::number(number)}</small>
                    {move || listed.read().name.clone()}
                </button>
            </li>
        }
    };
    let is_listed = move || !numbers.read().is_empty();
    view! {
        <Show when=is_listed>
            <section>
                <h2>{t!(study_moves)}</h2>
                <ol class="move-list" aria-label=t!(study_moves)>
                    <For each=move || numbers.get() key=|number| *number children=item />
                </ol>
            </section>
        </Show>
    }
}
