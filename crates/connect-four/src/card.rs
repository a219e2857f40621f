//! What the list of past games says about a game of Connect Four.

use crate::details::{Details, Opponent};
use crate::friend::is_own_turn;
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
        (Opponent::Friend(friend), _) if shown_name(&friend.name).is_some() => {
            t!(
                past_against,
                result = word,
                name = shown_name(&friend.name).unwrap_or_default(),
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
        Opponent::Friend(friend) => match shown_name(&friend.name) {
            Some(name) => t!(past_with_name, size = size, name = name),
            None => t!(past_with_friend, size = size),
        },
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
    let next = match game.snapshot.over {
        true => NextStep::Review,
        false if is_own_turn(game) => NextStep::Move,
        false => NextStep::Resume,
    };
    let resigned = opponent.friend().is_some_and(|friend| friend.is_conceded);
    let tags = [help_tag(&game.details), resigned.then(|| t!(past_resigned))];
    Card {
        heading: heading(opponent, result, game.cursor),
        about: about(opponent, game.setup.size),
        tags: tags.into_iter().flatten().collect(),
        result: result.filter(|_| opponent.own_side().is_some()),
        next,
        can_review: game.cursor > 0 && (game.snapshot.over || opponent.friend().is_none()),
    }
}
