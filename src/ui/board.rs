//! What the games' boards have in common: their props, the accessible table and the marks.

use super::reactive::{effect, effect_with_previous};
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_core::game::Game;
use fourfold_core::history::ShownPosition;
use fourfold_core::motion::translate;
use fourfold_text::t;
use leptos::prelude::*;
use std::iter::successors;
use web_sys::{Element, Node};

/// The props that a page passes to a game's board.
pub struct BoardInput<G: Game> {
    /// The position to draw, with the transition that led to it.
    pub shown: Memo<ShownPosition<G>>,
    pub enabled: Signal<bool>,
    /// Whether the arrow keys play, or are left for stepping through a game.
    pub takes_arrows: Signal<bool>,
    pub marks: Signal<Vec<Mark>>,
    /// A move to point out as good, such as a hint.
    pub suggested: Signal<Option<G::Move>>,
    /// A move that was an error, drawn on the position before it.
    pub played: Signal<Option<G::Move>>,
    /// Called with legal moves only.
    pub on_move: Callback<G::Move>,
}

/// What the pages that all games share need in order to lay out and announce a position.
pub trait GameView: Game {
    /// The board's columns and rows.
    fn shape(position: &Self::Position) -> (u8, u8);
    /// What a screen reader is told of the position and how it came about.
    fn announcement(shown: &ShownPosition<Self>) -> String;
}

/// The accessible table, as it was last written.
struct Table {
    shape: (u8, u8),
    /// Each cell's element, which outlasts a browser's translation of its text nodes, and its text.
    cells: Vec<(Node, String)>,
}

impl Table {
    fn draw(body: &Element, shape: (u8, u8)) -> Self {
        let row = format!("<tr>{}</tr>", "<td></td>".repeat(shape.0.into()));
        body.set_inner_html(&row.repeat(shape.1.into()));
        let children = |parent: Node| successors(parent.first_child(), Node::next_sibling);
        let cells = children(body.clone().into()).flat_map(children);
        Self { shape, cells: cells.map(|cell| (cell, String::new())).collect() }
    }
}

/// The board for assistive technology. It lies invisibly over the drawn one, for touch readers.
#[component]
pub fn BoardTable(shape: Memo<(u8, u8)>, cells: Memo<Vec<String>>) -> impl IntoView {
    let body = NodeRef::<leptos::html::Tbody>::new();
    // One effect writes the cells that changed. An effect for each cell would slow every move.
    effect_with_previous(move |written: Option<Option<Table>>| {
        let (shape, body) = (shape.get(), body.get()?);
        let kept = written.flatten().filter(|table| table.shape == shape);
        let mut table = kept.unwrap_or_else(|| Table::draw(&body, shape));
        for ((node, written), text) in table.cells.iter_mut().zip(cells.read().iter()) {
            if written != text {
                node.set_text_content(Some(text));
                written.clone_from(text);
            }
        }
        Some(table)
    });
    view! {
        <table class="board-table" role="table" aria-label=t!(board)>
            <tbody node_ref=body></tbody>
        </table>
    }
}

/// A live region that tells a screen reader why a move did nothing, until the position changes.
pub fn refusal_announcer<G: Game>(
    shown: Memo<ShownPosition<G>>,
    reason: RwSignal<String>,
) -> impl IntoView {
    effect(move || {
        shown.track();
        if !reason.read_untracked().is_empty() {
            reason.set(String::new());
        }
    });
    view! { <span class="unseen" aria-live="polite" prop:textContent=move || reason.get()></span> }
}

/// A mark's cell and CSS class, as [`Marks`] takes them.
pub fn cell_and_class(mark: &Mark) -> (u8, &'static str) {
    let name = match mark.kind {
        MarkKind::Chance => "chance",
        MarkKind::Danger => "danger",
        MarkKind::Involved => "involved",
    };
    (mark.cell, name)
}

/// Draws rings and shades over cells. Each mark is a cell's index and a CSS class.
#[component]
pub fn Marks(shape: Memo<(u8, u8)>, marks: Memo<Vec<(u8, &'static str)>>) -> impl IntoView {
    let mark = move |&(cell, name): &(u8, &'static str)| {
        let columns = shape.get().0;
        let place = translate(((cell % columns) as i8, (cell / columns) as i8));
        // A new element each time, so that its fade starts again.
        let element = document().create_element("div").ok()?;
        element.set_class_name(&format!("mark {name}"));
        wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(&element)
            .style()
            .set_property("transform", &place)
            .ok()?;
        Some(element)
    };
    let layer = NodeRef::<leptos::html::Div>::new();
    effect_with_previous(move |_| {
        let layer = layer.get()?;
        layer.set_text_content(None);
        marks
            .read()
            .iter()
            .filter_map(mark)
            .try_for_each(|element| layer.append_child(&element).map(drop))
            .ok()
    });
    view! { <div class="marks" aria-hidden="true" node_ref=layer></div> }
}
