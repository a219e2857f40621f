// How quickly the page answers, and whether it stays smooth.
import { percentile, report } from "./support/figures.mjs";
import { visit } from "./support/page.mjs";

/** @typedef {import("./support/page.mjs").Page} Page */

/**
 * From the page hearing an event until its move is saved and in the DOM, and then until it is laid out.
 * @param {string} what @param {Page} page @param {string} event @param {(turn: number) => Promise<void>} act
 * @returns {Promise<void>}
 */
async function latency(what, page, event, act) {
  const times = await page.evaluateHandle((event) => {
    /** @type {Record<string, number[]>} */
    const times = { "in the DOM": [], "laid out": [] };
    let start = 0;
    addEventListener(event, () => (start = performance.now()), { capture: true });
    // After a real event, microtasks run between listeners, so this last one comes after rendering.
    addEventListener(event, () => {
      times["in the DOM"].push(performance.now() - start);
      document.body.getBoundingClientRect();
      times["laid out"].push(performance.now() - start);
    });
    return times;
  }, event);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let turn = 0; turn < 240; turn++) {
    await act(turn);
    await page.waitForTimeout(120);
  }
  for (const [stage, all] of Object.entries(await times.jsonValue())) {
    const measured = `${percentile(all, 0.95).toFixed(1)} ms (median ${percentile(all, 0.5).toFixed(1)})`;
    report(`${what}, ${stage}, CPU slowed 4 times, 95%`, measured, "8 ms");
  }
}

await visit(async ({ page }) => {
  await page.setContent("<p>0</p>");
  await page.locator("p").evaluate((counter) =>
    addEventListener("keydown", () => {
      counter.textContent = String(Number(counter.textContent) + 1);
      counter.animate({ transform: ["none", "translate(10px)"] }, 100);
    }),
  );
  await latency("for scale, a bare counter", page, "keydown", () => page.keyboard.press("a"));
});

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
await visit(async ({ page, open }) => {
  await open("/2048/#seed=2");
  await latency("2048 key", page, "keydown", async (turn) => {
    if (turn % 80 === 79) await page.getByRole("button", { name: "New game" }).click();
    await page.keyboard.press(ARROWS[turn % 4]);
  });
});

await visit(
  async ({ page, open }) => {
    await open("/connect-four/");
    const draw = "547125662261271266215743771576315353334444";
    await latency("Connect Four tap", page, "click", (turn) =>
      page.getByRole("button", { name: turn % 43 === 42 ? "New game" : `Column ${draw[turn % 43]}` }).tap(),
    );
  },
  { hasTouch: true },
);

await visit(async ({ page, open }) => {
  await open("/2048/#seed=2");
  const { longTasks, frames, dropped } = await page.evaluate(async (keys) => {
    const worker = new Worker(document.querySelector('meta[name="engine:worker.js"]')?.getAttribute("content") ?? "");
    const endless = JSON.stringify({ size: "9x6", first: "red", moves: [], task: "Analyse" });
    worker.onmessage = ({ data }) => data[0] !== "reply" && worker.postMessage(["connect-four", endless]);
    const seen = { longTasks: 0, frames: 0, dropped: 0 };
    new PerformanceObserver((list) => (seen.longTasks += list.getEntries().length)).observe({ type: "longtask" });
    const newGame = [...document.querySelectorAll("button")].find((button) => button.textContent === "New game");
    let turn = 0;
    setInterval(() => {
      if (document.querySelector(".status-row.over")) newGame?.click();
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
  report("30 moves a second for a minute, an engine busy", measured, "no long task; under 1% of frames");
});

await visit(async ({ page, open }) => {
  await open("/connect-four/review/#moves=12345678&size=9x6");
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
    times.push(await page.getByRole("button", { name: "Cancel" }).evaluate(untilEnded));
    await page.getByRole("button", { name: "Carry on" }).click();
  }
  report("from Cancel to ending a busy worker, slowest of 20", `${percentile(times, 1).toFixed(0)} ms`, "100 ms");
});
