//! Exports and imports.

use super::*;
use crate::support::product_source;
use fourfold_games::import_words;
use fourfold_saves::blocks::BLOCK_MOVES;
use fourfold_saves::record::{self};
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
fn an_import_brings_back_a_game_that_was_deleted_or_erased() {
    let device = Device::with_discs("1212121");
    let (export, before) = (device.export(), device.listed());
    trash::delete(&mut device.store(), before[0].id, environment().now);
    assert_eq!((games_added(&device, &export), device.listed()), (1, before.clone()));
    device.erase(before[0].id);
    assert_eq!(games_added(&device, &export), 1);
    assert_eq!(lookup::entries(&mut device.store()), before);
}

#[test]
fn a_refused_import_changes_nothing_and_gives_a_plain_reason() {
    let device = Device::with_discs("11");
    let before = device.contents();
    let changed = |from: &str, to: &str| RELEASED.replacen(from, to, 1);
    for (json, reason) in [
        (
            RELEASED[..RELEASED.len() / 2].to_owned(),
            "not a whole Fourfold export: it was cut short",
        ),
        (changed(r#""version":1"#, r#""version":3"#), "newer version"),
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
        (changed(r#""3324""#, r#""lots""#), "not a whole number"),
    ] {
        let said = import_words::refused(&device.import(&json).unwrap_err());
        assert!(said.contains(reason), "{said}");
    }
    assert_eq!(device.contents(), before);
}

#[test]
fn a_drill_whose_position_cannot_be_read_holds_nothing_else_up() {
    let json = RELEASED.replace("moves=223&size=5x4", "moves=9");
    let report = import_words::report(&Device::default().import(&json).unwrap());
    assert_eq!(report, "Imported 3 games. 1 item could not be read and stayed in the file.");
}

#[test]
fn the_export_of_a_full_storage_restores_the_latest_games_and_names_the_rest() {
    let (device, empty) = (Device::with_discs("1212121"), Device::default());
    let mut tab = device.open();
    tab.new_game();
    tab.drop_discs("44");
    let room = Some(device.used() + 50);
    device.quota.set(room);
    empty.quota.set(room);
    tab.new_game();
    tab.drop_discs("123");
    assert!(tab.store.trouble().is_some());
    let imported = empty.import(&backup::export(&mut tab.store, &descriptors())).unwrap();
    assert_eq!(empty.headings(), ["Unfinished after 3 moves", "Unfinished after 2 moves"]);
    let report = import_words::report(&imported);
    assert!(
        report.contains("no room for: Red won in 7 moves (Connect Four 7×6, two players)."),
        "{report}"
    );
}

#[test]
fn an_import_does_the_same_work_for_each_game() {
    let game = |number: usize, id: usize| {
        let moves = format!("{}{}{}", number % 7 + 1, number / 7 % 7 + 1, number / 49 % 7 + 1);
        json!({"id": format!("{id:016x}"), "game": "connect-four", "setup": "", "notes": "",
            "moves": moves, "cursor": 3, "started": number, "updated": number})
    };
    for share_an_id in [false, true] {
        let games: Vec<Value> =
            (0..1000).map(|n| game(n, if share_an_id { 1 } else { n })).collect();
        let (device, json) =
            (Device::default(), json!({"format": "fourfold", "version": 1, "games": games}));
        assert_eq!([(); 2].map(|()| games_added(&device, &json.to_string())), [1000, 0]);
        assert!(device.reads.get() < 12_000, "{}", device.reads.get());
    }
}

#[test]
fn what_this_version_does_not_know_is_still_exported() {
    let mut device = Device::with_discs("44");
    device.set("trophy:1", "as it was").unwrap();
    device.set("setting:theme", "garbage").unwrap();
    let export: Value = serde_json::from_str(&device.export()).unwrap();
    assert_eq!(export["stored"], json!({"trophy:1": "as it was", "setting:theme": "garbage"}));
    assert_eq!(Device::default().import(&export.to_string()).unwrap().unreadable, 2);
}

#[test]
fn a_damaged_game_is_exported_with_its_blocks_and_costs_no_search_of_the_storage() {
    let mut device = Device::default();
    device.follow_link("seed=3&size=6").slide(BLOCK_MOVES + 1, 0);
    let entry = device.listed().remove(0);
    let (key, text) = (lookup::key(entry.id), record::encode(&entry));
    device.set(&key, &text.replace(r#""cursor":501"#, r#""cursor":502"#)).unwrap();
    let export: Value = serde_json::from_str(&device.export()).unwrap();
    assert_eq!((export["stored"].as_object().unwrap().len(), &export["games"]), (2, &json!([])));

    let without_block = |id| {
        let entry = Entry { id: GameId(id), ..entry.clone() };
        (lookup::key(entry.id), record::encode(&entry))
    };
    let stored: BTreeMap<_, _> = (0..2000).map(without_block).collect();
    let many = Device { texts: Rc::new(stored.into()), ..Device::default() };
    assert_eq!(Device::default().import(&many.export()).unwrap().unreadable, 2000);
    assert!(many.listings.get() < 5);
}

#[test]
fn every_kind_of_record_is_listed_and_has_a_key_of_its_own() {
    let source = product_source();
    let kinds: Vec<&str> = (source.split("Record for ").skip(1))
        .map(|body| body.split_once("const KIND").unwrap().1.split('"').nth(1).unwrap())
        .collect();
    assert!(kinds.contains(&"game") && kinds.contains(&"tiles") && kinds.contains(&"match"));
    assert_eq!(BTreeSet::from_iter(&kinds).len(), kinds.len(), "two share a key: {kinds:?}");

    let is_listed = |kind: &&str| backup::kind_of(&descriptors(), &format!("{kind}:")).is_some();
    let unlisted: Vec<_> = kinds.into_iter().filter(|kind| !is_listed(kind)).collect();
    // A block of moves is exported and checked as a part of its game.
    assert_eq!(unlisted, ["moves"], "any other belongs in a RECORD_KINDS");
}
