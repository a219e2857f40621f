// What a move and a first visit cost: this build, the last release and the original 2048, side by side.
import { percentile, report } from "./support/figures.mjs";
import { ARROWS, kilobytesSent, visit } from "./support/page.mjs";

/** @typedef {import("./support/page.mjs").Page} Page */
/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {string | undefined} folder
 * @property {string} route Of a game of 2048.
 * @property {string} playable Matches once a move can be played.
 */

const fourfold = { route: "/2048/#seed=2", playable: "body:not(:has(#first-paint)) .pieces .piece" };
/** @type {Subject} */
const ours = { name: "this build", folder: process.env.DIST ?? "dist", ...fourfold };
/** @type {Subject} */
const released = { name: "the first release", folder: process.env.RELEASED_SITE, ...fourfold };
/** @type {Subject} */
const original = { name: "the original", folder: process.env.ORIGINAL_2048, route: "/", playable: ".tile" };
const subjects = [original, released, ours].filter(({ folder }) => folder);

/** @param {Page} page */
const devtools = (page) => page.context().newCDPSession(page);

/**
 * The main thread's CPU time for a key, in milliseconds, with the frames of its animations.
 * @param {Subject} subject @returns {Promise<number[]>} All of it, then script, style and layout.
 */
function moveCost({ folder, route, playable }) {
  const [WARM_UP, MOVES] = [4, 24];
  return visit(
    async ({ page, site }) => {
      await page.goto(site.url + route);
      await page.locator(playable).first().waitFor();
      const session = await devtools(page);
      await session.send("Performance.enable", { timeDomain: "threadTicks" });
      /** @param {number} moves */
      const spentAfter = async (moves) => {
        for (let turn = 0; turn < moves; turn++) {
          await page.keyboard.press(ARROWS[turn % 4]);
          await page.waitForTimeout(250);
        }
        // Whatever the last move has put off is counted too.
        await page.waitForTimeout(1000);
        const { metrics } = await session.send("Performance.getMetrics");
        const names = ["ThreadTime", "ScriptDuration", "RecalcStyleDuration", "LayoutDuration"];
        return names.map((name) => 1000 * (metrics.find((metric) => metric.name === name)?.value ?? Number.NaN));
      };
      const before = await spentAfter(WARM_UP);
      return (await spentAfter(MOVES)).map((after, index) => (after - before[index]) / MOVES);
    },
    {},
    folder,
  );
}

/** @param {Subject} subject @returns {Promise<number[]>} Seconds until a move can be played, and kilobytes by then. */
function firstVisit({ folder, route, playable }) {
  return visit(
    async ({ page, site }) => {
      const session = await devtools(page);
      const bytesPerSecond = 1_600_000 / 8;
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: bytesPerSecond,
        uploadThroughput: bytesPerSecond,
      });
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(site.url + route.split("#")[0], { waitUntil: "commit" });
      const time = await page.waitForFunction((ready) => document.querySelector(ready) && performance.now(), playable);
      return [Number(await time.jsonValue()) / 1000, kilobytesSent(site)];
    },
    {},
    folder,
  );
}

/**
 * Measures each subject in turn, round after round, so that a busy moment falls on all alike.
 * @param {(subject: Subject) => Promise<number[]>} measure @param {number} rounds
 * @returns {Promise<Map<Subject, number[]>>} The median of each figure.
 */
async function sideBySide(measure, rounds) {
  const runs = new Map(subjects.map((subject) => [subject, /** @type {number[][]} */ ([])]));
  for (let round = 0; round < rounds; round++) for (const [subject, all] of runs) all.push(await measure(subject));
  /** @param {number[][]} all */
  const medians = (all) =>
    all[0].map((_, index) =>
      percentile(
        all.map((run) => run[index]),
        0.5,
      ),
    );
  return new Map([...runs].map(([subject, all]) => [subject, medians(all)]));
}

/** @param {string} what @param {Map<Subject, number[]>} figures @param {number} share @returns {void} */
function reportShare(what, figures, share) {
  const [now, before] = [figures.get(ours)?.[0], figures.get(released)?.[0]];
  if (now && before)
    report(
      `${what}, against the last release`,
      `${(now / before).toFixed(2)} times`,
      `${share}`,
      now <= share * before,
    );
  else report(`${what}, against the last release`, "not measured, for want of its build", `${share}`, false);
}

/**
 * From the page hearing an event until its move is saved and in the DOM.
 * @param {Subject} subject @param {string} what @param {string} route @param {string} event
 * @param {(page: Page, turn: number) => Promise<void>} act @returns {Promise<void>}
 */
function latency(subject, what, route, event, act) {
  return visit(
    async ({ page, open }) => {
      await open(route);
      const recorded = await page.evaluateHandle((event) => {
        /** @type {number[]} */
        const times = [];
        let start = 0;
        addEventListener(event, () => (start = performance.now()), { capture: true });
        // After a real event, microtasks run between listeners, so this last one comes after rendering.
        addEventListener(event, () => times.push(performance.now() - start));
        return times;
      }, event);
      await (await devtools(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (let turn = 0; turn < 80; turn++) {
        await act(page, turn);
        await page.waitForTimeout(120);
      }
      const times = await recorded.jsonValue();
      const [most, median] = [percentile(times, 0.95), percentile(times, 0.5)];
      const title = `${what} to the DOM, CPU slowed 4 times, 95%, ${subject.name}`;
      const measured = `${most.toFixed(1)} ms (median ${median.toFixed(1)})`;
      if (subject === ours) report(title, measured, "8 ms", most <= 8);
      else report(title, measured);
    },
    { hasTouch: true },
    subject.folder,
  );
}

const ROUNDS = Number(process.env.RUNS ?? 1);

const moves = await sideBySide(moveCost, ROUNDS);
for (const [{ name }, figures] of moves) {
  const [all, script, style, layout] = figures.map((ms) => ms.toFixed(1));
  report(`main-thread time for a 2048 move, ${name}`, `${all} ms (script ${script}, style ${style}, layout ${layout})`);
}
reportShare("main-thread time for a 2048 move", moves, 0.6);

const visits = await sideBySide(firstVisit, 2 * ROUNDS + 1);
for (const [{ name }, [seconds, kilobytes]] of visits)
  report(`until a move can be played, ${name}`, `${seconds.toFixed(2)} s, ${kilobytes.toFixed(0)} KB`);
reportShare("until a move can be played", visits, 0.8);

const DRAW = "547125662261271266215743771576315353334444";
for (const subject of subjects.filter((subject) => subject !== original)) {
  await latency(subject, "a 2048 key", fourfold.route, "keydown", (page, turn) =>
    page.keyboard.press(ARROWS[turn % 4]),
  );
  await latency(subject, "a Connect Four tap", "/connect-four/", "click", (page, turn) =>
    page.getByRole("button", { name: turn % 43 === 42 ? "New game" : `Column ${DRAW[turn % 43]}` }).tap(),
  );
}
