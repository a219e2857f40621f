//! The bar above every page, its menu, and the sheets that any page can open.

use crate::routes::{heading, library, prefetch};
use crate::ui::button::button;
use crate::ui::input::on_key;
use crate::ui::lazy::{Build, lazy};
use crate::ui::navigation::{href, use_path};
use crate::ui::reactive::dynamic;
use crate::ui::sheet::{SiteSheet, sheet, use_site_sheet};
use crate::ui::tag::tag;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::list::GAMES;
use fourfold_games::routes;
use fourfold_play::icon::Icon;
use fourfold_play::item::{ButtonLabel, Look};
use fourfold_text::t;
use futures::TryFutureExt;
use leptos::prelude::*;
use std::rc::Rc;

impl SiteSheet {
    fn title(self) -> String {
        match self {
            Self::Menu => t!(menu),
            Self::Settings => t!(settings),
            Self::OpenOrImport => t!(open_or_import),
            Self::MoveToDevice => t!(move_to_device),
            Self::Keys => t!(keyboard_shortcuts),
        }
    }

    fn button(self, icon: Icon, look: Look, class: &str) -> AnyView {
        let open = use_site_sheet();
        button(
            &ButtonLabel::new(self.title(), Some(icon), look),
            class,
            Rc::new(move || open.set(Some(self))),
        )
    }
}

/// The mark, the page's heading and one menu. With room, what the menu holds stands in its place.
pub fn header() -> AnyView {
    let path = use_path();
    dynamic(move || {
        let route = routes::at(&path.read());
        let mut children =
            vec![tag("a", "name").attr("href", &href(&Route::Home.into())).html(routes::MARK)];
        children.push(Vec::from_iter(routes::has_board(route).then(|| heading(route))).into_any());
        children.push(links(route));
        children.push(SiteSheet::Menu.button(Icon::Menu, Look::Icon, "menu"));
        children.push(SiteSheet::Settings.button(Icon::Settings, Look::Icon, "settings"));
        tag("header", if routes::has_board(route) { "titled" } else { "" }).children(children)
    })
}

fn links(here: Route) -> AnyView {
    let games = GAMES.iter().map(|game| Route::Game(game.slug, GamePage::Play));
    // The router handles a plain anchor too. Its `<A>` would call a game's review the game's page.
    let link = move |to: Route| {
        let current = if here == to {
            Some("page")
        } else {
            here.path().starts_with(&to.path()).then_some("true")
        };
        tag("a", "")
            .attr("href", &href(&to.into()))
            .maybe("aria-current", current)
            .text(&routes::heading(to))
    };
    let links: Vec<_> = games.chain([Route::Learn, Route::PastGames]).map(link).collect();
    tag("nav", "").attr("aria-label", &t!(site_links)).children(links)
}

/// The site's open sheet, if any.
pub fn site_sheet() -> AnyView {
    let (open, path) = (use_site_sheet(), use_path());
    on_key(move |event| (event.key() == "?").then(|| open.set(Some(SiteSheet::Keys))).is_some());
    let content = move || match open.get_untracked() {
        None | Some(SiteSheet::Menu) => {
            prefetch(Route::PastGames);
            let settings = SiteSheet::Settings.button(Icon::Settings, Look::Entry, "");
            vec![links(routes::at(&path.read_untracked())), settings].into_any()
        }
        Some(name) => untrack(|| {
            lazy(Rc::new(move || {
                Box::pin(library().map_ok(move |it| Box::new(move || (it.sheet)(name)) as Build))
            }))
        }),
    };
    sheet(
        Rc::new(move || open.get().map(SiteSheet::title)),
        Rc::new(move || open.set(None)),
        Rc::new(content),
    )
}
