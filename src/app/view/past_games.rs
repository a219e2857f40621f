//! The list of past games.

use super::records::records;
use crate::app::catalogue::{self, Archive};
use crate::kit::library::shelf::{self, Entry};
use crate::platform::clock;
use crate::platform::storage::with_store;
use crate::ui::controls::{Button, Choice, options};
use crate::ui::settings::{store_changed, track_store};
use crate::ui::{navigation, notices};
use leptos::prelude::*;
use std::sync::Arc;

const GAMES_A_PAGE: usize = 20;
const DAMAGED: &str = "That game is damaged and cannot be opened. It is left untouched.";

pub fn past_games_page() -> AnyView {
    let games = Memo::new(|_| {
        track_store();
        let mut games = with_store(shelf::list);
        games.retain(Entry::is_worth_keeping);
        games
    });
    let (tab, limit) = (RwSignal::new("games".to_owned()), RwSignal::new(GAMES_A_PAGE));
    let content = move || {
        let games = games.read();
        if games.is_empty() {
            return view! { <p class="intro">"No games yet."</p> }.into_any();
        }
        if *tab.read() == "records" {
            return view! { <h2 class="unseen">"Records"</h2>{records(&games)} }.into_any();
        }
        let more = (games.len() > limit.get())
            .then(|| view! { <Button label="Show more" on_press=move || *limit.write() *= 3 /> });
        view! { <ul class="past">{games.iter().take(limit.get()).filter_map(row).collect_view()}</ul>{more} }.into_any()
    };
    view! {
        <div class="page">
            <p class="intro">{catalogue::GAMES_INTRO}</p>
            <Choice label="Show" options=options(&[("games", "Past games"), ("records", "Records")]) value=tab on_pick=Callback::new(move |picked| tab.set(picked)) />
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
    let button = |(action, label, icon): (Action, &'static str, &'static str)| {
        let entry = entry.clone();
        let press = move || {
            if act(action, archive, &entry).is_none() {
                notices::alert(DAMAGED.into());
            }
        };
        view! { <Button label icon on_press=press /> }
    };
    let actions = [
        (Action::Resume, "Resume", "next"),
        (Action::Replay, "Replay", "computer"),
        (Action::Review, "Review", "review"),
        (Action::Share, "Share", "share"),
        (Action::Delete, "Delete", "delete"),
    ];
    let (heading, snapshot) = ((archive.heading)(entry), &entry.snapshot);
    let view = view! {
        <li>
            <span class="frame" aria-hidden="true" inner_html=(archive.listing.picture)(snapshot.columns, &snapshot.cells)></span>
            <div class="about">
                <h2>{snapshot.words.clone()}</h2>
                <p>{heading}</p>
                <p>{clock::date_text(entry.head.updated)}</p>
            </div>
            <div class="toolbar" role="group" aria-label=snapshot.words.clone()>{actions.into_iter().map(button).collect_view()}</div>
        </li>
    };
    Some(view.into_any())
}

/// `None` if the game turns out to be damaged.
fn act(action: Action, archive: &'static Archive, entry: &Entry) -> Option<()> {
    let (kind, id) = (archive.kind, &entry.head.id);
    let game = with_store(|store| shelf::load(store, kind, id))?;
    let route = |page: &str| Some(format!("/{}{page}#{}", kind.slug, (kind.link)(&game).ok()?));
    match action {
        Action::Resume => with_store(|store| (archive.resume)(store, id, clock::now()))
            .then(|| navigation::go(&format!("/{}", kind.slug)))?,
        Action::Replay => navigation::go(&route("/replay")?),
        Action::Review => navigation::go(&(route("/review")? + &(archive.review_extras)(entry))),
        Action::Share => notices::share(String::new(), &route("")?),
        Action::Delete => {
            with_store(|store| shelf::remove(store, id));
            store_changed();
            let snapshot = entry.snapshot.clone();
            let restore = move || {
                with_store(|store| shelf::restore(store, kind, game.clone(), snapshot.clone()));
                store_changed();
            };
            notices::offer("Game deleted.".into(), "Undo", Arc::new(restore));
        }
    }
    Some(())
}
