//! The list of saved games, with its filters.

use super::card::GameCard;
use super::deleting::{Deleting, SelectBar, UndoBar};
use super::found::{Found, use_found};
use super::selection::{Filter, GAMES_A_PAGE, Selection, SelectionSignal};
use crate::pages::tasks::live_tasks;
use crate::platform::{clock, page};
use crate::ui::controls::{Button, Link, Look};
use crate::ui::input::on_window;
use crate::ui::reactive::effect;
use crate::ui::store::use_query;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::{self, GAMES, Listing};
use fourfold_saves::seats::{self, WaitingFor};
use fourfold_text::t;
use leptos::prelude::*;
use strum::IntoEnumIterator;

#[component]
pub fn GameList(selection: SelectionSignal) -> impl IntoView {
    let (found, deleting) = (use_found(selection), Deleting::default());
    let matching = Signal::derive(move || found.read().as_ref().map_or(0, |found| found.matching));
    let has_games = Memo::new(move |_| found.read().as_ref().map(|found| found.unfiltered > 0));
    let has_matches = move || matching.get() > 0;
    let has_more = move || found.read().as_ref().is_some_and(Found::has_more);
    // Unfinished games go on as the page is scrolled, so that each is two taps from the home page.
    on_window("scroll", move |_| {
        let Selection { filter, limit, .. } = selection.get();
        let is_all_shown = found.read().as_ref().is_some_and(|found| found.games.len() == limit);
        if filter == Filter::Unfinished && has_more() && is_all_shown && page::is_near_the_end() {
            selection.show_more();
        }
    });
    // A ticked game that the filters hide must not be deleted unseen.
    let filters = Memo::new(move |_| (selection.get().game, selection.get().filter));
    effect(move || filters.with(|_| deleting.ticked.write().iter_mut().for_each(Vec::clear)));
    // The browser can restore a scroll position only among cards that have their true heights.
    let is_new_visit = found.read_untracked().is_none();
    let is_from_the_top = move || is_new_visit && selection.get().limit == GAMES_A_PAGE;
    let no_games = move || (has_games.get() == Some(false)).then(|| view! { <NoGames /> });
    view! {
        <LiveGames selection />
        <Show when=move || has_games.get() == Some(true) fallback=move || no_games>
            <div class="filters">
                <Filters selection />
                <Show when=has_matches>
                    <SelectBar deleting selection matching />
                </Show>
            </div>
            <Show when=move || !has_matches()>
                <p class="nothing" role="status">
                    {t!(past_none_found)}
                </p>
            </Show>
            <ul class="past" class:from-the-top=is_from_the_top>
                <For
                    each=move || found.get().map(|found| found.games).unwrap_or_default()
                    key=|game| (game.id, game.revision)
                    let:game
                >
                    <GameCard game deleting />
                </For>
            </ul>
            <Show when=has_more>
                <Button label=t!(past_show_more) on_press=move || selection.show_more() />
            </Show>
        </Show>
        <UndoBar deleting />
    }
}

#[component]
fn LiveGames(selection: SelectionSignal) -> impl IntoView {
    let seats = use_query(|| (), |it, ()| seats::under_way(it.read_all(""), clock::now()));
    move || {
        let (Selection { game, filter, .. }, mut seats) = (selection.get(), seats.get()?);
        seats.retain(|(_, seat)| {
            // Any other has its game in the list.
            (seat.awaits == WaitingFor::Delivery
                || !seat.is_saved_as_game.unwrap_or(seat.awaits == WaitingFor::Rematch))
                && game.is_none_or(|game| game == seat.game)
                && matches!(filter, Filter::Any | Filter::Unfinished)
        });
        (!seats.is_empty()).then(|| {
            view! {
                <section class="tasks" aria-label=t!(live_games)>
                    {live_tasks(seats)}
                </section>
            }
        })
    }
}

#[component]
fn Filters(selection: SelectionSignal) -> impl IntoView {
    let named = GAMES.iter().map(|game| (game.slug, (game.name)()));
    let games = [("", t!(past_all_games))].into_iter().chain(named).collect();
    let filters =
        Filter::iter().map(|it| (it.into(), t!(past_filter, only = <&str>::from(it)))).collect();
    let from_the_top = move || Selection { limit: GAMES_A_PAGE, ..selection.get() };
    let pick_game = move |slug: String| {
        selection.set(Selection { game: list::find(&slug).map(|game| game.slug), ..from_the_top() })
    };
    let pick_filter = move |name: String| {
        selection.set(Selection { filter: name.parse().unwrap_or(Filter::Any), ..from_the_top() })
    };
    view! {
        <Select
            label=t!(past_filter_game)
            options=games
            value=Signal::derive(move || selection.get().game.unwrap_or_default())
            on_pick=Callback::new(pick_game)
        />
        <Select
            label=t!(past_filter_result)
            options=filters
            value=Signal::derive(move || selection.get().filter.into())
            on_pick=Callback::new(pick_filter)
        />
    }
}

/// A drop-down list of options, each a value and its label.
#[component]
fn Select(
    label: String,
    options: Vec<(&'static str, String)>,
    value: Signal<&'static str>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let option = move |(own, label)| {
        view! {
            <option value=own prop:selected=move || value.get() == own>
                {label}
            </option>
        }
    };
    view! {
        <select aria-label=label on:change=move |event| on_pick.run(event_target_value(&event))>
            {options.into_iter().map(option).collect_view()}
        </select>
    }
}

#[component]
fn NoGames() -> impl IntoView {
    let way = |game: &Listing| {
        let label = t!(past_play, game = (game.name)());
        view! {
            <div>
                <span class="frame" aria-hidden="true" inner_html=list::sample(game.slug)></span>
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
