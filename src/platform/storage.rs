//! The store, on `localStorage`.

use fourfold_saves::store::{Backend, StorageError, StorageProblem, Store};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

/// Starts every key, since other sites may share the origin.
const PREFIX: &str = "fourfold:";

/// The store's backend. It holds `None` if the browser blocks `localStorage`.
struct LocalStorage(Option<Storage>);

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.0
            .as_ref()
            .and_then(|storage| storage.get_item(&[PREFIX, key].concat()).ok())
            .ok_or(StorageError::Blocked)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0
            .as_ref()
            .ok_or(StorageError::Blocked)?
            .set_item(&[PREFIX, key].concat(), text)
            .map_err(|error| {
                let is_full = error
                    .dyn_ref::<DomException>()
                    .is_some_and(|error| error.name() == "QuotaExceededError");
                if is_full { StorageError::Full } else { StorageError::Blocked }
            })
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let key = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }
}

type Watcher = Box<dyn Fn(Option<StorageProblem>)>;

thread_local! {
    static STORE: RefCell<Store> = {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        RefCell::new(Store::new(Box::new(LocalStorage(storage))))
    };
    static WATCHER: RefCell<Watcher> = RefCell::new(Box::new(drop));
}

/// Calls `watcher` now and after each use of the store, with any problem that stops it from saving.
pub fn watch_trouble(watcher: impl Fn(Option<StorageProblem>) + 'static) {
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
    let trouble = STORE.with_borrow_mut(|store| {
        action(store);
        store.trouble()
    });
    WATCHER.with_borrow(|watcher| watcher(trouble));
}
