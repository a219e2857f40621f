//! Deleted games, until they are restored or erased.

use super::card::CardFace;
use super::deleting;
use super::found::{Found, use_found};
use super::selection::SelectionSignal;
use crate::platform::clock;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::notices::use_notices;
use fourfold_core::calendar::DAY_MS;
use fourfold_games::list::PastGame;
use fourfold_saves::saved_game::GameStatus;
use fourfold_saves::trash::DAYS_KEPT;
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn Bin(selection: SelectionSignal) -> impl IntoView {
    let found = use_found(selection);
    let count = Signal::derive(move || found.read().as_ref().map_or(0, |found| found.matching));
    let empty = || {
        view! {
            <div class="nothing">
                <h2>{t!(past_bin_empty)}</h2>
                <p>{t!(past_bin_about, days = DAYS_KEPT)}</p>
            </div>
        }
    };
    let has_games = move || count.get() > 0;
    view! {
        <Show when=has_games fallback=move || move || found.read().is_some().then(empty)>
            <EmptyTheBin count />
            <ul class="past">
                <For
                    each=move || found.get().map(|found| found.games).unwrap_or_default()
                    key=|game| (game.id, game.revision)
                    let:game
                >
                    <DeletedGame game />
                </For>
            </ul>
            <Show when=move || found.read().as_ref().is_some_and(Found::has_more)>
                <Button label=t!(past_show_more) on_press=move || selection.show_more() />
            </Show>
        </Show>
    }
}

#[component]
fn DeletedGame(game: PastGame) -> impl IntoView {
    let GameStatus::Deleted(time) = game.status else { return None };
    let days_left = (time + DAYS_KEPT * DAY_MS).saturating_sub(clock::now()).div_ceil(DAY_MS);
    let (notices, key, name) = (use_notices(), game.key.clone(), game.card.heading.clone());
    let restore = move || deleting::restore(vec![key.clone()], notices);
    Some(view! {
        <li>
            <CardFace game when=t!(past_days_left, days = days_left) />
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
fn EmptyTheBin(count: Signal<u64>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let erase = || deleting::erase_deleted_by(u64::MAX);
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
