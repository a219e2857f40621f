//! A play-out on the board, with hints on request and the success rate.

use super::trial::{Trial, TryResult};
use crate::game::Twenty48;
use crate::hint_words;
use crate::lessons::play_out::{PlayOut, Tries};
use fourfold_common::Move;
use fourfold_common::engine::decode;
use fourfold_common::findings::Grade;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::command::Command;
use fourfold_play::engine::Job;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look};
use fourfold_study::any::Highlights;
use fourfold_study::page::{Context, Event, Needs, Outcome, Page};
use fourfold_study::screen::{Kind, Screen, Status, link};
use fourfold_text::{sentences, t};
use fourfold_twenty48_rules::hint::Hint;
use fourfold_twenty48_rules::messages::{Messages, Reply, Request};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Hint,
    StartAgain,
    BringBack,
}

/// The page of one play-out.
pub struct TrialPage {
    pub trial: Trial,
    wants_hint: bool,
    hint: Option<Hint>,
    /// How the engine does from the same start, if that has been measured.
    pub engine_results: Option<Tries>,
}

impl TrialPage {
    pub fn new(play_out: PlayOut, context: &mut Context) -> Self {
        let trial = Trial::resume(play_out, context.store);
        Self { trial, wants_hint: false, hint: None, engine_results: None }
    }

    /// The player's success rate beside the engine's, and what counts for it.
    fn rates(&self) -> String {
        let own = self.trial.tries;
        let rate = own.percent().map(|percent| {
            t!(trial_rate, successes = own.successes, tries = own.tries, percent = percent)
        });
        let engines = self
            .engine_results
            .and_then(|it| Some(t!(trial_engine_rate, percent = it.percent()?, games = it.tries)));
        let rule = match self.trial.result() {
            Some(TryResult::Jammed) => None,
            _ if self.trial.has_had_hint() => Some(t!(trial_hinted)),
            Some(TryResult::Reached) => None,
            None => Some(t!(trial_help)),
        };
        sentences([rate, engines, rule].into_iter().flatten())
    }

    fn status(&self) -> Status {
        let (title, words, grade) = match (self.trial.result(), &self.hint) {
            (Some(TryResult::Reached), _) => (
                t!(trial_reached, tile = self.trial.play_out.goal.to_string()),
                self.rates(),
                Some(Grade::Good),
            ),
            (Some(TryResult::Jammed), _) => (t!(trial_jammed), self.rates(), Some(Grade::Blunder)),
            (None, Some(hint)) => (String::new(), hint_words::advice(hint), None),
            (None, None) if self.wants_hint => (String::new(), t!(study_thinking), None),
            (None, None) => (String::new(), self.rates(), None),
        };
        Status { title, words, grade }
    }

    fn toolbar(&self) -> Vec<Item> {
        if self.trial.result().is_some() {
            let review = self.trial.link().map(|game| {
                let to = Route::Game(Twenty48::SLUG, GamePage::Review).with(game + "&me=player");
                link(t!(review), Some(Icon::Review), Look::Plain, to)
            });
            let again = Item::primary(t!(study_try_again), Command::own(Action::StartAgain));
            return [again].into_iter().chain(review).collect();
        }
        let second = match self.trial.given_up {
            Some(_) => Item::plain(t!(trial_carry_on), Command::own(Action::BringBack)),
            None if self.trial.is_under_way() => {
                Item::plain(t!(trial_give_up), Command::own(Action::StartAgain))
            }
            None => Item::Gap,
        };
        vec![
            Item::button(t!(hint), Some(Icon::Hint), Look::Plain, Command::own(Action::Hint)),
            second,
        ]
    }
}

impl Page for TrialPage {
    fn update(&mut self, event: Event, context: &mut Context) {
        let before = self.trial.board();
        self.trial.follow_store(context.store);
        match (event, event.command()) {
            (Event::Move(by), _) => self.trial.play(by, context.now.at.random, context.store),
            (Event::Reply(reply), _) if self.trial.board() == before => {
                if let Ok(Reply::Hint(hint)) = decode(reply) {
                    self.hint = Some(hint);
                    self.trial.note_hint(context.store);
                }
            }
            (_, Some(Action::Hint)) => self.wants_hint = true,
            (_, Some(Action::StartAgain)) => self.trial.start_again(context.store),
            (_, Some(Action::BringBack)) => self.trial.bring_back(context.store),
            _ => {}
        }
        if self.trial.board() != before || event.command() == Some(Action::StartAgain) {
            (self.wants_hint, self.hint) = (false, None);
        }
    }

    fn screen(&self) -> Option<Screen> {
        let suggested = self.hint.as_ref().map(|hint| hint.direction.letter());
        let (frame, highlights) =
            (self.trial.frame.clone(), Highlights { suggested, ..Highlights::default() });
        let mut screen = Screen::of_board(Kind::Exercise, Twenty48::SLUG, frame, highlights);
        screen.board.is_enabled = self.trial.result().is_none();
        Some(Screen {
            heading: t!(trial_heading, tile = self.trial.play_out.goal.to_string()),
            task: self.trial.play_out.task.clone(),
            status: self.status(),
            is_waiting: self.wants_hint && self.hint.is_none(),
            toolbar: self.toolbar(),
            ..screen
        })
    }

    fn needs(&self) -> Needs {
        let request = || Request::hint(&self.trial.board());
        Needs { job: self.wants_hint.then(|| Job::new::<Messages>(&request())), wake_at: None }
    }

    fn outcome(&self) -> Outcome {
        let result = self.trial.result();
        let is_solved = result == Some(TryResult::Reached);
        Outcome { was_unaided: None, is_over: result.is_some(), is_solved }
    }
}
