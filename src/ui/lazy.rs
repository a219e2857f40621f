//! Code that is fetched when its route is first opened.

use super::button::{button, rescue_focus};
use super::reactive::dynamic;
use super::tag::tag;
use crate::platform::language;
use fourfold_play::item::{ButtonLabel, Look};
use fourfold_text::{Section, t};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

/// The error when a part of the code, or its section of the catalogue, could not be fetched.
#[derive(Clone, Copy, Debug)]
pub struct NotLoaded;

/// A value that is ready once the part of the wasm that holds it has been fetched.
pub type Loading<T> = LocalBoxFuture<'static, Result<T, NotLoaded>>;

/// Builds a view whose code has arrived.
pub type Build = Box<dyn FnOnce() -> AnyView>;

/// An expression that fetches the named part of the wasm, and gives a value from it.
///
/// ```text
/// split_off!(home: fn() -> AnyView = home_page).await
/// ```
///
/// In a release build, whatever only that value reaches goes into the part's file. A part named
/// `play_…` or `home` has only the catalogue's first section; any other brings the rest with it.
macro_rules! split_off {
    ($part:ident: $type:ty = $value:expr) => {{
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $part() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        // A development build is one file.
        #[cfg(debug_assertions)]
        async fn $part() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        async {
            $crate::ui::lazy::words_for(stringify!($part)).await?;
            $part().await.map_err(|_| $crate::ui::lazy::NotLoaded)
        }
    }};
}
pub(crate) use split_off;

/// Fetches the section of the catalogue that the named part of the code needs.
pub fn words_for(part: &str) -> Loading<()> {
    Box::pin(language::load(Section::of_part(part)).map(|loaded| loaded.map_err(|_| NotLoaded)))
}

pub fn loading() -> AnyView {
    tag("p", "page message loading").text(&t!(loading))
}

/// Shows what `load` gives once it is there, and until then "Loading…" or a way to retry.
pub fn lazy(load: Rc<dyn Fn() -> Loading<Build>>) -> AnyView {
    let (loaded, arrived) = (Rc::new(Cell::new(None)), Trigger::new());
    let fetch = Rc::new({
        let loaded = loaded.clone();
        move || {
            let (mut loading, loaded) = (load(), loaded.clone());
            // Code that is already here is shown in this very frame.
            match (&mut loading).now_or_never() {
                Some(ready) => loaded.set(Some(ready)),
                None => wasm_bindgen_futures::spawn_local(async move {
                    loaded.set(Some(loading.await));
                    arrived.notify();
                }),
            }
            arrived.notify();
        }
    });
    fetch();
    dynamic(move || {
        arrived.track();
        match loaded.take() {
            Some(Ok(build)) => untrack(build),
            None => loading(),
            Some(Err(NotLoaded)) => {
                on_cleanup(rescue_focus);
                let retry =
                    button(&ButtonLabel::new(t!(retry), None, Look::Primary), "", fetch.clone());
                let alert = tag("p", "").attr("role", "alert").text(&t!(not_loaded));
                tag("div", "page message").children(vec![alert, retry])
            }
        }
    })
}
