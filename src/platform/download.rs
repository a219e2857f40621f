//! The files in `engines/`, which are fetched on first need. The boot scripts do the work, since
//! they fetch the page's own code in the same way.

use super::page;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = fourfold, js_name = downloadBlob)]
    fn download_blob(url: &str, on_progress: &JsValue) -> Promise;
    #[wasm_bindgen(js_namespace = fourfold, js_name = keep)]
    fn keep_files(what: &str, on_progress: &JsValue) -> Promise;
}

/// Why a file did not come.
#[derive(Clone, Copy)]
pub enum DownloadError {
    /// The host has no such file, as when a newer build has replaced this one.
    Gone,
    /// The download failed or stalled.
    Interrupted,
}

/// Downloads a file. A second request bypasses the HTTP cache, in case that holds a bad copy.
/// `on_progress` is given the bytes received and the total.
pub async fn fetch(
    name: &str,
    on_progress: impl Fn(u32, u32) + 'static,
) -> Result<Blob, DownloadError> {
    let (url, total) = page::engine_file(name);
    let on_progress = Closure::<dyn Fn(u32)>::new(move |received| on_progress(received, total));
    match JsFuture::from(download_blob(&url, &on_progress.into_js_value())).await {
        Ok(blob) => Ok(blob.unchecked_into()),
        Err(error) if error.unchecked_ref::<js_sys::Error>().cause() == 404 => {
            Err(DownloadError::Gone)
        }
        Err(_) => Err(DownloadError::Interrupted),
    }
}

/// A file's bytes, or `None` if it does not come whole.
pub async fn fetch_bytes(name: &str) -> Option<Vec<u8>> {
    let blob = fetch(name, |_, _| {}).await.ok()?;
    let blob = Some(blob).filter(|blob| blob.size() == f64::from(page::engine_file(name).1))?;
    Some(js_sys::Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec())
}

/// Adds a file to the offline copy, in the background.
pub fn add_to_offline_copy(name: &str) {
    let _ = keep_files(&page::engine_file(name).0, &JsValue::UNDEFINED);
}

/// Whether the browser allows an offline copy, which it does only for a secure page.
pub fn supports_offline_copy() -> bool {
    js_sys::Reflect::has(&leptos::prelude::window().navigator(), &"serviceWorker".into())
        == Ok(true)
}

/// How many bytes the offline copy lacks, or `None` if there is no copy yet.
pub async fn missing_bytes() -> Option<f64> {
    JsFuture::from(keep_files("none", &JsValue::UNDEFINED)).await.ok()?.as_f64()
}

/// Downloads the rest of the offline copy, and returns whether it is now complete. `on_progress` is
/// given the number of bytes still missing.
pub async fn complete_offline_copy(on_progress: impl Fn(f64) + 'static) -> bool {
    let on_progress = Closure::<dyn Fn(f64)>::new(on_progress).into_js_value();
    JsFuture::from(keep_files("all", &on_progress)).await.is_ok_and(|missing| missing == 0.0)
}
