// Comes first in the loader of the wasm's parts, whose own `fetch` would wait for ever on a stalled
// file, and need the host's wasm type.

/**
 * @param {Record<string, [file: string, start: number, end: number]>} places Of the pieces that share a file.
 * @returns {(url: URL) => Promise<Response>}
 */
fourfold.pieceFetcher = (places) => {
  /** Held only while they arrive, so that a bad copy is not used twice. @type {Map<string, Promise<ArrayBuffer>>} */
  const arriving = new Map();
  return async (url) => {
    const place = places[url.pathname.slice(url.pathname.lastIndexOf("/") + 1)];
    if (!place) return fourfold.downloadPart(url);
    const [file, start, end] = place;
    const bytes =
      arriving.get(file) ??
      fourfold
        .downloadPart(new URL(file, url))
        .then((response) => response.arrayBuffer())
        .finally(() => arriving.delete(file));
    arriving.set(file, bytes);
    return new Response((await bytes).slice(start, end), { headers: { "content-type": "application/wasm" } });
  };
};
