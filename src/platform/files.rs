//! The player's own files.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    /// The boot script has this, since it must still export after a crash. Without `json`, it
    /// saves the storage as it stands.
    #[wasm_bindgen(js_name = fourfoldSaveExport)]
    pub fn save_export(json: Option<String>);
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}
