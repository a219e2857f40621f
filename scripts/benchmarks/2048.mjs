// The 2048 engine's speed and size, natively and in Chromium. Strength is in 2048-long, and the coach in 2048-coach.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { engineFile, openEngine } from "./support/engine.mjs";
import { percentile, report } from "./support/figures.mjs";

/** @typedef {{ steps: unknown[], boards: number[][], milliseconds: number[] }} Game */
/** @typedef {Awaited<ReturnType<typeof openEngine>>} Engine */

const RECORD = "work/2048-games.jsonl";
const ROUNDS = 5;

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString("en");
/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {string} options @param {number} skipped Seeds to pass over. @returns {{ movesPerSecond: number, games: Game[] }} */
function autoplay(options, skipped = 0) {
  const command = `run --quiet --release --bin lab -- autoplay --seed ${1_000_000 + skipped} --record ${RECORD} ${options}`;
  const printed = execFileSync("cargo", command.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  const lines = readFileSync(RECORD, "utf8").trim().split("\n");
  return { movesPerSecond: JSON.parse(printed).moves_per_second, games: lines.map((line) => JSON.parse(line)) };
}

/** @param {Engine} engine @param {number[][]} boards @param {string} effort @returns {Promise<number[]>} */
const moveTimes = (engine, boards, effort) =>
  engine.timeEach(boards.map((board) => ({ Advise: { columns: 4, board, effort } })));

/** @param {number[]} times */
const spread = (times) =>
  `median ${percentile(times, 0.5).toFixed(1)} ms, 95% within ${percentile(times, 0.95).toFixed(1)} ms, ` +
  `slowest ${percentile(times, 1).toFixed(1)} ms, of ${whole(times.length)}`;

/**
 * Plays a game to 32768 natively, then asks the worker about its boards: 25 in a row out of every 100.
 * The two take turns, since a shared machine's speed drifts by more than their difference.
 * @param {Engine} engine
 */
async function measureMoves(engine) {
  /** @param {unknown} _ @param {number} move */
  const isSampled = (_, move) => move % 100 >= 75;

  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { movesPerSecond, games } = autoplay("--games 1 --until 32768", round);
    const boards = games[0].boards.filter(isSampled);
    const before = await engine.busyMs();
    const times = await moveTimes(engine, boards, "Strongest");

    const native = sum(games[0].milliseconds.filter(isSampled));
    rounds.push({ movesPerSecond, boards, times, native, busy: (await engine.busyMs()) - before });
  }
  const speeds = rounds.map((round) => round.movesPerSecond);
  report("the strongest setting, natively", `${whole(percentile(speeds, 0.5))} moves a second`);
  const times = rounds.flatMap((round) => round.times);
  report("a move at the strongest setting", spread(times), "95% within 50 ms", percentile(times, 0.95) <= 50);
  const mean = sum(times) / times.length;
  report("  its mean", `${mean.toFixed(2)} ms`, "10 ms", mean <= 10);
  const brisk = await moveTimes(engine, rounds[0].boards, "Brisk");
  report("a move of fast autoplay", spread(brisk), "all within its pace of 33 ms", percentile(brisk, 1) <= 33);
  for (const [what, ratios] of Object.entries({
    "timed in the worker": rounds.map(({ busy, native }) => busy / native),
    "timed from the page": rounds.map(({ times, native }) => sum(times) / native),
  })) {
    const [least, middle, most] = [1 / ROUNDS, 0.5, 1].map((share) => percentile(ratios, share).toFixed(2));
    const measured = `${middle} times the time, from ${least} to ${most}`;
    report(`the worker against native, ${what}`, measured, "1.5", percentile(ratios, 0.5) <= 1.5);
  }
}

/** @param {Engine} engine @param {Game[]} games */
async function measureReviews(engine, games) {
  const [game] = games.toSorted((a, b) => b.steps.length - a.steps.length);
  for (const moves of [1000, 10000]) {
    const steps = game.steps.slice(0, moves);
    const { ms } = await engine.ask({ Review: { start: game.boards[0], steps } });
    report(
      `a review of ${whole(steps.length)} of its own moves`,
      `${whole(ms)} ms`,
      `${whole(3 * moves)} ms`,
      ms <= 3 * moves,
    );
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
    report(
      `a hint on ${side}×${side}`,
      spread(await engine.timeEach(boards.map((board) => ({ Hint: { columns: side, board } })))),
    );
  }
}

mkdirSync("work", { recursive: true });
const quick = autoplay("--games 20 --depth 2");
report("depth 2, natively", `${whole(quick.movesPerSecond)} moves a second`, "50,000", quick.movesPerSecond >= 50_000);
const size = engineFile("2048.weights").length;
report("the weights", `${whole(size)} bytes`, "4,000,000", size <= 4_000_000);

const engine = await openEngine("2048", { files: ["2048.weights", "2048.coach"] });
try {
  report("loading them and the coach's file in Chromium", `${whole(engine.loadMs)} ms`);
  await measureMoves(engine);
  await measureReviews(engine, quick.games);
  await measurePlainSearch(engine);
  const megabytes = (await engine.memoryBytes()) / 1e6;
  report("the worker's memory", `${megabytes.toFixed(1)} MB`, "96 MB", megabytes <= 96);
} finally {
  await engine.close();
}
