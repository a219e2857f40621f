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

/**
 * Oldest first. The oldest is the one that is served, whichever build's worker is asked.
 * @returns {Promise<string[]>}
 */
async function siteCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== engineCache);
}

/** @returns {Promise<void>} */
async function dropOlderBuilds() {
  const names = await siteCaches();
  const older = names.includes(siteCache) ? names.slice(0, names.indexOf(siteCache)) : names;
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * With its own cache gone, the old worker serves this build until the last tab closes. There is no
 * `skipWaiting`: in Chromium, a request during that handover can stall it, or itself, for minutes.
 * @param {ExtendableMessageEvent} event @returns {Promise<void>}
 */
async function answer(event) {
  if (event.data === "accept") await dropOlderBuilds();
  event.ports[0]?.postMessage(build.id);
}

/** @returns {Promise<void>} */
async function activate() {
  await dropOlderBuilds();
  const engines = await caches.open(engineCache);
  for (const request of await engines.keys()) {
    if (!build.engines.some((url) => request.url.endsWith(url))) await engines.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request @returns {Promise<Response>} */
async function respond(request) {
  const [served = siteCache] = await siteCaches();
  /** @param {string} url @returns {Promise<Response | undefined>} */
  const kept = (url, cacheName = served) => caches.match(url, { cacheName, ignoreVary: true });
  if (request.mode !== "navigate")
    return (await kept(request.url)) ?? (await kept(request.url, engineCache)) ?? fetch(request);
  const page = await kept(`${new URL(request.url).pathname.replace(/\/$/, "")}/`);
  // The page for unknown addresses starts the same app, which then reads the route.
  return page ?? fetch(request).catch(async () => (await kept(`${build.base}/404.html`)) ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
