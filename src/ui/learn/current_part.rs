//! The open part of a lesson, and the controls that go to other parts.

use crate::ui::button::rescue_focus;
use crate::ui::controls::{Button, Icon, Link, Look};
use crate::ui::ending::Fanfare;
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::reactive::effect;
use crate::ui::store::{StoreHandle, use_store};
use fourfold_core::route::{Address, Route};
use fourfold_play::board::Cue;
use fourfold_saves::lessons::add_solved;
use fourfold_study::course::Progress;
use fourfold_text::{number, t};
use leptos::prelude::*;

pub fn lesson_address(id: &str) -> Address {
    Route::Learn.with(format!("lesson={id}"))
}

/// What a lesson's pages need to know of the lesson.
pub struct Outline {
    pub id: &'static str,
    pub title: String,
    /// The number of parts.
    pub length: u8,
    pub next_lesson: Option<&'static str>,
}

/// A handle on the part of a lesson that is open.
#[derive(Clone, Copy)]
pub struct CurrentPart {
    lesson: StoredValue<Outline>,
    /// The part's number, counted from 1.
    number: u8,
    progress: Memo<Progress>,
    restart_trigger: Trigger,
    store: StoreHandle,
    navigator: Navigator,
    fanfare: Fanfare,
}

impl CurrentPart {
    /// Opens part `number`. Notifying `restart_trigger` must rebuild the part from its start.
    pub fn new(lesson: Outline, number: u8, restart_trigger: Trigger) -> Self {
        let (store, Outline { id, length, .. }) = (use_store(), &lesson);
        let (id, length) = (*id, *length);
        let progress = Memo::new(move |_| store.read(|store| Progress::read(store, id, length)));
        let (lesson, navigator, fanfare) =
            (StoredValue::new(lesson), use_navigator(), Fanfare::new());
        Self { lesson, number, progress, restart_trigger, store, navigator, fanfare }
    }

    pub fn title(self) -> String {
        self.lesson.read_value().title.clone()
    }

    /// Stores the part as solved whenever `is_solved` turns true.
    pub fn record_solved_when(self, is_solved: impl Fn() -> bool + Send + Sync + 'static) {
        let is_solved = Memo::new(move |_| is_solved());
        effect(move || {
            if is_solved.get() {
                let before = self.progress.get_untracked();
                self.store.write(|store| add_solved(store, before.id, self.number));
                if !before.is_finished() && self.progress.read_untracked().is_finished() {
                    self.fanfare.give(Cue::Win);
                }
            }
        });
    }

    /// The sentence that follows a solved part's text: empty unless the lesson has no part left.
    pub fn closing_words(self) -> String {
        let is_last = self.progress.read().after(self.number).is_none();
        if is_last { t!(lesson_finished) } else { String::new() }
    }

    pub fn restart(self) {
        self.restart_trigger.notify();
    }

    /// Goes to a part. It replaces the address, so that a lesson is one entry in the history.
    fn show(self, number: u8) {
        if number == self.number {
            return self.restart();
        }
        let id = self.lesson.read_value().id;
        self.navigator.replace(Route::Learn.with(format!("lesson={id}&part={number}")));
    }
}

/// A button for each part of the lesson, and a link back to all the lessons.
#[component]
pub fn LessonSteps(place: CurrentPart) -> impl IntoView {
    on_cleanup(rescue_focus);
    let step = move |part: u8| {
        let is_solved = move || place.progress.read().solved.has(part);
        view! {
            <button
                type="button"
                class:solved=is_solved
                aria-current=(part == place.number).then_some("step")
                aria-label=move || t!(lesson_part, number = part, solved = is_solved())
                on:click=move |_| place.show(part)
            >
                <span>{number(part)}</span>
            </button>
        }
    };
    let length = place.lesson.read_value().length;
    view! {
        <nav class="lesson-steps" aria-label=t!(lesson_parts)>
            <span>{(1..=length).map(step).collect_view()}</span>
            <Link label=t!(lesson_all) to=Route::Learn icon=Icon::Learn look=Look::Quiet />
        </nav>
        {place.fanfare.view()}
    }
}

/// The button after a solved part: to the next part, the next lesson or the Learn page.
#[component]
pub fn ContinueButton(place: CurrentPart) -> impl IntoView {
    let next_part = Memo::new(move |_| place.progress.read().after(place.number));
    let next_lesson = place.lesson.read_value().next_lesson;
    move || {
        match (next_part.get(), next_lesson) {
        (Some(part), _) => {
            view! { <Button label=t!(lesson_next) look=Look::Primary on_press=move || place.show(part) /> }.into_any()
        }
        (None, Some(id)) => {
            view! { <Link label=t!(lesson_next_lesson) to=lesson_address(id) look=Look::Primary /> }.into_any()
        }
        (None, None) => {
            view! { <Link label=t!(lesson_more_practice) to=Route::Learn look=Look::Primary /> }.into_any()
        }
    }
    }
}
