//! The page where Connect Four is played.

use super::board::board;
use super::options::{Options, Rules};
use crate::games::connect_four::actions::OpponentChoice;
use crate::games::connect_four::by_link::LinkPrompt;
use crate::games::connect_four::controller::Controller;
use crate::games::connect_four::game::ConnectFour;
use crate::games::connect_four::picture::kind;
use crate::games::connect_four::rules::Outcome;
use crate::games::connect_four::words;
use crate::games::connect_four::words::level_name;
use crate::kit::game::Game;
use crate::kit::route::GamePage;
use crate::ui::board::{BoardInput, GameView};
use crate::ui::controls::{Button, Choice};
use crate::ui::controls::{Icon, Look};
use crate::ui::engine::EngineState;
use crate::ui::play::WayBack;
use crate::ui::stage::{Stage, Status, Toolbar};
use leptos::prelude::*;

pub fn play_page() -> AnyView {
    let game = Controller::open();
    let (play, shown) = (game.play, game.play.shown);
    let (options_open, rules_open) = (RwSignal::new(false), RwSignal::new(false));
    let computer = Memo::new(move |_| match game.opponent() {
        OpponentChoice::Computer(level) => Some(level),
        _ => None,
    });
    let board = {
        board(
            BoardInput {
                shown,
                enabled: Signal::derive(move || game.is_players_turn()),
                played: Signal::stored(None),
                takes_arrows: Signal::stored(true),
                marks: Signal::stored(Vec::new()),
                suggested: Signal::derive(move || game.hint.get().map(|hint| hint.0)),
                on_move: Callback::new(move |column| game.drop_disc(column)),
            },
            Memo::new(move |_| if game.analysis.is_on() { game.values.get() } else { Vec::new() })
                .into(),
        )
    };
    let disc = move || match shown.read().position.outcome() {
        Some(Outcome::Win(winner)) => kind(winner),
        Some(Outcome::Draw) => 0,
        None => kind(shown.read().position.to_move()),
    };
    let spoken = move || {
        game.hint
            .get()
            .map_or_else(|| words::announcement(&shown.read()), |hint| format!("Hint: {}", hint.1))
    };
    let is_over = move || shown.read().position.outcome().is_some();
    let is_sendable = Memo::new(move |_| {
        matches!(game.link_prompt(), Some(LinkPrompt::SendMove | LinkPrompt::SendLastMove))
    });
    let opponent_action = move || {
        match (computer.get(), is_sendable.get()) {
        (Some(computer), _) => view! {
            <Button
                label=level_name(computer)
                icon=Icon::Level
                look=Look::Quiet
                on_press=move || options_open.set(true)
            />
        }
        .into_any(),
        (None, true) => {
            view! { <Button label="Send move" look=Look::Quiet on_press=move || play.share(String::new()) /> }
                .into_any()
        }
        (None, false) => ().into_any(),
    }
    };
    view! {
        <Stage
            game=ConnectFour::SLUG
            class="play"
            shape=Memo::new(move |_| ConnectFour::shape(&shown.read().position))
        >
            <div class="strip">
                <TallyView game />
                <Choice
                    label="Opponent"
                    options=vec![(false, "Two players".into()), (true, "Computer".into())]
                    value=move || computer.get().is_some()
                    on_pick=move |wanted| {
                        game.choose(if wanted { game.computer() } else { OpponentChoice::Here })
                    }
                />
                <Button
                    label="Options"
                    icon=Icon::Options
                    look=Look::Icon
                    on_press=move || options_open.set(true)
                />
            </div>
            <div
                class="status-row discs"
                class:over=is_over
                class:thinking=move || !is_over() && !game.is_players_turn()
            >
                <i data-kind=move || disc().to_string()></i>
                <Status spoken=Signal::derive(
                    spoken,
                )>
                    {move || words::headline(
                        &shown.read().position,
                        &play.game(|game| game.details.opponent.clone()),
                    )}
                </Status>
                <div class="actions">
                    {move || {
                        play.way_back
                            .get()
                            .map(|way| {
                                view! {
                                    <Button
                                        label=if way == WayBack::Replaced {
                                            "Bring back"
                                        } else {
                                            "My game"
                                        }
                                        look=Look::Quiet
                                        on_press=move || play.go_back()
                                    />
                                }
                            })
                    }} {opponent_action}
                    <Button
                        label="Review"
                        icon=Icon::Review
                        class="review"
                        on_press=move || play.navigator.go(play.address(GamePage::Review))
                    />
                </div>
            </div>
            {board}
            <div class="help">
                <EngineState engine=game.engine>
                    <p>{move || help(game)}</p>
                </EngineState>
                <Button
                    label="Rules"
                    icon=Icon::Help
                    look=Look::Icon
                    on_press=move || rules_open.set(true)
                />
            </div>
            <Toolbar
                cannot_undo=Signal::derive(move || !game.can_undo())
                cannot_redo=Signal::derive(move || !game.can_redo())
                cannot_hint=Signal::derive(move || !game.is_players_turn())
                on_new_game=move || game.new_game()
                on_undo=move || game.undo()
                on_redo=move || game.redo()
                on_hint=move || game.ask_for_hint()
                on_share=move || play.share(String::new())
            />
        </Stage>
        <Options game open=options_open />
        <Rules open=rules_open />
    }
    .into_any()
}

fn help(game: Controller) -> String {
    if let Some((_, words)) = game.hint.get() {
        return words;
    }
    match game.link_prompt() {
        Some(LinkPrompt::YourMove) => "Make your move, then send it as a link.",
        Some(LinkPrompt::AwaitReply) => "Wait for your friend’s link. It opens this game.",
        Some(LinkPrompt::SendMove | LinkPrompt::SendLastMove) => {
            "Now press “Send move”, for your friend to reply."
        }
        _ if game.play.game(|game| game.is_over()) => "Review shows where the game was decided.",
        _ if game.wants_hint.get() => "Looking for the best column…",
        _ if game.is_players_turn() && game.engine.is_working() => "Working out each column…",
        _ if game.is_estimating.get() => "Not solved in time: that move was an estimate.",
        _ => words::HELP,
    }
    .to_owned()
}

#[component]
fn TallyView(game: Controller) -> impl IntoView {
    let tally = Memo::new(move |_| game.tally());
    let count = move |name: &'static str, count: Signal<u32>| {
        view! {
            <div class=name>
                <dt>{name}</dt>
                <dd>{move || count.get().to_string()}</dd>
            </div>
        }
    };
    view! {
        <div class="tally" role="group" aria-label="Match">
            <dl>
                {count("Red", Signal::derive(move || tally.get().won))}
                {count("Draws", Signal::derive(move || tally.get().drawn))}
                {count("Yellow", Signal::derive(move || tally.get().lost))}
            </dl>
        </div>
    }
}
