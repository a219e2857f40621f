//! Matching imported games with those already on this device.

use crate::descriptor::GameDescriptor;
use crate::lookup;
use crate::saved_game::SavedGame;
use crate::store::Store;
use fourfold_core::id::GameId;
use fourfold_core::user_text::fingerprint;
use std::collections::{HashMap, HashSet};

/// What all copies and branches of one game have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Family {
    game: String,
    setup: String,
    root: String,
    /// `None` for a game by link, which each device starts at its own time.
    started: Option<u64>,
}

impl Family {
    fn of(saved: &SavedGame, games: &[GameDescriptor]) -> Self {
        let shared =
            GameDescriptor::find(games, &saved.game).and_then(|game| (game.shared_id)(saved));
        let own = || saved.origin.as_ref().unwrap_or(&saved.id).clone();
        Self {
            game: saved.game.clone(),
            setup: saved.setup.clone(),
            root: shared.map_or_else(own, |id| id.to_string()),
            started: shared.is_none().then_some(saved.started),
        }
    }
}

/// Where an imported game belongs.
pub enum ImportMatch {
    /// This device has the game, under this id.
    Here(GameId),
    /// This device lacks the game, and this id is free for it.
    New(GameId),
}

/// This device's games, with those that an import has added so far.
pub struct LocalGames {
    games: HashMap<GameId, SavedGame>,
    /// The local games that have not been matched with an imported one.
    unclaimed: HashMap<Family, Vec<GameId>>,
}

/// Whether two games are the same, except that one may have been played further.
fn are_one_game(ours: &SavedGame, theirs: &SavedGame) -> bool {
    (&ours.game, &ours.setup) == (&theirs.game, &theirs.setup)
        && (ours.moves.starts_with(&theirs.moves) || theirs.moves.starts_with(&ours.moves))
}

fn are_copies(ours: &SavedGame, theirs: &SavedGame) -> bool {
    ours.started == theirs.started && are_one_game(ours, theirs)
}

impl LocalGames {
    pub fn new(here: Vec<SavedGame>, imported: &[SavedGame], games: &[GameDescriptor]) -> Self {
        let here: Vec<(GameId, _)> =
            here.into_iter().filter_map(|game| Some((game.id.parse().ok()?, game))).collect();
        let by_id: HashMap<_, _> = here.iter().map(|(_, game)| (&game.id, game)).collect();
        let has_copy =
            |game: &&SavedGame| by_id.get(&game.id).is_some_and(|it| are_copies(it, game));
        let claimed: HashSet<_> = imported.iter().filter(has_copy).map(|game| &game.id).collect();
        let mut unclaimed = HashMap::<_, Vec<_>>::new();
        for (id, game) in here.iter().filter(|(_, game)| !claimed.contains(&game.id)) {
            unclaimed.entry(Family::of(game, games)).or_default().push(*id);
        }
        Self { games: here.into_iter().collect(), unclaimed }
    }

    /// Finds the local copy of an imported game, or else a free id for it.
    pub fn find(
        &mut self,
        store: &mut Store,
        theirs: &SavedGame,
        games: &[GameDescriptor],
    ) -> ImportMatch {
        // A game whose id is taken gets one made from its moves, which a second import finds again.
        let branch = |id: &str| {
            let SavedGame { game, setup, started, moves, .. } = theirs;
            GameId(fingerprint(format!("{id} {game} {setup} {started} {moves}").as_bytes()))
        };
        let mut id = theirs.id.parse().unwrap_or_else(|()| branch(&theirs.id));
        loop {
            match self.games.get(&id) {
                Some(ours) if are_copies(ours, theirs) => return ImportMatch::Here(id),
                None if is_free(store, id, theirs) => break,
                _ => id = branch(&id.to_string()),
            }
        }
        let relatives = self.unclaimed.get_mut(&Family::of(theirs, games));
        let relative = relatives.and_then(|ids| {
            let index = ids.iter().position(|id| are_one_game(&self.games[id], theirs))?;
            Some(ids.swap_remove(index))
        });
        relative.map_or(ImportMatch::New(id), ImportMatch::Here)
    }

    pub fn insert(&mut self, id: GameId, game: SavedGame) {
        self.games.insert(id, game);
    }
}

/// Whether an imported game may be stored under `id`. It may replace its own erased result.
fn is_free(store: &mut Store, id: GameId, theirs: &SavedGame) -> bool {
    match lookup::entry(store, id) {
        Some(entry) => entry.started == theirs.started && !store.is_unreadable(&lookup::key(id)),
        None => !lookup::has(store, id),
    }
}

/// Merges two copies of a game. `None` if ours needs no change.
pub fn merge(ours: &SavedGame, theirs: &SavedGame, game: &GameDescriptor) -> Option<SavedGame> {
    are_one_game(ours, theirs).then_some(())?;
    let mut merged = ours.clone();
    if theirs.moves.len() > ours.moves.len() {
        merged.moves.clone_from(&theirs.moves);
    }
    if theirs.cursor > ours.cursor {
        (merged.cursor, merged.updated) = (theirs.cursor, theirs.updated);
        merged.details = (game.merge_details)(ours, theirs)?;
    }
    if theirs.deleted.is_none() {
        merged.deleted = None;
    }
    (merged != *ours).then_some(merged)
}
