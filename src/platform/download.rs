//! The files in `engines/`, which are fetched on first need. The boot scripts do the work, since
//! they fetch the page's own code in the same way.

use super::page;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

/// How long a download may go without a byte. `boot/download.js` has the same limit.
pub const STALL_MS: u32 = 12_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = fourfold, js_name = downloadBlob)]
    fn download_blob(url: &str, on_progress: &JsValue) -> Promise;
    #[wasm_bindgen(js_namespace = fourfold, js_name = keep)]
    fn keep_url(url: &str);
}

/// `None` if it fails or stalls. Asking again passes the HTTP cache, in case that holds a bad copy.
/// `on_progress` hears how many bytes have come, and how many there are.
pub async fn fetch(name: &str, on_progress: impl Fn(u32, u32) + 'static) -> Option<Blob> {
    let (url, total) = page::engine_file(name);
    let on_progress = Closure::<dyn Fn(u32)>::new(move |received| on_progress(received, total));
    let download = download_blob(&url, &on_progress.into_js_value());
    JsFuture::from(download).await.ok().map(JsCast::unchecked_into)
}

/// A text file, or `None` if it does not come whole.
pub async fn fetch_text(name: &str) -> Option<String> {
    let blob = fetch(name, |_, _| {}).await?;
    let blob = Some(blob).filter(|blob| blob.size() == f64::from(page::engine_file(name).1))?;
    JsFuture::from(blob.text()).await.ok()?.as_string()
}

/// Adds a file to the offline copy.
pub fn keep(name: &str) {
    keep_url(&page::engine_file(name).0);
}
