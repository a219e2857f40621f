//! How an exercise is written down, and how that becomes an `Exercise`.

use super::cells::{self, columns, marks};
use super::trainer;
use crate::coach::answers::{attack_hint, defence_hint};
use crate::game::{ConnectFour, Setup};
use crate::hint_words::side_name;
use fourfold_common::findings::{Line, Mark, MarkKind};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::plan::Plan;
use fourfold_connect_four_rules::{Cell, Column, Player, Position};
use fourfold_study::coach::Situation;
use fourfold_study::exercise::{Answer, Continuation, Exercise, Refutation, Turn};
use fourfold_text::t;

/// Which moves are right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// The moves that win soonest. The script's lines go on until the four is made.
    Win,
    /// The moves that win, however slowly.
    KeepWin,
    /// The moves that do not lose.
    Survive,
    /// The move whose cell is part of the most possible fours.
    MostFours,
    /// The moves that win according to the opening book. The columns in `draws` draw, and the rest
    /// lose.
    Book { draws: &'static str },
}

/// A statement that an exercise's text makes about its starting position.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// These are the side's winning cells. They are marked from the start.
    Has(Player, Vec<Cell>),
    /// A disc of the side's in this column would give it these winning cells.
    Gains(Player, Column, Vec<Cell>),
}

/// One exercise on the standard board, where Red moved first.
#[derive(Clone, Debug)]
pub struct Script {
    pub moves: Vec<Column>,
    pub goal: Goal,
    /// Every way to solve it: an answer, the reply, the next answer and so on.
    pub lines: Vec<Vec<Column>>,
    pub claims: Vec<Claim>,
    pub task: String,
    pub conclusion: String,
}

impl Script {
    /// Builds a script. Columns are digits from 1, and spaces separate the solutions in `lines`.
    pub fn new(moves: &str, goal: Goal, lines: &str, task: String, conclusion: String) -> Self {
        let (moves, lines) = (columns(moves), lines.split(' ').map(columns).collect());
        Self { moves, goal, lines, claims: Vec::new(), task, conclusion }
    }

    /// Adds a `Claim::Has`, with cells written as in "c3 f4".
    pub fn has(mut self, side: Player, cells: &str) -> Self {
        self.claims.push(Claim::Has(side, cells::named(cells)));
        self
    }

    /// Adds a `Claim::Gains`. `column` counts from 1.
    pub fn gains(mut self, side: Player, column: u8, cells: &str) -> Self {
        self.claims.push(Claim::Gains(side, Column(column - 1), cells::named(cells)));
        self
    }

    /// Builds the exercise. `None` if a move breaks the rules.
    pub fn exercise(&self, idea: Idea) -> Option<Exercise<ConnectFour>> {
        let start = Situation::<ConnectFour>::after_moves(Setup::default(), &self.moves)?;
        let lines: Vec<&[Column]> = self.lines.iter().map(Vec::as_slice).collect();
        let mut turn = self.turn(idea, &start.position, &lines)?;
        let kind = |side| {
            if side == start.position.to_move() { MarkKind::Chance } else { MarkKind::Danger }
        };
        let mut claimed = Vec::new();
        for claim in &self.claims {
            match claim {
                Claim::Has(side, cells) => turn.pointers.extend(marks(cells, kind(*side))),
                Claim::Gains(side, column, cells) => {
                    claimed.extend(marks(cells, kind(*side)));
                    claimed.extend(marks(
                        &[start.position.landing(*column).ok()?],
                        MarkKind::Involved,
                    ));
                }
            }
        }
        if !claimed.is_empty() {
            turn.marks = claimed;
        }
        let (task, conclusion) = (self.task.clone(), self.conclusion.clone());
        Some(Exercise { start, task, turn, conclusion, ideas: Vec::new() })
    }

    fn turn(&self, idea: Idea, position: &Position, lines: &[&[Column]]) -> Option<Turn<Column>> {
        let answer = |same: &[&[Column]]| self.answer(idea, position, same);
        let answers: Vec<_> = lines
            .chunk_by(|one, other| one.first() == other.first())
            .map(answer)
            .collect::<Option<_>>()?;
        let wrong = position
            .legal_columns()
            .filter(|&column| answers.iter().all(|answer| answer.step.by != column));
        let traps = wrong.filter_map(|column| self.trap(position, column)).collect();
        let idea = self.hint(idea, position, lines.first()?)?;
        let marks = self.hint_cells(position, answers.first()?.step.by);
        Some(Turn { answers, pointers: Vec::new(), idea, marks, traps })
    }

    /// Builds one accepted answer from `lines`, which all start with the same move and reply.
    fn answer(
        &self,
        idea: Idea,
        position: &Position,
        lines: &[&[Column]],
    ) -> Option<Answer<Column>> {
        let (&column, rest) = lines.first()?.split_first()?;
        let after = position.play(column).ok()?;
        let then = match rest.first() {
            None => Continuation::Solved,
            Some(&reply) => {
                let rests: Vec<_> = lines.iter().filter_map(|line| line.get(2..)).collect();
                let turn = self.turn(idea, &after.play(reply).ok()?, &rests)?;
                Continuation::Turn { reply: Some(reply.into()), turn: Box::new(turn) }
            }
        };
        let (why, marks) = match self.goal {
            Goal::MostFours => {
                let (fours, marks) = fours_through(position, column, MarkKind::Chance);
                (t!(lesson_most_fours, fours = fours), marks)
            }
            _ if after.outcome().is_some() => Default::default(),
            Goal::Win => (threat_words(&after), winning_cells(&after)),
            _ => (String::new(), winning_cells(&after)),
        };
        Some(Answer { step: column.into(), why, marks, then })
    }

    /// The prepared refutation of a wrong move. `None` if the engine is to supply it.
    fn trap(&self, position: &Position, column: Column) -> Option<Refutation<Column>> {
        match self.goal {
            Goal::MostFours => {
                let (fours, marks) = fours_through(position, column, MarkKind::Involved);
                let line = Line { steps: vec![column.into()], plain_after: 1, marks };
                Some(Refutation { line, why: t!(lesson_few_fours, fours = fours) })
            }
            Goal::Book { draws } => {
                Some(trainer::trap(position, column, columns(draws).contains(&column)))
            }
            Goal::Win | Goal::KeepWin | Goal::Survive => None,
        }
    }

    /// The idea behind one turn, from which `line` is left to play. In a win it changes on the way:
    /// a run of threats leads to a trap, and the trap to a four.
    fn hint(&self, lesson: Idea, position: &Position, line: &[Column]) -> Option<String> {
        let mover = position.to_move();
        Some(match (self.goal, lesson) {
            (Goal::Win, _) if line.len() == 1 => attack_hint(Idea::Four),
            (Goal::Win, _) => match Plan::read(position.into(), line)?.idea() {
                Idea::Parity if !cells::winning(position, mover).is_empty() => {
                    t!(lesson_nudge_wait)
                }
                idea => attack_hint(idea),
            },
            (Goal::Survive, _) | (Goal::KeepWin, Idea::Under) => {
                defence_hint(lesson, mover.other())
            }
            _ => attack_hint(lesson),
        })
    }

    /// The cells that a hint marks: the discs of a four that is about to be made, or the winning
    /// cells that the answer gains.
    fn hint_cells(&self, position: &Position, answer: Column) -> Vec<Mark> {
        let (mover, rival) = (position.to_move(), position.to_move().other());
        let threes = |side| {
            let threats = cells::threats(position, side);
            let mut discs = threats
                .iter()
                .flat_map(|&cell| position.lines_through(cell, side))
                .flatten()
                .collect::<Vec<_>>();
            discs.retain(|cell| !threats.contains(cell));
            marks(&discs, MarkKind::Involved)
        };
        match (self.goal, position.play(answer)) {
            (Goal::Win, Ok(after)) if after.outcome().is_some() => threes(mover),
            (Goal::Win, Ok(after)) => marks(&cells::winning(&after, mover), MarkKind::Chance),
            _ => threes(rival),
        }
    }
}

/// How many fours a disc in this column could be part of, and their cells.
fn fours_through(position: &Position, column: Column, kind: MarkKind) -> (usize, Vec<Mark>) {
    let fours =
        position.landing(column).map_or(Vec::new(), |cell| cells::open_fours(position, cell));
    (fours.len(), marks(&fours.concat(), kind))
}

/// Marks the winning cells of the side that has just moved as chances, and its opponent's as
/// dangers.
fn winning_cells(after: &Position) -> Vec<Mark> {
    let own = cells::winning(after, after.to_move().other());
    let mut rivals = cells::winning(after, after.to_move());
    rivals.retain(|cell| !own.contains(cell));
    [marks(&own, MarkKind::Chance), marks(&rivals, MarkKind::Danger)].concat()
}

/// Says what the move that led to `after` threatens.
fn threat_words(after: &Position) -> String {
    let (mover, rival) = (after.to_move().other(), side_name(after.to_move()));
    match cells::threats(after, mover)[..] {
        [] => String::new(),
        [cell] if cells::winning(after, mover).contains(&Cell { row: cell.row + 1, ..cell }) => {
            t!(lesson_stacked_threats, rival = rival)
        }
        [cell] => t!(lesson_one_threat, rival = rival, column = cell.column.to_string()),
        _ => t!(lesson_two_threats, rival = rival),
    }
}
