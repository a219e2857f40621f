//! Saves under undo, several tabs, a full storage and damage.

use super::*;
use fourfold_core::game::MAX_MOVES;
use fourfold_core::history::History;
use fourfold_core::input_error::InputError;
use fourfold_games::home_markup::GamesPlayed;
use fourfold_games::today::Today;
use fourfold_saves::store::{StorageProblem, Unreadable};
use proptest::prelude::*;

fn long_game(device: &Device, moves: usize) -> Tab<Twenty48> {
    let mut tab = device.follow_link("seed=3&size=6");
    tab.slide(moves, 0);
    tab
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn a_killed_page_and_an_export_give_back_the_game_after_any_moves_undos_and_commits(
        runs in prop::collection::vec((0..600usize, 0..400usize, any::<bool>()), 1..5),
    ) {
        let (device, other) = (Device::default(), Device::default());
        let mut tab = long_game(&device, 1);
        for (turn, (moves, undos, commits)) in runs.into_iter().enumerate() {
            tab.slide(moves, turn);
            prop_assert!(!commits || tab.commit());
            (0..undos).for_each(|_| _ = tab.act(TileAction::Undo));
            let loaded = device.open::<Twenty48>();
            prop_assert_eq!(loaded.game(), tab.game());
            prop_assert!(device.contents().len() <= 2);
        }
        prop_assert_eq!(other.import(&device.export()).unwrap().games, 1);
        prop_assert_eq!(other.facts(), device.facts());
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
    let (early, _, late) = (written_by(600), written_by(3000), written_by(600));
    assert!(late < early * 3 / 2, "{early} then {late}");
}

#[test]
fn a_move_reads_nothing_of_the_database_and_a_page_no_more_of_it_with_many_games() {
    let rows_read = |games: u64| {
        let device = Device::default();
        for seed in 0..games {
            let mut tab: Tab<Twenty48> = device.follow_link(&format!("seed={seed}"));
            tab.slide(2, 0);
            tab.commit();
        }
        device.database.borrow_mut().rows_read = 0;
        device.read(|it| (GamesPlayed::read(it), Today::read(it, TODAY)));
        device.read(|it| lookup::merged_lists(it, &SLUGS, &[GameList::Unfinished], 20));
        let mut tab: Tab<Twenty48> = device.open();
        let opened = device.database.borrow().rows_read;
        tab.slide(10, 0);
        assert_eq!(device.database.borrow().rows_read, opened);
        opened
    };
    assert_eq!(rows_read(25), rows_read(150));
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
fn moves_are_kept_while_either_storage_has_room_and_the_warning_says_when_neither_has() {
    let device = Device::with_discs("44");
    let mut tab = device.open();
    let full = |is_losing_moves| {
        Some(StorageProblem::Database { error: StorageError::Full, is_losing_moves })
    };
    device.is_full.set(true);
    tab.drop_discs("5");
    assert!(tab.commit());
    assert_eq!((device.reloaded().as_str(), tab.store.problem()), ("445", None));

    device.database.borrow_mut().commits_left = Some(0);
    tab.drop_discs("3");
    assert!(!tab.commit());
    assert_eq!((device.reloaded().as_str(), tab.store.problem()), ("445", full(true)));
    let export = device.database.borrow_mut().export(&mut tab.store, &descriptors());
    assert!(export.contains(r#""moves":"4453""#));

    device.is_full.set(false);
    tab.drop_discs("1");
    assert_eq!((device.reloaded().as_str(), tab.store.problem()), ("44531", full(false)));
    device.database.borrow_mut().commits_left = None;
    assert!(tab.commit());
    assert_eq!((tab.store.problem(), device.contents()), (None, BTreeMap::new()));
}

type Spoiler = fn(&mut Row);

const SPOILERS: [(Spoiler, Unreadable); 4] = [
    (|row| row.value = "garbage".into(), Unreadable::Damaged),
    (|row| row.value.truncate(row.value.len() - 2), Unreadable::Damaged),
    (|row| row.value = row.value.replace(r#""version":3"#, r#""version":4"#), Unreadable::Newer),
    (|row| row.moves = "4444444".into(), Unreadable::Damaged),
];

/// Spoils the only game, and gives its row.
fn spoil(device: &Device, spoiler: Spoiler) -> Rc<Row> {
    device.write(|_| ());
    let key = &device.listed()[0].key;
    let mut database = device.database.borrow_mut();
    let row = database.rows.get_mut(key).unwrap();
    spoiler(Rc::make_mut(row));
    Rc::make_mut(row).revision += 1;
    row.clone()
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    for (spoiler, cause) in SPOILERS {
        let device = Device::with_discs("44");
        let spoiled = spoil(&device, spoiler);
        let mut tab = device.open();
        tab.drop_discs("12");
        tab.commit();
        assert_eq!(
            tab.store.problem(),
            Some(StorageProblem::Unreadable { kind: "game".into(), why: cause })
        );
        assert_eq!(
            (device.reloaded().as_str(), &device.database.borrow().rows[&spoiled.key]),
            ("12", &spoiled)
        );
        tab.store.remove_unreadable();
        tab.commit();
        assert_eq!(device.read(|it| lookup::count(it, &SLUGS, &[GameList::Unfinished])), 1);
    }
}

#[test]
fn a_game_that_is_spoiled_under_a_tab_goes_on_under_another_id() {
    for (spoiler, _) in SPOILERS {
        let device = Device::with_discs("44");
        let mut tab: Tab<ConnectFour> = device.open();
        let spoiled = spoil(&device, spoiler);
        tab.follow();
        tab.drop_discs("5");
        tab.commit();
        assert_eq!(
            (device.reloaded().as_str(), &device.database.borrow().rows[&spoiled.key]),
            ("445", &spoiled)
        );
    }
}

#[test]
fn the_game_on_screen_is_saved_again_when_its_save_goes() {
    let device = Device::default();
    let mut tab = long_game(&device, 1000);
    for moves_unawares in [0, 2] {
        tab.commit();
        device.database.borrow_mut().rows.clear();
        tab.slide(moves_unawares, 0);
        tab.commit();
        tab.follow();
        assert_eq!(device.open::<Twenty48>().game(), tab.game());
    }
}

#[test]
fn a_deleted_game_can_be_restored_for_thirty_days() {
    let device = Device::default();
    let mut tab = long_game(&device, 510);
    let (id, before) = (tab.game().id, device.facts());
    for (days, is_restored) in [(29, true), (30, false)] {
        device.delete(id);
        tab.follow();
        tab.act(TileAction::Wait { elapsed: 5 });
        pass_days(days);
        device.erase_deleted_by(trash::expiry(now()));
        tab.follow();
        assert_eq!(device.listed(), []);
        assert_eq!(device.set_status(id, GameStatus::Listed), is_restored);
        assert_eq!(device.facts() == before, is_restored);
    }
    assert_eq!(device.facts()[0].moves, "");
    tab.slide(1, 0);
    assert_eq!(device.open::<Twenty48>().played().len(), 511);
}

#[test]
fn a_deleted_game_that_autoplay_changed_comes_back_as_it_was_played() {
    let device = Device::default();
    let mut tab = long_game(&device, 510);
    let game = tab.game().id;
    device.delete(game);
    tab.follow();
    (0..200).for_each(|_| assert!(tab.act(TileAction::Undo)));
    for _ in 0..230 {
        let board = tab.game().position().board;
        let direction = *Direction::ALL.iter().rfind(|&&way| board.slide(way).is_some()).unwrap();
        assert!(tab.act(TileAction::EngineSlides { direction, game, board, elapsed: 0 }));
    }
    assert_eq!(device.listed(), []);
    tab.slide(1, 0);
    assert_eq!(device.open::<Twenty48>().played(), tab.played());
}

#[test]
fn a_damaged_setting_is_left_as_it_is_and_exported_while_a_new_choice_lasts_the_visit() {
    let mut device = Device::default();
    device.set("setting:theme", "garbage").unwrap();
    let mut store = device.store();
    store.set_setting("theme", "dark");
    assert_eq!(store.setting("theme").unwrap(), "dark");
    let problem = StorageProblem::Unreadable { kind: "setting".into(), why: Unreadable::Damaged };
    assert_eq!(store.problem(), Some(problem));
    let export = device.database.borrow_mut().export(&mut store, &descriptors());
    assert!(export.contains(r#""stored":{"setting:theme":"garbage"}"#));
    store.remove_unreadable();
    assert_eq!(device.store().setting("theme").unwrap(), "dark");
}
