// The 2048 engine's strength: about an hour on one core.
import { execFileSync } from "node:child_process";
import { report } from "./support/figures.mjs";

/** @type {{ setting: string, options: string, score: number, shares: Record<number, number> }[]} */
const ROWS = [
  { setting: "depth 2", options: "--games 1000 --depth 2", score: 280_000, shares: {} },
  { setting: "depth 3", options: "--games 200 --depth 3", score: 300_000, shares: { 2048: 1 } },
  { setting: "strongest", options: "--games 100 --until 32768", score: 380_000, shares: { 16384: 0.9, 32768: 0.8 } },
];

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString("en");

/** @param {string} command @returns {any} The figures that it prints. */
function lab(command) {
  const words = `run --quiet --release --bin lab -- ${command} --seed 1000000`.split(" ");
  return JSON.parse(execFileSync("cargo", words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

for (const { setting, options, score, shares } of ROWS) {
  const figures = lab(`autoplay ${options}`);
  const mean = `${whole(figures.mean_score)}, standard error ${whole(figures.standard_error)}`;
  report(`${setting}, mean of ${whole(figures.games)} games`, mean, whole(score), figures.mean_score >= score);
  for (const tile of [2048, 8192, 16384, 32768]) {
    const [what, share, least] = [`  reached ${tile}`, figures.reached[tile], shares[tile]];
    const measured = `${(100 * share).toFixed(1)}%`;
    if (least) report(what, measured, `${100 * least}%`, share >= least);
    else report(what, measured);
  }
  report("  moves a second", whole(figures.moves_per_second));
}

/** @param {{ share: number, standard_error: number }} figure */
const percent = ({ share, standard_error }) => `${(100 * share).toFixed(1)}% ± ${(100 * standard_error).toFixed(1)}`;

const stages = lab("stages --games 2000 --boards 1000");
for (const [count, passed] of stages.passed_by_large_tiles.entries()) {
  report(`1,000 boards a move, passes the stages with ${count} large tiles`, percent(passed));
}
report("  which multiply to", percent(stages.reached_32768));
