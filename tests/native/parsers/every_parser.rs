//! Gives one input to every parser, for `cargo fuzz` and for a quick seeded test.

use super::readings::check_readings;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::puzzles::PuzzleSet;
use fourfold_core::calendar::Day;
use fourfold_core::playthrough::Environment;
use fourfold_games::list::descriptors;
use fourfold_games::open::reading::Reading;
use fourfold_saves::session::Session;
use fourfold_saves::store::Store;
use fourfold_saves::{backup, import};
use fourfold_twenty48::game::Twenty48;

/// Panics if a parser does, or if what one accepts cannot be read back.
pub fn read_every_way(bytes: &[u8]) {
    let (text, kinds) = (String::from_utf8_lossy(bytes), descriptors());
    let empty = || Store::in_memory(Default::default());
    if let Some(puzzles) = PuzzleSet::decode(bytes) {
        puzzles.get(1);
    }
    for kind in &kinds {
        let _ = (kind.check_link)(&text);
    }
    if let [Reading::Export { json, .. }] = &check_readings(&text)[..] {
        let mut store = empty();
        if import::import(&mut store, &kinds, json).is_ok() {
            let exported = backup::export(&mut store, &kinds);
            assert!(import::import(&mut empty(), &kinds, &exported).is_ok());
        }
    }
    if let Ok(entries) = serde_json::from_str::<std::collections::BTreeMap<String, String>>(&text) {
        let mut store = Store::in_memory(entries);
        let at = Environment { now: 1, today: Day(1), random: 1 };
        Session::<ConnectFour>::open(&mut store, at).follow(&mut store, at);
        Session::<Twenty48>::open(&mut store, at).follow(&mut store, at);
        backup::export(&mut store, &kinds);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        #[test]
        fn whatever_typed_text_opens_can_be_read_back(text in r#"(seed=|moves=|board=|packed=|size=|://|1024|[0-9a-dLx&#%,;.| \n\t"{}\[\]é→-]){0,40}"#) {
            read_every_way(text.as_bytes());
        }

        #[test]
        fn so_can_a_save_or_an_export_with_one_byte_changed(is_export: bool, place: prop::sample::Index, byte in 32..127u8) {
            let mut bytes = match is_export {
                true => include_bytes!("../../fixtures/export-v1.json").to_vec(),
                false => include_bytes!("../../fixtures/storage-v1.json").to_vec(),
            };
            *place.get_mut(&mut bytes) = byte;
            read_every_way(&bytes);
        }
    }
}
