//! A game's board for the pages that keep their position in signals: study, lessons and live play.

use super::reactive::{Watched, effect};
use crate::boards::{self, BoardProps};
use fourfold_common::Move;
use fourfold_common::findings::Mark;
use fourfold_core::game::Game;
use fourfold_core::history::ShownPosition;
use fourfold_play::Playable;
use fourfold_play::board::{Board, Highlights};
use leptos::prelude::*;
use std::rc::Rc;

/// The props that such a page passes to its board.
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

/// The board. Swipes count from anywhere in `swipe_area`, and `add` puts in what only its page knows.
pub fn board<G: Playable>(
    input: BoardInput<G>,
    swipe_area: &'static str,
    add: impl Fn(&mut Board) + 'static,
) -> AnyView {
    let BoardInput { shown, enabled, takes_arrows, marks, suggested, played, on_move } = input;
    let scene = Memo::new(move |before| G::scene(before, &shown.read()));
    let draw = move || {
        let highlights =
            Highlights { marks: marks.get(), suggested: suggested.get(), played: played.get() };
        let mut board = Board {
            scene: scene.get(),
            is_enabled: enabled.get(),
            ..G::board(&shown.read(), &highlights)
        };
        add(&mut board);
        board
    };
    let board = Watched::new(untrack(&draw));
    effect({
        let board = board.clone();
        move || board.set(draw())
    });
    boards::of::<G>()(BoardProps {
        board,
        takes_arrows: Rc::new(move || takes_arrows.get()),
        swipe_area,
        on_move: Rc::new(move |button| {
            let legal = G::Move::from_letter(button.letter).filter(|_| button.refusal.is_none());
            legal.into_iter().for_each(|by| on_move.run(by));
        }),
    })
}
