//! Connect Four's analysis board, with its editor and a sheet to play on against the computer.

use super::editor::{Editor, sides};
use crate::ui::controls::{Choice, Icon, Link, Look};
use crate::ui::sheet::Sheet;
use crate::ui::study::{AnalysisStage, analysis_page};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::words::level_name;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_study::tree::Tree;
use fourfold_text::t;
use leptos::prelude::*;

pub fn analysis() -> AnyView {
    analysis_page(|tree| view! { <Analysis tree /> }.into_any())
}

#[component]
fn Analysis(tree: RwSignal<Tree<ConnectFour>>) -> impl IntoView {
    let (is_editing, is_choosing) = (RwSignal::new(false), RwSignal::new(false));
    let editor = move || view! { <Editor tree on_leave=move || is_editing.set(false) /> };
    view! {
        <Show when=move || !is_editing.get() fallback=editor>
            <AnalysisStage
                tree
                on_edit=move || is_editing.set(true)
                on_play_on=move || is_choosing.set(true)
            />
        </Show>
        <Sheet title=t!(analysis_play_on_title) open=is_choosing>
            <PlayOn tree />
        </Sheet>
    }
}

#[component]
fn PlayOn(tree: RwSignal<Tree<ConnectFour>>) -> impl IntoView {
    let tree = tree.read_untracked();
    let (game, to_move) = (tree.game_link(tree.node()), tree.position_at(tree.node()).to_move());
    let (side, level) = (RwSignal::new(to_move), RwSignal::new(Level::Perfect));
    let start = move || {
        let fragment =
            format!("{game}&vs={}&computer={}", level.get(), side.get().other().colour());
        let to = Route::Game(ConnectFour::SLUG, GamePage::Play).with(fragment);
        view! { <Link label=t!(analysis_start_game) to icon=Icon::Computer look=Look::Primary /> }
    };
    view! {
        <div class="play-on">
            <Choice
                label=t!(analysis_your_side)
                options=sides()
                value=move || side.get()
                on_pick=move |picked| side.set(picked)
            />
            <Choice
                label=t!(analysis_level)
                options=Level::ALL.map(|level| (level, level_name(level))).into()
                value=move || level.get()
                on_pick=move |picked| level.set(picked)
            />
            {start}
        </div>
    }
}
