//! What the frame uses of the part that holds Past games: Settings, import, export and migration.

use super::exporting::{self, MoveToAnotherDevice};
use super::importing;
use super::open_box::OpenBox;
use super::settings::{Settings, Shortcuts};
use crate::pages::calendar::CalendarPage;
use crate::pages::past_games::past_games_page;
use crate::ui::sheet::SiteSheet;
use fourfold_core::route::Route;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

/// The part's entry points. `routes::library` fetches it.
pub struct Library {
    pub page: fn(Route) -> AnyView,
    pub sheet: fn(SiteSheet) -> AnyView,
    pub migrate: fn() -> LocalBoxFuture<'static, ()>,
    /// Gives an export's text, in pieces.
    pub export: fn() -> LocalBoxFuture<'static, js_sys::Array>,
}

pub static LIBRARY: Library = Library {
    page: |route| match route {
        Route::Calendar => view! { <CalendarPage /> }.into_any(),
        _ => past_games_page(),
    },
    sheet: |sheet| match sheet {
        SiteSheet::OpenOrImport => view! { <OpenBox /> }.into_any(),
        SiteSheet::MoveToDevice => view! { <MoveToAnotherDevice /> }.into_any(),
        SiteSheet::Keys => view! { <Shortcuts /> }.into_any(),
        SiteSheet::Menu | SiteSheet::Settings => view! { <Settings /> }.into_any(),
    },
    migrate: || Box::pin(importing::migrate()),
    export: || Box::pin(exporting::pieces()),
};
