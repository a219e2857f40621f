//! The story's cards, as the viewer shows them.

use super::Viewer;
use super::controls::quiet;
use super::review::Review;
use super::task::Task;
use super::update::Action;
use crate::any::{AnyCard, AnyPicture};
use crate::fours::fours_svg;
use crate::learn::lesson_link;
use crate::screen::{Jump, ShownCard, ShownPicture, link};
use crate::story::{CardKind, Verdict};
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_core::route::{GamePage, Route};
use fourfold_play::board::{BoardKind, cell_and_class};
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Look};
use fourfold_text::t;
use std::fmt::Write;

impl Viewer {
    pub(super) fn story(&self) -> &[AnyCard] {
        self.review.as_ref().map_or(&[], |review| &review.cards)
    }

    /// A picture of the card that was opened last.
    pub(super) fn picture_at(&self, index: usize) -> Option<&AnyPicture> {
        self.story().get(self.card)?.pictures.get(index)
    }

    /// Whether the open card is about the position on the board.
    pub(super) fn is_on_a_card(&self) -> bool {
        self.story().get(self.card).is_some_and(|card| card.depth == self.tree.node().depth)
    }

    pub(super) fn cards(&self) -> Vec<ShownCard> {
        self.story().iter().enumerate().map(|(index, card)| self.card(index, card)).collect()
    }

    fn card(&self, index: usize, card: &AnyCard) -> ShownCard {
        let (slug, is_open) = (self.tree.game().slug(), index == self.card);
        let picture = |(place, picture): (usize, &AnyPicture)| ShownPicture {
            html: picture_html(picture, self.tree.game().board_kind()),
            caption: picture.caption.clone(),
            verdict: picture.verdict,
            command: Command::own(Action::ShowPicture(index, place)),
        };
        let is_error = card.pictures.iter().any(|picture| picture.verdict == Verdict::Worse);
        let review = self.review.as_ref().ok();
        let moment = review.and_then(|review| review.findings.moment(card.depth + 1));
        let can_retry = is_open && is_error && moment.is_some_and(|it| it.better.is_some());
        let retry = Command::own(Action::Start(Task::Retry(card.depth + 1)));

        let mut links = Vec::new();
        if is_open && card.pictures.first().is_some_and(|picture| picture.steps.len() > 1) {
            links.push(quiet(t!(review_show_line), Action::ShowPicture(index, 0)));
        }
        if card.plan.is_some() {
            links.push(quiet(t!(story_play_out), Action::Start(Task::PlayOut)));
        }
        // The story has one lesson and one link to its drills, both on its last error.
        let errors = self.story().iter().filter(|card| card.kind != CardKind::BestMove);
        if index + 1 == errors.count() {
            links.extend(review.and_then(Review::lesson).map(|(id, title)| lesson_link(id, title)));
            let beyond = review.and_then(|review| review.findings.beyond_lessons());
            links.extend(beyond.map(|step| link(step.title, None, Look::Quiet, step.to)));
            if let Some(drills) = review.map(|review| &review.drills).filter(|it| !it.is_empty()) {
                let to =
                    Route::Game(slug, GamePage::Drills).with(format!("first={}", drills.join(",")));
                links.push(link(t!(review_drills, count = drills.len()), None, Look::Quiet, to));
            }
        }
        ShownCard {
            kind: card.kind,
            title: Jump::new(card.title.clone(), is_open, Command::own(Action::OpenCard(index))),
            action: can_retry.then(|| Item::primary(t!(study_try_again), retry)),
            pictures: card.pictures.iter().enumerate().map(picture).collect(),
            words: card.words.clone(),
            links,
        }
    }
}

/// A still board with its marks and, where words name columns, their numbers.
fn picture_html(picture: &AnyPicture, board: BoardKind) -> String {
    let snapshot = picture.position.snapshot();
    let (classes, lines) = match board {
        BoardKind::Discs => (disc_marks(picture), fours_svg(&picture.marks, &snapshot)),
        _ => (picture.marks.iter().map(cell_and_class).collect(), String::new()),
    };
    let mut marks = String::new();
    for cell in 0..snapshot.cells.len() {
        let own = classes.iter().filter(|it| usize::from(it.0) == cell);
        let own: String =
            own.map(|(_, class)| format!(r#"<b class="mark {class}"></b>"#)).collect();
        let _ = write!(marks, "<span>{own}</span>");
    }
    let numbered = if board == BoardKind::Discs { snapshot.columns } else { 0 };
    let numbers: String = (1..=numbered).map(|number| format!("<b>{number}</b>")).collect();
    let (still, columns) = (picture.position.picture(), snapshot.columns);
    format!(
        r#"{still}<span class="picture marked" data-columns="{columns}">{marks}{lines}</span><span class="numbered">{numbers}</span>"#
    )
}

/// A cross or a tick on the disc in question, a veil on each imagined disc after it, and the rings.
/// A plan's dots would crowd a small board, so only the large one has them.
fn disc_marks(picture: &AnyPicture) -> Vec<(u8, &'static str)> {
    let snapshot = picture.position.snapshot();
    let mut marks: Vec<(u8, _)> = Vec::new();
    // Taken back from the last, each step is the top disc of its column.
    for (index, step) in picture.steps.iter().enumerate().rev() {
        let column = (step.by as u8).saturating_sub(b'1');
        let mut cells = (column..snapshot.cells.len() as u8).step_by(snapshot.columns.into());
        let top = cells.find(|&cell| {
            snapshot.cells[usize::from(cell)] != 0 && marks.iter().all(|mark| mark.0 != cell)
        });
        let class = match (index, picture.verdict) {
            (1.., _) => "imagined",
            (_, Verdict::Worse) => "played",
            (_, Verdict::Better) => "suggested",
            (_, Verdict::Neither) => continue,
        };
        marks.extend(top.map(|cell| (cell, class)));
    }
    let is_ring = |mark: &&Mark| matches!(mark.kind, MarkKind::Chance | MarkKind::Danger);
    marks.extend(picture.marks.iter().filter(is_ring).map(cell_and_class));
    marks
}
