// Downloads that end: each fails after 12 s without a byte. The worker's script begins with this too.
(() => {
  const STALL_MS = 12_000;
  /** A file is asked for again when the first copy was no good, so that passes the HTTP cache. */
  const asked = new Set();

  /**
   * @param {string} url @param {(received: number) => void} onProgress
   * @returns {Promise<Response>} with a body that is still arriving
   */
  async function download(url, onProgress = () => {}) {
    const stall = new AbortController();
    let timer = setTimeout(() => stall.abort(), STALL_MS);
    let received = 0;
    onProgress(received);
    const cache = asked.has(url) ? "reload" : "default";
    asked.add(url);
    const response = await fetch(url, { signal: stall.signal, cache });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const watch = new TransformStream({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        received += chunk.length;
        onProgress(received);
        output.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    });
    // Wasm compiles as it arrives only under its own type, which some hosts do not give it.
    const type = url.includes(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(response.body?.pipeThrough(watch), { headers: { "content-type": type } });
  }

  Object.assign(self, {
    fourfold: {
      download,
      downloadBlob: async (/** @type {Parameters<typeof download>} */ ...request) =>
        (await download(...request)).blob(),
      keep: (/** @type {string} */ url) =>
        self.caches
          ?.open(`fourfold:${document.documentElement.dataset.base}/:engines`)
          .then((cache) => cache.add(url))
          .catch(() => {}),
    },
  });
})();
