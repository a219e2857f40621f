//! The list of past games.

use super::records::records;
use crate::app::catalogue::{self, Archive};
use crate::kit::library::shelf::{self, Entry};
use crate::kit::route::{GamePage, Route};
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::controls::Icon;
use crate::ui::controls::{Button, Choice};
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::store::{StoreHandle, use_store};
use leptos::prelude::*;

const GAMES_A_PAGE: usize = 20;
const DAMAGED: &str = "That game is damaged and cannot be opened. It is left untouched.";

pub fn past_games_page() -> AnyView {
    let store = use_store();
    let games = Memo::new(move |_| {
        store.track();
        let mut games = with_store(shelf::list);
        games.retain(Entry::is_worth_keeping);
        games
    });
    let (tab, limit) = (RwSignal::new("games"), RwSignal::new(GAMES_A_PAGE));
    let content = move || {
        let games = games.read();
        if games.is_empty() {
            return view! { <p class="intro">"No games yet."</p> }.into_any();
        }
        if *tab.read() == "records" {
            return view! {
                <h2 class="unseen">"Records"</h2>
                {records(&games)}
            }
            .into_any();
        }
        let more = (games.len() > limit.get())
            .then(|| view! { <Button label="Show more" on_press=move || *limit.write() *= 3 /> });
        view! {
            <ul class="past">{games.iter().take(limit.get()).filter_map(row).collect_view()}</ul>
            {more}
        }
        .into_any()
    };
    view! {
        <div class="page">
            <p class="intro">{catalogue::GAMES_INTRO}</p>
            <Choice
                label="Show"
                options=vec![("games", "Past games".into()), ("records", "Records".into())]
                value=move || tab.get()
                on_pick=move |picked| tab.set(picked)
            />
            {content}
        </div>
    }
    .into_any()
}

#[derive(Clone, Copy)]
enum Action {
    Resume,
    Replay,
    Review,
    Share,
    Delete,
}

fn row(entry: &Entry) -> Option<AnyView> {
    let archive = catalogue::archive(&entry.head.game)?;
    let button = |(action, label, icon): (Action, &'static str, Icon)| {
        let entry = entry.clone();
        let (navigator, notices, store) = (use_navigator(), use_notices(), use_store());
        let press = move || {
            if act(action, archive, &entry, navigator, notices, store).is_none() {
                notices.alert(DAMAGED.into());
            }
        };
        view! { <Button label icon on_press=press /> }
    };
    let actions = [
        (Action::Resume, "Resume", Icon::Play),
        (Action::Replay, "Replay", Icon::Replay),
        (Action::Review, "Review", Icon::Review),
        (Action::Share, "Share", Icon::Share),
        (Action::Delete, "Delete", Icon::Delete),
    ];
    let (heading, snapshot) = ((archive.heading)(entry), &entry.snapshot);
    let view = view! {
        <li>
            <span
                class="frame"
                aria-hidden="true"
                inner_html=(archive.listing.picture)(snapshot.columns, &snapshot.cells)
            ></span>
            <div class="about">
                <h2>{snapshot.words.clone()}</h2>
                <p>{heading}</p>
                <p>{clock::date_text(entry.head.updated)}</p>
            </div>
            <div class="toolbar" role="group" aria-label=snapshot.words.clone()>
                {actions.into_iter().map(button).collect_view()}
            </div>
        </li>
    };
    Some(view.into_any())
}

/// `None` if the game turns out to be damaged.
fn act(
    action: Action,
    archive: &'static Archive,
    entry: &Entry,
    navigator: Navigator,
    notices: Notices,
    store: StoreHandle,
) -> Option<()> {
    let (kind, id) = (archive.kind, &entry.head.id);
    let game = with_store(|store| shelf::load(store, kind, id))?;
    let route = |page, extras: &str| {
        Some(Route::Game(kind.slug, page).with((kind.link)(&game).ok()? + extras))
    };
    match action {
        Action::Resume => with_store(|store| (archive.resume)(store, id, clock::now()))
            .then(|| navigator.go(Route::Game(kind.slug, GamePage::Play)))?,
        Action::Replay => navigator.go(route(GamePage::Replay, "")?),
        Action::Review => navigator.go(route(GamePage::Review, &(archive.review_extras)(entry))?),
        Action::Share => notices.share(String::new(), &route(GamePage::Play, "")?),
        Action::Delete => {
            with_store(|store| shelf::remove(store, id));
            store.changed();
            let snapshot = entry.snapshot.clone();
            let restore = move || {
                with_store(|store| shelf::restore(store, kind, game.clone(), snapshot.clone()));
                store.changed();
            };
            notices.offer("Game deleted.".into(), "Undo".into(), restore);
        }
    }
    Some(())
}
