//! What a live page's address leads to: a new room, a room, or the list of them.

use super::controller::Live;
use super::invitation::{InvitationByLink, InvitationSheet};
use super::list::LiveGames;
use super::persistence::StoredClient;
use super::{GameHooks, LiveView, words};
use crate::platform::clock;
use crate::platform::socket::relay_address;
use crate::ui::controls::{Icon, Link, Look};
use crate::ui::message::MessagePage;
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::notices::use_notices;
use crate::ui::reactive::effect;
use crate::ui::settings::{OWNER_NAME, use_stored_text};
use crate::ui::store::use_store;
use fourfold_core::live::Seat;
use fourfold_core::route::{GamePage, Route};
use fourfold_friends::invitation::{BY_LINK, BadInvitation, Invitation, LiveRequest};
use fourfold_friends::room_status::Role;
use fourfold_saves::seats::forget_idle_rooms;
use fourfold_text::t;
use leptos::prelude::*;

/// What a live link asks for, or why it cannot be read.
type ParsedLink = Result<LiveRequest, BadInvitation>;

pub fn live_page<G: LiveView>() -> AnyView {
    entrance(GameHooks::of::<G>())
}

/// Whether the page must be rebuilt. A room stays open while only its terms, or the message that
/// its link carries, change.
fn leads_elsewhere(before: Option<&ParsedLink>, now: Option<&ParsedLink>) -> bool {
    match (before, now) {
        (
            Some(Ok(LiveRequest::Enter { invitation: one, .. })),
            Some(Ok(LiveRequest::Enter { invitation: other, .. })),
        ) => one.secret != other.secret,
        _ => before != now,
    }
}

fn entrance(game: GameHooks) -> AnyView {
    let link = use_link();
    let read = move || (game.read_visit)(link.read().split_once('#').map_or("", |parts| parts.1));
    let (visit, destination) =
        (Memo::new(move |_| read()), Memo::new_with_compare(move |_| read(), leads_elsewhere));
    use_store().without_notifying(|store| forget_idle_rooms(store, clock::now()));
    let page = move || {
        let destination = destination.get();
        document().set_title(&words::plain_title(game.rules.slug));
        untrack(|| match destination {
            Ok(LiveRequest::Lobby) => lobby(game),
            Ok(LiveRequest::Invite { terms }) => invite(game, terms),
            Ok(LiveRequest::ByLink(fragment)) => {
                let address = Route::Game(game.rules.slug, GamePage::Play).with(fragment);
                view! { <InvitationByLink game=game.rules.slug address /> }.into_any()
            }
            Ok(LiveRequest::Enter { invitation, .. }) => room(game, invitation, visit),
            Err(BadInvitation::Incomplete) => error_page(game, t!(live_link_incomplete)),
            Err(BadInvitation::Newer) => error_page(game, t!(live_link_newer)),
            Err(BadInvitation::Input(error)) => {
                error_page(game, t!(live_link_unreadable, cause = error.to_string()))
            }
        })
    };
    page.into_any()
}

fn error_page(game: GameHooks, text: String) -> AnyView {
    let to = Route::Game(game.rules.slug, GamePage::Play);
    view! { <MessagePage text is_alert=true label=t!(live_go_to_game) to /> }.into_any()
}

fn lobby(game: GameHooks) -> AnyView {
    let to = Route::Game(game.rules.slug, GamePage::Live).with("new");
    view! {
        <div class="page lobby">
            <p>{t!(live_lobby)}</p>
            <Link label=t!(invite_a_friend) icon=Icon::Invite look=Look::Primary to />
            <LiveGames game=game.rules.slug />
        </div>
    }
    .into_any()
}

/// Makes an invitation and goes to its own address, so that a reload makes no second one.
fn invite(game: GameHooks, terms: String) -> AnyView {
    let (store, navigator) = (use_store(), use_navigator());
    let fragment = if relay_address().is_none() {
        let offer = store.without_notifying(|store| (game.offer_by_link)(store, &terms));
        format!("{BY_LINK}{}", offer.fragment)
    } else {
        let name = use_stored_text(OWNER_NAME).get().unwrap_or_default();
        let Some(kept) =
            store.without_notifying(|store| StoredClient::host(store, game, terms, &name))
        else {
            return error_page(game, t!(live_no_key));
        };
        kept.client.peer.room.invitation().fragment()
    };
    let address = Route::Game(game.rules.slug, GamePage::Live).with(fragment);
    effect(move || untrack(|| navigator.replace(address.clone())));
    ().into_any()
}

fn room(game: GameHooks, invitation: Invitation, visit: Memo<ParsedLink>) -> AnyView {
    let (name, secret) =
        (use_stored_text(OWNER_NAME).get().unwrap_or_default(), invitation.secret.clone());
    let Some(kept) =
        use_store().without_notifying(|store| StoredClient::enter(store, game, invitation, &name))
    else {
        return error_page(game, t!(live_no_key));
    };
    let (live, navigator, notices) = (Live::open(game, kept), use_navigator(), use_notices());

    // Keep the address as the plain invitation, with the current terms.
    let address = Memo::new(move |_| live.address());
    effect(move || {
        let (Ok(LiveRequest::Enter { invitation, carried }), address) =
            (visit.get(), address.get())
        else {
            return;
        };
        if invitation.secret != secret {
            return;
        }
        untrack(|| {
            if carried.as_ref().is_some_and(|envelope| !live.receive(envelope)) {
                notices.alert(t!(live_carried_damaged));
            }
            if carried.is_some() || invitation.fragment() != address.fragment {
                navigator.replace(live.address());
            }
        });
    });
    let role = Memo::new(move |_| live.room_status.read().role);
    Effect::watch(
        move || role.get(),
        move |now, before, _| {
            if (before, now) == (Some(&Role::Player(Seat::Guest)), &Role::Watcher) {
                notices.alert(t!(live_seat_lost));
            }
        },
        false,
    );
    let title = Memo::new(move |_| words::title(&live.room_status.read(), game.rules.slug));
    effect(move || document().set_title(&title.read()));
    view! {
        {(game.stage)(live)}
        <InvitationSheet live />
    }
    .into_any()
}
