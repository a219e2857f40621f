//! Stepping through a game, trying other moves, and what its judge has found so far.
//!
//! Moves are their letters here, so that one copy of this code serves every game.

pub mod game;

use super::game::Move;
use super::review::{Fault, Finding, Standing, Summary};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// After 0 moves, after 1, and so on.
    pub standings: Vec<Option<Standing>>,
    /// In the order of play.
    pub faults: Vec<Fault<char>>,
    pub summary: Option<Summary>,
    pub progress: f32,
}

impl Report {
    pub fn new(moves: usize) -> Self {
        Self { standings: vec![None; moves + 1], ..Self::default() }
    }

    /// Gives back the fault, if that is what was found.
    pub fn add<M: Move>(&mut self, finding: Finding<M>) -> Option<&Fault<char>> {
        match finding {
            Finding::Standings { first, standings } => {
                for (place, standing) in self.standings.iter_mut().skip(first).zip(standings) {
                    *place = Some(standing);
                }
            }
            Finding::Fault(Fault { number, grade, better, reason, marks, line }) => {
                let letters = |moves: Vec<M>| moves.into_iter().map(M::letter).collect();
                self.faults.retain(|fault| fault.number != number);
                let place = self.faults.partition_point(|fault| fault.number < number);
                self.faults.insert(
                    place,
                    Fault {
                        number,
                        grade,
                        better: letters(better),
                        reason,
                        marks,
                        line: letters(line),
                    },
                );
                return self.faults.get(place);
            }
            Finding::Summary(summary) => self.summary = Some(summary),
            Finding::Progress(progress) => self.progress = progress,
        }
        None
    }

    pub fn fault(&self, number: usize) -> Option<&Fault<char>> {
        self.faults.iter().find(|fault| fault.number == number)
    }

    /// The next error after `number`, going round to the first.
    pub fn fault_after(&self, number: usize) -> Option<usize> {
        let later = self.faults.iter().find(|fault| fault.number > number);
        later.or(self.faults.first()).map(|fault| fault.number)
    }

    /// A figure of each standing, added up move by move.
    pub fn running_total(&self, figure: fn(&Standing) -> f32) -> Vec<Option<f32>> {
        let mut total = 0.0;
        let add = |standing: &Option<Standing>| {
            total += figure(standing.as_ref()?);
            Some(total)
        };
        self.standings.iter().map(add).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// On the game's own moves.
    #[default]
    Browse,
    /// On moves of the player's choosing.
    Explore,
    /// On the forced line that follows an error.
    Line(Vec<char>),
    /// Looking for one of these moves in place of an error.
    Retry(Vec<char>),
}

/// A place in a game: some of its moves, then a branch of others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    pub length: usize,
    pub cursor: usize,
    pub branch: Vec<char>,
    pub mode: Mode,
}

impl Study {
    pub fn at_end(length: usize) -> Self {
        Self { length, cursor: length, ..Self::default() }
    }

    pub fn go_to(&mut self, cursor: usize) {
        *self = Self { cursor: cursor.min(self.length), ..Self::at_end(self.length) };
    }

    /// The number of the move just played or, in a retry, of the one being replaced.
    pub fn move_in_question(&self) -> usize {
        self.cursor + usize::from(matches!(self.mode, Mode::Retry(_)))
    }

    pub fn return_to_game(&mut self) {
        self.go_to(self.move_in_question());
    }

    pub fn can_go_back(&self) -> bool {
        match self.mode {
            Mode::Browse => self.cursor > 0,
            Mode::Explore | Mode::Line(_) => true,
            Mode::Retry(_) => false,
        }
    }

    pub fn can_go_on(&self) -> bool {
        match &self.mode {
            Mode::Browse => self.cursor < self.length,
            Mode::Line(line) => self.branch.len() < line.len(),
            Mode::Explore | Mode::Retry(_) => false,
        }
    }

    pub fn back(&mut self) {
        match self.mode {
            Mode::Browse => self.go_to(self.cursor.saturating_sub(1)),
            Mode::Explore | Mode::Line(_) if self.branch.len() > 1 => drop(self.branch.pop()),
            Mode::Explore | Mode::Line(_) => self.go_to(self.cursor),
            Mode::Retry(_) => {}
        }
    }

    pub fn forward(&mut self) {
        match &self.mode {
            Mode::Browse => self.go_to(self.cursor + 1),
            Mode::Line(line) => self.branch.extend(line.get(self.branch.len())),
            Mode::Explore | Mode::Retry(_) => {}
        }
    }

    /// Plays a legal move of the player's own.
    pub fn play(&mut self, letter: char) {
        if !matches!(self.mode, Mode::Retry(_)) {
            self.mode = Mode::Explore;
        } else if !self.branch.is_empty() {
            return;
        }
        self.branch.push(letter);
    }

    pub fn show_line(&mut self, fault: &Fault<char>) {
        self.go_to(fault.number);
        self.mode = Mode::Line(fault.line.clone());
        self.forward();
    }

    pub fn retry(&mut self, fault: &Fault<char>) {
        self.go_to(fault.number.saturating_sub(1));
        self.mode = Mode::Retry(fault.better.clone());
    }

    /// Whether the retry's answer was right, once there is one.
    pub fn verdict(&self) -> Option<bool> {
        let Mode::Retry(better) = &self.mode else { return None };
        self.branch.first().map(|answer| better.contains(answer))
    }

    /// While this holds, nothing on screen may give the answer away.
    pub fn is_searching(&self) -> bool {
        matches!(self.mode, Mode::Retry(_)) && self.verdict() != Some(true)
    }

    pub fn reveal(&mut self) {
        if let Mode::Retry(better) = &self.mode {
            self.branch = better.iter().copied().take(1).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::review::Grade;

    fn fault() -> Fault<char> {
        let (better, line) = (vec!['3', '5'], vec!['1', '2']);
        Fault {
            number: 4,
            grade: Grade::Blunder,
            better,
            reason: String::new(),
            marks: Vec::new(),
            line,
        }
    }

    #[test]
    fn a_retry_accepts_every_equally_good_move_and_takes_one_answer() {
        for (answer, right) in [('3', true), ('5', true), ('4', false)] {
            let mut study = Study::at_end(9);
            study.retry(&fault());
            assert_eq!((study.cursor, study.verdict(), study.is_searching()), (3, None, true));
            study.play(answer);
            study.play('3');
            assert_eq!((study.verdict(), study.is_searching()), (Some(right), !right));
        }
    }

    #[test]
    fn a_line_is_stepped_to_its_end_and_back_into_the_game() {
        let mut study = Study::at_end(9);
        study.show_line(&fault());
        (0..5).for_each(|_| study.forward());
        assert_eq!(
            (study.cursor, study.branch.as_slice(), study.can_go_on()),
            (4, &['1', '2'][..], false)
        );
        (0..3).for_each(|_| study.back());
        assert_eq!((study.cursor, &study.mode), (3, &Mode::Browse));
    }
}
