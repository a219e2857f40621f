//! The computer's move at each level.

use super::budget::Budget;
use super::lookahead::{Heuristic, Lookahead, WIN_POINTS, estimate_moves};
use super::solver::Solver;
use fourfold_common::engine::Clock;
use fourfold_common::random::Random;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Shape, each};
use fourfold_connect_four_rules::findings::Points;
use fourfold_connect_four_rules::messages::Level;

/// How long Perfect tries to solve a position of the standard board, in milliseconds.
const STANDARD_SOLVE_MS: f64 = 4000.0;
/// The same limit on other boards. They have no book, so their openings would use up any allowance.
const OTHER_SOLVE_MS: f64 = 1200.0;
/// The nodes that Perfect spends on finding the quickest win, rather than just any win.
const POLISH_NODES: u64 = 150_000;
/// With fewer discs than this, the levels pick among more moves.
const OPENING_DISCS: u32 = 4;

/// The computer's move. `proven` says that it rests on an exact solution.
pub struct Choice {
    pub cell: Cells,
    pub proven: bool,
}

/// Chooses the move that `level` plays. The board must have a legal move and no four.
pub fn choose(solver: &mut Solver, board: Board, level: Level, seed: u32, clock: Clock) -> Choice {
    // Mixing in the position lets one seed serve a whole game.
    let random = &mut Random::new(u64::from(seed) ^ board.key().rotate_left(32));
    let cell = match level {
        Level::Rookie => rookie(board, random),
        Level::Perfect => return perfect(solver, board, random, clock),
        _ => random.pick(&shortlist(board, level)).unwrap_or(0),
    };
    Choice { cell, proven: false }
}

/// The moves among which a level from Beginner to Expert picks at random.
pub fn shortlist(board: Board, level: Level) -> Vec<Cells> {
    // The depth in discs, the heuristic, and how many points below the best a move may be.
    let (depth, heuristic, tolerance) = match level {
        Level::Rookie | Level::Beginner => (1, Heuristic::Lines, 6),
        Level::Casual => (2, Heuristic::Lines, 4),
        Level::Club => (4, Heuristic::Parity, 3),
        Level::Expert | Level::Perfect => (9, Heuristic::Parity, 1),
    };
    // Early ratings say little, so more moves are allowed, and games differ from the start.
    let tolerance = if board.discs() < OPENING_DISCS { tolerance.max(5) } else { tolerance };
    // Counting nodes, not time, makes a level equally strong on every device.
    let mut lookahead = Lookahead::new(heuristic, Budget::nodes(400_000));
    nearly_best(&lookahead.deepen(board, board.playable(), depth), tolerance)
}

/// Plays as a small child does: it takes a four and stays beside the other discs, but it notices a
/// four to block, or a three to make, only one time in four.
fn rookie(board: Board, random: &mut Random) -> Cells {
    let (blocks, builds) = (random.below(4) == 0, random.below(4) == 0);
    let is_quiet = |&cell: &Cells| board.play(cell).their_threats() & !board.my_threats() == 0;
    let beside = |step: u32| board.filled << step | board.filled >> step;
    let wishes = [
        board.winning_moves(),
        if blocks { board.their_threats() } else { !board.their_threats() },
        each(board.playable()).filter(|cell| builds || is_quiet(cell)).sum(),
        board.shape.directions().into_iter().fold(0, |cells, step| cells | beside(step)),
    ];
    let narrow = |moves: Cells, wish: Cells| if moves & wish == 0 { moves } else { moves & wish };
    let moves: Vec<_> = each(wishes.into_iter().fold(board.playable(), narrow)).collect();
    random.pick(&moves).unwrap_or(0)
}

/// The moves that look about as good as the best.
fn nearly_best(ratings: &[(Cells, Points)], tolerance: Points) -> Vec<Cells> {
    let best = ratings.iter().map(|&(_, points)| points).max().unwrap_or(0);
    let least = if best.abs() >= WIN_POINTS { best } else { best - tolerance };
    ratings.iter().filter(|(_, points)| *points >= least).map(|&(cell, _)| cell).collect()
}

/// The time allowed for solving `board` while a player waits.
pub fn solve_budget(board: Board, clock: Clock) -> Budget {
    let standard = board.shape == Shape::STANDARD;
    Budget::milliseconds(clock, if standard { STANDARD_SOLVE_MS } else { OTHER_SOLVE_MS })
}

fn perfect(solver: &mut Solver, board: Board, random: &mut Random, clock: Clock) -> Choice {
    let mut order: Vec<_> = each(board.playable()).collect();
    order.sort_by_cached_key(|_| random.next_u64());
    if let Ok(cell) =
        solver.best_move(board, &order, solve_budget(board, clock), Budget::nodes(POLISH_NODES))
    {
        return Choice { cell, proven: true };
    }
    let likeliest = nearly_best(&rate_unrefuted_moves(solver, board, clock), 1);
    Choice { cell: random.pick(&likeliest).unwrap_or(0), proven: false }
}

/// Rates by heuristic the moves that an unfinished solution has not ruled out.
pub fn rate_unrefuted_moves(solver: &Solver, board: Board, clock: Clock) -> Vec<(Cells, Points)> {
    let known = |cell: Cells| solver.known(board.play(cell));
    let sure = each(board.playable()).map(|cell| -known(cell).upper).max().unwrap_or(0);
    // A proven win or draw is not given up for a move that merely looks better.
    let keeps = |cell: Cells| match sure {
        0.. => -known(cell).upper == sure,
        _ => -known(cell).lower >= sure,
    };
    let unrefuted = |cell: Cells| known(cell).lower <= 0;
    let mut moves: Cells = each(board.playable()).filter(|&cell| keeps(cell)).sum();
    if each(moves).any(unrefuted) {
        moves = each(moves).filter(|&cell| unrefuted(cell)).sum();
    }
    // A shallow search sees little difference in an opening, where the centre is the safer guess.
    let mut ratings = estimate_moves(board, moves, clock);
    for (cell, points) in ratings.iter_mut().filter(|(_, points)| points.abs() < WIN_POINTS) {
        let column = Points::from(board.shape.locate(*cell).column.0);
        *points -= (2 * column + 1 - board.shape.columns as Points).abs();
    }
    ratings
}
