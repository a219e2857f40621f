//! Opens the game that an address asks for, which takes the database a moment.

use crate::platform::{clock, database};
use crate::ui::notices::Notices;
use fourfold_core::game::{Draft, Game};
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::session::{Session, Wanted};
use fourfold_saves::storable::Storable;
use fourfold_text::t;

fn read_link<G: Game>(link: &str) -> Result<Option<Draft<G>>, InputError> {
    if let Some(draft) = G::read_link(&Params::parse(link), clock::random())? {
        return Ok(Some(draft));
    }
    match Params::parse(link.split_once('#').map_or("", |parts| parts.1)).first_non_tracking_name()
    {
        Some(name) => Err(InputError::UnknownName(name.to_owned())),
        None => Ok(None),
    }
}

/// The game that a link names, if any, without opening a session or saving it.
pub fn read_linked_game<G: Game>(link: &str) -> Result<Option<Playthrough<G>>, InputError> {
    read_link(link)?.map(|draft| Playthrough::new(draft, clock::environment())).transpose()
}

pub fn link_error_text(error: &InputError) -> String {
    t!(link_cannot_be_opened, cause = error.to_string())
}

/// The game that a link asks for. `None` if it names none, or cannot be read, which raises an alert.
pub fn wanted_by<G: Storable>(link: &str, notices: Notices) -> Option<Wanted<G>> {
    notices.clear_alert();
    let wanted = Params::parse(link).read("resume", Expected::Id).and_then(|id| match id {
        Some(id) => Ok(Some(Wanted::Saved(id))),
        None => Ok(read_linked_game(link)?.map(|game| Wanted::Link(Box::new(game)))),
    });
    wanted.map_err(|error| notices.alert(link_error_text(&error))).ok()?
}

/// Opens a game. Callers hold input until they show it, so that none is lost or goes to the game before.
pub async fn open<G: Storable>(wanted: Wanted<G>, first_details: G::Details) -> Session<G> {
    let at = clock::environment();
    database::read(|it| Session::open(it, &wanted, &first_details, at)).await
}
