// Starts the engines' wasm. The build writes the bindings, `boot/download.js` and `wasmUrl` above it.
(() => {
  const { wasm_bindgen: start, wasmUrl } = /** @type {any} */ (self);
  // An empty reply says that bytes still arrive. Older pages ignore that, and fail on any new kind.
  const attempt = () => start({ module_or_path: fourfold.download(wasmUrl, () => postMessage(["reply"])) });
  // The second attempt passes the HTTP cache, which may hold half a file.
  Object.assign(self, {
    started: attempt()
      .catch(attempt)
      .catch(() => postMessage(["error"])),
  });
})();
