//! A game of any kind: its moves, its links, and the questions for its engine.

use super::review::{AnyReview, Judged};
use super::{AnyPosition, Step, typed};
use crate::coach::{AdviceText, Situation, WrongAnswer};
use crate::exercise::{Continuation, Refutation};
use crate::game::{StudyGame, Traits};
use crate::page::{Context, Page};
use crate::viewer::editor::{Drawing, EditorRules};
use crate::viewer::own_games::OwnGames;
use fourfold_common::Move;
use fourfold_common::engine::decode;
use fourfold_common::findings::Mark;
use fourfold_common::findings::{Finding, Line};
use fourfold_core::calendar::Day;
use fourfold_core::game::from_letters;
use fourfold_core::history::History;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Environment, Playthrough};
use fourfold_core::route::Address;
use fourfold_core::user_text::fingerprint;
use fourfold_play::board::{Board, BoardKind};
use fourfold_play::engine::Job;
use fourfold_play::links;
use fourfold_saves::session;
use fourfold_saves::transaction::Transaction;
use std::rc::Rc;

/// A position of any game, and the steps to it from that game's start.
#[derive(Clone)]
pub struct AnySituation {
    pub game: Rc<dyn AnyGame>,
    pub steps: Vec<Step>,
    pub position: AnyPosition,
}

/// The engine's answer to a move in an exercise.
pub enum Verdict {
    Wrong(Refutation<char>),
    Right(Continuation<char>),
}

/// A setup and the moves that were played from it. Most methods are [`StudyGame`]'s, and take the
/// engine's replies as they came.
pub trait AnyGame {
    fn slug(&self) -> &'static str;
    fn board_kind(&self) -> BoardKind;
    fn traits(&self) -> Traits;
    fn length(&self) -> usize;
    /// The move with this index, counted from 0.
    fn move_at(&self, index: usize) -> Option<char>;
    fn position_at(&self, depth: usize) -> AnyPosition;
    /// The same game, with at most its first `depth` moves.
    fn shortened(&self, depth: usize) -> Rc<dyn AnyGame>;
    /// The fragment of a link to the game in which these steps were made from this one's start.
    fn link(&self, steps: &[Step]) -> String;
    /// The numbers of the moves that reached a landmark, each with its label.
    fn milestones(&self) -> Vec<(usize, String)>;

    fn ask_values(&self, at: &AnySituation) -> Option<Job>;
    fn advice(&self, replies: &[Vec<u8>], position: &AnyPosition) -> Option<AdviceText<char>>;
    fn show_values(&self, replies: &[Vec<u8>], board: &mut Board);
    fn ask_refutation(&self, before: &AnySituation, tried: char, better: char) -> Option<Job>;
    fn ask_opponent_reply(&self, at: &AnySituation) -> Option<Job>;
    /// Reads the reply to either of those. `tried` is the wrong move, if there is one.
    fn verdict(&self, reply: &[u8], before: &AnyPosition, tried: Option<char>) -> Option<Verdict>;
    /// A review that has yet to hear from the engine, or why there can be none.
    fn review(self: Rc<Self>) -> Result<Box<dyn AnyReview>, String>;

    fn editor(&self) -> EditorRules;
    fn drawing(&self, position: &AnyPosition) -> Option<Drawing>;
    fn play_on(
        &self,
        at: &AnySituation,
        back: Address,
        link: &Params,
        context: &mut Context,
    ) -> Option<Box<dyn Page>>;
    fn play_out(
        &self,
        at: &AnySituation,
        plan: &[Mark],
        context: &Context,
    ) -> Option<Box<dyn Page>>;

    fn own_games(&self, transaction: &mut Transaction) -> OwnGames;
    /// Marks the player's own unfinished game with these moves as helped.
    fn mark_helped(&self, transaction: &mut Transaction, at: Environment);
    /// Adds the game of a link to the past games. The same link always makes the same game.
    fn save(&self, link: &str, transaction: &mut Transaction, at: Environment);
}

pub(super) struct Typed<G: StudyGame> {
    pub setup: G::Setup,
    pub history: History<G>,
    /// The sides that were played on this device.
    pub own_sides: Vec<G::Side>,
}

impl dyn AnyGame {
    /// A game with no moves.
    pub fn new<G: StudyGame>(setup: G::Setup) -> Rc<Self> {
        Rc::new(Typed::<G> { history: History::new(&setup), setup, own_sides: Vec::new() })
    }

    /// The game that a link names, if any. `random` gives it a seed if it has none.
    pub fn read<G: StudyGame>(link: &str, random: u64) -> Result<Option<Rc<Self>>, InputError> {
        let game = links::linked_game::<G>(link, Environment { now: 0, today: Day(0), random })?;
        let own_sides = G::own_sides(&Params::parse(link));
        Ok(game.map(|Playthrough { setup, history, .. }| {
            Rc::new(Typed::<G> { setup, history, own_sides }) as Rc<Self>
        }))
    }
}

impl<G: StudyGame> Typed<G> {
    /// The side that is addressed as "you", if the player had exactly one.
    pub fn you(&self) -> Option<G::Side> {
        if let [side] = self.own_sides[..] { Some(side) } else { None }
    }

    fn situation(&self, at: &AnySituation) -> Option<Situation<G>> {
        let steps = at.steps.iter().copied().filter_map(typed).collect();
        let position = at.position.get::<G>()?.clone();
        Some(Situation { setup: self.setup.clone(), steps, position })
    }

    fn values(replies: &[Vec<u8>]) -> Vec<G::MoveValue> {
        replies.iter().filter_map(|reply| G::move_value(decode(reply).ok()?)).collect()
    }
}

impl<G: StudyGame> AnyGame for Typed<G> {
    fn slug(&self) -> &'static str {
        G::SLUG
    }

    fn board_kind(&self) -> BoardKind {
        G::BOARD
    }

    fn traits(&self) -> Traits {
        G::TRAITS
    }

    fn length(&self) -> usize {
        self.history.moves().len()
    }

    fn move_at(&self, index: usize) -> Option<char> {
        self.history.moves().get(index).map(|by| by.letter())
    }

    fn position_at(&self, depth: usize) -> AnyPosition {
        AnyPosition::new::<G>(self.history.position_at(depth))
    }

    fn shortened(&self, depth: usize) -> Rc<dyn AnyGame> {
        let kept = &self.history.moves()[..depth.min(self.length())];
        let history = self.history.clone().with_moves(kept).unwrap_or(History::new(&self.setup));
        Rc::new(Self { setup: self.setup.clone(), history, own_sides: self.own_sides.clone() })
    }

    fn link(&self, steps: &[Step]) -> String {
        G::line_link(&self.setup, &steps.iter().copied().filter_map(typed).collect::<Vec<_>>())
    }

    fn milestones(&self) -> Vec<(usize, String)> {
        G::milestones(&self.history)
    }

    fn ask_values(&self, at: &AnySituation) -> Option<Job> {
        let at = self.situation(at).filter(|at| !G::is_final(&at.position))?;
        Some(Job::new::<G::Judge>(&G::ask_values(&at, Some(&self.history))))
    }

    fn advice(&self, replies: &[Vec<u8>], position: &AnyPosition) -> Option<AdviceText<char>> {
        let AdviceText { best, why, labels, legend } =
            G::advice(&Self::values(replies), position.get::<G>()?, self.you())?;
        let labels = labels.into_iter().map(|(by, label)| (by.letter(), label)).collect();
        Some(AdviceText { best: best.map(|by| by.letter()), why, labels, legend })
    }

    fn show_values(&self, replies: &[Vec<u8>], board: &mut Board) {
        G::show_values(board, &Self::values(replies));
    }

    fn ask_refutation(&self, before: &AnySituation, tried: char, better: char) -> Option<Job> {
        let (tried, better) = (G::Move::from_letter(tried)?, G::Move::from_letter(better)?);
        let wrong = WrongAnswer { before: self.situation(before)?, tried, better };
        Some(Job::new::<G::Judge>(&G::ask_refutation(&wrong)))
    }

    fn ask_opponent_reply(&self, at: &AnySituation) -> Option<Job> {
        Some(Job::new::<G::Judge>(&G::ask_opponent_reply(&self.situation(at)?)?))
    }

    fn verdict(&self, reply: &[u8], before: &AnyPosition, tried: Option<char>) -> Option<Verdict> {
        match G::finding(decode(reply).ok()?)? {
            Finding::Refutation(explanation) => {
                let tried = G::Move::from_letter(tried?)?;
                let why = G::objection(&explanation, before.get::<G>()?, tried);
                let alone = Line { steps: vec![tried.into()], plain_after: 1, marks: Vec::new() };
                let line = explanation.line.filter(|line| line.starts_with(tried)).unwrap_or(alone);
                Some(Verdict::Wrong(Refutation { line, why }.erased()))
            }
            Finding::Defence(defence) => Some(Verdict::Right(Continuation::from(defence).erased())),
            _ => None,
        }
    }

    fn review(self: Rc<Self>) -> Result<Box<dyn AnyReview>, String> {
        match G::refusal(&self.setup) {
            Some(why) => Err(why),
            None if self.length() == 0 => Err(fourfold_text::t!(review_no_moves)),
            None => Ok(Box::new(Judged::new(self))),
        }
    }

    fn editor(&self) -> EditorRules {
        G::editor()
    }

    fn drawing(&self, position: &AnyPosition) -> Option<Drawing> {
        Some(G::drawing(&self.setup, position.get::<G>()?))
    }

    fn play_on(
        &self,
        at: &AnySituation,
        back: Address,
        link: &Params,
        context: &mut Context,
    ) -> Option<Box<dyn Page>> {
        let at = self.situation(at).filter(|at| !G::is_final(&at.position))?;
        Some(G::play_on(at, back, link, context))
    }

    fn play_out(
        &self,
        at: &AnySituation,
        plan: &[Mark],
        context: &Context,
    ) -> Option<Box<dyn Page>> {
        G::play_out(self.situation(at)?, plan, context)
    }

    fn own_games(&self, transaction: &mut Transaction) -> OwnGames {
        G::own_games(&self.setup, &self.history, transaction)
    }

    fn mark_helped(&self, transaction: &mut Transaction, at: Environment) {
        session::mark_helped::<G>(transaction, &self.setup, self.history.moves(), at);
    }

    fn save(&self, link: &str, transaction: &mut Transaction, at: Environment) {
        if let Ok(Some(game)) = links::linked_game::<G>(link, at) {
            let id = GameId(fingerprint(link.as_bytes()));
            session::list_game(transaction, &Playthrough { id, ..game });
        }
    }
}

impl AnySituation {
    pub fn new<G: StudyGame>(Situation { setup, steps, position }: Situation<G>) -> Self {
        Self {
            game: <dyn AnyGame>::new::<G>(setup),
            steps: steps.into_iter().map(super::erase).collect(),
            position: AnyPosition::new::<G>(position),
        }
    }

    /// The moves to the position, as one of `G`'s.
    pub fn moves<G: StudyGame>(&self) -> Vec<G::Move> {
        from_letters(&self.steps.iter().map(|step| step.by).collect::<String>()).unwrap_or_default()
    }
}
