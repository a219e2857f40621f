//! What a review tells: at most three cards, each a picture and two short sentences.

use crate::game::StudyGame;
use fourfold_common::findings::{Mark, Step};
use fourfold_core::history::History;

/// The most words that a card has in English, its title and captions apart.
pub const MOST_WORDS: usize = 35;

/// A game's review.
#[derive(Clone, Debug, PartialEq)]
pub struct Story<G: StudyGame> {
    /// How the game went, in a few words: "Yellow won in 21 moves".
    pub headline: String,
    /// In the order of their kinds, and at most one of each. There is always a first.
    pub cards: Vec<Card<G>>,
}

/// What a card is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CardKind {
    /// What decided the game.
    Decided,
    /// An error that recurs.
    Habit,
    BestMove,
}

/// One thing to take away from a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Card<G: StudyGame> {
    pub kind: CardKind,
    /// One line. If the card is about a move, it names that as "move 17".
    pub title: String,
    /// How many of the game's moves are on the large board while the card is open. For a card about
    /// a move, that is the position before it.
    pub depth: usize,
    /// One picture, or what the played move leads to and then what the better one does.
    pub pictures: Vec<Picture<G>>,
    /// One or two sentences about the pictures.
    pub words: String,
    pub lesson: Option<G::Idea>,
    /// The index of the picture that shows a plan, which the player can play out.
    pub plan: Option<usize>,
}

/// Which of a card's moves a picture follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Worse,
    Better,
    /// It is not one of two that are compared.
    Neither,
}

/// A board on a card: a position of the game, and steps from there.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture<G: StudyGame> {
    /// Two to four words: "After column 3".
    pub caption: String,
    pub verdict: Verdict,
    /// How many of the game's own moves come first.
    pub depth: usize,
    pub steps: Vec<Step<G::Move>>,
    /// Whether the last step is drawn without the piece that chance adds after it.
    pub is_before_arrival: bool,
    /// A card draws at most two kinds, which its words explain.
    pub marks: Vec<Mark>,
}

impl<G: StudyGame> Picture<G> {
    /// The position that is drawn. `None` if a step is illegal.
    pub fn position(&self, game: &History<G>) -> Option<G::Position> {
        let start = game.position_at(self.depth);
        let Some((&last, earlier)) = self.steps.split_last() else { return Some(start) };
        let before =
            earlier.iter().try_fold(start, |position, &step| G::follow(&position, step))?;
        if self.is_before_arrival { G::begin(&before, last.by) } else { G::follow(&before, last) }
    }
}
