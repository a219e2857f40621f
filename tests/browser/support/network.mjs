// What a bad network, another host or a new deploy does to the site.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** What the browser itself logs when a request fails. The page's own errors are not among them. */
export const NETWORK_ERRORS =
  /^Failed to load resource: (net::ERR_|the server responded with a status of 404)|^An unknown error occurred when fetching the script\.$/;

/** What the loader of the wasm's parts logs when one has a fault. Only a test that can cause it expects it. */
export const PART_ERRORS = {
  cut: /^TypeError: (WebAssembly compilation aborted|Failed to fetch)/,
  stalled: /^TypeError: (WebAssembly compilation aborted|Failed to fetch)|^AbortError: /,
  halved: /^CompileError: WebAssembly\.instantiateStreaming\(\): .*(extends past end of the module|fell off end)/,
};

/** Each changes an answer. */
export const FAULTS = {
  missing: (answer) => ({ ...answer, status: 404, headers: { ...answer.headers, "cache-control": "no-store" } }),
  cut: (answer) => ({ ...answer, fault: "cut" }),
  stalled: (answer) => ({ ...answer, fault: "stall" }),
  // It looks whole to the browser, which keeps it in its HTTP cache.
  halved: (answer) => ({ ...answer, body: answer.body.subarray(0, answer.body.length / 2) }),
  damaged: (answer) => ({ ...answer, body: Buffer.from(answer.body).fill(7, 5000, 5010) }),
};

/** Spoils each file whose path matches, until `mend`. `met` is a promise of the first time. */
export function spoil(site, pattern, fault) {
  const met = new Promise((resolve) => {
    site.host = (answer) => {
      if (!pattern.test(answer.path)) return answer;
      resolve();
      return fault(answer);
    };
  });
  const mend = () => {
    site.host = (answer) => answer;
  };
  return { met, mend };
}

/** Lets 14 s pass on the page's installed clock, once the last byte of a stalled file has come. */
export async function waitOutStall(page, { met }) {
  await met;
  // A round trip to the server, which has sent its half by then.
  await page.evaluate(() =>
    fetch(`${document.documentElement.dataset.base}/icon.svg?after`).then((icon) => icon.text()),
  );
  await page.clock.fastForward(14_000);
}

/** Until the offline copy is made and in use. */
export function controlled(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** From now on only the offline copy can answer. */
export async function goOffline(page, site) {
  site.tamper = () => null;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

/** The paths in the offline copy. */
export function keptPaths(page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

export function buildOf(page) {
  return page.locator('meta[name="build"]').getAttribute("content");
}

/** Puts another build on the host, and waits for the page to offer it. */
export async function deploy({ page, site }, folder) {
  site.folder = folder;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await page.getByText("A new version is ready").waitFor();
}

export async function acceptUpdate(app) {
  await Promise.all([app.page.waitForEvent("load"), app.button("Update").last().click()]);
  await app.started();
}

/** A copy of a build with another id and other addresses for its code, as the next deploy would have. */
export function nextBuild(folder, copy) {
  cpSync(folder, copy, { recursive: true });
  const [, id] = readFileSync(join(copy, "index.html"), "utf8").match(/name="build" content="(\w+)"/);
  const code = readdirSync(copy).find((name) => name.startsWith("app-"));
  renameSync(join(copy, code), join(copy, "app-next"));
  for (const name of readdirSync(copy, { recursive: true }).filter((name) => /\.html$|^service-worker/.test(name))) {
    const text = readFileSync(join(copy, name), "utf8");
    writeFileSync(join(copy, name), text.replaceAll(code, "app-next").replaceAll(id, "the-next-build"));
  }
  return copy;
}
