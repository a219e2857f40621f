//! The text of a puzzle's task, hint and conclusion, and of the errors in a puzzle link.

use super::{Goal, NoPuzzle, Puzzle};
use crate::coach::answers::{attack_hint, defence_hint};
use crate::hint_words::side_name;
use fourfold_connect_four_rules::Player;
use fourfold_core::input_error::Cause;
use fourfold_text::t;

pub fn task(goal: Goal, mover: Player) -> String {
    match goal {
        Goal::Win(moves) => t!(puzzle_task_win, side = side_name(mover), moves = moves),
        Goal::Hold => t!(puzzle_task_hold, side = side_name(mover)),
    }
}

pub fn hint(puzzle: &Puzzle, mover: Player) -> String {
    match puzzle.goal {
        Goal::Win(_) => attack_hint(puzzle.idea),
        Goal::Hold => defence_hint(puzzle.idea, mover.other()),
    }
}

pub fn conclusion(puzzle: &Puzzle, mover: Player) -> String {
    let (idea, rival) = (<&str>::from(puzzle.idea), side_name(mover.other()));
    match puzzle.goal {
        Goal::Win(_) => t!(puzzle_won_by, idea = idea, rival = rival),
        Goal::Hold => t!(puzzle_held_off, idea = idea, rival = rival),
    }
}

impl Cause for NoPuzzle {
    fn words(&self) -> String {
        match *self {
            Self::Numbered { last } => t!(puzzle_no_such_number, last = last),
            Self::OfTheme => t!(puzzle_none_of_theme),
            Self::FutureDate => t!(puzzle_not_yet),
        }
    }
}
