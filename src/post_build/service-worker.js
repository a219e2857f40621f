// Keeps one build of the site for offline use. A new build waits until the player accepts it.

/**
 * The build writes this ahead of the file.
 * @type {{ id: string, base: string, hashed: string[], plain: string[], engines: string[] }}
 */
const build = Reflect.get(self, "build");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `fourfold:${build.base}/:`;
const siteCache = prefix + build.id;
// The page puts an engine's files here once they have proved sound.
const engineCache = `${prefix}engines`;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(siteCache);
  await cache.addAll([
    // A hashed name never changes its bytes, so the copy that the page has just fetched will do.
    ...build.hashed.map((url) => new Request(url, { cache: "force-cache" })),
    ...build.plain.map((url) => new Request(url, { cache: "reload" })),
  ]);
  // An engine that worked offline before the update should do so after it.
  const engines = await caches.open(engineCache);
  for (const url of build.engines) {
    if (
      !(await engines.match(url, { ignoreVary: true })) &&
      (await engines.match(url, { ignoreSearch: true, ignoreVary: true }))
    ) {
      await engines.add(new Request(url, { cache: "reload" })).catch(() => {});
    }
  }
}

/** @returns {Promise<void>} */
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== siteCache && name !== engineCache) await caches.delete(name);
  }
  const engines = await caches.open(engineCache);
  for (const request of await engines.keys()) {
    if (!build.engines.some((url) => request.url.endsWith(url))) await engines.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function respond(request) {
  const site = await caches.open(siteCache);
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate") {
    const page = await site.match(`${path.replace(/\/$/, "")}/`, { ignoreVary: true });
    if (page) return page;
    // The page for unknown addresses starts the same app, which then reads the route.
    return fetch(request).catch(
      async () => (await site.match(`${build.base}/404.html`, { ignoreVary: true })) ?? Response.error(),
    );
  }
  const kept =
    (await site.match(request.url, { ignoreVary: true })) ??
    (await caches.match(request.url, { cacheName: engineCache, ignoreVary: true }));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "activate" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
