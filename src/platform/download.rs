//! Files that are fetched on first need, and then kept where the service worker finds them.

use super::page;
use js_sys::{Array, Reflect, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Cache, ReadableStreamDefaultReader, RequestCache, RequestInit, Response};

/// `progress` hears how many bytes have come, and how many there are.
pub async fn fetch(name: &str, progress: &dyn Fn(u32, u32)) -> Result<Blob, JsValue> {
    let (url, total) = page::engine_file(name);
    progress(0, total);
    let options = RequestInit::new();
    // A damaged copy in the HTTP cache would otherwise spoil every retry.
    options.set_cache(RequestCache::Reload);
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(&url, &options)).await?.unchecked_into();
    let body = response.body().filter(|_| response.ok()).ok_or(JsValue::NULL)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let (chunks, mut received) = (Array::new(), 0);
    while let Ok(chunk) = Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?
        .dyn_into::<Uint8Array>()
    {
        received += chunk.length();
        // Blobs are joined, posted and cached without the page copying their bytes again.
        chunks.push(Blob::new_with_u8_array_sequence(&Array::of1(&chunk))?.as_ref());
        progress(received, total);
    }
    Blob::new_with_blob_sequence(&chunks)
}

async fn open_cache() -> Result<Cache, JsValue> {
    // Only a secure page has caches.
    let caches =
        Some(window().caches()?).filter(|caches| !caches.is_undefined()).ok_or(JsValue::NULL)?;
    Ok(JsFuture::from(caches.open(&format!("fourfold:{}/:engines", page::base())))
        .await?
        .unchecked_into())
}

/// Keeps a file that has proved sound. Without `bytes` it is fetched, most likely from the HTTP cache.
pub fn keep(name: &'static str, bytes: Option<Blob>) {
    let store = async move {
        let (cache, url) = (open_cache().await?, page::engine_file(name).0);
        if JsFuture::from(cache.match_with_str(&url)).await?.is_undefined() {
            let storing = match bytes {
                Some(bytes) => {
                    cache.put_with_str(&url, &Response::new_with_opt_blob(Some(&bytes))?)
                }
                None => cache.add_with_str(&url),
            };
            JsFuture::from(storing).await?;
        }
        Ok::<(), JsValue>(())
    };
    // If this fails, the file is fetched again next time.
    spawn_local(async { drop(store.await) });
}

/// Drops a kept file that has proved unsound.
pub fn forget(name: &'static str) {
    spawn_local(async move {
        if let Ok(cache) = open_cache().await {
            let _ = JsFuture::from(cache.delete_with_str(&page::engine_file(name).0)).await;
        }
    });
}
