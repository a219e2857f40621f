//! Drawing a position disc by disc.

use crate::ui::controls::Choice;
use crate::ui::study::{CellFace, EditorStage, use_tree_replacer};
use fourfold_connect_four::diagram::{Diagram, DiagramError};
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four::picture::{kind, reading_order};
use fourfold_connect_four_rules::{Cell, Column, Player, Size};
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::input_error::Cause;
use fourfold_study::game::StudyGame;
use fourfold_study::tree::{MainLine, Tree};
use fourfold_text::t;
use leptos::prelude::*;

pub fn sides() -> Vec<(Player, String)> {
    [Player::Red, Player::Yellow].map(|side| (side, t!(study_side, side = side.colour()))).into()
}

/// A cell of the editor. Rows count from the bottom, as wherever this game's cells are named.
fn face(diagram: Diagram, cell: Cell) -> CellFace {
    let (column, disc) = (cell.column.to_string(), diagram.disc(cell));
    let colour = disc.map_or("empty", Player::colour);
    let name = t!(editor_disc, column = column, row = cell.row + 1, disc = colour);
    CellFace { kind: disc.map_or(0, kind), label: String::new(), name }
}

/// A game that reaches the diagram, begun by `first` unless only the other side can have begun.
fn game_of(diagram: Diagram, first: Player) -> Result<(Setup, Vec<Column>), DiagramError> {
    let (first, moves) =
        diagram.moves(first).map(|moves| (first, moves)).or_else(|_| diagram.any_order())?;
    Ok((Setup { size: diagram.size(), first }, moves))
}

/// The position editor. It starts from the current position, and Done replaces `tree` with a game
/// that reaches the one drawn.
#[component]
pub fn Editor(
    tree: RwSignal<Tree<ConnectFour>>,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let start = tree.read_untracked().situation();
    let unchanged = (Diagram::of(&start.position), start.setup.first);
    let (diagram, first) = (RwSignal::new(unchanged.0), RwSignal::new(unchanged.1));
    let brush = RwSignal::new(Some(Player::Red));
    let size = move || diagram.get().size();
    let game = Memo::new(move |_| {
        let (setup, moves) = game_of(diagram.get(), first.get()).map_err(|why| why.words())?;
        let history = History::<ConnectFour>::replay(&setup, &moves);
        Ok((setup, history.map_err(|why| why.to_string())?))
    });
    let check = Signal::derive(move || {
        let (_, history) = game.get().map_err(|why: String| t!(editor_impossible, why = why))?;
        let to_move = || t!(editor_to_move, side = history.position().to_move().colour());
        Ok(ConnectFour::ending(history.position()).unwrap_or_else(to_move))
    });
    let paint = Callback::new(move |index: usize| {
        let Some(cell) = reading_order(size()).nth(index) else { return };
        let disc = brush.get().filter(|&disc| Some(disc) != diagram.get().disc(cell));
        diagram.write().set(cell, disc);
    });
    let replace_tree = use_tree_replacer(tree);
    let done = move || {
        if let Ok((setup, history)) = game.get()
            && (diagram.get(), first.get()) != unchanged
        {
            let drawn = Tree::new(setup, history, MainLine::Growing);
            replace_tree(drawn, t!(analysis_replaced));
        }
        on_leave.run(());
    };
    let clear = move |size| diagram.set(Diagram::empty(size));
    let brushes = sides().into_iter().map(|(side, name)| (Some(side), name));
    let size_name = |size: Size| t!(editor_size_name, columns = size.columns(), rows = size.rows());
    view! {
        <EditorStage
            game=ConnectFour::SLUG
            pieces="discs"
            shape=Memo::new(move |_| (size().columns(), size().rows()))
            faces=Memo::new(move |_| {
                reading_order(size()).map(|cell| face(diagram.get(), cell)).collect()
            })
            check
            on_pick=paint
            on_clear=move || clear(size())
            on_done=done
            on_cancel=on_leave
        >
            <div class="palette">
                <Choice
                    label=t!(editor_place)
                    options=brushes.chain([(None, t!(editor_erase))]).collect()
                    value=move || brush.get()
                    on_pick=move |picked| brush.set(picked)
                />
            </div>
            <Choice
                label=t!(editor_first)
                options=sides()
                value=move || game.get().map_or(first.get(), |(setup, _)| setup.first)
                on_pick=move |picked| first.set(picked)
            />
            <Choice
                label=t!(editor_size)
                options=Size::OFFERED.map(|size| (size, size_name(size))).into()
                value=size
                on_pick=move |picked| {
                    if picked != size() {
                        clear(picked);
                    }
                }
            />
        </EditorStage>
    }
}
