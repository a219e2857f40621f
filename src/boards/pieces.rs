//! Draws a scene as a keyed list. Each piece keeps its element, is put where it now is, and is then
//! animated from where it was (FLIP). A CSS transition would not do: the list may take an element
//! out and put it back, which cancels one.

use crate::platform::animation::{self, Animation};
use crate::platform::page;
use crate::ui::reactive::Watched;
use crate::ui::tag::tag;
use fourfold_core::motion::{Motion, Piece, translate};
use fourfold_play::board::Board;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

/// A piece as its element shows it.
struct Drawn {
    piece: Piece,
    element: Element,
    animation: Option<Animation>,
}

impl Drawn {
    fn show(&mut self, is_racing: bool) {
        let piece = &self.piece;
        self.animation.take().inspect(Animation::cancel);
        let motion = if is_racing && !piece.leaving { Motion::Still } else { piece.motion };
        let class = if piece.leaving { "piece leaving " } else { "piece " };
        self.element.set_class_name(&[class, motion.into()].concat());
        page::set_style(&self.element, "transform", &translate(piece.place));
        let path = piece.path();
        if !(path.is_empty() || is_racing || animation::prefers_reduced_motion()) {
            self.animation = animation::play(&self.element, &path);
        }
    }
}

/// A board's pieces. The list adds and removes them, and one pass moves those that stay.
pub fn pieces(board: &Rc<Watched<Board>>) -> AnyView {
    let (scene, drawn) =
        (board.watch(|a, b| a.scene == b.scene), Rc::new(RefCell::new(Vec::<Drawn>::new())));
    let (moved, added) =
        (SendWrapper::new((scene, drawn.clone())), SendWrapper::new((board.clone(), drawn)));
    let each = move || {
        let (scene, drawn) = &*moved;
        let board = scene();
        drawn.borrow_mut().retain_mut(|drawn| {
            let piece = board.scene.pieces.iter().find(|piece| piece.id == drawn.piece.id);
            if let Some(piece) = piece.filter(|&piece| *piece != drawn.piece) {
                drawn.piece.clone_from(piece);
                drawn.show(board.is_racing);
            }
            piece.is_some()
        });
        board.scene.pieces.clone()
    };
    let children = move |piece: Piece| {
        let (board, drawn) = (*added).clone();
        let add = Rc::new(move |element: Element| {
            let Piece { kind, label, .. } = &piece;
            // A label is a game's own number, and never a user's text.
            element.set_inner_html(&format!(
                r#"<i data-kind="{kind}" data-length="{}">{label}</i>"#,
                label.len()
            ));
            let mut added = Drawn { piece: piece.clone(), element, animation: None };
            added.show(board.peek().is_racing);
            drawn.borrow_mut().push(added);
        });
        tag("div", "").on_built(add).empty()
    };
    let list = view! { <For each key=|piece| piece.id children /> };
    tag("div", "pieces").decorative().children(vec![list.into_any()])
}
