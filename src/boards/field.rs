//! What both boards have: the layers over and under the pieces, the accessible table, the sound of a
//! move, and the trying of one.

use super::BoardProps;
use crate::platform::page;
use crate::ui::feedback;
use crate::ui::reactive::{Watched, on_change};
use crate::ui::tag::tag;
use fourfold_core::motion::translate;
use fourfold_play::board::Board;
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;
use web_sys::{Element, Node};

type WatchedBoard = Rc<Watched<Board>>;

/// The parts that never move.
pub fn backdrop(board: &WatchedBoard) -> AnyView {
    let board = board.watch(|a, b| a.backdrop == b.backdrop);
    tag("div", "").redraw(Rc::new(move |layer| layer.set_inner_html(&board().backdrop))).empty()
}

/// What lies over the pieces: the marks, the overlay, and the board for assistive technology.
pub fn upper_layers(board: &WatchedBoard) -> AnyView {
    let (moved, sounded) = (board.watch(|a, b| a.scene == b.scene), board.clone());
    on_change(
        move || drop(moved()),
        move || {
            let board = sounded.peek();
            board.cue.filter(|_| !board.is_racing).into_iter().for_each(feedback::give);
        },
    );

    let marked = board.watch(|a, b| (&a.marks, a.shape) == (&b.marks, b.shape));
    let overlaid = board.watch(|a, b| a.overlay == b.overlay);
    let (read, table) = (
        board.watch(|a, b| (&a.cells, a.shape) == (&b.cells, b.shape)),
        RefCell::new(Table::default()),
    );
    let layer = || tag("div", "marks").decorative();
    vec![
        layer().redraw(Rc::new(move |layer| _ = draw_marks(layer, &marked()))).empty(),
        layer().redraw(Rc::new(move |layer| layer.set_inner_html(&overlaid().overlay))).empty(),
        tag("table", "board-table")
            .attr("role", "table")
            .attr("aria-label", &t!(board))
            .redraw(Rc::new(move |element| table.borrow_mut().write(element, &read())))
            .empty(),
    ]
    .into_any()
}

/// Each mark is a new element, so that its fade starts again.
fn draw_marks(layer: &Element, board: &Board) -> Option<()> {
    layer.set_text_content(None);
    let columns = board.shape.0;
    for &(cell, class) in &board.marks {
        let element = document().create_element("div").ok()?;
        element.set_class_name(&["mark ", class].concat());
        page::set_style(
            &element,
            "transform",
            &translate(((cell % columns) as i8, (cell / columns) as i8)),
        );
        layer.append_child(&element).ok()?;
    }
    Some(())
}

/// The accessible table, as it was last written. It lies invisibly over the drawn board, for touch
/// readers.
#[derive(Default)]
struct Table {
    shape: (u8, u8),
    /// Each cell's element, which outlasts a browser's translation of its text nodes, and its text.
    cells: Vec<(Node, String)>,
}

impl Table {
    /// Writes the cells that have changed.
    fn write(&mut self, table: &Element, board: &Board) {
        if self.shape != board.shape {
            let row = format!("<tr>{}</tr>", "<td></td>".repeat(board.shape.0.into()));
            table.set_inner_html(&row.repeat(board.shape.1.into()));
            let children = |parent: Node| successors(parent.first_child(), Node::next_sibling);
            let cells = table.first_child().into_iter().flat_map(children).flat_map(children);
            *self = Self {
                shape: board.shape,
                cells: cells.map(|cell| (cell, String::new())).collect(),
            };
        }
        for ((node, written), text) in self.cells.iter_mut().zip(&board.cells) {
            if written != text {
                node.set_text_content(Some(text));
                written.clone_from(text);
            }
        }
    }
}

/// Tries the move with an index, and says whether the rules refused it.
pub type Attempt = Rc<dyn Fn(usize) -> bool>;

/// The way to try a move, and a live region that says why one did nothing until the pieces move.
pub fn attempts(props: &BoardProps) -> (Attempt, AnyView) {
    let (board, on_move) = (props.board.clone(), props.on_move.clone());
    let (moved, refused) = (board.watch(|a, b| a.scene == b.scene), Trigger::new());
    let reason = Rc::new(RefCell::new(None::<String>));
    let said = reason.clone();
    let say = Rc::new(move |region: &Element| {
        refused.track();
        let reason = said.take();
        if reason.is_some() {
            moved();
        }
        region.set_text_content(reason.as_deref());
    });
    let attempt = move |index: usize| {
        let board = board.peek();
        let Some(button) = board.moves.get(index).filter(|_| board.is_enabled) else {
            return false;
        };
        on_move(button);
        if button.refusal.is_some() {
            reason.replace(button.refusal.clone());
            refused.notify();
        }
        button.refusal.is_some()
    };
    (Rc::new(attempt), tag("span", "unseen").attr("aria-live", "polite").redraw(say).empty())
}
