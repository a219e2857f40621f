//! Reading a file that the player picks, and saving an export as a file.

use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    /// Saves an export as a file. Without its `pieces` of text, it saves the raw storage. It lives in the boot
    /// script, since exporting must still work after a crash.
    #[wasm_bindgen(js_name = fourfoldSaveExport)]
    pub fn save_export(pieces: Option<Array>);
}

#[wasm_bindgen]
extern "C" {
    type FileReader;

    #[wasm_bindgen(constructor)]
    fn new() -> FileReader;

    #[wasm_bindgen(method, js_name = readAsText)]
    fn read_as_text(this: &FileReader, file: &Blob, encoding: &str);

    #[wasm_bindgen(method, setter)]
    fn set_onloadend(this: &FileReader, listener: &Function);

    #[wasm_bindgen(method, getter)]
    fn result(this: &FileReader) -> Option<String>;
}

/// A file's text in this encoding, unless it starts with another's byte-order mark.
pub async fn read_text(file: &Blob, encoding: &str) -> Option<String> {
    let reader = FileReader::new();
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(&resolve));
    reader.read_as_text(file, encoding);
    JsFuture::from(ended).await.ok()?;
    reader.result()
}
