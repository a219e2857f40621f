//! The tiles to draw, and how each is animated.

use crate::game::Twenty48;
use crate::picture::label;
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::motion::{GridPoint, Motion, Piece, Scene};
use fourfold_twenty48_rules::{Board, Direction, TileMovement};

fn place(board: &Board, cell: usize) -> GridPoint {
    let columns = board.size().columns();
    ((cell % columns) as i8, (cell / columns) as i8)
}

fn travels(board: &Board, direction: Direction) -> Vec<TileMovement> {
    let mut travels = Vec::new();
    board.slide_reporting(direction, |travel| travels.push(travel));
    travels
}

fn is_merged(travels: &[TileMovement], cell: usize) -> bool {
    travels.iter().any(|travel| travel.merges && travel.to == cell)
}

fn slide(from: GridPoint, to: GridPoint) -> Motion {
    if from == to { Motion::Still } else { Motion::Slide { from } }
}

/// The scene that follows `before`, with each tile's motion for the move, undo or jump.
pub fn next_scene(before: Option<&Scene>, shown: &ShownPosition<Twenty48>) -> Scene {
    let board = &shown.position.board;
    let mut scene = before.map(Scene::next).unwrap_or_default();
    let mut unmoved: Vec<&Piece> = before.iter().flat_map(|scene| scene.staying()).collect();
    let mut take = |cell: usize, kind: u8| {
        let index = unmoved
            .iter()
            .position(|piece| (piece.place, piece.kind) == (place(board, cell), kind))?;
        Some(unmoved.swap_remove(index).clone())
    };
    let mut arrivals = vec![Motion::Still; board.size().cells()];
    match &shown.transition {
        Transition::Forward { from, by } => {
            let travels = travels(&from.board, *by);
            for &TileMovement { from: cell, to, .. } in &travels {
                let (leaving, end) = (is_merged(&travels, to), place(board, to));
                let motion = if leaving {
                    Motion::Slide { from: place(board, cell) }
                } else {
                    slide(place(board, cell), end)
                };
                if let Some(piece) = take(cell, from.board.exponents()[cell]) {
                    scene.keep(Piece { place: end, motion, leaving, ..piece });
                }
                arrivals[to] = if leaving { Motion::Pop } else { Motion::Still };
            }
            shown.position.newest.iter().for_each(|tile| arrivals[tile.cell] = Motion::Grow);
        }
        Transition::Back { by } => {
            let travels = travels(board, *by);
            for &TileMovement { from: cell, to, .. } in &travels {
                let (kind, motion) =
                    (board.exponents()[cell], slide(place(board, to), place(board, cell)));
                arrivals[cell] = motion;
                if is_merged(&travels, to) {
                    take(to, kind + 1);
                } else if let Some(piece) = take(to, kind) {
                    scene.keep(Piece { place: place(board, cell), motion, ..piece });
                }
            }
            for &piece in &unmoved {
                scene.keep(Piece { motion: Motion::Shrink, leaving: true, ..piece.clone() });
            }
        }
        Transition::Jump => {
            let kept =
                board.exponents().iter().enumerate().filter_map(|(cell, &kind)| take(cell, kind));
            kept.for_each(|piece| scene.keep(Piece { motion: Motion::Still, ..piece }));
        }
        Transition::OtherGame => arrivals.fill(Motion::Grow),
    }
    for (cell, &kind) in board.exponents().iter().enumerate().filter(|(_, kind)| **kind > 0) {
        if !scene.staying().any(|piece| piece.place == place(board, cell)) {
            scene.add(place(board, cell), kind, label(kind), arrivals[cell]);
        }
    }
    scene
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::Setup;
    use fourfold_core::history::History;
    use fourfold_twenty48_rules::Size;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(100))]

        #[test]
        fn the_tiles_that_stay_are_the_board_after_any_moves_and_undos(size in prop::sample::select(Size::all().collect::<Vec<_>>()), seed: u64, actions in prop::collection::vec(0..6usize, 1..150)) {
            let mut history = History::<Twenty48>::new(&Setup::seeded(size, seed));
            let (mut shown, mut scene) = (None, None);
            for action in actions {
                match Direction::ALL.get(action) {
                    Some(&direction) => drop(history.play(direction)),
                    None => history.seek(history.cursor().saturating_sub(action - 3)),
                }
                let next = ShownPosition::after(shown.as_ref(), 0, history.position().clone(), history.played().last().copied());
                if shown.as_ref() != Some(&next) {
                    scene = Some(next_scene(scene.as_ref(), &next));
                }
                let mut drawn = vec![0; size.cells()];
                for piece in scene.iter().flat_map(Scene::staying) {
                    drawn[piece.place.1 as usize * size.columns() + piece.place.0 as usize] += piece.kind;
                }
                prop_assert_eq!(&drawn[..], next.position.board.exponents());
                shown = Some(next);
            }
        }
    }
}
