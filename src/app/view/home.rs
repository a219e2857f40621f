//! The home page: each game as a picture of its board.

use crate::app::catalogue::{GAMES, HOME_INTRO, Listing, card_html};
use crate::kit::route::Route;
use crate::ui::controls::Icon;
use crate::ui::store::use_store;

use crate::kit::session;
use crate::platform::page;
use crate::platform::storage::with_store;
use crate::ui::controls::Link;
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    let store = use_store();
    let card = |listing: &Listing| {
        let under_way = with_store(|store| session::under_way(store, listing.slug));
        card_html(listing, &page::base(), under_way.as_ref())
    };
    let cards = Memo::new(move |_| {
        store.track();
        GAMES.iter().map(card).collect::<String>()
    });
    view! {
        <div class="page home">
            <p class="intro">{HOME_INTRO}</p>
            <div class="cards" inner_html=move || cards.get()></div>
            <nav class="more" aria-label="More">
                <Link label="Daily puzzle" to=Route::Puzzle icon=Icon::Hint />
                <Link label="Daily 2048" to=Route::Daily icon=Icon::Calendar />
                <Link label="Practice" to=Route::Learn icon=Icon::Review />
                <Link label="Past games" to=Route::PastGames icon=Icon::PastGames />
            </nav>
        </div>
    }
}
