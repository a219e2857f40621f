//! Ties a session to signals, the store and the address bar. Each game's controller builds on it.

mod following;
mod for_turn;
pub mod game_pages;
mod opening;
mod return_target;
pub mod stopwatch;

pub use for_turn::ForTurn;
pub use opening::{link_error_text, read_linked_game};
pub use return_target::ReturnTarget;

use super::keys::HeldInput;
use super::lazy::{Loading, lazy};
use super::navigation::{self, Navigator, use_navigator};
use super::notices::{Notices, use_notices};
use super::store::{StoreHandle, use_store};
use crate::platform::share::Shared;
use crate::platform::storage::with_store;
use crate::platform::{clock, database};
use fourfold_core::history::ShownPosition;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::{Environment, Playthrough};
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::session::{self, Ownership, Session, Wanted};
use fourfold_saves::storable::{Storable, study_link};
use fourfold_saves::store::Store;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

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

/// Opens the game that the address names, else the one that the player was last in, and shows it
/// with `page`. A player who has neither begins one with `first_details`.
pub fn play_page<G: Storable>(first_details: G::Details, page: fn(Play<G>) -> AnyView) -> AnyView {
    let (link, notices, first) =
        (navigation::use_link(), use_notices(), StoredValue::new(first_details));
    let opened = link.get_untracked();
    let named = opening::wanted_by(&opened, notices);
    let is_named = named.is_some();
    let load = move || -> Loading<(Session<G>, HeldInput)> {
        let opening = opening::open(named.clone().unwrap_or(Wanted::Last), first.get_value());
        let held = HeldInput::new();
        Box::pin(async move {
            let session = opening.await;
            // The page may change its address as it is built.
            navigation::arrival().await;
            Ok((session, held))
        })
    };
    lazy(load, move |(session, _held)| {
        let play = Play::new(session, link);
        play.follow_address(opened.clone(), is_named, first);
        play.follow_other_tabs();
        page(play)
    })
}

/// Notes that a game's link was sent, though the game is not the one on this page.
pub fn note_sent<G: Storable>(id: GameId, sent: G::Action) {
    spawn_local(async move {
        let at = clock::environment();
        let _ =
            database::write(|transaction| session::edit::<G>(transaction, id, sent.clone(), at))
                .await;
    });
}

impl<G: Storable> Play<G> {
    fn new(session: Session<G>, link: Memo<String>) -> Self {
        let (session, notices) = (RwSignal::new(session), use_notices());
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
        let return_target = Memo::new(move |_| ReturnTarget::of(&session.read()));
        let (store, navigator) = (use_store(), use_navigator());
        let play = Self { session, link, store, navigator, notices, shown, turn, return_target };
        play.change(Session::save_if_due);
        on_cleanup(move || notices.clear_alert());
        play
    }

    /// Changes the session in a way that is no move, and commits whatever that saves.
    pub fn change(self, change: impl FnOnce(&mut Session<G>, &mut Store, Environment)) {
        let mut session = self.session.write();
        self.store.without_notifying(|store| change(&mut session, store, clock::environment()));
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
        let has_acted = self.act_in_place(action);
        if has_acted {
            self.leave_own_link();
        }
        has_acted
    }

    /// Like [`Self::act`], but leaves the address alone, as a page that is being left must.
    pub fn act_in_place(self, action: G::Action) -> bool {
        let act = |session: &mut Session<G>| {
            let stage = |it: &Session<G>| (it.game().id, it.ownership(), it.game().is_over());
            let before = stage(session);
            let has_acted = with_store(|store| session.act(store, action, clock::environment()));
            // Other tabs learn at once of a game that begins or ends.
            let can_wait = stage(session) == before
                && before.1 == Ownership::Kept
                && !with_store(|store| store.has_writes_in_memory_only());
            match has_acted {
                true if can_wait => database::commit_after_pause(),
                true => database::commit_soon(),
                false => {}
            }
            has_acted
        };
        self.session.try_update(act) == Some(true)
    }

    /// Goes to the game that `return_target` names.
    pub fn go_back(self) {
        self.change(|session, store, at| match session.can_restore_result() {
            true => session.restore_result(store),
            false => session.go_back(store, at),
        });
        self.leave_own_link();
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
                Some(sent) => note_sent::<G>(id, sent),
                None => {}
            }
        };
        self.notices.share_then(message, &self.address(GamePage::Play), Box::new(note));
    }
}
