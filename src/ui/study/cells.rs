//! A board whose cells are buttons, and the editor that is built on it.

use super::stage::StudyStage;
use crate::platform::page;
use crate::ui::button::rescue_focus;
use crate::ui::controls::{Button, Look};
use crate::ui::reactive::effect;
use crate::ui::stage::{DynamicText, Status};
use fourfold_text::t;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// What one cell holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellFace {
    /// The kind of piece, numbered as in the game's pictures: 0 is empty.
    pub kind: u8,
    /// Written on the piece.
    pub label: String,
    /// What a screen reader calls the cell, with its piece.
    pub name: String,
}

/// A grid with a button for each cell. `faces` go row by row from the top left. The grid is one
/// stop for Tab, and arrows move within it.
#[component]
pub fn CellButtons(
    shape: Memo<(u8, u8)>,
    faces: Memo<Vec<CellFace>>,
    on_pick: Callback<usize>,
    /// Whether the focus goes to the first empty cell when the grid appears.
    #[prop(optional)]
    takes_focus: bool,
) -> impl IntoView {
    if takes_focus {
        effect(|| page::focus(".cells button:has([data-kind='0'])"));
    }
    on_cleanup(rescue_focus);
    let (focused, count) = (RwSignal::new(0), Memo::new(move |_| faces.read().len()));
    let columns = move || usize::from(shape.get().0);
    let move_focus = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowDown" => columns(),
            "ArrowLeft" => count.get() - 1,
            "ArrowUp" => count.get() - columns(),
            _ => return,
        };
        event.prevent_default();
        page::focus(&format!(".cells > :nth-child({})", (focused.get() + step) % count.get() + 1));
    };
    let button = move |cell: usize| {
        let face = Memo::new(move |_| faces.read().get(cell).cloned().unwrap_or_default());
        let is_stop = move || focused.get().min(count.get() - 1) == cell;
        view! {
            <button
                type="button"
                aria-label=move || face.get().name
                tabindex=move || if is_stop() { "0" } else { "-1" }
                on:focus=move |_| focused.set(cell)
                on:click=move |_| on_pick.run(cell)
            >
                <i
                    aria-hidden="true"
                    data-kind=move || face.read().kind
                    data-length=move || face.read().label.len()
                >
                    {move || face.get().label}
                </i>
            </button>
        }
    };
    view! {
        <div class="cells" role="group" aria-label=t!(editor_cells) on:keydown=move_focus>
            <For each=move || 0..count.get() key=|cell| *cell children=button />
        </div>
    }
}

/// A position editor. The children are the piece palette and the game's other controls.
#[component]
pub fn EditorStage(
    game: &'static str,
    /// The CSS class of the game's board.
    pieces: &'static str,
    shape: Memo<(u8, u8)>,
    faces: Memo<Vec<CellFace>>,
    /// A description of the position, or why it is impossible.
    check: Signal<Result<String, String>>,
    on_pick: Callback<usize>,
    #[prop(into)] on_clear: Callback<()>,
    #[prop(into)] on_done: Callback<()>,
    #[prop(into)] on_cancel: Callback<()>,
    children: Children,
) -> impl IntoView {
    let is_impossible = Signal::derive(move || check.read().is_err());
    let words = Signal::derive(move || check.get().unwrap_or_else(|why| why));
    let numbers =
        move || (1..=shape.get().0).map(|number| view! { <span>{number}</span> }).collect_view();
    let board = move || {
        view! {
            <div class="slot">
                <div class=["board ", pieces].concat()>
                    <div class="field">
                        <CellButtons shape faces on_pick />
                        <div class="column-numbers" aria-hidden="true">
                            {numbers}
                        </div>
                    </div>
                </div>
            </div>
        }
    };
    view! {
        <StudyStage game class="study editor" shape board>
            <div class="lead" class:impossible=is_impossible>
                <Status spoken=String::new()>
                    <DynamicText text=words />
                </Status>
            </div>
            <div class="helps">
                <Button label=t!(editor_cancel) on_press=on_cancel />
                <Button label=t!(editor_clear) on_press=on_clear />
                <Button
                    label=t!(editor_done)
                    look=Look::Primary
                    disabled=is_impossible
                    on_press=on_done
                />
            </div>
            {children()}
        </StudyStage>
    }
}
