//! The analysis board's lists: the current line's moves, and all the lines.

use super::moves::{ListedMove, MoveList};
use super::stage::StudyView;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::navigation::use_navigator;
use crate::ui::notices::use_notices;
use fourfold_core::route::{GamePage, Route};
use fourfold_study::tree::{MAIN, Tree, TreeNode};
use fourfold_text::t;
use leptos::prelude::*;

/// A branch is named by this many of its first moves.
const NAMING_MOVES: usize = 6;

/// Returns a function that replaces the board's tree. If the old tree had moves, it shows the given
/// message with a button that restores them from any page.
pub fn use_tree_replacer<G: StudyView>(tree: RwSignal<Tree<G>>) -> impl Fn(Tree<G>, String) + Copy {
    let (notices, navigator) = (use_notices(), use_navigator());
    move |other, what_happened| {
        let before = std::mem::replace(&mut *tree.write(), other);
        if before.end_of(MAIN).depth == 0 {
            return;
        }
        let bring_back = move || {
            if let Some(unset) = tree.try_set(before.clone()) {
                navigator.go(Route::Game(G::SLUG, GamePage::Analysis).with(unset.link()));
            }
        };
        notices.offer(what_happened, t!(analysis_bring_back), bring_back);
    }
}

#[component]
pub fn LineMoves<G: StudyView>(tree: RwSignal<Tree<G>>) -> impl IntoView {
    let along = move |depth| TreeNode { depth, ..tree.read().node() };
    let describe = Callback::new(move |number| {
        let (node, tree) = (along(number), tree.read());
        ListedMove {
            name: tree.step_at(node).map(|step| G::short_name(step.by)).unwrap_or_default(),
            grade: None,
            is_off_main_line: tree.canonical(node).line != MAIN,
        }
    });
    let on_pick = Callback::new(move |number| {
        let node = along(number);
        tree.write().go_to(node);
    });
    let length = Signal::derive(move || tree.with(|tree| tree.end_of(tree.node().line).depth));
    let current = Memo::new(move |_| tree.read().node().depth);
    view! { <MoveList length current describe on_pick /> }
}

/// Each line's name, and its end, where choosing it goes.
fn lines<G: StudyView>(tree: &Tree<G>) -> Vec<(String, TreeNode)> {
    let branches = tree.lines().iter().enumerate().skip(1).map(|(line, branch)| {
        let moves = branch.steps().take(NAMING_MOVES).map(|step| G::short_name(step.by));
        let moves = moves.collect::<Vec<_>>().join(" · ");
        (t!(analysis_branch, number = branch.fork + 1, moves = moves), tree.end_of(line))
    });
    [(t!(analysis_main_line), tree.end_of(MAIN))].into_iter().chain(branches).collect()
}

#[component]
pub fn Lines<G: StudyView>(tree: RwSignal<Tree<G>>) -> impl IntoView {
    let lines = Memo::new(move |_| lines(&tree.read()));
    let current_line = Memo::new(move |_| tree.read().node().line);
    let item = move |(name, end): (String, TreeNode)| {
        view! {
            <li>
                <button
                    type="button"
                    aria-current=move || (current_line.get() == end.line).then_some("true")
                    on:click=move |_| tree.write().go_to(end)
                >
                    {name}
                </button>
            </li>
        }
    };
    let has_branches = move || lines.read().len() > 1;
    let replace_tree = use_tree_replacer(tree);
    let cut = move || {
        let shorter = tree.read().cut();
        replace_tree(shorter, t!(analysis_deleted));
    };
    view! {
        <Show when=has_branches>
            <section>
                <h2>{t!(analysis_lines)}</h2>
                <ol class="line-list" aria-label=t!(analysis_lines)>
                    {move || lines.get().into_iter().map(item).collect_view()}
                </ol>
            </section>
        </Show>
        <div class="row">
            <Show when=move || current_line.get() != MAIN>
                <Button
                    label=t!(analysis_promote)
                    look=Look::Quiet
                    on_press=move || tree.update(|tree| *tree = tree.promoted())
                />
            </Show>
            <Show when=move || tree.read().node().depth != 0>
                <Button label=t!(analysis_cut) icon=Icon::Delete look=Look::Quiet on_press=cut />
            </Show>
        </div>
    }
}
