//! Deleting one game or many, and undoing that.

use super::selection::{Selection, SelectionSignal};
use crate::platform::{clock, database, news};
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::notices::{Notices, use_notices};
use fourfold_games::list::descriptors;
use fourfold_saves::lookup;
use fourfold_saves::saved_game::GameStatus;
use fourfold_saves::transaction::Transaction;
use fourfold_saves::trash::{self, BATCH};
use fourfold_text::{sentences, t};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// Gives the games with these keys a status, and returns how many took it. `None` if the database
/// refused, which the page warns of.
async fn set_status(keys: &[String], status: GameStatus) -> Option<usize> {
    let (games, mut changed) = (descriptors(), Some(0));
    for batch in keys.chunks(BATCH as usize) {
        let work =
            |transaction: &mut Transaction| trash::set_status(transaction, &games, batch, status);
        changed = changed.zip(database::write_batch(work).await.ok()).map(|(sum, more)| sum + more);
    }
    news::announce_batches();
    changed
}

/// Restores games, and says what came of that.
pub fn restore(keys: Vec<String>, notices: Notices) {
    spawn_local(async move {
        let Some(restored) = set_status(&keys, GameStatus::Listed).await else { return };
        let erased = keys.len() - restored;
        let said = [
            (restored > 0).then(|| t!(past_restored, games = restored)),
            (erased > 0).then(|| t!(past_not_restored, games = erased)),
        ];
        notices.inform(sentences(said.into_iter().flatten()));
    });
}

/// Erases the games that were deleted at `time` or before.
pub fn erase_deleted_by(time: u64) {
    spawn_local(async move {
        let (games, mut has_erased) = (descriptors(), false);
        while let Ok(1..) =
            database::write_batch(|it| trash::erase_deleted_by(it, &games, time)).await
        {
            has_erased = true;
        }
        if has_erased {
            news::announce_batches();
        }
    });
}

/// The games that the player has ticked, and those that they have deleted on this page.
#[derive(Clone, Copy, Default)]
pub struct Deleting {
    /// `None` unless the player is selecting games.
    pub ticked: RwSignal<Option<Vec<String>>>,
    deleted: RwSignal<Vec<String>>,
}

impl Deleting {
    pub fn delete(self, keys: Vec<String>) {
        self.ticked.set(None);
        spawn_local(async move {
            if set_status(&keys, GameStatus::Deleted(clock::now())).await.is_some() {
                self.deleted.try_update(|deleted| deleted.extend(keys));
            }
        });
    }

    /// Deletes every game that the filters admit, shown or not.
    fn delete_all(self, selection: Selection) {
        self.ticked.set(None);
        spawn_local(async move {
            let (games, status) = (descriptors(), GameStatus::Deleted(clock::now()));
            let next_batch = |transaction: &mut Transaction| {
                let rows =
                    lookup::merged_lists(transaction, &selection.slugs(), selection.lists(), BATCH);
                let keys: Vec<_> = rows.iter().map(|row| row.key.clone()).collect();
                (trash::set_status(transaction, &games, &keys, status), keys)
            };
            // Undo is offered only at the end, or the batches after it would delete the games again.
            let mut all = Vec::new();
            while let Ok((1.., keys)) = database::write_batch(next_batch).await {
                all.extend(keys);
            }
            self.deleted.try_update(|deleted| deleted.extend(all));
            news::announce_batches();
        });
    }

    pub fn is_ticked(self, key: &String) -> bool {
        self.ticked.read().as_ref().is_some_and(|ticked| ticked.contains(key))
    }

    pub fn toggle(self, key: &String) {
        if let Some(ticked) = &mut *self.ticked.write()
            && ticked.extract_if(.., |other| other == key).next().is_none()
        {
            ticked.push(key.clone());
        }
    }
}

/// The buttons that select games and delete them. `matching` counts those that the filters admit.
#[component]
pub fn SelectBar(
    deleting: Deleting,
    selection: SelectionSignal,
    matching: Signal<u64>,
) -> impl IntoView {
    let ticked = deleting.ticked;
    let count = move || ticked.read().as_ref().map_or(0, Vec::len);
    let start = move || {
        view! {
            <Button
                label=t!(past_select)
                look=Look::Quiet
                on_press=move || ticked.set(Some(Vec::new()))
            />
        }
    };
    let label = move || match count() {
        0 => t!(past_delete_all, games = matching.get()),
        games => t!(past_delete_ticked, games = games),
    };
    let delete = move || match ticked.get().filter(|keys| !keys.is_empty()) {
        Some(keys) => deleting.delete(keys),
        None => deleting.delete_all(selection.get()),
    };
    view! {
        <div class="select-bar">
            <Show when=move || ticked.read().is_some() fallback=start>
                <Button label=Signal::derive(label) icon=Icon::Delete on_press=delete />
                <Button
                    label=t!(past_keep_them)
                    look=Look::Quiet
                    on_press=move || ticked.set(None)
                />
            </Show>
        </div>
    }
}

/// Offers to undo deletions. It is not a notice, so that no later message can take its place.
#[component]
pub fn UndoBar(deleting: Deleting) -> impl IntoView {
    let (deleted, notices) = (deleting.deleted, use_notices());
    let undo = move || restore(std::mem::take(&mut *deleted.write()), notices);
    view! {
        <div class="undo-bar" aria-live="polite">
            <Show when=move || !deleted.read().is_empty()>
                <p>{move || t!(past_deleted, games = deleted.read().len())}</p>
                <Button label=t!(past_undo) look=Look::Primary on_press=undo />
            </Show>
        </div>
    }
}
