//! Draws a scene: one element for each piece, animated from where it was to where it is.

use super::timer::Timer;
use crate::kit::motion::{Motion, Piece, Scene, translate};
use crate::platform::animation::{self, Animation};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

/// A piece as its element last showed it.
struct Drawn {
    piece: Piece,
    element: HtmlElement,
    running: Option<Animation>,
}

#[derive(Clone, Copy)]
struct Manner {
    still: bool,
    calm: bool,
}

impl Drawn {
    fn animate(&mut self, manner: Manner) {
        if let Some(running) = self.running.take() {
            running.cancel();
        }
        if self.piece.motion != Motion::Still && !manner.still {
            let plan = self.piece.plan(manner.calm);
            self.running = plan.and_then(|plan| animation::play(&self.element, &plan));
        }
    }

    fn follow(&mut self, piece: &Piece, manner: Manner) {
        if self.piece == *piece {
            return;
        }
        if piece.leaving {
            self.element.set_class_name(class(piece));
        }
        if piece.place != self.piece.place {
            let style = HtmlElement::style(&self.element);
            let _ = style.set_property("transform", &translate(piece.place));
        }
        self.piece.clone_from(piece);
        self.animate(manner);
    }
}

fn class(piece: &Piece) -> &'static str {
    if piece.leaving { "piece leaving" } else { "piece" }
}

#[component]
pub fn Pieces(scene: Memo<Scene>, #[prop(into, optional)] still: Signal<bool>) -> impl IntoView {
    let manner = move || Manner { still: still.get_untracked(), calm: animation::prefers_calm() };
    let drawn = StoredValue::new_local(Vec::<Drawn>::new());
    // Leaving pieces are invisible once their motion ends. This only tidies them away.
    let (settled, timer) = (RwSignal::new(Vec::<u32>::new()), Timer::new());

    // One effect moves every piece. With an effect for each, a move slowed as the board filled.
    Effect::new(move || {
        let (scene, manner) = (scene.read(), manner());
        drawn.write_value().retain_mut(|drawn| {
            scene.piece(drawn.piece.id).map(|piece| drawn.follow(piece, manner)).is_some()
        });
        let leaving = || scene.pieces.iter().filter(|piece| piece.leaving);
        if let Some(longest) =
            leaving().map(|piece| piece.plan(false).map_or(0, |plan| plan.duration_ms)).max()
        {
            let ids = leaving().map(|piece| piece.id).collect();
            timer.after(longest + 40, move || settled.set(ids));
        }
    });
    let on_show = move || {
        let (settled, still) = (settled.read(), still.get() || animation::prefers_calm());
        let is_gone = |piece: &&Piece| piece.leaving && (still || settled.contains(&piece.id));
        let scene = scene.read();
        scene
            .pieces
            .iter()
            .filter(|piece| !is_gone(piece))
            .map(|piece| piece.id)
            .collect::<Vec<_>>()
    };
    let piece_view = move |id: u32| {
        let (piece, element) = (scene.read_untracked().piece(id)?.clone(), NodeRef::<Div>::new());
        let view = view! {
            <div class=class(&piece) style:transform=translate(piece.place) node_ref=element>
                <i data-kind=piece.kind.to_string() data-length=piece.label.len().to_string()>{piece.label.clone()}</i>
            </div>
        };
        element.on_load(move |element| {
            let mut new = Drawn { piece, element: element.into(), running: None };
            new.animate(manner());
            // The scene may have moved on since the element was made.
            if let Some(piece) = scene.read_untracked().piece(id) {
                new.follow(piece, manner());
            }
            drawn.write_value().push(new);
        });
        Some(view)
    };
    view! {
        <div class="pieces" aria-hidden="true">
            <For each=on_show key=|id| *id children=piece_view />
        </div>
    }
}
