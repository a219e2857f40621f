//! Keeps an engine working on whatever is wanted now, so that a late reply is never heard.

use super::controls::{Button, Progress};
use crate::kit::engine::{Engine, Refusal};
pub use crate::platform::worker::Activity;
use crate::platform::worker::{self, Failure, Ticket};
use leptos::prelude::*;

/// A component's view of the engine that works for it.
#[derive(Clone, Copy)]
pub struct EngineLink {
    pub activity: Memo<Activity>,
    again: Trigger,
}

/// Any change of `wanted` cancels the request before it.
pub fn use_engine<E: Engine>(
    wanted: Memo<Option<E::Request>>,
    on_reply: Callback<E::Reply>,
) -> EngineLink {
    let (activity, again) = (RwSignal::new(Activity::Idle), Trigger::new());
    let ask = move |request: E::Request| {
        let on_reply = move |reply| untrack(|| on_reply.try_run(reply)).unwrap_or(());
        worker::ask::<E>(&request, on_reply, move |now| _ = activity.try_set(now))
    };
    let ticket = StoredValue::new_local(None::<Ticket>);
    Effect::new(move || {
        again.track();
        activity.set(Activity::Idle);
        ticket.set_value(wanted.get().map(ask));
    });
    EngineLink { activity: Memo::new(move |_| activity.get()), again }
}

impl EngineLink {
    pub fn is_working(self) -> bool {
        self.activity.get() == Activity::Working
    }

    pub fn retry(self) {
        if matches!(self.activity.get_untracked(), Activity::Failed(_)) {
            self.again.notify();
        }
    }
}

fn explain(failure: Failure) -> &'static str {
    match failure {
        Failure::Unreachable => "The engine could not be loaded. Check your connection.",
        Failure::Outdated | Failure::Refused(Refusal::NotUnderstood) => {
            "The engine has a newer version. Update the page to use it."
        }
        Failure::Stopped | Failure::Refused(Refusal::MissingData) => {
            "The engine stopped unexpectedly."
        }
        Failure::Refused(Refusal::DamagedData) => "The engine’s data arrived damaged.",
        Failure::Refused(Refusal::IllegalGame) => "The rules cannot give this game.",
        Failure::Refused(Refusal::GameOver) => "The game is over.",
        Failure::Refused(Refusal::Unsupported) => "The engine cannot do that for this game.",
    }
}

/// A download's progress, or a failure with a way to retry; otherwise the children.
#[component]
pub fn EngineState(engine: EngineLink, children: ChildrenFn) -> impl IntoView {
    let state = Memo::new(move |_| match engine.activity.get() {
        Activity::Downloading { total, .. } => Activity::Downloading { received: 0, total },
        Activity::Working => Activity::Idle,
        other => other,
    });
    let percent = Signal::derive(move || match engine.activity.get() {
        Activity::Downloading { received, total } => received / (total / 100).max(1),
        _ => 0,
    });
    move || match state.get() {
        Activity::Downloading { total, .. } => {
            let tenths = total.div_ceil(100_000);
            let text = format!("Getting the engine, once: {}.{} MB", tenths / 10, tenths % 10);
            view! {
                <div class="download">
                    <p>{text}</p>
                    <Progress label="Download" percent />
                </div>
            }
            .into_any()
        }
        Activity::Failed(cause) => view! {
            <div class="failure">
                <p role="alert">{explain(cause)}</p>
                <Button label="Retry" on_press=move || engine.retry() />
            </div>
        }
        .into_any(),
        Activity::Idle | Activity::Working => children(),
    }
}
