import { test } from "./support/fixtures.mjs";
import { runMonkey } from "./support/monkey.mjs";

const steps = Number(process.env.MONKEY_STEPS ?? 500);

test(`the drawn board, the accessible board and the save agree through ${steps} random steps`, async ({ app }) => {
  test.setTimeout(180_000 + steps * 200);
  await runMonkey(app, Number(process.env.MONKEY_SEED ?? 1), steps);
});
