//! Keeps an engine working on the current request only, so that a stale reply is never delivered.

use super::controls::{Button, Progress};
use super::reactive::{dynamic, effect};
use crate::platform::worker::{self, News};
use fourfold_common::engine::{Protocol, decode};
pub use fourfold_play::engine::Activity;
use fourfold_play::engine::{Failure, Job, megabytes};
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;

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
    let (activity, again) = (RwSignal::new(Activity::Idle), Trigger::new());
    let listener = move |news| match news {
        News::Reply(bytes) => match decode(&bytes) {
            Ok(reply) => _ = untrack(|| on_reply.try_run(reply)),
            Err(_) => _ = activity.try_set(Activity::Failed(Failure::Stopped)),
        },
        News::Activity(_) if matches!(activity.try_get_untracked(), Some(Activity::Failed(_))) => {}
        News::Activity(now) => _ = activity.try_set(now),
    };
    let guard = StoredValue::new_local(None);
    effect(move || {
        again.track();
        let job = wanted.read().as_ref().map(Job::new::<P>);
        activity.set(if job.is_some() { Activity::Working } else { Activity::Idle });
        guard.set_value(job.map(|job| worker::ask(job, Rc::new(listener))));
    });
    EngineHandle { activity: Memo::new(move |_| activity.get()), again }
}

impl EngineHandle {
    /// Sends the request again, if it failed.
    pub fn retry(self) {
        if matches!(self.activity.get_untracked(), Activity::Failed(_)) {
            self.again.notify();
        }
    }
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
                <p role="alert">{cause.words()}</p>
                <Button label=t!(retry) on_press=move || engine.retry() />
            </div>
        }
        .into_any(),
        Activity::Idle | Activity::Working => children(),
    })
}
