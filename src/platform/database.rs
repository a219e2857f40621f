//! Runs transactions on IndexedDB.
//!
//! The boot script opens the database. `docs/architecture.md` says why this uses no crate.

use super::clock;
use super::news::{News, announce};
use super::storage::with_store;
use fourfold_saves::row::{Query, Row};
use fourfold_saves::store::{StorageError, Store};
use fourfold_saves::transaction::Transaction;
use gloo_timers::callback::Timeout;
use js_sys::{Array, JSON, Promise, Reflect};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

const ROWS: &str = "rows";
const TERMS: &str = "terms";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = fourfold, js_name = database)]
    fn open_database() -> Promise;
}

/// Moves are committed once play has paused for this long. Until then the journal has them.
const PAUSE_MS: u32 = 1500;

thread_local! {
    static READS_UNDER_WAY: Cell<u32> = const { Cell::new(0) };
    static NEXT_COMMIT: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    /// When play will have paused for long enough, on the clock of `clock::ticks`.
    static PAUSE_ENDS: Cell<u64> = const { Cell::new(0) };
}

/// Runs `work`, and drops what it wrote. If the database refuses, it sees only the journal.
pub async fn read<T>(mut work: impl FnMut(&mut Transaction) -> T) -> T {
    let mut result = None;
    READS_UNDER_WAY.set(READS_UNDER_WAY.get() + 1);
    let _ = run(IdbTransactionMode::Readonly, &mut |it| result = Some(work(it))).await;
    READS_UNDER_WAY.set(READS_UNDER_WAY.get() - 1);
    result.expect("a transaction runs its work")
}

pub fn is_reading() -> bool {
    READS_UNDER_WAY.get() > 0
}

/// Runs `work`, commits what it wrote, and tells every tab.
pub async fn write<T>(work: impl FnMut(&mut Transaction) -> T) -> Result<T, StorageError> {
    let (result, transaction) = write_untold(work).await?;
    if transaction.changes_anything() {
        announce(&News::of(&transaction));
    }
    Ok(result)
}

/// Like [`write`], for one of many batches. [`super::news::announce_batches`] follows the last.
pub async fn write_batch<T>(work: impl FnMut(&mut Transaction) -> T) -> Result<T, StorageError> {
    Ok(write_untold(work).await?.0)
}

async fn write_untold<T>(
    mut work: impl FnMut(&mut Transaction) -> T,
) -> Result<(T, Transaction), StorageError> {
    let mut result = None;
    let transaction = run(IdbTransactionMode::Readwrite, &mut |it| result = Some(work(it))).await?;
    Ok((result.expect("a transaction runs its work"), transaction))
}

/// Commits the journal as soon as the current event has been handled.
pub fn commit_soon() {
    schedule_commit(0);
}

/// Commits a move once no other has followed it for a moment.
pub fn commit_after_pause() {
    PAUSE_ENDS.set(clock::ticks() + u64::from(PAUSE_MS));
    // One timer serves a run of moves, which is cheaper than a new one for each.
    if NEXT_COMMIT.with_borrow(Option::is_none) {
        schedule_commit(PAUSE_MS);
    }
}

fn schedule_commit(delay_ms: u32) {
    let start = move || {
        spawn_local(async move {
            NEXT_COMMIT.set(None);
            match PAUSE_ENDS.get().saturating_sub(clock::ticks()) {
                left @ 1.. if delay_ms > 0 => schedule_commit(left as u32),
                _ => commit(delay_ms > 0).await,
            }
        });
    };
    NEXT_COMMIT.set(Some(Timeout::new(delay_ms, start)));
}

/// Commits the journal. A refusal becomes the store's problem, which the page shows.
pub async fn commit(is_of_moves: bool) {
    if let Ok(((), transaction)) = write_untold(|_| ()).await
        && transaction.changes_anything()
    {
        let news = News::of(&transaction);
        announce(if is_of_moves && news == News::Games { &News::Moves } else { &news });
    }
}

/// Runs the work until it has all its answers, all in one of the database's transactions. That ends
/// as soon as anything else is awaited.
async fn run(
    mode: IdbTransactionMode,
    work: &mut dyn FnMut(&mut Transaction),
) -> Result<Transaction, StorageError> {
    let (mut rows, mut transaction) = (begin(mode).await, Transaction::default());
    loop {
        with_store(|store| store.begin(&mut transaction));
        work(&mut transaction);
        let missing = transaction.finish();
        if missing.is_empty() {
            break;
        }
        let mut answers = Vec::new();
        if let Ok(store) = &rows {
            match fetch(store, &missing).await {
                Ok(fetched) => answers = fetched,
                Err(error) => rows = Err(error),
            }
        }
        let mut answers = answers.into_iter();
        for query in missing {
            transaction.answer(query, answers.next().unwrap_or_default());
        }
    }
    with_store(|store| store.end(&transaction));
    let is_write = mode == IdbTransactionMode::Readwrite;
    let outcome = match rows {
        Ok(rows) if is_write => put_all(&rows, transaction.writes()).await,
        rows => rows.map(drop),
    };
    let outcome = outcome.map_err(|error| super::storage::storage_error(&error));
    with_store(|store: &mut Store| match outcome {
        Ok(()) if is_write => store.committed(&transaction),
        Ok(()) => {}
        Err(error) => store.database_refused(error),
    });
    outcome.map(|()| transaction)
}

async fn begin(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let database: IdbDatabase = JsFuture::from(open_database()).await?.unchecked_into();
    database.transaction_with_str_and_mode(ROWS, mode)?.object_store(ROWS)
}

/// Waits until `request` has succeeded or, without one, until the transaction has been committed.
async fn until_done(rows: &IdbObjectStore, request: Option<&IdbRequest>) -> Result<(), JsValue> {
    let transaction = rows.transaction();
    let done = Promise::new(&mut |resolve, reject| {
        match request {
            Some(request) => request.set_onsuccess(Some(&resolve)),
            None => transaction.set_oncomplete(Some(&resolve)),
        }
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(done).await.map(drop).map_err(|_| transaction.error().into())
}

async fn fetch(rows: &IdbObjectStore, queries: &[Query]) -> Result<Vec<Vec<Rc<Row>>>, JsValue> {
    let mut requests = Vec::new();
    for Query { from, to, is_by_term, limit } in queries {
        let range = IdbKeyRange::bound(&from.into(), &to.into())?;
        requests.push(if *is_by_term {
            rows.index(TERMS)?.get_all_with_key_and_limit(&range, *limit)?
        } else {
            rows.get_all_with_key_and_limit(&range, *limit)?
        });
    }
    // Requests are answered in order.
    until_done(rows, requests.last()).await?;
    let mut answers = Vec::new();
    for request in requests {
        let mut answer = Vec::new();
        for row in request.result()?.unchecked_into::<Array>() {
            let key = Reflect::get(&row, &"key".into())?.as_string().unwrap_or_default();
            answer.push(Rc::new(Row::parse(&key, &String::from(JSON::stringify(&row)?))));
        }
        answers.push(answer);
    }
    Ok(answers)
}

async fn put_all(rows: &IdbObjectStore, writes: &[Rc<Row>]) -> Result<(), JsValue> {
    for row in writes {
        let request = if row.is_removal() {
            rows.delete(&row.key.as_str().into())
        } else {
            JSON::parse(&row.to_json()).and_then(|row| rows.put(&row))
        };
        // The writes before this one must not be committed without it.
        request.inspect_err(|_| drop(rows.transaction().abort()))?;
    }
    until_done(rows, None).await
}
