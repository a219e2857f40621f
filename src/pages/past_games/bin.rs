//! Deleted games, until they are restored or erased.

use super::card::CardFace;
use super::selection::GAMES_A_PAGE;
use crate::platform::clock;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::notices::use_notices;
use crate::ui::store::use_store;
use fourfold_games::list::{card, descriptors};
use fourfold_saves::entry::{Entry, EntryStatus};
use fourfold_saves::trash::{self, DAY_MS, DAYS_KEPT};
use fourfold_text::t;
use leptos::prelude::*;
use std::cmp::Reverse;

#[component]
pub fn Bin(entries: Memo<Vec<Entry>>) -> impl IntoView {
    let deleted = Memo::new(move |_| {
        let with_time = |entry: &Entry| match entry.status {
            EntryStatus::Deleted(time) => Some((time, entry.clone())),
            _ => None,
        };
        let mut deleted: Vec<_> = entries.read().iter().filter_map(with_time).collect();
        deleted.sort_by_key(|(time, _)| Reverse(*time));
        deleted
    });
    let (count, limit) =
        (Signal::derive(move || deleted.read().len()), RwSignal::new(GAMES_A_PAGE));
    let empty = || {
        view! {
            <div class="nothing">
                <h2>{t!(past_bin_empty)}</h2>
                <p>{t!(past_bin_about, days = DAYS_KEPT)}</p>
            </div>
        }
    };
    view! {
        <Show when=move || { count.get() > 0 } fallback=empty>
            <EmptyTheBin count />
            <ul class="past">
                <For
                    each=move || deleted.get().into_iter().take(limit.get())
                    key=|(_, entry)| entry.id
                    let((time, entry))
                >
                    <DeletedGame entry time />
                </For>
            </ul>
            <Show when=move || { count.get() > limit.get() }>
                <Button label=t!(past_show_more) on_press=move || *limit.write() *= 3 />
            </Show>
        </Show>
    }
}

#[component]
fn DeletedGame(entry: Entry, time: u64) -> impl IntoView {
    let (store, id, card) = (use_store(), entry.id, card(&entry)?);
    let days_left = (time + DAYS_KEPT * DAY_MS).saturating_sub(clock::now()).div_ceil(DAY_MS);
    let notices = use_notices();
    let restore = move || {
        notices.inform(t!(past_restored, games = 1));
        store.write(|store| trash::restore(store, id));
    };
    let name = card.heading.clone();
    Some(view! {
        <li>
            <CardFace entry card when=t!(past_days_left, days = days_left) />
            <div class="commands" role="group" aria-label=name>
                <Button
                    label=t!(past_restore)
                    icon=Icon::Restore
                    look=Look::Primary
                    on_press=restore
                />
            </div>
        </li>
    })
}

#[component]
fn EmptyTheBin(count: Signal<usize>) -> impl IntoView {
    let (store, is_asking) = (use_store(), RwSignal::new(false));
    let erase = move || store.write(|store| trash::empty(store, &descriptors(), clock::now()));
    let offer = move || {
        view! {
            <p>{t!(past_bin_about, days = DAYS_KEPT)}</p>
            <div class="row">
                <Button
                    label=t!(past_empty_bin)
                    icon=Icon::Delete
                    on_press=move || is_asking.set(true)
                />
            </div>
        }
    };
    view! {
        <div class="caution">
            <Show when=move || is_asking.get() fallback=offer>
                <p>{move || t!(past_empty_bin_confirm, games = count.get())}</p>
                <div class="row">
                    <Button
                        label=t!(past_keep_them)
                        look=Look::Primary
                        on_press=move || is_asking.set(false)
                    />
                    <Button label=t!(past_erase) on_press=erase />
                </div>
            </Show>
        </div>
    }
}
