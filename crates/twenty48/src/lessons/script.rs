//! How an exercise is written down, and how that becomes an `Exercise`.

use super::aim::{Aim, BOTTOM_ROW, CORNER, gives_up_corner, is_row_locked};
use super::search::{Solution, harmless_tile, solutions};
use crate::game::Twenty48;
use crate::setup::Setup;
use fourfold_common::findings::{Arrival, Line, Mark, MarkKind, Step};
use fourfold_study::coach::Situation;
use fourfold_study::exercise::{Answer, Continuation, Exercise, Refutation, Turn};
use fourfold_text::t;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::tactics::shape::{Swipe, at};
use fourfold_twenty48_rules::{Board, Direction, NewTile};

/// One exercise on the standard board. Its task must state all that it asks for.
#[derive(Clone, Debug)]
pub struct Script {
    /// The starting board, in the form that `read_board` reads.
    pub board: &'static str,
    pub aim: Aim,
    /// The most moves that the player may take.
    pub moves: u8,
    pub must_keep_corner: bool,
    pub task: String,
    /// The closing words for a solution that never gives up the corner.
    pub conclusion: String,
}

/// How far the player has got.
#[derive(Clone, Copy)]
struct Progress {
    aim: Aim,
    moves_left: u8,
    gave_up_corner: bool,
}

/// Reads rows from the top, such as "2 . . 4 / . . 8 .".
pub fn read_board(rows: &str) -> Option<Board> {
    let value = |word: &str| if word == "." { Some(0) } else { word.parse().ok() };
    let values: Option<Vec<u64>> = rows.split(' ').filter(|&word| word != "/").map(value).collect();
    Board::from_values(&values?).ok()
}

impl Script {
    pub fn new(board: &'static str, aim: Aim, moves: u8, task: String, conclusion: String) -> Self {
        Self { board, aim, moves, must_keep_corner: false, task, conclusion }
    }

    /// Refuses any move that takes the biggest tile out of its corner.
    pub fn keeping_corner(self) -> Self {
        Self { must_keep_corner: true, ..self }
    }

    /// Builds the exercise. `None` if the board breaks the rules, or nothing solves it.
    pub fn exercise(&self) -> Option<Exercise<Twenty48>> {
        let board = read_board(self.board)?;
        let start = Situation::after_moves(Setup::on_board(board, 0, 0).ok()?, &[])?;
        let progress = Progress { aim: self.aim, moves_left: self.moves, gave_up_corner: false };
        let solutions = solutions(&board, self.aim, self.moves, self.must_keep_corner);
        let turn = self.turn(progress, &solutions)?;
        // The closing words depend on the moves played, so each last answer has its own.
        let (task, conclusion) = (self.task.clone(), String::new());
        Some(Exercise { start, task, turn, conclusion, ideas: Vec::new() })
    }

    fn turn(&self, progress: Progress, solutions: &[Solution]) -> Option<Turn<Direction>> {
        let best = solutions.first()?;
        let key_cells = best.key_cells();
        // The engine shows what comes of leaving a corner that was to be kept.
        let is_trap = |swipe: &Swipe| {
            !(self.must_keep_corner && gives_up_corner(swipe))
                && solutions.iter().all(|solution| solution.swipe != *swipe)
        };
        let wrong = Swipe::all(&best.swipe.before).filter(is_trap);
        Some(Turn {
            answers: solutions.iter().map(|solution| self.answer(progress, solution)).collect(),
            pointers: marks(progress.aim.pointed_cell(), MarkKind::Involved),
            idea: self.hint(progress.aim, best),
            traps: wrong.filter_map(|swipe| trap(progress, &swipe, &key_cells)).collect(),
            marks: marks(key_cells, MarkKind::Chance),
        })
    }

    fn answer(&self, before: Progress, solution: &Solution) -> Answer<Direction> {
        let Solution { swipe, tile, next, needed_cells } = solution;
        let progress = Progress {
            aim: before.aim.after(swipe),
            moves_left: before.moves_left - 1,
            gave_up_corner: before.gave_up_corner || gives_up_corner(swipe),
        };
        let step = step(swipe.direction, *tile);
        if let Some(turn) = self.turn(progress, next) {
            let then = Continuation::Turn { reply: None, turn: Box::new(turn) };
            let why = t!(lesson_moves_left, moves = progress.moves_left);
            return Answer { step, why, marks: Vec::new(), then };
        }
        let why = if progress.gave_up_corner {
            t!(lesson_corner_given_up)
        } else {
            self.conclusion.clone()
        };
        let marks = marks(needed_cells.iter().copied(), MarkKind::Chance);
        Answer { step, why, marks, then: Continuation::Solved }
    }

    /// The idea behind the best move of one turn, which need not be the lesson's own.
    fn hint(&self, aim: Aim, best: &Solution) -> String {
        let (Solution { swipe, next, needed_cells, .. }, key_cells) = (best, best.key_cells());
        let merges = needed_cells.iter().any(|&cell| swipe.origins(&[cell]).len() == 2);
        let locks_for_right = !is_row_locked(&swipe.before)
            && is_row_locked(&swipe.slid)
            && next.first().is_some_and(|next| next.swipe.direction == Direction::Right);
        let idea = match aim {
            Aim::Survive => Idea::Finish,
            Aim::Lock | Aim::HoldRow => Idea::ThreeDirections,
            Aim::Corner if key_cells == *needed_cells => Idea::CornerBack,
            Aim::Corner => Idea::Corner,
            _ if self.must_keep_corner => Idea::Corner,
            _ if merges && next.is_empty() => return t!(lesson_nudge_last_merge),
            _ if merges => Idea::Chain,
            _ if locks_for_right => Idea::LockedRow,
            Aim::Grow { cell, .. } if has_twin_above(&swipe.slid, swipe.destination(cell)) => {
                Idea::Buried
            }
            _ => Idea::Merging,
        };
        t!(lesson_nudge, idea = <&str>::from(idea))
    }
}

fn has_twin_above(board: &Board, cell: usize) -> bool {
    cell.checked_sub(board.size().columns())
        .is_some_and(|above| at(board, above) == at(board, cell))
}

/// The refutation of a wrong move, which shows where it leaves the tiles that mattered. `None` if
/// the engine is to supply it.
fn trap(progress: Progress, swipe: &Swipe, key_cells: &[usize]) -> Option<Refutation<Direction>> {
    let biggest = swipe.before.highest_tile().to_string();
    let mut cells: Vec<usize> = key_cells.iter().map(|&cell| swipe.destination(cell)).collect();
    let mut tile = harmless_tile(&swipe.slid)?;
    let why = match progress.aim {
        Aim::Make(value) | Aim::Grow { to: value, .. } => {
            t!(lesson_not_made, tile = value.to_string(), last = progress.moves_left == 1)
        }
        Aim::Corner if at(&swipe.slid, CORNER) == 0 => {
            tile.cell = CORNER;
            cells.push(CORNER);
            t!(lesson_corner_taken, tile = biggest)
        }
        Aim::Corner => t!(lesson_corner_missed, tile = biggest),
        Aim::Lock => {
            cells = BOTTOM_ROW.into();
            t!(lesson_not_locked)
        }
        Aim::LineUp(_) | Aim::HoldRow | Aim::Survive => return None,
    };
    let steps = vec![step(swipe.direction, tile)];
    let line = Line { steps, plain_after: 1, marks: marks(cells, MarkKind::Danger) };
    Some(Refutation { line, why })
}

fn step(by: Direction, tile: NewTile) -> Step<Direction> {
    Step { by, arrival: Some(Arrival { cell: tile.cell as u8, piece: tile.exponent }) }
}

fn marks(cells: impl IntoIterator<Item = usize>, kind: MarkKind) -> Vec<Mark> {
    cells.into_iter().map(|cell| Mark { cell: cell as u8, kind }).collect()
}
