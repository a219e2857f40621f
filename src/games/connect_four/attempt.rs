//! Choosing a puzzle, and the course of one attempt at it.

use super::engine::puzzles::Puzzle;
use super::engine::{ColumnValue, Level, Task, Verdict};
use super::game::{ConnectFour, Setup};
use super::rules::{Column, Position};
use crate::kit::calendar::Day;
use crate::kit::game::{Game, to_letters};
use crate::kit::history::advance;
use crate::kit::input_error::{InputError, Wanted};
use crate::kit::library::record::Record;
use crate::kit::library::store::Store;
use crate::kit::link::Params;
use crate::kit::text::count;

/// The length of a puzzle that has been solved.
pub struct SolvedPuzzle(u8);

impl Record for SolvedPuzzle {
    const KIND: &str = "puzzle";

    fn to_json(&self) -> String {
        format!("\"{}\"", self.0)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json.trim_matches('"').parse().ok().map(Self)
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

fn key(puzzle: &Puzzle) -> String {
    format!("puzzle:{}", to_letters(&puzzle.moves))
}

/// The length of each puzzle that has been solved.
pub fn solved(store: &mut Store) -> Vec<u8> {
    store.read_all::<SolvedPuzzle>().into_iter().map(|(_, solved)| solved.0).collect()
}

/// From `start` on and round. When all of that length are solved, the first one again.
pub fn next_unsolved(
    puzzles: &[Puzzle],
    start: usize,
    win_in: u8,
    store: &mut Store,
) -> Option<usize> {
    let mut indices = (start..start + puzzles.len())
        .map(|index| index % puzzles.len())
        .filter(|&index| puzzles[index].win_in == win_in);
    indices
        .clone()
        .find(|&index| store.text(&key(&puzzles[index])).is_none())
        .or_else(|| indices.next())
}

/// The index that a link asks for, by number or by length, else today's; and a heading for it.
pub fn choose(
    puzzles: &[Puzzle],
    params: &Params,
    today: Day,
    store: &mut Store,
) -> Result<(usize, &'static str), InputError> {
    let index = match (
        params.read::<usize>("n", Wanted::WholeNumber)?,
        params.read("win-in", Wanted::WholeNumber)?,
    ) {
        (Some(number), _) => number.checked_sub(1).filter(|&index| index < puzzles.len()),
        (None, Some(win_in)) => next_unsolved(puzzles, 0, win_in, store),
        (None, None) => return Ok((today.0 as usize % puzzles.len().max(1), "Today’s puzzle")),
    };
    index.map(|index| (index, "Puzzle")).ok_or_else(|| InputError::NoGame)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stand {
    ToMove,
    Checking,
    Wrong,
    /// The move wins, but not in the moves that are left.
    Slow,
    Defending,
    Solved,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    /// Right moves, and the defence's replies.
    line: Vec<Column>,
    /// A move that is wrong, or not yet judged.
    tried: Option<Column>,
    /// What the engine has said of the position at the end of the line.
    values: Vec<ColumnValue>,
    shows_answer: bool,
    was_helped: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            line: Vec::new(),
            tried: None,
            values: Vec::new(),
            shows_answer: false,
            was_helped: false,
        }
    }

    pub fn moves(&self) -> Vec<Column> {
        [&self.puzzle.moves, &self.line, self.tried.as_slice()].concat()
    }

    pub fn position(&self) -> Position {
        advance::<ConnectFour>(ConnectFour::start(&Setup::default()), self.moves().into_iter())
    }

    fn moves_left(&self) -> u8 {
        self.puzzle.win_in.saturating_sub(self.line.len().div_ceil(2) as u8)
    }

    fn verdict(&self, column: Column) -> Option<Verdict> {
        if self.line.is_empty() {
            // Only one first move wins, so it needs no engine.
            return Some(if column == self.puzzle.answer {
                Verdict::Win(self.puzzle.win_in)
            } else {
                Verdict::Draw
            });
        }
        self.values.iter().find(|value| value.column == column).map(|value| value.verdict)
    }

    fn is_right(&self, column: Column) -> bool {
        matches!(self.verdict(column), Some(Verdict::Win(moves)) if moves <= self.moves_left())
    }

    pub fn stand(&self) -> Stand {
        match self.tried.map(|column| self.verdict(column)) {
            _ if self.position().outcome().is_some() => Stand::Solved,
            Some(None) => Stand::Checking,
            Some(Some(Verdict::Win(_))) => Stand::Slow,
            Some(Some(_)) => Stand::Wrong,
            None if self.line.len().is_multiple_of(2) => Stand::ToMove,
            None => Stand::Defending,
        }
    }

    /// What the engine should be working on.
    pub fn question(&self) -> Option<(Vec<Column>, Task)> {
        let task = match self.stand() {
            Stand::Defending => Task::Move { level: Level::Perfect, seed: 0 },
            _ if self.line.is_empty() => return None,
            Stand::Solved => return None,
            _ => Task::Analyse,
        };
        Some(([&self.puzzle.moves[..], &self.line].concat(), task))
    }

    pub fn play(&mut self, column: Column) {
        self.tried = Some(column);
        self.settle();
    }

    pub fn learn(&mut self, value: ColumnValue) {
        self.values.push(value);
        self.settle();
    }

    fn settle(&mut self) {
        if let Some(column) = self.tried.filter(|&column| self.is_right(column)) {
            (self.tried, self.shows_answer) = (None, false);
            self.line.push(column);
        }
    }

    pub fn defend(&mut self, column: Column) {
        if self.stand() == Stand::Defending {
            self.line.push(column);
            self.values.clear();
        }
    }

    pub fn take_back(&mut self) {
        self.tried = None;
    }

    pub fn give_up(&mut self) {
        (self.tried, self.shows_answer, self.was_helped) = (None, true, true);
    }

    pub fn suggestion(&self) -> Option<Column> {
        self.position()
            .legal_columns()
            .find(|&column| self.shows_answer && self.tried.is_none() && self.is_right(column))
    }

    /// A puzzle whose answer was shown stays unsolved.
    pub fn record(&self, store: &mut Store) {
        if !self.was_helped {
            store.write(&to_letters(&self.puzzle.moves), &SolvedPuzzle(self.puzzle.win_in));
        }
    }

    pub fn task(&self) -> String {
        format!(
            "{} to play and win in {}.",
            Setup::default().mover_after(self.puzzle.moves.len()),
            self.puzzle.win_in
        )
    }

    pub fn comment(&self) -> String {
        let left = count(self.moves_left().into(), "move");
        match (self.stand(), self.suggestion()) {
            (Stand::ToMove, Some(column)) => format!("Play column {column}."),
            (Stand::ToMove, None) if self.line.is_empty() => "Only one column wins.".into(),
            (Stand::ToMove, None) => format!("Right. Now win in {left}."),
            (Stand::Checking, _) => "Checking that move…".into(),
            (Stand::Wrong, _) => "That lets the win slip.".into(),
            (Stand::Slow, _) => format!("That still wins, but not in {left}."),
            (Stand::Defending, _) => "Right.".into(),
            (Stand::Solved, _) if self.was_helped => {
                "That is the win. Try it again later with no help.".into()
            }
            (Stand::Solved, _) => "Solved!".into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::game::from_letters;

    fn open_two() -> Puzzle {
        Puzzle { moves: from_letters("3344").unwrap(), win_in: 2, answer: Column(4) }
    }

    #[test]
    fn a_wrong_move_is_taken_back_and_the_right_line_solves_it() {
        let mut attempt = Attempt::new(open_two());
        attempt.play(Column(0));
        assert_eq!(attempt.stand(), Stand::Wrong);
        attempt.take_back();
        attempt.play(Column(4));
        assert_eq!(attempt.stand(), Stand::Defending);
        attempt.defend(Column(5));
        attempt.play(Column(6));
        assert_eq!(attempt.stand(), Stand::Checking);
        attempt.learn(ColumnValue { column: Column(6), verdict: Verdict::Win(9) });
        assert_eq!(attempt.stand(), Stand::Slow);
        attempt.take_back();
        attempt.play(Column(1));
        assert_eq!(attempt.stand(), Stand::Solved);
    }

    #[test]
    fn a_shown_answer_does_not_count_as_solved() {
        let mut store = Store::new(Box::new(Vec::new()));
        let mut attempt = Attempt::new(open_two());
        attempt.give_up();
        assert_eq!(attempt.suggestion(), Some(Column(4)));
        attempt.record(&mut store);
        assert!(solved(&mut store).is_empty());
        Attempt::new(open_two()).record(&mut store);
        assert_eq!(solved(&mut store), [2]);
    }
}
