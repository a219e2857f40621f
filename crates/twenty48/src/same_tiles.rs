//! The player's games on one set of tiles, and which of them a link belongs to.

use crate::details::{Daily, DailyTry};
use crate::game::Twenty48;
use crate::setup::Setup;
use crate::{daily, days};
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
    if details.daily.is_none() && details.to_beat.is_some() && link.history.cursor() == 0 {
        let day = daily::recent_day_of(&link.setup, link.started);
        details.daily = day.map(|day| Daily { day, attempt: DailyTry::OtherDay });
    }
    let own = match details.daily {
        _ if link.history.cursor() > 0 => None,
        Some(daily) => days::own_game(&known, daily.day),
        None if details.to_beat.is_none() => None,
        // A try that is under way comes before an old one.
        None => {
            let listed = known.iter().filter(|game| game.is_listed());
            listed.max_by_key(|game| (game.is_under_way(), game.updated))
        }
    };
    if own.is_none() {
        details.assisted |= is_known;
        if let Some(daily) = details.daily.as_mut().filter(|_| has_result) {
            daily.attempt = DailyTry::Extra;
        }
    }
    own.cloned()
}
