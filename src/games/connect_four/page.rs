//! The page where Connect Four is played.

use super::board::board;
use super::controller::{Controller, NAMES};
use super::dock::Dock;
use super::options;
use super::scoreboard::{Scoreboard, scoreboard};
use crate::ui::board::{BoardInput, GameView};
use crate::ui::controls::Choice;
use crate::ui::dock::Toolbar;
use crate::ui::ending::{Celebration, Fanfare, use_fanfare};
use crate::ui::lazy::{lazy, split_off};
use crate::ui::play::play_page;
use crate::ui::reactive::effect;
use crate::ui::settings::use_stored_text;
use crate::ui::sheet::Sheet;
use crate::ui::stage::{DynamicText, Stage, Status};
use fourfold_connect_four::actions::OpponentChoice;
use fourfold_connect_four::details::{Details, Opponent};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::{picture, words};
use fourfold_connect_four_rules::Outcome;
use fourfold_core::game::Game;
use fourfold_core::history::Transition;
use fourfold_text::{sentences, t};
use leptos::prelude::*;

/// Builds what a sheet holds.
type Contents = fn(Controller) -> AnyView;

split_off!(fn options in extras: Contents = |game| view! { <options::Options game /> }.into_any());
split_off!(fn friend in extras: Contents = |game| view! { <options::Friend game /> }.into_any());
split_off!(fn rules in extras: Contents = |_| view! { <options::Rules /> }.into_any());

pub fn page() -> AnyView {
    let names = untrack(|| NAMES.map(|name| use_stored_text(name).get().unwrap_or_default()));
    let first = Details::against(Opponent::SameDevice { names });
    play_page(first, |play| view! { <PlayPage game=Controller::new(play) /> }.into_any())
}

#[component]
fn PlayPage(game: Controller) -> impl IntoView {
    let (play, shown) = (game.play, game.play.shown);
    let [options_open, friend_open, rules_open] = [(); 3].map(|()| RwSignal::new(false));
    let fanfare = use_fanfare();
    mark_the_ending(game, fanfare);

    let scores = Memo::new(move |_| play.game(|it| scoreboard(it, game.tally())));
    let spoken = move || match (game.hint.get(), game.threat()) {
        (Some((_, reason)), _) => t!(said_hint, hint = reason),
        (None, Some(threat)) => {
            sentences([words::announcement(&shown.read()), words::threat(threat)])
        }
        (None, None) => words::announcement(&shown.read()),
    };
    let input = BoardInput {
        shown,
        enabled: Signal::derive(move || game.is_players_turn()),
        takes_arrows: Signal::stored(true),
        marks: Signal::derive(move || game.threat_marks()),
        suggested: Signal::derive(move || game.hint.get().map(|hint| hint.0)),
        played: Signal::stored(None),
        on_move: Callback::new(move |column| game.drop_disc(column)),
    };
    let values = move || if game.analysis.is_on() { game.values.get() } else { Vec::new() };
    let moves =
        move || play.game(|it| picture::moves(it.setup.first, it.setup.size, it.history.played()));
    view! {
        <Stage
            game=ConnectFour::SLUG
            class="play"
            shape=Memo::new(move |_| ConnectFour::shape(&shown.read().position))
        >
            <div class=move || ["status-row discs", scores.read().mood.into()].join(" ")>
                <i data-kind=move || scores.read().disc.to_string()></i>
                <Status spoken=Signal::derive(spoken)>
                    <DynamicText text=Signal::derive(move || {
                        scores.read().headline.clone() + " "
                    }) />
                    <DynamicText
                        class="detail"
                        text=Signal::derive(move || scores.read().detail.clone())
                    />
                </Status>
            </div>
            <div class="strip">
                <Tally scores />
                <OpponentSwitch game friend_open />
            </div>
            {board(input, Memo::new(move |_| values()).into())}
            <Celebration fanfare />
            <div class="log" aria-hidden="true" inner_html=moves></div>
            <Dock game options_open rules_open />
            <Toolbar
                cannot_undo=Signal::derive(move || !game.can_undo())
                cannot_redo=Signal::derive(move || !game.can_redo())
                cannot_hint=Signal::derive(move || !game.is_players_turn())
                on_new_game=move || game.new_game()
                on_undo=move || game.undo()
                on_redo=move || game.redo()
                on_hint=move || game.ask_for_hint()
                options_open
            />
        </Stage>
        <Sheet title=t!(options) open=options_open>
            {lazy(options, move |show| show(game))}
        </Sheet>
        <Sheet title=t!(friend_elsewhere) open=friend_open>
            {lazy(friend, move |show| show(game))}
        </Sheet>
        <Sheet title=t!(how_to_play) open=rules_open>
            {lazy(rules, move |show| show(game))}
        </Sheet>
    }
}

fn mark_the_ending(game: Controller, fanfare: Fanfare) {
    effect(move || {
        let shown = game.play.shown.read();
        if let (Transition::Forward { .. }, Some(Outcome::Win(winner))) =
            (&shown.transition, shown.position.outcome())
        {
            let own_side = untrack(|| game.play.game(|game| game.details.opponent.own_side()));
            if own_side == Some(winner.other()) {
                fanfare.commiserate()
            } else {
                fanfare.celebrate()
            }
        }
    });
}

/// The match score, as in "You 1 – Club 4".
#[component]
fn Tally(scores: Memo<Scoreboard>) -> impl IntoView {
    let side = move |index: usize| {
        let seat = move || scores.read().seats[index].clone();
        view! {
            <span class=move || seat().colour.colour()>
                <DynamicText class="name" text=Signal::derive(move || seat().name + " ") />
                <DynamicText class="wins" text=Signal::derive(move || seat().wins.to_string()) />
            </span>
        }
    };
    view! {
        <p class="tally" role="group" aria-label=t!(match_score)>
            {side(0)}
            <span class="dash">" – "</span>
            {side(1)}
            <DynamicText class="draws" text=Signal::derive(move || scores.read().draws.clone()) />
        </p>
    }
}

/// The options of the opponent switch.
#[derive(Clone, Copy, PartialEq)]
enum OpponentKind {
    SameDevice,
    Computer,
    Elsewhere,
}

#[component]
fn OpponentSwitch(game: Controller, friend_open: RwSignal<bool>) -> impl IntoView {
    let options = vec![
        (OpponentKind::SameDevice, t!(opponent_here)),
        (OpponentKind::Computer, t!(opponent_computer)),
        (OpponentKind::Elsewhere, t!(opponent_elsewhere)),
    ];
    let across = Memo::new(move |_| match game.opponent() {
        OpponentChoice::SameDevice => OpponentKind::SameDevice,
        OpponentChoice::Computer(_) => OpponentKind::Computer,
        OpponentChoice::Link => OpponentKind::Elsewhere,
    });
    let on_pick = move |across| match across {
        OpponentKind::SameDevice => game.choose(OpponentChoice::SameDevice),
        OpponentKind::Computer => game.choose(game.computer()),
        OpponentKind::Elsewhere => friend_open.set(true),
    };
    view! { <Choice label=t!(opponent) options value=move || across.get() on_pick /> }
}
