//! The reader's position in a review, and what the page comments on there.

use crate::coach::MomentOf;
use crate::game::StudyGame;
use crate::report::Report;
use crate::tree::{MAIN, MainLine, Seek, Tree, TreeNode};
use fourfold_common::findings::{Grade, Mark};
use fourfold_common::random::Random;
use fourfold_core::history::History;

/// What the reader last asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    /// Nothing yet, so the review may choose where to open.
    Untouched,
    /// To step through the game, and be told of an error before it is made.
    Browse,
    /// To see the move just made, whatever follows it.
    Recall,
    /// To play moves of their own.
    Try,
    /// To follow the line of the moment with this number.
    Follow(usize),
}

/// What the review's card is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic<G: StudyGame> {
    /// The position after so many of the game's moves.
    Played(usize),
    /// The move that is about to be made.
    Moment(MomentOf<G>),
    /// A moment's line, after this many of its steps.
    Line(MomentOf<G>, usize),
    /// A position from which the reader is trying moves.
    Tried,
}

impl<G: StudyGame> Topic<G> {
    pub fn moment(&self) -> Option<&MomentOf<G>> {
        match self {
            Self::Moment(moment) | Self::Line(moment, _) => Some(moment),
            Self::Played(_) | Self::Tried => None,
        }
    }

    /// Whether the board shows a position from the game itself.
    pub fn is_on_game(&self) -> bool {
        matches!(self, Self::Played(_) | Self::Moment(_))
    }

    pub fn marks(&self) -> &[Mark] {
        match self {
            Self::Moment(moment) => &moment.explanation.marks,
            Self::Line(moment, step) => {
                let line = moment.explanation.line.as_ref();
                line.filter(|line| line.plain_after == *step).map_or(&[], |line| &line.marks)
            }
            Self::Played(_) | Self::Tried => &[],
        }
    }

    /// The error that is about to be made.
    pub fn error(&self) -> Option<G::Move> {
        let Self::Moment(moment) = self else { return None };
        (moment.grade != Grade::Good).then_some(moment.played)
    }

    /// The better move, or the good one that is about to be made.
    pub fn good_move(&self) -> Option<G::Move> {
        let Self::Moment(moment) = self else { return None };
        if moment.grade == Grade::Good {
            Some(moment.played)
        } else {
            moment.better.first().copied()
        }
    }
}

/// The reader's position in a game under review, or in moves tried beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewCursor<G: StudyGame> {
    tree: Tree<G>,
    intent: Intent,
}

impl<G: StudyGame> ReviewCursor<G> {
    pub fn new(setup: G::Setup, game: History<G>) -> Self {
        Self { tree: Tree::new(setup, game, MainLine::Fixed), intent: Intent::Untouched }
    }

    pub fn tree(&self) -> &Tree<G> {
        &self.tree
    }

    /// How many of the game's own moves are on the board.
    pub fn depth(&self) -> usize {
        self.tree.branch_point().depth
    }

    pub fn topic(&self, report: &Report<G>) -> Topic<G> {
        let TreeNode { line, depth } = self.tree.node();
        let topic = match self.intent {
            Intent::Follow(number) if line != MAIN => {
                report.moment(number).map(|moment| Topic::Line(moment.clone(), depth + 1 - number))
            }
            Intent::Try => Some(Topic::Tried),
            Intent::Recall => None,
            _ => report.moment(depth + 1).cloned().map(Topic::Moment),
        };
        topic.unwrap_or(Topic::Played(depth))
    }

    /// Goes to the board before move `number`, unless the reader has already navigated.
    pub fn open_before(&mut self, number: usize) {
        if self.intent == Intent::Untouched {
            self.tree.go_to(TreeNode { line: MAIN, depth: number.saturating_sub(1) });
        }
    }

    /// Goes to the position after so many of the game's moves, and forgets any that were tried.
    pub fn go_to(&mut self, depth: usize) {
        self.tree.clear_branches();
        self.tree.go_to(TreeNode { line: MAIN, depth });
        self.intent = Intent::Browse;
    }

    /// Shows move `number`: a moment on the board before it, and any other move on the board after
    /// it.
    pub fn show_move(&mut self, number: usize, report: &Report<G>) {
        if report.moment(number).is_some() {
            self.go_to(number.saturating_sub(1));
        } else {
            self.go_to(number);
            self.intent = Intent::Recall;
        }
    }

    pub fn return_to_game(&mut self) {
        self.go_to(self.depth());
    }

    pub fn seek(&mut self, seek: Seek) {
        self.tree.seek(seek);
        if self.tree.node().line == MAIN {
            self.return_to_game();
        }
    }

    pub fn start_trying(&mut self) {
        self.intent = Intent::Try;
    }

    pub fn play(&mut self, by: G::Move, random: &mut Random) {
        self.tree.play(by, random);
        self.intent = Intent::Try;
    }

    /// Jumps to the step of a moment's line at which its outcome is obvious.
    pub fn show_line(&mut self, moment: &MomentOf<G>) {
        let Some(line) = &moment.explanation.line else { return };
        self.go_to(moment.number.saturating_sub(1));
        let plain = self.depth() + line.plain_after.max(1);
        self.tree.branch(&line.steps);
        self.tree.go_to(TreeNode { depth: plain, ..self.tree.node() });
        self.intent = Intent::Follow(moment.number);
    }
}
