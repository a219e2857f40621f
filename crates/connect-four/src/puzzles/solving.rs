//! A puzzle as an exercise, and what an attempt at it leaves in the store.

use super::pick::is_new;
use super::progress::{FirstTry, HintTaken, SolvedDaily, SolvedPuzzle, Success};
use super::{Goal, Puzzle, words};
use crate::game::{ConnectFour, Setup};
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::bitboard::Shape;
use fourfold_core::calendar::Day;
use fourfold_saves::store::Store;
use fourfold_study::coach::Situation;
use fourfold_study::exercise::{Continuation, Exercise, Performance, Turn};

impl Puzzle {
    pub fn exercise(&self) -> Option<Exercise<ConnectFour>> {
        let start = Situation::<ConnectFour>::after_moves(Setup::default(), &self.moves)?;
        let mover = start.position.to_move();
        let (then, kind) = match self.goal {
            Goal::Win(_) => (Continuation::AskEngine, MarkKind::Chance),
            Goal::Hold => (Continuation::Solved, MarkKind::Danger),
        };
        let mark = |&cell| Mark { cell: Shape::STANDARD.reading_index(cell), kind };
        Some(Exercise {
            task: words::task(self.goal, mover),
            turn: Turn {
                idea: words::hint(self, mover),
                marks: self.cells.iter().map(mark).collect(),
                ..Turn::accepting([self.answer], then)
            },
            conclusion: words::conclusion(self, mover),
            ideas: vec![self.idea],
            start,
        })
    }

    /// Records a hint, so that it still counts if the puzzle is opened again.
    pub fn record_hint(&self, store: &mut Store) {
        if is_new(self, store) {
            store.write(&self.name(), &HintTaken);
        }
    }

    /// Records a try if it is the first at an unsolved puzzle. Returns whether it was, and so is
    /// rated.
    pub fn record_try(&self, performance: Performance, now: u64, store: &mut Store) -> bool {
        let success = match performance {
            Performance::Unaided if store.read::<HintTaken>(&self.name()).is_none() => {
                Success::Unaided
            }
            Performance::Unaided | Performance::Hinted => Success::Hinted,
            Performance::Missed => Success::Failed,
        };
        let is_rated = is_new(self, store);
        if is_rated {
            let idea = <&str>::from(self.idea).to_owned();
            store.write(&self.name(), &FirstTry { at: now, rating: self.rating, idea, success });
        }
        is_rated
    }

    /// Records a solution in which no move was given away. `daily` is the puzzle's date, if it was
    /// opened as a daily puzzle.
    pub fn record_solved(&self, daily: Option<Day>, today: Day, store: &mut Store) {
        store.write(
            &self.name(),
            &SolvedPuzzle(if let Goal::Win(length) = self.goal { length } else { 0 }),
        );
        if let Some(day) = daily {
            let was_on_the_day =
                SolvedDaily::of(store, day).is_some_and(|solved| solved.on_the_day);
            store.write(
                &day.to_string(),
                &SolvedDaily { on_the_day: was_on_the_day || day == today },
            );
        }
    }
}
