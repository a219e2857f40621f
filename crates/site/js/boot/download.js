// Downloads that end: each fails after 12 s without a byte. Both workers' scripts begin with this too.
Object.assign(self, { fourfold: {} });
(() => {
  const STALL_MS = 12_000;
  /** A file is asked for again when the first copy was no good, so that passes the HTTP cache. */
  const asked = new Set();
  fourfold.asked = asked;

  /** @param {() => void} giveUp @returns {(isDone?: boolean) => void} to call on each sign of progress */
  fourfold.watchdog = (giveUp) => {
    let timer = setTimeout(giveUp, STALL_MS);
    return (isDone) => {
      clearTimeout(timer);
      if (!isDone) timer = setTimeout(giveUp, STALL_MS);
    };
  };

  fourfold.download = async (url, onProgress = () => {}) => {
    const stall = new AbortController();
    const noteProgress = fourfold.watchdog(() => stall.abort());
    const cache = asked.has(url) ? "reload" : "default";
    asked.add(url);
    let received = 0;
    onProgress(received);
    const response = await fetch(url, { signal: stall.signal, cache });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`, { cause: response.status });
    /** @type {Transformer<Uint8Array, Uint8Array>} */
    const count = {
      transform(chunk, output) {
        noteProgress();
        received += chunk.length;
        onProgress(received);
        output.enqueue(chunk);
      },
      flush: () => noteProgress(true),
    };
    // With no limit on its queue, a body that nobody reads yet goes on arriving.
    const body = response.body?.pipeThrough(new TransformStream(count, {}, { highWaterMark: Infinity }));
    // Wasm compiles as it arrives only under its own type, which some hosts do not give it.
    const type = url.includes(".wasm") ? "application/wasm" : response.headers.get("content-type");
    return new Response(body, { headers: { "content-type": type ?? "" } });
  };

  fourfold.downloadBlob = async (url, onProgress) => (await fourfold.download(url, onProgress)).blob();
})();
