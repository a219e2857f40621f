//! The pages for playing friends on other devices, and the courier that works behind all pages.

pub mod courier;
mod lobby;
mod room;

use crate::boards::{self, DrawBoard};
use crate::platform::{clock, page};
use crate::ui::input::on_window;
use crate::ui::message::message_page;
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::reactive::{dynamic, effect};
use crate::ui::store::use_store;
use fourfold_core::route::{GamePage, Route};
use fourfold_friends::client::Event;
use fourfold_friends::device::Device;
use fourfold_friends::envelope::Identity;
use fourfold_friends::game::AnyGame;
use fourfold_friends::link::{BY_LINK, BadLink, Request, RoomLink};
use fourfold_friends::page::lobby::has_room;
use fourfold_games::each_game;
use fourfold_play::live::Round;
use fourfold_saves::seats::forget_idle_rooms;
use fourfold_text::t;
use leptos::prelude::*;

/// What a link asks for, or why it cannot be read.
type ParsedLink = Result<Request, BadLink>;

/// The game with this slug and its board, if it can be played with friends.
fn find_game(slug: &str) -> Option<(AnyGame, DrawBoard)> {
    each_game!(G with friends => (AnyGame::of::<G>(), boards::of::<G>()))
        .find(|it| it.0.slug == slug)
}

/// `None` if the browser has no random numbers.
fn new_identity() -> Option<Identity> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok()?;
    Identity::new(seed)
}

/// Tells a client whenever its socket may have died without a sign, or may work again.
fn on_network_change(tell: impl Fn(Event) + Clone + 'static) {
    for name in ["online", "offline", "visibilitychange", "pageshow"] {
        let tell = tell.clone();
        on_window(name, move |_| {
            tell(Event::MaybeDisconnected { is_online: window().navigator().on_line() })
        });
    }
}

/// Whether the page must be rebuilt. A room stays open whatever else its link carries.
fn leads_elsewhere(before: Option<&ParsedLink>, now: Option<&ParsedLink>) -> bool {
    match (before, now) {
        (Some(Ok(Request::Enter(one))), Some(Ok(Request::Enter(other)))) => {
            one.invitation.secret != other.invitation.secret
        }
        _ => before != now,
    }
}

/// The page at `/<game>/live`. `None` for a game that has none.
pub fn friends_page(slug: &str) -> Option<AnyView> {
    let ((game, draw_board), link) = (find_game(slug)?, use_link());
    let request =
        Memo::new_with_compare(move |_| Request::read(&game, &link.read()), leads_elsewhere);
    use_store().without_notifying(|store| forget_idle_rooms(store, clock::now()));
    courier::start();
    Some(dynamic(move || {
        let request = request.get();
        document()
            .set_title(&fourfold_games::routes::title(Route::Game(game.slug, GamePage::Live)));
        let page = untrack(|| match request {
            Ok(Request::Lobby { terms }) => Ok(lobby::lobby(game, terms)),
            Ok(Request::Invite { terms }) => invite(game, terms).ok_or_else(|| t!(live_no_key)),
            Ok(Request::ByLink(tiles)) => Ok(lobby::same_tiles(game, tiles)),
            Ok(Request::Enter(link)) => {
                room::room(game, draw_board, link.invitation).ok_or_else(|| t!(live_no_key))
            }
            Err(BadLink::Damaged) => Err(t!(live_link_incomplete)),
            Err(BadLink::Newer) => Err(t!(live_link_newer)),
            Err(BadLink::Input(error)) => Err(t!(live_link_unreadable, cause = error.to_string())),
        });
        let own_game = Route::Game(game.slug, GamePage::Play);
        page.unwrap_or_else(|text| message_page(text, true, t!(live_go_to_game), own_game.into()))
    }))
}

/// Makes an invitation and goes to its own address, so that a reload makes no second one.
fn invite(game: AnyGame, terms: String) -> Option<AnyView> {
    let (navigator, at) = (use_navigator(), clock::environment());
    let fragment = if has_room(&game, &terms, page::has_broker()) {
        let identity = new_identity()?;
        let host = |store: &mut _| Device::host(game, terms, identity, store, at);
        RoomLink::from(use_store().without_notifying(host)?).fragment()
    } else {
        [BY_LINK, &(game.setup)(&terms, Round { number: 0, seed: at.seed() })].concat()
    };
    let address = Route::Game(game.slug, GamePage::Live).with(fragment);
    effect(move || untrack(|| navigator.replace(address.clone())));
    Some(().into_any())
}
