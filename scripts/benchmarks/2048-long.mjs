// The 2048 engine's strength: about half an hour on one core.
import { execFileSync } from "node:child_process";
import { report } from "./support/figures.mjs";

/** @type {{ setting: string, options: string, score: number, shares: Record<number, number> }[]} */
const ROWS = [
  { setting: "depth 2", options: "--games 1000 --depth 2", score: 280_000, shares: {} },
  { setting: "depth 3", options: "--games 200 --depth 3", score: 300_000, shares: { 2048: 1 } },
  { setting: "strongest", options: "--games 50", score: 380_000, shares: { 16384: 0.9, 32768: 0.2 } },
];

/** @param {number} value */
const whole = (value) => Math.round(value).toLocaleString("en");

for (const { setting, options, score, shares } of ROWS) {
  const command = `run --quiet --release --bin lab -- autoplay --seed 1000000 ${options}`;
  const figures = JSON.parse(
    execFileSync("cargo", command.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
  );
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
