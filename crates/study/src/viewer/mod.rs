//! The one page that shows any game. The story and the engine's values are layers on it.
//!
//! Its address holds every line and the place on show, so a reload loses nothing. The editor and
//! "Play on" are further pages at the same address, with the pairs `edit` and `play`. So are
//! the story's tasks.

mod cards;
mod controls;
pub mod editor;
mod lists;
mod opening;
pub mod own_games;
mod playback;
mod review;
mod screen;
mod task;
mod update;
mod values;

pub use opening::open;

use crate::chart::Plot;
use crate::page::{Context, Event, Needs, Page};
use crate::screen::Screen;
use crate::tree::{MAIN, Tree, TreeNode};
use editor::Drawing;
use fourfold_core::link::Params;
use fourfold_core::route::{Address, GamePage, Route};
use own_games::OwnGames;
use playback::Playback;
use review::Review;
use std::rc::Rc;
use task::Task;
use values::Values;

/// What is drawn over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    None,
    Story,
    Values,
}

impl Layer {
    /// The route that opens with this layer.
    fn page(self) -> GamePage {
        match self {
            Self::None => GamePage::Replay,
            Self::Story => GamePage::Review,
            Self::Values => GamePage::Analysis,
        }
    }
}

/// What one tab remembers from one study page to the next.
#[derive(Default)]
pub struct Memory {
    /// A link that the address had, and the later one that there was no time to write.
    pub(crate) unwritten: Option<(String, String)>,
    /// The last review that was finished, by the link to its game.
    review: Option<(String, Review)>,
    /// The lines that were last on the viewer.
    lines: Option<Tree>,
    /// A drawing that was left unfinished, and the one that it began as.
    drawing: Option<(Drawing, Drawing)>,
    /// Whether the editor has just put a drawn position in place of `lines`.
    was_drawn: bool,
}

/// Lines that were thrown away, and that "Bring back" restores.
enum Discarded {
    /// The tree before some of its moves were deleted.
    Deleted(Tree),
    /// The tree whose place a drawn position took.
    Replaced(Tree),
}

/// One of a card's pictures, on the large board with the steps that lead to it.
struct PictureLine {
    /// The picture's index on the open card.
    index: usize,
    tree: Tree,
    /// Where the tree has the picture itself.
    end: TreeNode,
}

struct Viewer {
    layer: Layer,
    tree: Tree,
    /// The link's pair `me`, and the link to the game that it is true of.
    own_game: Option<(String, String)>,
    own_games: OwnGames,
    /// The story layer's review, or why there is none.
    review: Result<Review, String>,
    /// The index of the card that was opened last.
    card: usize,
    picture: Option<PictureLine>,
    task: Option<Task>,
    /// The task's page, once the review is done.
    task_page: Option<Box<dyn Page>>,
    values: Values,
    timeline: Rc<Plot>,
    playback: Playback,
    /// Whether the player or the link has chosen a place, so that the story may not.
    has_place: bool,
    /// Whether the player has asked to try moves, on a layer that shows no values by itself.
    is_trying: bool,
    is_marked_helped: bool,
    /// Whether the player places what chance adds after each move, and the piece that they place.
    places_by_hand: bool,
    piece: u8,
    discarded: Option<Discarded>,
    /// A line of news, until the next thing that the player does.
    news: String,
}

/// The address of a tree with a layer.
fn address(layer: Layer, tree: &Tree, own_game: Option<&(String, String)>) -> Address {
    let me = own_game.filter(|(_, link)| *link == tree.main_link());
    let me = me.map(|(me, _)| format!("&me={me}")).unwrap_or_default();
    Route::Game(tree.game().slug(), layer.page()).with(tree.link() + &me)
}

impl Viewer {
    fn new(
        layer: Layer,
        mut tree: Tree,
        own_game: Option<(String, String)>,
        link: &Params,
        context: &mut Context,
    ) -> Self {
        let game = tree.game().clone();
        let was_drawn = std::mem::take(&mut context.memory.was_drawn);
        let mut discarded = None;
        match context.memory.lines.take() {
            Some(before) if was_drawn && !before.is_blank() => {
                discarded = Some(Discarded::Replaced(before.growing()));
            }
            // Back, or a second look at the same game, comes with the lines of an earlier address.
            Some(before) if before.has_moves_tried_in(&tree) => {
                tree.add_lines_of(&before);
                context.follow_with_address();
            }
            _ => {}
        }
        let review = match layer {
            Layer::Story => {
                let key = Self::review_key(&tree, own_game.as_ref());
                let finished = context.memory.review.take_if(|(link, _)| *link == key);
                finished.map_or_else(|| Review::start(game.clone()), |(_, review)| Ok(review))
            }
            _ => Err(String::new()),
        };
        let mut viewer = Self {
            layer,
            own_game,
            own_games: OwnGames::default(),
            review,
            card: 0,
            picture: None,
            task: Task::read(link).filter(|_| layer == Layer::Story),
            task_page: None,
            values: Values::default(),
            timeline: Rc::default(),
            playback: Playback::default(),
            has_place: link.has("at"),
            is_trying: false,
            is_marked_helped: false,
            places_by_hand: false,
            piece: game.traits().arrivals.first().copied().unwrap_or(0),
            discarded,
            news: String::new(),
            tree,
        };
        context.read(move |transaction| game.own_games(transaction));
        viewer.draw_timeline();
        viewer.open_story(context);
        viewer.update(Event::StoreChanged, context);
        viewer
    }

    /// The same game from another side has another story.
    fn review_key(tree: &Tree, own_game: Option<&(String, String)>) -> String {
        tree.main_link() + own_game.map_or("", |(me, _)| me)
    }

    /// The address of the place on show, with a task or without.
    fn address_with(&self, task: Option<Task>) -> Address {
        let mut address = address(self.layer, &self.tree, self.own_game.as_ref());
        // A link leaves out the place at the game's end, but a story with none opens on its card.
        let node = self.tree.node();
        if self.layer == Layer::Story && self.has_place && node == self.tree.end_of(MAIN) {
            address.fragment += &format!("&at={MAIN}-{}", node.depth);
        }
        address.fragment.extend(task.map(Task::pair));
        address
    }

    /// The tree whose current node is on the board.
    fn shown(&self) -> &Tree {
        self.picture.as_ref().map_or(&self.tree, |line| &line.tree)
    }

    /// Whether the board has a position of the main line, with nothing being tried on it.
    fn is_on_game(&self) -> bool {
        self.picture.is_none() && !self.is_trying && self.tree.node().line == MAIN
    }

    fn shows_values(&self) -> bool {
        (self.layer == Layer::Values || !self.is_on_game())
            && self.picture.is_none()
            && self.tree.begun().is_none()
            && !self.playback.is_playing()
    }
}

impl Page for Viewer {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.handle(event, context);
    }

    fn screen(&self) -> Option<Screen> {
        match self.task.zip(self.task_page.as_deref()) {
            Some((task, page)) => task.screen(page),
            None => Some(self.draw()),
        }
    }

    /// The engine has one job at a time, so a review waits while moves are tried.
    fn needs(&self) -> Needs {
        if let Some(page) = &self.task_page {
            return page.needs();
        }
        let job = self.values.job().or_else(|| self.review.as_ref().ok()?.job());
        Needs { job, wake_at: self.playback.next_move_at() }
    }

    fn address(&self) -> Option<Address> {
        Some(self.address_with(self.task))
    }
}
