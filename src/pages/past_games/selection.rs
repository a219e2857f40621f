//! The page's tab, filters and list length. They are in the address, so that Back returns to them.

use crate::ui::navigation::{Navigator, use_link, use_navigator};
use fourfold_core::input_error::Expected;
use fourfold_core::link::{Params, write_params};
use fourfold_core::route::Route;
use fourfold_games::list::GAMES;
use fourfold_saves::lookup::GameList;
use leptos::prelude::*;
use strum::{EnumIter, EnumString, IntoStaticStr};

pub const GAMES_A_PAGE: usize = 20;

/// A tab of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Games,
    Records,
    Bin,
}

/// Which games to list, by their outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Filter {
    #[default]
    Any,
    Unfinished,
    Finished,
    Won,
}

/// What the page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub tab: Tab,
    /// A slug, or `None` for every game.
    pub game: Option<&'static str>,
    pub filter: Filter,
    /// The most games to list.
    pub limit: usize,
}

impl Selection {
    /// The games to list.
    pub fn slugs(self) -> Vec<&'static str> {
        let all = GAMES.iter().map(|game| game.slug);
        all.filter(|&slug| self.tab == Tab::Bin || self.game.is_none_or(|game| game == slug))
            .collect()
    }

    /// Which of their lists to show.
    pub fn lists(self) -> &'static [GameList] {
        match self.filter {
            _ if self.tab == Tab::Bin => &[GameList::Deleted],
            Filter::Any => &[GameList::Unfinished, GameList::Finished],
            Filter::Unfinished => &[GameList::Unfinished],
            Filter::Finished => &[GameList::Finished],
            Filter::Won => &[GameList::Won],
        }
    }

    /// Reads the selection. Only this page writes these parameters, so a bad one is ignored.
    fn read(params: &Params) -> Self {
        let text = |name| params.get(name).ok().flatten().unwrap_or_default();
        let limit = params.read("limit", Expected::WholeNumber).ok().flatten();
        Self {
            tab: text("show").parse().unwrap_or_default(),
            game: GAMES.iter().map(|game| game.slug).find(|slug| *slug == text("game")),
            filter: text("only").parse().unwrap_or_default(),
            limit: limit.unwrap_or(0).max(GAMES_A_PAGE),
        }
    }

    fn write(self) -> String {
        write_params(&[
            ("show", (self.tab != Tab::Games).then(|| <&str>::from(self.tab).to_owned())),
            ("game", self.game.map(str::to_owned)),
            ("only", (self.filter != Filter::Any).then(|| <&str>::from(self.filter).to_owned())),
            ("limit", (self.limit > GAMES_A_PAGE).then(|| self.limit.to_string())),
        ])
    }
}

/// The selection in the address.
#[derive(Clone, Copy)]
pub struct SelectionSignal {
    selection: Memo<Selection>,
    navigator: Navigator,
}

pub fn use_selection() -> SelectionSignal {
    let link = use_link();
    let selection = Memo::new(move |_| Selection::read(&Params::parse(&link.read())));
    SelectionSignal { selection, navigator: use_navigator() }
}

impl SelectionSignal {
    pub fn get(self) -> Selection {
        self.selection.get()
    }

    pub fn show_more(self) {
        let now = self.selection.get_untracked();
        self.set(Selection { limit: now.limit.saturating_mul(3), ..now });
    }

    pub fn set(self, selection: Selection) {
        self.navigator.replace(Route::PastGames.with(selection.write()));
    }
}
