// Whether an import's time grows only in step with its size, and the page keeps drawing meanwhile.
import { report } from "./support/figures.mjs";
import { openProfile } from "./support/profile.mjs";

/** @param {number} number @returns {string} */
const id = (number) => number.toString(16).padStart(16, "0");

/** @param {number} count @param {boolean} shareAnId @returns {object} */
function games(count, shareAnId = false) {
  const game = (/** @type {unknown} */ _, /** @type {number} */ number) => ({
    id: id(shareAnId ? 1 : number),
    game: "connect-four",
    setup: "",
    notes: "",
    moves: [1, 7, 49].map((place) => (Math.floor(number / place) % 7) + 1).join(""),
    cursor: 3,
    started: number,
    updated: number,
  });
  return { games: Array.from({ length: count }, game) };
}

/**
 * Milliseconds from choosing the file to the report, and those of the longest task.
 * @param {object} contents @returns {Promise<{ total: number, longest: number }>}
 */
async function importing(contents) {
  const buffer = Buffer.from(JSON.stringify({ format: "fourfold", version: 1, ...contents }));
  const profile = await openProfile();
  try {
    const { page, open } = await profile.newTab();
    await open("/games/", [".library"]);
    await page.getByRole("button", { name: "Open or import" }).click();
    const tasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
        type: "longtask",
      });
      return durations;
    });
    const start = performance.now();
    await page.getByLabel("Import a file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
    await page.getByText(/Imported|could not be read/).waitFor({ timeout: 120_000 });
    return { total: performance.now() - start, longest: Math.max(...(await tasks.jsonValue())) };
  } finally {
    await profile.close();
  }
}

/** @param {{ total: number, longest: number }} times @returns {string} */
const said = ({ total, longest }) => `${(total / 1000).toFixed(2)} s, longest task ${longest.toFixed(0)} ms`;

const base = await importing(games(8000));
report("importing 8,000 short games", said(base));
for (const times of [2, 4]) {
  const larger = await importing(games(8000 * times));
  report(
    `${times} times as many`,
    said(larger),
    `${times * 1.25} times as long`,
    larger.total <= base.total * times * 1.25,
  );
}
const stored = Object.fromEntries(Array.from({ length: 20_000 }, (_, number) => [`game:${id(number)}`, "garbage"]));
for (const [what, contents] of Object.entries({
  "1,000 games that share an id": games(1000, true),
  "20,000 stored entries": { stored },
})) {
  const times = await importing(contents);
  report(what, said(times), "no task over 1 s", times.longest <= 1000);
}
