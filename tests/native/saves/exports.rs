//! Exports and imports.

use super::*;
use crate::support::product_source;
use fourfold_games::import_words;
use fourfold_saves::kinds::kind_of;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const RELEASED: &str = include_str!("../../fixtures/export-v1.json");

fn games_added(device: &Device, json: &str) -> usize {
    device.import(json).unwrap().games
}

#[test]
fn an_import_adds_no_duplicates_and_keeps_both_endings_of_a_game() {
    let (home, away) = (Device::with_discs("44"), Device::default());
    assert_eq!([(); 2].map(|()| games_added(&away, &home.export())), [1, 0]);
    home.open().drop_discs("1");
    away.open().drop_discs("7");
    assert_eq!([(); 2].map(|()| games_added(&away, &home.export())), [1, 0]);
    assert_eq!((away.reloaded().as_str(), away.listed().len()), ("447", 2));
    home.open().drop_discs("2");
    for (to, from) in [(&away, &home), (&home, &away), (&away, &home), (&home, &away)] {
        games_added(to, &from.export());
    }
    assert_eq!((home.listed().len(), away.listed().len()), (2, 2));
}

#[test]
fn a_game_that_was_undone_here_and_won_elsewhere_is_finished() {
    let (home, away) = (Device::with_discs("1212121"), Device::default());
    home.open::<ConnectFour>().act(Action::Undo);
    let undone = home.export();
    games_added(&away, &undone);
    away.open().drop_discs("1");
    assert_eq!([games_added(&home, &away.export()), games_added(&home, &undone)], [1, 0]);
    assert_eq!(home.headings(), ["Red won in 7 moves"]);
}

#[test]
fn an_import_brings_back_a_deleted_game_but_an_erased_one_only_when_asked() {
    let device = Device::with_discs("1212121");
    let (export, before, id) = (device.export(), device.facts(), device.listed()[0].id);
    device.delete(id);
    assert_eq!((games_added(&device, &export), device.facts()), (1, before.clone()));
    device.erase(id);
    let report = import_words::report(&device.import(&export).unwrap());
    assert_eq!(
        (report.as_str(), device.listed()),
        ("1 game that you erased here was left out.", vec![])
    );
    assert_eq!(device.import_as(&export, ImportMode::FileWithErased).unwrap().games, 1);
    assert_eq!(device.facts(), before);
}

#[test]
fn an_import_brings_no_settings() {
    let device = Device::default();
    device.import(&RELEASED.replace("setting:theme", "setting:language")).unwrap();
    assert_eq!((device.listed().len(), device.contents()), (3, BTreeMap::new()));
}

#[test]
fn a_refused_import_changes_nothing_and_gives_a_plain_reason() {
    let device = Device::with_discs("11");
    let before = device.facts();
    let changed = |from: &str, to: &str| RELEASED.replacen(from, to, 1);
    for (json, reason) in [
        (
            RELEASED[..RELEASED.len() / 2].to_owned(),
            "not a whole Fourfold export: it was cut short",
        ),
        (changed(r#""version":1"#, r#""version":4"#), "newer version"),
        (changed(r#""format":"fourfold""#, r#""format":7"#), "not a Fourfold export"),
        (changed(r#""cursor":3,"#, r#""cursor":"3","#), "missing or of the wrong kind at line 1"),
        (changed(r#""drills":["#, r#""drills":[,"#), "garbled at line 1"),
        (
            changed(r#""moves":"4453""#, r#""moves":"4444444""#),
            "Game 2 in that export cannot be read. Move 7 drops",
        ),
        (
            changed("1798195374177", "18446744073709551615"),
            "Game 3 in that export has an impossible date",
        ),
        (changed(r#""better":"4""#, r#""better":"""#), "A drill in that export has no answer"),
        (changed(r#""version":1"#, r#""version":0"#), "not a Fourfold export"),
        (device.export().replace("columns", "width"), "Game 1 in that export lacks a part"),
        (changed(r#""3324""#, r#""lots""#), "not a whole number"),
    ] {
        let said = import_words::refused(&device.import(&json).unwrap_err());
        assert!(said.contains(reason), "{said}");
    }
    assert_eq!(device.facts(), before);
}

#[test]
fn a_drill_whose_position_cannot_be_read_holds_nothing_else_up() {
    let json = RELEASED.replace("moves=223&size=5x4", "moves=9");
    let report = import_words::report(&Device::default().import(&json).unwrap());
    assert_eq!(report, "Imported 3 games. 1 item could not be read and stayed in the file.");
}

/// An export of version 2 with this many games, the first the oldest.
fn many_games(count: usize, id_of: fn(usize) -> usize) -> String {
    let game = |number: usize| {
        let moves = format!("{}{}{}", number % 7 + 1, number / 7 % 7 + 1, number / 49 % 7 + 1);
        json!({"id": format!("{:016x}", id_of(number)), "game": "connect-four", "setup": "", "notes": "",
            "moves": moves, "cursor": 3, "started": number, "updated": number})
    };
    json!({"format": "fourfold", "version": 2, "games": Vec::from_iter((0..count).map(game))})
        .to_string()
}

#[test]
fn an_import_that_runs_out_of_room_keeps_the_latest_games_and_can_be_made_again() {
    let (device, export) = (Device::default(), many_games(300, |number| number));
    device.database.borrow_mut().commits_left = Some(2);
    let report = import_words::report(&device.import(&export).unwrap());
    assert!(
        report.starts_with("Imported 249 games. The browser refused to store the last 51"),
        "{report}"
    );
    assert_eq!(device.listed().last().unwrap().updated, 51);
    assert_eq!(device.import(&export), Err(ImportError::Refused(StorageError::Full)));
    device.database.borrow_mut().commits_left = None;
    assert_eq!((games_added(&device, &export), device.listed().len()), (51, 300));
}

#[test]
fn an_import_does_the_same_work_for_each_game() {
    for id_of in [|number| number, |_| 1] {
        let (device, export) = (Device::default(), many_games(600, id_of));
        assert_eq!([(); 2].map(|()| games_added(&device, &export)), [600, 0]);
        assert!(device.database.borrow().rows_read < 3 * 600);
    }
}

#[test]
fn what_cannot_be_read_is_still_exported_but_never_a_seat() {
    let mut device = Device::with_discs("44").with_released("live-seat-v1");
    device.migrate();
    device.set("trophy:1", "as it was").unwrap();
    device.set("seat:2048:abc", "a private key").unwrap();
    let key = device.listed().remove(0).key;
    Rc::make_mut(device.database.borrow_mut().rows.get_mut(&key).unwrap()).moves = "4444444".into();
    let export: Value = serde_json::from_str(&device.export()).unwrap();
    assert!(export["stored"].as_object().unwrap().keys().eq([&key, "trophy:1"]));
    assert!(!export.to_string().contains("seat"));
    assert_eq!(Device::default().import(&export.to_string()).unwrap().unreadable, 2);
}

#[test]
fn the_crash_dialogs_export_has_the_moves_that_were_not_committed() {
    let (device, other) = (Device::default(), Device::default());
    let mut tab: Tab<Twenty48> = device.follow_link("seed=3&size=6");
    tab.slide(200, 0);
    tab.commit();
    tab.slide(5, 0);
    let parse = |row: &Rc<Row>| serde_json::from_str::<Value>(&row.to_json()).unwrap();
    let rows: Vec<_> = device.database.borrow().rows.values().map(parse).collect();
    let export =
        json!({"format": "fourfold", "version": 3, "rows": rows, "stored": device.contents()});
    assert_eq!(other.import(&export.to_string()).unwrap().unreadable, 0);
    assert_eq!(other.open::<Twenty48>().game(), tab.game());
}

#[test]
fn every_kind_of_record_is_listed_and_has_a_key_of_its_own() {
    let source = product_source();
    let kinds: Vec<&str> = (source.split("Record for ").skip(1))
        .map(|body| body.split_once("const KIND").unwrap().1.split('"').nth(1).unwrap())
        .collect();
    assert!(kinds.contains(&"drill") && kinds.contains(&"habits") && kinds.contains(&"puzzle"));
    assert_eq!(BTreeSet::from_iter(&kinds).len(), kinds.len(), "two share a key: {kinds:?}");

    let is_listed = |kind: &&str| kind_of(&descriptors(), &format!("{kind}:")).is_some();
    let unlisted: Vec<_> = kinds.into_iter().filter(|kind| !is_listed(kind)).collect();
    assert_eq!(unlisted, [""; 0], "each belongs in a RECORD_KINDS");
}
