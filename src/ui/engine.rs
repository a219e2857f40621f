//! Keeps an engine working on whatever is wanted now, so that a late reply is never heard.

use super::controls::{Button, Progress};
use crate::platform::worker::{self, Event, Job, Source, Ticket};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Downloading { received: u32, total: u32 },
    Working,
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct EngineLink {
    pub activity: Memo<Activity>,
    again: Trigger,
}

pub fn job(request: &impl serde::Serialize, needs_data: bool) -> Job {
    Job { request: serde_json::to_string(request).unwrap_or_default(), needs_data }
}

/// Any change of `wanted` cancels the request before it.
pub fn use_engine(
    source: &'static Source,
    wanted: Memo<Option<Job>>,
    on_reply: Callback<String>,
) -> EngineLink {
    let (activity, again) = (RwSignal::new(Activity::Idle), Trigger::new());
    let listener: Rc<dyn Fn(Event)> = Rc::new(move |event| {
        activity.try_set(match event {
            Event::Reply(reply) => return untrack(|| on_reply.try_run(reply)).unwrap_or(()),
            Event::Downloading { received, total } => Activity::Downloading { received, total },
            Event::Working => Activity::Working,
            Event::Done => Activity::Idle,
            Event::Failed(cause) => Activity::Failed(cause),
        });
    });
    let ticket = StoredValue::new_local(None::<Ticket>);
    Effect::new(move || {
        again.track();
        activity.set(Activity::Idle);
        ticket.set_value(wanted.get().map(|job| worker::ask(source, job, listener.clone())));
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
    move || {
        match state.get() {
        Activity::Downloading { total, .. } => {
            let tenths = total.div_ceil(100_000);
            let text = format!("Getting the engine, once: {}.{} MB", tenths / 10, tenths % 10);
            view! { <div class="download"><p>{text}</p><Progress label="Download" percent /></div> }.into_any()
        }
        Activity::Failed(cause) => {
            view! { <div class="failure"><p role="alert">{cause}</p><Button label="Retry" on_press=move || engine.retry() /></div> }.into_any()
        }
        Activity::Idle | Activity::Working => children(),
    }
    }
}
