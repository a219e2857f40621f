//! Code that is fetched when it is first needed.

use super::controls::{Button, Look};
use super::reactive::dynamic;
use crate::platform::language;
use fourfold_text::{Section, t};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

/// The error when a part of the code, or its section of the catalogue, could not be fetched.
#[derive(Clone, Copy, Debug)]
pub struct NotLoaded;

/// A value that is ready once the part of the wasm that holds it has been fetched.
pub type Loading<T> = LocalBoxFuture<'static, Result<T, NotLoaded>>;

/// Builds a page.
pub type Page = fn() -> AnyView;

/// Declares `fn name() -> Loading<Type>`, which fetches a part and gives a value from it.
///
/// ```text
/// split_off!(pub fn review in study: Page = || view! { <ReviewPage /> }.into_any());
/// ```
///
/// In a release build, whatever only that value reaches goes into the part's file. A part named
/// `play_…` or `home` has only the catalogue's first section; any other brings the rest with it.
macro_rules! split_off {
    ($(#[$doc:meta])* $visibility:vis fn $name:ident in $part:ident: $type:ty = $value:expr) => {
        $(#[$doc])*
        $visibility fn $name() -> $crate::ui::lazy::Loading<$type> {
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }

            // A development build is one file.
            #[cfg(debug_assertions)]
            async fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
                Ok($value)
            }

            Box::pin(async {
                $crate::ui::lazy::words_for(stringify!($part)).await?;
                $name().await.map_err(|_| $crate::ui::lazy::NotLoaded)
            })
        }
    };
}
pub(crate) use split_off;

/// Fetches the section of the catalogue that the named part of the code needs.
pub fn words_for(part: &str) -> Loading<()> {
    Box::pin(language::load(Section::of_part(part)).map(|loaded| loaded.map_err(|_| NotLoaded)))
}

/// Shows what `load` gives once it is there, and until then "Loading…" or a way to retry.
pub fn lazy<T: 'static>(
    load: impl Fn() -> Loading<T> + 'static,
    show: impl Fn(T) -> AnyView + Clone + 'static,
) -> AnyView {
    when_loaded(Box::new(move || {
        let show = show.clone();
        Box::pin(load().map(|loaded| {
            Ok(Box::new({
                let loaded = loaded?;
                move || show(loaded)
            }) as Build)
        }))
    }))
}

/// Builds a view whose code has arrived.
type Build = Box<dyn FnOnce() -> AnyView>;

// Not generic, so that the page holds one copy of it.
fn when_loaded(load: Box<dyn Fn() -> Loading<Build>>) -> AnyView {
    let (load, loaded) = (StoredValue::new_local(load), StoredValue::new_local(None));
    let arrived = Trigger::new();
    let fetch = move || {
        let mut loading = load.read_value()();
        // Code that is already here is shown in this very frame.
        let ready = (&mut loading).now_or_never();
        if ready.is_none() {
            wasm_bindgen_futures::spawn_local(async move {
                if loaded.try_set_value(Some(loading.await)).is_none() {
                    arrived.notify();
                }
            });
        }
        loaded.set_value(ready);
        arrived.notify();
    };
    fetch();
    let view = move || {
        arrived.track();
        let state = loaded.write_value().take();
        match state {
            Some(Ok(build)) => untrack(build),
            None => view! { <p class="page message loading">{t!(loading)}</p> }.into_any(),
            Some(Err(NotLoaded)) => view! {
                <div class="page message">
                    <p role="alert">{t!(not_loaded)}</p>
                    <Button label=t!(retry) look=Look::Primary on_press=fetch />
                </div>
            }
            .into_any(),
        }
    };
    dynamic(view)
}

split_off!(
    /// Fetches what a game's page shows only later: its sheets, hints and result.
    pub fn extras in extras: () = ()
);
