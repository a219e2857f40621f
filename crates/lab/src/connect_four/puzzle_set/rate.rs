//! Rates a puzzle by how the fallible levels fare on it.

use super::board_after;
use fourfold_connect_four::puzzles::{Goal, Puzzle};
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::messages::Level;
use fourfold_engines::connect_four::budget::{Budget, OutOfTime};
use fourfold_engines::connect_four::levels::shortlist;
use fourfold_engines::connect_four::solver::Solver;

/// The players who try each puzzle, with their ratings. `None` moves at random. The gaps between
/// the levels are those that their scores against each other imply.
const PANEL: [(Option<Level>, f64); 5] = [
    (None, 400.0),
    (Some(Level::Beginner), 800.0),
    (Some(Level::Casual), 1250.0),
    (Some(Level::Club), 1500.0),
    (Some(Level::Expert), 1850.0),
];

/// The puzzle's rating: the one at which the panel would be expected to solve it as often as it
/// does.
pub fn rating(solver: &mut Solver, puzzle: &Puzzle) -> Result<u16, OutOfTime> {
    let turns = turns(solver, puzzle)?;
    let solved: f64 = PANEL.iter().map(|&(level, _)| chance(&turns, level)).sum();
    let expected = |rating: u16| -> f64 {
        PANEL
            .iter()
            .map(|(_, own)| 1.0 / (1.0 + 10f64.powf((f64::from(rating) - own) / 400.0)))
            .sum()
    };
    Ok((400..2400).step_by(10).find(|&rating| expected(rating) <= solved).unwrap_or(2400))
}

/// Each position in which a move must be found along the best line, with the moves that are right.
fn turns(solver: &mut Solver, puzzle: &Puzzle) -> Result<Vec<(Board, Vec<Cells>)>, OutOfTime> {
    let board = board_after(&puzzle.moves);
    let Goal::Win(length) = puzzle.goal else {
        return Ok(vec![(board, vec![board.landing(puzzle.answer)])]);
    };
    let score = board.score_of_win_in(length);
    let line = solver.best_line(board, score, Budget::UNLIMITED)?;
    // Anybody finds the four at the end.
    let boards = (0..line.len() - 1).step_by(2).map(|played| board.after(&line[..played]));
    boards
        .map(|board| Ok((board, solver.moves_reaching(board, score, Budget::UNLIMITED)?)))
        .collect()
}

/// The chance that `level` finds every move. It picks evenly from its shortlist, so the chance is
/// exact.
fn chance(turns: &[(Board, Vec<Cells>)], level: Option<Level>) -> f64 {
    let share = |(board, right): &(Board, Vec<Cells>)| {
        let picks = level
            .map_or_else(|| each(board.playable()).collect(), |level| shortlist(*board, level));
        picks.iter().filter(|pick| right.contains(pick)).count() as f64 / picks.len() as f64
    };
    turns.iter().map(share).product()
}
