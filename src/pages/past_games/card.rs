//! One past game, and what can be done with it.

use crate::platform::clock;
use crate::platform::share::Shared;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::store::{StoreHandle, use_store};
use fourfold_core::game::Game;
use fourfold_core::id::GameId;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::each_game;
use fourfold_games::list::{GAMES, card};
use fourfold_saves::entry::Entry;
use fourfold_saves::listing::{Card, NextStep};
use fourfold_saves::save::SaveTracker;
use fourfold_saves::session::Session;
use fourfold_saves::storable::{Storable, study_link};
use fourfold_text::t;
use leptos::prelude::*;

/// Something to do with a past game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CardCommand {
    Resume,
    Review,
    Replay,
    Share,
}

impl CardCommand {
    fn for_step(next: NextStep) -> Self {
        match next {
            NextStep::Resume | NextStep::Move | NextStep::AwaitReply => Self::Resume,
            NextStep::Send => Self::Share,
            NextStep::Review => Self::Review,
            NextStep::Replay => Self::Replay,
        }
    }

    fn label_and_icon(self) -> (String, Icon) {
        match self {
            Self::Resume => (t!(past_resume), Icon::Play),
            Self::Review => (t!(past_review), Icon::Review),
            Self::Replay => (t!(past_replay), Icon::Replay),
            Self::Share => (t!(past_share), Icon::Share),
        }
    }
}

/// What a command needs of the page.
#[derive(Clone, Copy)]
struct Handles {
    store: StoreHandle,
    navigator: Navigator,
    notices: Notices,
}

/// Carries out a command on a saved game. `None` if the game turns out to be damaged.
fn run<G: Storable>(command: CardCommand, id: GameId, handles: Handles) -> Option<()> {
    let Handles { store, navigator, notices } = handles;
    let (game, _) = store.without_notifying(|store| SaveTracker::load::<G>(store, id, None))?;
    let page = |page| Route::Game(G::SLUG, page);
    match command {
        CardCommand::Resume => {
            store
                .without_notifying(|store| Session::<G>::resume(store, id, clock::environment()))?;
            navigator.go(page(GamePage::Play));
        }
        CardCommand::Review => navigator.go(page(GamePage::Review).with(study_link(&game))),
        CardCommand::Replay => navigator.go(page(GamePage::Replay).with(study_link(&game))),
        CardCommand::Share => {
            let sent = G::sent(&game);
            let note = move |shared| {
                let sent = sent.filter(|_| shared != Shared::Cancelled);
                store.write(|store| Session::<G>::edit(store, id, sent, clock::environment()));
            };
            let address = page(GamePage::Play).with(G::share_link(&game));
            notices.share_then(String::new(), &address, Box::new(note));
        }
    }
    Some(())
}

#[component]
pub fn GameCard(entry: Entry, on_delete: Callback<GameId>) -> impl IntoView {
    let handles =
        Handles { store: use_store(), navigator: use_navigator(), notices: use_notices() };
    let runners = each_game!(G => (G::SLUG, run::<G> as fn(_, _, _) -> Option<()>));
    let (_, run) = runners.into_iter().find(|runner| runner.0 == entry.game)?;
    let (card, id) = (card(&entry)?, entry.id);
    let lead = CardCommand::for_step(card.next);
    let button = move |command: CardCommand| {
        let (label, icon) = command.label_and_icon();
        let look = if command == lead { Look::Primary } else { Look::Plain };
        let press = move || {
            if run(command, id, handles).is_none() {
                handles.notices.alert(t!(past_damaged));
                handles.store.changed();
            }
        };
        view! { <Button label icon look on_press=press /> }
    };
    let others =
        [CardCommand::Resume, CardCommand::Review, CardCommand::Replay, CardCommand::Share]
            .into_iter()
            .filter(|&command| {
                command != lead && (card.can_review || command != CardCommand::Review)
            });
    let others = others.map(button).collect_view();
    let (name, when) = (card.heading.clone(), clock::day_at(entry.updated).words());
    Some(view! {
        <li>
            <CardFace entry card when />
            <div class="commands" role="group" aria-label=name>
                {button(lead)}
                {others}
                <Button
                    label=t!(past_delete)
                    icon=Icon::Delete
                    on_press=move || on_delete.run(id)
                />
            </div>
        </li>
    })
}

/// A game's last position, and the words beside it.
#[component]
pub fn CardFace(entry: Entry, card: Card, when: String) -> impl IntoView {
    let listing = GAMES.iter().find(|game| game.slug == entry.game);
    let picture = listing.map(|game| (game.picture)(entry.snapshot.columns, &entry.snapshot.cells));
    let waiting = match card.next {
        NextStep::Move => Some((t!(past_your_move), "tag urgent")),
        NextStep::Send => Some((t!(past_not_sent), "tag urgent")),
        NextStep::AwaitReply => Some((t!(past_their_move), "tag")),
        NextStep::Resume | NextStep::Review | NextStep::Replay => None,
    };
    let tags = waiting.into_iter().chain(card.tags.into_iter().map(|tag| (tag, "tag")));
    view! {
        <span class="frame" aria-hidden="true" inner_html=picture.unwrap_or_default()></span>
        <div class="about">
            <h2 data-result=card.result.map(<&str>::from)>{card.heading}</h2>
            <p>{card.about}</p>
            <p>{when}</p>
            <p class="tags">
                {tags.map(|(tag, class)| view! { <span class=class>{tag}</span> }).collect_view()}
            </p>
        </div>
    }
}
