// Whether the page stays smooth while an engine works, and how quickly that work stops.
import { percentile, report } from "./support/figures.mjs";
import { ARROWS, visit } from "./support/page.mjs";

await visit(async ({ page, open }) => {
  await open("/2048/#seed=2");
  const { longTasks, frames, dropped } = await page.evaluate(async (keys) => {
    const worker = new Worker(document.querySelector('meta[name="engine:worker.js"]')?.getAttribute("content") ?? "");
    const endless = JSON.stringify({ size: "9x6", first: "red", moves: [], task: "Analyse" });
    worker.onmessage = ({ data }) =>
      ["ready", "done"].includes(data[0]) && worker.postMessage(["connect-four", endless]);
    const seen = { longTasks: 0, frames: 0, dropped: 0 };
    new PerformanceObserver((list) => (seen.longTasks += list.getEntries().length)).observe({ type: "longtask" });
    const newGame = [...document.querySelectorAll("button")].find((button) => button.textContent === "New game");
    let turn = 0;
    setInterval(() => {
      if (document.querySelector(".ended .verdict")) newGame?.click();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn++ % 4], bubbles: true }));
    }, 1000 / 30);
    const start = await new Promise(requestAnimationFrame);
    for (let last = start; last - start < 60_000; ) {
      const now = await new Promise(requestAnimationFrame);
      const due = Math.max(1, Math.round((now - last) / (1000 / 60)));
      [seen.frames, seen.dropped, last] = [seen.frames + due, seen.dropped + due - 1, now];
    }
    return seen;
  }, ARROWS);
  const measured = `${longTasks} long, ${((dropped / frames) * 100).toFixed(2)}% dropped`;
  report(
    "30 moves a second for a minute, an engine busy",
    measured,
    "no long task; under 1% of frames",
    longTasks === 0 && dropped < frames / 100,
  );
});

await visit(async ({ page, open }) => {
  await open("/connect-four/review/#moves=12345678&size=9x6");
  /** @param {boolean} pressed @returns {import("@playwright/test").Locator} */
  const review = (pressed) => page.getByRole("button", { name: "Review", pressed });
  const times = [];
  for (let turn = 0; turn < 20; turn++) {
    // Long enough for a new worker to be deep in its search.
    await page.waitForTimeout(500);
    /** @param {HTMLElement} button @returns {Promise<number>} */
    const untilEnded = (button) =>
      new Promise((resolve) => {
        const [start, terminate] = [performance.now(), Worker.prototype.terminate];
        Worker.prototype.terminate = function () {
          Worker.prototype.terminate = terminate;
          this.terminate();
          resolve(performance.now() - start);
        };
        button.click();
      });
    times.push(await review(true).evaluate(untilEnded));
    await review(false).click();
  }
  const slowest = percentile(times, 1);
  report(
    "from closing a review to ending its worker, slowest of 20",
    `${slowest.toFixed(0)} ms`,
    "100 ms",
    slowest <= 100,
  );
});
