// How long a developer waits after each kind of edit. It edits this checkout, and puts the files back at the end.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, report } from "./support/figures.mjs";

const PORT = 8190;
const ROUNDS = 5;
/** Trunk ignores a change that comes within a second of its last build. */
const COOLDOWN_MS = 2000;

/** What the server has at a path, or nothing while it is not there. @param {string} path @returns {Promise<string>} */
const served = (path) =>
  fetch(`http://127.0.0.1:${PORT}${path}`)
    .then((response) => response.text())
    .catch(() => "");

/** @param {() => Promise<boolean>} isDone @param {number} limitMs @returns {Promise<void>} */
async function until(isDone, limitMs = 120_000) {
  const deadline = performance.now() + limitMs;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error("scripts/serve did not bring the new page");
    await sleep(100);
  }
}

/**
 * @param {{ what: string, file: string, find: string, replace: (mark: number) => string, targetS: number }} edit
 * @param {(mark: number) => Promise<unknown>} wait Ends when the edit has taken effect.
 * @returns {Promise<void>}
 */
async function time({ what, file, find, replace, targetS }, wait) {
  const original = readFileSync(file, "utf8");
  if (!original.includes(find)) throw new Error(`${file} no longer holds ${find}`);
  const restore = () => writeFileSync(file, original);
  process.once("exit", restore);
  const seconds = [];
  // The first round fills the caches, so it is not counted.
  for (let round = 0; round <= ROUNDS; round++) {
    await sleep(COOLDOWN_MS);
    const [mark, start] = [Date.now() % 1_000_000, performance.now()];
    writeFileSync(file, original.replace(find, replace(mark)));
    await wait(mark);
    if (round > 0) seconds.push((performance.now() - start) / 1000);
  }
  const median = percentile(seconds, 0.5);
  const range = `${Math.min(...seconds).toFixed(1)} to ${Math.max(...seconds).toFixed(1)}`;
  report(what, `${median.toFixed(1)} s (${range})`, `${targetS} s`, median <= targetS);
}

process.on("SIGINT", () => process.exit(130));
const server = spawn("scripts/serve", ["--port", String(PORT)], {
  env: { ...process.env, FOURFOLD_RELAY: "" },
  stdio: "ignore",
});
process.once("exit", () => server.kill());
await until(async () => (await served("/")).includes("app-wasm"), 1_200_000);

await time(
  {
    what: "a stylesheet is edited, until it is served",
    file: "style/base.css",
    find: " {",
    replace: (mark) => ` { --mark: ${mark};`,
    targetS: 2,
  },
  (mark) => until(async () => (await served("/")).includes(`--mark:${mark}`)),
);
await time(
  {
    what: "a word in the catalogue is edited, until it is served",
    file: "crates/text/locales/en.ftl",
    find: "\nmenu = Menu",
    replace: (mark) => `\nmenu = Menu ${mark}`,
    targetS: 10,
  },
  (mark) => until(async () => (await served("/app/text/en-first.txt")).includes(`Menu ${mark}`)),
);
/** The wasm is named by its contents. @returns {Promise<string | undefined>} */
const wasmName = async () => (await served("/")).match(/name="app-wasm" content="([^"]*)"/)?.[1];
await time(
  {
    what: "a view is edited, until it is served",
    file: "src/frame/header.rs",
    find: 'tag("a", "name")',
    replace: (mark) => `tag("a", "name mark-${mark}")`,
    targetS: 8,
  },
  async () => {
    const before = await wasmName();
    await until(async () => ![before, undefined].includes(await wasmName()));
  },
);
server.kill();

await time(
  {
    what: "a rule is edited, until its crate's tests have run",
    file: "crates/twenty48-rules/src/board.rs",
    find: "Self::ALL[(self as usize + 2) % 4]",
    replace: (mark) => `Self::ALL[(self as usize + 2 + 4 * ${mark}) % 4]`,
    targetS: 15,
  },
  async () => execFileSync("cargo", ["test", "--quiet", "--package", "fourfold-twenty48-rules"], { stdio: "ignore" }),
);
