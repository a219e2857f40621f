// Runs `lab check-coach`, and holds its figures to their targets.
import { execFileSync } from "node:child_process";
import { report } from "./figures.mjs";

/** @typedef {[total: number, count: number]} Share */
/** @typedef {Record<string, Share> & { most_words: number }} Figures */
/** @typedef {{ styles: Record<string, Figures>, hints_reach_2048: Share }} Results */

const LEAST_PERCENT = /** @type {const} */ ([
  ["first_card_on_unmade_tile", "lost games whose first card is about the tile that was not made", 100],
  ["better_move_wins", "shown errors whose better move wins in fresh playouts", 90],
]);
const MOST_WORDS = 35;

/** @param {Share} share */
const mean = ([total, count]) => total / count;
/** @param {Share} share */
const outOf = (share) => `${share[0]} of ${share[1]}`;

/** Seeds from 1,000,000 were used neither in training nor in tuning. @param {string} options */
export function checkCoach(options) {
  const command = `run --quiet --release --bin lab -- check-coach --seed 6000000 ${options}`;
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
  report(
    "first cards on a move, with two pictures; the rest show the last board",
    written("first_card_is_a_move", outOf),
  );
  report("reviews with a habit", written("with_habit_card", outOf));
  report("reviews with a best move", written("with_best_move_card", outOf));
  const [untruths, cards] = pooled("untruths");
  const unheld = "tiles, cells and counts that a card names and its pictures do not hold";
  report(unheld, `${untruths} on ${cards} cards`, "none", untruths === 0);
  const words = Math.max(...Object.values(styles).map((style) => style.most_words));
  report("words on a card", `at most ${words}`, `${MOST_WORDS}`, words <= MOST_WORDS);
  const time = written("review_ms", (share) => mean(share).toFixed(0));
  report("a review's mean time natively, in ms", time);
  const error = written("chart_error_points", (share) => mean(share).toFixed(1));
  report("the chart's mean error against playouts, in points", error, "5", mean(pooled("chart_error_points")) <= 5);
  report("games by hints alone that reach 2048", outOf(hinted), "99%", mean(hinted) >= 0.99);
}
