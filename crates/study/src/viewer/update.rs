//! What each event does to the viewer.

use super::playback::SPEED;
use super::task::Task;
use super::{Discarded, Layer, OwnGames, PictureLine, Viewer, address};
use crate::any::AnyPicture;
use crate::chart::Plot;
use crate::page::{Context, Event};
use crate::screen::Gesture;
use crate::tree::{MAIN, MAX_BRANCHES, MainLine, Seek, Tree, TreeNode};
use fourfold_common::findings::Arrival;
use fourfold_common::random::Random;
use fourfold_play::controller::Effect;
use fourfold_play::settings::{Setting, Settings, Toggle};
use fourfold_text::t;
use std::rc::Rc;

pub const BY_HAND: Setting<Toggle> = Setting { name: "tiles-by-hand", default: Toggle::Off };

/// What the viewer's buttons do.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Layer),
    PlayOrPause,
    GoTo(TreeNode),
    OpenCard(usize),
    /// Puts a picture on the large board, given its card's index and its own.
    ShowPicture(usize, usize),
    Start(Task),
    TryMoves,
    BackToGame,
    ChoosePiece(u8),
    Promote,
    Delete,
    BringBack,
    Edit,
    PlayOn,
    Share,
    Save,
}

impl Viewer {
    pub(super) fn handle(&mut self, event: Event, context: &mut Context) {
        let leaves = event.is(Gesture::Escape) || event.command() == Some(Action::BackToGame);
        match (&mut self.task_page, event) {
            (_, Event::Leave) => return self.leave(context),
            (_, Event::Read(found)) => {
                self.own_games = found.downcast_ref::<OwnGames>().cloned().unwrap_or_default();
                return;
            }
            (Some(_), _) if leaves => return context.emit(Effect::Go(self.address_with(None))),
            (Some(page), _) => return page.update(event, context),
            (None, Event::Reply(reply)) => return self.hear(reply, context),
            (None, Event::StoreChanged) => {
                let settings = Settings::read(context.store);
                self.playback.speed = settings.get(SPEED);
                self.places_by_hand = self.can_place_by_hand() && settings.is_on(BY_HAND);
            }
            (None, Event::Time) => self.play_next(context),
            (None, Event::Move(_) | Event::Command(_)) => self.obey(event, leaves, context),
            (None, Event::SheetClosed) => {}
        }
        self.ask_for_values(context);
    }

    pub(super) fn can_place_by_hand(&self) -> bool {
        self.layer == Layer::Values && !self.tree.game().traits().arrivals.is_empty()
    }

    fn obey(&mut self, event: Event, leaves: bool, context: &mut Context) {
        let was_playing = self.playback.is_playing();
        let before = (self.tree.node(), self.tree.end_of(MAIN));
        self.playback.stop();
        self.news.clear();
        // A task that still waits for the review must not take the board from the player later.
        self.task = None;
        match (event, event.command(), event.command()) {
            _ if leaves => self.go_to(self.tree.branch_point()),
            (Event::Move(by), ..) => self.try_move(by, context),
            (_, Some(Gesture::Seek(seek)), _) => self.seek(seek),
            (_, Some(Gesture::Scrub(depth)), _) => self.go_to(TreeNode { line: MAIN, depth }),
            (_, Some(Gesture::Cell(cell)), _) => self.place(cell as u8, context),
            (.., Some(Action::PlayOrPause)) if was_playing => context.follow_with_address(),
            (.., Some(action)) => self.act(action, context),
            _ => {}
        }
        if before != (self.tree.node(), self.tree.end_of(MAIN)) || was_playing {
            self.has_place = true;
            context.follow_with_address();
        }
        if before.1 != self.tree.end_of(MAIN) {
            self.draw_timeline();
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (game, at) = (self.tree.game().clone(), context.now.at);
        let with = |viewer: &Self, pair: &str| {
            let here = address(viewer.layer, &viewer.tree, viewer.own_game.as_ref());
            Effect::Go(here.route.with(here.fragment + pair))
        };
        match action {
            Action::Show(layer) => self.show_layer(layer, context),
            Action::PlayOrPause => self.start_playing(context),
            Action::GoTo(node) => self.go_to(node),
            Action::OpenCard(card) => self.open_card(card),
            Action::ShowPicture(card, index) => self.show_picture(card, index),
            Action::Start(task) => context.emit(Effect::Go(self.address_with(Some(task)))),
            Action::TryMoves => (self.is_trying, self.has_place) = (true, true),
            Action::BackToGame => {}
            Action::ChoosePiece(piece) => self.piece = piece,
            Action::Promote => self.replace_tree(self.tree.promoted(), context),
            Action::Delete => {
                self.discarded = Some(Discarded::Deleted(self.tree.clone()));
                self.replace_tree(self.tree.cut(), context);
            }
            Action::BringBack => self.bring_back(context),
            Action::Edit => context.emit(with(self, "&edit=")),
            Action::PlayOn => context.emit(with(self, "&play=")),
            Action::Share => {
                let address = address(self.layer, &self.tree, None);
                context.emit(Effect::Share { message: String::new(), address });
            }
            Action::Save => {
                let link = self.tree.game_link(self.tree.end_of(self.tree.node().line));
                context.emit(Effect::Write(Rc::new(move |it| game.save(&link, it, at))));
                self.news = t!(analysis_saved);
            }
        }
    }

    /// Each layer has a route of its own, so that Back and a reload keep to it.
    fn show_layer(&self, layer: Layer, context: &mut Context) {
        let mut tree = self.tree.clone();
        if layer == Layer::Story {
            // The line on show is reviewed, unless it was only tried beside the player's own game.
            if self.layer == Layer::Values && self.own_game.is_none() {
                tree = tree.promoted();
            }
            tree.go_to(tree.end_of(MAIN));
        }
        context.emit(Effect::Go(address(layer, &tree, self.own_game.as_ref())));
    }

    fn go_to(&mut self, node: TreeNode) {
        (self.picture, self.is_trying) = (None, false);
        self.tree.go_to(node);
    }

    fn seek(&mut self, seek: Seek) {
        let tree = self.picture.as_mut().map_or(&mut self.tree, |line| &mut line.tree);
        tree.seek(seek);
        let node = tree.node();
        if node.line == MAIN {
            self.go_to(node);
        }
    }

    fn try_move(&mut self, by: char, context: &mut Context) {
        if self.shown().begun().is_some() || self.shown().position().begin(by).is_none() {
            return;
        }
        if let Some(line) = self.picture.take() {
            self.tree.follow_path(&line.tree, line.tree.node());
        }
        if self.places_by_hand {
            return self.tree.begin(by);
        }
        let before = self.tree.node();
        self.tree.play(by, &mut Random::new(context.now.at.random));
        self.is_trying = self.layer != Layer::Values;
        if self.tree.node() == before {
            self.name_the_limit(context);
        }
    }

    fn place(&mut self, cell: u8, context: &mut Context) {
        let mut tree = self.tree.clone();
        tree.finish(Arrival { cell, piece: self.piece });
        if tree.begun().is_some() {
            return self.name_the_limit(context);
        }
        self.piece = tree.game().traits().arrivals.first().copied().unwrap_or(0);
        self.replace_tree(tree, context);
    }

    fn name_the_limit(&self, context: &mut Context) {
        if self.tree.is_full() {
            context.emit(Effect::Alert(Some(t!(analysis_most_branches, most = MAX_BRANCHES))));
        }
    }

    fn replace_tree(&mut self, tree: Tree, context: &mut Context) {
        self.tree = tree;
        self.draw_timeline();
        context.follow_with_address();
    }

    /// Restores what was thrown away, and throws away nothing that has been played since.
    fn bring_back(&mut self, context: &mut Context) {
        match self.discarded.take() {
            Some(Discarded::Deleted(mut before)) => {
                before.add_lines_of(&self.tree);
                self.replace_tree(before, context);
            }
            Some(Discarded::Replaced(before)) => {
                self.discarded = Some(Discarded::Replaced(self.tree.clone()));
                self.replace_tree(before, context);
                let game = self.tree.game().clone();
                context.read(move |transaction| game.own_games(transaction));
            }
            None => {}
        }
    }

    fn start_playing(&mut self, context: &mut Context) {
        let node = self.tree.node();
        let is_at_end = !self.tree.can_go_on();
        self.go_to(if is_at_end { TreeNode { depth: 0, ..node } } else { node });
        self.has_place = true;
        match is_at_end {
            true => _ = self.playback.tick(context.now.ticks, self.tree.game().traits().move_ms),
            false => self.play_next(context),
        }
    }

    fn play_next(&mut self, context: &mut Context) {
        let moves = self.playback.tick(context.now.ticks, self.tree.game().traits().move_ms);
        (0..moves).for_each(|_| self.tree.seek(Seek::Forward));
        if !self.tree.can_go_on() {
            self.playback.stop();
            context.follow_with_address();
        }
    }

    fn hear(&mut self, reply: &[u8], context: &mut Context) {
        if self.values.is_asking() {
            self.values.hear(reply);
        } else if let Ok(review) = &mut self.review {
            review.hear(reply, context);
            if review.is_done() {
                self.draw_timeline();
                self.open_story(context);
            }
        }
    }

    /// Opens the card of the place that was chosen, or else the first, and then the link's task.
    pub(super) fn open_story(&mut self, context: &Context) {
        let depth = self.tree.node().depth;
        match self.has_place {
            true => self.card = self.story().iter().position(|it| it.depth == depth).unwrap_or(0),
            false => self.open_card(0),
        }
        self.start_task(context);
    }

    fn open_card(&mut self, index: usize) {
        let card = self.review.as_ref().ok().and_then(|review| review.cards.get(index));
        if let Some(depth) = card.map(|card| card.depth) {
            self.card = index;
            self.go_to(TreeNode { line: MAIN, depth });
        }
    }

    fn show_picture(&mut self, card: usize, index: usize) {
        self.open_card(card);
        let Some(picture) = self.picture_at(index) else { return };
        let tree = self.tree_to(picture);
        self.picture = Some(PictureLine { index, end: tree.node(), tree });
    }

    /// The game with a picture's steps as a branch, at their end.
    pub(super) fn tree_to(&self, picture: &AnyPicture) -> Tree {
        let mut tree = Tree::new(self.tree.game().clone(), MainLine::Fixed);
        tree.go_to(TreeNode { line: MAIN, depth: picture.depth });
        tree.branch(&picture.steps);
        if let Some(last) = picture.steps.last().filter(|_| picture.is_before_arrival) {
            tree.seek(Seek::Back);
            tree.begin(last.by);
        }
        tree
    }

    /// Asks about the position on show, if its values are. That is help with a game under way.
    fn ask_for_values(&mut self, context: &mut Context) {
        self.values.ask_about(self.shows_values().then(|| self.tree.situation()));
        if self.values.is_asking() && self.own_game.is_some() && !self.is_marked_helped {
            self.is_marked_helped = true;
            let (game, at) = (self.tree.game().clone(), context.now.at);
            context.emit(Effect::Write(Rc::new(move |it| game.mark_helped(it, at))));
        }
    }

    pub(super) fn draw_timeline(&mut self) {
        let review = self.review.as_ref().ok().filter(|review| review.is_done());
        let values = vec![None; self.tree.end_of(MAIN).depth + 1];
        let plot = review.map_or(Plot { values, ..Plot::default() }, |it| it.findings.plot());
        let flags = self.tree.game().milestones();
        self.timeline = Rc::new(Plot { counted: t!(review_move), flags, ..plot });
    }

    fn leave(&mut self, context: &mut Context) {
        context.memory.lines = Some(self.tree.clone());
        if let Ok(review) = std::mem::replace(&mut self.review, Err(String::new()))
            && review.is_done()
        {
            let key = Self::review_key(&self.tree, self.own_game.as_ref());
            context.memory.review = Some((key, review));
        }
    }
}
