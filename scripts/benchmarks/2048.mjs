// The 2048 engine's speed and size, natively and in Chromium. Strength is in 2048-long.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { openEngine, siteFolder } from "./support/engine.mjs";
import { percentile, report } from "./support/figures.mjs";

/** @typedef {{ steps: unknown[], boards: number[][], milliseconds: number[] }} Game */
/** @typedef {Awaited<ReturnType<typeof openEngine>>} Engine */

const RECORD = "work/2048-games.jsonl";

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString("en");
/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {string} options @returns {{ movesPerSecond: number, games: Game[] }} */
function autoplay(options) {
  const command = `run --quiet --release --bin lab -- autoplay --seed 1000000 --record ${RECORD} ${options}`;
  const printed = execFileSync("cargo", command.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const lines = readFileSync(RECORD, "utf8").trim().split("\n");
  return { movesPerSecond: JSON.parse(printed).moves_per_second, games: lines.map((line) => JSON.parse(line)) };
}

/** @param {Engine} engine @param {number[][]} boards @returns {Promise<number[]>} */
const hintTimes = (engine, boards) =>
  engine.timeEach(boards.map((board) => ({ Advise: { board, effort: "Strongest" } })));

/** @param {number[]} times */
const spread = (times) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95% within ${percentile(times, 0.95).toFixed(1)} ms, ` +
  `slowest ${percentile(times, 1).toFixed(1)} ms, of ${whole(times.length)}`;

/** Asks the worker about the boards of native games: 500 in a row out of every 2,000. @param {Engine} engine @param {Game[]} games */
async function measureHints(engine, games) {
  /** @param {unknown} _ @param {number} move */
  const isSampled = (_, move) => move % 2000 >= 1500;
  const native = sum(games.flatMap((game) => game.milliseconds.filter(isSampled)));
  const boards = games.flatMap((game) => game.boards.filter(isSampled));
  const times = await hintTimes(engine, boards);
  report("a hint at the strongest setting", spread(times), "95% within 50 ms");

  const stuck = [1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1];
  const roundTrip = sum(await hintTimes(engine, Array(300).fill(stuck))) / 300;
  const [withMessages, without] = [0, roundTrip].map((each) =>
    ((sum(times) - each * times.length) / native).toFixed(2),
  );
  const messages = `${withMessages} with the ${roundTrip.toFixed(2)} ms that a message takes there and back`;
  report("the worker against native", `${without} times the time; ${messages}`, "1.5");
}

/** @param {Engine} engine @param {Game[]} games */
async function measureReviews(engine, games) {
  const [game] = games.toSorted((a, b) => b.steps.length - a.steps.length);
  for (const moves of [1000, 10000]) {
    const steps = game.steps.slice(0, moves);
    const { ms } = await engine.ask({ Review: { start: game.boards[0], steps } });
    report(`a review of ${whole(steps.length)} moves`, `${whole(ms)} ms`, `${whole(3 * moves)} ms`);
  }
}

/** Boards of every fullness, scattered by a fixed rule. @param {Engine} engine */
async function measurePlainSearch(engine) {
  for (const side of [3, 5, 6]) {
    const boards = Array.from({ length: 50 }, (_, fullness) =>
      Array.from({ length: side * side }, (_, cell) =>
        (cell * 17) % 50 <= fullness ? 1 + ((cell * cell + fullness) % 7) : 0,
      ),
    );
    report(`a hint on ${side}×${side}`, spread(await hintTimes(engine, boards)));
  }
}

mkdirSync("work", { recursive: true });
const quick = autoplay("--games 20 --depth 2");
report("depth 2, natively", `${whole(quick.movesPerSecond)} moves a second`, "50,000");
const strongest = autoplay("--games 2");
report("the strongest setting, natively", `${whole(strongest.movesPerSecond)} moves a second`);
report("the weights", `${whole(statSync(`${siteFolder()}/engines/2048.weights`).size)} bytes`, "4,000,000");

const engine = await openEngine("2048");
try {
  report("loading them in Chromium", `${whole(engine.loadMs)} ms`);
  await measureHints(engine, strongest.games);
  await measureReviews(engine, quick.games);
  await measurePlainSearch(engine);
  report("the worker's memory", `${((await engine.memoryBytes()) / 1e6).toFixed(1)} MB`, "96 MB");
} finally {
  await engine.close();
}
