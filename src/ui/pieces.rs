//! Draws a scene: one element for each piece, animated from where it was to where it is.

use super::timer::Timer;
use crate::kit::motion::{Motion, Piece, Scene, translate};
use crate::platform::animation::{self, Animation};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

#[component]
pub fn Pieces(scene: Memo<Scene>, #[prop(into, optional)] still: Signal<bool>) -> impl IntoView {
    // Leaving pieces are invisible once their motion ends. This only tidies them away.
    let (settled, timer) = (RwSignal::new(Vec::<u32>::new()), Timer::new());
    Effect::new(move || {
        let scene = scene.read();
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
        let is_gone = |piece: &Piece| piece.leaving && (still || settled.contains(&piece.id));
        scene.read().pieces.iter().filter(|piece| !is_gone(piece)).cloned().collect::<Vec<_>>()
    };
    view! {
        <div class="pieces" aria-hidden="true">
            <For each=on_show key=|piece| piece.id children=move |piece| piece_view(piece, scene, still) />
        </div>
    }
}

/// One effect places and animates the piece, since each further one would slow every move.
fn piece_view(first: Piece, scene: Memo<Scene>, still: Signal<bool>) -> impl IntoView {
    let (kind, label, start) = (first.kind, first.label.clone(), translate(first.place));
    let piece = Memo::new(move |before: Option<&Piece>| {
        let scene = scene.read();
        scene.pieces.iter().find(|piece| piece.id == first.id).or(before).unwrap_or(&first).clone()
    });
    let element = NodeRef::<Div>::new();
    Effect::new(move |running: Option<Option<Animation>>| {
        if let Some(Some(running)) = running {
            running.cancel();
        }
        let (piece, element) = (piece.read(), element.get()?);
        if piece.leaving {
            element.set_class_name("piece leaving");
        }
        HtmlElement::style(&element).set_property("transform", &translate(piece.place)).ok()?;
        if piece.motion == Motion::Still || still.get_untracked() {
            return None;
        }
        animation::play(&element, &piece.plan(animation::prefers_calm())?)
    });
    view! {
        <div class="piece" style:transform=start node_ref=element>
            <i data-kind=kind.to_string() data-length=label.len().to_string()>{label.clone()}</i>
        </div>
    }
}
