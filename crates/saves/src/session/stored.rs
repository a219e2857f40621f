//! Changes to games that are not open in this tab.

use crate::journal::Unsaved;
use crate::lookup;
use crate::saved_game::{SaveState, SavedGame};
use crate::storable::Storable;
use crate::store::Store;
use crate::transaction::Transaction;
use fourfold_core::game::to_letters;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::{Change, Environment, Playthrough};

/// How many of the unfinished games that were played last a review may be of.
const REVIEWED_GAMES: u32 = 100;

/// Applies an action to a saved game. It does not become the one played last, or leave the bin.
fn edit<G: Storable>(
    transaction: &mut Transaction,
    id: GameId,
    action: G::Action,
    at: Environment,
) {
    let Some(saved) = lookup::game::<G>(transaction, id) else { return };
    let Ok(mut game) = saved.replay(None) else { return };
    if matches!(G::apply(&mut game, action, at), Change::Played | Change::Edited) {
        game.updated = at.now;
        transaction.put(SavedGame::of(&game, saved.state, 0).to_row());
    }
}

/// Marks as helped each game under way that has this setup and exactly these moves played.
pub fn mark_helped<G: Storable>(
    transaction: &mut Transaction,
    setup: &G::Setup,
    moves: &[G::Move],
    at: Environment,
) {
    let Some(help) = G::USE_HELP else { return };
    let letters = to_letters(moves);
    for saved in lookup::under_way::<G>(transaction, REVIEWED_GAMES) {
        if saved.setup == *setup && saved.played() == letters {
            edit::<G>(transaction, saved.id, help.clone(), at);
        }
    }
}

/// Lists a game among the past games: it is added, or taken out of the bin, unless it is there.
pub fn list_game<G: Storable>(transaction: &mut Transaction, game: &Playthrough<G>) {
    if !lookup::game::<G>(transaction, game.id).is_some_and(|saved| saved.is_listed()) {
        transaction.put(SavedGame::of(game, SaveState::default(), 0).to_row());
    }
}

/// Saves a game that is played elsewhere than on the play page, in place of any earlier save of it.
pub fn keep_game<G: Storable>(store: &mut Store, game: &Playthrough<G>) {
    let state = SaveState { revision: store.next_revision(), ..SaveState::default() };
    store.save(Unsaved { row: SavedGame::of(game, state, 0).to_row(), omitted: 0 });
}
