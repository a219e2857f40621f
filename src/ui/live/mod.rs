//! The page for playing a friend live. Each game adds its own board and text.

mod controller;
mod dock;
mod entrance;
mod invitation;
mod keeping;
mod list;
mod occupants;
mod qr;
mod toolbar;
pub mod words;

pub use controller::Live;
pub use dock::Dock;
pub use entrance::live_page;
pub use occupants::Occupants;
pub use toolbar::LiveToolbar;

use fourfold_core::ending::LiveEnding;
use fourfold_core::live::{LiveGame, Rules, Seat, terms_of};
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::Address;
use fourfold_friends::invitation::{BadInvitation, Visit};
use fourfold_friends::standing::RoundState;
use fourfold_saves::keeping::Keeping;
use fourfold_saves::store::Store;
use keeping::FinishedRound;
use leptos::prelude::*;

/// What a game gives the live page.
pub trait LiveView: LiveGame + Keeping {
    /// The board and everything round it, for an open room.
    fn table(live: Live) -> AnyView;
    /// The controls in the invitation's sheet with which the host chooses the terms.
    fn terms_choice(live: Live) -> AnyView;
    /// The details to save with a finished round among the past games.
    fn details(standing: &RoundState, seat: Seat, ending: LiveEnding) -> Self::Details;
    /// Lets a finished round count towards the player's records.
    fn count(_: &mut Playthrough<Self>, _: &mut Store) {}
    /// What to send in place of an invitation when the site has no broker.
    fn offer_by_link(store: &mut Store, terms: Self::Terms) -> Address;
}

/// A [`LiveView`] without its type, so that the page is compiled once for all games.
#[derive(Clone, Copy)]
struct GameHooks {
    rules: Rules,
    read_visit: fn(&str) -> Result<Visit, BadInvitation>,
    table: fn(Live) -> AnyView,
    terms_choice: fn(Live) -> AnyView,
    save: fn(FinishedRound, &mut Store),
    offer_by_link: fn(&mut Store, &str) -> Address,
}

impl GameHooks {
    fn of<G: LiveView>() -> Self {
        Self {
            rules: Rules::of::<G>(),
            read_visit: Visit::read::<G>,
            table: G::table,
            terms_choice: G::terms_choice,
            save: FinishedRound::save::<G>,
            offer_by_link: |store, terms| {
                G::offer_by_link(store, terms_of::<G>(terms).unwrap_or_default())
            },
        }
    }
}
