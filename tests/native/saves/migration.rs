//! A migration loses and doubles nothing, whatever interrupts it or follows it.

use super::*;
use fourfold_connect_four_rules::messages::Level;
use fourfold_saves::store::{StorageProblem, Unreadable};
use serde_json::{Value, json};

const CLUB: &str = "vs=club&computer=yellow";

fn set(device: &Device, key: &str, version: u32, value: Value) {
    device.clone().set(key, &format!(r#"{{"version":{version},"value":{value}}}"#)).unwrap();
}

fn id(number: u64) -> String {
    GameId(number).to_string()
}

/// Saves a game against Club as version 2 did.
fn save_released(device: &Device, number: u64, moves: &str) {
    let head = json!({"id": id(number), "game": "connect-four", "setup": "", "notes": CLUB,
        "moves": moves, "cursor": moves.len(), "started": 1000 + number, "updated": 2000 + number});
    let entry = json!({"head": head, "cells": "", "marks": "columns=7&score=7"});
    set(device, &format!("game:{}", id(number)), 2, entry);
}

fn save_released_match(
    device: &Device,
    since: u64,
    earlier: &[u32],
    won: impl Iterator<Item = u64>,
) {
    let won: Vec<_> = won.map(id).collect();
    let record = json!({"since": since, "earlier": earlier, "won": won, "drawn": [], "lost": []});
    set(device, "match:computer-club", 1, record);
}

/// 300 wins, of which the last 200 are in the current match, with one more whose game is gone.
fn released_device() -> Device {
    let device = Device::default().with_released("storage-v2");
    (0..300).for_each(|number| save_released(&device, number, "1212121"));
    save_released_match(&device, 1100, &[2, 0, 5], (100..300).chain([999]));
    device
}

fn tally(device: &Device) -> [u32; 3] {
    device.follow_link::<ConnectFour>("vs=club").tally()
}

#[test]
fn totals_whose_games_are_unknown_are_carried_as_opening_balances() {
    let device = released_device();
    set(&device, "best:2048:4", 1, json!(20_000));
    set(&device, "tiles:2048:4", 1, json!({"top": 11, "times": [41_000]}));
    let moved = Device::default();
    device.migrate();
    for _ in 0..2 {
        moved.import(&device.export()).unwrap();
    }
    for device in [device, moved] {
        assert_eq!(tally(&device), [203, 0, 5]);
        let bests = device.follow_link::<Twenty48>("seed=1").other_bests();
        assert_eq!(bests, Bests { score: 20_000, tile: 11, times: vec![41_000] });
    }
}

#[test]
fn a_migration_that_is_killed_at_any_point_is_finished_by_the_next() {
    let whole = released_device();
    whole.migrate();
    for commits in 0..3 {
        let device = released_device();
        let before = device.contents();
        device.database.borrow_mut().commits_left = Some(commits);
        device.migrate();
        assert_eq!(device.contents(), before, "nothing goes until all is committed");
        device.database.borrow_mut().commits_left = None;
        device.migrate();
        assert_eq!((device.facts(), tally(&device)), (whole.facts(), [203, 0, 5]));
    }
    // Killed while it removes the keys, or overtaken there by another tab's migration.
    for removed in [1, 150, 305, 308] {
        let device = released_device();
        let before = device.contents();
        device.migrate();
        device.texts.borrow_mut().extend(before.into_iter().skip(removed));
        assert_eq!(device.migrate().problem(), None);
        assert_eq!((device.facts(), device.contents()), (whole.facts(), BTreeMap::new()));
    }
}

#[test]
fn an_old_tabs_late_move_and_win_are_added_once() {
    let device = released_device();
    save_released(&device, 300, "1212");
    device.migrate();
    // It takes a move back, plays another way and wins. Its record of the match has gone.
    save_released(&device, 300, "1213121");
    save_released_match(&device, 0, &[], [300].into_iter());
    for _ in 0..2 {
        device.migrate();
        assert_eq!((device.games::<ConnectFour>().len(), tally(&device)), (304, [204, 0, 5]));
        save_released(&device, 300, "1213121");
    }
}

#[test]
fn an_old_tab_that_saves_its_game_again_undoes_nothing() {
    let device = Device::default();
    save_released(&device, 1, "4455");
    device.migrate();
    let mut tab: Tab<ConnectFour> = device.open();
    tab.act(Action::Undo);
    tab.drop_discs("11");
    tab.choose(OpponentChoice::Computer(Level::Rookie));
    device.delete(GameId(1));
    let before = device.facts();
    save_released(&device, 1, "4455");
    set(&device, "current:connect-four", 2, json!({"id": id(1), "replaced": false}));
    device.migrate();
    assert_eq!(device.facts(), before);
    assert_eq!(device.open::<ConnectFour>().game(), tab.game());
}

#[test]
fn what_cannot_be_read_stays_where_it_is_with_its_blocks() {
    for (from, to, why) in [
        (r#""cursor":520"#, r#""cursor":521"#, Unreadable::Damaged),
        (
            r#"{"version":2,"value":{"head":{"id":"88"#,
            r#"{"version":9,"value":{"head":{"id":"88"#,
            Unreadable::Newer,
        ),
    ] {
        let device = Device::default().with_released("storage-v2");
        device.texts.borrow_mut().values_mut().for_each(|text| *text = text.replace(from, to));
        let mut left = device.contents();
        left.retain(|key, _| key.contains("88e8ef5cd70a8d5b"));
        let problem = device.migrate().problem();
        assert_eq!(problem, Some(StorageProblem::Unreadable { kind: "game".into(), why }));
        assert_eq!((device.contents(), left.len()), (left.clone(), 2));
        assert_eq!(device.follow_link::<Twenty48>("seed=1&size=6").best(), 9476);
    }
}
