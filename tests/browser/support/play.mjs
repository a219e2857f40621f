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

/**
 * Slides round and round in the same way, until the board has this tile. A 6×6 board lasts long enough for any below 4096.
 * @param {import("./fixtures.mjs").App} app
 * @param {number} tile
 */
export function playTo(app, tile) {
  return app.page.evaluate(
    async ([keys, tile]) => {
      const cells = [...document.querySelectorAll(".board-table td")];
      for (let turn = 0; !cells.some((cell) => Number(cell.textContent) >= tile); turn++) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4], bubbles: true }));
        for (let tick = 0; tick < 30; tick++) await null;
      }
    },
    [ARROWS, tile],
  );
}
