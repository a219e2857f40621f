//! The home page: each game as a picture of its board.

use crate::app::catalogue::{GAMES, HOME_INTRO, Listing, card_html};

use crate::kit::library::shelf;
use crate::platform::page;
use crate::platform::storage::with_store;
use crate::ui::controls::Link;
use crate::ui::settings::track_store;
use leptos::prelude::*;

pub fn home_page() -> AnyView {
    let card = |listing: &Listing| {
        let current = with_store(|store| shelf::current(store, listing.slug));
        let under_way = current.filter(|entry| entry.head.cursor > 0 && !entry.snapshot.over);
        card_html(listing, &page::base(), under_way.as_ref())
    };
    let cards = Memo::new(move |_| {
        track_store();
        GAMES.iter().map(card).collect::<String>()
    });
    view! {
        <div class="page home">
            <p class="intro">{HOME_INTRO}</p>
            <div class="cards" inner_html=move || cards.get()></div>
            <nav class="more" aria-label="More">
                <Link label="Daily puzzle" route="/connect-four/puzzle" icon="hint" />
                <Link label="Daily 2048" route="/2048/daily" icon="daily" />
                <Link label="Practice" route="/practice" icon="review" />
                <Link label="Past games" route="/games" icon="list" />
            </nav>
        </div>
    }
    .into_any()
}
