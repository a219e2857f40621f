//! The "Open or import" sheet: it previews what it reads in a text or a file, and opens that.

use super::importing::import;
use crate::platform::{clock, files, page};
use crate::ui::controls::{Button, Look, Progress};
use crate::ui::input::on_window;
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::sheet::{SiteSheet, use_site_sheet};
use fourfold_core::input_error::InputError;
use fourfold_core::paste::Readings;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::open::reading::{OpenError, Reading};
use fourfold_games::open::{self, words};
use fourfold_games::{import_words, routes};
use fourfold_saves::import::ImportMode;
use fourfold_text::t;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, File, HtmlInputElement};

/// The sheet's state, and what its controls do.
#[derive(Clone, Copy)]
struct Opener {
    text: RwSignal<String>,
    file_name: RwSignal<Option<String>>,
    /// The ways in which the text can be read.
    readings: RwSignal<Readings<Reading>>,
    /// Why the last attempt to open or import failed.
    failure: RwSignal<Option<String>>,
    percent_imported: RwSignal<Option<u32>>,
    /// The seed for a board that has none. It is chosen once, so that what opens is what was shown.
    seed: u64,
    /// Where a game opens, unless its link says otherwise.
    page: GamePage,
    sheet: RwSignal<Option<SiteSheet>>,
    navigator: Navigator,
    notices: Notices,
}

impl Opener {
    fn new() -> Self {
        let page = match routes::at(&page::route_of(&use_location().pathname.read_untracked())) {
            Route::Game(_, GamePage::Analysis) => GamePage::Analysis,
            _ => GamePage::Play,
        };
        Self {
            text: RwSignal::default(),
            file_name: RwSignal::default(),
            readings: RwSignal::new(Readings::NONE),
            failure: RwSignal::default(),
            percent_imported: RwSignal::default(),
            seed: clock::random(),
            page,
            sheet: use_site_sheet(),
            navigator: use_navigator(),
            notices: use_notices(),
        }
    }

    fn take_text(self, text: String) {
        let is_blank = text.trim().is_empty();
        self.readings.set(if is_blank { Readings::NONE } else { read(&text, self.seed) });
        self.text.set(text);
        self.file_name.set(None);
        self.failure.set(None);
    }

    /// Reads a file into the box, or shows why it cannot. False if the box was closed meanwhile.
    async fn take_file(self, file: File) -> bool {
        let text = read_file(&file).await;
        if self.text.is_disposed() {
            return false;
        }
        let readings = text.as_ref().map_or_else(
            |problem| Readings::refused(problem.clone()),
            |text| read(text, self.seed),
        );
        // The text box would be slow to lay out a longer one.
        let text = text.ok().filter(|text| text.len() <= open::MAX_TYPED_BYTES).unwrap_or_default();
        self.failure.set(readings.problem.as_ref().map(words::problem));
        self.readings.set(readings);
        self.text.set(text);
        self.file_name.set(Some(file.name()));
        true
    }

    /// The reading that "Open" opens.
    fn previewed(self) -> Option<Reading> {
        self.readings.with(|readings| readings.is_usable().then(|| readings.found[0].clone()))
    }

    fn others(self) -> Vec<Reading> {
        self.readings.with(|readings| readings.found[usize::from(readings.is_usable())..].to_vec())
    }

    fn open_previewed(self) {
        match untrack(|| self.previewed()) {
            Some(reading) => self.open(reading),
            None => {
                let problem = self.readings.read_untracked().problem.clone();
                self.failure
                    .set(Some(words::problem(&problem.unwrap_or(OpenError::Nothing.into()))));
            }
        }
    }

    fn open(self, reading: Reading) {
        let address = match reading {
            Reading::Game(game) => game.address(self.page),
            Reading::Page(address) => address,
            Reading::Export { json, .. } => {
                return spawn_local(self.import(json, ImportMode::File));
            }
        };
        self.sheet.set(None);
        self.navigator.go(address);
    }

    /// Imports an export. It continues if the box is closed, and then a notice says how it ended.
    async fn import(self, json: Arc<str>, mode: ImportMode) {
        self.percent_imported.try_set(Some(0));
        let show_progress = move |percent| {
            self.percent_imported.try_set(Some(percent));
        };
        let imported = import(&json, mode, &show_progress).await;
        let is_closed = self.percent_imported.try_set(None).is_some();
        let words = imported.as_ref().map_or_else(import_words::refused, import_words::report);
        match imported.ok().filter(|summary| summary.not_written == 0) {
            Some(summary) => {
                if !is_closed {
                    self.sheet.maybe_update(|sheet| {
                        sheet.take_if(|it| *it == SiteSheet::OpenOrImport).is_some()
                    });
                }
                let again =
                    move || spawn_local(self.import(json.clone(), ImportMode::FileWithErased));
                match summary.erased {
                    0 => self.notices.inform(words),
                    _ => self.notices.offer(words, t!(import_restore_erased), again),
                }
            }
            None if is_closed => self.notices.alert(words),
            None => self.failure.set(Some(words)),
        }
    }
}

fn read(text: &str, seed: u64) -> Readings<Reading> {
    open::read(text, seed, &page::full_url("/"))
}

/// A file's text. A long one whose start rules it out is read no further.
async fn read_file(file: &File) -> Result<String, InputError> {
    let encoding = open::encoding_of(&file.name());
    let start = file.slice_with_i32_and_i32(0, open::MAX_TYPED_BYTES as i32);
    let start = start.map_err(|_| OpenError::UnreadableFile)?;
    let start = files::read_text(&start, encoding).await.ok_or(OpenError::UnreadableFile)?;
    open::check_start(&start, file.size() as usize)?;
    Ok(files::read_text(file, encoding).await.ok_or(OpenError::UnreadableFile)?)
}

/// The contents of the sheet "Open or import".
#[component]
pub fn OpenBox() -> impl IntoView {
    let opener = Opener::new();
    let Opener { text, percent_imported, .. } = opener;
    let is_importing = Signal::derive(move || percent_imported.read().is_some());
    let is_dropping = use_dropped_file(move |file| {
        spawn_local(async move {
            opener.take_file(file).await;
        });
    });
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Cleared so that the same file, once mended, can be chosen again.
        input.set_value("");
        spawn_local(async move {
            // Whoever presses "Import a file" and picks an export has already asked for it.
            if opener.take_file(file).await
                && let Some(export @ Reading::Export { .. }) = untrack(|| opener.previewed())
            {
                opener.open(export);
            }
        });
    };
    view! {
        <div class="open-box" class:dropping=is_dropping>
            <label class="field-label">
                {t!(open_field)}
                <textarea
                    rows="4"
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=text
                    on:input=move |event| opener.take_text(event_target_value(&event))
                ></textarea>
            </label>
            <PreviewOrProblem opener />
            <Show when=move || is_importing.get()>
                <Progress
                    label=t!(open_importing)
                    percent=Signal::derive(move || percent_imported.get().unwrap_or(0))
                />
            </Show>
            <div class="row">
                <Button
                    label=t!(open_button)
                    look=Look::Primary
                    disabled=is_importing
                    on_press=move || opener.open_previewed()
                />
                <label class="button">
                    {t!(open_choose_file)}
                    <input class="cover" type="file" disabled=is_importing on:change=choose />
                </label>
            </div>
            <OtherReadings opener />
        </div>
    }
}

/// Takes a file dropped anywhere, so that a near miss does not make the browser leave the site.
/// The signal says whether one is held over the page.
fn use_dropped_file(on_drop: impl Fn(File) + 'static) -> ReadSignal<bool> {
    let (is_dropping, set_dropping) = signal(false);
    let transfer = |event: &web_sys::Event| event.dyn_ref::<DragEvent>()?.data_transfer();
    on_window("dragover", move |event| {
        if transfer(&event).is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            set_dropping.set(true);
        }
    });
    on_window("dragleave", move |_| set_dropping.set(false));
    on_window("drop", move |event| {
        set_dropping.set(false);
        if let Some(file) = transfer(&event).and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            on_drop(file);
        }
    });
    is_dropping
}

/// The preview, or the problem.
#[component]
fn PreviewOrProblem(opener: Opener) -> impl IntoView {
    let Opener { readings, failure, file_name, .. } = opener;
    let file = move || {
        file_name.get().map(|name| view! { <p class="small">{t!(open_file_name, name = name)}</p> })
    };
    let preview = move || {
        opener.previewed().map(|reading| {
            view! {
                <figure class="reading">
                    <Preview reading />
                </figure>
            }
        })
    };
    // Half-typed text is nearly always wrong, so only a failed attempt interrupts.
    let problem = move || {
        let role = failure.read().is_some().then_some("alert");
        let words =
            failure.get().or_else(|| readings.read().problem.as_ref().map(words::problem))?;
        Some(view! {
            <p class="fault" role=role>
                {words}
            </p>
        })
    };
    view! {
        <div class="findings" aria-live="polite">
            {file}
            {preview}
            {problem}
        </div>
    }
}

/// The readings other than the previewed one, each as a button that opens it.
#[component]
fn OtherReadings(opener: Opener) -> impl IntoView {
    let offer = move |reading: Reading| {
        let chosen = reading.clone();
        view! {
            <button type="button" class="reading" on:click=move |_| opener.open(chosen.clone())>
                <Preview reading />
            </button>
        }
    };
    move || {
        let others = Some(opener.others()).filter(|others| !others.is_empty())?;
        let invitation =
            t!(open_others, fit = opener.readings.read().is_usable(), readings = others.len());
        Some(view! {
            <p class="small">{invitation}</p>
            {others.into_iter().map(offer).collect_view()}
        })
    }
}

#[component]
fn Preview(reading: Reading) -> impl IntoView {
    let words::Preview { picture, headline, details } = words::preview(&reading);
    let picture = picture
        .map(|html| view! { <span class="thumbnail" aria-hidden="true" inner_html=html></span> });
    let details = details.into_iter().map(|line| view! { <span>{line}</span> }).collect_view();
    view! {
        {picture}
        <span class="words">
            <b>{headline}</b>
            {details}
        </span>
    }
}
