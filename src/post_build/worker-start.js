// Starts the engines' wasm. The build writes the bindings, `boot/download.js` and `wasmUrl` above it.
(() => {
  const { wasm_bindgen: start, wasmUrl, fourfold } = /** @type {any} */ (self);
  // An empty reply says that bytes still arrive. Older pages ignore that, and fail on any new kind.
  const wasm = fourfold.download(wasmUrl, () => postMessage(["reply"]));
  Object.assign(self, { started: start({ module_or_path: wasm }).catch(() => postMessage(["error"])) });
})();
