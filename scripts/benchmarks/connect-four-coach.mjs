// The Connect Four review and puzzles against their targets. `lab reviews` plays seeded games among
// Beginner, Casual and Club and checks each reason; the same games are then timed in the worker.
// `connect-four-coach-long` takes 200 games.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { engineFile, openEngine } from "./support/engine.mjs";
import { percentile, report } from "./support/figures.mjs";

/** @param {number} games @returns {string[]} Each game's moves. */
function checkReasons(games) {
  const command = ["run", "--quiet", "--release", "--bin", "lab", "--", "reviews", "--games", String(games)];
  const found = JSON.parse(execFileSync("cargo", command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
  const share = found.explained / found.key_moments;
  const explained = `${(100 * share).toFixed(1)}% of ${found.key_moments}; ${found.in_best_line} by the best line only`;
  report(`key moments with a checked reason, ${games} games`, explained, "90%", share >= 0.9);
  const [listed, ignoring] = [found.games_listing_it, found.games_ignoring_a_four];
  const isAllListed = ignoring > 0 && listed === ignoring;
  report("games with a missed four or block that list it", `${listed} of ${ignoring}`, "all", isAllListed);
  const wrong = found.false_reasons;
  report("reasons that the plain rules find false", `${wrong.length} of ${found.errors}`, "none", wrong.length === 0);
  for (const line of wrong) console.log(`  ${line}`);
  return found.games;
}

/** @param {string[]} games */
async function timeReviews(games) {
  const engine = await openEngine("connect-four");
  const [firsts, wholes] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  try {
    for (const digits of games) {
      const moves = [...digits].map((digit) => Number(digit) - 1);
      const { replies, times, ms } = await engine.ask({ size: "7x6", first: "red", moves, task: "Review" });
      const first = replies.findIndex((reply) => typeof reply.Finding.Moment?.key_rank === "number");
      // That a game has no key moment is known only at the end.
      firsts.push(times[first] ?? ms);
      wholes.push(ms);
    }
  } finally {
    await engine.close();
  }
  const [first, whole] = [percentile(firsts, 0.95), percentile(wholes, 0.95)];
  report("the first key moment, in the worker", `95% within ${first.toFixed(0)} ms`, "1 s", first <= 1000);
  report("the whole review, in the worker", `95% within ${whole.toFixed(0)} ms`, "5 s", whole <= 5000);
}

function weighPuzzles() {
  const file = engineFile("connect-four.puzzles");
  // After the layout's number comes the count, seven bits to a byte.
  const count = (file[1] & 127) + (file[1] > 127 ? 128 * file[2] : 0);
  const isMet = count >= 2000 && file.length <= 60_000;
  report("puzzles", `${count} in ${(file.length / 1000).toFixed(1)} KB`, "2,000 in 60 KB", isMet);
}

/** @param {number} games */
export async function measure(games) {
  weighPuzzles();
  await timeReviews(checkReasons(games));
}

if (resolve(process.argv[1]) === fileURLToPath(import.meta.url)) await measure(72);
