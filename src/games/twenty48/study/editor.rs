//! Drawing a board tile by tile.

use crate::platform::clock;
use crate::ui::controls::Choice;
use crate::ui::study::{CellFace, EditorStage, use_tree_replacer};
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::input_error::Cause;
use fourfold_study::tree::{MainLine, Tree};
use fourfold_text::t;
use fourfold_twenty48::error_words::BadBoard;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::picture::label;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::{Board, Size, tile_value};
use leptos::prelude::*;

/// 131072, the largest tile that a 4×4 game can make.
const LARGEST_EXPONENT: u8 = 17;

pub fn faces(exponents: &[u8]) -> Vec<CellFace> {
    let side = exponents.len().isqrt();
    let face = |(cell, &kind): (usize, &u8)| {
        let (row, column, tile) = (cell / side + 1, cell % side + 1, tile_value(kind).to_string());
        let name = t!(editor_tile, row = row, column = column, tile = tile, empty = kind == 0);
        CellFace { kind, label: label(kind), name }
    };
    exponents.iter().enumerate().map(face).collect()
}

/// The board editor. It starts from the current board, and Done replaces `tree` with a game that
/// starts on the one drawn.
#[component]
pub fn Editor(tree: RwSignal<Tree<Twenty48>>, on_leave: Callback<()>) -> impl IntoView {
    let unchanged = tree.read_untracked().situation().position.board;
    let (exponents, brush) = (RwSignal::new(unchanged.exponents().to_vec()), RwSignal::new(1));
    let side = Memo::new(move |_| exponents.read().len().isqrt());
    let board = Memo::new(move |_| {
        Board::from_values(&exponents.get().into_iter().map(tile_value).collect::<Vec<_>>())
    });
    let check = Signal::derive(move || match board.get() {
        Ok(board) if board.is_stuck() => Ok(t!(study_no_move_left)),
        Ok(_) => Ok(t!(editor_tiles_help)),
        Err(why) => Err(t!(editor_impossible, why = BadBoard(why).words())),
    });
    let paint = Callback::new(move |cell: usize| {
        if let Some(exponent) = exponents.write().get_mut(cell) {
            *exponent = if *exponent == brush.get() { 0 } else { brush.get() };
        }
    });
    let replace_tree = use_tree_replacer(tree);
    let done = move || {
        let drawn = board.get().ok().filter(|&board| board != unchanged);
        if let Some(Ok(setup)) = drawn.map(|board| Setup::on_board(board, 0, clock::random())) {
            let drawn = Tree::new(setup.clone(), History::new(&setup), MainLine::Growing);
            replace_tree(drawn, t!(analysis_replaced));
        }
        on_leave.run(());
    };
    let clear = move |side: usize| exponents.set(vec![0; side * side]);
    let tiles = (1..=LARGEST_EXPONENT).map(|exponent| (exponent, label(exponent)));
    let sizes = Size::ALL
        .map(Size::side)
        .map(|side| (side, t!(editor_size_name, columns = side, rows = side)));
    view! {
        <EditorStage
            game=Twenty48::SLUG
            pieces="tiles"
            shape=Memo::new(move |_| (side.get() as u8, side.get() as u8))
            faces=Memo::new(move |_| faces(&exponents.read()))
            check
            on_pick=paint
            on_clear=move || clear(side.get())
            on_done=done
            on_cancel=on_leave
        >
            <div class="palette">
                <Choice
                    label=t!(editor_place)
                    options=[(0, t!(editor_erase))].into_iter().chain(tiles).collect()
                    value=move || brush.get()
                    on_pick=move |picked| brush.set(picked)
                />
            </div>
            <Choice
                label=t!(editor_size)
                options=sizes.into()
                value=move || side.get()
                on_pick=move |picked| {
                    if picked != side.get() {
                        clear(picked);
                    }
                }
            />
        </EditorStage>
    }
}
