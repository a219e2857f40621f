//! The live games that this device has under way.

use super::words::{seat_state, seat_title};
use crate::platform::clock;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::navigation::href;
use crate::ui::notices::use_notices;
use crate::ui::store::use_store;
use fourfold_core::route::{GamePage, Route};
use fourfold_saves::seats::{SavedSeat, under_way};
use fourfold_saves::store::Store;
use fourfold_text::t;
use leptos::prelude::*;

/// Lists a game's open rooms, if any. It makes no connection, so each is as it was last seen.
#[component]
pub fn LiveGames(game: &'static str) -> impl IntoView {
    let store = use_store();
    move || {
        let mut seats = under_way(store.read(Store::read_all), clock::now());
        seats.retain(|(_, seat)| seat.game == game);
        (!seats.is_empty()).then(|| {
            view! {
                <ul class="live-games" aria-label=t!(live_games)>
                    {seats.into_iter().map(|(name, seat)| entry(game, name, seat)).collect_view()}
                </ul>
            }
        })
    }
}

fn entry(game: &'static str, name: String, seat: SavedSeat) -> impl IntoView {
    let (store, notices) = (use_store(), use_notices());
    let (title, state) = (seat_title(&seat), seat_state(&seat));
    let address = href(&Route::Game(game, GamePage::Live).with(&seat.fragment));
    let is_my_move = seat.awaits.is_player();
    let forget = move || {
        store.write(|store| store.delete::<SavedSeat>(&name));
        let (name, seat) = (name.clone(), seat.clone());
        let restore = move || store.write(|store| store.write(&name, &seat));
        notices.offer(t!(live_seat_given_up), t!(undo), restore);
    };
    view! {
        <li class:my-move=is_my_move>
            <a href=address>
                <b>{title}</b>
                <span>{state}</span>
            </a>
            <Button label=t!(live_give_up_seat) icon=Icon::Delete look=Look::Icon on_press=forget />
        </li>
    }
}
