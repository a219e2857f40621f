//! Saving, tabs and exports, with real games on a storage that can be filled and spoiled.

use super::catalogue::kinds;
use crate::games::connect_four::game::ConnectFour;
use crate::games::twenty48::game::Twenty48;
use crate::games::twenty48::rules::Direction;
use crate::kit::game::{Game, MAX_MOVES, from_letters, to_letters};
use crate::kit::history::History;
use crate::kit::input_error::InputError;
use crate::kit::library::backup::{self, ImportError};
use crate::kit::library::store::{Backend, Refusal, Store};
use crate::kit::library::{drills, shelf};
use crate::kit::link::Params;
use crate::kit::session::{Fresh, Session};
use crate::kit::testing::seeded;
use proptest::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// One browser's storage, which each of its tabs opens.
#[derive(Clone, Default)]
struct Device {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    bytes_written: Rc<Cell<usize>>,
}

impl Device {
    fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }
}

impl Backend for Device {
    fn get(&self, key: &str) -> Result<Option<String>, Refusal> {
        Ok(self.entries.borrow().get(key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        let replaced = self.entries.borrow().get(key).map_or(0, String::len);
        if self.quota.get().is_some_and(|quota| self.used() - replaced + text.len() > quota) {
            return Err(Refusal::Full);
        }
        self.bytes_written.set(self.bytes_written.get() + text.len());
        self.entries.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

fn fresh() -> Fresh {
    thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
    COUNT.set(COUNT.get() + 1);
    Fresh { id: COUNT.get(), seed: COUNT.get(), now: COUNT.get() }
}

fn visit<G: Game>(link: &str) -> Session<G> {
    Session::visit(G::read_link(&Params::parse(link), 1).unwrap().unwrap(), fresh()).unwrap()
}

fn drop_discs(game: &mut Session<ConnectFour>, store: &mut Store, columns: &str) {
    for column in from_letters(columns).unwrap() {
        game.follow(store, fresh);
        game.play(column).unwrap();
        game.keep(store, fresh().now);
    }
}

fn slide(game: &mut Session<Twenty48>, store: &mut Store, moves: usize, turn: usize) {
    for count in 0..moves {
        game.follow(store, fresh);
        assert!((0..4).any(|tried| game.play(Direction::ALL[(count + turn + tried) % 4]).is_ok()));
        game.keep(store, fresh().now);
    }
}

fn reloaded(device: &Device) -> String {
    to_letters(Session::<ConnectFour>::open(&mut device.tab(), fresh()).history().played())
}

fn device_with(columns: &str) -> Device {
    let device = Device::default();
    let mut store = device.tab();
    drop_discs(&mut Session::open(&mut store, fresh()), &mut store, columns);
    device
}

fn import(device: &Device, json: &str) -> Result<usize, ImportError> {
    backup::import(&mut device.tab(), &kinds(), json).map(|imported| imported.games)
}

fn export(device: &Device) -> String {
    backup::export(&mut device.tab(), &kinds())
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_reload_and_an_export_give_back_the_game_after_any_moves_and_undos(runs in prop::collection::vec((0..300usize, 0..300usize), 1..6)) {
        let (device, other) = (Device::default(), Device::default());
        let mut store = device.tab();
        let mut game = visit::<Twenty48>("seed=3&size=6");
        for (turn, (moves, undos)) in runs.into_iter().enumerate() {
            slide(&mut game, &mut store, moves + 1, turn);
            game.seek(game.history().cursor().saturating_sub(undos));
            game.save(&mut store, 1);
            let loaded = Session::<Twenty48>::open(&mut device.tab(), fresh());
            prop_assert_eq!(loaded.history(), game.history());
        }
        prop_assert_eq!(import(&other, &export(&device)), Ok(1));
        prop_assert_eq!(other.contents(), device.contents());
    }
}

#[test]
fn undo_then_the_same_move_gives_the_same_tile() {
    let mut game = visit::<Twenty48>("seed=7&moves=LURD");
    let before = game.position().clone();
    game.seek(3);
    game.play(Direction::Down).unwrap();
    assert_eq!(game.position(), &before);
}

#[test]
fn a_late_move_writes_about_as_much_as_an_early_one() {
    let device = Device::default();
    let (mut store, mut game) = (device.tab(), visit::<Twenty48>("seed=3&size=6"));
    let mut written_by = |moves| {
        let before = device.bytes_written.get();
        slide(&mut game, &mut store, moves, 0);
        device.bytes_written.get() - before
    };
    let (early, _, late) = (written_by(250), written_by(3000), written_by(250));
    assert!(late < early * 5 / 4, "{early} then {late}");
}

#[test]
fn a_game_stops_at_a_million_moves() {
    let too_many = vec![Direction::Left; MAX_MOVES + 1];
    assert_eq!(
        History::<Twenty48>::replay(&Default::default(), &too_many),
        Err(InputError::TooManyMoves)
    );
}

#[test]
fn two_tabs_in_turn_lose_nothing_even_before_they_hear_of_each_other() {
    let device = Device::default();
    let (mut left, mut right) = (device.tab(), device.tab());
    let (mut first, mut second) =
        (Session::open(&mut left, fresh()), Session::open(&mut right, fresh()));
    drop_discs(&mut first, &mut left, "44");
    drop_discs(&mut second, &mut right, "5");
    drop_discs(&mut first, &mut left, "3");
    assert_eq!(reloaded(&device), "4453");
}

#[test]
fn a_link_replaces_the_current_game_only_when_it_is_played_on() {
    let device = device_with("11");
    let (mut store, mut linked) = (device.tab(), visit("moves=4453"));
    linked.save(&mut store, 1);
    assert_eq!(reloaded(&device), "11");
    drop_discs(&mut linked, &mut store, "6");
    assert_eq!((reloaded(&device).as_str(), shelf::list(&mut store).len()), ("44536", 2));
    // The friend's reply is the same game, one move on.
    drop_discs(&mut visit("moves=445367"), &mut store, "1");
    assert_eq!((reloaded(&device).as_str(), shelf::list(&mut store).len()), ("4453671", 2));
}

#[test]
fn new_games_keep_the_played_one_and_leave_no_empty_ones() {
    let device = device_with("44");
    let mut store = device.tab();
    let mut game = Session::<ConnectFour>::open(&mut store, fresh());
    (0..3).for_each(|_| game.replace(&mut store, ConnectFour::first_game(0), fresh()));
    Session::<ConnectFour>::resume(&mut store, game.just_replaced().unwrap(), 1).unwrap();
    assert_eq!((reloaded(&device).as_str(), shelf::list(&mut store).len()), ("44", 1));
}

#[test]
fn moves_made_while_storage_is_full_are_saved_once_there_is_room() {
    let device = device_with("44");
    let mut store = device.tab();
    let mut game = Session::open(&mut store, fresh());
    device.quota.set(Some(device.used()));
    drop_discs(&mut game, &mut store, "53");
    assert!(store.trouble().unwrap().contains("full"));
    assert!(backup::export(&mut store, &kinds()).contains(r#""moves":"4453""#));
    assert_eq!(reloaded(&device), "44");
    device.quota.set(None);
    drop_discs(&mut game, &mut store, "6");
    assert_eq!((reloaded(&device).as_str(), store.trouble()), ("44536", None));
}

#[test]
fn what_cannot_be_read_is_never_written_over() {
    type Spoiler = fn(&str) -> String;
    let spoilers: [(Spoiler, &str); 4] = [
        (|_| "garbage".into(), "damaged"),
        (|text| text[..text.len() - 2].into(), "damaged"),
        (|text| text.replace(r#""version":1"#, r#""version":2"#), "newer version"),
        (|text| text.replace(r#""moves":"44""#, r#""moves":"4444444""#), "damaged"),
    ];
    for (spoil, cause) in spoilers {
        let device = device_with("44");
        let sound = device.contents();
        device.entries.borrow_mut().values_mut().for_each(|text| *text = spoil(text));
        let spoiled: Vec<_> =
            device.contents().into_iter().filter(|(key, text)| sound[key] != *text).collect();
        let mut store = device.tab();
        drop_discs(&mut Session::open(&mut store, fresh()), &mut store, "12");
        assert!(store.trouble().unwrap().contains(cause));
        assert!(
            !spoiled.is_empty()
                && spoiled.iter().all(|(key, text)| device.contents()[key] == *text)
        );
        assert_eq!(reloaded(&device), "12");
    }
}

#[test]
fn a_game_survives_storage_being_cleared_under_it() {
    let device = device_with("44");
    let mut store = device.tab();
    let mut game = Session::open(&mut store, fresh());
    device.entries.borrow_mut().clear();
    drop_discs(&mut game, &mut store, "5");
    assert_eq!(reloaded(&device), "445");
}

#[test]
fn an_import_adds_no_duplicates_and_keeps_both_endings_of_a_game() {
    let (home, away) = (device_with("44"), Device::default());
    assert_eq!([import(&away, &export(&home)), import(&away, &export(&home))], [Ok(1), Ok(0)]);
    for (device, columns) in [(&home, "1"), (&away, "7")] {
        let mut store = device.tab();
        drop_discs(&mut Session::open(&mut store, fresh()), &mut store, columns);
    }
    assert_eq!([import(&away, &export(&home)), import(&away, &export(&home))], [Ok(1), Ok(0)]);
    assert_eq!((reloaded(&away).as_str(), shelf::list(&mut away.tab()).len()), ("447", 2));
}

#[test]
fn a_failed_import_changes_nothing() {
    let (device, sound) = (device_with("11"), include_str!("../../tests/fixtures/export-v1.json"));
    let before = device.contents();
    for (json, cause) in [
        (sound[..sound.len() / 2].to_owned(), "not a whole Fourfold export"),
        (sound.replacen(r#""version":1"#, r#""version":2"#, 1), "newer version"),
        (
            sound.replace(r#""moves":"4453""#, r#""moves":"4444444""#),
            "Move 7 drops into column 4, which is full",
        ),
    ] {
        assert!(import(&device, &json).unwrap_err().to_string().contains(cause), "{cause}");
    }
    device.quota.set(Some(device.used() + 700));
    assert_eq!(import(&device, sound), Err(ImportError::Full));
    assert_eq!(device.contents(), before);
}

#[test]
fn the_first_formats_still_open_whole() {
    let stored = Device::default();
    *stored.entries.borrow_mut() =
        serde_json::from_str(include_str!("../../tests/fixtures/storage-v1.json")).unwrap();
    let (imported, rescued) = (Device::default(), Device::default());
    import(&imported, include_str!("../../tests/fixtures/export-v1.json")).unwrap();
    import(
        &rescued,
        &serde_json::json!({"format": "fourfold", "version": 1, "stored": stored.contents()})
            .to_string(),
    )
    .unwrap();
    for device in [stored, imported, rescued] {
        let mut store = device.tab();
        let four = Session::<ConnectFour>::open(&mut store, fresh());
        assert_eq!(
            (to_letters(four.history().moves()).as_str(), four.history().cursor()),
            ("4453", 3)
        );
        assert_eq!(four.notes.tally.red, 1);
        let tiles = Session::<Twenty48>::open(&mut store, fresh());
        assert_eq!(
            (tiles.history().cursor(), tiles.position().score, tiles.notes.assisted),
            (301, 3324, true)
        );
        assert_eq!(shelf::best_score(&mut store, "2048:6:assisted"), tiles.position().score);
        assert_eq!(store.get::<String>("setting:theme").as_deref(), Some("dark"));
        assert_eq!(
            (shelf::list(&mut store).len(), drills::all(&mut store).len(), store.trouble()),
            (3, 1, None)
        );
    }
}
