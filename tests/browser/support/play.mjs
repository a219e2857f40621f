import { ARROWS } from "./fixtures.mjs";

/** Slides round and round until a game of 2048 is over. In the page, since a real key takes far longer. */
export function playOut(app) {
  return app.page.evaluate(async (keys) => {
    for (let turn = 0; document.querySelector('.toolbar [href="#icon-hint"]'); turn++) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4], bubbles: true }));
      // The page renders in microtasks.
      for (let tick = 0; tick < 30; tick++) await null;
    }
  }, ARROWS);
}
