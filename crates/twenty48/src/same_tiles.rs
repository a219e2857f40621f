//! The player's games on one set of tiles, and which of them a link belongs to.

use crate::days;
use crate::details::DailyTry;
use crate::game::Twenty48;
use crate::setup::Setup;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::lookup;
use fourfold_saves::row::latest_first;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;

/// How many of the latest games on one seed are looked at.
const MOST_GAMES: u32 = 200;

fn prefix(setup: &Setup) -> String {
    format!("seed:{}:", setup.seed)
}

/// The term by which [`games`] finds this one. Even an erased game shows that its tiles are known.
pub fn term(game: &SavedGame<Twenty48>) -> String {
    latest_first(&prefix(&game.setup), game.started)
}

pub fn games(transaction: &mut Transaction, setup: &Setup) -> Vec<SavedGame<Twenty48>> {
    let mut games = lookup::by_term::<Twenty48>(transaction, &prefix(setup), MOST_GAMES);
    games.retain(|game| game.setup == *setup);
    games
}

/// The player's own game for a link. If there is none but the tiles are known, the link's game
/// becomes an assisted one.
pub fn find_own(
    link: &mut Playthrough<Twenty48>,
    transaction: &mut Transaction,
) -> Option<SavedGame<Twenty48>> {
    let known = games(transaction, &link.setup);
    let has_result = known.iter().any(|game| game.details.daily_result_day().is_some());
    let is_known = !known.is_empty();
    let details = &mut link.details;
    let answers = |game: &SavedGame<Twenty48>| {
        let is_same_challenge =
            details.to_beat.is_some() && game.details.to_beat == details.to_beat;
        let is_answered = game.snapshot.over && details.against == Some(game.snapshot.score);
        game.is_listed() && (is_same_challenge || is_answered)
    };
    let own = match details.daily {
        _ if link.history.cursor() > 0 => None,
        Some(daily) => days::own_game(known, daily.day),
        // A challenge under way comes before an old one.
        None => known.into_iter().filter(answers).max_by_key(|game| {
            (game.details.daily_result_day().is_some(), game.is_under_way(), game.updated)
        }),
    };
    if own.is_none() {
        details.against = None;
        details.assisted |= is_known;
        if let Some(daily) = details.daily.as_mut().filter(|_| has_result) {
            daily.attempt = DailyTry::Extra;
        }
    }
    own
}

/// Makes a friend's score the one to beat. A finished game takes it only from an answer to its own
/// challenge, and saves only the first such score: a second friend's is just shown.
pub fn receive(own: &mut Playthrough<Twenty48>, link: &Playthrough<Twenty48>) -> bool {
    let is_answer = link.details.against == Some(own.position().score);
    let is_news = (!own.is_over() || is_answer)
        && link.details.to_beat.is_some_and(|it| Some(it) != own.details.to_beat);
    let is_settled = own.is_over() && own.details.to_beat.is_some();
    if is_news {
        own.details.to_beat = link.details.to_beat;
    }
    is_news && !is_settled
}
