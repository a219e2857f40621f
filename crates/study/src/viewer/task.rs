//! What a story asks the player to do. It takes the viewer's place, under an address of its own, so
//! that Back returns to the cards.

use super::Viewer;
use super::update::Action;
use crate::exercise::ExercisePage;
use crate::page::{Context, Page};
use crate::screen::Screen;
use fourfold_core::link::Params;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Look};
use fourfold_text::t;

/// A task, as a link names it.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// Find a better move in place of the one with this number.
    Retry(usize),
    /// Win by the plan that a card pictures.
    PlayOut,
}

impl Task {
    pub fn read(link: &Params) -> Option<Self> {
        let number = link.get("retry").ok().flatten().and_then(|number| number.parse().ok());
        number.map(Self::Retry).or(link.has("plan").then_some(Self::PlayOut))
    }

    /// What it adds to the viewer's link.
    pub fn pair(self) -> String {
        match self {
            Self::Retry(number) => format!("&retry={number}"),
            Self::PlayOut => "&plan=".to_owned(),
        }
    }

    /// Nothing of the review is on show, since it would give the answer away.
    pub fn screen(self, page: &dyn Page) -> Option<Screen> {
        let (mut screen, outcome) = (page.screen()?, page.outcome());
        screen.heading = match self {
            Self::Retry(number) => t!(review_retry_heading, number = number),
            Self::PlayOut => t!(story_play_out),
        };
        let back =
            |look| Item::button(t!(review_back), None, look, Command::own(Action::BackToGame));
        match outcome.is_over {
            true => screen.toolbar.push(back(outcome.onward_look())),
            false => screen.footer.push(back(Look::Quiet)),
        }
        Some(screen)
    }
}

impl Viewer {
    /// Starts the link's task once the review is done, or forgets one that the review lacks.
    pub(super) fn start_task(&mut self, context: &Context) {
        let Some(review) = self.review.as_ref().ok().filter(|it| it.is_done()) else { return };
        self.task_page = match self.task {
            None => None,
            Some(Task::Retry(number)) => {
                review.findings.retry(number).map(|it| Box::new(ExercisePage::new(it)) as _)
            }
            Some(Task::PlayOut) => review.cards.iter().find_map(|card| {
                let picture = card.pictures.get(card.plan?)?;
                let at = self.tree_to(picture).situation();
                self.tree.game().play_out(&at, &picture.marks, context)
            }),
        };
        self.task = self.task.filter(|_| self.task_page.is_some());
    }
}
