//! The parts of the page's wasm that are fetched when a route first needs them.
//!
//! In a release build, whatever only one of these functions reaches is split into a file of its own.

use super::{open_box, past_games, practice};
use crate::app::catalogue::{self, Part};
use crate::games::connect_four::{self, game::ConnectFour};
use crate::games::twenty48::{self, game::Twenty48};
use crate::platform::files;
use crate::ui::controls::Button;
use crate::ui::start::staged;
use crate::ui::study::{drill_page, replay_page, review_page};
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

/// Builds the view that has this name: a route, or `OPEN_BOX`.
type Views = fn(&str) -> AnyView;

pub const OPEN_BOX: &str = "open box";

/// A development build is one file, and these are then plain `async` functions.
macro_rules! part {
    ($name:ident in $file:ident, $returns:ty, $value:expr) => {
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn $name() -> Result<$returns, SplitLoaderError> {
            Ok($value)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<$returns, SplitLoaderError> {
            Ok($value)
        }
    };
}

part!(connect_four_part in connect_four_part, Views, |_| connect_four::view::play_page());
part!(twenty48_part in twenty48_part, Views, |name| match name {
    "/2048/daily" => twenty48::view::daily_page(),
    _ => twenty48::view::play_page(),
});
part!(study_part in study_part, Views, |name| match name {
    "/connect-four/review" => review_page::<ConnectFour>(),
    "/connect-four/replay" => replay_page::<ConnectFour>(),
    "/connect-four/drills" => drill_page::<ConnectFour>(),
    "/connect-four/puzzle" => connect_four::view::puzzle_page(),
    "/2048/review" => review_page::<Twenty48>(),
    "/2048/replay" => replay_page::<Twenty48>(),
    "/2048/drills" => drill_page::<Twenty48>(),
    "/games" => past_games::past_games_page(),
    "/practice" => practice::practice_page(),
    _ => open_box::open_box(),
});

part!(exporter in study_part, fn() -> String, open_box::export_json);

thread_local! {
    static LOADED: [ArcRwSignal<Option<Result<Views, ()>>>; 3] = Default::default();
}

impl Part {
    fn of(name: &str) -> Self {
        catalogue::part(name).unwrap_or(Self::Study)
    }

    fn state(self) -> ArcRwSignal<Option<Result<Views, ()>>> {
        LOADED.with(|loaded| loaded[self as usize].clone())
    }
}

pub async fn load(name: &str) {
    let part = Part::of(name);
    let views = match part {
        Part::ConnectFour => connect_four_part().await,
        Part::Twenty48 => twenty48_part().await,
        Part::Study => study_part().await,
    };
    if !matches!(part.state().get_untracked(), Some(Ok(_))) {
        part.state().set(Some(views.map_err(drop)));
    }
}

pub fn prefetch(name: &'static str) {
    wasm_bindgen_futures::spawn_local(load(name));
}

pub fn prefetch_all() {
    let is_missing = |name: &&str| Part::of(name).state().read_untracked().is_none();
    ["/connect-four", "/2048", OPEN_BOX].into_iter().filter(is_missing).for_each(prefetch);
}

/// Saves everything as a file, and then does `after`.
pub fn export(after: fn()) {
    wasm_bindgen_futures::spawn_local(async move {
        files::save_export(exporter().await.ok().map(|export| export()));
        after();
    });
}

/// The named view, as soon as its part is there.
pub fn lazy(name: &'static str) -> AnyView {
    prefetch(name);
    let state = Part::of(name).state();
    let view = move || {
        match state.get() {
        None => view! { <p class="page message loading">"Loading…"</p> }.into_any(),
        Some(Ok(views)) => staged(move || untrack(|| views(name))),
        Some(Err(())) => view! {
            <div class="page message">
                <p role="alert">"This could not be loaded. Check your connection, or reload the page."</p>
                <Button label="Retry" class="primary" on_press=move || prefetch(name) />
            </div>
        }
        .into_any(),
    }
    };
    view.into_any()
}
