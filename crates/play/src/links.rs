//! The game that an address asks for.

use fourfold_core::game::Game;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Environment, Playthrough};
use fourfold_saves::session::Wanted;
use fourfold_saves::storable::Storable;
use fourfold_text::t;

/// The game that a link names, if any, without opening a session or saving it.
pub fn linked_game<G: Game>(
    link: &str,
    at: Environment,
) -> Result<Option<Playthrough<G>>, InputError> {
    if let Some(draft) = G::read_link(&Params::parse(link), at.seed())? {
        return Playthrough::new(draft, at).map(Some);
    }
    match Params::parse(link.split_once('#').map_or("", |parts| parts.1)).first_non_tracking_name()
    {
        Some(name) => Err(InputError::UnknownName(name.to_owned())),
        None => Ok(None),
    }
}

/// The saved or linked game that a link asks for, if it names one.
pub fn wanted_by<G: Storable>(
    link: &str,
    at: Environment,
) -> Result<Option<Wanted<G>>, InputError> {
    Ok(match Params::parse(link).read("resume", Expected::Id)? {
        Some(id) => Some(Wanted::Saved(id)),
        None => linked_game(link, at)?.map(|game| Wanted::Link(Box::new(game))),
    })
}

pub fn error_text(error: &InputError) -> String {
    t!(link_cannot_be_opened, cause = error.to_string())
}
