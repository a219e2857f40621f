//! A position of any game, and how it is drawn.

use super::{Step, erase, typed};
use crate::game::StudyGame;
use fourfold_common::Move;
use fourfold_common::findings::{Arrival, Mark};
use fourfold_common::random::Random;
use fourfold_core::game::Snapshot;
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::motion::Scene;
use fourfold_play::board::{self, Board, Cue};
use std::any::Any;
use std::ops::Deref;
use std::rc::Rc;

/// A position of any game.
#[derive(Clone)]
pub struct AnyPosition(Rc<dyn Rules>);

/// What a page points out on a position.
#[derive(Default)]
pub struct Highlights {
    pub marks: Vec<Mark>,
    /// A move to point out as good.
    pub suggested: Option<char>,
    /// A move that was an error, drawn on the position before it.
    pub played: Option<char>,
}

/// What is seen and heard when a position takes another's place.
#[derive(Default)]
pub struct Change {
    pub scene: Scene,
    pub cue: Option<Cue>,
    pub announcement: String,
}

/// The methods of an [`AnyPosition`]. Most are [`StudyGame`]'s, with letters for moves.
pub trait Rules: Any {
    fn begin(&self, by: char) -> Option<AnyPosition>;
    fn follow(&self, step: Step) -> Option<AnyPosition>;
    fn arrival(&self) -> Option<Arrival>;
    fn fresh_step(&self, by: char, random: &mut Random) -> Option<Step>;
    fn ending(&self) -> Option<String>;
    fn score(&self) -> Option<u64>;
    fn move_name(&self, by: char) -> String;
    fn short_name(&self, by: char) -> String;
    fn short_move_name(&self, by: char) -> String;
    fn snapshot(&self) -> Snapshot;
    /// The markup of a still board.
    fn picture(&self) -> String;
    /// The board without its pieces, which come with a [`Change`].
    fn board(&self, highlights: Highlights) -> Board;
    /// The change to this position, which is `frame`'s, from the frame and scene before.
    fn change(&self, frame: &Frame, before: Option<(&Frame, &Scene)>) -> Change;
    fn equals(&self, other: &AnyPosition) -> bool;
}

struct Typed<G: StudyGame>(G::Position);

impl AnyPosition {
    pub fn new<G: StudyGame>(position: G::Position) -> Self {
        Self(Rc::new(Typed::<G>(position)))
    }

    /// `None` for another game's position.
    pub fn get<G: StudyGame>(&self) -> Option<&G::Position> {
        let position: &dyn Any = &*self.0;
        position.downcast_ref::<Typed<G>>().map(|typed| &typed.0)
    }
}

impl Deref for AnyPosition {
    type Target = dyn Rules;

    fn deref(&self) -> &dyn Rules {
        &*self.0
    }
}

impl PartialEq for AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl<G: StudyGame> Typed<G> {
    fn shown(&self, transition: Transition<G>) -> ShownPosition<G> {
        let mut shown = ShownPosition::after(None, 0, self.0.clone(), None);
        shown.transition = transition;
        shown
    }

    /// The transition from `before` to `frame`, if it is one move forward or back.
    fn single_move(&self, frame: &Frame, before: &Frame) -> Option<Transition<G>> {
        match (&frame.came_from, &before.came_from) {
            (Some((from, by)), _) if *from == before.position => Some(Transition::Forward {
                from: from.get::<G>()?.clone(),
                by: G::Move::from_letter(*by)?,
            }),
            (_, Some((from, by))) if *from == frame.position => {
                Some(Transition::Back { by: G::Move::from_letter(*by)? })
            }
            _ => None,
        }
    }
}

impl<G: StudyGame> Rules for Typed<G> {
    fn begin(&self, by: char) -> Option<AnyPosition> {
        G::begin(&self.0, G::Move::from_letter(by)?).map(AnyPosition::new::<G>)
    }

    fn follow(&self, step: Step) -> Option<AnyPosition> {
        G::follow(&self.0, typed(step)?).map(AnyPosition::new::<G>)
    }

    fn arrival(&self) -> Option<Arrival> {
        G::arrival(&self.0)
    }

    fn fresh_step(&self, by: char, random: &mut Random) -> Option<Step> {
        Some(erase(G::fresh_step(&self.0, G::Move::from_letter(by)?, random)))
    }

    fn ending(&self) -> Option<String> {
        G::ending(&self.0)
    }

    fn score(&self) -> Option<u64> {
        G::score(&self.0)
    }

    fn move_name(&self, by: char) -> String {
        G::Move::from_letter(by).map(|by| G::move_name(&self.0, by)).unwrap_or_default()
    }

    fn short_name(&self, by: char) -> String {
        G::Move::from_letter(by).map(G::short_name).unwrap_or_default()
    }

    fn short_move_name(&self, by: char) -> String {
        G::Move::from_letter(by).map(G::short_move_name).unwrap_or_default()
    }

    fn snapshot(&self) -> Snapshot {
        G::snapshot(&self.0)
    }

    fn picture(&self) -> String {
        let Snapshot { columns, cells, .. } = self.snapshot();
        G::picture(columns, &cells)
    }

    fn board(&self, Highlights { marks, suggested, played }: Highlights) -> Board {
        let [suggested, played] = [suggested, played].map(|by| by.and_then(G::Move::from_letter));
        G::board(&self.shown(Transition::Jump), &board::Highlights { marks, suggested, played })
    }

    fn change(&self, frame: &Frame, before: Option<(&Frame, &Scene)>) -> Change {
        let before = before.filter(|(before, _)| before.position.get::<G>().is_some());
        let transition = before.and_then(|(before, _)| self.single_move(frame, before));
        let shown = self.shown(transition.unwrap_or(Transition::Jump));
        // A step back takes nothing back, so it is announced as a jump is.
        let is_back = matches!(shown.transition, Transition::Back { .. });
        let said = if is_back { self.shown(Transition::Jump) } else { shown.clone() };
        Change {
            scene: G::scene(before.map(|(_, scene)| scene), &shown),
            cue: G::board(&shown, &Default::default()).cue,
            announcement: G::announcement(&said),
        }
    }

    fn equals(&self, other: &AnyPosition) -> bool {
        other.get::<G>() == Some(&self.0)
    }
}

/// A position to show, and the move that led to it, from which its animation follows.
#[derive(Clone)]
pub struct Frame {
    pub position: AnyPosition,
    /// The position before, and the move made from it.
    pub came_from: Option<(AnyPosition, char)>,
}

impl Frame {
    /// A frame with no move to animate.
    pub fn still(position: AnyPosition) -> Self {
        Self { position, came_from: None }
    }

    /// The frame after a step. Unchanged if the step is illegal.
    pub fn after(self, step: Step) -> Self {
        match self.position.follow(step) {
            Some(position) => Self { position, came_from: Some((self.position, step.by)) },
            None => self,
        }
    }

    /// The frame after a move, before any random piece is added. Unchanged if the move is illegal.
    pub fn begun(self, by: char) -> Self {
        match self.position.begin(by) {
            Some(position) => Self { position, came_from: Some((self.position, by)) },
            None => self,
        }
    }
}
