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
const released = { name: "the last release", folder: process.env.RELEASED_SITE, ...fourfold };
/** @type {Subject} */
const original = { name: "the original", folder: process.env.ORIGINAL_2048, route: "/", playable: ".tile" };
const subjects = [original, released, ours].filter(({ folder }) => folder);

/** @param {Page} page */
const devtools = (page) => page.context().newCDPSession(page);

/**
 * The main thread's CPU time for a key, in milliseconds, with the frames of its animations.
 * @param {Subject} subject @returns {Promise<number[]>} Script, then all of it, style and layout.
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
        const names = ["ScriptDuration", "ThreadTime", "RecalcStyleDuration", "LayoutDuration"];
        return names.map((name) => 1000 * (metrics.find((metric) => metric.name === name)?.value ?? Number.NaN));
      };
      const before = await spentAfter(WARM_UP);
      return (await spentAfter(MOVES)).map((after, index) => (after - before[index]) / MOVES);
    },
    {},
    folder,
  );
}

/**
 * Opens 2048 on a slow phone.
 * @param {Page} page @param {string} url @param {string} playable
 * @returns {Promise<number>} Seconds until a move can be played.
 */
async function timeToPlay(page, url, playable) {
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
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.waitForFunction((ready) => document.querySelector(ready) && performance.now(), playable);
  return Number(await time.jsonValue()) / 1000;
}

/** @param {Subject} subject @returns {Promise<number[]>} Seconds until a move can be played, and kilobytes by then. */
function firstVisit({ folder, route, playable }) {
  return visit(
    async ({ page, site }) => [await timeToPlay(page, site.url + route.split("#")[0], playable), kilobytesSent(site)],
    {},
    folder,
  );
}

/** @param {Subject} subject @returns {Promise<number[]>} The same in a new tab, after a visit with a move. */
function laterVisit(subject) {
  return visit(
    async ({ page, site }) => {
      const url = site.url + subject.route.split("#")[0];
      await page.goto(url);
      await page.locator(subject.playable).first().waitFor();
      for (const key of ARROWS) await page.keyboard.press(key);
      if (subject !== original) await page.waitForFunction(() => navigator.serviceWorker.controller);
      // The move is committed, and the offline copy has settled.
      await page.waitForTimeout(2000);
      const tab = await page.context().newPage();
      await page.close();
      return [await timeToPlay(tab, url, subject.playable)];
    },
    { serviceWorkers: "allow" },
    subject.folder,
  );
}

/**
 * Measures each subject in turn, round after round, so that a busy moment falls on all alike.
 * @param {(subject: Subject) => Promise<number[]>} measure @param {Subject[]} subjects @param {number} rounds
 * @returns {Promise<Map<Subject, number[]>>} The median of each figure.
 */
async function sideBySide(measure, subjects, rounds) {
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

/**
 * @param {string} what @param {Map<Subject, number[]>} figures @param {Subject} other @param {number} share
 * @returns {void}
 */
function reportShare(what, figures, other, share) {
  const [now, theirs, title] = [figures.get(ours)?.[0], figures.get(other)?.[0], `${what}, against ${other.name}`];
  if (now && theirs) report(title, `${(now / theirs).toFixed(2)} times`, `${share}`, now <= share * theirs);
  else report(title, "not measured, for want of its files", `${share}`, false);
}

/**
 * The median milliseconds from the page hearing an event until its move is saved and in the DOM.
 * @param {string} route @param {string} event @param {(page: Page, turn: number) => Promise<void>} act
 * @returns {(subject: Subject) => Promise<number[]>}
 */
function latency(route, event, act) {
  const TURNS = 43;
  /** @param {import("./support/page.mjs").Visit} visit */
  const measure = async ({ page, open }) => {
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
    for (let turn = 0; turn < TURNS; turn++) {
      await act(page, turn);
      // Any sooner, two taps on one column would be a double tap.
      await page.waitForTimeout(250);
    }
    return [percentile(await recorded.jsonValue(), 0.5)];
  };
  return (subject) => visit(measure, { hasTouch: true }, subject.folder);
}

const ROUNDS = Number(process.env.RUNS ?? 3);

const moves = await sideBySide(moveCost, subjects, ROUNDS);
for (const [{ name }, figures] of moves) {
  const [script, all, style, layout] = figures.map((ms) => ms.toFixed(2));
  report(`script time for a 2048 move, ${name}`, `${script} ms (all ${all}, style ${style}, layout ${layout})`);
}
reportShare("script time for a 2048 move", moves, released, 0.6);

const visits = await sideBySide(firstVisit, subjects, ROUNDS + 2);
for (const [{ name }, [seconds, kilobytes]] of visits)
  report(`a first visit, ${name}`, `${seconds.toFixed(2)} s, ${kilobytes.toFixed(0)} KB`);
reportShare("a first visit", visits, released, 0.75);

const returns = await sideBySide(laterVisit, subjects, ROUNDS + 2);
for (const [{ name }, [seconds]] of returns) report(`a later visit, ${name}`, `${seconds.toFixed(2)} s`);
reportShare("a later visit", returns, released, 0.7);
reportShare("a later visit", returns, original, 1);

const DRAW = "547125662261271266215743771576315353334444";
const inputs = {
  "a 2048 key": latency(fourfold.route, "keydown", (page, turn) => page.keyboard.press(ARROWS[turn % 4])),
  "a Connect Four tap": latency("/connect-four/", "click", (page, turn) =>
    page.getByRole("button", { name: turn < DRAW.length ? `Column ${DRAW[turn]}` : "New game" }).tap(),
  ),
};
for (const [what, measure] of Object.entries(inputs)) {
  const times = await sideBySide(
    measure,
    subjects.filter((subject) => subject !== original),
    ROUNDS,
  );
  for (const [{ name }, [ms]] of times)
    report(`${what} to the DOM, CPU slowed 4 times, ${name}`, `${ms.toFixed(1)} ms`);
  reportShare(`${what} to the DOM`, times, released, 0.5);
}
