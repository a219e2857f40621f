//! A play-out on the board, with hints on request and the success rate.

use super::trial::{Trial, TryResult};
use crate::game::Twenty48;
use crate::hint_words;
use crate::lessons::play_out::{PlayOut, Tries};
use fourfold_common::Move;
use fourfold_common::engine::decode;
use fourfold_common::findings::Grade;
use fourfold_core::game::Game;
use fourfold_play::command::Command;
use fourfold_play::engine::Job;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look};
use fourfold_study::any::Highlights;
use fourfold_study::page::{Context, Event, Needs, Outcome, Page};
use fourfold_study::screen::{Kind, Screen, Status};
use fourfold_text::t;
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
    /// The page's heading, and the links under it, unless a lesson supplies them.
    pub heading: String,
    pub footer: Vec<Item>,
}

impl TrialPage {
    pub fn new(play_out: PlayOut, context: &mut Context) -> Self {
        let heading = t!(trial_heading, tile = play_out.goal.to_string());
        let trial = Trial::resume(play_out, context.store);
        Self { trial, wants_hint: false, hint: None, heading, footer: Vec::new() }
    }

    fn status(&self) -> Status {
        let Tries { tries, successes } = self.trial.tries;
        let rate = match self.trial.tries.percent() {
            Some(percent) => {
                t!(trial_rate, successes = successes, tries = tries, percent = percent)
            }
            None => t!(trial_help),
        };
        let (title, words, grade) = match (self.trial.result(), &self.hint) {
            (Some(TryResult::Reached), _) => (
                t!(trial_reached, tile = self.trial.play_out.goal.to_string()),
                rate,
                Some(Grade::Good),
            ),
            (Some(TryResult::Jammed), _) => (t!(trial_jammed), rate, Some(Grade::Blunder)),
            (None, Some(hint)) => (String::new(), hint_words::advice(hint), None),
            (None, None) if self.wants_hint => (String::new(), t!(study_thinking), None),
            (None, None) => (String::new(), rate, None),
        };
        Status { title, words, grade }
    }

    fn toolbar(&self) -> Vec<Item> {
        if self.trial.result().is_some() {
            return vec![Item::primary(t!(study_try_again), Command::own(Action::StartAgain))];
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
        match (event, event.command()) {
            (Event::Move(by), _) => self.trial.play(by, context.now.at.random, context.store),
            (Event::Reply(reply), _) => {
                if let Ok(Reply::Hint(hint)) = decode(reply) {
                    self.hint = Some(hint);
                }
            }
            (_, Some(Action::Hint)) => self.wants_hint = true,
            (_, Some(Action::StartAgain)) => self.trial.start_again(context.store),
            (_, Some(Action::BringBack)) => self.trial.bring_back(context.store),
            _ => {}
        }
        if self.trial.board() != before {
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
            heading: self.heading.clone(),
            task: self.trial.play_out.task.clone(),
            status: self.status(),
            is_waiting: self.wants_hint && self.hint.is_none(),
            toolbar: self.toolbar(),
            footer: self.footer.clone(),
            ..screen
        })
    }

    fn needs(&self) -> Needs {
        let request = || Request::Hint { board: self.trial.board().exponents().to_vec() };
        Needs { job: self.wants_hint.then(|| Job::new::<Messages>(&request())), wake_at: None }
    }

    fn outcome(&self) -> Outcome {
        let result = self.trial.result();
        let is_solved = result == Some(TryResult::Reached);
        Outcome { was_unaided: None, is_over: result.is_some(), is_solved }
    }
}
