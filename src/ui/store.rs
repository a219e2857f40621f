//! Reactive access to the store and the database.

use super::input::on_window;
use super::reactive::effect;
use super::timer::Timer;
use crate::platform::news::{self, News};
use crate::platform::storage::{self, with_store};
use crate::platform::{clock, database};
use fourfold_saves::journal;
use fourfold_saves::record::PROGRESS_PREFIX;
use fourfold_saves::row::Query;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use leptos::prelude::*;
use std::cell::RefCell;
use wasm_bindgen_futures::spawn_local;

/// A page in view follows the moves in another tab's game at most this often, and whenever the player
/// turns to it. Only a page that shows that very game follows each move.
const FOLLOW_EVERY_MS: u64 = 60_000;

thread_local! {
    /// The starts of the keys whose progress the store has a copy of.
    static LOADED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Reads and writes the store, and notifies readers when it has changed.
#[derive(Clone, Copy)]
pub struct StoreHandle {
    /// Settings and the loaded progress.
    store: Trigger,
    database: Trigger,
}

pub fn use_store() -> StoreHandle {
    expect_context()
}

pub fn provide_store() {
    let handle = StoreHandle { store: Trigger::new(), database: Trigger::new() };
    provide_context(handle);
    let (timer, next_follow) = (Timer::new(), StoredValue::new(0_u64));
    let follow_moves = move || {
        next_follow.set_value(clock::ticks() + FOLLOW_EVERY_MS);
        handle.hear(News::Moves);
    };
    news::listen(Box::new(move |news| match news {
        News::Moves if document().hidden() => {}
        News::Moves => {
            timer.after(next_follow.get_value().saturating_sub(clock::ticks()) as u32, follow_moves)
        }
        news => handle.hear(news),
    }));
    on_window("focus", move |_| handle.hear(News::Moves));
    on_window("storage", move |event| {
        let key = storage::changed_key(&event);
        match key.as_deref().and_then(journal::parse_name) {
            None => handle.changed(),
            Some((.., key)) if key.starts_with(PROGRESS_PREFIX) => {
                handle.write(Store::follow_progress)
            }
            // A move in another tab concerns only the page that shows that game.
            Some(_) => {}
        }
    });
    // This tab may have missed commits, and left its own journal uncommitted, while it was away.
    on_window("visibilitychange", move |_| {
        commit_leftovers();
        if !document().hidden() {
            handle.changed();
            handle.hear(News::everything());
        }
    });
    // Reads see the journal, so this need not hold up the start.
    on_window("fourfold:started", |_| commit_leftovers());
}

fn commit_leftovers() {
    if !with_store(|store| store.unsaved_since("", 0)).is_empty() {
        database::commit_soon();
    }
}

async fn copy_progress(prefix: &str) {
    let rows = database::read(|transaction| transaction.select(&Query::keys(prefix))).await;
    with_store(|store| store.load_progress(prefix, rows));
}

/// Gives the store a copy of the progress whose keys start with `prefix`, unless it has one.
pub async fn load_progress(prefix: String) {
    if !LOADED.with_borrow(|loaded| loaded.iter().any(|start| prefix.starts_with(start))) {
        copy_progress(&prefix).await;
        LOADED.with_borrow_mut(|loaded| loaded.push(prefix));
    }
}

impl StoreHandle {
    /// Reads the store and subscribes the caller to other tabs' writes and to each `write` here.
    pub fn read<T>(self, look: impl FnOnce(&mut Store) -> T) -> T {
        self.track();
        with_store(look)
    }

    /// Changes the store and notifies its readers.
    pub fn write<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = self.without_notifying(change);
        self.changed();
        result
    }

    /// Uses the store without subscribing or notifying. Anything that it writes is committed next.
    pub fn without_notifying<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        let before = with_store(|store| store.writes_made());
        let result = with_store(action);
        if with_store(|store| store.writes_made()) > before {
            database::commit_soon();
        }
        result
    }

    pub fn track(self) {
        self.store.track();
    }

    /// Notifies the store's readers.
    pub fn changed(self) {
        self.store.notify();
    }

    /// Subscribes the caller to every tab's commits.
    pub fn track_database(self) {
        self.database.track();
    }

    fn hear(self, news: News) {
        self.database.notify();
        if let News::Progress(prefix) = news
            && LOADED.with_borrow(|loaded| !loaded.is_empty())
        {
            spawn_local(async move {
                copy_progress(&prefix).await;
                self.changed();
            });
        }
    }
}

/// What `read` finds in the database, given what `input` is. It is `None` at first, and is read again
/// after each commit and whenever the input changes.
pub fn use_query<I: 'static, T: PartialEq + Send + Sync + 'static>(
    input: impl Fn() -> I + 'static,
    read: fn(&mut Transaction, &I) -> T,
) -> RwSignal<Option<T>> {
    let (store, found, asked) = (use_store(), RwSignal::new(None), StoredValue::new(0_u32));
    effect(move || {
        store.track_database();
        asked.update_value(|asked| *asked += 1);
        let (input, number) = (input(), asked.get_value());
        spawn_local(async move {
            let answer = Some(database::read(|transaction| read(transaction, &input)).await);
            if asked.try_get_value() == Some(number) && *found.read_untracked() != answer {
                found.set(answer);
            }
        });
    });
    found
}
