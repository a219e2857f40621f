//! The layout that every study page shares: a board, with a commentary card beside or under it.

use crate::ui::board::{BoardInput, board};
use crate::ui::controls::{Icon, Link, Look};
use crate::ui::learn::CurrentPart;
use crate::ui::stage::{DynamicText, Stage, Status};
use fourfold_common::findings::{Grade, Mark};
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::route::Route;
use fourfold_play::Playable;
use fourfold_play::board::Board;
use fourfold_study::game::{Frame, StudyGame};
use fourfold_text::t;
use leptos::prelude::*;

/// The selector within which a swipe plays a move on a study page. Anywhere else it scrolls.
const SWIPE_AREA: &str = ".swipes .board";
/// A screen reader hears only the last of the moves that come quicker than this.
const SPEECH_PAUSE_MS: u32 = 300;

/// What a game provides for the study pages.
pub trait StudyView: StudyGame + Playable {
    /// Shows the moves' values on the board, if it has room for them.
    fn show_values(_: &mut Board, _: &[Self::MoveValue]) {}

    fn analysis_page() -> AnyView;

    /// The game's section of the Records tab.
    fn records() -> AnyView;

    /// The page for a part of a lesson that is not an ordinary exercise.
    fn workout(workout: Self::Workout, place: CurrentPart) -> AnyView;

    /// A `PictureCard` for each way to practise that only this game has.
    fn practice_cards() -> AnyView;

    /// Further content to show after those cards.
    fn more_practice() -> Option<AnyView> {
        None
    }
}

/// The current frame, with the transition from the frame that was shown before it.
pub fn use_shown<G: StudyGame>(
    frame: impl Fn() -> Frame<G> + Send + Sync + 'static,
) -> Memo<ShownPosition<G>> {
    let frame = Memo::new(move |_| frame());
    let changed = Memo::new(move |before: Option<&(Frame<G>, Transition<G>)>| {
        let frame = frame.get();
        let transition =
            before.map_or(Transition::Jump, |(before, _)| frame.transition_from(before));
        (frame, transition)
    });
    Memo::new(move |_| {
        let (frame, transition) = changed.get();
        let mut shown = ShownPosition::after(None, 0, frame.position, None);
        shown.transition = transition;
        shown
    })
}

#[component]
pub fn StudyBoard<G: StudyView>(
    shown: Memo<ShownPosition<G>>,
    #[prop(into)] enabled: Signal<bool>,
    /// Whether the arrow keys play, or are left for stepping through a game.
    #[prop(into)]
    takes_arrows: Signal<bool>,
    /// Whether a swipe that starts on the board plays, or scrolls the page.
    #[prop(into, default = true.into())]
    takes_swipes: Signal<bool>,
    #[prop(optional)] marks: Signal<Vec<Mark>>,
    #[prop(optional)] played: Signal<Option<G::Move>>,
    #[prop(optional)] suggested: Signal<Option<G::Move>>,
    #[prop(optional)] values: Signal<Vec<G::MoveValue>>,
    on_move: Callback<G::Move>,
    /// Drawn over the board.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let input = BoardInput { shown, enabled, takes_arrows, marks, played, suggested, on_move };
    view! {
        <div class="slot" class:swipes=takes_swipes>
            {board(input, SWIPE_AREA, move |board| G::show_values(board, &values.read()))}
            {children.map(|children| children())}
        </div>
    }
}

/// A study page's layout. The children go beside the board. A child of class `lead` goes above it
/// on a phone.
#[component]
pub fn StudyStage(
    game: &'static str,
    /// CSS classes: `study`, and then one that says how much room the children need.
    class: &'static str,
    shape: Memo<(u8, u8)>,
    #[prop(into)] board: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    view! {
        <Stage game class shape>
            {board.run()}
            <div class="side">{children()}</div>
        </Stage>
    }
}

/// The card that comments on the board. Its children are the secondary actions.
#[component]
pub fn CommentaryCard(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] words: Signal<String>,
    /// What a screen reader is told of the board.
    #[prop(into)]
    spoken: Signal<String>,
    #[prop(optional)] grade: Signal<Option<Grade>>,
    /// The main action. It comes beside the title, so that long text cannot push it out of view.
    #[prop(into)]
    action: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="remark" data-grade=move || grade.get().map(<&str>::from)>
            <div class="action">{action.run()}</div>
            <Status spoken pause_ms=SPEECH_PAUSE_MS>
                <DynamicText class="title" text=title />
                " "
                <DynamicText class="words" text=words />
            </Status>
            <div class="row">{children()}</div>
        </div>
    }
}

pub fn lesson_link<G: StudyGame>(idea: G::Idea) -> impl IntoView {
    let label = t!(study_lesson, idea = G::idea_name(idea));
    let to = Route::Learn.with(format!("lesson={}", idea.into()));
    view! { <Link label to icon=Icon::Learn look=Look::Quiet /> }
}
