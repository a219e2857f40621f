//! The analysis board: any position, with live values and branches.

use super::advice::{Advice, MoveLabels};
use super::branches::{LineMoves, Lines};
use super::opening::{linked_game, refusal};
use super::stage::{StudyBoard, StudyStage, StudyView, use_shown};
use super::steps::Steps;
use crate::platform::clock;
use crate::ui::controls::{Button, Icon};
use crate::ui::engine::EngineState;
use crate::ui::keys::on_undo_keys;
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::notices::use_notices;
use crate::ui::sheet::{SiteSheet, use_site_sheet};
use crate::ui::stage::{DynamicText, Status};
use crate::ui::timer::Timer;
use fourfold_common::random::Random;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_study::tree::{MainLine, Seek, Tree};
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;

/// The delay before the address follows the board. Safari throws if it changes too often.
const ADDRESS_DELAY_MS: u32 = 350;

/// The link's tree, or a new game's. The error is a page that says what is wrong with the link.
fn open<G: StudyView>(link: &str) -> Result<Tree<G>, AnyView> {
    let (setup, game) = linked_game::<G>(link)?.unwrap_or_else(|| {
        let setup = G::first_setup(clock::random());
        (setup.clone(), History::new(&setup))
    });
    let tree = Tree::new(setup, game, MainLine::Growing).with_branches(&Params::parse(link));
    tree.map_err(|_| refusal::<G>(t!(analysis_damaged_link), true))
}

/// Builds `page` with the link's tree, and keeps the address up to date with the tree so that a
/// reload loses nothing.
pub fn analysis_page<G: StudyView>(page: fn(RwSignal<Tree<G>>) -> AnyView) -> AnyView {
    let (link, navigator, written) =
        (use_link(), use_navigator(), StoredValue::new(None::<String>));
    // Counts the changes of link that this page did not write itself.
    let arrivals = Memo::new(move |before: Option<&u32>| {
        let link = link.get();
        let is_own = link
            .split_once('#')
            .is_some_and(|(_, fragment)| written.read_value().as_deref() == Some(fragment));
        before.map_or(0, |&count| count + u32::from(!is_own))
    });
    let follow = move |tree: RwSignal<Tree<G>>| {
        let timer = Timer::new();
        let write = move || {
            let fragment = tree.read().link();
            written.set_value(Some(fragment.clone()));
            navigator.replace(Route::Game(G::SLUG, GamePage::Analysis).with(fragment));
        };
        Effect::watch(
            move || tree.track(),
            move |_, _, _| timer.after(ADDRESS_DELAY_MS, write),
            false,
        );
    };
    let show = move || match open::<G>(&link.read()) {
        Ok(tree) => {
            let tree = RwSignal::new(tree);
            written.set_value(None);
            follow(tree);
            page(tree)
        }
        Err(refusal) => refusal,
    };
    (move || {
        arrivals.read();
        untrack(show)
    })
    .into_any()
}

/// The analysis board and its controls. The children are the game's own extra controls.
#[component]
pub fn AnalysisStage<G: StudyView>(
    tree: RwSignal<Tree<G>>,
    /// Whether the player chooses the random outcome of each move, such as 2048's new tile.
    #[prop(into, optional)]
    places_by_hand: Signal<bool>,
    /// Drawn over the board.
    #[prop(into, optional)]
    overlay: ViewFn,
    /// Takes the place of the moves' values while a move waits to be finished.
    #[prop(into, optional)]
    while_placing: ViewFn,
    #[prop(into)] on_edit: Callback<()>,
    #[prop(into)] on_play_on: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_placing = Memo::new(move |_| tree.read().begun().is_some());
    let advice = Advice::new(move || (!is_placing.get()).then(|| tree.read().situation()), None);
    let shown = use_shown(move || tree.read().frame());
    let shape = Memo::new(move |_| G::shape(&shown.read().position));
    let on_move = Callback::new(move |by| match places_by_hand.get_untracked() {
        true => tree.write().begin(by),
        false => tree.write().play(by, &mut Random::new(clock::random())),
    });
    let on_stride = Callback::new(move |seek| tree.write().seek(seek));
    let seek = |seek| Callback::new(move |()| on_stride.run(seek));
    let [back, forward] = [seek(Seek::Back), seek(Seek::Forward)];
    on_undo_keys(Rc::new(move || back.run(())), Rc::new(move || forward.run(())));
    let board = move || {
        view! {
            <StudyBoard
                shown
                enabled=Signal::derive(move || !is_placing.get())
                takes_arrows=G::PLAYED_BY_ARROWS
                takes_swipes=Signal::derive(move || !is_placing.get())
                suggested=Signal::derive(move || advice.best())
                values=advice.values
                on_move
            >
                {overlay.run()}
            </StudyBoard>
        }
    };
    let words = move || if is_placing.get() { t!(analysis_place_tile) } else { advice.words() };
    view! {
        <StudyStage game=G::SLUG class="study analysis" shape board>
            <div class="lead">
                <EngineState engine=advice.engine>
                    <Status
                        spoken=Signal::derive(move || G::announcement(&shown.read()))
                        pause_ms=300
                    >
                        <DynamicText text=Signal::derive(words) />
                    </Status>
                </EngineState>
            </div>
            <Show when=move || !is_placing.get() fallback=while_placing>
                <MoveLabels advice on_move />
            </Show>
            <Steps
                can_go_back=Signal::derive(move || tree.read().can_go_back())
                can_go_on=Signal::derive(move || tree.read().can_go_on())
                takes_arrows=!G::PLAYED_BY_ARROWS
                on_stride
            >
                ""
            </Steps>
            <Tools tree on_edit on_play_on />
            {children.map(|children| children())}
            <LineMoves tree />
            <Lines tree />
        </StudyStage>
    }
}

#[component]
fn Tools<G: StudyView>(
    tree: RwSignal<Tree<G>>,
    on_edit: Callback<()>,
    on_play_on: Callback<()>,
) -> impl IntoView {
    let (notices, navigator, sheet) = (use_notices(), use_navigator(), use_site_sheet());
    let address = |page, fragment: String| Route::Game(G::SLUG, page).with(fragment);
    let share = move || {
        notices.share(String::new(), &address(GamePage::Analysis, tree.read_untracked().link()));
    };
    let line_end = move || tree.with(|tree| tree.end_of(tree.node().line));
    let review = move || navigator.go(address(GamePage::Review, tree.read().game_link(line_end())));
    let cannot_review = move || line_end().depth == 0 || G::refusal(tree.read().setup()).is_some();
    let is_over = move || tree.with(|tree| G::is_over(&tree.position_at(tree.node())));
    view! {
        <div class="toolbar">
            <Button label=t!(analysis_edit) icon=Icon::Edit on_press=on_edit />
            <Button
                label=t!(analysis_play_on)
                icon=Icon::Play
                disabled=Signal::derive(is_over)
                on_press=on_play_on
            />
            <Button
                label=t!(analysis_review)
                icon=Icon::Review
                disabled=Signal::derive(cannot_review)
                on_press=review
            />
            <Button label=t!(analysis_share) icon=Icon::Share on_press=share />
            <Button
                label=t!(analysis_open)
                icon=Icon::Open
                on_press=move || sheet.set(Some(SiteSheet::OpenOrImport))
            />
        </div>
    }
}
