//! Gives one input to every parser, for `cargo fuzz` and for a quick seeded test.

use super::catalogue::descriptors;
use super::open::{checks::check_readings, reading::Reading};
use crate::games::connect_four::game::ConnectFour;
use crate::games::connect_four::puzzles::PuzzleSet;
use crate::games::twenty48::game::Twenty48;
use crate::kit::calendar::Day;
use crate::kit::library::store::Store;
use crate::kit::library::{backup, import};
use crate::kit::playthrough::Circumstances;
use crate::kit::session::Session;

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
        let at = Circumstances { now: 1, today: Day(1), random: 1 };
        Session::<ConnectFour>::open(&mut store, at).follow(&mut store, at);
        Session::<Twenty48>::open(&mut store, at).follow(&mut store, at);
        backup::export(&mut store, &kinds);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn whatever_typed_text_opens_can_be_read_back(text in r#"(seed=|moves=|board=|packed=|size=|://|1024|[0-9a-dLx&#%,;.| \n\t"{}\[\]é→-]){0,40}"#) {
            read_every_way(text.as_bytes());
        }

        #[test]
        fn so_can_a_save_or_an_export_with_one_byte_changed(is_export: bool, place: prop::sample::Index, byte in 32..127u8) {
            let mut bytes = match is_export {
                true => include_bytes!("../../tests/fixtures/export-v1.json").to_vec(),
                false => include_bytes!("../../tests/fixtures/storage-v1.json").to_vec(),
            };
            *place.get_mut(&mut bytes) = byte;
            read_every_way(&bytes);
        }
    }
}
