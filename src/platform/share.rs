//! Passing a link or an export on: the system's share sheet, else the clipboard.

use super::clock;
use js_sys::{Array, Object, Promise, Reflect};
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
    #[wasm_bindgen(method, catch, js_name = canShare)]
    fn can_share(this: &Sharer, data: &Object) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_name = File)]
    type TextFile;
    #[wasm_bindgen(constructor, js_class = File)]
    fn new(pieces: &Array, name: &str, options: &Object) -> TextFile;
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
    match open_sheet(&data).await {
        Shared::Unavailable => match write_text(whole) {
            Ok(copying) if JsFuture::from(copying.clone()).await.is_ok() => Shared::Copied,
            _ => Shared::Unavailable,
        },
        shared => shared,
    }
}

async fn open_sheet(data: &Object) -> Shared {
    let Ok(sheet) = window().navigator().unchecked_ref::<Sharer>().share(data) else {
        return Shared::Unavailable;
    };
    let Err(error) = JsFuture::from(sheet).await else { return Shared::Sent };
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("AbortError" | "InvalidStateError") => Shared::Cancelled,
        _ => Shared::Unavailable,
    }
}

fn object_with(name: &str, value: &JsValue) -> Object {
    let object = Object::new();
    let _ = Reflect::set(&object, &name.into(), value);
    object
}

/// An export as the share sheet takes it. It is a text file, since Chromium shares no JSON file.
fn export_data(pieces: &Array) -> Object {
    let name = format!("fourfold-{}.txt", clock::today());
    let file = TextFile::new(pieces, &name, &object_with("type", &"text/plain".into()));
    object_with("files", &Array::of1(&file))
}

pub fn can_share_export() -> bool {
    window().navigator().unchecked_ref::<Sharer>().can_share(&export_data(&Array::new()))
        == Ok(true)
}

pub async fn share_export(pieces: &Array) -> Shared {
    open_sheet(&export_data(pieces)).await
}
