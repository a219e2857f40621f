//! Solves the chance of the next big tile with best play, by following every line to that tile or
//! to the game's end.
//!
//! The search keeps bounds on each chance, and looks ever further ahead until they meet. Effort is
//! counted in boards, never in time, so a board gets the same answer on every device.

mod cascade;
mod grid;
mod search;
#[cfg(test)]
mod tests;

use fourfold_twenty48_rules::{Board, Size, tile_value};
use grid::Grid;
use search::Search;

/// How many boards one answer may look at. An endgame that takes more has lines that lead to an
/// open board, and ten times as many solve next to nothing more.
const BUDGET: u32 = 30_000;
/// With more than this still to come before the tiles add up to the goal, only a quick loss can be
/// proved, for which `DISTANT_BUDGET` is enough.
const NEAR: u64 = 32;
const DISTANT_BUDGET: u32 = 2_000;
/// The budget that can be spent on every board of a game.
const GLANCE: u32 = 300;
/// The most that the sum of the tiles may grow along a line, which bounds the recursion.
const MOST_REACH: u64 = 400;

/// What is proved of a chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };
    const LOST: Self = Self { low: 0.0, high: 0.0 };
    const MADE: Self = Self { low: 1.0, high: 1.0 };

    pub fn is_exact(self) -> bool {
        self.low >= self.high
    }
}

/// One of the board's own moves, and how far its search has come.
struct RootMove {
    slid: Grid,
    bounds: Bounds,
    /// How much the sum of the tiles may grow in its next search.
    reach: u64,
    boards_spent: u32,
}

impl RootMove {
    /// The move with the lowest is searched next. The nearer one is to solved, the more it gets.
    fn cost(&self) -> f64 {
        f64::from(self.boards_spent) * (self.bounds.high - self.bounds.low + 0.1)
    }
}

/// The chance of a tile twice the board's largest after each of `Direction::ALL`. `None` for an
/// illegal move, and for all on a board that is not 4×4.
pub fn solve(board: &Board) -> [Option<Bounds>; 4] {
    let Some(grid) = to_grid(board) else { return [None; 4] };
    let is_near = grid.sum() + NEAR >= tile_value(grid.top() + 1);
    solve_within(grid, if is_near { BUDGET } else { DISTANT_BUDGET })
}

/// Whether each of `Direction::ALL` is sure to make that tile, as far as a glance can prove.
pub fn sure_moves(board: &Board) -> [bool; 4] {
    let grid = to_grid(board).filter(|grid| grid.sum() >= tile_value(grid.top() + 1));
    grid.map_or([false; 4], |grid| solve_within(grid, GLANCE).map(|it| it == Some(Bounds::MADE)))
}

fn to_grid(board: &Board) -> Option<Grid> {
    board.exponents().try_into().ok().filter(|_| board.size() == Size::STANDARD).map(Grid)
}

fn solve_within(grid: Grid, budget: u32) -> [Option<Bounds>; 4] {
    let mut search = Search::new(grid.top() + 1, budget);
    let unsearched = |slid| RootMove { slid, bounds: Bounds::UNKNOWN, reach: 2, boards_spent: 0 };
    let mut moves = grid.slides().map(|slid| slid.map(unsearched));
    while search.boards_left > 0 {
        let open = moves.iter_mut().flatten();
        let open = open.filter(|it| !it.bounds.is_exact() && it.reach <= MOST_REACH);
        let Some(next) = open.min_by(|a, b| a.cost().total_cmp(&b.cost())) else { break };
        let boards_before = search.boards_left;
        next.bounds = search.look_ahead(next.slid, next.reach);
        next.boards_spent += boards_before - search.boards_left;
        next.reach += 2 + next.reach / 6 * 2;
    }
    moves.map(|it| it.map(|it| it.bounds))
}
