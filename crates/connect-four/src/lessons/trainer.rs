//! The opening trainer: Red's first moves by the book, against replies that change every time.

use super::cells::{self, columns};
use crate::coach::answers::attack_hint;
use crate::game::{ConnectFour, Setup};
use crate::hint_words::side_name;
use fourfold_common::findings::Line;
use fourfold_common::random::Random;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};
use fourfold_connect_four_rules::{Column, Position};
use fourfold_core::game::Game;
use fourfold_study::coach::Situation;
use fourfold_study::exercise::{Answer, Continuation, Exercise, Refutation, Turn};
use fourfold_text::t;

/// How many moves Red has to find.
pub const MOVES: u8 = 5;
/// A loss within this many moves is played out. A longer one is only named.
const SHORT_LOSS: u8 = 4;
/// Yellow's choices, each as often as it should come up. People favour the middle.
const REPLIES: &str = "1223334444555667";
/// The book's verdict on each first move, built in so that the first turn needs no download.
pub const FIRST_MOVES: [Verdict; 7] = {
    use Verdict::{Draw, Loss, Win};
    [Loss(20), Loss(21), Draw, Win(21), Draw, Loss(21), Loss(20)]
};

/// The opening trainer, which is the last part of the lesson on openings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trainer;

impl Trainer {
    /// The trainer as an exercise. Only the first turn is built: after each answer but the last,
    /// the caller supplies the reply and the next `turn`.
    pub fn exercise(self) -> Exercise<ConnectFour> {
        let setup = Setup::default();
        let position = ConnectFour::start(&setup);
        let values = position.legal_columns().zip(FIRST_MOVES);
        let values: Vec<_> =
            values.map(|(column, verdict)| ColumnValue { column, verdict }).collect();
        Exercise {
            turn: turn(&position, &values),
            start: Situation { setup, steps: Vec::new(), position },
            task: t!(lesson_trainer, moves = MOVES),
            conclusion: t!(lesson_trainer_done),
            ideas: Vec::new(),
        }
    }
}

/// Adds a random reply by Yellow, if possible one that does not let Red make four. The same seed
/// gives the same reply.
pub fn with_reply(
    mut situation: Situation<ConnectFour>,
    seed: u64,
) -> Option<Situation<ConnectFour>> {
    let position = situation.position;
    let is_safe = |&column: &Column| {
        position.play(column).is_ok_and(|after| cells::threats(&after, after.to_move()).is_empty())
    };
    let safe: Vec<Column> = columns(REPLIES).into_iter().filter(is_safe).collect();
    let mut random = Random::new(seed.wrapping_add(position.disc_count().into()));
    let reply = random.pick(&safe).or(position.legal_columns().next())?;
    situation.position = position.play(reply).ok()?;
    situation.steps.push(reply.into());
    Some(situation)
}

/// Builds a turn that accepts every move that keeps the win, given each legal move's value.
pub fn turn(position: &Position, values: &[ColumnValue]) -> Turn<Column> {
    let moves_left = MOVES.saturating_sub(position.disc_count() / 2 + 1);
    let then = if moves_left == 0 { Continuation::Solved } else { Continuation::Awaited };
    let (mut answers, mut traps) = (Vec::new(), Vec::new());
    for &ColumnValue { column, verdict } in values {
        let answer =
            |why| Answer { step: column.into(), why, marks: Vec::new(), then: then.clone() };
        match verdict {
            Verdict::Win(moves) => {
                answers.push((moves, answer(t!(lesson_trainer_kept, left = moves_left))))
            }
            // A move that was not solved in time gets the benefit of the doubt.
            Verdict::Estimate(0..) => answers.push((u8::MAX, answer(String::new()))),
            Verdict::Estimate(_) | Verdict::Loss(..=SHORT_LOSS) => {}
            Verdict::Draw | Verdict::Loss(_) => {
                traps.push(trap(position, column, verdict == Verdict::Draw))
            }
        }
    }
    answers.sort_by_key(|(moves, answer)| (*moves, answer.step.by));
    let answers = answers.into_iter().map(|(_, answer)| answer).collect();
    Turn {
        answers,
        pointers: Vec::new(),
        idea: attack_hint(Idea::Opening),
        marks: Vec::new(),
        traps,
    }
}

/// The refutation of a move that does not win: the book says that it draws, or that it loses.
pub fn trap(position: &Position, column: Column, draws: bool) -> Refutation<Column> {
    let rival = side_name(position.to_move().other());
    Refutation {
        line: Line { steps: vec![column.into()], plain_after: 1, marks: Vec::new() },
        why: t!(lesson_book_verdict, column = column.to_string(), rival = rival, draws = draws),
    }
}
