//! What a browser's tabs share: the saves and the clock.

use super::Tab;
use fourfold_common::random::Random;
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::calendar::{DAY_MS, Day};
use fourfold_core::playthrough::Environment;
use fourfold_games::list::descriptors;
use fourfold_play::controller::Now;
use fourfold_play::rehearsal::Rehearsal;
use fourfold_saves::export_file;
use fourfold_saves::import::ImportMode;
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::row::Query;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use fourfold_study::learn::course::{Course, experience};
use fourfold_study::learn::path::{Path, path};
use fourfold_twenty48::game::Twenty48;
use serde_json::json;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Monday 21 December 2026. The clock starts at its noon.
pub const TODAY: Day = Day(20808);
pub const PUZZLES: &[u8] = include_bytes!("../../../../public/engines/connect-four.puzzles");

pub fn courses() -> Vec<Course> {
    vec![Course::of::<ConnectFour>(), Course::of::<Twenty48>()]
}

/// Its clock never repeats, since a write has to be later than the one that it replaces.
fn new_store() -> Store {
    static CLOCK: AtomicU64 = AtomicU64::new(1 << 50);
    Store::new(Box::new(BTreeMap::new()), || CLOCK.fetch_add(1, Ordering::Relaxed))
}

#[derive(Clone, Default)]
pub struct Browser {
    database: Rc<RefCell<MemoryDatabase>>,
    settings: Rc<RefCell<Vec<(String, String)>>>,
    pub(super) ticks: Rc<Cell<u64>>,
    inputs: Rc<Cell<u64>>,
}

impl Browser {
    /// A browser with the games that were played on this page.
    pub fn after<G>(mut page: Rehearsal<G>) -> Self {
        page.database.write(&mut page.store, |_| ()).unwrap();
        Self { database: Rc::new(page.database.into()), ..Self::default() }
    }

    pub fn open(&self, address: &str) -> Tab {
        Tab::new(self.clone(), address)
    }

    pub(super) fn now(&self) -> Now {
        let ticks = self.ticks.get();
        let now = u64::from(TODAY.0) * DAY_MS + DAY_MS / 2 + ticks;
        let random = Random::new(self.inputs.replace(self.inputs.get() + 1)).next_u64();
        let at = Environment { now, today: Day((now / DAY_MS) as u32), random };
        Now { at, ticks, delay: 0, is_visible: true, has_broker: false }
    }

    /// Gives `work` a store that has only what was committed, as after a reload.
    pub fn with_store<T>(&self, work: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = new_store();
        let rows = self.read(|it| it.select(&Query::keys("progress:")));
        store.load_progress("progress:", rows);
        self.settings.borrow().iter().for_each(|(name, value)| store.set_setting(name, value));
        let result = work(&mut store);
        self.settings.replace(store.settings());
        result
    }

    pub fn commit(&self, store: &mut Store) {
        self.database.borrow_mut().write(store, |_| ()).unwrap();
    }

    /// Changes the player's progress.
    pub fn change(&self, change: impl FnOnce(&mut Store)) {
        self.with_store(|store| {
            change(store);
            self.commit(store);
        });
    }

    pub fn read<T>(&self, work: impl FnMut(&mut Transaction) -> T) -> T {
        self.database.borrow_mut().read(&mut new_store(), work)
    }

    pub(super) fn write(&self, work: impl FnMut(&mut Transaction)) {
        self.with_store(|store| self.database.borrow_mut().write(store, work).unwrap());
    }

    pub fn export(&self) -> String {
        self.with_store(|store| self.database.borrow_mut().export(store, &descriptors()))
    }

    pub fn import(&self, json: &str) {
        let file = export_file::read(json, &descriptors()).unwrap();
        self.with_store(|store| {
            self.database.borrow_mut().import(store, file, descriptors(), ImportMode::File).unwrap()
        });
    }

    /// Adds one of the player's own games, written as the second version of an export has it.
    pub fn add_game(&self, slug: &str, setup: &str, notes: &str, moves: &str) {
        let Environment { now, random, .. } = self.now().at;
        let game = json!({"id": format!("{random:016x}"), "game": slug, "setup": setup,
            "notes": notes, "moves": moves, "cursor": moves.len(), "started": now, "updated": now});
        self.import(&json!({"format": "fourfold", "version": 2, "games": [game]}).to_string());
    }

    /// The paths on the Learn page, in their order.
    pub fn learn(&self) -> Vec<Path> {
        let courses = courses();
        let experience = self.read(|it| experience(&courses, it));
        self.with_store(|store| {
            experience.into_iter().map(|it| path(&courses[it.course], it, store)).collect()
        })
    }
}
