//! Draws a scene as a keyed list. Each piece keeps its element, is put where it now is, and is then
//! animated from where it was (FLIP). A CSS transition would not do: the list may take an element
//! out and put it back, which cancels one.

use super::reactive::effect_with_previous;
use crate::platform::animation::{self, Animation};
use fourfold_core::motion::{Piece, Scene, translate};
use leptos::html::Div;
use leptos::prelude::*;

/// A piece in the list. It has a signal of its own, so that a move wakes only the pieces it
/// changes.
#[derive(Clone)]
struct Row {
    id: u32,
    piece: ArcRwSignal<Piece>,
}

fn row_for(piece: &Piece, rows: &[Row]) -> Row {
    let Some(row) = rows.iter().find(|row| row.id == piece.id) else {
        return Row { id: piece.id, piece: ArcRwSignal::new(piece.clone()) };
    };
    if *row.piece.read_untracked() != *piece {
        row.piece.set(piece.clone());
    }
    row.clone()
}

/// A board's pieces. Set `still` when moves come too quickly to follow, to turn animation off.
#[component]
pub fn Pieces(scene: Memo<Scene>, #[prop(into, optional)] still: Signal<bool>) -> impl IntoView {
    let last_rows = StoredValue::new(Vec::new());
    let rows = move || {
        let mut rows = last_rows.write_value();
        *rows = scene.read().pieces.iter().map(|piece| row_for(piece, &rows)).collect();
        rows.clone()
    };
    view! {
        <div class="pieces" class:racing=still aria-hidden="true">
            <For each=rows key=|row| row.id let:row>
                <PieceView piece=row.piece.into() still />
            </For>
        </div>
    }
}

#[component]
fn PieceView(piece: RwSignal<Piece>, still: Signal<bool>) -> impl IntoView {
    let element = NodeRef::<Div>::new();
    effect_with_previous(move |running: Option<Option<Animation>>| {
        running.flatten().inspect(Animation::cancel);
        let path = piece.read().path();
        if path.is_empty() || still.get_untracked() || animation::prefers_reduced_motion() {
            return None;
        }
        animation::play(element.get_untracked()?.as_ref(), &path)
    });
    let class = move || {
        let piece = piece.read();
        [if piece.leaving { "piece leaving" } else { "piece" }, piece.motion.into()].join(" ")
    };
    let Piece { kind, label, .. } = piece.get_untracked();
    let length = label.len().to_string();
    view! {
        <div class=class style:transform=move || translate(piece.read().place) node_ref=element>
            <i data-kind=kind.to_string() data-length=length>
                {label}
            </i>
        </div>
    }
}
