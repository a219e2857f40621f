//! The player's own games, as the opening explorer counts them.

use crate::details::Opponent;
use crate::game::{ConnectFour, Setup};
use crate::statistics::result_of;
use fourfold_core::game::Game;
use fourfold_saves::lookup::{self, GameList};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;
use fourfold_study::viewer::own_games::PastGame;

/// How many of the latest finished games are looked at.
const RECENT_GAMES: u32 = 300;

/// The recent games on this size of board in which the player had one side, whoever began.
pub fn recent(setup: &Setup, transaction: &mut Transaction) -> Vec<PastGame> {
    let finished = GameList::Finished.prefix(ConnectFour::SLUG);
    let games = lookup::by_term::<ConnectFour>(transaction, &finished, RECENT_GAMES);
    games.iter().filter(|game| game.setup.size == setup.size).filter_map(past_game).collect()
}

fn past_game(game: &SavedGame<ConnectFour>) -> Option<PastGame> {
    let opponent = &game.details.opponent;
    let joined = if let Opponent::Computer { joined, .. } = *opponent { joined } else { 0 };
    let first_choice = joined + usize::from(game.setup.mover_after(joined) != opponent.own_side()?);
    Some(PastGame { moves: game.played().to_owned(), first_choice, result: result_of(game)? })
}
