//! Saving, tabs, links and exports, with real games on a storage that can be filled and spoiled.

mod connect_four;
mod exports;
mod formats;
mod model;
mod races;
mod storage;
mod twenty48;

use fourfold_common::random::Random;
use fourfold_connect_four::actions::{
    Action, NewGame, OpponentChoice, Preferences, computer_to_move, turn_id,
};
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::calendar::Day;
use fourfold_core::game::{from_letters, to_letters};
use fourfold_core::id::GameId;
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Environment, Playthrough};
use fourfold_games::list::{card, descriptors};
use fourfold_saves::entry::{Entry, EntryStatus};
use fourfold_saves::export_file::ImportError;
use fourfold_saves::import::{self, ImportSummary};
use fourfold_saves::session::Session;
use fourfold_saves::storable::Storable;
use fourfold_saves::store::{Backend, StorageError, Store};
use fourfold_saves::{backup, lookup, trash};
use fourfold_twenty48::actions::Action as TileAction;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48_rules::Direction;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

thread_local! {
    static NOW: Cell<u64> = const { Cell::new(TODAY.0 as u64 * trash::DAY_MS) };
}

const TODAY: Day = Day(20_900);

/// Each is a millisecond after the last.
fn environment() -> Environment {
    let now = NOW.get() + 1;
    NOW.set(now);
    Environment {
        now,
        today: Day((now / trash::DAY_MS) as u32),
        random: Random::new(now).next_u64(),
    }
}

fn pass_days(days: u64) {
    NOW.set(NOW.get() + days * trash::DAY_MS);
}

/// One browser's storage, which each of its tabs opens.
#[derive(Clone, Default)]
struct Device {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    reads: Rc<Cell<usize>>,
    listings: Rc<Cell<usize>>,
    writes: Rc<Cell<usize>>,
    bytes_written: Rc<Cell<usize>>,
}

impl Device {
    fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    fn open<G: Storable>(&self) -> Tab<G> {
        Tab::open(self.store())
    }

    fn follow_link<G: Storable>(&self, link: &str) -> Tab<G> {
        let mut store = self.store();
        Tab { session: linked(&mut store, link), store }
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    /// An export may reorder a record's fields.
    fn values(&self) -> BTreeMap<String, serde_json::Value> {
        let parsed = |(key, text): (String, String)| (key, serde_json::from_str(&text).unwrap());
        self.contents().into_iter().map(parsed).collect()
    }

    fn used(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }

    /// The past games, the last played first.
    fn listed(&self) -> Vec<Entry> {
        let mut entries = lookup::latest_first(&mut self.store());
        entries.retain(|entry| entry.status == EntryStatus::Listed);
        entries
    }

    fn headings(&self) -> Vec<String> {
        self.listed().iter().map(|entry| card(entry).unwrap().heading).collect()
    }

    fn erase(&self, id: GameId) {
        trash::delete(&mut self.store(), id, environment().now);
        trash::empty(&mut self.store(), &descriptors(), environment().now);
    }

    fn export(&self) -> String {
        backup::export(&mut self.store(), &descriptors())
    }

    fn import(&self, json: &str) -> Result<ImportSummary, ImportError> {
        import::import(&mut self.store(), &descriptors(), json)
    }

    fn with_discs(columns: &str) -> Self {
        let device = Self::default();
        device.open().drop_discs(columns);
        device
    }

    /// The moves of the Connect Four game that a reload shows.
    fn reloaded(&self) -> String {
        self.open::<ConnectFour>().played()
    }
}

impl Backend for Device {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.reads.set(self.reads.get() + 1);
        Ok(BTreeMap::get(&self.texts.borrow(), key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let replaced = BTreeMap::get(&self.texts.borrow(), key).map_or(0, String::len);
        if self.quota.get().is_some_and(|quota| self.used() - replaced + text.len() > quota) {
            return Err(StorageError::Full);
        }
        self.writes.set(self.writes.get() + 1);
        self.bytes_written.set(self.bytes_written.get() + text.len());
        self.texts.borrow_mut().set(key, text)
    }

    fn remove(&mut self, key: &str) {
        Backend::remove(&mut *self.texts.borrow_mut(), key);
    }

    fn keys(&self) -> Vec<String> {
        self.listings.set(self.listings.get() + 1);
        Backend::keys(&*self.texts.borrow())
    }
}

fn linked<G: Storable>(store: &mut Store, link: &str) -> Session<G> {
    let draft = G::read_link(&Params::parse(link), 1).unwrap().unwrap();
    Session::open_link(store, draft, environment()).unwrap()
}

/// A game's page.
struct Tab<G: Storable> {
    store: Store,
    session: Session<G>,
}

impl<G: Storable> Tab<G> {
    fn open(mut store: Store) -> Self {
        Self { session: Session::open(&mut store, environment()), store }
    }

    fn game(&self) -> &Playthrough<G> {
        self.session.game()
    }

    fn played(&self) -> String {
        to_letters(self.game().history.played())
    }

    fn act(&mut self, action: G::Action) -> bool {
        self.session.act(&mut self.store, action, environment())
    }

    /// What the page does when another tab has written.
    fn follow(&mut self) {
        self.session.follow(&mut self.store, environment());
    }

    fn resume(&mut self, id: GameId) {
        self.session = Session::resume(&mut self.store, id, environment()).unwrap();
    }

    fn share(&mut self) -> String {
        let link = G::share_link(self.game());
        G::sent(self.game()).map(|sent| self.act(sent));
        link
    }
}

impl Tab<ConnectFour> {
    /// The computer's discs too, when it is to move.
    fn drop_discs(&mut self, columns: &str) {
        for column in from_letters(columns).unwrap() {
            let action = match computer_to_move(self.game()) {
                Some(_) => Action::ComputerDrops { column, turn: turn_id(self.game()) },
                None => Action::Drop(column),
            };
            assert!(self.act(action), "{columns}");
        }
    }

    fn choose(&mut self, choice: OpponentChoice) -> bool {
        self.act(Action::Choose(choice, Preferences::default()))
    }

    fn new_game(&mut self) {
        self.act(Action::NewGame(NewGame::default(), Preferences::default()));
    }
}

impl Tab<Twenty48> {
    /// Goes round the directions from `turn` on, until the game ends. Each move takes a second.
    fn slide(&mut self, moves: usize, turn: usize) {
        for count in 0..moves {
            let mut directions = (0..4).map(|tried| Direction::ALL[(count + turn + tried) % 4]);
            if !directions.any(|direction| self.act(TileAction::Slide { direction, elapsed: 1000 }))
            {
                return assert!(self.game().is_over());
            }
        }
    }
}
