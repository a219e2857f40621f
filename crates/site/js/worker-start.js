// Starts the engines' wasm. The build writes the bindings, `boot/download.js` and `wasmUrl` above it.
(() => {
  const { wasm_bindgen: start, wasmUrl } = /** @type {any} */ (self);
  // The page gives up on a worker that is silent, so it hears that bytes still arrive.
  const attempt = () => start({ module_or_path: fourfold.download(wasmUrl, () => postMessage(["loading"])) });
  // The second attempt passes the HTTP cache, which may hold half a file.
  Object.assign(self, {
    started: attempt()
      .catch(attempt)
      .catch(() => postMessage(["error"])),
  });
})();
