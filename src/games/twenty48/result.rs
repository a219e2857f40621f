//! The result of a game that is over, or that has just been won.

use super::controller::Controller;
use crate::ui::controls::{Button, Look};
use crate::ui::ending::{ResultCard, ResultText};
use crate::ui::play::ReturnTarget;
use fourfold_core::ending::GameResult as Outcome;
use fourfold_core::playthrough::Playthrough;
use fourfold_text::{number, t};
use fourfold_twenty48::bests::{Bests, is_new_best, new_top_tile};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::words::{self, duration};
use leptos::prelude::*;

/// A button on the result card. The first that is offered is the primary one.
#[derive(Clone, PartialEq)]
enum Offer {
    KeepGoing,
    SendResult,
    SameTiles,
    ReturnTarget(ReturnTarget),
    PlayAgain,
}

fn offers(game: &Playthrough<Twenty48>, return_target: Option<ReturnTarget>) -> Vec<Offer> {
    let mut offers = match (game.is_over(), game.details.to_beat, game.details.daily) {
        (false, ..) => vec![Offer::KeepGoing, Offer::PlayAgain],
        (true, Some(_), _) if return_target != Some(ReturnTarget::Result) => {
            return vec![Offer::SendResult, Offer::SameTiles, Offer::PlayAgain];
        }
        (true, Some(_), _) | (true, None, Some(_)) => vec![Offer::SendResult, Offer::PlayAgain],
        (true, None, None) => vec![Offer::PlayAgain],
    };
    offers.extend(return_target.map(Offer::ReturnTarget));
    offers
}

/// The result card of a 2048 game. Its children come last in its row of buttons.
#[component]
pub fn ResultPanel(game: Controller, children: Children) -> impl IntoView {
    let play = game.play;
    let ending =
        Memo::new(move |_| play.game(|it| ending(it, &game.bests.read(), !play.is_visiting())));
    let offers = Memo::new(move |_| play.game(|it| offers(it, play.return_target.get())));
    let button = move |(index, offer): (usize, Offer)| {
        let (label, act): (String, fn(Controller)) = match offer {
            Offer::KeepGoing => (t!(keep_going), Controller::keep_going),
            Offer::SendResult => (t!(send_result), Controller::send_result),
            Offer::SameTiles => (t!(same_tiles_again), Controller::same_tiles_again),
            Offer::ReturnTarget(way) => (way.label(), |game| game.play.go_back()),
            Offer::PlayAgain => (t!(play_again), |game| game.new_game(None)),
        };
        let look = if index == 0 { Look::Primary } else { Look::Plain };
        view! { <Button label look on_press=move || act(game) /> }
    };
    view! {
        <ResultCard ending is_crowded=Signal::derive(move || offers.read().len() > 1)>
            {move || offers.get().into_iter().enumerate().map(button).collect_view()}
            {children()}
        </ResultCard>
    }
}

fn ending(game: &Playthrough<Twenty48>, bests: &Bests, is_own: bool) -> ResultText {
    let (position, details) = (game.position(), &game.details);
    let (score, top) = (position.score, position.board.highest_tile().to_string());
    let is_new_best = is_own && is_new_best(game, bests);
    let on_its_own = || match details.to_beat.filter(|_| game.is_over()) {
        Some(target) => (words::challenge_result(score, target), score > target),
        None if details.announces_win(position) && new_top_tile(game, bests).is_some() => {
            (t!(feat_first_tile, tile = &top), true)
        }
        None if details.announces_win(position) => (t!(feat_goal, tile = &top), true),
        None if is_new_best => (t!(feat_new_best), true),
        None if new_top_tile(game, bests).is_some() => (t!(feat_first_tile, tile = &top), true),
        None if position.has_goal() => (t!(feat_goal, tile = &top), true),
        None => (t!(result_no_moves), false),
    };
    let (heading, is_triumph) = match &details.race {
        Some(race) => (words::race_result(race), race.result == Outcome::Won),
        None => on_its_own(),
    };
    let assisted = details.assisted;
    let detail = match bests.score_with(game) {
        _ if !game.setup.given.is_empty() => t!(result_given_tiles),
        _ if is_new_best => t!(result_above_best, gap = score - bests.score, assisted = assisted),
        best if score < best => t!(result_below_best, gap = best - score, assisted = assisted),
        _ if !is_own => String::new(),
        _ => t!(result_is_best, assisted = assisted),
    };
    let mut figures = vec![
        (t!(score), number(score)),
        (t!(result_top_tile), top),
        (t!(result_moves), number(game.history.cursor())),
    ];
    figures.extend(details.time.map(|time| (t!(result_time), duration(time))));
    ResultText { heading, detail, figures, is_triumph }
}
