//! Passing a link on: the system's share sheet, else the clipboard.

use js_sys::{Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::DomException;

// A browser may lack either API, which `catch` turns into an error.
#[wasm_bindgen]
extern "C" {
    type Sharer;
    #[wasm_bindgen(method, catch)]
    fn share(this: &Sharer, data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// The outcome of sharing a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The player chose an app in the share sheet.
    Sent,
    Copied,
    /// The player closed the sheet, or it was still open from an earlier press.
    Cancelled,
    /// There is neither a sheet nor a clipboard, so the link has to be shown.
    Unavailable,
}

/// Shares a link, or else copies `whole`, which is the message and the link together.
pub async fn share(message: &str, url: &str, whole: &str) -> Shared {
    let data = Object::new();
    for (name, value) in
        [("text", message), ("url", url)].into_iter().filter(|field| !field.1.is_empty())
    {
        let _ = Reflect::set(&data, &name.into(), &value.into());
    }
    if let Ok(sheet) = window().navigator().unchecked_ref::<Sharer>().share(&data) {
        let Err(error) = JsFuture::from(sheet).await else { return Shared::Sent };
        let name = error.dyn_ref().map(DomException::name);
        if matches!(name.as_deref(), Some("AbortError" | "InvalidStateError")) {
            return Shared::Cancelled;
        }
    }
    match write_text(whole) {
        Ok(copying) if JsFuture::from(copying.clone()).await.is_ok() => Shared::Copied,
        _ => Shared::Unavailable,
    }
}
