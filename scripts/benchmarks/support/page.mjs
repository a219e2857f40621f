// Opens the built site in Chromium, for the benchmarks of the page itself.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../support/chromium.mjs";
import { serve } from "../../support/server.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../../support/server.mjs").Site} Site */
/** @typedef {{ page: Page, site: Site, open: (route: string) => Promise<void> }} Visit */

/**
 * One new visitor's session.
 * @template T
 * @param {(visit: Visit) => Promise<T>} use
 * @param {import("@playwright/test").BrowserContextOptions} options
 * @param {string} folder The built site.
 * @returns {Promise<T>}
 */
export async function visit(use, options = {}, folder = process.env.DIST ?? "dist") {
  const site = await serve(folder);
  const browser = await chromium.launch(launchOptions);
  try {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      serviceWorkers: "block",
      ...options,
    });
    const page = await context.newPage();
    /** @param {string} route */
    const open = async (route) => {
      await page.goto(site.url + route);
      await page.locator("#first-paint").waitFor({ state: "detached" });
    };
    return await use({ page, site, open });
  } finally {
    await browser.close();
    await site.close();
  }
}

export const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/**
 * A narrow header keeps its links out of sight, for its menu.
 * @param {Page} page @param {string} name @returns {import("@playwright/test").Locator}
 */
export function headerLink(page, name) {
  return page.locator("header").getByRole("link", { name, exact: true, includeHidden: true }).first();
}

/** All that has been sent so far, as it went over the wire. @param {Site} site @returns {number} */
export function kilobytesSent(site) {
  return site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
}

/**
 * Plays 2048 moves that change the board, one task each.
 * @param {Page} page @param {number} count
 * @returns {Promise<number>} Mean milliseconds from a key to its move being saved and in the DOM.
 */
export function slide(page, count) {
  return page.evaluate(async (count) => {
    const keys = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
    const board = /** @type {Element} */ (document.querySelector(".board-table"));
    const channel = new MessageChannel();
    let [spent, played] = [0, 0];
    for (let turn = 0, idle = 0; played < count; turn++) {
      const [before, start] = [board.textContent, performance.now()];
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4], bubbles: true }));
      // The page renders in microtasks.
      for (let tick = 0; tick < 30; tick++) await null;
      const took = performance.now() - start;
      if (board.textContent !== before) [spent, played, idle] = [spent + took, played + 1, 0];
      else if (++idle > 4) throw new Error(`the game ended after ${played} moves`);
      await new Promise((resolve) => {
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(0);
      });
    }
    return spent / count;
  }, count);
}
