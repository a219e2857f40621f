// Drives a game's engine in its real worker, in Chromium.
//
//   const engine = await openEngine("2048");
//   const { replies, ms } = await engine.ask({ Advise: { columns: 4, board, effort: "Strongest" } });
//
// DIST names a built site. Without it, only the worker is built, from this checkout, which is much
// quicker; that needs wasm-bindgen and wasm-opt on PATH or in the main checkout's .tools/bin.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../support/chromium.mjs";
import { serve } from "../../support/server.mjs";

const DATA_FILES = { "connect-four": "connect-four.book", 2048: "2048.weights" };

/** @type {string | undefined} */
let folder = process.env.DIST;

/** @returns {string} */
function buildWorker() {
  const [site, target] = ["work/worker-site", "wasm32-unknown-unknown"];
  const gitFolder = execFileSync("git", ["rev-parse", "--git-common-dir"], { encoding: "utf8" }).trim();
  const env = { ...process.env, PATH: `${join(gitFolder, "../.tools/bin")}:${process.env.PATH}` };
  /** @param {string} line */
  const run = (line) => execFileSync("sh", ["-c", line], { stdio: "inherit", env });
  cpSync("public/engines", `${site}/engines`, { recursive: true });
  run(`cargo build --release --target ${target} --package fourfold-worker`);
  run(
    `wasm-bindgen --target no-modules --out-dir ${site}/engines "\${CARGO_TARGET_DIR:-target}/${target}/release/worker.wasm"`,
  );
  run(
    `wasm-opt -O3 --enable-bulk-memory --enable-nontrapping-float-to-int --strip-debug ${site}/engines/worker_bg.wasm -o ${site}/engines/worker.wasm`,
  );
  appendFileSync(`${site}/engines/worker.js`, 'self.started = wasm_bindgen({ module_or_path: "worker.wasm" });');
  writeFileSync(`${site}/index.html`, "");
  writeFileSync(`${site}/404.html`, "");
  return site;
}

/** The folder whose `engines/` holds worker.js, worker.wasm and the data files. @returns {string} */
function siteFolder() {
  folder ??= buildWorker();
  return folder;
}

/** Where a file of the engines is within the site, whose build puts a hash in its name. @param {string} name */
function enginePath(name) {
  const names = readdirSync(join(siteFolder(), "engines"));
  return `engines/${names.find((hashed) => hashed.replace(/^\w{12}-/, "") === name)}`;
}

/** @param {string} name Such as `worker.wasm` or `2048.coach`. @returns {Buffer} */
export function engineFile(name) {
  return readFileSync(join(siteFolder(), enginePath(name)));
}

/**
 * @typedef {object} Answer
 * @property {any[]} replies
 * @property {number[]} times Milliseconds from the request to each reply.
 * @property {number} ms Milliseconds until the engine was done.
 */

/**
 * @param {"connect-four" | "2048"} game
 * @param {{ data?: boolean, files?: string[] }} options `data: false` leaves out the book or the weights, and
 *   `files` names others to load in their place.
 * @returns {Promise<{ ask: (request: unknown) => Promise<Answer>, timeEach: (requests: unknown[]) => Promise<number[]>, busyMs: () => Promise<number>, loadMs: number, memoryBytes: () => Promise<number>, close: () => Promise<void> }>}
 */
export async function openEngine(game, { data = true, files = data ? [DATA_FILES[game]] : [] } = {}) {
  const site = await serve(siteFolder());
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}/`);
  const send = await page.evaluateHandle(
    async ({ game, url }) => {
      const worker = new Worker(url);
      await new Promise((resolve) =>
        worker.addEventListener("message", ({ data }) => data[0] === "ready" && resolve(null)),
      );
      return (/** @type {string | Blob} */ payload, name = "") =>
        new Promise((resolve, reject) => {
          /** @type {Answer} */
          const answer = { replies: [], times: [], ms: 0 };
          const start = performance.now();
          worker.onerror = (event) => reject(new Error(event.message));
          worker.onmessage = ({ data: [kind, text] }) => {
            answer.ms = performance.now() - start;
            if (kind === "done") return resolve(answer);
            if (kind !== "reply") return reject(new Error(text));
            answer.times.push(answer.ms);
            answer.replies.push(JSON.parse(text));
          };
          worker.postMessage([game, payload, name]);
        });
    },
    { game, url: `${site.url}/${enginePath("worker.js")}` },
  );
  let loadMs = 0;
  for (const file of files) {
    const loaded = await send.evaluate(async (send, { url, file }) => send(await (await fetch(url)).blob(), file), {
      url: `${site.url}/${enginePath(file)}`,
      file,
    });
    loadMs += loaded.ms;
  }
  const busy = await page.workers()[0].evaluateHandle(() => {
    const [busy, answer] = [{ ms: 0 }, self.onmessage];
    self.onmessage = (event) => {
      const start = performance.now();
      answer?.call(self, event);
      busy.ms += performance.now() - start;
    };
    return busy;
  });
  return {
    // So far, from each request reaching the worker until it had posted its last reply.
    busyMs: () => busy.evaluate(({ ms }) => ms),
    ask: (request) => send.evaluate((send, json) => send(json), JSON.stringify(request)),
    // One after another from within the page, as autoplay asks.
    timeEach: (requests) =>
      send.evaluate(
        async (send, texts) => {
          const times = [];
          for (const json of texts) times.push((await send(json)).ms);
          return times;
        },
        requests.map((request) => JSON.stringify(request)),
      ),
    loadMs,
    memoryBytes: () =>
      page.workers()[0].evaluate(async () => (await Reflect.get(self, "started")).memory.buffer.byteLength),
    close: async () => {
      await browser.close();
      await site.close();
    },
  };
}
