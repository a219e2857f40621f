import { test } from "./support/fixtures.mjs";
import { runMonkey } from "./support/monkey.mjs";

const steps = Number(process.env.MONKEY_STEPS ?? 500);
const firstSeed = Number(process.env.MONKEY_SEED ?? 1);
// Playwright slows down as one test's steps pile up, so many steps are split into short runs.
const RUN_STEPS = 500;

for (let done = 0; done < steps; done += RUN_STEPS) {
  const seed = firstSeed + done / RUN_STEPS;
  test(`the drawn board, the accessible board and the save agree through random steps, seed ${seed}`, ({ app }) =>
    runMonkey(app, seed, Math.min(RUN_STEPS, steps - done)));
}
