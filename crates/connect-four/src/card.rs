//! What the list of past games says about a game of Connect Four.

use crate::by_link::{LinkPrompt, stored_prompt};
use crate::details::{Details, Opponent};
use crate::game::ConnectFour;
use crate::statistics::result_of;
use crate::words::{character_name, name_or_colour, size_name};
use fourfold_connect_four_rules::{Player, Size};
use fourfold_core::ending::GameResult;
use fourfold_core::user_text::shown_name;
use fourfold_play::listing::{Card, NextStep};
use fourfold_saves::saved_game::SavedGame;
use fourfold_text::t;

fn heading(opponent: &Opponent, result: Option<GameResult>, moves: usize) -> String {
    let Some(result) = result else { return t!(past_unfinished, moves = moves) };
    let word: &str = result.into();
    match (opponent, result) {
        (Opponent::SameDevice { .. }, GameResult::Drawn) => t!(past_drawn),
        (Opponent::SameDevice { names }, _) => {
            let winner = if result == GameResult::Won { Player::Red } else { Player::Yellow };
            t!(past_won_by, name = name_or_colour(names, winner), moves = moves)
        }
        (Opponent::Computer { level, joined: 0, .. }, _) => {
            t!(past_against, result = word, name = character_name(*level), moves = moves)
        }
        (Opponent::Live { ending, .. }, _) if shown_name(&ending.friend).is_some() => {
            t!(
                past_against,
                result = word,
                name = shown_name(&ending.friend).unwrap_or_default(),
                moves = moves
            )
        }
        _ => t!(past_against_friend, result = word, moves = moves),
    }
}

/// The card's subtitle: the board size and the opponent.
fn about(opponent: &Opponent, size: Size) -> String {
    let size = size_name(size);
    match opponent {
        Opponent::SameDevice { names } if names.iter().all(String::is_empty) => {
            t!(past_two_players, size = size)
        }
        Opponent::SameDevice { names } => {
            let [red, yellow] = [Player::Red, Player::Yellow].map(|it| name_or_colour(names, it));
            t!(past_named_players, size = size, red = red, yellow = yellow)
        }
        Opponent::Computer { level, joined: 0, .. } => {
            t!(past_computer, size = size, name = character_name(*level))
        }
        Opponent::Computer { level, joined, .. } => {
            t!(past_played_on, size = size, name = character_name(*level), number = joined + 1)
        }
        Opponent::Link { .. } => t!(past_by_link, size = size),
        Opponent::Live { .. } => t!(past_live, size = size),
    }
}

/// The tag that says who had help, if anyone here did.
fn help_tag(details: &Details) -> Option<String> {
    match (&details.opponent, details.helped) {
        (Opponent::SameDevice { names }, [red, yellow]) if red != yellow => {
            let helped = if red { Player::Red } else { Player::Yellow };
            Some(t!(past_one_helped, name = name_or_colour(names, helped)))
        }
        (opponent, helped) => {
            helped[opponent.own_side().unwrap_or_default() as usize].then(|| t!(past_helped))
        }
    }
}

pub fn card(game: &SavedGame<ConnectFour>) -> Card {
    let (opponent, result) = (&game.details.opponent, result_of(game));
    let next = match stored_prompt(game) {
        Some(LinkPrompt::YourMove) => NextStep::Move,
        Some(LinkPrompt::SendMove | LinkPrompt::SendLastMove) => NextStep::Send,
        Some(LinkPrompt::AwaitReply) => NextStep::AwaitReply,
        _ if game.snapshot.over => NextStep::Review,
        _ => NextStep::Resume,
    };
    let resigned = matches!(opponent, Opponent::Live { ending, .. } if ending.resigned);
    let tags = [help_tag(&game.details), resigned.then(|| t!(past_resigned))];
    Card {
        heading: heading(opponent, result, game.cursor),
        about: about(opponent, game.setup.size),
        tags: tags.into_iter().flatten().collect(),
        result: result.filter(|_| opponent.own_side().is_some()),
        next,
        can_review: game.cursor > 0,
    }
}
