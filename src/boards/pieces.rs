//! Draws a scene as a keyed list. Each piece keeps its element, is put where it now is, and is then
//! animated from where it was (FLIP). A CSS transition would not do: the list may take an element
//! out and put it back, which cancels one.

use crate::platform::animation::{self, Animation};
use crate::platform::{clock, page};
use crate::ui::reactive::Watched;
use crate::ui::tag::tag;
use fourfold_core::motion::{Motion, Piece, translate};
use fourfold_play::board::Board;
use leptos::prelude::*;
use send_wrapper::SendWrapper;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

/// An animation starts with the next frame, so it ends about this much later than its length says.
const START_DELAY_MS: u64 = 35;

/// A piece as its element shows it.
struct Drawn {
    piece: Piece,
    element: Element,
    /// Its last animation, and when that ends.
    animation: Option<(Animation, u64)>,
}

/// What a piece's class says: whether it is leaving, and any motion that the stylesheet plays.
fn class_of(piece: &Piece, is_racing: bool) -> (&'static str, &'static str) {
    match piece.motion {
        motion if piece.leaving => ("piece leaving ", motion.into()),
        Motion::Slide { .. } | Motion::Still => ("piece", ""),
        _ if is_racing => ("piece", ""),
        motion => ("piece ", motion.into()),
    }
}

impl Drawn {
    /// Brings the element from showing `before`, if anything, to showing its piece.
    fn show(&mut self, before: Option<&Piece>, is_racing: bool, now: u64) {
        let (piece, class) = (&self.piece, class_of(&self.piece, is_racing));
        if let Some((animation, ends)) = self.animation.take()
            && now <= ends
        {
            animation.cancel();
        }
        if before.is_none_or(|before| class_of(before, false) != class) {
            self.element.set_class_name(&[class.0, class.1].concat());
        }
        if before.is_none_or(|before| before.place != piece.place) {
            page::set_style(&self.element, "transform", &translate(piece.place));
        }
        let path = piece.path();
        if let Some(last) = path.last()
            && !is_racing
            && !animation::prefers_reduced_motion()
        {
            let ends = now + u64::from(animation::scaled_ms(last.at_ms)) + START_DELAY_MS;
            self.animation =
                animation::play(&self.element, &path).map(|animation| (animation, ends));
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
        let (board, now) = (scene(), clock::ticks());
        drawn.borrow_mut().retain_mut(|drawn| {
            let piece = board.scene.pieces.iter().find(|piece| piece.id == drawn.piece.id);
            if let Some(piece) = piece.filter(|&piece| *piece != drawn.piece) {
                let before = std::mem::replace(&mut drawn.piece, piece.clone());
                drawn.show(Some(&before), board.is_racing, now);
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
            added.show(None, board.peek().is_racing, clock::ticks());
            drawn.borrow_mut().push(added);
        });
        tag("div", "").on_built(add).empty()
    };
    let list = view! { <For each key=|piece| piece.id children /> };
    tag("div", "pieces").decorative().children(vec![list.into_any()])
}
