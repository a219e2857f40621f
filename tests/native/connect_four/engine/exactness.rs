//! The solver against the plain rules and against published results.

use super::*;
use fourfold_connect_four_rules::Outcome;
use fourfold_connect_four_rules::bitboard::{Score, each};
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::pairing::follower_score;
use fourfold_engines::connect_four::solver::Solver;
use proptest::prelude::*;
use std::collections::HashMap;

/// Tries every move by the rules. It remembers positions, and prunes nothing.
fn minimax(position: &Position, seen: &mut HashMap<(u64, u64), Score>) -> Score {
    let room = Score::from(position.size().cells() - position.disc_count());
    match position.outcome() {
        Some(Outcome::Win(_)) => return -(1 + room / 2),
        Some(Outcome::Draw) => return 0,
        None => {}
    }
    let Board { mine, filled, .. } = Board::from(position);
    if let Some(&score) = seen.get(&(mine, filled)) {
        return score;
    }
    let replies =
        position.legal_columns().map(|column| minimax(&position.play(column).unwrap(), seen));
    let score = -replies.min().unwrap();
    seen.insert((mine, filled), score);
    score
}

fn any_size() -> impl Strategy<Value = Size> {
    prop_oneof![Just(Size::STANDARD), proptest::sample::select(every_size().collect::<Vec<_>>())]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn scores_and_best_moves_match_minimax(size in any_size(), room in 1..=14u8, seed: u64) {
        let moves = (0..).map(|retry| quiet_moves(size, room, seed ^ retry))
            .find(|moves| moves.len() == usize::from(size.cells() - room));
        let (position, mut seen) = (position(size, &moves.unwrap()), HashMap::new());
        let board = Board::from(&position);
        let (cell, score) = Solver::new(2).solve(board, Budget::UNLIMITED).unwrap();
        prop_assert_eq!(score, minimax(&position, &mut seen));
        let next = position.play(board.shape.locate(cell).column).unwrap();
        prop_assert_eq!(score, -minimax(&next, &mut seen));
    }

    #[test]
    fn bitboards_agree_with_the_rules(size in any_size(), room in 1..=50u8, seed: u64) {
        let position = position(size, &quiet_moves(size, room, seed));
        let board = Board::from(&position);
        for cell in each(board.free()) {
            let fours = position.lines_through(board.shape.locate(cell), position.to_move().other());
            prop_assert_eq!(cell & board.their_threats() != 0, !fours.is_empty());
        }
        for column in position.legal_columns() {
            let next = Board::from(&position.play(column).unwrap());
            prop_assert_eq!(board.play(board.landing(column)), next);
        }
    }
}

/// Alpha-beta with no table and no pairing.
fn plain_reaches(board: Board, target: Score) -> bool {
    let moves = board.safe_moves(board.their_threats());
    if moves == 0 || target > (board.free_count() - 1) / 2 {
        return -(board.free_count() / 2) >= target;
    }
    each(moves).any(|cell| !plain_reaches(board.play(cell), 1 - target))
}

#[test]
fn a_pairing_never_promises_more_than_the_follower_gets() {
    let mut promises = 0;
    for (size, seed) in every_size().flat_map(|size| (0..600u16).map(move |seed| (size, seed))) {
        let board =
            Board::from(&position(size, &quiet_moves(size, 10 + (seed % 9) as u8, seed.into())));
        if board.free_count() <= 18
            && let Some(sure) = follower_score(board, board.their_threats(), board.free_count(), 0)
        {
            promises += 1;
            assert!(!plain_reaches(board, 1 - sure), "{size}, seed {seed}");
        }
    }
    assert!(promises > 500, "{promises}");
}

#[test]
fn small_boards_have_their_published_results() {
    // One solver for all, since its table must not carry over between sizes.
    let mut solver = Solver::new(64);
    // A second player's win with the last disc scores -1.
    let results = [
        ("4x4", 0),
        ("5x4", 0),
        ("7x4", 0),
        ("5x5", 0),
        ("6x5", 0),
        ("7x5", 0),
        ("6x4", -1),
        ("6x6", -1),
    ];
    for (size, score) in results {
        let empty = Board::empty(size.parse().unwrap());
        assert_eq!(solver.score(empty, Budget::UNLIMITED), Ok(score), "{size}");
    }
}

#[test]
fn a_search_that_was_cut_short_leaves_the_table_sound() {
    let mut interrupted = Solver::new(2);
    let mut interruptions = 0;
    for seed in 0..30 {
        let board = Board::from(&position(Size::STANDARD, &quiet_moves(Size::STANDARD, 26, seed)));
        for nodes in [10, 100, 1000] {
            interruptions += usize::from(interrupted.score(board, Budget::nodes(nodes)).is_err());
        }
        let fresh = Solver::new(2).score(board, Budget::UNLIMITED);
        assert_eq!(interrupted.score(board, Budget::UNLIMITED), fresh);
    }
    assert!(interruptions > 20, "{interruptions}");
}
