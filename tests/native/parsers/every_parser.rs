//! Gives one input to every parser, for `cargo fuzz` and for a quick seeded test.

use super::friends_links::open_as_friends_link;
use super::readings::check_readings;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::puzzles::PuzzleSet;
use fourfold_core::calendar::Day;
use fourfold_core::playthrough::Environment;
use fourfold_games::list::descriptors;
use fourfold_games::open::reading::Reading;
use fourfold_saves::export_file::{self, ExportFile};
use fourfold_saves::import::ImportMode;
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::session::{Session, Wanted};
use fourfold_saves::store::Store;
use fourfold_twenty48::game::Twenty48;

/// Panics if a parser does, or if what one accepts cannot be read back.
pub fn read_every_way(bytes: &[u8]) {
    let (text, kinds) = (String::from_utf8_lossy(bytes), descriptors());
    if let Some(puzzles) = PuzzleSet::decode(bytes) {
        puzzles.get(1);
    }
    for kind in &kinds {
        let _ = (kind.check_link)(&text);
    }
    open_as_friends_link(bytes);
    if let [Reading::Export { json, .. }] = &check_readings(&text)[..] {
        import_and_export(export_file::read(json, &kinds).unwrap(), ImportMode::File);
    }
    if let Ok(stored) = serde_json::from_str(&text) {
        import_and_export(ExportFile { stored, ..ExportFile::default() }, ImportMode::Migration);
    }
}

fn import_and_export(file: ExportFile, mode: ImportMode) {
    let empty = || (Store::in_memory(Default::default()), MemoryDatabase::default());
    let (mut store, mut database) = empty();
    if database.import(&mut store, file, descriptors(), mode).is_err() {
        return;
    }
    let at = Environment { now: 1, today: Day(1), random: 1 };
    database.read(&mut store, |transaction| {
        Session::<ConnectFour>::open(transaction, &Wanted::Last, &Default::default(), at);
        Session::<Twenty48>::open(transaction, &Wanted::Last, &Default::default(), at);
    });
    let exported = export_file::read(&database.export(&mut store, &descriptors()), &descriptors());
    let (mut store, mut database) = empty();
    database.import(&mut store, exported.unwrap(), descriptors(), ImportMode::File).unwrap();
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
        fn so_can_a_save_or_an_export_with_one_byte_changed(
            mut bytes in prop::sample::select(vec![
                include_bytes!("../../fixtures/export-v1.json").to_vec(),
                include_bytes!("../../fixtures/export-v3.json").to_vec(),
                include_bytes!("../../fixtures/storage-v1.json").to_vec(),
                include_bytes!("../../fixtures/storage-v2.json").to_vec(),
            ]),
            place: prop::sample::Index,
            byte in 32..127u8,
        ) {
            *place.get_mut(&mut bytes) = byte;
            read_every_way(&bytes);
        }
    }
}
