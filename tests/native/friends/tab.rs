//! A browser with a match's page open in it, pressed by its buttons' labels.

use fourfold_common::random::Random;
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::calendar::Day;
use fourfold_core::ending::GameResult;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Environment;
use fourfold_core::route::Address;
use fourfold_friends::client::{self, Event, Login};
use fourfold_friends::device::Device;
use fourfold_friends::envelope::Identity;
use fourfold_friends::game::AnyGame;
use fourfold_friends::link::{Request, RoomLink};
use fourfold_friends::page::{Browser, MatchPage};
use fourfold_friends::room::Room;
use fourfold_play::command::Command;
use fourfold_play::controller::{Controller, Effect, Input, Now};
use fourfold_play::item::Item;
use fourfold_play::screen::Screen;
use fourfold_saves::lookup;
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::owner::OWNER_NAME;
use fourfold_saves::record::PROGRESS_PREFIX;
use fourfold_saves::row::Query;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::seats::SavedSeat;
use fourfold_saves::storable::Storable;
use fourfold_saves::store::Store;
use fourfold_twenty48::game::Twenty48;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub const START: u64 = 1_800_000_000_000;
const NAMES: [&str; 12] =
    ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"];

thread_local!(static REVISION: Cell<u64> = const { Cell::new(1) });

struct Outside {
    commands: RefCell<Vec<client::Command>>,
    random: RefCell<Random>,
}

impl Browser for Outside {
    fn use_socket(&self, command: client::Command) {
        self.commands.borrow_mut().push(command);
    }

    fn set_title(&self, _: &str) {}

    fn full_url(&self, address: &Address) -> String {
        format!("#{}", address.fragment)
    }

    fn new_identity(&self) -> Option<Identity> {
        Identity::new(std::array::from_fn(|_| self.random.borrow_mut().next_u64() as u8))
    }

    fn update_site(&self) {}
}

pub struct Tab {
    pub store: Store,
    /// Two tabs of one browser share this, and hear of each other's writes only on [`Self::follow`].
    pub database: Rc<RefCell<MemoryDatabase>>,
    page: Option<MatchPage>,
    outside: Rc<Outside>,
    now: Now,
    wake_at: Option<u64>,
    /// The address's fragment, with its `#`.
    pub link: String,
    pub alert: Option<String>,
    /// What went with the last link that was shared.
    pub message: String,
    shared: Option<String>,
}

pub fn game_for(link: &str) -> AnyGame {
    if link.contains("goal=") { AnyGame::of::<Twenty48>() } else { AnyGame::of::<ConnectFour>() }
}

impl Tab {
    pub fn new(index: usize, has_broker: bool) -> Self {
        let mut store =
            Store::new(Box::new(BTreeMap::new()), || REVISION.replace(REVISION.get() + 1));
        store.set_setting(OWNER_NAME, NAMES[index]);
        let at = Environment { now: START, today: Day(0), random: (index as u64) << 32 };
        let random = RefCell::new(Random::new(index as u64));
        Self {
            store,
            database: Rc::default(),
            page: None,
            outside: Rc::new(Outside { commands: RefCell::default(), random }),
            now: Now { at, ticks: 0, delay: 0, is_visible: true, has_broker },
            wake_at: None,
            link: String::new(),
            alert: None,
            message: String::new(),
            shared: None,
        }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.outside.random.replace(Random::new(seed));
    }

    /// Opens a room, without sending its link.
    pub fn host(&mut self, terms: &str) {
        let (identity, at) = (self.outside.new_identity().unwrap(), self.now.at);
        let room = Device::host(game_for(terms), terms.into(), identity, &mut self.store, at);
        self.open(&format!("#{}", RoomLink::from(room.unwrap()).fragment()));
    }

    pub fn invite(&mut self, terms: &str) -> String {
        self.host(terms);
        let link = self.share("Send link");
        self.send(Input::Command(Command::CloseSheet));
        link
    }

    /// Loads a page afresh.
    pub fn open(&mut self, link: &str) {
        self.close();
        let game = game_for(link);
        let Ok(Request::Enter(room)) = Request::read(&game, link) else { panic!("{link}") };
        self.follow();
        let (identity, broker) =
            (self.outside.new_identity().unwrap(), self.now.has_broker.then(Login::default));
        self.now.at.random += 1;
        let device =
            Device::enter(game, room.invitation, identity, broker, &mut self.store, self.now.at);
        self.page =
            Some(MatchPage::new(self.outside.clone(), device.unwrap(), &mut self.store, self.now));
        link.clone_into(&mut self.link);
        self.send(Input::Link(link.to_owned()));
    }

    pub fn reload(&mut self) {
        self.open(&self.link.clone());
    }

    pub fn close(&mut self) {
        if self.page.take().is_some() {
            self.outside.use_socket(client::Command::Close);
        }
    }

    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn send(&mut self, input: Input) {
        let Some(page) = &mut self.page else { return };
        for effect in page.handle(input, &mut self.store, self.now) {
            match effect {
                Effect::Open(read) => {
                    let input = self.database.borrow_mut().read(&mut self.store, |it| read(it));
                    self.send(input);
                }
                Effect::Commit { .. } => {
                    self.database.borrow_mut().write(&mut self.store, |_| ()).unwrap()
                }
                Effect::WakeIn(ms) => self.wake_at = Some(self.now.at.now + u64::from(ms)),
                Effect::Replace(address) => self.link = format!("#{}", address.fragment),
                Effect::Share { address, message } => {
                    self.message = message;
                    self.shared = Some(format!("#{}", address.fragment))
                }
                Effect::Alert(alert) => self.alert = alert,
                _ => {}
            }
        }
    }

    pub fn hear(&mut self, event: Event) {
        self.send(Input::Read(Box::new(event)));
    }

    pub fn take_commands(&mut self) -> Vec<client::Command> {
        self.outside.commands.take()
    }

    pub fn set_clock(&mut self, now: u64) {
        self.now.at.now = now;
        if self.wake_at.take_if(|moment| *moment <= now).is_some() {
            self.send(Input::Wake);
        }
    }

    /// Hears of what has been saved since it last did.
    pub fn follow(&mut self) {
        let rows = self
            .database
            .borrow_mut()
            .read(&mut self.store, |it| it.select(&Query::keys(PROGRESS_PREFIX)));
        self.store.load_progress(PROGRESS_PREFIX, rows);
        self.send(Input::SettingsChanged);
    }

    pub fn room(&self) -> &Room {
        self.page.as_ref().unwrap().room()
    }

    pub fn screen(&self) -> Screen {
        self.page.as_ref().unwrap().screen().unwrap()
    }

    pub fn headline(&self) -> String {
        self.screen().status.headline
    }

    /// The open sheet's items or, without one, the page's.
    fn items(&self) -> Vec<Item> {
        let Screen { sheet, standings, dock, toolbar, .. } = self.screen();
        let items = sheet.map_or([standings, dock, toolbar].concat(), |sheet| sheet.items);
        items.iter().flat_map(Item::flatten).cloned().collect()
    }

    /// All the words on show, but for the buttons'.
    pub fn text(&self) -> String {
        let ending = self.screen().ending.into_iter().flat_map(|it| [it.heading, it.detail]);
        let lines = self.items().into_iter().filter_map(|item| match item {
            Item::Text(text, _) => Some(text.trim().to_owned()),
            _ => None,
        });
        ending.chain(lines).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" | ")
    }

    #[track_caller]
    pub fn shows(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in {:?}", self.text());
    }

    pub fn buttons(&self) -> Vec<(String, Command)> {
        let button = |item| {
            if let Item::Button(it) = item { Some((it.shown.label, it.command)) } else { None }
        };
        self.items().into_iter().filter_map(button).collect()
    }

    pub fn has(&self, label: &str) -> bool {
        self.buttons().iter().any(|button| button.0 == label)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let buttons = self.buttons();
        let Some((_, command)) = buttons.iter().find(|button| button.0 == label) else {
            panic!(
                "no {label} among {:?}: {}",
                buttons.iter().map(|it| &it.0).collect::<Vec<_>>(),
                self.text()
            )
        };
        self.send(Input::Command(command.clone()));
    }

    #[track_caller]
    pub fn press_each(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.press(label));
    }

    /// Presses a button that shares, and gives the link once it has gone.
    #[track_caller]
    pub fn share(&mut self, label: &str) -> String {
        self.press(label);
        self.finish_sharing().unwrap()
    }

    pub fn finish_sharing(&mut self) -> Option<String> {
        let link = self.shared.take()?;
        self.send(Input::Shared { was_copied: false });
        Some(link)
    }

    pub fn play(&mut self, letter: char) {
        self.send(Input::Command(Command::Move(letter)));
    }

    pub fn seats(&mut self) -> Vec<(String, SavedSeat)> {
        self.store.read_all()
    }

    pub fn seat(&mut self) -> SavedSeat {
        self.seats().pop().unwrap().1
    }

    pub fn games<G: Storable>(&mut self) -> Vec<SavedGame<G>> {
        let prefix = [lookup::GAME_PREFIX, G::SLUG].concat();
        let rows =
            self.database.borrow_mut().read(&mut self.store, |it| it.select(&Query::keys(&prefix)));
        rows.iter().map(|row| SavedGame::from_row(row).unwrap()).collect()
    }

    /// The result of each saved game, of either kind.
    pub fn results(&mut self) -> BTreeMap<GameId, Option<GameResult>> {
        let discs =
            self.games::<ConnectFour>().into_iter().map(|it| (it.id, ConnectFour::result(&it)));
        let tiles = self.games::<Twenty48>().into_iter().map(|it| (it.id, Twenty48::result(&it)));
        discs.chain(tiles).collect()
    }

    pub fn result(&mut self) -> Option<GameResult> {
        let results: Vec<_> = self.results().into_values().collect();
        assert_eq!(results.len(), 1, "one game is saved");
        results[0]
    }
}
