//! The shipped puzzles, proved again.

use fourfold_connect_four::coach::check;
use fourfold_connect_four::puzzles::{Goal, Puzzle, PuzzleSet};
use fourfold_connect_four_rules::bitboard::each;
use fourfold_connect_four_rules::findings::Cause;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::plan::Plan;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::judge::refute;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_lab::connect_four::puzzle_set::{board_after, rate};
use std::collections::HashSet;

const FILE: &[u8] = include_bytes!("../../../public/engines/connect-four.puzzles");
const RELEASED: &str = include_str!("../../fixtures/puzzles-v1.txt");

fn shipped() -> PuzzleSet {
    PuzzleSet::decode(FILE).unwrap()
}

#[test]
fn the_file_is_small_and_has_every_idea_for_both_goals() {
    let puzzles = shipped().0;
    assert!(puzzles.len() >= 2000 && FILE.len() <= 60_000);
    for idea in [Idea::DoubleThreat, Idea::Under, Idea::Stacked, Idea::Forcing, Idea::Parity] {
        let (holds, wins): (Vec<_>, Vec<_>) = puzzles
            .iter()
            .filter(|puzzle| puzzle.idea == idea)
            .partition(|puzzle| puzzle.goal == Goal::Hold);
        assert!(
            holds.len() + wins.len() >= 100 && !holds.is_empty() && !wins.is_empty(),
            "{idea:?}"
        );
    }
}

#[test]
fn the_released_puzzles_keep_their_numbers() {
    let set = shipped();
    assert_eq!(RELEASED.lines().count(), 600);
    for (number, line) in (1..).zip(RELEASED.lines()) {
        let puzzle = set.get(number).unwrap();
        let Goal::Win(length) = puzzle.goal else { panic!("{number}") };
        assert_eq!(format!("{} {length} {}", puzzle.name(), puzzle.answer), line);
    }
    for length in 2..=7 {
        assert_eq!(
            set.0[..600].iter().filter(|puzzle| puzzle.goal == Goal::Win(length)).count(),
            100
        );
    }
}

fn check_tag(solver: &mut Solver, puzzle: &Puzzle) {
    let (board, position) = (board_after(&puzzle.moves), puzzle.position().unwrap());
    if let Goal::Win(length) = puzzle.goal {
        assert_eq!(solver.quickest_win(board, length, Budget::UNLIMITED), Some(length));
        let line =
            solver.best_line(board, board.score_of_win_in(length), Budget::UNLIMITED).unwrap();
        let plan = Plan::read(board, &line).unwrap();
        assert_eq!(check::plan(&position, plan, &line), Ok(()), "{puzzle:?}");
        return assert_eq!((plan.idea(), &plan.trap.cells()), (puzzle.idea, &puzzle.cells));
    }
    let shows_tag = |cell| {
        let refutation = refute(solver, board, cell, Budget::UNLIMITED);
        assert_eq!(check::explanation(&position, board.column_of(cell), &refutation), Ok(()));
        match refutation.reason.cause {
            Cause::PlayedUnder { cell } => puzzle.idea == Idea::Under && puzzle.cells == [cell],
            Cause::Allowed(plan) => puzzle.idea == plan.idea() && puzzle.cells == plan.trap.cells(),
            cause => panic!("{cause:?}"),
        }
    };
    assert!(each(board.playable() ^ board.landing(puzzle.answer)).any(shows_tag), "{puzzle:?}");
}

#[test]
fn every_puzzle_has_one_right_column_and_the_idea_of_its_solution() {
    let (solver, mut seen) = (&mut Solver::new(16), HashSet::new());
    for puzzle in &shipped().0 {
        let board = board_after(&puzzle.moves);
        assert!(seen.insert(board.key()), "{puzzle:?} is there twice");
        let target = i32::from(puzzle.goal != Goal::Hold);
        let right = solver.moves_reaching(board, target, Budget::UNLIMITED);
        assert_eq!(right, Ok(vec![board.landing(puzzle.answer)]), "{puzzle:?}");
        check_tag(solver, puzzle);
    }
}

#[test]
fn ratings_come_from_the_levels_and_rise_with_length() {
    let (puzzles, solver) = (shipped().0, &mut Solver::new(16));
    for puzzle in puzzles.iter().step_by(100) {
        assert_eq!(rate::rating(solver, puzzle), Ok(puzzle.rating));
    }
    let mean = |length| {
        let ratings = puzzles.iter().filter(|puzzle| puzzle.goal == Goal::Win(length));
        ratings.clone().map(|puzzle| usize::from(puzzle.rating)).sum::<usize>() / ratings.count()
    };
    assert!([2, 3, 5, 7].map(mean).is_sorted());
}

#[test]
fn a_damaged_puzzle_file_is_refused() {
    for bytes in
        [&[][..], b"<!doctype html>", RELEASED.as_bytes(), &FILE[..FILE.len() - 1], &[1, 0]]
    {
        assert_eq!(PuzzleSet::decode(bytes), None);
    }
    let mut set = shipped();
    set.0[0].answer.0 = 7;
    set.0[1].moves = vec![set.0[2].answer; 7];
    assert_eq!([0, 1, 2, 3].map(|number| set.get(number).is_some()), [false, false, false, true]);
}
