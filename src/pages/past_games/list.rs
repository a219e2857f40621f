//! The list of saved games, with its filters.

use super::card::GameCard;
use super::selection::{Filter, GAMES_A_PAGE, Selection, SelectionSignal};
use crate::pages::tasks::live_tasks;
use crate::platform::{clock, page};
use crate::ui::controls::{Button, Choice, Link, Look};
use crate::ui::notices::use_notices;
use crate::ui::store::use_store;
use fourfold_core::id::GameId;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::{GAMES, Listing, card};
use fourfold_saves::entry::{Entry, EntryStatus};
use fourfold_saves::seats::{self as saved, WaitingFor};
use fourfold_saves::trash;
use fourfold_text::t;
use leptos::prelude::*;
use strum::IntoEnumIterator;

#[component]
pub fn GameList(entries: Memo<Vec<Entry>>, selection: SelectionSignal) -> impl IntoView {
    let store = use_store();
    let is_listed = |entry: &&Entry| entry.status == EntryStatus::Listed;
    // One more than is shown, to tell whether there are more.
    let found = Memo::new(move |_| {
        let Selection { game, filter, limit, .. } = selection.get();
        let is_wanted = |entry: &&Entry| {
            game.is_none_or(|game| game == entry.game)
                && filter.admits(entry.snapshot.over, || card(entry)?.result)
        };
        let entries = entries.read();
        let wanted = entries.iter().filter(is_listed).filter(is_wanted);
        wanted.take(limit.saturating_add(1)).cloned().collect::<Vec<_>>()
    });
    let shown = move || found.get().into_iter().take(selection.get().limit);
    let show_more = move || {
        let now = selection.get();
        selection.set(Selection { limit: now.limit.saturating_mul(3), ..now });
    };
    let deleted = RwSignal::new(Vec::new());
    let on_delete = Callback::new(move |id| {
        store.write(|store| trash::delete(store, id, clock::now()));
        deleted.write().push(id);
    });
    let live = move || {
        let Selection { game, filter, .. } = selection.get();
        let mut seats = store.read(|store| saved::under_way(store, clock::now()));
        seats.retain(|(_, seat)| {
            // A room that waits for a rematch has its last game in the list.
            seat.awaits != WaitingFor::Rematch
                && game.is_none_or(|game| game == seat.game)
                && filter.admits(false, || None)
        });
        (!seats.is_empty()).then(|| {
            view! {
                <section class="tasks" aria-label=t!(live_games)>
                    {live_tasks(seats)}
                </section>
            }
        })
    };
    view! {
        {live}
        <Show
            when=move || entries.read().iter().any(|entry| is_listed(&entry))
            fallback=|| view! { <NoGames /> }
        >
            <Filters selection />
            <Show when=move || found.read().is_empty()>
                <p class="nothing" role="status">
                    {t!(past_none_found)}
                </p>
            </Show>
            <ul class="past">
                <For
                    each=shown
                    key=|entry| (entry.id, entry.updated, entry.cursor, entry.details.clone())
                    let:entry
                >
                    <GameCard entry on_delete />
                </For>
            </ul>
            <Show when=move || { found.read().len() > selection.get().limit }>
                <Button label=t!(past_show_more) on_press=show_more />
            </Show>
        </Show>
        <UndoBar deleted />
    }
}

#[component]
fn Filters(selection: SelectionSignal) -> impl IntoView {
    let named = GAMES.iter().map(|game| (Some(game.slug), t!(game_name, game = game.slug)));
    let games = [(None, t!(past_all_games))].into_iter().chain(named).collect();
    let filters = Filter::iter().map(|it| (it, t!(past_filter, only = <&str>::from(it)))).collect();
    let from_the_top = move || Selection { limit: GAMES_A_PAGE, ..selection.get() };
    view! {
        <div class="filters">
            <Choice
                label=t!(past_filter_game)
                options=games
                value=move || selection.get().game
                on_pick=move |game| {
                    selection
                        .set(Selection {
                            game,
                            ..from_the_top()
                        })
                }
            />
            <Choice
                label=t!(past_filter_result)
                options=filters
                value=move || selection.get().filter
                on_pick=move |filter| {
                    selection
                        .set(Selection {
                            filter,
                            ..from_the_top()
                        })
                }
            />
        </div>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    let way = |game: &Listing| {
        let label = t!(past_play, game = t!(game_name, game = game.slug));
        view! {
            <div>
                <span class="frame" aria-hidden="true" inner_html=(game.sample)()></span>
                <Link label to=Route::Game(game.slug, GamePage::Play) look=Look::Primary />
            </div>
        }
    };
    view! {
        <div class="nothing">
            <h2>{t!(past_no_games)}</h2>
            <p>{t!(past_no_games_about)}</p>
            <div class="ways">{GAMES.iter().map(way).collect_view()}</div>
        </div>
    }
}

/// Offers to undo deletions. It is not a notice, so that no later message can take its place.
#[component]
fn UndoBar(deleted: RwSignal<Vec<GameId>>) -> impl IntoView {
    let (store, notices) = (use_store(), use_notices());
    let undo = move || {
        let ids = std::mem::take(&mut *deleted.write());
        notices.inform(t!(past_restored, games = ids.len()));
        store.write(|store| ids.into_iter().for_each(|id| trash::restore(store, id)));
    };
    // The Delete button that had the focus has gone with its card.
    Effect::new(move || {
        if !deleted.read().is_empty() {
            request_animation_frame(|| page::focus(".undo-bar button"));
        }
    });
    view! {
        <div class="undo-bar" aria-live="polite">
            <Show when=move || !deleted.read().is_empty()>
                <p>{move || t!(past_deleted, games = deleted.read().len())}</p>
                <Button label=t!(past_undo) look=Look::Primary on_press=undo />
            </Show>
        </div>
    }
}
