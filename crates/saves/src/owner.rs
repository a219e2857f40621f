//! The settings that say who this device's owner is. Unlike the others, they go into an export, so
//! that the owner is still one person in their friends' standings on the next device.

use crate::store::Store;
use fourfold_core::user_text::plain_name;
use std::collections::BTreeMap;

/// The name by which friends know the owner.
pub const OWNER_NAME: &str = "name";
/// The owner's id in standings, from the first time that they send a score.
pub const OWN_PLAYER: &str = "player";
/// The ids of those whom the owner has removed from the standings, with spaces between.
pub const REMOVED_PLAYERS: &str = "removed-players";

const SETTINGS: [&str; 3] = [OWNER_NAME, OWN_PLAYER, REMOVED_PLAYERS];

/// The values of those settings, by their names.
pub type Owner = BTreeMap<String, String>;

pub fn read(store: &mut Store) -> Owner {
    SETTINGS.into_iter().filter_map(|name| Some((name.to_owned(), store.setting(name)?))).collect()
}

/// Makes an export's owner this device's, unless someone has already sent a score from here or
/// given another name.
pub fn adopt(store: &mut Store, owner: &Owner) {
    let here = read(store);
    let is_named_otherwise = here
        .get(OWNER_NAME)
        .is_some_and(|name| !name.is_empty() && owner.get(OWNER_NAME) != Some(name));
    if here.contains_key(OWN_PLAYER) || is_named_otherwise {
        return;
    }
    for (name, value) in owner.iter().filter(|(name, _)| SETTINGS.contains(&name.as_str())) {
        let value = if name == OWNER_NAME { plain_name(value) } else { value.clone() };
        store.set_setting(name, &value);
    }
}
