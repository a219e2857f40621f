// Opens the built site in a browser that keeps its data on disk, and times its tabs' main threads.
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../support/chromium.mjs";
import { serve } from "../../support/server.mjs";

/** A main thread is quiet once it has worked for less than `QUIET_WORK_MS` in `QUIET_MS`. */
const [QUIET_MS, QUIET_WORK_MS] = [250, 1];
const PATIENCE_MS = 300_000;

/** An element to wait for, and a pattern for its text. @typedef {[selector: string, text?: string]} Content */

/**
 * @typedef {object} Tab
 * @property {import("./page.mjs").Page} page
 * @property {(route: string, content: Content) => Promise<void>} open Goes there, and waits for the content.
 * @property {(content: Content) => Promise<string>} shown Waits for the content, and gives its text.
 * @property {() => Promise<number>} busyMs The main thread's time in tasks so far.
 * @property {() => Promise<number>} quiet Waits for the main thread to be quiet, and gives `busyMs`.
 */

/** @typedef {{ newTab: () => Promise<Tab>, close: () => Promise<void> }} Profile */

/**
 * A locator would do, but its script and its polling would count as the page's own work.
 * @param {import("./page.mjs").Page} page @param {Content} content @returns {Promise<string>}
 */
function shown(page, [selector, text = ""]) {
  return page.evaluate(
    ({ selector, text, patience }) =>
      new Promise((resolve, reject) => {
        const giveUp = () => reject(new Error(`no "${selector}" with /${text}/ in: ${document.body.textContent}`));
        const timer = setTimeout(giveUp, patience);
        const look = () => {
          if (document.getElementById("first-paint")) return;
          const texts = [...document.querySelectorAll(selector)].map((element) => element.textContent ?? "");
          const found = texts.find((words) => new RegExp(text).test(words));
          if (found === undefined) return;
          observer.disconnect();
          clearTimeout(timer);
          resolve(found);
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { childList: true, characterData: true, subtree: true });
        look();
      }),
    { selector, text, patience: PATIENCE_MS },
  );
}

/** @param {import("@playwright/test").BrowserContext} context @param {string} url @returns {Promise<Tab>} */
async function newTab(context, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  // The thread's own clock stands still while another process has its core.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  return {
    page,
    busyMs,
    shown: (content) => shown(page, content),
    open: async (route, content) => {
      await page.goto(url + route);
      await shown(page, content);
    },
    quiet: async () => {
      const deadline = performance.now() + PATIENCE_MS;
      for (let before = await busyMs(); performance.now() < deadline; ) {
        await pause(QUIET_MS);
        const now = await busyMs();
        if (now - before < QUIET_WORK_MS) return now;
        before = now;
      }
      throw new Error(`${page.url()} never fell quiet`);
    },
  };
}

/**
 * A new browser profile. That of `visit` is a private one, whose IndexedDB is in memory and has a small quota.
 * @param {import("@playwright/test").BrowserContextOptions} options @returns {Promise<Profile>}
 */
export async function openProfile(options = {}) {
  const site = await serve(process.env.DIST ?? "dist");
  // Given no folder, Playwright makes a temporary one, and removes it with the browser.
  const context = await chromium.launchPersistentContext("", {
    ...launchOptions,
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  return {
    newTab: () => newTab(context, site.url),
    close: async () => {
      await context.close();
      await site.close();
    },
  };
}
