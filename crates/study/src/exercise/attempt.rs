//! The state machine for one attempt at an exercise.

use super::{AnyExercise, Continuation, Refutation, Turn};
use crate::any::{AnySituation, Frame, Step, Verdict};
use fourfold_common::findings::Mark;
use fourfold_play::engine::Job;

/// The most steps of a refutation to animate. A longer one jumps straight to its outcome.
const LONGEST_PLAYED: usize = 8;

/// Where an attempt has got to.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// Waiting for the player's move.
    Asking,
    /// A wrong move, which the engine has yet to refute.
    Refuting(char),
    /// A wrong move, with this many steps of its refutation on the board.
    Refuted {
        refutation: Refutation<char>,
        steps: usize,
    },
    /// A right move, which has yet to be replied to.
    Defending(Continuation<char>),
    Solved,
}

/// A level of help, each revealing more than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Idea,
    Cells,
    Move,
}

/// How an attempt counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Performance {
    /// Solved with no wrong move and no help.
    Unaided,
    /// Solved with no wrong move, after hints.
    Hinted,
    /// A wrong move was played, or the answer was shown.
    Missed,
}

/// A right answer that is on the board.
pub struct RightAnswer {
    pub by: char,
    pub why: String,
    pub marks: Vec<Mark>,
    /// Whether the move was given away, rather than found.
    pub was_shown: bool,
}

/// One attempt at an exercise: the moves found so far, the help given and what is on the board.
pub struct Attempt {
    exercise: AnyExercise,
    /// The board after the right answers and their replies, which are `found`.
    reached: Frame,
    found: Vec<Step>,
    turn: Turn<char>,
    phase: Phase,
    hint: Option<Hint>,
    last: Option<RightAnswer>,
    was_hinted: bool,
    was_any_shown: bool,
    performance: Option<Performance>,
}

impl Attempt {
    pub fn new(exercise: AnyExercise) -> Self {
        Self {
            reached: Frame::still(exercise.start.position.clone()),
            found: Vec::new(),
            turn: exercise.turn.clone(),
            phase: Phase::Asking,
            hint: None,
            last: None,
            was_hinted: false,
            was_any_shown: false,
            performance: None,
            exercise,
        }
    }

    pub fn exercise(&self) -> &AnyExercise {
        &self.exercise
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// How the attempt counts. The first wrong move, "Show answer" or the solution decides it.
    pub fn performance(&self) -> Option<Performance> {
        self.performance
    }

    pub fn was_hinted(&self) -> bool {
        self.was_hinted
    }

    /// Whether any move was given away, by "Show answer" or the last hint.
    pub fn was_any_shown(&self) -> bool {
        self.was_any_shown
    }

    pub fn last_answer(&self) -> Option<&RightAnswer> {
        self.last.as_ref()
    }

    /// The position reached from the start by the right answers and their replies.
    pub fn situation(&self) -> AnySituation {
        let start = &self.exercise.start;
        AnySituation {
            game: start.game.clone(),
            steps: [&start.steps[..], &self.found].concat(),
            position: self.reached.position.clone(),
        }
    }

    /// The board to display, including any wrong move and its refutation.
    pub fn frame(&self) -> Frame {
        let reached = self.reached.clone();
        match &self.phase {
            Phase::Refuting(tried) => reached.begun(*tried),
            Phase::Refuted { refutation, steps } => {
                refutation.line.steps.iter().copied().take(*steps).fold(reached, Frame::after)
            }
            _ => reached,
        }
    }

    /// The cells to highlight now.
    pub fn marks(&self) -> &[Mark] {
        match &self.phase {
            Phase::Asking if self.hint >= Some(Hint::Cells) && !self.turn.marks.is_empty() => {
                &self.turn.marks
            }
            Phase::Asking => &self.turn.pointers,
            Phase::Defending(_) | Phase::Solved => {
                self.last.as_ref().map_or(&[], |last| &last.marks)
            }
            Phase::Refuted { refutation, .. } if !self.is_playing() => &refutation.line.marks,
            _ => &[],
        }
    }

    /// The last hint given for this move.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The words of the first hint, once it has been given.
    pub fn idea(&self) -> &str {
        if self.hint.is_some() { &self.turn.idea } else { "" }
    }

    /// The move that the last hint points at.
    pub fn suggestion(&self) -> Option<char> {
        let is_given = self.phase == Phase::Asking && self.hint == Some(Hint::Move);
        self.turn.answers.first().filter(|_| is_given).map(|answer| answer.step.by)
    }

    /// What the engine must work out before the attempt can go on, if anything.
    pub fn job(&self) -> Option<Job> {
        let game = &self.exercise.start.game;
        match self.phase {
            Phase::Refuting(tried) => {
                game.ask_refutation(&self.situation(), tried, self.turn.answers.first()?.step.by)
            }
            Phase::Defending(Continuation::AskEngine) => game.ask_opponent_reply(&self.situation()),
            _ => None,
        }
    }

    /// Whether a step is waiting to be played by `advance`, after a pause in which to see the last.
    pub fn is_playing(&self) -> bool {
        match &self.phase {
            Phase::Refuted { refutation: Refutation { line, .. }, steps } => {
                *steps < line.plain_after.min(line.steps.len())
            }
            Phase::Defending(Continuation::Turn { .. }) => true,
            _ => false,
        }
    }

    /// Takes the player's move, if one is being asked for and it is legal.
    pub fn play(&mut self, by: char) {
        if self.phase != Phase::Asking || self.reached.position.begin(by).is_none() {
            return;
        }
        if let Some(index) = self.turn.answers.iter().position(|answer| answer.step.by == by) {
            return self.accept(index, self.hint == Some(Hint::Move));
        }
        self.performance.get_or_insert(Performance::Missed);
        let trap = self.turn.traps.iter().find(|trap| trap.line.starts_with(by));
        self.phase = match trap {
            Some(trap) => Phase::Refuted { refutation: trap.clone(), steps: 1 },
            None => Phase::Refuting(by),
        };
    }

    /// Takes the engine's reply to [`Self::job`].
    pub fn hear(&mut self, reply: &[u8]) {
        let tried = if let Phase::Refuting(tried) = self.phase { Some(tried) } else { None };
        match self.exercise.start.game.verdict(reply, &self.reached.position, tried) {
            Some(Verdict::Wrong(refutation)) => {
                self.phase = Phase::Refuted { refutation, steps: 1 }
            }
            Some(Verdict::Right(continuation)) => self.continue_with(continuation),
            None => {}
        }
    }

    /// Supplies what follows a right answer, for `Continuation::AskEngine` or `Awaited`.
    pub fn continue_with(&mut self, continuation: Continuation<char>) {
        if let Phase::Defending(Continuation::AskEngine | Continuation::Awaited) = self.phase {
            match continuation {
                Continuation::Solved => self.solve(),
                continuation => self.phase = Phase::Defending(continuation),
            }
        }
    }

    /// Plays the next step of a refutation, or the reply to a right answer.
    pub fn advance(&mut self) {
        if !self.is_playing() {
            return;
        }
        if let Phase::Refuted { refutation: Refutation { line, .. }, steps } = &mut self.phase {
            *steps = if line.plain_after > LONGEST_PLAYED { line.plain_after } else { *steps + 1 };
        } else if let Phase::Defending(Continuation::Turn { reply, turn }) = self.phase.clone() {
            reply.into_iter().for_each(|reply| self.reach(reply));
            (self.turn, self.phase) = (*turn, Phase::Asking);
            if self.turn.answers.is_empty() || self.reached.position.ending().is_some() {
                self.solve();
            }
        }
    }

    /// Takes a wrong move back.
    pub fn try_again(&mut self) {
        if self.is_wrong() {
            self.phase = Phase::Asking;
        }
    }

    /// Whether a wrong move is on the board.
    pub fn is_wrong(&self) -> bool {
        matches!(self.phase, Phase::Refuting(_) | Phase::Refuted { .. })
    }

    /// The hint that `give_hint` would give. A hint with no content is skipped.
    pub fn next_hint(&self) -> Option<Hint> {
        let tells = |hint: &Hint| match hint {
            Hint::Idea => !self.turn.idea.is_empty(),
            Hint::Cells => !self.turn.marks.is_empty(),
            Hint::Move => true,
        };
        let mut hints = [Hint::Idea, Hint::Cells, Hint::Move].into_iter().filter(tells);
        hints.find(|&hint| self.is_open() && Some(hint) > self.hint)
    }

    pub fn give_hint(&mut self) {
        let Some(hint) = self.next_hint() else { return };
        (self.phase, self.hint, self.was_hinted) = (Phase::Asking, Some(hint), true);
        self.was_any_shown |= hint == Hint::Move;
    }

    /// Plays the best answer to the present turn.
    pub fn show_answer(&mut self) {
        if self.is_open() {
            self.was_any_shown = true;
            self.performance.get_or_insert(Performance::Missed);
            self.accept(0, true);
        }
    }

    /// Whether there is a move still to be found on this turn.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Defending(_) | Phase::Solved)
    }

    fn accept(&mut self, index: usize, was_shown: bool) {
        let Some(answer) = self.turn.answers.get(index).cloned() else { return };
        self.reach(answer.step);
        let (by, why, marks) = (answer.step.by, answer.why, answer.marks);
        self.last = Some(RightAnswer { by, why, marks, was_shown });
        self.hint = None;
        if answer.then == Continuation::Solved || self.reached.position.ending().is_some() {
            self.solve();
        } else {
            self.phase = Phase::Defending(answer.then);
        }
        // With no reply to wait for, a pause would only drop a quick player's next move.
        if let Phase::Defending(Continuation::Turn { reply: None, .. }) = self.phase {
            self.advance();
        }
    }

    fn reach(&mut self, step: Step) {
        self.reached = self.reached.clone().after(step);
        self.found.push(step);
    }

    fn solve(&mut self) {
        self.phase = Phase::Solved;
        let performance = if self.was_hinted { Performance::Hinted } else { Performance::Unaided };
        self.performance.get_or_insert(performance);
    }
}
