//! One past game, and what can be done with it.

use super::deleting::Deleting;
use crate::platform::{clock, database, page};
use crate::ui::controls::{Button, Glyph, Icon, Look};
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::store::{StoreHandle, use_store};
use fourfold_core::game::Game;
use fourfold_core::id::GameId;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::each_game;
use fourfold_games::list::{self, PastGame};
use fourfold_play::Playable;
use fourfold_play::listing::NextStep;
use fourfold_saves::lookup;
use fourfold_saves::storable::study_link;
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
            NextStep::Resume | NextStep::Move => Self::Resume,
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

/// Carries out a command on a saved game, or says that it is damaged.
fn run<G: Playable>(command: CardCommand, id: GameId, handles: Handles) {
    let Handles { store, navigator, notices } = handles;
    let page = |page| Route::Game(G::SLUG, page);
    if command == CardCommand::Resume {
        return navigator.go(page(GamePage::Play).with(format!("resume={id}")));
    }
    wasm_bindgen_futures::spawn_local(async move {
        let Some(game) = database::read(|it| lookup::replayed::<G>(it, id)).await else {
            store.changed();
            return notices.alert(t!(past_damaged));
        };
        match command {
            CardCommand::Share => {
                let link = G::write_link(&game.setup, game.history.played());
                notices.share(String::new(), &page(GamePage::Play).with(link));
            }
            CardCommand::Review => navigator.go(page(GamePage::Review).with(study_link(&game))),
            _ => navigator.go(page(GamePage::Replay).with(study_link(&game))),
        }
    });
}

#[component]
pub fn GameCard(game: PastGame, deleting: Deleting) -> impl IntoView {
    let handles =
        Handles { store: use_store(), navigator: use_navigator(), notices: use_notices() };
    let runners = each_game!(G => (G::SLUG, run::<G> as fn(_, _, _)));
    let (_, run) = runners.into_iter().find(|runner| runner.0 == game.slug)?;
    let (card, id, key) = (&game.card, game.id, StoredValue::new(game.key.clone()));
    let lead = CardCommand::for_step(card.next);
    let button = move |command: CardCommand| {
        let (label, icon) = command.label_and_icon();
        let look = if command == lead { Look::Primary } else { Look::Plain };
        view! { <Button label icon look on_press=move || run(command, id, handles) /> }
    };
    let (can_review, has_study) =
        (card.can_review, list::find(game.slug).is_some_and(|it| it.viewer_part.is_some()));
    let is_offered = move |&command: &CardCommand| match command {
        _ if command == lead => false,
        CardCommand::Review => can_review && has_study,
        CardCommand::Replay => has_study,
        CardCommand::Resume | CardCommand::Share => true,
    };
    let is_menu_open = RwSignal::new(false);
    let menu = move || {
        is_menu_open.get().then(|| {
            let all =
                [CardCommand::Resume, CardCommand::Review, CardCommand::Replay, CardCommand::Share];
            view! {
                <div class="menu">
                    {all.into_iter().filter(is_offered).map(button).collect_view()}
                    <Button
                        label=t!(past_delete)
                        icon=Icon::Delete
                        on_press=move || deleting.delete(vec![key.get_value()])
                    />
                </div>
            }
        })
    };
    let close_on_escape = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" && is_menu_open.get() {
            page::focus("li:focus-within [aria-expanded]");
            is_menu_open.set(false);
        }
    };
    let (name, when) = (card.heading.clone(), clock::day_at(game.updated).words());
    let (label, is_selecting) =
        (name.clone(), Memo::new(move |_| deleting.ticked.read().is_some()));
    let tick_box = move || {
        is_selecting.get().then(|| {
            view! {
                <label class="tick">
                    <input
                        type="checkbox"
                        aria-label=label.clone()
                        prop:checked=move || deleting.is_ticked(&key.read_value())
                        on:change=move |_| deleting.toggle(&key.read_value())
                    />
                </label>
            }
        })
    };
    Some(view! {
        <li>
            <CardFace game when />
            {tick_box}
            <div class="commands" role="group" aria-label=name on:keydown=close_on_escape>
                {button(lead)}
                <button
                    type="button"
                    class="button plain"
                    aria-expanded=move || is_menu_open.get().to_string()
                    on:click=move |_| is_menu_open.update(|is_open| *is_open = !*is_open)
                >
                    <Glyph icon=Icon::Options />
                    {t!(past_more)}
                </button>
                {menu}
            </div>
        </li>
    })
}

/// A game's last position, and the words beside it.
#[component]
pub fn CardFace(game: PastGame, when: String) -> impl IntoView {
    let PastGame { slug, snapshot, card, .. } = game;
    let picture = list::picture(slug, &snapshot);
    let waiting = (card.next == NextStep::Move).then(|| (t!(past_your_move), "tag urgent"));
    let tags = waiting.into_iter().chain(card.tags.into_iter().map(|tag| (tag, "tag")));
    view! {
        <span class="frame" aria-hidden="true" inner_html=picture></span>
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
