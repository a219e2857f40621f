//! Playing on from the viewer's board, towards a tile of the player's choice.

use super::trial_page::TrialPage;
use crate::lessons::play_out::PlayOut;
use fourfold_core::link::Params;
use fourfold_core::route::Address;
use fourfold_core::user_text::fingerprint;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_study::page::{Context, Event, Needs, Page};
use fourfold_study::screen::{Screen, link};
use fourfold_text::t;
use fourfold_twenty48_rules::Board;

/// The smallest goal offered on all but the smallest boards, since smaller tiles take no skill to make.
const SMALLEST_GOAL: u64 = 128;

#[derive(Clone, Copy, PartialEq)]
struct ChooseGoal(u64);

/// The page. Each board and goal has its own try under way and its own success rate.
pub struct PlayOn {
    back: Address,
    page: TrialPage,
}

/// The goals to offer: the next three tiles that the board has yet to make, as far as it has room
/// for them. There is always one.
fn goals(board: &Board) -> Vec<u64> {
    let size = board.size();
    let next = board.highest_tile().saturating_mul(2).max(SMALLEST_GOAL.min(size.goal()));
    let further = [2, 4].map(|factor| next.saturating_mul(factor));
    [next]
        .into_iter()
        .chain(further.into_iter().filter(|&tile| tile <= size.largest_tile()))
        .collect()
}

fn towards(goal: u64, board: Board, context: &mut Context) -> TrialPage {
    let size = board.size();
    // The cells alone do not tell 4×3 from 3×4.
    let shape = if size.is_square() { String::new() } else { format!("-{size}") };
    let name = format!("{:016x}{shape}-{goal}", fingerprint(board.exponents()));
    TrialPage::new(PlayOut { name, board, goal, task: String::new() }, context)
}

impl PlayOn {
    /// The goal is the one in the link's `play`, or else the nearest.
    pub fn new(board: Board, back: Address, link: &Params, context: &mut Context) -> Self {
        let named = link.get("play").ok().flatten().and_then(|goal| goal.parse().ok());
        let goal = named.filter(|goal| goals(&board).contains(goal)).unwrap_or(goals(&board)[0]);
        Self { back, page: towards(goal, board, context) }
    }
}

impl Page for PlayOn {
    fn update(&mut self, event: Event, context: &mut Context) {
        let Some(ChooseGoal(goal)) = event.command() else {
            return self.page.update(event, context);
        };
        self.page = towards(goal, self.page.trial.play_out.board, context);
        context.follow_with_address();
    }

    fn screen(&self) -> Option<Screen> {
        let play_out = &self.page.trial.play_out;
        let options = goals(&play_out.board).into_iter().map(|goal| {
            Item::option(goal.to_string(), goal == play_out.goal, Command::own(ChooseGoal(goal)))
        });
        Some(Screen {
            controls: vec![Item::Group(Layout::Choice, t!(trial_goal), options.collect())],
            footer: vec![link(t!(trial_back), None, Look::Quiet, self.back.clone())],
            ..self.page.screen()?
        })
    }

    fn needs(&self) -> Needs {
        self.page.needs()
    }

    fn address(&self) -> Option<Address> {
        let fragment = format!("{}&play={}", self.back.fragment, self.page.trial.play_out.goal);
        Some(self.back.route.with(fragment))
    }
}
