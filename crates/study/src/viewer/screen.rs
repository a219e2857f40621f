//! The viewer as a screen.

use super::editor::cell_buttons;
use super::{Layer, Viewer};
use crate::any::{AnyMoment, AnyPicture, Highlights};
use crate::coach::AdviceText;
use crate::screen::{CellButton, Kind, Screen, Status, Timeline};
use crate::tree::MAIN;
use fourfold_common::findings::MarkKind;
use fourfold_play::board::BoardKind;
use fourfold_text::{sentences, t};

impl Viewer {
    pub(super) fn draw(&self) -> Screen {
        let (game, tree) = (&**self.tree.game(), self.shown());
        let (traits, advice) = (game.traits(), self.values.advice(game, &tree.position()));
        let highlights = self.highlights(advice.as_ref());
        let mut screen = Screen::of_board(Kind::Viewer, game.slug(), tree.frame(), highlights);
        if let Some(picture) = self.pictured().filter(|_| game.board_kind() == BoardKind::Discs) {
            screen.draw_fours(&picture.marks);
        }
        self.values.show_on(game, &mut screen.board);
        screen.board.is_enabled = tree.begun().is_none();
        screen.board.is_racing = self.playback.is_racing(traits.move_ms);

        let is_placing = self.tree.begun().is_some();
        let is_for_moves = self.layer == Layer::Values || self.shows_values();
        let explored = || self.own_games.explorer(&self.tree, &screen.board);
        let has_story = self.review.is_ok();
        Screen {
            variant: match self.layer {
                Layer::Values => "analysis",
                _ if has_story => "review",
                _ => "replay",
            },
            status: self.status(advice.as_ref()),
            is_waiting: (self.values.is_asking() && advice.is_none()) || self.awaits_story(),
            takes_arrows: traits.is_played_by_arrows && is_for_moves,
            takes_swipes: is_for_moves,
            cells: if is_placing { self.cells_to_place_on() } else { Vec::new() },
            layers: self.layer_switches(),
            toolbar: self.toolbar(),
            controls: self.controls(advice.as_ref()),
            cards: self.cards(),
            timeline: self.timeline(),
            table: (self.layer == Layer::Values && self.values.is_asking())
                .then(explored)
                .flatten(),
            lists: if has_story { Vec::new() } else { self.lists() },
            footer: if has_story { Vec::new() } else { self.footer() },
            ..screen
        }
    }

    fn awaits_story(&self) -> bool {
        self.review.as_ref().is_ok_and(|review| !review.is_done())
            && (!self.has_place || self.task.is_some())
    }

    /// The moment of the move that the game goes on with.
    pub(super) fn next_moment(&self) -> Option<AnyMoment> {
        let review = self.review.as_ref().ok().filter(|review| review.is_done())?;
        let is_shown = self.is_on_game() && !self.playback.is_playing();
        review.findings.moment(self.tree.node().depth + 1).filter(|_| is_shown)
    }

    /// The card's picture whose position is on the large board.
    fn pictured(&self) -> Option<&AnyPicture> {
        let line = self.picture.as_ref().filter(|line| line.tree.node() == line.end)?;
        self.picture_at(line.index)
    }

    fn highlights(&self, advice: Option<&AdviceText<char>>) -> Highlights {
        let marks = self.pictured().map(|picture| picture.marks.clone()).unwrap_or_default();
        let (suggested, played) = match self.next_moment() {
            Some(AnyMoment { better: Some(better), played, .. }) => (Some(better), Some(played)),
            Some(AnyMoment { played, .. }) => (Some(played), None),
            None => (advice.and_then(|advice| advice.best), None),
        };
        Highlights { marks, suggested, played }
    }

    fn status(&self, advice: Option<&AdviceText<char>>) -> Status {
        let (tree, position) = (self.shown(), self.shown().position());
        let said = |title, words| Status { title, words, grade: None };
        if self.tree.begun().is_some() {
            return said(String::new(), t!(analysis_place_tile));
        }
        if self.shows_values() {
            let why = position.ending().or(advice.map(|advice| advice.why.clone()));
            return said(String::new(), why.unwrap_or_else(|| t!(study_thinking)));
        }
        let depth = tree.node().depth;
        let last_move = match tree.frame().came_from {
            Some((before, by)) => {
                let number = depth + usize::from(tree.begun().is_some());
                t!(study_move, number = number, name = before.move_name(by))
            }
            None => t!(review_the_start),
        };
        if let Some(picture) = self.picture.as_ref().and_then(|line| self.picture_at(line.index)) {
            let has_dots = self.pictured().is_some()
                && picture
                    .marks
                    .iter()
                    .any(|mark| matches!(mark.kind, MarkKind::RedGets | MarkKind::YellowGets));
            return said(picture.caption.clone(), if has_dots { t!(c4_dots) } else { last_move });
        }
        let review = self.review.as_ref().ok();
        if self.awaits_story() {
            return said(String::new(), t!(review_waiting));
        }
        let is_as_opened = self.card == 0 && self.is_on_a_card() && !self.playback.is_playing();
        let headline = review.filter(|_| is_as_opened).map(|review| review.headline.clone());
        if let Some(AnyMoment { grade, name, played, better }) = self.next_moment() {
            let [played, better] =
                [Some(played), better].map(|by| Some(position.short_move_name(by?)));
            let played = played.unwrap_or_default();
            let words = match better {
                Some(better) => t!(viewer_error, played = played, better = better),
                None => t!(viewer_good_move, played = played),
            };
            let title = headline.unwrap_or_else(|| t!(study_move, number = depth + 1, name = name));
            return Status { title, words, grade: Some(grade) };
        }
        let evaluation = review.and_then(|review| review.findings.evaluation(depth));
        let score = position.score().map(|score| t!(viewer_score, score = score));
        let time = self.own_games.time_at(depth).filter(|_| tree.node().line == MAIN);
        let standing = evaluation.filter(|_| !self.playback.is_playing() || score.is_none());
        let words = match standing {
            // The headline says how it ended.
            Some(_) if headline.is_some() && position.ending().is_some() && score.is_none() => {
                String::new()
            }
            Some(standing) => standing,
            None => sentences([score, time, position.ending()].into_iter().flatten()),
        };
        said(headline.unwrap_or(last_move), words)
    }

    fn cells_to_place_on(&self) -> Vec<CellButton> {
        let game = self.tree.game();
        let drawing = game.drawing(&self.tree.frame().position);
        drawing.map(|drawing| cell_buttons(&game.editor(), &drawing)).unwrap_or_default()
    }

    fn timeline(&self) -> Option<Timeline> {
        let (depth, moves) = (self.shown().branch_point().depth, self.tree.end_of(MAIN).depth);
        let evaluation = self.review.as_ref().ok().and_then(|it| it.findings.evaluation(depth));
        let place = t!(review_move_of, number = depth, moves = moves);
        let reading = sentences([place, evaluation.unwrap_or_default()]);
        let is_ready = self.review.as_ref().map_or(self.layer != Layer::Values, |it| it.is_done());
        (moves > 0 && is_ready).then(|| Timeline { plot: self.timeline.clone(), depth, reading })
    }
}
