//! 2048's analysis board: its editor, tiles placed by hand, and playing on.

use super::editor::{Editor, faces};
use super::trial::TrialStage;
use crate::platform::clock;
use crate::ui::controls::{Button, Choice, Icon, Look, Switch};
use crate::ui::notices::use_notices;
use crate::ui::settings::{Setting, Toggle, use_setting};
use crate::ui::store::use_store;
use crate::ui::study::{AnalysisStage, CellButtons, analysis_page};
use fourfold_common::findings::Arrival;
use fourfold_play::Playable;
use fourfold_play::links;
use fourfold_saves::session::add_game;
use fourfold_study::tree::Tree;
use fourfold_text::t;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::trial::{Trial, goals};
use fourfold_twenty48_rules::tile_value;
use leptos::prelude::*;

const TILES_BY_HAND: Setting<Toggle> = Setting { name: "tiles-by-hand", default: Toggle::Off };

/// What the page is being used for.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Analysis,
    Editor,
    Trial,
}

pub fn analysis() -> AnyView {
    analysis_page(|tree| view! { <Analysis tree /> }.into_any())
}

#[component]
fn Analysis(tree: RwSignal<Tree<Twenty48>>) -> impl IntoView {
    let tool = RwSignal::new(Tool::Analysis);
    let on_leave = Callback::new(move |()| tool.set(Tool::Analysis));
    move || match tool.get() {
        Tool::Analysis => view! { <Board tree tool /> }.into_any(),
        Tool::Editor => view! { <Editor tree on_leave /> }.into_any(),
        Tool::Trial => view! { <PlayOn tree on_leave /> }.into_any(),
    }
}

#[component]
fn Board(tree: RwSignal<Tree<Twenty48>>, tool: RwSignal<Tool>) -> impl IntoView {
    let (by_hand, exponent) = (use_setting(TILES_BY_HAND), RwSignal::new(1));
    let is_placing = move || tree.read().begun().is_some();
    let slid = Memo::new(move |_| tree.read().frame().position);
    let place = Callback::new(move |cell: usize| {
        tree.write().finish(Arrival { cell: cell as u8, piece: exponent.get() });
        if !is_placing() {
            exponent.set(1);
        }
    });
    let shape = Memo::new(move |_| Twenty48::shape(&slid.read()));
    let faces = Memo::new(move |_| faces(slid.read().board.exponents()));
    let overlay = move || {
        view! {
            <Show when=is_placing>
                <div class="placing">
                    <CellButtons shape faces on_pick=place takes_focus=true />
                </div>
            </Show>
        }
    };
    let while_placing = move || {
        view! {
            <div class="labels">
                <Choice
                    label=t!(analysis_new_tile)
                    options=[1, 2]
                        .map(|exponent| (exponent, tile_value(exponent).to_string()))
                        .into()
                    value=move || exponent.get()
                    on_pick=move |picked| exponent.set(picked)
                />
            </div>
        }
    };
    view! {
        <AnalysisStage
            tree
            places_by_hand=Signal::derive(move || by_hand.is_on())
            overlay
            while_placing
            on_edit=move || tool.set(Tool::Editor)
            on_play_on=move || tool.set(Tool::Trial)
        >
            <Switch label=t!(analysis_by_hand) setting=TILES_BY_HAND />
            <Save tree />
        </AnalysisStage>
    }
}

/// The button that saves the current line as a past game, with its new tiles fixed in the setup.
#[component]
fn Save(tree: RwSignal<Tree<Twenty48>>) -> impl IntoView {
    let (store, notices, saved) = (use_store(), use_notices(), StoredValue::new(String::new()));
    let line_end = move || tree.with(|tree| tree.end_of(tree.node().line));
    let save = move || {
        let link = tree.read().game_link(line_end());
        match links::linked_game::<Twenty48>(&link, clock::environment()) {
            Ok(game) => {
                if let Some(game) = game.filter(|_| *saved.read_value() != link) {
                    store.write(|store| add_game(store, &game));
                }
                saved.set_value(link);
                notices.inform(t!(analysis_saved));
            }
            Err(error) => notices.alert(links::error_text(&error)),
        }
    };
    let disabled = Signal::derive(move || line_end().depth == 0);
    view! { <Button label=t!(analysis_save) icon=Icon::PastGames disabled on_press=save /> }
}

#[component]
fn PlayOn(tree: RwSignal<Tree<Twenty48>>, on_leave: Callback<()>) -> impl IntoView {
    let start = tree.read_untracked().situation().position;
    let goals = goals(&start);
    let towards = move |goal| Trial::new(start.clone(), goal, clock::random());
    let trial = RwSignal::new(towards(goals[0]));
    view! {
        <TrialStage trial>
            <Choice
                label=t!(trial_goal)
                options=goals.map(|goal| (goal, goal.to_string())).into()
                value=move || trial.read().goal
                on_pick=move |goal| {
                    if goal != trial.read().goal {
                        trial.set(towards(goal));
                    }
                }
            />
            <Button label=t!(trial_back) look=Look::Quiet on_press=on_leave />
        </TrialStage>
    }
}
