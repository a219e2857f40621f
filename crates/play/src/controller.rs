//! Takes the play page's inputs, and says what the browser has to do about them.

use crate::board::Cue;
use crate::command::{Command, SheetName};
use crate::engine::{Activity, Failure, Job};
use crate::page::{Page, Update};
use crate::screen::{Screen, Sheet};
use crate::settings::Settings;
use crate::{Event, Playable, RequestOf, links};
use fourfold_common::Move;
use fourfold_common::engine::decode;
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Environment, Playthrough};
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::session::{Ownership, Session, Wanted};
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use std::any::Any;
use std::rc::Rc;

/// The time and randomness of one input.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub at: Environment,
    /// Milliseconds on a clock that nobody can set, for measuring how long something takes.
    pub ticks: u64,
    /// How many milliseconds the key or the swipe has waited for the page to handle it.
    pub delay: u64,
    /// Whether the page is in view.
    pub is_visible: bool,
    /// Whether the site was built with a broker, and so has live play.
    pub has_broker: bool,
}

impl Now {
    /// The moment of the key or the swipe itself.
    pub fn before_delay(self) -> Self {
        let at = Environment { now: self.at.now.saturating_sub(self.delay), ..self.at };
        Self { at, ticks: self.ticks.saturating_sub(self.delay), delay: 0, ..self }
    }
}

/// Work on the database. It may be run several times before it has all its answers.
pub type Work<T> = Rc<dyn Fn(&mut Transaction) -> T>;

/// Something that the page has to hear of.
pub enum Input {
    Command(Command),
    /// The text in the field with this command has changed.
    Typed(Command, String),
    /// A key that operates no button has been pressed.
    Key,
    /// The address's query and fragment, at first and whenever they change.
    Link(String),
    /// What [`Effect::Open`] or [`Controller::refresh`] has read.
    Read(Box<dyn Any>),
    /// Another tab has written the row with this key to the journal.
    Journal(String),
    SettingsChanged,
    VisibilityChanged,
    Reply(Vec<u8>),
    Engine(Activity),
    /// The time of [`Effect::WakeIn`] has passed.
    Wake,
    /// The link of an [`Effect::Share`] has been sent.
    Shared {
        was_copied: bool,
    },
    Extras(&'static dyn Any),
    /// An [`Effect::Write`] has been committed, or has failed.
    Written,
    Leave,
}

/// Something that only the browser can do.
pub enum Effect {
    /// Reads the game that the address names. Input is held until it is shown, so that none is
    /// lost or goes to the game before.
    Open(Work<Input>),
    /// Runs [`Controller::refresh`].
    Refresh,
    /// Commits the journal: at once, or when play next pauses.
    Commit {
        can_wait: bool,
    },
    Write(Work<()>),
    /// Gives the engine a job in place of any other, or none.
    Ask(Option<Job>),
    /// Fetches [`Playable::extras`]. A failure is told only if they are needed now.
    FetchExtras {
        is_needed: bool,
    },
    /// Sets the one timer, in place of any other.
    WakeIn(u32),
    Go(Address),
    /// Changes the address without adding to the browser's history.
    Replace(Address),
    Share {
        message: String,
        address: Address,
    },
    /// Raises an alert, or takes down one that no longer applies.
    Alert(Option<String>),
    Fanfare(Cue),
}

/// A page that shows screens of the type `S`, with its game's type erased.
pub trait Controller<S = Screen> {
    fn handle(&mut self, input: Input, store: &mut Store, now: Now) -> Vec<Effect>;

    /// Reads whatever other tabs and imports have done to the open game.
    fn refresh(&self, transaction: &mut Transaction, at: Environment) -> Input;

    /// `None` until the first game has been opened.
    fn screen(&self) -> Option<S>;
}

/// Makes a game's controller. Its first input is [`Input::Link`].
pub fn start<G: Playable>(store: &mut Store, now: Now) -> Box<dyn Controller> {
    let settings = Settings::read(store);
    let first = Playthrough::begin(G::first_setup(0), G::first_details(&settings), now.at);
    let page = Page::<G>::new(Session::blank(first), settings, now);
    Box::new(GameController { page, frame: Frame::default(), asked: None })
}

/// What the page remembers, whatever its game.
#[derive(Default)]
struct Frame {
    /// Until a game is open, the page holds a stand-in that is neither shown nor saved.
    is_open: bool,
    link: String,
    sheet: Option<SheetName>,
    wake_at: Option<u64>,
}

struct GameController<G: Playable> {
    page: Page<G>,
    frame: Frame,
    /// The engine's request, and the turn in which it was made.
    asked: Option<(u32, RequestOf<G>)>,
}

/// A game as it was read from the database.
struct Read<G: Playable> {
    session: Session<G>,
    lookup: G::Lookup,
    /// The link that asked for it, and whether that named it. `None` for a refresh.
    link: Option<(String, bool)>,
}

impl<G: Playable> Read<G> {
    fn input(session: Session<G>, link: Option<(String, bool)>, it: &mut Transaction) -> Input {
        Input::Read(Box::new(Self { lookup: G::look_up(session.game(), it), session, link }))
    }
}

impl<G: Playable> Controller for GameController<G> {
    fn handle(&mut self, input: Input, store: &mut Store, now: Now) -> Vec<Effect> {
        if !self.frame.is_open && !matches!(input, Input::Link(_) | Input::Read(_)) {
            return Vec::new();
        }
        let stage = |it: &Session<G>| (it.game().id, it.ownership(), it.game().is_over());
        let (before, turn, writes) =
            (stage(&self.page.session), self.page.turn, store.writes_made());
        let is_read = matches!(input, Input::Read(_));
        if matches!(input, Input::Command(Command::RetryEngine | Command::Hint | Command::Own(_)))
            && matches!(self.page.engine, Activity::Failed(_))
        {
            self.asked = None;
        }
        self.page.now = now;

        let mut page =
            Update { page: &mut self.page, store, effects: Vec::new(), is_link_used: false };
        self.frame.handle(&mut page, input);
        page.follow_session();
        if page.turn != turn {
            G::update(&mut page, Event::NewPosition);
        }

        if page.store.writes_made() > writes {
            // Other tabs learn at once of a game that begins or ends.
            let can_wait = !is_read
                && stage(&page.session) == before
                && before.1 == Ownership::Kept
                && !page.store.has_writes_in_memory_only();
            page.emit(Effect::Commit { can_wait });
        }
        let is_own = self.frame.is_open && !page.is_visiting();
        if let Some(link) = G::match_link(page.game()).filter(|_| is_own) {
            page.emit(Effect::Replace(Route::Game(G::SLUG, GamePage::Live).with(link)));
            self.frame = Frame::default();
        }
        // Once the game is the player's own, a reload should open its save and not the link.
        if page.is_link_used && !self.frame.link.is_empty() && !page.is_visiting() {
            page.emit(Effect::Replace(Route::Game(G::SLUG, GamePage::Play).into()));
        }
        let mut effects = page.effects;
        if self.frame.is_open {
            self.follow_wishes(&mut effects);
        }
        effects
    }

    fn refresh(&self, transaction: &mut Transaction, at: Environment) -> Input {
        Read::input(self.page.session.refreshed(transaction, at), None, transaction)
    }

    fn screen(&self) -> Option<Screen> {
        let sheet =
            |name: SheetName| Sheet { title: name.title(), items: G::sheet(&self.page, name) };
        let screen = || Screen { sheet: self.frame.sheet.map(sheet), ..G::screen(&self.page) };
        self.frame.is_open.then(screen)
    }
}

impl<G: Playable> GameController<G> {
    /// Brings the engine's request and the timer into line with what the game now wants.
    fn follow_wishes(&mut self, effects: &mut Vec<Effect>) {
        let page = &mut self.page;
        let wanted = G::request(page).map(|request| (page.turn, request));
        if wanted != self.asked || (wanted.is_none() && page.engine != Activity::Idle) {
            page.engine = if wanted.is_some() { Activity::Working } else { Activity::Idle };
            effects.push(Effect::Ask(wanted.as_ref().map(|it| Job::new::<G::Engine>(&it.1))));
            self.asked = wanted;
        }
        let wake_at = G::wake_at(page);
        if std::mem::replace(&mut self.frame.wake_at, wake_at) != wake_at
            && let Some(moment) = wake_at
        {
            effects.push(Effect::WakeIn(moment.saturating_sub(page.now.ticks) as u32));
        }
    }
}

impl Frame {
    fn handle<G: Playable>(&mut self, page: &mut Update<G>, input: Input) {
        match input {
            Input::Command(command) => self.obey(page, command),
            Input::Typed(command, text) => {
                if let Command::Own(own) = command
                    && let Some(field) = own.get()
                {
                    G::update(page, Event::Typed(field, text));
                }
            }
            Input::Key => G::update(page, Event::Key),
            Input::Link(link) => self.follow_link(page, link),
            Input::Read(read) => read.downcast().into_iter().for_each(|it| self.show(page, *it)),
            Input::Journal(key) if page.session.holds(&key) => {
                page.page.session.catch_up(page.store);
                // The write may have gone on to the database before this tab could read it.
                if page.store.unsaved_since(&key, 0).is_empty() {
                    page.emit(Effect::Refresh);
                }
            }
            Input::Journal(_) | Input::Shared { .. } => {}
            Input::SettingsChanged => {
                page.page.settings = Settings::read(page.store);
                G::update(page, Event::SettingsChanged);
            }
            Input::VisibilityChanged => G::update(page, Event::Interrupted),
            Input::Reply(bytes) => match decode(&bytes) {
                Ok(reply) => G::update(page, Event::Reply(reply)),
                Err(_) => page.engine = Activity::Failed(Failure::Stopped),
            },
            Input::Engine(_) if matches!(page.engine, Activity::Failed(_)) => {}
            Input::Engine(activity) => page.engine = activity,
            Input::Wake => {
                self.wake_at = None;
                G::update(page, Event::Time);
            }
            Input::Extras(extras) => G::update(page, Event::Extras(extras)),
            Input::Written => G::update(page, Event::Written),
            Input::Leave => {
                self.close_sheet(page);
                G::update(page, Event::Interrupted);
                page.emit(Effect::Alert(None));
                // The address is already the next page's.
                *self = Self::default();
            }
        }
    }

    fn obey<G: Playable>(&mut self, page: &mut Update<G>, command: Command) {
        if matches!(command, Command::Review | Command::Replay | Command::Share) {
            self.close_sheet(page);
        }
        match command {
            Command::Move(letter) => {
                G::Move::from_letter(letter)
                    .into_iter()
                    .for_each(|it| G::update(page, Event::Move(it)));
            }
            Command::NewGame => G::update(page, Event::NewGame),
            Command::Undo => G::update(page, Event::Undo),
            Command::Redo => G::update(page, Event::Redo),
            Command::Hint => G::update(page, Event::Hint),
            Command::Own(own) => {
                own.get().into_iter().for_each(|it| G::update(page, Event::Command(it)))
            }
            Command::GoBack => {
                let (at, session) = (page.now.at, &mut page.page.session);
                match session.can_restore_result() {
                    true => session.restore_result(page.store),
                    false => session.go_back(page.store, at),
                }
                page.clear_link();
                G::update(page, Event::WentBack);
            }
            Command::Review | Command::Replay => {
                let to =
                    if command == Command::Review { GamePage::Review } else { GamePage::Replay };
                page.emit(Effect::Go(page.address(to)));
            }
            Command::Share => {
                let address = page.address(GamePage::Play);
                page.emit(Effect::Share { message: String::new(), address });
            }
            Command::MarkHelped => G::USE_HELP.into_iter().for_each(|help| _ = page.act(help)),
            Command::RetryEngine => {}
            Command::Set(name, value) => {
                page.set(name, value);
                G::update(page, Event::SettingsChanged);
            }
            Command::OpenSheet(name) => {
                self.close_sheet(page);
                self.sheet = Some(name);
                G::update(page, Event::SheetOpened);
            }
            Command::CloseSheet => self.close_sheet(page),
            Command::AfterClosing(command) => {
                self.close_sheet(page);
                self.obey(page, *command);
            }
        }
    }

    fn close_sheet<G: Playable>(&mut self, page: &mut Update<G>) {
        if self.sheet.take().is_some() {
            G::update(page, Event::SheetClosed);
        }
    }

    /// Opens the game that the link names, else the one that the player was last in.
    fn follow_link<G: Playable>(&mut self, page: &mut Update<G>, link: String) {
        let at = page.now.at;
        let named = links::wanted_by::<G>(&link, at);
        page.emit(Effect::Alert(named.as_ref().err().map(links::error_text)));
        let named = named.ok().flatten();
        self.link.clone_from(&link);
        if named.is_none() && self.is_open && !page.is_visiting() {
            return;
        }
        let (is_named, wanted) = (named.is_some(), named.unwrap_or(Wanted::Last));
        let first_details = G::first_details(&page.settings);
        page.emit(Effect::Open(Rc::new(move |transaction| {
            let session = Session::open(transaction, &wanted, &first_details, at);
            Read::input(session, Some((link.clone(), is_named)), transaction)
        })));
    }

    fn show<G: Playable>(&mut self, page: &mut Update<G>, read: Read<G>) {
        let Read { session, lookup, link } = read;
        if link.as_ref().map_or(!self.is_open, |link| link.0 != self.link) {
            return;
        }
        if std::mem::replace(&mut self.is_open, true) {
            page.session = session;
        } else {
            *page.page = Page::new(session, Settings::read(page.store), page.now);
            G::update(page, Event::NewPosition);
        }
        page.lookup = lookup;
        page.page.session.save_if_due(page.store, page.page.now.at);
        match link {
            Some((link, true)) => {
                page.clear_link();
                G::update(page, Event::Linked(Params::parse(&link)));
            }
            Some((link, false)) => G::update(page, Event::Entered(Params::parse(&link))),
            None => {}
        }
    }
}
