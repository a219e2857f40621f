//! The control in Settings that fetches everything for offline use.

use super::controls::{Button, Icon, Look, Progress};
use crate::platform::download;
use fourfold_play::engine::megabytes;
use fourfold_text::t;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The state of the site's offline copy on this device.
#[derive(Clone, Copy, PartialEq)]
enum CopyState {
    /// The page is not secure, so the browser allows no offline copy.
    Impossible,
    /// Incomplete, with the number of missing bytes once that is known.
    Partial(Option<u32>),
    Fetching,
    Failed,
    Whole,
}

#[component]
pub fn OfflineCopy() -> impl IntoView {
    let kept = RwSignal::new(if download::supports_offline_copy() {
        CopyState::Partial(None)
    } else {
        CopyState::Impossible
    });
    spawn_local(async move {
        let missing = download::missing_bytes().await.map(|bytes| bytes as u32);
        if kept.try_get_untracked() == Some(CopyState::Partial(None)) && missing.is_some() {
            kept.set(if missing == Some(0) {
                CopyState::Whole
            } else {
                CopyState::Partial(missing)
            });
        }
    });

    let (most_missing, percent) = (StoredValue::new(1.0), RwSignal::new(0));
    let note_progress = move |missing: f64| {
        most_missing.try_update_value(|most| {
            *most = missing.max(*most);
            percent.set((100.0 * (1.0 - missing / *most)) as u32);
        });
    };
    let fetch = move || {
        kept.set(CopyState::Fetching);
        spawn_local(async move {
            let is_whole = download::complete_offline_copy(note_progress).await;
            kept.try_set(if is_whole { CopyState::Whole } else { CopyState::Failed });
        });
    };

    let label = Signal::derive(move || match kept.get() {
        CopyState::Partial(Some(bytes)) => t!(offline_fetch_size, megabytes = megabytes(bytes)),
        _ => t!(offline_fetch),
    });
    let is_offered = Memo::new(move |_| matches!(kept.get(), CopyState::Partial(_)));
    let state = move || match kept.get() {
        CopyState::Partial(_) => ().into_any(),
        CopyState::Impossible => view! { <p class="small">{t!(offline_impossible)}</p> }.into_any(),
        CopyState::Whole => view! { <p class="small">{t!(offline_whole)}</p> }.into_any(),
        CopyState::Fetching => view! {
            <div class="download">
                <p>{t!(offline_fetching)}</p>
                <Progress label=t!(engine_download) percent />
            </div>
        }
        .into_any(),
        CopyState::Failed => view! {
            <div class="failure">
                <p role="alert">{t!(offline_failed)}</p>
                <Button label=t!(retry) on_press=fetch />
            </div>
        }
        .into_any(),
    };
    view! {
        <Show when=move || is_offered.get()>
            <Button label icon=Icon::Offline look=Look::Entry on_press=fetch />
        </Show>
        <div aria-live="polite">{state}</div>
    }
}
