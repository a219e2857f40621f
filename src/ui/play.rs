//! Ties a session to signals, the store and the address bar. Each game's controller builds on it.

use super::controls::Button;
use super::controls::Look;
use super::navigation::{self, Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use super::store::use_store;
use crate::kit::game::{Draft, Game};
use crate::kit::history::Shown;
use crate::kit::input_error::InputError;
use crate::kit::link::Params;
use crate::kit::route::{Address, GamePage, Route};
use crate::kit::session::Session;
use crate::kit::text::fingerprint;
use crate::platform::clock;
use crate::platform::storage::with_store;
use leptos::prelude::*;

pub const WAY_BACK_HELP: &str = "A new game. “Bring back” returns to the last one.";

pub struct Play<G: Game> {
    session: RwSignal<Session<G>>,
    link: Memo<String>,
    pub navigator: Navigator,
    pub notices: Notices,
    pub shown: Memo<Shown<G>>,
    pub notes: Memo<G::Notes>,
    /// Counts the positions shown, so that what belongs to one can be told from the next's.
    pub turn: Memo<u32>,
}

impl<G: Game> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Play<G> {}

/// The game that a link names, if it names one.
pub fn visit<G: Game>(link: &str) -> Result<Option<Session<G>>, InputError> {
    let fresh = clock::fresh();
    if let Some(draft) = G::read_link(&Params::parse(link), fresh.seed)? {
        return Session::visit(draft, fresh).map(Some);
    }
    match Params::parse(link.split_once('#').map_or("", |parts| parts.1)).first_deliberate_name() {
        Some(name) => Err(InputError::UnknownName(name.to_owned())),
        None => Ok(None),
    }
}

pub fn link_fault(error: &InputError) -> String {
    format!("This link cannot be opened. {error}.")
}

fn visit_or_say_why<G: Game>(link: &str, notices: Notices) -> Option<Session<G>> {
    notices.clear_alert();
    visit(link).map_err(|error| notices.alert(link_fault(&error))).ok()?
}

fn own_game<G: Game>() -> Session<G> {
    with_store(|store| Session::open(store, clock::fresh()))
}

impl<G: Game> Play<G> {
    /// The link's game if the address has one, else the player's own.
    pub fn open() -> Self {
        let (link, notices, store) = (navigation::use_link(), use_notices(), use_store());
        let session = RwSignal::new(
            visit_or_say_why(&link.get_untracked(), notices).unwrap_or_else(own_game::<G>),
        );
        on_cleanup(move || notices.clear_alert());
        Effect::new(move |opened: Option<()>| {
            let link = link.get();
            if opened.is_some() {
                let was_visiting = session.with_untracked(Session::is_visiting);
                if let Some(next) =
                    visit_or_say_why(&link, notices).or_else(|| was_visiting.then(own_game))
                {
                    session.set(next);
                }
            }
        });
        Effect::new(move || {
            store.track();
            session.update(|session| with_store(|store| session.follow(store, clock::fresh)));
        });
        let shown = Memo::new(move |before| {
            let session = session.read();
            let last_move = session.history().played().last().copied();
            Shown::after(
                before,
                fingerprint(session.id().as_bytes()),
                session.position().clone(),
                last_move,
            )
        });
        let turn = Memo::new(move |before: Option<&u32>| {
            shown.track();
            before.map_or(1, |turn| turn.wrapping_add(1))
        });
        Self {
            session,
            link,
            navigator: use_navigator(),
            notices,
            shown,
            notes: Memo::new(move |_| session.read().notes.clone()),
            turn,
        }
    }

    pub fn read<T>(self, look: impl FnOnce(&Session<G>) -> T) -> T {
        look(&self.session.read())
    }

    /// Applies `edit` to the latest state of the game, and saves it if `edit` says that it changed.
    /// A game from a link stays only on show.
    pub fn change(self, mut edit: impl FnMut(&mut Session<G>) -> bool) -> bool {
        self.apply(false, &mut edit)
    }

    /// As `change`, for what counts as playing on: a game from a link becomes the player's own.
    pub fn play_on(self, mut edit: impl FnMut(&mut Session<G>) -> bool) -> bool {
        self.apply(true, &mut edit)
    }

    fn apply(self, keeps: bool, edit: &mut dyn FnMut(&mut Session<G>) -> bool) -> bool {
        let Some(mut session) = self.session.try_write() else { return false };
        with_store(|store| session.follow(store, clock::fresh));
        if !edit(&mut session) {
            return false;
        }
        with_store(|store| {
            if keeps {
                session.keep(store, clock::now())
            } else {
                session.save(store, clock::now())
            }
        });
        drop(session);
        if keeps {
            self.leave_link();
        }
        true
    }

    /// Starts the game that `next` makes from this one, which stays in the list.
    pub fn new_game(self, next: &dyn Fn(&Session<G>, u64) -> Draft<G>) {
        self.session.update(|session| {
            let fresh = clock::fresh();
            with_store(|store| session.follow(store, clock::fresh));
            let draft = next(session, fresh.seed);
            with_store(|store| session.replace(store, draft, fresh));
        });
        self.leave_link();
    }

    fn bring_back(self) {
        self.session.update(|session| {
            let earlier = session
                .just_replaced()
                .and_then(|id| with_store(|store| Session::resume(store, id, clock::now())));
            if let Some(earlier) = earlier {
                *session = earlier;
            }
        });
    }

    /// Takes the link out of the address, so that a reload opens the saved game.
    fn leave_link(self) {
        if !self.link.read_untracked().is_empty() {
            self.navigator.replace(Route::Game(G::SLUG, GamePage::Play));
        }
    }

    pub fn address(self, page: GamePage) -> Address {
        Route::Game(G::SLUG, page).with(self.session.read_untracked().link())
    }

    /// The way back to the player's own game, or to the one that "New game" put away.
    pub fn way_back(self) -> AnyView {
        let label = Memo::new(move |_| {
            self.read(|session| match (session.is_visiting(), session.just_replaced()) {
                (true, _) => Some("My game"),
                (false, earlier) => earlier.map(|_| "Bring back"),
            })
        });
        let go_back = move || {
            if self.session.read_untracked().is_visiting() {
                self.leave_link()
            } else {
                self.bring_back()
            }
        };
        (move || {
            label.get().map(|label| view! { <Button label look=Look::Quiet on_press=go_back /> })
        })
        .into_any()
    }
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
