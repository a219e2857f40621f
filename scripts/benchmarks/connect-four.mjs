// The Connect Four engine against its targets, on samples that take a minute or two.
// `connect-four-long` runs the same on whole sets. SCORES names the folder of solved positions,
// and ONLY picks some of the sections below, such as ONLY=native,review.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { engineFile, openEngine } from "./support/engine.mjs";
import { percentile, report } from "./support/figures.mjs";

/** @typedef {Awaited<ReturnType<typeof openEngine>>} Engine */
/** @typedef {{ positions: number, replies: number, games: number, reviews: number }} Samples */

const SCORES = process.env.SCORES ?? "../shared/connect-four";
const PEER = "bitbully==0.0.79";
const LOWER_LEVELS = ["beginner", "casual", "club", "expert"];

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
/** @param {number} value */
const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

/** @param {string} set @param {number} count */
const lines = (set, count) =>
  readFileSync(join(SCORES, `${set}.txt`), "utf8")
    .trim()
    .split(/\r?\n/)
    .slice(0, count);

/** @param {number[]} moves @param {unknown} task */
const request = (moves, task) => ({ size: "7x6", first: "red", moves, task });

/** @template T @param {{ data?: boolean }} options @param {(engine: Engine) => Promise<T>} use */
async function withEngine(options, use) {
  const engine = await openEngine("connect-four", options);
  try {
    return await use(engine);
  } finally {
    await engine.close();
  }
}

/** Mean processor milliseconds a position for `lab solve --no-book`, start-up included. @param {string[]} solved */
function timeNative(solved) {
  const lab = join(process.env.CARGO_TARGET_DIR ?? "target", "release/lab");
  const input = `${solved.join("\n")}\n`;
  const script = 'TIMEFORMAT="%U %S"; time "$0" solve --no-book';
  const env = { ...process.env, LC_ALL: "C" };
  const { stdout, stderr } = spawnSync("bash", ["-c", script, lab], { input, env, encoding: "utf8" });
  if (stdout !== input) throw new Error(`lab solve gave other scores. ${stderr}`);
  const [user, system] = stderr.split(" ").map(Number);
  return (1000 * (user + system)) / solved.length;
}

/** The peer's quicker method. @param {string[]} solved */
function timePeer(solved) {
  const folder = join(process.env.FOURFOLD_TOOLS ?? ".tools", "bitbully");
  const python = join(folder, "bin/python");
  if (spawnSync(python, ["-c", "import bitbully"]).status !== 0) {
    execFileSync("python3", ["-m", "venv", folder], { stdio: "inherit" });
    execFileSync(python, ["-m", "pip", "install", "--quiet", PEER], { stdio: "inherit" });
  }
  const options = { input: solved.join("\n"), encoding: /** @type {const} */ ("utf8") };
  /** @param {string} method */
  const time = (method) => Number(execFileSync(python, ["scripts/benchmarks/connect-four-peer.py", method], options));
  return Math.min(time("mtdf"), time("null_window"));
}

/** Each position's milliseconds in the worker, with its score checked. @param {Engine} engine @param {string[]} solved */
async function timeWorker(engine, solved) {
  const times = [];
  for (const line of solved) {
    const [digits, published] = line.split(" ");
    const moves = [...digits].map((digit) => Number(digit) - 1);
    const answer = await engine.ask(request(moves, "Solve"));
    const { Win, Loss } = answer.replies[0].Value.verdict;
    // The verdict is for the side that moved last, and counts from before that move.
    const [own, other] = [Math.floor((moves.length - 1) / 2), Math.floor(moves.length / 2)];
    const score = Win ? own + Win - 22 : Loss ? 22 - other - Loss : 0;
    if (score !== Number(published)) throw new Error(`The worker scores ${digits} as ${score}, not ${published}`);
    times.push(answer.ms);
  }
  return times;
}

/** Whether the last move made a four. @param {number[]} moves */
function isWon(moves) {
  const cells = moves.map((column, at) => 10 * column + moves.slice(0, at).filter((other) => other === column).length);
  const own = new Set(cells.filter((_, at) => at % 2 !== moves.length % 2));
  return [...own].some((cell) => [1, 9, 10, 11].some((step) => [1, 2, 3].every((n) => own.has(cell + n * step))));
}

/** @param {Engine} engine @param {string[]} levels Red's and Yellow's. @param {number} seed */
async function playGame(engine, levels, seed) {
  /** @type {number[]} */
  const moves = [];
  const times = [];
  while (moves.length < 42 && !isWon(moves)) {
    const level = levels[moves.length % 2];
    const answer = await engine.ask(request(moves, { Move: { level, seed } }));
    if (level === "perfect") times.push(answer.ms);
    moves.push(answer.replies[0].Move.column);
  }
  return { moves, times };
}

/** Random drops, none of which wins. @param {number} discs @param {number} seed */
function randomPosition(discs, seed) {
  /** @type {number[]} */
  const moves = [];
  for (let state = Math.imul(seed + 1, 0x9e3779b1), tries = 0; moves.length < discs && tries < 500; tries++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const column = Math.floor((state / 2 ** 32) * 7);
    if (moves.filter((other) => other === column).length < 6 && !isWon([...moves, column])) moves.push(column);
  }
  return moves;
}

/** @param {string} what @param {number[]} times */
function reportReplies(what, times) {
  const [most, worst] = [percentile(times, 0.95), Math.max(...times)];
  const figure = `95% within ${ms(most)}, worst ${ms(worst)}`;
  report(`Perfect's reply, ${times.length} ${what}`, figure, "1 s and 5 s", most <= 1000 && worst <= 5000);
}

/** @type {Record<string, (samples: Samples) => Promise<void>>} */
const SECTIONS = {
  async native({ positions }) {
    execFileSync("cargo", ["build", "--quiet", "--release", "--bin", "lab"], { stdio: "inherit" });
    for (const [set, count] of Object.entries({ "middle-medium": 500, "begin-medium": positions })) {
      const solved = lines(set, count);
      const what = `${set} (${solved.length}), no book`;
      const [ours, peer] = [timeNative(solved), timePeer(solved)];
      const figure = `${ms(ours)} against bitbully's ${ms(peer)}, ${(peer / ours).toFixed(1)} times as fast`;
      report(`native, ${what}`, figure, "2 times", peer >= 2 * ours);
      const [roundTrip, whole] = await withEngine({ data: false }, async (engine) => {
        // Another set lets the browser finish compiling, and endgames cost only the messages.
        await timeWorker(engine, lines("begin-easy", 200));
        return [mean(await timeWorker(engine, lines("end-easy", 200))), mean(await timeWorker(engine, solved))];
      });
      const ratio = (whole - roundTrip) / ours;
      const times = `${ms(whole - roundTrip)} and ${ms(roundTrip)} of messages, ${ratio.toFixed(2)} of native`;
      report(`worker, ${what}`, times, "1.5", ratio <= 1.5);
    }
  },

  async book({ positions }) {
    for (const set of ["begin-medium", "begin-hard"]) {
      const times = await withEngine({}, (engine) => timeWorker(engine, lines(set, positions)));
      report(
        `worker, ${set} (${times.length}), with the book`,
        `mean ${ms(mean(times))}`,
        "100 ms",
        mean(times) <= 100,
      );
    }
  },

  replies: ({ replies }) =>
    withEngine({}, async (engine) => {
      // The first 16 discs are where the time goes, so later positions would only flatter the figure.
      const answers = [];
      for (let seed = 0; seed < replies; seed++) {
        answers.push(
          await engine.ask(request(randomPosition(1 + (seed % 16), seed), { Move: { level: "perfect", seed } })),
        );
      }
      const estimates = answers.filter((answer) => !answer.replies[0].Move.proven).length;
      const times = answers.map((answer) => answer.ms);
      reportReplies(`random positions of 1 to 16 discs (${estimates} not proven)`, times);
      const megabytes = (await engine.memoryBytes()) / 1e6;
      report("the worker's memory", `${megabytes.toFixed(0)} MB`, "96 MB", megabytes <= 96);
      console.log(`       start-up with the book: ${ms(engine.loadMs)}`);
    }),

  games: ({ games }) =>
    withEngine({}, async (engine) => {
      const times = [];
      let wins = 0;
      for (let seed = 0; seed < games; seed++) {
        const opponent = LOWER_LEVELS[seed % 4];
        const first = await playGame(engine, ["perfect", opponent], seed);
        if (isWon(first.moves) && first.moves.length % 2 === 1) wins++;
        times.push(...first.times, ...(await playGame(engine, [opponent, "perfect"], seed)).times);
      }
      report("Perfect, moving first", `won ${wins} of ${games}`, "all", wins === games);
      reportReplies("moves in its games on either side", times);
    }),

  review: ({ reviews }) =>
    withEngine({}, async (engine) => {
      const [turns, wholes] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
      for (let seed = 0; seed < reviews; seed++) {
        const levels = [seed % 4 === 1 ? "casual" : "club", seed % 4 === 3 ? "casual" : "club"];
        const answer = await engine.ask(request((await playGame(engine, levels, seed)).moves, "Review"));
        // A review works backwards, so the first change of result that it finds is the game's last.
        const turn = answer.replies.findIndex((reply) => {
          const stakes = reply.Finding.Moment?.explanation.reason.stakes;
          return stakes?.before && stakes.after && stakes.before !== stakes.after;
        });
        turns.push(answer.times[turn] ?? answer.ms);
        wholes.push(answer.ms);
      }
      const [turn, whole] = [percentile(turns, 0.95), percentile(wholes, 0.95)];
      report(`review of ${reviews} games, turning point`, `95% within ${ms(turn)}`, "1 s", turn <= 1000);
      report(`review of ${reviews} games, every grade`, `95% within ${ms(whole)}`, "5 s", whole <= 5000);
    }),

  async download() {
    const worker = (gzipSync(engineFile("worker.wasm")).length + gzipSync(engineFile("worker.js")).length) / 1000;
    const book = engineFile("connect-four.book").length / 1000;
    const figure = `${worker.toFixed(0)} KB of gzipped worker and ${book.toFixed(0)} KB of book`;
    report("download", figure, "500 KB together", worker + book <= 500);
  },
};

/** @param {Samples} samples */
export async function measure(samples) {
  for (const name of process.env.ONLY?.split(",") ?? Object.keys(SECTIONS)) {
    if (!Object.hasOwn(SECTIONS, name)) {
      console.error(`There is no section "${name}". They are: ${Object.keys(SECTIONS).join(", ")}`);
      process.exitCode = 2;
    } else if (["native", "book"].includes(name) && !existsSync(SCORES)) {
      console.log(`Skipping "${name}": there is no ${SCORES}. Set SCORES to a folder of Pascal Pons's test sets.`);
    } else {
      await SECTIONS[name](samples);
    }
  }
}

if (resolve(process.argv[1]) === fileURLToPath(import.meta.url)) {
  await measure({ positions: 100, replies: 160, games: 8, reviews: 20 });
}
