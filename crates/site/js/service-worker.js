// Keeps one build of the site for offline use. A new build waits until the player accepts it.
// A file is checked before it is kept and each time it is served, so a bad copy never lasts.

/**
 * @typedef {object} File
 * @property {string} url
 * @property {number} bytes
 * @property {"page" | "code" | "engine" | "extra"} role An extra is kept only once it is used or asked for.
 * @property {string} hash The start of its SHA-256.
 * @property {string | null} language For a catalogue.
 */

/** The build writes this ahead of the file. @type {{ id: string, base: string, files: File[], routes: string[] }} */
const build = Reflect.get(self, "build");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// After an update is accepted, an older worker serves from these, so their names never change.
const prefix = `fourfold:${build.base}/:`;
const siteCache = prefix + build.id;
/** For files that outlast a build: the engines', and the code of tabs that are still open. */
const sharedCache = `${prefix}engines`;

const language = new URLSearchParams(location.search).get("lang") ?? "en";
const files = build.files.filter((file) => !file.language || file.language === language);

/** @param {File} file @returns {string} */
const cacheOf = ({ role }) => (role === "page" || role === "code" ? siteCache : sharedCache);

/** @param {string} url @param {string} cacheName @returns {Promise<Response | undefined>} */
const lookUp = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true });

/** @param {File} file @param {Response} response @returns {Promise<boolean>} */
async function isSound(file, response) {
  if (file.role === "page") {
    // Some hosts add to a page, so it has only to be whole, and of this build.
    const html = await response.clone().text();
    return html.includes(build.id) && html.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(file.hash);
}

/** The kept copy. A bad one is fetched again. @param {File} file @returns {Promise<Response | undefined>} */
async function soundCopy(file) {
  const copy = await lookUp(file.url, cacheOf(file));
  if (!copy || (await isSound(file, copy).catch(() => false))) return copy;
  await (await caches.open(cacheOf(file))).delete(file.url, { ignoreVary: true });
  await keep(file).catch(() => {});
  return lookUp(file.url, cacheOf(file));
}

/**
 * A download is a new response, never a redirected one, which a browser would refuse as a page.
 * @param {File} file @param {(received: number) => void} [onProgress] @returns {Promise<void>}
 */
async function keep(file, onProgress) {
  const attempt = async () => {
    const response = await fourfold.download(file.url, onProgress);
    if (!(await isSound(file, response))) throw new Error(`${file.url} is not this build's`);
    await (await caches.open(cacheOf(file))).put(file.url, response);
  };
  // The first attempt may take what the page has just fetched. The second passes the HTTP cache.
  await attempt().catch(attempt);
}

/**
 * @param {File[]} wanted @param {(missing: number) => void} onProgress
 * @returns {Promise<{ missing: number, isKept: boolean }>} `missing` is in bytes, of the whole site.
 */
async function keepAll(wanted, onProgress = () => {}) {
  /** @type {Map<File, number>} */
  const lacking = new Map();
  for (const file of files) if (!(await lookUp(file.url, cacheOf(file)))) lacking.set(file, file.bytes);
  const missing = () => [...lacking.values()].reduce((sum, bytes) => sum + bytes, 0);
  const fetchOne = async (/** @type {File} */ file) => {
    await keep(file, (received) => {
      lacking.set(file, Math.max(file.bytes - received, 1));
      onProgress(missing());
    }).catch((error) => {
      lacking.set(file, file.bytes);
      throw error;
    });
    lacking.delete(file);
  };
  await Promise.allSettled(wanted.filter((file) => lacking.has(file)).map(fetchOne));
  return { missing: missing(), isKept: !wanted.some((file) => lacking.has(file)) };
}

/** All but the extras, and those too if an older version of them is kept. @returns {Promise<File[]>} */
async function neededFiles() {
  const withoutHash = (/** @type {string} */ url) =>
    new URL(url, location.origin).pathname.replace(/\w{12}-(?=[^/]*$)/, "");
  const used = (await (await caches.open(sharedCache)).keys()).map(({ url }) => withoutHash(url));
  return files.filter(({ role, url }) => role !== "extra" || used.includes(withoutHash(url)));
}

/** The site has to be whole. An engine's file can be made up for later. @returns {Promise<void>} */
async function install() {
  const site = files.filter((file) => cacheOf(file) === siteCache);
  if (!(await keepAll(site)).isKept) throw new Error("the site could not be fetched whole");
  await keepAll(await neededFiles());
}

/**
 * Oldest first. The oldest is the one that is served, whichever build's worker is asked.
 * @returns {Promise<string[]>}
 */
async function siteCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== sharedCache);
}

/** @returns {Promise<string[]>} */
async function olderCaches() {
  const names = await siteCaches();
  return names.includes(siteCache) ? names.slice(0, names.indexOf(siteCache)) : names;
}

/**
 * With its own cache gone, the old worker serves this build until the last tab closes. There is no
 * `skipWaiting`: in Chromium, a request during that handover can stall it, or itself, for minutes.
 * @returns {Promise<void>}
 */
async function accept() {
  const [own, shared] = [await caches.open(siteCache), await caches.open(sharedCache)];
  // For a route that is not kept, the old worker might take its own build's page from the HTTP cache.
  for (const route of (await olderCaches()).length > 0 ? build.routes : []) {
    const anyRoute = await own.match(`${build.base}/404.html`, { ignoreVary: true });
    if (anyRoute && !(await lookUp(route, siteCache))) await own.put(route, anyRoute).catch(() => {});
  }
  for (const name of await olderCaches()) {
    // Other tabs still run that build, and the host no longer has its parts.
    const older = await caches.open(name);
    for (const request of (await older.keys()).filter(({ url }) => url.includes(`${build.base}/app-`))) {
      const part = await older.match(request);
      if (part) await shared.put(request, part).catch(() => {});
    }
    await caches.delete(name);
  }
}

/** No tab runs an older build now. @returns {Promise<void>} */
async function activate() {
  for (const name of await olderCaches()) await caches.delete(name);
  for (const cache of [await caches.open(siteCache), await caches.open(sharedCache)]) {
    for (const request of await cache.keys()) {
      if (!files.some(({ url }) => request.url === location.origin + url)) await cache.delete(request);
    }
  }
  await worker.clients.claim();
}

/** @param {ExtendableMessageEvent} event @returns {Promise<void>} */
async function answer({ data, ports: [port] }) {
  if (data === "accept") await accept();
  if (!data.keep) return port.postMessage(build.id);
  const wanted =
    data.keep === "needed" ? await neededFiles() : files.filter(({ url }) => data.keep === "all" || data.keep === url);
  port.postMessage(await keepAll(wanted, (missing) => port.postMessage(missing)));
}

/** @param {string} path With its query. @returns {Promise<Response | undefined>} */
async function kept(path) {
  const [served = siteCache] = await siteCaches();
  const file = files.find(({ url }) => url === path);
  if (file && served === siteCache) return soundCopy(file);
  return (await lookUp(path, served)) ?? lookUp(path, sharedCache);
}

/** @param {Request} request @returns {Promise<Response>} */
async function page(request) {
  const route = new URL(request.url).pathname.replace(/\/?(index\.html)?$/, "/");
  const own = await kept(route);
  if (own) return own;
  // At the root of an origin, any other address may be another project's.
  if (!build.routes.includes(route)) return fetch(request);
  // The page for unknown addresses starts the same app, which then reads the route.
  const anyRoute = await kept(`${build.base}/404.html`);
  if (!anyRoute) return fetch(request);
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, 3000, anyRoute));
  // The HTTP cache may still have an older build's page, which cannot read what this one has saved.
  return Promise.race([fetch(request, { cache: "no-cache" }).catch(() => anyRoute), tooSlow]);
}

/** @param {Request} request @param {string} path With its query. @returns {Promise<Response>} */
const resource = async (request, path) => (await kept(path)) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  event.respondWith(request.mode === "navigate" ? page(request) : resource(request, pathname + search));
});
