//! Under the board: help and what to do next, or the result.

use super::controller::Controller;
use super::scoreboard::verdict;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::dock::{Help, HelpLine, ReviewAndShare, SoundButton, Tone, use_sound_offer};
use crate::ui::ending::{ResultCard, ResultText};
use crate::ui::engine::EngineState;
use crate::ui::play::ReturnTarget;
use crate::ui::reactive::dynamic;
use fourfold_connect_four::actions::OpponentChoice;
use fourfold_connect_four::by_link::LinkPrompt;
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::words::{self, level_name};
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::ending::GameResult;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::GamePage;
use fourfold_text::t;
use leptos::prelude::*;

/// Sound is offered once this many discs have been played.
const DISCS_BEFORE_SOUND: usize = 4;

/// The one extra button that the dock offers.
#[derive(Clone, PartialEq)]
enum Offer {
    SendMove,
    NextLevel(Level),
    ReturnTarget(ReturnTarget),
    Sound,
}

/// The panel under the board: help, a hint or the next step, and at the end the result.
#[component]
pub fn Dock(
    game: Controller,
    options_open: RwSignal<bool>,
    rules_open: RwSignal<bool>,
) -> impl IntoView {
    let play = game.play;
    let is_under_way =
        move || play.game(|it| it.history.cursor() >= DISCS_BEFORE_SOUND && !it.is_over());
    let has_room = move || !play.is_visiting() && play.return_target.read().is_none();
    let sound = use_sound_offer(Signal::derive(move || is_under_way() && has_room()));
    let ending =
        Memo::new(move |_| play.game(|it| ending(it, game.link_prompt(), play.is_visiting())));
    let is_over = Memo::new(move |_| ending.read().is_some());
    let help = Memo::new(move |_| help(game));
    let offer = Memo::new(move |_| {
        let must_send =
            matches!(game.link_prompt(), Some(LinkPrompt::SendMove | LinkPrompt::SendLastMove));
        let return_target = play.return_target.get();
        let is_restorable = return_target == Some(ReturnTarget::Result);
        (must_send.then_some(Offer::SendMove))
            .or_else(|| play.game(next_level).filter(|_| !is_restorable).map(Offer::NextLevel))
            .or_else(|| return_target.map(Offer::ReturnTarget))
            .or_else(|| (sound.is_shown.get() && !is_over.get()).then_some(Offer::Sound))
    });
    let offer_button = move || {
        Some(match offer.get()? {
            Offer::SendMove => {
                let send = move || play.share(String::new());
                view! { <Button label=t!(send_move) look=Look::Primary on_press=send /> }.into_any()
            }
            Offer::NextLevel(level) => {
                let label = t!(try_level, level = level_name(level));
                view! { <Button label look=Look::Primary on_press=move || game.start_at(level) /> }
                    .into_any()
            }
            Offer::Sound => view! { <SoundButton offer=sound /> }.into_any(),
            Offer::ReturnTarget(way) => {
                view! { <Button label=way.label() on_press=move || play.go_back() /> }.into_any()
            }
        })
    };
    let level = Memo::new(move |_| match game.opponent() {
        OpponentChoice::Computer(level) => Some(level),
        OpponentChoice::SameDevice | OpponentChoice::Link => None,
    });
    let level_button = move || {
        let (label, open) = (level_name(level.get()?), move || options_open.set(true));
        Some(view! { <Button label icon=Icon::Level look=Look::Quiet on_press=open /> })
    };
    let review_and_share = move |look| {
        view! {
            <ReviewAndShare
                can_review=true
                look
                on_review=move || play.navigator.go(play.address(GamePage::Review))
                on_share=move || play.share(String::new())
            />
        }
    };
    let play_again = move || {
        let is_second = matches!(offer.get(), Some(Offer::SendMove | Offer::NextLevel(_)));
        let look = if is_second { Look::Plain } else { Look::Primary };
        view! { <Button label=t!(play_again) look on_press=move || game.play_again() /> }
    };
    let during = move || {
        view! {
            <div>
                <div class="help">
                    <EngineState engine=game.engine>
                        <HelpLine help rules_open />
                    </EngineState>
                </div>
                <div class="actions" class:crowded=move || offer.read().is_some()>
                    {dynamic(level_button)}
                    {dynamic(offer_button)}
                    {review_and_share(Look::Quiet)}
                </div>
            </div>
        }
    };
    view! {
        <div class="dock">
            <Show when=move || is_over.get() fallback=during>
                <ResultCard
                    ending=Signal::derive(move || ending.get().unwrap_or_default())
                    is_crowded=Signal::derive(move || offer.read().is_some())
                >
                    {dynamic(play_again)}
                    {dynamic(offer_button)}
                    {review_and_share(Look::Plain)}
                </ResultCard>
            </Show>
        </div>
    }
}

/// The level above the one that the player has just beaten.
fn next_level(game: &Playthrough<ConnectFour>) -> Option<Level> {
    let opponent = &game.details.opponent;
    let beaten = opponent.rival_level()?;
    let has_won = opponent.result(game.position().outcome()) == Some(GameResult::Won);
    Level::ALL.into_iter().find(|&level| has_won && level > beaten)
}

fn ending(
    game: &Playthrough<ConnectFour>,
    prompt: Option<LinkPrompt>,
    is_visiting: bool,
) -> Option<ResultText> {
    let opponent = &game.details.opponent;
    let result = opponent.result(game.position().outcome())?;
    let is_loss = result == GameResult::Lost && opponent.own_side().is_some();
    let heading = match (opponent.rival_level(), result) {
        (Some(level), GameResult::Won) => t!(result_you_beat, level = level_name(level)),
        _ => verdict(opponent, result),
    };
    let moves = game.history.cursor();
    let detail = match result {
        _ if prompt == Some(LinkPrompt::SendLastMove) => t!(result_send_last_move),
        _ if matches!(opponent, Opponent::Live { ending, .. } if ending.resigned) => {
            t!(result_resigned)
        }
        GameResult::Drawn => t!(result_board_full),
        _ if is_loss => t!(result_lost, moves = moves),
        _ => t!(
            result_won,
            moves = moves,
            helped = game.details.was_winner_helped(result) && !is_visiting
        ),
    };
    let is_triumph = result != GameResult::Drawn && !is_loss;
    Some(ResultText { heading, detail, figures: Vec::new(), is_triumph })
}

fn help(game: Controller) -> Help {
    if let Some((_, text)) = game.hint.get() {
        return Help { text, tone: Tone::Advice };
    }
    if let Some(threat) = game.threat() {
        return Help { text: words::threat(threat), tone: Tone::Urgent };
    }
    if let Some(text) = game.link_warning() {
        return Help { text, tone: Tone::Urgent };
    }
    let has_begun = game.play.game(|game| game.history.cursor() > 1);
    Help::from(match (game.link_prompt(), game.opponent()) {
        _ if game.wants_hint.get() => t!(help_seeking_column),
        _ if game.is_players_turn() && game.engine.is_working() => t!(help_valuing_columns),
        _ if game.is_estimating.get() => t!(help_estimate),
        _ if game.play.return_target.get() == Some(ReturnTarget::Result) => t!(help_restore_result),
        (Some(LinkPrompt::YourMove), _) => t!(help_link_move),
        (Some(LinkPrompt::SendMove), _) => t!(help_link_send),
        (Some(LinkPrompt::AwaitReply), _) => t!(help_link_wait),
        (_, OpponentChoice::Computer(level)) if has_begun => words::level_description(level),
        _ if game.play.return_target.get() == Some(ReturnTarget::Replaced) => t!(help_bring_back),
        _ => t!(help_discs),
    })
}
