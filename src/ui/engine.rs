//! Keeps an engine working on the current request only, so that a stale reply is never delivered.

use super::controls::{Button, Progress};
use super::lazy::Loading;
use super::reactive::{dynamic, effect};
pub use crate::platform::worker::Activity;
use crate::platform::worker::{self, AskFn, Failure, RequestGuard};
use fourfold_common::engine::{EngineError, Protocol};
use fourfold_text::t;
use leptos::prelude::*;

/// A component's handle on its engine: the state of its request, and a way to retry.
#[derive(Clone, Copy)]
pub struct EngineHandle {
    pub activity: Memo<Activity>,
    again: Trigger,
}

/// Sends the request in `wanted` to the engine. Any change of `wanted` cancels the request before.
pub fn use_engine<P: Protocol>(
    wanted: Memo<Option<P::Request>>,
    on_reply: Callback<P::Reply>,
) -> EngineHandle {
    let already_loaded =
        || -> Loading<AskFn<P>> { Box::pin(std::future::ready(Ok(worker::ask::<P> as AskFn<P>))) };
    use_lazy_engine::<P>(already_loaded, wanted, on_reply)
}

/// Like [`use_engine`], for a page that may never ask: the code that talks to the worker is fetched
/// with the first request.
pub fn use_lazy_engine<P: Protocol>(
    load: fn() -> Loading<AskFn<P>>,
    wanted: Memo<Option<P::Request>>,
    on_reply: Callback<P::Reply>,
) -> EngineHandle {
    let (activity, again) = (RwSignal::new(Activity::Idle), Trigger::new());
    let (loaded, ticket) =
        (StoredValue::new(None::<AskFn<P>>), StoredValue::new_local(None::<RequestGuard>));
    let fetch = move || async move {
        match load().await {
            Ok(ask) => drop(loaded.try_set_value(Some(ask))),
            Err(_) if wanted.try_with_untracked(Option::is_some) == Some(true) => {
                return activity.set(Activity::Failed(Failure::Unreachable));
            }
            Err(_) => return,
        }
        again.notify();
    };
    effect(move || {
        again.track();
        let request = wanted.get();
        activity.set(if request.is_some() { Activity::Working } else { Activity::Idle });
        ticket.set_value(request.and_then(|request| {
            let Some(ask) = loaded.get_value() else {
                wasm_bindgen_futures::spawn_local(fetch());
                return None;
            };
            let on_reply = move |reply| untrack(|| on_reply.try_run(reply)).unwrap_or(());
            Some(ask(&request, Box::new(on_reply), Box::new(move |now| _ = activity.try_set(now))))
        }));
    });
    EngineHandle { activity: Memo::new(move |_| activity.get()), again }
}

impl EngineHandle {
    pub fn is_working(self) -> bool {
        self.activity.get() == Activity::Working
    }

    /// Sends the request again, if it failed.
    pub fn retry(self) {
        if matches!(self.activity.get_untracked(), Activity::Failed(_)) {
            self.again.notify();
        }
    }
}

fn explain(failure: Failure) -> String {
    match failure {
        Failure::Unreachable => t!(engine_unreachable),
        Failure::Outdated => t!(engine_outdated),
        Failure::Stopped
        | Failure::Refused(EngineError::MissingData | EngineError::NotUnderstood) => {
            t!(engine_stopped)
        }
        Failure::Refused(EngineError::DamagedData) => t!(engine_data_damaged),
        Failure::Refused(EngineError::IllegalGame) => t!(engine_illegal_game),
        Failure::Refused(EngineError::GameOver) => t!(engine_game_over),
        Failure::Refused(EngineError::Unsupported) => t!(engine_unsupported),
    }
}

/// Bytes as megabytes, to a tenth, rounded up.
pub fn megabytes(bytes: u32) -> f64 {
    f64::from(bytes.div_ceil(100_000)) / 10.0
}

/// Shows a download's progress, or a failure with a Retry button; otherwise the children.
#[component]
pub fn EngineState(engine: EngineHandle, children: ChildrenFn) -> impl IntoView {
    let state = Memo::new(move |_| match engine.activity.get() {
        Activity::Downloading { total, .. } => Activity::Downloading { received: 0, total },
        Activity::Working => Activity::Idle,
        other => other,
    });
    let percent = move || match engine.activity.get() {
        Activity::Downloading { received, total } => received / (total / 100).max(1),
        _ => 0,
    };
    dynamic(move || match state.get() {
        Activity::Downloading { total, .. } => view! {
            <div class="download">
                <p>{t!(engine_downloading, megabytes = megabytes(total))}</p>
                <Progress label=t!(engine_download) percent=Signal::derive(percent) />
            </div>
        }
        .into_any(),
        Activity::Failed(cause) => view! {
            <div class="failure">
                <p role="alert">{explain(cause)}</p>
                <Button label=t!(retry) on_press=move || engine.retry() />
            </div>
        }
        .into_any(),
        Activity::Idle | Activity::Working => children(),
    })
}
