// The Connect Four review and puzzles against their targets. `lab reviews` plays seeded games among
// players that the judge was not tuned on and checks each story; the same games are then timed in the
// worker. `connect-four-coach-long` takes 200 games.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { engineFile, openEngine } from "./support/engine.mjs";
import { percentile, report } from "./support/figures.mjs";

/** The judge was tuned on lower seeds. */
const FIRST_SEED = "7000";

/** @param {string} what @param {string[]} faults @param {number} total */
function reportNone(what, faults, total) {
  report(what, `${faults.length} of ${total}`, "none", total > 0 && faults.length === 0);
  for (const line of faults) console.log(`  ${line}`);
}

/** @param {string} what @param {{count: number, plans: number[], traps: number}} errors */
function reportPlans(what, { count, plans, traps }) {
  const share = plans.length / count;
  const figure = `${(100 * share).toFixed(1)}% of ${count}, a median of ${percentile(plans, 0.5)} moves later`;
  report(`${what} with a checked plan`, figure, "70%", share >= 0.7);
  const rest = count - plans.length;
  report("  the rest that show a trap", `${traps} of ${rest}`, "all", traps === rest);
}

/** @param {number} games @returns {string[]} Each game's moves. */
function checkStories(games) {
  const reviews = ["reviews", "--players", "others", "--seed", FIRST_SEED, "--games", String(games)];
  const command = ["run", "--quiet", "--release", "--bin", "lab", "--", ...reviews];
  const found = JSON.parse(execFileSync("cargo", command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
  reportNone("first cards on a move that did not matter", found.pointless_first_cards, found.first_cards_on_a_move);
  reportPlans("deep errors", found.deep_errors);
  reportPlans("first cards on a deep error", found.deep_first_cards);
  reportNone("stories that their pictures do not bear out", found.false_stories, 2 * games);
  reportNone("reasons that the plain rules find false", found.false_reasons, found.errors);
  report("words on a card", `at most ${found.most_words} on ${found.cards} cards`, "35", found.most_words <= 35);
  return found.games;
}

/** @param {string[]} games */
async function timeReviews(games) {
  const engine = await openEngine("connect-four");
  const times = /** @type {number[]} */ ([]);
  try {
    for (const digits of games) {
      const moves = [...digits].map((digit) => Number(digit) - 1);
      times.push((await engine.ask({ size: "7x6", first: "red", moves, task: "Review" })).ms);
    }
  } finally {
    await engine.close();
  }
  const whole = percentile(times, 0.95);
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
  await timeReviews(checkStories(games));
}

if (resolve(process.argv[1]) === fileURLToPath(import.meta.url)) await measure(40);
