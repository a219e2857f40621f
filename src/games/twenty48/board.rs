//! The board: its tiles, and the keys, swipes and buttons that slide them.

use crate::platform::animation;
use crate::ui::board::{
    BoardInput, BoardTable, GameView, Marks, cell_and_class, refusal_announcer,
};
use crate::ui::controls::Button;
use crate::ui::feedback::{Cue, use_feedback};
use crate::ui::input::{on_key, on_swipe, prevent_fling};
use crate::ui::pieces::Pieces;
use crate::ui::reactive::effect;
use fourfold_core::history::Transition;
use fourfold_core::motion::GridPoint;
use fourfold_text::t;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::picture::backdrop;
use fourfold_twenty48::scene;
use fourfold_twenty48::words::direction_key;
use fourfold_twenty48_rules::Direction;
use leptos::html::Div;
use leptos::prelude::*;

/// For each direction: its arrow key, the codes of its letter keys, and its step across the board.
const DIRECTION_INPUTS: [(Direction, &str, [&str; 2], GridPoint); 4] = [
    (Direction::Left, "ArrowLeft", ["KeyA", "KeyH"], (-1, 0)),
    (Direction::Up, "ArrowUp", ["KeyW", "KeyK"], (0, -1)),
    (Direction::Right, "ArrowRight", ["KeyD", "KeyL"], (1, 0)),
    (Direction::Down, "ArrowDown", ["KeyS", "KeyJ"], (0, 1)),
];

/// The 2048 board. Swipes count from anywhere in `swipe_area`. `still` turns off animation and
/// sound. `on_attempt` runs for every slide that is tried, even one that moves nothing.
pub fn board(
    input: BoardInput<Twenty48>,
    swipe_area: &'static str,
    still: Signal<bool>,
    on_attempt: Callback<()>,
) -> AnyView {
    let BoardInput { shown, enabled, takes_arrows, marks, suggested, played, on_move } = input;
    let shape = Memo::new(move |_| Twenty48::shape(&shown.read().position));
    let scene = Memo::new(move |before| scene::next_scene(before, &shown.read()));
    let cell_text = |value: u64| if value == 0 { t!(cell_empty) } else { value.to_string() };
    let cells = Memo::new(move |_| shown.read().position.board.values().map(cell_text).collect());
    let (field, refused) = (NodeRef::<Div>::new(), RwSignal::new(String::new()));

    let push = move |direction: Direction| {
        on_attempt.run(());
        let can_slide = shown.read().position.board.slide(direction).is_some();
        match (enabled.get(), field.get()) {
            (true, _) if can_slide => on_move.run(direction),
            (true, Some(field)) => {
                animation::nudge(&field, DIRECTION_INPUTS[direction as usize].3);
                refused.set(t!(said_nothing_slides));
            }
            _ => {}
        }
    };
    on_key(move |event| {
        let (key, code) = (event.key(), event.code());
        let way = DIRECTION_INPUTS
            .iter()
            .find(|way| (way.1 == key && takes_arrows.get()) || way.2.contains(&code.as_str()));
        way.map(|way| push(way.0)).is_some()
    });
    on_swipe(
        swipe_area,
        Callback::new(move |step| {
            DIRECTION_INPUTS.iter().filter(|way| way.3 == step).for_each(|way| push(way.0))
        }),
    );
    let feedback = use_feedback();
    effect(move || {
        let shown = shown.read();
        if let Transition::Forward { from, .. } = &shown.transition
            && let Some(step) = (shown.position.score - from.score).checked_ilog2()
            && !still.get_untracked()
        {
            feedback.give(Cue::Merge { step: step as u8 });
        }
    });

    let button = move |direction: Direction| {
        view! {
            <Button
                label=t!(slide_button, direction = direction_key(direction))
                on_press=move || push(direction)
            />
        }
    };
    view! {
        <div class="board tiles" on:touchmove=prevent_fling>
            <div class="field" node_ref=field>
                <div inner_html=move || backdrop(shape.get().0)></div>
                <Pieces scene still />
                <Marks
                    shape
                    marks=Memo::new(move |_| marks.read().iter().map(cell_and_class).collect())
                />
                <BoardTable shape cells />
            </div>
            <div
                class="pointer played"
                data-direction=move || played.get().map(direction_key)
            ></div>
            <div class="pointer" data-direction=move || suggested.get().map(direction_key)></div>
            <div class="slide-buttons">{Direction::ALL.into_iter().map(button).collect_view()}</div>
            {refusal_announcer(shown, refused)}
        </div>
    }
    .into_any()
}
