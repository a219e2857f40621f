//! A review's state: the move being viewed, the engine's findings, and what is saved of them.

use super::stage::StudyView;
use crate::platform::clock;
use crate::ui::controls::{Button, Look, Progress};
use crate::ui::engine::{Activity, EngineHandle, EngineState, use_engine};
use crate::ui::reactive::effect;
use crate::ui::store::use_store;
use fourfold_core::history::History;
use fourfold_saves::store::Store;
use fourfold_saves::{drills, recent_errors};
use fourfold_study::coach::{GameUnderReview, MomentOf, MomentText, SummaryText};
use fourfold_study::exercise::practice::{drill_from, errors_by};
use fourfold_study::report::Report;
use fourfold_study::review_cursor::{ReviewCursor, Topic};
use fourfold_text::t;
use leptos::prelude::*;

/// The state that the components of a review or a replay share.
pub struct Review<G: StudyView> {
    game: StoredValue<(G::Setup, History<G>)>,
    /// The side that the text addresses as "you", if the player had exactly one.
    pub you: Option<G::Side>,
    pub review_cursor: RwSignal<ReviewCursor<G>>,
    pub report: RwSignal<Report<G>>,
    pub topic: Memo<Topic<G>>,
}

impl<G: StudyView> Clone for Review<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: StudyView> Copy for Review<G> {}

impl<G: StudyView> Review<G> {
    pub fn new(setup: G::Setup, history: History<G>, you: Option<G::Side>) -> Self {
        let report = RwSignal::new(Report::new(history.moves().len()));
        let review_cursor = RwSignal::new(ReviewCursor::new(setup.clone(), history.clone()));
        let topic = Memo::new(move |_| review_cursor.read().topic(&report.read()));
        Self { game: StoredValue::new((setup, history)), you, review_cursor, report, topic }
    }

    pub fn length(self) -> usize {
        self.game.read_value().1.moves().len()
    }

    pub fn position_after(self, moves: usize) -> G::Position {
        self.game.read_value().1.position_at(moves)
    }

    /// The move with this number, counted from 1.
    pub fn played(self, number: usize) -> Option<G::Move> {
        self.game.read_value().1.moves().get(number.checked_sub(1)?).copied()
    }

    pub fn moment_text(self, moment: &MomentOf<G>) -> MomentText {
        G::moment(moment, &self.position_after(moment.number.saturating_sub(1)), self.you)
    }

    /// How the game stood after so many moves, once that is known.
    pub fn evaluation_text(self, moves: usize) -> Option<String> {
        let evaluation = self.report.read().evaluations.get(moves)?.clone()?;
        Some(G::evaluation(&evaluation, &self.position_after(moves), self.you))
    }

    pub fn summary_text(self) -> Option<SummaryText<G::Idea>> {
        self.with_summary(|game, summary| G::summary(summary, game))
    }

    pub fn show_move(self, number: usize) {
        self.review_cursor.write().show_move(number, &self.report.read_untracked());
    }

    fn with_summary<T>(
        self,
        look: impl FnOnce(&GameUnderReview<G>, &G::Summary) -> T,
    ) -> Option<T> {
        let (game, report) = (self.game.read_value(), self.report.read());
        let (setup, history) = &*game;
        let reviewed = GameUnderReview { setup, history, moments: &report.moments, you: self.you };
        report.summary.as_ref().map(|summary| look(&reviewed, summary))
    }
}

/// The engine's work on a review.
#[derive(Clone, Copy)]
pub struct Judging {
    engine: EngineHandle,
    is_cancelled: RwSignal<bool>,
    percent: Memo<u32>,
    /// The names of the drills that the review made and that are due.
    pub drills: RwSignal<Vec<String>>,
}

impl Judging {
    /// Starts the review. Only the errors of `own_sides` are saved. The engine has one task at a
    /// time, so the review pauses while the engine `is_needed` for a move that the player tries.
    pub fn start<G: StudyView>(
        review: Review<G>,
        own_sides: Vec<G::Side>,
        is_needed: Memo<bool>,
    ) -> Self {
        let Review { game, report, .. } = review;
        let (is_cancelled, drills) = (RwSignal::new(false), RwSignal::default());
        let is_finished = RwSignal::new(false);
        let wanted = Memo::new(move |_| {
            let ask = |(setup, history): &(_, _)| G::ask_review(setup, history);
            (!is_cancelled.get() && !is_needed.get() && !is_finished.get())
                .then(|| game.with_value(ask))
        });
        let on_reply = Callback::new(move |reply| {
            G::finding(reply).into_iter().for_each(|finding| report.write().add(finding));
        });
        let engine = use_engine::<G::Judge>(wanted, on_reply);
        let percent = Memo::new(move |_| (report.read().progress * 100.0) as u32);
        let store = use_store();
        effect(move || {
            let has_all = percent.get() >= 100 && engine.activity.get() == Activity::Idle;
            if has_all && !is_finished.get_untracked() {
                is_finished.set(true);
                if !own_sides.is_empty() {
                    drills.set(untrack(|| store.write(|store| keep(store, review, &own_sides))));
                }
            }
        });
        Self { engine, is_cancelled, percent, drills }
    }
}

/// Saves a finished review's errors and drills, and returns the names of the drills that are due.
fn keep<G: StudyView>(store: &mut Store, review: Review<G>, own_sides: &[G::Side]) -> Vec<String> {
    let keep = |game: &GameUnderReview<G>, summary: &G::Summary| {
        G::remember(store, game, summary);
        let mut errors = errors_by(game, own_sides);
        errors.sort_by_key(|error| (error.key_rank.is_none(), error.key_rank));
        let ideas =
            errors.iter().filter_map(|error| G::ideas(&error.explanation.reason).first().copied());
        let ideas = ideas.map(|idea| idea.into().to_owned()).collect();
        let link = G::write_link(game.setup, game.history.moves());
        recent_errors::add(store, G::SLUG, &link, ideas, clock::now());
        let today = clock::today();
        let made = errors.into_iter().filter_map(|error| drill_from(game, error, today));
        let kept = made.map(|drill| drills::add(store, drill));
        kept.filter(|drill| drill.is_due(today)).map(|drill| drill.name()).collect()
    };
    review.with_summary(keep).unwrap_or_default()
}

/// The review's progress, with a button to stop or resume it.
#[component]
pub fn JudgingState(judging: Judging) -> impl IntoView {
    let Judging { engine, is_cancelled, percent, .. } = judging;
    let toggle = move || is_cancelled.update(|is_cancelled| *is_cancelled = !*is_cancelled);
    let label = move || if is_cancelled.get() { t!(review_carry_on) } else { t!(review_cancel) };
    view! {
        <EngineState engine>
            <Show when=move || is_cancelled.get() || engine.is_working()>
                <div class="judging">
                    <Show
                        when=move || is_cancelled.get()
                        fallback=move || view! { <Progress label=t!(review_judging) percent /> }
                    >
                        <p>{t!(review_stopped)}</p>
                    </Show>
                    <Button label=Signal::derive(label) look=Look::Quiet on_press=toggle />
                </div>
            </Show>
        </EngineState>
    }
}
