//! Saving, tabs, links and exports, with real games on a storage that can be filled and spoiled.

mod connect_four;
mod exports;
mod formats;
mod friend;
mod matches;
mod migration;
mod model;
mod races;
mod recount;
mod storage;
mod twenty48;

use fourfold_common::random::Random;
use fourfold_connect_four::actions::{
    Action, NewGame, OpponentChoice, Preferences, computer_to_move, turn_id,
};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::matches::Pair;
use fourfold_connect_four_rules::Player;
use fourfold_core::calendar::{DAY_MS, Day};
use fourfold_core::ending::Tally;
use fourfold_core::game::{Game, from_letters, to_letters};
use fourfold_core::id::GameId;
use fourfold_core::link::{Params, write_params};
use fourfold_core::playthrough::{Environment, Playthrough};
use fourfold_games::list::{PastGame, descriptors};
use fourfold_play::Playable;
use fourfold_play::live::{HandOver, LiveGame, Seat};
use fourfold_saves::export_file::{self, ExportFile, ImportError};
use fourfold_saves::import::{ImportMode, ImportSummary};
use fourfold_saves::lookup::{self, GameList};
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::released::migration::remove_migrated;
use fourfold_saves::row::{Query, Row};
use fourfold_saves::saved_game::{GameStatus, SavedGame};
use fourfold_saves::session::{Ownership, Session, Wanted};
use fourfold_saves::storable::Storable;
use fourfold_saves::store::{Backend, StorageError, Store};
use fourfold_saves::transaction::Transaction;
use fourfold_saves::trash;
use fourfold_twenty48::actions::Action as TileAction;
use fourfold_twenty48::bests::Bests;
use fourfold_twenty48::days::PlayedDays;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48_rules::Direction;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

const TODAY: Day = Day(20_900);
const HOUR_MS: i64 = 3_600_000;
const SLUGS: [&str; 2] = [ConnectFour::SLUG, Twenty48::SLUG];

thread_local! {
    /// The system's clock, which starts at noon in Greenwich.
    static NOW: Cell<u64> = const { Cell::new(TODAY.0 as u64 * DAY_MS + DAY_MS / 2) };
    /// How many hours the time zone is ahead of Greenwich.
    static ZONE: Cell<i64> = const { Cell::new(0) };
    static RANDOM: RefCell<Random> = RefCell::new(Random::new(0));
}

/// Each is a millisecond after the last.
fn now() -> u64 {
    NOW.replace(NOW.get() + 1) + 1
}

fn environment() -> Environment {
    let now = now();
    let today = Day((now.saturating_add_signed(ZONE.get() * HOUR_MS) / DAY_MS) as u32);
    Environment { now, today, random: RANDOM.with_borrow_mut(Random::next_u64) }
}

/// Lets time pass, or sets the clock back.
fn pass_hours(hours: i64) {
    NOW.set(NOW.get().saturating_add_signed(hours * HOUR_MS));
}

fn pass_days(days: i64) {
    pass_hours(24 * days);
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}.json")).unwrap()
}

/// One browser's storage, which each of its tabs opens.
#[derive(Clone, Default)]
struct Device {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
    bytes_written: Rc<Cell<usize>>,
    database: Rc<RefCell<MemoryDatabase>>,
}

impl Device {
    fn store(&self) -> Store {
        Store::new(Box::new(self.clone()), now)
    }

    fn read<T>(&self, work: impl FnMut(&mut Transaction) -> T) -> T {
        self.database.borrow_mut().read(&mut self.store(), work)
    }

    fn write<T>(&self, work: impl FnMut(&mut Transaction) -> T) -> T {
        self.database.borrow_mut().write(&mut self.store(), work).unwrap()
    }

    fn open<G: Storable>(&self) -> Tab<G> {
        Tab::open(self.clone(), self.store(), &Wanted::Last)
    }

    fn follow_link<G: Storable>(&self, link: &str) -> Tab<G> {
        Tab::open(self.clone(), self.store(), &linked(link))
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    /// The rows of games and progress, whatever their revisions.
    fn facts(&self) -> Vec<Row> {
        let rows = self
            .read(|it| [it.select(&Query::keys("game:")), it.select(&Query::keys("progress:"))]);
        rows.concat().iter().map(|row| Row { revision: 0, ..Row::clone(row) }).collect()
    }

    /// Every game of one kind, in the bin or erased too.
    fn games<G: Storable>(&self) -> Vec<SavedGame<G>> {
        let rows = self.read(|it| it.select(&Query::keys(&format!("game:{}:", G::SLUG))));
        rows.iter().map(|row| SavedGame::from_row(row).unwrap()).collect()
    }

    fn list(&self, lists: &[GameList]) -> Vec<PastGame> {
        self.read(|transaction| {
            let rows = lookup::merged_lists(transaction, &SLUGS, lists, u32::MAX);
            rows.iter().filter_map(|row| PastGame::read(transaction, row)).collect()
        })
    }

    /// The past games, the latest first.
    fn listed(&self) -> Vec<PastGame> {
        self.list(&[GameList::Unfinished, GameList::Finished])
    }

    fn saved<G: Storable>(&self, index: usize) -> SavedGame<G> {
        let id = self.listed()[index].id;
        self.read(|transaction| lookup::game(transaction, id)).unwrap()
    }

    fn headings(&self) -> Vec<String> {
        self.listed().into_iter().map(|game| game.card.heading).collect()
    }

    /// Whether the game could be given this status.
    fn set_status(&self, id: GameId, status: GameStatus) -> bool {
        let keys = SLUGS.map(|slug| lookup::key(slug, id));
        self.write(|transaction| trash::set_status(transaction, &descriptors(), &keys, status)) == 1
    }

    fn delete(&self, id: GameId) {
        self.set_status(id, GameStatus::Deleted(now()));
    }

    fn erase_deleted_by(&self, time: u64) {
        self.write(|transaction| trash::erase_deleted_by(transaction, &descriptors(), time));
    }

    fn erase(&self, id: GameId) {
        self.delete(id);
        self.erase_deleted_by(u64::MAX);
    }

    fn export(&self) -> String {
        self.database.borrow_mut().export(&mut self.store(), &descriptors())
    }

    fn import(&self, json: &str) -> Result<ImportSummary, ImportError> {
        self.import_as(json, ImportMode::File)
    }

    fn import_as(&self, json: &str, mode: ImportMode) -> Result<ImportSummary, ImportError> {
        let file = export_file::read(json, &descriptors())?;
        Ok(self
            .database
            .borrow_mut()
            .import(&mut self.store(), file, descriptors(), mode)?
            .summary())
    }

    /// Adds to `localStorage` what a release left there.
    fn with_released(self, name: &str) -> Self {
        let texts: BTreeMap<String, String> = serde_json::from_str(&fixture(name)).unwrap();
        self.texts.borrow_mut().extend(texts);
        self
    }

    /// What the page does as it starts. Gives the store, which knows what it could not read.
    fn migrate(&self) -> Store {
        let mut store = self.store();
        let texts = store.released_texts();
        let file = ExportFile { stored: texts.clone(), ..ExportFile::default() };
        let import = self.database.borrow_mut().import(
            &mut store,
            file,
            descriptors(),
            ImportMode::Migration,
        );
        if let Some(import) = import.ok().filter(|import| import.is_written()) {
            remove_migrated(&mut store, &texts, &import);
        }
        store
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

    fn streak(&self) -> usize {
        self.read(PlayedDays::read).streak(environment().today)
    }
}

impl Backend for Device {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(BTreeMap::get(&self.texts.borrow(), key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.is_full.get() {
            return Err(StorageError::Full);
        }
        self.bytes_written.set(self.bytes_written.get() + text.len());
        self.texts.borrow_mut().set(key, text)
    }

    fn remove(&mut self, key: &str) {
        Backend::remove(&mut *self.texts.borrow_mut(), key);
    }

    fn keys(&self) -> Vec<String> {
        Backend::keys(&*self.texts.borrow())
    }
}

fn linked<G: Storable>(link: &str) -> Wanted<G> {
    let draft = G::read_link(&Params::parse(link), 1).unwrap().unwrap();
    Wanted::Link(Box::new(Playthrough::new(draft, environment()).unwrap()))
}

/// A game's page. It commits only when told to, so that dropping it is like killing the page.
struct Tab<G: Storable> {
    device: Device,
    store: Store,
    session: Session<G>,
}

impl<G: Storable> Tab<G> {
    fn open(device: Device, mut store: Store, wanted: &Wanted<G>) -> Self {
        let at = environment();
        let open = |it: &mut Transaction| Session::open(it, wanted, &Default::default(), at);
        let mut session = device.database.borrow_mut().read(&mut store, open);
        session.save_if_due(&mut store, at);
        Self { device, store, session }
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

    /// False if the database refused.
    fn commit(&mut self) -> bool {
        self.device.database.borrow_mut().write(&mut self.store, |_| ()).is_ok()
    }

    /// What the page does when any tab has committed.
    fn follow(&mut self) {
        let (at, session) = (environment(), &self.session);
        let refreshed = |transaction: &mut Transaction| session.refreshed(transaction, at);
        self.session = self.device.database.borrow_mut().read(&mut self.store, refreshed);
        self.session.save_if_due(&mut self.store, at);
    }

    fn go_to(&mut self, wanted: &Wanted<G>) {
        *self = Self::open(self.device.clone(), self.device.store(), wanted);
    }

    fn resume(&mut self, id: GameId) {
        self.go_to(&Wanted::Saved(id));
    }

    fn go_back(&mut self) {
        self.session.go_back(&mut self.store, environment());
    }
}

fn against(device: &Device, choice: OpponentChoice) -> Tab<ConnectFour> {
    let mut tab: Tab<ConnectFour> = device.open();
    let new = NewGame { opponent: Some(choice), first: Some(Player::Red), ..NewGame::default() };
    tab.act(Action::NewGame(new, Preferences::default()));
    tab
}

/// Opens a plain link, plays, and gives the link that an earlier release sent back.
fn reply(device: &Device, link: &str, column: &str) -> String {
    let mut tab: Tab<ConnectFour> = device.follow_link(link);
    tab.drop_discs(column);
    tab.plain_link()
}

/// Adds a game of Connect Four as version 2 saved it.
fn add_released(device: &Device, notes: &str, moves: &str) -> GameId {
    let Environment { now, random, .. } = environment();
    let game = serde_json::json!({"id": GameId(random).to_string(), "game": "connect-four",
        "setup": "", "notes": notes, "moves": moves, "cursor": moves.len(), "started": now, "updated": now});
    let export = serde_json::json!({"format": "fourfold", "version": 2, "games": [game]});
    assert_eq!(device.import(&export.to_string()).unwrap().games, 1);
    GameId(random)
}

/// Adds a game by link that an earlier release began with this move, and gives the link it sent.
fn invite(device: &Device, column: &str) -> String {
    let id = add_released(device, &format!("by-link=1&me=red&sent={column}"), column);
    format!("moves={column}&game={id}")
}

/// What the match's page is given of a saved game, if the play page leads there.
fn handed_over(device: &Device, id: GameId) -> Option<HandOver> {
    let saved = device.read(|it| lookup::game::<ConnectFour>(it, id)).unwrap();
    let link = ConnectFour::match_link(&saved.replay(None).unwrap())?;
    let params = Params::parse(&link);
    let secret = params.get("room").unwrap().unwrap();
    Some(device.read(|it| ConnectFour::hand_over(it, secret)).expect("its room finds it"))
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

    /// The link that an earlier release would send. A game with a friend has its ids in it.
    fn plain_link(&self) -> String {
        let game = self.game();
        let link = ConnectFour::write_link(&game.setup, game.history.played());
        let Some(friend) = game.details.opponent.friend() else { return link };
        let ids = write_params(&[
            ("game", Some(friend.shared.unwrap_or(game.id).to_string())),
            ("match", friend.series.map(|id| id.to_string())),
        ]);
        format!("{link}&{ids}")
    }

    fn choose(&mut self, choice: OpponentChoice) -> bool {
        self.act(Action::Choose(choice, Preferences::default()))
    }

    fn new_game(&mut self) {
        self.act(Action::NewGame(NewGame::default(), Preferences::default()));
    }

    fn new_match(&mut self) {
        self.new_game();
        for start in
            fourfold_connect_four::matches::restart(self.game(), self.session.other_games(), now())
        {
            self.session.add_baseline(&mut self.store, &start);
        }
    }

    /// The match's wins, draws and losses, as the page shows them.
    fn tally(&self) -> [u32; 3] {
        let Tally { won, drawn, lost } =
            fourfold_connect_four::matches::tally(self.game(), self.session.other_games());
        [won, drawn, lost]
    }
}

impl Tab<Twenty48> {
    fn other_bests(&self) -> Bests {
        Bests::to_beat(self.game(), self.session.other_games())
    }

    /// The best score, as the page shows it.
    fn best(&self) -> u64 {
        self.other_bests().score_with(self.game())
    }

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
