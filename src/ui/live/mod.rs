//! The page for playing a friend live. Each game adds its own board and text.

mod controller;
mod dock;
mod entrance;
mod invitation;
mod list;
mod occupants;
mod persistence;
mod qr;
mod toolbar;
pub mod words;

pub use controller::Live;
pub use dock::Dock;
pub use entrance::live_page;
pub use occupants::Occupants;
pub use toolbar::LiveToolbar;

use fourfold_core::ending::LiveEnding;
use fourfold_core::live::{ErasedRules, LiveGame, Seat, terms_of};
use fourfold_core::route::Address;
use fourfold_friends::invitation::{BadInvitation, LiveRequest};
use fourfold_friends::round_state::RoundState;
use fourfold_saves::storable::Storable;
use fourfold_saves::store::Store;
use leptos::prelude::*;
use persistence::FinishedRound;

/// What a game gives the live page.
pub trait LiveView: LiveGame + Storable {
    /// The board and everything round it, for an open room.
    fn stage(live: Live) -> AnyView;
    /// The controls in the invitation's sheet with which the host chooses the terms.
    fn terms_choice(live: Live) -> AnyView;
    /// The details to save with a finished round among the past games.
    fn details(round_state: &RoundState, seat: Seat, ending: LiveEnding) -> Self::Details;
    /// What to send in place of an invitation when the site has no broker.
    fn offer_by_link(store: &mut Store, terms: Self::Terms) -> Address;
}

/// A [`LiveView`] without its type, so that the page is compiled once for all games.
#[derive(Clone, Copy)]
struct GameHooks {
    rules: ErasedRules,
    read_visit: fn(&str) -> Result<LiveRequest, BadInvitation>,
    stage: fn(Live) -> AnyView,
    terms_choice: fn(Live) -> AnyView,
    save: fn(FinishedRound, &mut Store),
    offer_by_link: fn(&mut Store, &str) -> Address,
}

impl GameHooks {
    fn of<G: LiveView>() -> Self {
        Self {
            rules: ErasedRules::of::<G>(),
            read_visit: LiveRequest::read::<G>,
            stage: G::stage,
            terms_choice: G::terms_choice,
            save: FinishedRound::save::<G>,
            offer_by_link: |store, terms| {
                G::offer_by_link(store, terms_of::<G>(terms).unwrap_or_default())
            },
        }
    }
}
