//! Ties a session to signals, the store and the address bar. Each game's controller builds on it.

pub mod game_pages;
pub mod stopwatch;

use super::navigation::{self, Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use super::store::{StoreHandle, use_store};
use super::timer::Timer;
use crate::platform::clock;
use crate::platform::share::Shared;
use fourfold_core::game::{Draft, Game};
use fourfold_core::history::ShownPosition;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::entry::{Entry, EntryStatus};
use fourfold_saves::lookup;
use fourfold_saves::session::{Ownership, Session, last_played};
use fourfold_saves::storable::{Storable, study_link};
use fourfold_text::t;
use leptos::prelude::*;

/// The game that the play page's "back" button returns to.
#[derive(Clone, Debug, PartialEq)]
pub enum ReturnTarget {
    /// The player's own game, while the current one came from a link.
    OwnGame,
    /// The current game as it ended, before Undo.
    Result,
    /// The game that "New game" has just replaced.
    Replaced,
    /// An unfinished game that a daily, a link or Resume set aside.
    SetAside(Box<Entry>),
}

impl ReturnTarget {
    pub fn label(&self) -> String {
        match self {
            Self::OwnGame => t!(way_back_own),
            Self::Result => t!(way_back_result),
            Self::Replaced => t!(way_back_replaced),
            Self::SetAside(entry) if Params::parse(&entry.details).has("daily") => {
                t!(way_back_daily)
            }
            Self::SetAside(_) => t!(way_back_other),
        }
    }
}

/// The play page's current game, as signals.
pub struct Play<G: Storable> {
    session: RwSignal<Session<G>>,
    link: Memo<String>,
    pub store: StoreHandle,
    pub navigator: Navigator,
    pub notices: Notices,
    pub shown: Memo<ShownPosition<G>>,
    /// Goes up with each position shown, so that state can be tied to one position: see `ForTurn`.
    pub turn: Memo<u32>,
    pub return_target: Memo<Option<ReturnTarget>>,
}

impl<G: Storable> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Storable> Copy for Play<G> {}

fn read_link<G: Game>(link: &str) -> Result<Option<Draft<G>>, InputError> {
    if let Some(draft) = G::read_link(&Params::parse(link), clock::random())? {
        return Ok(Some(draft));
    }
    match Params::parse(link.split_once('#').map_or("", |parts| parts.1)).first_non_tracking_name()
    {
        Some(name) => Err(InputError::UnknownName(name.to_owned())),
        None => Ok(None),
    }
}

/// The game that a link names, if any, without opening a session or saving it.
pub fn read_linked_game<G: Game>(link: &str) -> Result<Option<Playthrough<G>>, InputError> {
    read_link(link)?.map(|draft| Playthrough::new(draft, clock::environment())).transpose()
}

pub fn link_error_text(error: &InputError) -> String {
    t!(link_cannot_be_opened, cause = error.to_string())
}

/// Opens a link's game. `None` if it names none, or if it cannot be read, which raises an alert.
fn open_link<G: Storable>(link: &str, store: StoreHandle, notices: Notices) -> Option<Session<G>> {
    notices.clear_alert();
    let open = |draft| {
        store.without_notifying(|store| Session::open_link(store, draft, clock::environment()))
    };
    let opened = read_link(link).and_then(|draft| draft.map(open).transpose());
    opened.map_err(|error| notices.alert(link_error_text(&error))).ok()?
}

impl<G: Storable> Play<G> {
    /// Opens the game that the address names, else the one that the player was last in.
    pub fn open() -> Self {
        let (link, notices, store) = (navigation::use_link(), use_notices(), use_store());
        let last =
            move || store.without_notifying(|store| Session::open(store, clock::environment()));
        let linked = open_link(&link.get_untracked(), store, notices);
        let came_by_link = linked.is_some();
        let session = RwSignal::<Session<G>>::new(linked.unwrap_or_else(last));
        let shown = Memo::new(move |before| {
            let session = session.read();
            let game = session.game();
            let last_move = game.history.played().last().copied();
            ShownPosition::after(before, game.id.0, game.position().clone(), last_move)
        });
        let turn = Memo::new(move |before: Option<&u32>| {
            shown.track();
            before.map_or(1, |turn| turn.wrapping_add(1))
        });
        let (navigator, return_target) = (use_navigator(), return_target(session, store));
        let play = Self { session, link, store, navigator, notices, shown, turn, return_target };

        on_cleanup(move || notices.clear_alert());
        let timer = Timer::new();
        Effect::new(move |before: Option<String>| {
            store.track();
            let link = link.get();
            let mut is_link_open = before.is_none() && came_by_link;
            if before.as_ref() == Some(&link) {
                session.update(|it| {
                    store.without_notifying(|store| it.follow(store, clock::environment()))
                });
            } else if before.is_some() {
                let linked = open_link(&link, store, notices);
                is_link_open = linked.is_some();
                if let Some(next) = linked.or_else(|| untrack(|| play.is_visiting()).then(last)) {
                    session.set(next);
                }
            }
            if is_link_open {
                // The router must finish navigating, or this would replace the previous page.
                timer.after(0, move || play.leave_own_link());
            }
            link
        });
        play
    }

    pub fn read<T>(self, look: impl FnOnce(&Session<G>) -> T) -> T {
        look(&self.session.read())
    }

    pub fn game<T>(self, look: impl FnOnce(&Playthrough<G>) -> T) -> T {
        look(self.session.read().game())
    }

    /// Whether the game came from a link and has not become the player's own.
    pub fn is_visiting(self) -> bool {
        self.read(Session::ownership) == Ownership::Visiting
    }

    /// Applies an action to the latest state of the game, and saves. False if it did nothing.
    pub fn act(self, action: G::Action) -> bool {
        let act = |session: &mut Session<G>| {
            self.store.without_notifying(|store| session.act(store, action, clock::environment()))
        };
        let has_acted = self.session.try_update(act) == Some(true);
        if has_acted {
            self.leave_own_link();
        }
        has_acted
    }

    /// Goes to the game that `return_target` names.
    pub fn go_back(self) {
        if self.session.read_untracked().can_restore_result() {
            let mut session = self.session.write();
            return self
                .store
                .without_notifying(|store| session.restore_result(store, clock::environment()));
        }
        let Some(aside) = self.session.read_untracked().set_aside() else {
            return self.navigator.replace(Route::Game(G::SLUG, GamePage::Play));
        };
        let resumed = self
            .store
            .without_notifying(|store| Session::resume(store, aside.id, clock::environment()));
        if let Some(resumed) = resumed {
            self.session.set(resumed);
        }
    }

    /// Clears the link from the address once the game is the player's own, so that a reload opens
    /// the save.
    fn leave_own_link(self) {
        if !untrack(|| self.link.read().is_empty() || self.is_visiting()) {
            self.navigator.replace(Route::Game(G::SLUG, GamePage::Play));
        }
    }

    /// The game's address on `page`. For the play page, this is the link to share. For the others,
    /// it also says which side is the player's, unless the game is only being visited.
    pub fn address(self, page: GamePage) -> Address {
        let session = self.session.read_untracked();
        let game = session.game();
        Route::Game(G::SLUG, page).with(match (page, session.ownership()) {
            (GamePage::Play, _) => G::share_link(game),
            (_, Ownership::Visiting) => G::write_link(&game.setup, game.history.played()),
            _ => study_link(game),
        })
    }

    /// Sends the game's link. It counts as sent unless the player closes the share sheet.
    pub fn share(self, message: String) {
        let (id, sent) = untrack(|| self.game(|game| (game.id, G::sent(game))));
        let note = move |shared| {
            let is_same = self.session.try_with_untracked(|it| it.game().id == id) == Some(true);
            match sent.filter(|_| shared != Shared::Cancelled) {
                Some(sent) if is_same => drop(self.act(sent)),
                sent => {
                    self.store.write(|it| Session::<G>::edit(it, id, sent, clock::environment()))
                }
            }
        };
        self.notices.share_then(message, &self.address(GamePage::Play), Box::new(note));
    }
}

fn return_target<G: Storable>(
    session: RwSignal<Session<G>>,
    store: StoreHandle,
) -> Memo<Option<ReturnTarget>> {
    // A memo of its own, so that a move does not read the store.
    let aside = Memo::new(move |_| {
        let session = session.read();
        (session.ownership() != Ownership::Visiting).then(|| session.set_aside())
    });
    let is_reopened = Memo::new(move |_| session.read().can_restore_result());
    Memo::new(move |_| {
        if is_reopened.get() {
            return Some(ReturnTarget::Result);
        }
        let Some(aside) = aside.get() else {
            let own = store.read(|store| last_played(store, G::SLUG))?;
            return own.is_under_way().then_some(ReturnTarget::OwnGame);
        };
        let entry = store.read(|store| lookup::entry(store, aside?.id))?;
        match aside?.by_new_game {
            true => (entry.status == EntryStatus::Listed).then_some(ReturnTarget::Replaced),
            false => entry.is_under_way().then(|| ReturnTarget::SetAside(Box::new(entry))),
        }
    })
}

/// A value that belongs to one turn, and is back to its default on the next.
pub struct ForTurn<T: 'static> {
    turn: Memo<u32>,
    value: RwSignal<(u32, T)>,
}

impl<T> Clone for ForTurn<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ForTurn<T> {}

impl<T: Clone + Default + Send + Sync> ForTurn<T> {
    pub fn new(turn: Memo<u32>) -> Self {
        Self { turn, value: RwSignal::new((0, T::default())) }
    }

    pub fn get(self) -> T {
        let (turn, value) = self.value.get();
        if turn == self.turn.get() { value } else { T::default() }
    }

    pub fn set(self, value: T) {
        self.value.set((self.turn.get_untracked(), value));
    }
}
