//! The hint under the board: why its move is best, and how the others compare.

use crate::ui::controls::rescue_focus;
use fourfold_text::t;
use fourfold_twenty48::hint_words as words;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::hint::{Hint, Rating};
use leptos::prelude::*;

/// A hint, with a button for each direction. The children are buttons that stand beside the advice.
#[component]
pub fn HintPanel(hint: Hint, on_pick: Callback<Direction>, children: Children) -> impl IntoView {
    on_cleanup(rescue_focus);
    let item = |direction: Direction| {
        let choice = hint.choices.iter().find(|choice| choice.direction == direction);
        let label =
            choice.map_or_else(|| t!(swipe_moves_nothing), |choice| words::label(choice, &hint));
        let is_advised = choice.is_some_and(|choice| choice.rating == Rating::Advised);
        let is_risky = choice.is_some_and(|choice| choice.risk > 0) && !is_advised;
        view! {
            <li>
                <button
                    type="button"
                    class:best=is_advised
                    class:risky=is_risky
                    disabled=choice.is_none()
                    on:click=move |_| on_pick.run(direction)
                >
                    <b>{words::swipe_name(direction)}</b>
                    " "
                    <span>{label}</span>
                </button>
            </li>
        }
    };
    view! {
        <div class="hint-panel">
            <p>{words::advice(&hint)}</p>
            <div class="actions">{children()}</div>
            <ul aria-label=t!(
                swipes_compared
            )>{Direction::ALL.map(item).into_iter().collect_view()}</ul>
        </div>
    }
}
