//! Passing a link on: the system's share sheet, else the clipboard.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

// Either may be missing, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
    type Sharer;
    #[wasm_bindgen(method, catch)]
    fn share(this: &Sharer, data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub enum Shared {
    /// The share sheet was shown, whatever the player then chose.
    BySheet,
    Copied,
    Not,
}

/// `whole` is the message and the link together, for the clipboard.
pub async fn share(message: &str, url: &str, whole: &str) -> Shared {
    let data = Object::new();
    for (name, value) in
        [("text", message), ("url", url)].into_iter().filter(|field| !field.1.is_empty())
    {
        let _ = Reflect::set(&data, &name.into(), &value.into());
    }
    if let Ok(sheet) = window().navigator().unchecked_ref::<Sharer>().share(&data) {
        let was_dismissed = |error: JsValue| {
            error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError")
        };
        if JsFuture::from(sheet).await.err().is_none_or(was_dismissed) {
            return Shared::BySheet;
        }
    }
    match write_text(whole) {
        Ok(copying) if JsFuture::from(copying.clone()).await.is_ok() => Shared::Copied,
        _ => Shared::Not,
    }
}
