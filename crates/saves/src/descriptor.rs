//! A game with its type erased, for the code that handles every game alike.

use crate::entry::Entry;
use crate::record::RecordKind;
use crate::saved_game::SavedGame;
use crate::storable::Storable;
use fourfold_core::game::{AsParams, Snapshot};
use fourfold_core::history::History;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;

/// The functions of one game that export, import and the trash need.
#[derive(Clone, Copy)]
pub struct GameDescriptor {
    pub slug: &'static str,
    pub record_kinds: &'static [RecordKind],
    pub pack: fn(&str) -> String,
    pub unpack: fn(&str) -> Option<String>,
    /// Replays the game, and so proves it legal.
    pub check: fn(&SavedGame) -> Result<Snapshot, InputError>,
    /// Checks that a link's fragment holds a legal game.
    pub check_link: fn(&str) -> Result<(), InputError>,
    pub shared_id: fn(&SavedGame) -> Option<GameId>,
    /// Takes this device's game and the imported one, and gives the details to keep.
    pub merge_details: fn(&SavedGame, &SavedGame) -> Option<String>,
    pub counts_for_records: fn(&Entry) -> bool,
}

impl GameDescriptor {
    pub const fn of<G: Storable>() -> Self {
        Self {
            slug: G::SLUG,
            record_kinds: G::RECORD_KINDS,
            pack: G::pack,
            unpack: G::unpack,
            check: |saved| {
                let draft = saved.draft::<G>()?;
                let history = History::<G>::replay(&draft.setup, &draft.moves)?;
                Ok(Snapshot::of::<G>(&draft.details, &history.position_at(saved.cursor)))
            },
            check_link: |link| {
                let draft = G::read_link(&Params::parse(link), 0)?.ok_or(InputError::NoGame)?;
                History::<G>::replay(&draft.setup, &draft.moves).map(drop)
            },
            shared_id: |saved| G::shared_id(&AsParams::read(&Params::parse(&saved.details)).ok()?),
            merge_details: |ours, imported| {
                let (ours, imported) = (ours.draft::<G>().ok()?, imported.draft::<G>().ok()?);
                Some(G::merge_details(ours.details, imported.details).write())
            },
            counts_for_records: G::counts_for_records,
        }
    }

    pub fn find<'a>(games: &'a [Self], slug: &str) -> Option<&'a Self> {
        games.iter().find(|game| game.slug == slug)
    }
}
