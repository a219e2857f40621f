//! Saves under undo, several tabs, a full storage and damage.

use super::*;
use fourfold_connect_four_rules::Column;
use fourfold_core::game::MAX_MOVES;
use fourfold_core::history::History;
use fourfold_core::input_error::InputError;
use fourfold_saves::blocks::BLOCK_MOVES;
use fourfold_saves::store::{StorageProblem, Unreadable};
use proptest::prelude::*;

fn long_game(device: &Device, moves: usize) -> Tab<Twenty48> {
    let mut tab = device.follow_link("seed=3&size=6");
    tab.slide(moves, 0);
    tab
}

fn block_keys(device: &Device) -> Vec<String> {
    device.store().names("moves:").iter().map(|name| format!("moves:{name}")).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn a_reload_and_an_export_give_back_the_game_after_any_moves_and_undos(
        runs in prop::collection::vec((0..600usize, 0..400usize), 1..5),
    ) {
        let (device, other) = (Device::default(), Device::default());
        let mut tab = long_game(&device, 1);
        for (turn, (moves, undos)) in runs.into_iter().enumerate() {
            tab.slide(moves, turn);
            (0..undos).for_each(|_| _ = tab.act(TileAction::Undo));
            let loaded = device.open::<Twenty48>();
            prop_assert_eq!(loaded.game(), tab.game());
        }
        pass_days(1);
        trash::purge_expired(&mut device.store(), &descriptors(), environment().now);
        prop_assert_eq!(other.import(&device.export()).unwrap().games, 1);
        prop_assert_eq!(other.values(), device.values());
    }
}

#[test]
fn undo_then_the_same_move_gives_the_same_tile() {
    let mut tab: Tab<Twenty48> = Device::default().follow_link("seed=7&moves=LURD");
    let before = tab.game().position().clone();
    tab.act(TileAction::Undo);
    tab.act(TileAction::Slide { direction: Direction::Down, elapsed: 0 });
    assert_eq!(tab.game().position(), &before);
}

#[test]
fn a_late_move_writes_about_as_much_as_an_early_one() {
    let device = Device::default();
    let mut tab = long_game(&device, 0);
    let mut written_by = |moves| {
        let before = device.bytes_written.get();
        tab.slide(moves, 0);
        device.bytes_written.get() - before
    };
    let (early, _, late) = (written_by(BLOCK_MOVES), written_by(3000), written_by(BLOCK_MOVES));
    assert!(late < early * 5 / 4, "{early} then {late}");
}

#[test]
fn a_move_that_sets_no_record_is_one_read_and_one_write() {
    let device = Device::default();
    let mut tiles = long_game(&device, 300);
    tiles.act(TileAction::NewGame(None));
    tiles.slide(1, 0);
    let mut discs: Tab<ConnectFour> = device.open();
    discs.drop_discs("4");
    device.reads.set(0);
    device.writes.set(0);
    tiles.slide(10, 0);
    discs.drop_discs("45362");
    assert_eq!((device.reads.get(), device.writes.get()), (15, 15));
}

#[test]
fn the_first_move_on_a_long_link_touches_each_block_once() {
    let (device, source) = (Device::default(), long_game(&Device::default(), 10 * BLOCK_MOVES));
    let mut tab: Tab<Twenty48> = device.follow_link(&Twenty48::share_link(source.game()));
    tab.slide(1, 0);
    assert_eq!(block_keys(&device).len(), 10);
    assert!(device.reads.get() < 25 && device.writes.get() < 15);
}

#[test]
fn a_game_stops_at_a_million_moves() {
    let too_many = vec![Direction::Left; MAX_MOVES + 1];
    let replayed = History::<Twenty48>::replay(&Default::default(), &too_many);
    assert_eq!(replayed, Err(InputError::TooManyMoves));
}

#[test]
fn two_tabs_in_turn_lose_nothing_even_before_they_hear_of_each_other() {
    let device = Device::default();
    let (mut first, mut second) = (device.open(), device.open());
    first.drop_discs("44");
    second.drop_discs("5");
    first.drop_discs("3");
    assert_eq!(device.reloaded(), "4453");
    second.new_game();
    first.follow();
    assert_eq!(first.game().id, second.game().id);
}

#[test]
fn a_link_replaces_the_current_game_only_when_it_is_played_on() {
    let device = Device::with_discs("11");
    let mut linked = device.follow_link("moves=4453");
    linked.follow();
    assert_eq!(device.reloaded(), "11");
    linked.drop_discs("6");
    assert_eq!((device.reloaded().as_str(), device.listed().len()), ("44536", 2));
    device.follow_link("moves=445367").drop_discs("1");
    assert_eq!((device.reloaded().as_str(), device.listed().len()), ("4453671", 2));
}

#[test]
fn moves_made_while_storage_is_full_are_saved_once_there_is_room() {
    let device = Device::with_discs("1212121");
    let mut tab = device.open();
    let old = tab.game().id;
    tab.new_game();
    tab.drop_discs("44");
    device.quota.set(Some(device.used()));
    tab.drop_discs("53");
    assert_eq!(tab.store.trouble(), Some(StorageProblem::Full { games: 1 }));
    assert!(backup::export(&mut tab.store, &descriptors()).contains(r#""moves":"4453""#));
    assert_eq!(device.reloaded(), "44");
    trash::delete(&mut tab.store, old, environment().now);
    assert_eq!(tab.store.trouble(), Some(StorageProblem::Full { games: 2 }));
    trash::empty(&mut tab.store, &descriptors(), environment().now);
    assert_eq!((device.reloaded().as_str(), tab.store.trouble()), ("4453", None));
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    type Spoiler = fn(&str) -> String;
    let spoilers: [(Spoiler, Unreadable); 4] = [
        (|_| "garbage".into(), Unreadable::Damaged),
        (|text| text[..text.len() - 2].into(), Unreadable::Damaged),
        (|text| text.replace(r#""version":2"#, r#""version":3"#), Unreadable::Newer),
        (|text| text.replace(r#""moves":"44""#, r#""moves":"4444444""#), Unreadable::Damaged),
    ];
    for (spoil, cause) in spoilers {
        let device = Device::with_discs("44");
        let sound = device.contents();
        device.texts.borrow_mut().values_mut().for_each(|text| *text = spoil(text));
        let spoiled: Vec<_> =
            device.contents().into_iter().filter(|(key, text)| sound[key] != *text).collect();
        let mut tab = device.open();
        tab.drop_discs("12");
        assert!(
            matches!(tab.store.trouble(), Some(StorageProblem::Unreadable { why, .. }) if why == cause)
        );
        assert!(!spoiled.is_empty());
        assert!(spoiled.iter().all(|(key, text)| device.contents()[key] == *text));
        assert_eq!(device.reloaded(), "12");
    }
}

#[test]
fn the_game_on_screen_is_saved_again_when_its_save_goes() {
    let device = Device::default();
    let mut tab = long_game(&device, 2 * BLOCK_MOVES + 10);
    let losses: [fn(&Device); 2] = [
        |device| device.texts.borrow_mut().clear(),
        |device| device.store().remove(&block_keys(device)[0]),
    ];
    for lose in losses {
        lose(&device);
        tab.follow();
        assert_eq!(device.open::<Twenty48>().game(), tab.game());
        // No event tells a tab of what was done in that tab itself.
        lose(&device);
        tab.slide(2, 0);
        assert_eq!(device.listed()[0].cursor, tab.played().len());
        tab.resume(tab.game().id);
    }
}

#[test]
fn a_deleted_game_can_be_restored_for_thirty_days() {
    let device = Device::default();
    let mut tab = long_game(&device, BLOCK_MOVES + 10);
    let (id, before) = (tab.game().id, device.contents());
    for (days, is_restored) in [(29, true), (30, false)] {
        trash::delete(&mut device.store(), id, environment().now);
        tab.follow();
        tab.act(TileAction::Wait { elapsed: 5 });
        pass_days(days);
        trash::purge_expired(&mut device.store(), &descriptors(), environment().now);
        tab.follow();
        assert_eq!(device.listed(), []);
        trash::restore(&mut device.store(), id);
        assert_eq!(device.contents() == before, is_restored);
    }
    assert_eq!(block_keys(&device), [""; 0]);
    tab.slide(1, 0);
    assert_eq!(device.open::<Twenty48>().played().len(), BLOCK_MOVES + 11);
}

#[test]
fn a_deleted_game_that_autoplay_changed_comes_back_as_it_was_played() {
    let device = Device::default();
    let mut tab = long_game(&device, BLOCK_MOVES + 10);
    let game = tab.game().id;
    trash::delete(&mut device.store(), game, environment().now);
    tab.follow();
    (0..20).for_each(|_| assert!(tab.act(TileAction::Undo)));
    for _ in 0..30 {
        let board = tab.game().position().board;
        let direction = *Direction::ALL.iter().rfind(|&&way| board.slide(way).is_some()).unwrap();
        assert!(tab.act(TileAction::EngineSlides { direction, game, board, elapsed: 0 }));
    }
    tab.slide(1, 0);
    assert_eq!(device.open::<Twenty48>().played(), tab.played());
}

#[test]
fn a_game_that_is_spoiled_under_a_tab_goes_on_under_another_id() {
    let device = Device::with_discs("44");
    let mut tab: Tab<ConnectFour> = device.open();
    let key = lookup::key(tab.game().id);
    device.clone().set(&key, "garbage").unwrap();
    tab.act(Action::Drop(Column(4)));
    assert_eq!((device.reloaded().as_str(), device.contents()[&key].as_str()), ("445", "garbage"));
}
