// Whether saving and opening stay quick in a long game and beside a long list.
import { percentile, report } from "./support/figures.mjs";
import { headerLink, slide, visit } from "./support/page.mjs";

/** @typedef {import("./support/page.mjs").Page} Page */

/** Milliseconds from following the link to the game's board, the median of nine. @param {Page} page @returns {Promise<number>} */
async function openingTime(page) {
  const times = [];
  for (let round = 0; round < 9; round++) {
    await page.getByRole("link", { name: "Fourfold" }).click();
    await page.locator(".home").waitFor();
    const time = headerLink(page, "2048").evaluate(async (link) => {
      const start = performance.now();
      const shown = new Promise((resolve) =>
        new MutationObserver(() => document.querySelector(".board-table") && resolve(performance.now())).observe(
          document.body,
          { childList: true, subtree: true },
        ),
      );
      /** @type {HTMLElement} */ (link).click();
      return (await shown) - start;
    });
    times.push(await time);
  }
  return percentile(times, 0.5);
}

await visit(
  async ({ page, open }) => {
    // A 6×6 game lasts long enough, and a first one lets the JIT settle.
    await open("/2048/#seed=1&size=6");
    await slide(page, 2000);
    await open("/2048/#seed=2&size=6");
    await slide(page, 20);
    const early = await slide(page, 250);
    await slide(page, 1730);
    const short = await openingTime(page);
    await slide(page, 18_000);
    const long = await openingTime(page);
    const late = await slide(page, 250);
    await page.evaluate(() => {
      const [key, text] = Object.entries(localStorage).find(([key]) => key.startsWith("fourfold:game:")) ?? ["", ""];
      for (let copy = 0; copy < 2000; copy++) {
        const id = copy.toString(16).padStart(16, "0");
        localStorage.setItem(
          `fourfold:game:${id}`,
          text.replace(key.slice(-16), id).replace(/"blocks":\d+/, '"blocks":0'),
        );
      }
    });
    const crowded = await slide(page, 250);
    /** @param {number} time @param {number} base @returns {string} */
    const compared = (time, base) => `${time.toFixed(2)} ms (${(time / base).toFixed(2)} times)`;
    report("a move with its save, from move 20", `${early.toFixed(2)} ms`);
    report("the same from move 20,000", compared(late, early), "2 times", late <= 2 * early);
    report("and then with 2,000 past games", compared(crowded, late), "2 times", crowded <= 2 * late);
    report("opening a 2,000-move game", `${short.toFixed(2)} ms`);
    report("opening a 20,000-move game", compared(long, short), "100 ms; 10 times", long <= Math.min(100, 10 * short));
  },
  // Fewer animations to draw get to move 20,000 sooner. Each figure is taken the same way.
  { reducedMotion: "reduce" },
);
