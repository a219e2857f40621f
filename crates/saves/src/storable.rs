//! What a game supplies so that it can be saved: which save a link belongs to, and its records.

use crate::entry::Entry;
use crate::record::RecordKind;
use crate::store::Store;
use fourfold_core::game::Draft;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::{Playable, Playthrough};
use std::fmt::Debug;

/// Why a game's running score and records are being updated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateReason {
    /// The game is only being viewed from a link, so nothing may be written.
    Visited,
    /// One of the player's own games was opened or refreshed.
    Opened,
    /// The game is about to be saved after an action.
    Changed,
}

/// A game that can be saved.
pub trait Storable: Playable {
    /// The kinds of record that only this game stores.
    const RECORD_KINDS: &[RecordKind];

    /// The action that marks a game as helped by the engine.
    const USE_HELP: Self::Action;

    /// What is kept beyond one game and shown beside it, such as a match or a best score.
    type RunningScore: Clone + Debug + Default + PartialEq + Send + Sync + 'static;

    /// Brings `running_score` and the stored records up to date with the game. A default
    /// `running_score` has not been read from the store yet.
    fn update_records(
        game: &mut Playthrough<Self>,
        running_score: &mut Self::RunningScore,
        store: &mut Store,
        reason: UpdateReason,
    );

    /// Finds the player's own saved game that a link belongs to. If there is none, it may change
    /// the link's details to reflect what the player has seen before.
    fn find_own(link: &mut Draft<Self>, games: &[Entry]) -> Option<GameId>;

    /// Updates the player's own game with what is new in its link. False if nothing is to be saved.
    fn receive(own: &mut Playthrough<Self>, link: &Draft<Self>) -> bool;

    /// The fragment of the link that Share sends.
    fn share_link(game: &Playthrough<Self>) -> String {
        Self::write_link(&game.setup, game.history.played())
    }

    /// The action that notes that the game's link, as it is now, has been sent.
    fn sent(_: &Playthrough<Self>) -> Option<Self::Action> {
        None
    }

    /// Whether the game counts as played with help.
    fn is_helped(details: &Self::Details) -> bool;

    /// The value of `me` in a link to the review of one's own game.
    fn own_side(details: &Self::Details) -> &'static str;

    /// The identity that a game has on every device that takes part in it.
    fn shared_id(_: &Self::Details) -> Option<GameId> {
        None
    }

    /// Chooses the details to keep when an import has brought a game further along.
    fn merge_details(_ours: Self::Details, imported: Self::Details) -> Self::Details {
        imported
    }

    /// Whether the records or a streak count this game, so that its result is kept when it is
    /// erased.
    fn counts_for_records(entry: &Entry) -> bool {
        entry.snapshot.over
    }
}

/// The fragment for the review or replay of the player's own game.
pub fn study_link<G: Storable>(game: &Playthrough<G>) -> String {
    let link = G::write_link(&game.setup, game.history.played());
    format!("{link}&me={}", G::own_side(&game.details))
}
