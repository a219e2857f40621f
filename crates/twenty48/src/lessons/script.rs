//! How an exercise is written down, and how that becomes an `Exercise`.
//!
//! The course keeps its biggest tile at the bottom left, and builds along the bottom row.

use crate::game::Twenty48;
use crate::setup::Setup;
use fourfold_common::findings::{Arrival, Line, Mark, MarkKind, Step};
use fourfold_core::game::from_letters;
use fourfold_study::coach::Situation;
use fourfold_study::exercise::{Answer, Continuation, Exercise, Refutation, Turn};
use fourfold_text::t;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::tactics::shape::{Swipe, at, tiles, top};
use fourfold_twenty48_rules::{Board, Direction, NewTile, tile_value};

/// The index of the bottom left cell.
pub const CORNER: usize = 12;
pub const BOTTOM_ROW: [usize; 4] = [12, 13, 14, 15];

/// What the player has to bring about, in as many moves as the lines have. A move that takes the
/// biggest tile out of its corner is never right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Make a tile of this value, which the board lacks.
    Make(u64),
    /// Get the biggest tile into the corner.
    Corner,
    /// Fill the bottom row so that it has no pair to merge.
    Lock,
    /// Merge the tile in `cell` up to the value `to`.
    Grow { cell: usize, to: u64 },
    /// Play a move that the hint engine rates as good.
    Safest,
}

/// One exercise on the standard board.
#[derive(Clone, Debug)]
pub struct Script {
    /// The starting board, in the form that `read_board` reads.
    pub board: &'static str,
    pub aim: Aim,
    /// Every way to solve it.
    pub lines: Vec<Vec<Direction>>,
    pub task: String,
    pub conclusion: String,
}

/// Reads rows from the top, such as "2 . . 4 / . . 8 .".
pub fn read_board(rows: &str) -> Option<Board> {
    let value = |word: &str| if word == "." { Some(0) } else { word.parse().ok() };
    let values: Option<Vec<u64>> = rows.split(' ').filter(|&word| word != "/").map(value).collect();
    Board::from_values(&values?).ok()
}

impl Script {
    /// Builds a script. Moves are the letters L, U, R and D, and spaces separate the solutions.
    pub fn new(
        board: &'static str,
        aim: Aim,
        lines: &str,
        task: String,
        conclusion: String,
    ) -> Self {
        let lines = lines.split(' ').map(|line| from_letters(line).unwrap_or_default()).collect();
        Self { board, aim, lines, task, conclusion }
    }

    /// Builds the exercise. `None` if the board or a move breaks the rules.
    pub fn exercise(&self, idea: Idea) -> Option<Exercise<Twenty48>> {
        let board = read_board(self.board)?;
        let start = Situation::after_moves(Setup::on_board(board, 0, 0).ok()?, &[])?;
        let lines: Vec<&[Direction]> = self.lines.iter().map(Vec::as_slice).collect();
        let turn = self.turn(idea, &board, &lines)?;
        let (task, conclusion) = (self.task.clone(), self.conclusion.clone());
        Some(Exercise { start, task, turn, conclusion, ideas: Vec::new(), origin: None })
    }

    fn turn(&self, idea: Idea, board: &Board, lines: &[&[Direction]]) -> Option<Turn<Direction>> {
        let answer = |same: &[&[Direction]]| self.answer(idea, board, same);
        let answers: Vec<_> = lines
            .chunk_by(|one, other| one.first() == other.first())
            .map(answer)
            .collect::<Option<_>>()?;
        let (line, pointed) = (lines.first()?, self.aim.pointed_cell());
        let key_cells = self.aim.hint_cells(board, line)?;
        // The engine shows what comes of leaving the corner, and of a move that is not the safest.
        let is_trap = |swipe: &Swipe| {
            self.aim != Aim::Safest
                && !(swipe.leaves_corner() && at(board, CORNER) == top(board))
                && answers.iter().all(|answer| answer.step.by != swipe.direction)
        };
        let trap = |swipe| self.aim.trap(&swipe, &key_cells, line.len() == 1);
        let traps = Swipe::all(board).filter(is_trap).filter_map(trap).collect();
        Some(Turn {
            answers,
            pointers: marks(pointed, MarkKind::Involved),
            idea: t!(lesson_nudge, idea = <&str>::from(idea)),
            marks: marks(key_cells, MarkKind::Chance),
            traps,
        })
    }

    /// Builds one accepted answer from `lines`, which all start with the same move.
    fn answer(
        &self,
        idea: Idea,
        board: &Board,
        lines: &[&[Direction]],
    ) -> Option<Answer<Direction>> {
        let (&direction, rest) = lines.first()?.split_first()?;
        let slid = board.slide(direction)?.board;
        let tile = harmless_tile(&slid)?;
        let step = step(direction, tile);
        if rest.is_empty() {
            let marks = marks(self.aim.reached_cells(&slid), MarkKind::Chance);
            return Some(Answer { step, why: String::new(), marks, then: Continuation::Solved });
        }
        let rests: Vec<_> = lines.iter().filter_map(|line| line.get(1..)).collect();
        let turn = Box::new(self.turn(idea, &slid.with_tile(tile), &rests)?);
        let why = t!(lesson_moves_left, moves = rest.len());
        Some(Answer {
            step,
            why,
            marks: Vec::new(),
            then: Continuation::Turn { reply: None, turn },
        })
    }
}

impl Aim {
    /// The cell that the task's text refers to as marked.
    fn pointed_cell(self) -> Option<usize> {
        match self {
            Self::Corner => Some(CORNER),
            Self::Grow { cell, .. } => Some(cell),
            Self::Make(_) | Self::Lock | Self::Safest => None,
        }
    }

    /// The cells that show the aim is met, on a board that meets it.
    fn reached_cells(self, board: &Board) -> Vec<usize> {
        match self {
            Self::Make(value) => {
                tiles(board).filter(|&cell| tile_value(at(board, cell)) == value).collect()
            }
            Self::Lock => BOTTOM_ROW.into(),
            _ => self.pointed_cell().into_iter().collect(),
        }
    }

    /// The cells that a hint marks: those whose tiles `line` brings to the `reached_cells`.
    fn hint_cells(self, board: &Board, line: &[Direction]) -> Option<Vec<usize>> {
        let (&direction, rest) = line.split_first()?;
        let swipe = Swipe::new(board, direction)?;
        let later = match rest {
            [] => self.reached_cells(&swipe.slid),
            _ => self.hint_cells(&swipe.slid.with_tile(harmless_tile(&swipe.slid)?), rest)?,
        };
        Some(swipe.origins(&later))
    }

    /// The refutation of a wrong move, which shows where it leaves the tiles that mattered.
    fn trap(
        self,
        swipe: &Swipe,
        key_cells: &[usize],
        is_last: bool,
    ) -> Option<Refutation<Direction>> {
        let biggest = swipe.before.highest_tile().to_string();
        let mut cells: Vec<usize> = key_cells.iter().map(|&cell| swipe.destination(cell)).collect();
        let mut tile = harmless_tile(&swipe.slid)?;
        let why = match self {
            Self::Make(value) => t!(lesson_not_made, tile = value.to_string(), last = is_last),
            Self::Corner if at(&swipe.slid, CORNER) == 0 => {
                tile.cell = CORNER;
                cells.push(CORNER);
                t!(lesson_corner_taken, tile = biggest)
            }
            Self::Corner => t!(lesson_corner_missed, tile = biggest),
            Self::Lock => {
                cells = BOTTOM_ROW.into();
                t!(lesson_not_locked)
            }
            Self::Grow { to, .. } => t!(lesson_not_made, tile = to.to_string(), last = is_last),
            Self::Safest => return None,
        };
        let steps = vec![step(swipe.direction, tile)];
        Some(Refutation {
            line: Line { steps, plain_after: 1, marks: marks(cells, MarkKind::Danger) },
            why,
        })
    }
}

/// The new tile in an exercise: a 2 as far from the corner as there is room for.
fn harmless_tile(slid: &Board) -> Option<NewTile> {
    let side = slid.size().side();
    let cell = slid.empty_cells().min_by_key(|cell| (cell / side, side - cell % side))?;
    Some(NewTile { cell, exponent: 1 })
}

fn step(by: Direction, tile: NewTile) -> Step<Direction> {
    Step { by, arrival: Some(Arrival { cell: tile.cell as u8, piece: tile.exponent }) }
}

fn marks(cells: impl IntoIterator<Item = usize>, kind: MarkKind) -> Vec<Mark> {
    cells.into_iter().map(|cell| Mark { cell: cell as u8, kind }).collect()
}
