//! The state machine for one attempt at an exercise.

use super::progress::{Hint, Performance, Phase, Question, RightAnswer};
use super::{Continuation, Exercise, Refutation, Turn};
use crate::coach::{ExplanationOf, Situation, WrongAnswer};
use crate::game::{Frame, StudyGame};
use fourfold_common::findings::{Line, Mark, Step};

/// The most steps of a refutation to animate. A longer one jumps straight to its outcome.
const LONGEST_PLAYED: usize = 8;

/// One attempt at an exercise: the moves found so far, the help given and what is on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt<G: StudyGame> {
    exercise: Exercise<G>,
    /// The board after the right answers and their replies, which are `found`.
    reached: Frame<G>,
    found: Vec<Step<G::Move>>,
    turn: Turn<G::Move>,
    phase: Phase<G::Move>,
    hint: Option<Hint>,
    last: Option<RightAnswer<G::Move>>,
    was_hinted: bool,
    was_any_shown: bool,
    performance: Option<Performance>,
}

impl<G: StudyGame> Attempt<G> {
    pub fn new(exercise: Exercise<G>) -> Self {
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

    pub fn exercise(&self) -> &Exercise<G> {
        &self.exercise
    }

    pub fn phase(&self) -> &Phase<G::Move> {
        &self.phase
    }

    /// How the attempt counts. The first wrong move, the first move given away or the solution
    /// decides it.
    pub fn performance(&self) -> Option<Performance> {
        self.performance
    }

    /// Whether any move was given away, by "Show answer" or the last hint.
    pub fn was_any_shown(&self) -> bool {
        self.was_any_shown
    }

    pub fn last_answer(&self) -> Option<&RightAnswer<G::Move>> {
        self.last.as_ref()
    }

    /// The position reached from the start by the right answers and their replies.
    pub fn situation(&self) -> Situation<G> {
        let start = &self.exercise.start;
        Situation {
            setup: start.setup.clone(),
            steps: [&start.steps[..], &self.found].concat(),
            position: self.reached.position.clone(),
        }
    }

    /// The board to display, including any wrong move and its refutation.
    pub fn frame(&self) -> Frame<G> {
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
    pub fn suggestion(&self) -> Option<G::Move> {
        let is_given = self.phase == Phase::Asking && self.hint == Some(Hint::Move);
        self.turn.answers.first().filter(|_| is_given).map(|answer| answer.step.by)
    }

    /// The question that the engine must answer before the attempt can go on, if there is one.
    pub fn question(&self) -> Option<Question<G>> {
        match self.phase {
            Phase::Refuting(tried) => Some(Question::Refute(WrongAnswer {
                before: self.situation(),
                tried,
                better: self.turn.answers.iter().map(|answer| answer.step.by).collect(),
                origin: self.exercise.origin.clone(),
            })),
            Phase::Defending(Continuation::AskEngine) => Some(Question::Defend(self.situation())),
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
    pub fn play(&mut self, by: G::Move) {
        if self.phase != Phase::Asking || G::begin(&self.reached.position, by).is_none() {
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

    /// Takes the engine's answer to `Question::Refute`.
    pub fn refute(&mut self, explanation: ExplanationOf<G>) {
        let Phase::Refuting(tried) = self.phase else { return };
        let why = G::objection(&explanation, &self.reached.position, tried);
        let alone = || Line { steps: vec![tried.into()], plain_after: 1, marks: Vec::new() };
        let line = explanation.line.filter(|line| line.starts_with(tried)).unwrap_or_else(alone);
        self.phase = Phase::Refuted { refutation: Refutation { line, why }, steps: 1 };
    }

    /// Supplies what follows a right answer, for `Question::Defend` or `Continuation::Awaited`.
    pub fn continue_with(&mut self, continuation: impl Into<Continuation<G::Move>>) {
        if let Phase::Defending(Continuation::AskEngine | Continuation::Awaited) = self.phase {
            match continuation.into() {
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
            if self.turn.answers.is_empty() || G::is_over(&self.reached.position) {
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
        if hint == Hint::Move {
            self.give_away();
        }
    }

    /// Plays the best answer to the present turn.
    pub fn show_answer(&mut self) {
        if self.is_open() {
            self.give_away();
            self.accept(0, true);
        }
    }

    /// Whether there is a move still to be found on this turn.
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Defending(_) | Phase::Solved)
    }

    fn give_away(&mut self) {
        self.was_any_shown = true;
        self.performance.get_or_insert(Performance::Shown);
    }

    fn accept(&mut self, index: usize, was_shown: bool) {
        let Some(answer) = self.turn.answers.get(index).cloned() else { return };
        self.reach(answer.step);
        let (by, why, marks) = (answer.step.by, answer.why, answer.marks);
        self.last = Some(RightAnswer { by, why, marks, was_shown });
        self.hint = None;
        if answer.then == Continuation::Solved || G::is_over(&self.reached.position) {
            self.solve();
        } else {
            self.phase = Phase::Defending(answer.then);
        }
    }

    fn reach(&mut self, step: Step<G::Move>) {
        self.reached = self.reached.clone().after(step);
        self.found.push(step);
    }

    fn solve(&mut self) {
        self.phase = Phase::Solved;
        let performance = if self.was_hinted { Performance::Hinted } else { Performance::Unaided };
        self.performance.get_or_insert(performance);
    }
}
