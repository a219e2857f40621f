//! The store, on `localStorage`, and the browser's promise to keep what is stored.

use super::clock;
use fourfold_saves::store::{Backend, StorageError, StorageProblem, Store};
use js_sys::Promise;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, Event, Storage, StorageEvent};

/// Starts every key, since other sites may share the origin.
const PREFIX: &str = "fourfold:";

#[wasm_bindgen]
extern "C" {
    // A page that is not secure lacks this, which `catch` turns into an error.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Asks the browser never to clear the site's storage by itself. False if it does not promise.
pub async fn ask_to_keep() -> bool {
    let Ok(asking) = persist() else { return false };
    JsFuture::from(asking).await.is_ok_and(|answer| answer.is_truthy())
}

pub fn storage_error(error: &JsValue) -> StorageError {
    let name = error.dyn_ref::<DomException>().map(DomException::name);
    if name.as_deref() == Some("QuotaExceededError") {
        StorageError::Full
    } else {
        StorageError::Blocked
    }
}

/// The key of ours that another tab has changed, given a `storage` event.
pub fn changed_key(event: &Event) -> Option<String> {
    Some(event.unchecked_ref::<StorageEvent>().key()?.strip_prefix(PREFIX)?.to_owned())
}

/// The store's backend.
struct LocalStorage;

/// It is asked for each time, since the player may allow what they had blocked.
fn local_storage() -> Result<Storage, StorageError> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(StorageError::Blocked)
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        local_storage()?.get_item(&[PREFIX, key].concat()).map_err(|error| storage_error(&error))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        local_storage()?
            .set_item(&[PREFIX, key].concat(), text)
            .map_err(|error| storage_error(&error))
    }

    fn remove(&mut self, key: &str) {
        if let Ok(storage) = local_storage() {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = local_storage() else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}

type Watcher = Box<dyn Fn(Option<StorageProblem>)>;

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(Store::new(Box::new(LocalStorage), clock::now));
    static WATCHER: RefCell<Watcher> = RefCell::new(Box::new(drop));
}

/// Calls `watcher` now and after each use of the store, with any problem that stops it from saving.
pub fn watch_problem(watcher: impl Fn(Option<StorageProblem>) + 'static) {
    WATCHER.set(Box::new(watcher));
    visit_store(&mut |_| ());
}

/// Runs `action` on the page's one store. Calls must not be nested.
pub fn with_store<T>(action: impl FnOnce(&mut Store) -> T) -> T {
    let (mut action, mut result) = (Some(action), None);
    visit_store(&mut |store| result = action.take().map(|action| action(store)));
    result.expect("visit_store calls its action")
}

// Not generic, so that the wasm holds only one copy of it.
fn visit_store(action: &mut dyn FnMut(&mut Store)) {
    let problem = STORE.with_borrow_mut(|store| {
        action(store);
        store.problem()
    });
    WATCHER.with_borrow(|watcher| watcher(problem));
}
