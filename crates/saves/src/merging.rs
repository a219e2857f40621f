//! Merging one imported game with what this device has of it.

use crate::lookup;
use crate::row::{Query, Row};
use crate::saved_game::{GameStatus, SaveState, SavedGame};
use crate::storable::Storable;
use crate::transaction::Transaction;
use fourfold_core::id::GameId;
use fourfold_core::user_text::fingerprint;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What became of an imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    /// It was added, or brought a game here further along.
    Changed,
    /// Only its result was added, since it had been erased.
    ResultAdded,
    AlreadyHere,
    /// It was left out, because the player erased it here.
    Erased,
}

/// What the matching of one import's games has to remember.
#[derive(Clone, Debug, Default)]
pub struct Matching {
    /// Whether the player has asked for the games that they erased.
    pub restores_erased: bool,
    /// The keys of the games that stand for an imported one under another id. One stands for one.
    pub claimed: BTreeSet<String>,
    /// The imported games by key. A game here that is a copy of one stands for no other.
    pub imported: Rc<BTreeMap<String, Rc<Row>>>,
    /// In a migration, the fingerprint of each game as an earlier one found it.
    pub migrated: Option<BTreeSet<u64>>,
}

/// Identifies how far a game has been played, and whether it was deleted.
fn progress_of<G: Storable>(game: &SavedGame<G>) -> u64 {
    let SavedGame { id, cursor, moves, .. } = game;
    fingerprint(format!("{id} {cursor} {} {moves}", game.is_listed()).as_bytes())
}

/// Whether two games are the same, except that one may have been played further.
fn are_one_game<G: Storable>(ours: &SavedGame<G>, theirs: &SavedGame<G>) -> bool {
    ours.setup == theirs.setup && does_one_begin_the_other(&ours.moves, &theirs.moves)
}

fn does_one_begin_the_other(moves: &str, other_moves: &str) -> bool {
    moves.starts_with(other_moves) || other_moves.starts_with(moves)
}

/// Merges a checked game into the database.
pub fn merge<G: Storable>(
    transaction: &mut Transaction,
    row: &Row,
    matching: &mut Matching,
) -> Merged {
    let Ok(theirs) = SavedGame::<G>::from_row(row) else { return Merged::AlreadyHere };
    if let Some(migrated) = &mut matching.migrated {
        // A tab of an earlier release saves its game again as soon as a migration removes it.
        if !migrated.insert(progress_of(&theirs)) {
            return Merged::AlreadyHere;
        }
        // If the game has not changed here since it was migrated, that tab's is simply the later.
        let ours = lookup::game::<G>(transaction, theirs.id);
        if ours.is_some_and(|ours| migrated.contains(&progress_of(&ours))) {
            transaction.put(row.clone());
            return Merged::Changed;
        }
    }
    let (merged, outcome) = match find(transaction, &theirs, matching) {
        Ok(ours) if ours.state.status != GameStatus::Erased => {
            let Some(merged) = further(&ours, &theirs) else { return Merged::AlreadyHere };
            (merged, Merged::Changed)
        }
        Ok(_) if theirs.state.status == GameStatus::Erased => return Merged::AlreadyHere,
        Ok(_) if !matching.restores_erased => return Merged::Erased,
        Ok(ours) => {
            let state = SaveState { origin: ours.state.origin, ..theirs.state };
            (SavedGame { id: ours.id, state, ..theirs }, Merged::Changed)
        }
        Err(id) => {
            let is_erased = theirs.state.status == GameStatus::Erased;
            let origin = theirs.state.origin.or((id != theirs.id).then_some(theirs.id));
            let state = SaveState { origin, ..theirs.state };
            let outcome = if is_erased { Merged::ResultAdded } else { Merged::Changed };
            (SavedGame { id, state, ..theirs }, outcome)
        }
    };
    let row = merged.to_row();
    if !matching.imported.contains_key(&row.key) {
        matching.claimed.insert(row.key.clone());
    }
    transaction.put(row);
    outcome
}

/// This device's copy of an imported game, or else a free id for it.
fn find<G: Storable>(
    transaction: &mut Transaction,
    theirs: &SavedGame<G>,
    matching: &mut Matching,
) -> Result<SavedGame<G>, GameId> {
    let mut id = theirs.id;
    // The games that have the ids which this one could take, but were played on differently.
    let mut rivals = Vec::new();
    while let Some(row) = transaction.get(&lookup::key(G::SLUG, id)) {
        let ours = SavedGame::<G>::from_row(&row).ok();
        match ours.filter(|ours| ours.started == theirs.started && are_one_game(ours, theirs)) {
            Some(ours) => return Ok(ours),
            None => rivals.push(row.key.clone()),
        }
        // The next id is made from the moves, so that a second import finds it again.
        id = GameId(fingerprint(format!("{id} {} {}", theirs.started, theirs.moves).as_bytes()));
    }
    let root = G::shared_id(&theirs.details).or(theirs.state.origin).unwrap_or(theirs.id);
    let family = Query::terms(&lookup::family_term(theirs, root), u32::MAX);
    let mut relatives = transaction.select(&family);
    relatives.extend(transaction.get(&lookup::key(G::SLUG, root)));
    for row in relatives {
        let is_copy = |imported: &Rc<Row>| does_one_begin_the_other(&imported.moves, &row.moves);
        if !matching.claimed.contains(&row.key)
            && !matching.imported.get(&row.key).is_some_and(is_copy)
            && !rivals.contains(&row.key)
            && let Ok(ours) = SavedGame::<G>::from_row(&row)
            && (ours.started == theirs.started || G::shared_id(&ours.details) == Some(root))
            && are_one_game(&ours, theirs)
        {
            matching.claimed.insert(row.key.clone());
            return Ok(ours);
        }
    }
    Err(id)
}

/// Merges two copies of a game. `None` if ours needs no change.
fn further<G: Storable>(ours: &SavedGame<G>, theirs: &SavedGame<G>) -> Option<SavedGame<G>> {
    (theirs.state.status != GameStatus::Erased).then_some(())?;
    let mut merged = ours.clone();
    if theirs.moves.len() > ours.moves.len() {
        merged.moves.clone_from(&theirs.moves);
    }
    if theirs.cursor > ours.cursor {
        (merged.cursor, merged.updated) = (theirs.cursor, theirs.updated);
        merged.state.last_played = ours.state.last_played.max(theirs.state.last_played);
        merged.details = G::merge_details(ours, theirs);
        merged.snapshot = theirs.snapshot.clone();
    }
    if theirs.is_listed() {
        merged.state.status = GameStatus::Listed;
    }
    (merged != *ours).then_some(merged)
}
