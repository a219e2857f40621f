// Runs `lab check-coach`, and holds its figures to their targets.
import { execFileSync } from "node:child_process";
import { report } from "./figures.mjs";

/** @typedef {[total: number, count: number]} Share */
/** @typedef {{ styles: Record<string, Record<string, Share>>, hints_reach_2048: Share }} Results */

const LEAST_PERCENT = /** @type {const} */ ([
  ["main_moment_early", "lost games whose main moment is before the last ten moves", 60],
  ["with_reason", "shown errors with a checked reason", 90],
  ["better_move_wins", "shown errors whose better move wins in fresh playouts", 90],
  ["planted_found", "planted corner losses among the key moments", 90],
]);

/** @param {Share} share */
const mean = ([total, count]) => total / count;
/** @param {Share} share */
const outOf = (share) => `${share[0]} of ${share[1]}`;

/** Seeds from 1,000,000 were used neither in training nor in tuning. @param {string} options */
export function checkCoach(options) {
  const command = `run --quiet --release --bin lab -- check-coach --seed 1000000 ${options}`;
  const printed = execFileSync("cargo", command.split(" "), { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  /** @type {Results} */
  const { styles, hints_reach_2048: hinted } = JSON.parse(printed);

  /** @param {string} figure @returns {Share} */
  const pooled = (figure) =>
    Object.values(styles).reduce(
      ([total, count], style) => [total + style[figure][0], count + style[figure][1]],
      /** @type {Share} */ ([0, 0]),
    );
  /** @param {string} figure @param {(share: Share) => string} write */
  const written = (figure, write) => {
    const each = Object.entries(styles).map(([name, style]) => `${name} ${write(style[figure])}`);
    return `${write(pooled(figure))}: ${each.join(", ")}`;
  };

  for (const [figure, what, least] of LEAST_PERCENT) {
    const percent = 100 * mean(pooled(figure));
    report(what, `${percent.toFixed(1)}%, ${written(figure, outOf)}`, `${least}%`, percent >= least);
  }
  report("reviews with three to five key moments", written("three_to_five_moments", outOf));
  const error = written("chart_error_points", (share) => mean(share).toFixed(1));
  report("the chart's mean error against playouts, in points", error, "5", mean(pooled("chart_error_points")) <= 5);
  report("games by hints alone that reach 2048", outOf(hinted), "99%", mean(hinted) >= 0.99);
}
