//! What a game supplies so that it can be saved: its JSON, what it counts for, and which save a link
//! belongs to.

use crate::figures::{Count, Figures};
use crate::record::RecordKind;
use crate::released::{ReleasedGame, ReleasedRecords};
use crate::saved_game::SavedGame;
use crate::transaction::Transaction;
use fourfold_core::ending::GameResult;
use fourfold_core::game::Game;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::playthrough::Playthrough;

/// A part of a game that is stored as JSON.
pub trait Stored: Sized {
    /// The plain struct that has the JSON's fields.
    type Form: miniserde::Serialize + miniserde::Deserialize;

    fn to_form(&self) -> Self::Form;

    /// `None` if a field holds what no game can.
    fn from_form(form: Self::Form) -> Option<Self>;
}

/// A game that a player turns to while another is under way, and comes back from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideGame {
    Daily,
    Challenge,
}

/// A game that can be saved. The defaults suit one with no figures of its own, no games with friends
/// and no saves from an earlier release.
pub trait Storable: Game<Setup: Stored, Details: Stored> {
    /// The kinds of record that only this game stores.
    const RECORD_KINDS: &[RecordKind] = &[];

    /// The action that marks a game as helped by the engine.
    const USE_HELP: Option<Self::Action> = None;

    /// What a game adds to the figures. The sheet that is named by the slug is the only one that may
    /// have bests. A long game may lack its first moves here.
    fn counts(_: &SavedGame<Self>) -> Vec<Count> {
        Vec::new()
    }

    /// The terms by which this game's own code looks for it. A long game may lack its first moves.
    fn terms(_: &SavedGame<Self>) -> Vec<String> {
        Vec::new()
    }

    /// How a game came out for the player, if it has a result.
    fn result(game: &SavedGame<Self>) -> Option<GameResult>;

    /// Whether the game is so far only a false start. It is saved, and opens again as the one played
    /// last, but is in no list and no export.
    fn is_unlisted(_: &Self::Details) -> bool {
        false
    }

    /// The sheet of figures that this game's page needs, besides the one named by the slug.
    fn extra_sheet(_: &Playthrough<Self>) -> Option<String> {
        None
    }

    /// Notes in an unfinished game what the figures say that it is played for, such as a match.
    fn note_stakes(_: &mut Playthrough<Self>, _: &Figures) {}

    /// Finds the player's own saved game that a link belongs to. If there is none, it may change
    /// the link's details to reflect who is looking, and what they have seen before.
    fn find_own(_link: &mut Playthrough<Self>, _: &mut Transaction) -> Option<SavedGame<Self>> {
        None
    }

    /// Updates the player's own game with what is new in its link. False if nothing is to be saved.
    fn receive(_own: &mut Playthrough<Self>, _link: &Playthrough<Self>) -> bool {
        false
    }

    /// Whether the game is with a friend elsewhere, and so goes on at its match's page.
    fn is_match(_: &Self::Details) -> bool {
        false
    }

    /// Whether an action only notes something about the game, which "Restore result" should keep.
    fn is_annotation(_: &Self::Action) -> bool {
        false
    }

    fn side_game(_: &Self::Details) -> Option<SideGame> {
        None
    }

    /// The value of `me` in a link to the review of one's own game.
    fn own_side(_: &Self::Details) -> &'static str {
        "player"
    }

    /// The identity that a game has on every device that takes part in it.
    fn shared_id(_: &Self::Details) -> Option<GameId> {
        None
    }

    /// Chooses the details to keep when an import has brought a game further along.
    fn merge_details(_ours: &SavedGame<Self>, imported: &SavedGame<Self>) -> Self::Details {
        imported.details.clone()
    }

    /// Reads the details of a game that an earlier release saved.
    fn read_released(_: &ReleasedGame, _: &Self::Setup) -> Result<Self::Details, InputError> {
        Ok(Self::Details::default())
    }

    /// The letters of moves that an earlier release packed. `None` if the text is damaged.
    fn unpack_released(packed: &str) -> Option<String> {
        Some(packed.to_owned())
    }

    /// Takes the totals that an earlier release stored beside its games. It notes in each game what
    /// that counted for, and returns the rest as opening balances. `here` is this device's sheet.
    fn carry_over(
        _: &mut [(&ReleasedGame, SavedGame<Self>)],
        _: &mut ReleasedRecords,
        _here: &Figures,
    ) -> Vec<Count> {
        Vec::new()
    }
}

/// The fragment for the review or replay of the player's own game.
pub fn study_link<G: Storable>(game: &Playthrough<G>) -> String {
    let link = G::write_link(&game.setup, game.history.played());
    format!("{link}&me={}", G::own_side(&game.details))
}
