//! The pages before a room: the terms with this device's seats, and an invitation to the same tiles.

use super::new_identity;
use super::room::select_links_on_focus;
use crate::driver::Sender;
use crate::pages::tasks::{seat_state, seat_title};
use crate::platform::share::Shared;
use crate::platform::socket::broker_login;
use crate::platform::{clock, page};
use crate::play::items;
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::navigation::{href, use_navigator};
use crate::ui::notices::use_notices;
use crate::ui::reactive::dynamic;
use crate::ui::sheet::Sheet;
use crate::ui::store::{StoreHandle, use_store};
use fourfold_core::route::{GamePage, Route};
use fourfold_core::standings::Table;
use fourfold_friends::device::{Device, invitation_to};
use fourfold_friends::game::AnyGame;
use fourfold_friends::page::lobby;
use fourfold_friends::room::Action;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_saves::seats::{SavedSeat, under_way};
use fourfold_saves::store::Store;
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;

pub fn lobby(game: AnyGame, terms: String) -> AnyView {
    let terms = RwSignal::new(terms);
    let choose: Sender = Rc::new(move |input| {
        if let Input::Command(Command::Own(chosen)) = input {
            chosen.get().into_iter().for_each(|chosen| terms.set(chosen));
        }
    });
    let choices =
        dynamic(move || items(&lobby::items(&game, &terms.read(), page::has_broker()), &choose));
    view! { <div class="page lobby">{choices} <Seats game /></div> }.into_any()
}

/// A link to the same tiles, which is all that an invitation to 2048 is on a site with no broker.
pub fn same_tiles(game: AnyGame, tiles: String) -> AnyView {
    let address =
        Route::Game(game.slug, GamePage::Play).with(Table::default().challenge_link(&tiles));
    let (notices, was_copied) = (use_notices(), RwSignal::new(false));
    let (url, sent) = (page::full_url(&address.to_string()), address.clone());
    let send: Sender = Rc::new(move |_| {
        let note = move |shared| _ = was_copied.try_set(shared == Shared::Copied);
        notices.share_then(
            t!(live_invitation_message, game = (game.name)()),
            &sent,
            Box::new(note),
        );
    });
    let link = move || [lobby::link_to_send(t!(live_invitation), url.clone(), was_copied.get())];
    let link = dynamic(move || items(&link(), &send));
    select_links_on_focus();
    view! {
        <div class="page lobby">
            <p>{t!(live_lobby_tiles)}</p>
            {link}
            <Link label=t!(live_go_to_game) icon=Icon::Play to=address />
        </div>
    }
    .into_any()
}

fn open_seat(game: AnyGame, seat: &SavedSeat, store: &mut Store) -> Option<Device> {
    let invitation = invitation_to(&game, seat)?;
    Device::enter(game, invitation, new_identity()?, broker_login(), store, clock::environment())
}

/// Gives up a seat. The courier then tells the others. False if only a link can.
fn give_up(game: AnyGame, seat: &SavedSeat, store: StoreHandle) -> bool {
    store.write(|store| {
        open_seat(game, seat, store).is_some_and(|mut device| {
            device.act_offline(store, clock::environment(), Action::Leave);
            !device.room().is_by_link || device.room().logs().count() == 1
        })
    })
}

/// This device's seats in a game's rooms, if it has any.
#[component]
fn Seats(game: AnyGame) -> impl IntoView {
    let (store, notices, navigator) = (use_store(), use_notices(), use_navigator());
    let (is_asking, at_stake) = (RwSignal::new(false), StoredValue::new(None::<SavedSeat>));
    let address =
        move |seat: &SavedSeat| Route::Game(game.slug, GamePage::Live).with(&seat.fragment);
    let leave = move |seat: &SavedSeat| match give_up(game, seat, store) {
        true => notices.inform(t!(live_seat_given_up)),
        false => navigator.go(address(seat)),
    };
    let row = move |(_, seat): (String, SavedSeat)| {
        let (title, state, link) = (seat_title(&seat), seat_state(&seat), href(&address(&seat)));
        let is_my_move = seat.awaits.is_player();
        let ask_or_leave = move || {
            let device = store.without_notifying(|store| open_seat(game, &seat, store));
            if device.is_some_and(|device| device.room().has_game_at_stake()) {
                at_stake.set_value(Some(seat.clone()));
                is_asking.set(true);
            } else {
                leave(&seat);
            }
        };
        view! {
            <li class:my-move=is_my_move>
                <a href=link>
                    <b>{title}</b>
                    <span>{state}</span>
                </a>
                <Button
                    label=t!(live_give_up_seat)
                    icon=Icon::Delete
                    look=Look::Icon
                    on_press=ask_or_leave
                />
            </li>
        }
    };
    let list = move || {
        store.track_database();
        let mut seats = under_way(store.read(Store::read_all), clock::now());
        seats.retain(|(_, seat)| seat.game == game.slug);
        (!seats.is_empty()).then(|| {
            view! {
                <ul class="live-games" aria-label=t!(live_games)>
                    {seats.into_iter().map(row).collect_view()}
                </ul>
            }
        })
    };
    let confirm = move || at_stake.get_value().iter().for_each(leave);
    view! {
        {list}
        <Sheet title=t!(live_give_up_seat) open=is_asking>
            <div class="prose">
                <p>{t!(live_leave_consequence)}</p>
                <div class="buttons closes">
                    <Button label=t!(live_resign_confirm) look=Look::Primary on_press=confirm />
                    <Button label=t!(live_keep_playing) on_press=|| () />
                </div>
            </div>
        </Sheet>
    }
}
