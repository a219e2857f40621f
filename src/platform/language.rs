//! The player's language: its catalogue, which the boot script fetches, and its rules from `Intl`.

use fourfold_core::calendar::Day;
use fourfold_text as text;
use fourfold_text::{Conventions, Section};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// What `boot/language.js` offers.
    type Language;
    #[wasm_bindgen(thread_local_v2, js_name = fourfoldLanguage)]
    static LANGUAGE: Language;

    #[wasm_bindgen(method)]
    fn fetch(this: &Language, section: &str) -> Promise;
    #[wasm_bindgen(method, js_name = fetchWhole)]
    fn fetch_whole(this: &Language, tag: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn number(this: &Language, number: f64) -> String;
    #[wasm_bindgen(method)]
    fn plural(this: &Language, number: f64) -> String;
    #[wasm_bindgen(method)]
    fn date(this: &Language, moment: f64, options: &str) -> String;
    #[wasm_bindgen(method)]
    fn choose(this: &Language, tag: &str);
    /// Each language's tag and its own name, as `de=Deutsch`, a line each.
    #[wasm_bindgen(method, getter)]
    fn offered(this: &Language) -> String;
}

const INTL: Conventions = Conventions {
    write: |number| LANGUAGE.with(|language| language.number(number)),
    plural: |number| LANGUAGE.with(|language| language.plural(number)),
    date: Some(|days| date(Day(days), DateStyle::Medium)),
};

/// Fetches and installs a section of the catalogue, unless it is already installed.
pub async fn load(section: Section) -> Result<(), JsValue> {
    if !text::is_installed(section) {
        let compiled = JsFuture::from(LANGUAGE.with(|language| language.fetch(section.into())));
        text::install(section, &compiled.await?.as_string().unwrap_or_default(), INTL);
    }
    Ok(())
}

/// How much of a date is written.
#[derive(Clone, Copy)]
pub enum DateStyle {
    /// "25 Dec 2026".
    Medium,
    /// "December 2026".
    MonthAndYear,
    /// "Fri".
    Weekday,
}

/// A date as the player's language writes it.
pub fn date(day: Day, style: DateStyle) -> String {
    let options = match style {
        DateStyle::Medium => r#"{"dateStyle":"medium"}"#,
        DateStyle::MonthAndYear => r#"{"month":"long","year":"numeric"}"#,
        DateStyle::Weekday => r#"{"weekday":"short"}"#,
    };
    LANGUAGE.with(|language| language.date(f64::from(day.0) * 86_400_000.0, options))
}

/// Each language's tag, and its name for itself.
pub fn offered() -> Vec<(String, String)> {
    let offered = LANGUAGE.with(Language::offered);
    let pairs = offered.lines().filter_map(|line| line.split_once('='));
    pairs.map(|(tag, name)| (tag.to_owned(), name.to_owned())).collect()
}

/// Fetches the words of this language, or of the browser's if the tag is empty. False if they do
/// not come.
pub async fn is_available(tag: &str) -> bool {
    JsFuture::from(LANGUAGE.with(|language| language.fetch_whole(tag))).await.is_ok()
}

/// Shows the page again in this language, or in the browser's if the tag is empty.
pub fn switch_to(tag: &str) {
    LANGUAGE.with(|language| language.choose(tag));
}
