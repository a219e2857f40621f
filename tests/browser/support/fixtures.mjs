import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/support/server.mjs";
import { clearStorage, storedRows } from "./storage.mjs";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(process.env.DIST ?? "work/site");
    await use(site);
    await site.close();
  },

  /** Errors that a test brings about on purpose. Any other console error fails it. */
  allowedErrors: [null, { option: true }],

  /** The same for one test, which adds its patterns to this list. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),

  context: async ({ context, site, allowedErrors, expectedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("request", (request) => {
      const isOurs = request
        .url()
        .replace(/^blob:/, "")
        .startsWith(new URL(site.url).origin);
      if (!isOurs && !request.url().startsWith("http://127.0.0.1:")) errors.push(`requested ${request.url()}`);
    });
    await use(context);
    const isAllowed = (error) => [allowedErrors, ...expectedErrors].some((pattern) => pattern?.test(error));
    expect(errors.filter((error) => !isAllowed(error))).toEqual([]);
  },

  app: async ({ page, site }, use) => use(new App(page, site)),
});

/** The site in one tab, by the names that players and screen readers know. */
export class App {
  constructor(page, site) {
    Object.assign(this, { page, site });
    this.board = page.getByRole("table", { name: "Board" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.score = page.getByLabel("Score", { exact: true });
    this.best = page.getByLabel("Best", { exact: true });
    this.turningPoint = page.getByRole("region", { name: "Turning point" });
  }

  async open(route) {
    await this.page.goto(this.site.url + route);
    await this.started();
    return this;
  }

  /** Holds back the files that match, until the function that it gives is called. */
  async hold(pattern) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route(pattern, (request) => released.then(() => request.continue()));
    return release;
  }

  /** Gives the test the page's clock. Downloads take real time, so a jump in it must not end them as stalled. */
  async installClock() {
    await this.page.clock.install();
    await this.page.addInitScript(() => {
      const { fetch } = window;
      window.fetch = (address, options) => fetch(address, { ...options, signal: null });
    });
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return this.page.locator("#first-paint").waitFor({ state: "detached" });
  }

  async secondTab(route) {
    return new App(await this.page.context().newPage(), this.site).open(route);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  column(number) {
    return this.page.locator(".board").getByRole("button", { name: `Column ${number}` });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Presses these in Options, and closes it. */
  choose(...names) {
    return this.press("Options", ...names, "Close");
  }

  /** A narrow header keeps Settings in its menu. */
  async openSettings() {
    if (this.page.viewportSize().width < 720) await this.press("Menu");
    await this.press("Settings");
  }

  /** Opens a past game's menu, and gives its button with this name. */
  async inMenu(card, name) {
    await card.getByRole("button", { name: "More" }).click();
    return card.getByRole("button", { name, exact: true });
  }

  async keys(...keys) {
    for (const key of keys.flat()) await this.page.keyboard.press(key);
  }

  cells() {
    return this.board.getByRole("cell").allTextContents();
  }

  async tiles() {
    return (await this.cells()).map((text) => Number(text) || 0);
  }

  async discCount() {
    return (await this.cells()).filter((text) => text !== "empty").length;
  }

  expectDiscs(count) {
    return expect.poll(() => this.discCount()).toBe(count);
  }

  /** Until every animation that ends has ended. */
  settled() {
    return this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          (animation) => animation.playState === "finished" || animation.effect.getTiming().iterations === Infinity,
        ),
    );
  }

  /** What the drawn pieces show in each cell, by where they are on the screen. */
  drawn() {
    return this.page.evaluate(() => {
      const pieces = [...document.querySelectorAll(".pieces .piece:not(.leaving)")].map((piece) => [
        piece.getBoundingClientRect(),
        piece.firstElementChild,
      ]);
      return [...document.querySelectorAll(".board-table td")].map((cell) => {
        const box = cell.getBoundingClientRect();
        const here = pieces.filter(([piece]) => Math.abs(piece.x - box.x) < 2 && Math.abs(piece.y - box.y) < 2);
        return (
          here.map(([, face]) => face.textContent || ["", "red", "yellow"][face.dataset.kind]).join("+") || "empty"
        );
      });
    });
  }

  async expectDrawnToMatch() {
    await this.settled();
    const cells = (await this.cells()).map((text) => text.replace(", winning", ""));
    expect(await this.drawn()).toEqual(cells);
    await expect(this.page.locator(".pieces .piece:not(.leaving)")).toHaveCount(
      cells.filter((text) => text !== "empty").length,
    );
  }

  /** Every key and value, as one text. */
  localStorage() {
    return this.page.evaluate(() => JSON.stringify({ ...localStorage }));
  }

  rows() {
    return this.page.evaluate(storedRows);
  }

  /** The stored values whose keys start with `prefix`. */
  async stored(prefix) {
    const rows = Object.values(await this.rows()).filter(({ key }) => key.startsWith(prefix));
    return rows.map(({ value, moves }) => (moves ? { ...JSON.parse(value).value, moves } : JSON.parse(value).value));
  }

  saves() {
    return this.stored("game:");
  }

  /** Opens this page again, with nothing stored. */
  async startAfresh() {
    const address = this.page.url();
    await this.page.goto(`${this.site.url}/icon.svg`);
    await this.page.evaluate(clearStorage);
    await this.page.goto(address);
    await this.started();
  }

  /** Opens a page in a browser that holds what a release left there. */
  async openWithReleased(fixture, route) {
    await this.page.goto(`${this.site.url}/icon.svg`);
    await this.page.evaluate(
      (stored) => {
        for (const [key, text] of Object.entries(stored)) localStorage.setItem(`fourfold:${key}`, text);
      },
      JSON.parse(readFileSync(`tests/fixtures/${fixture}.json`, "utf8")),
    );
    return this.open(route);
  }

  async importFile(contents) {
    await this.openSettings();
    await this.page.getByRole("dialog").getByRole("button", { name: "Open or import" }).click();
    const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    await this.page.getByLabel("Import a file").setInputFiles(file);
  }

  /** Real touch events, each finger going from its first point to its second. */
  async touch(...fingers) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const at = (share) =>
      fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.25, 0.5, 0.75, 1])
      await this.devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** A finger that goes from one point to another, while a thumb has been resting at the screen's edge. */
  async touchBesideThumb(from, to) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const [thumb, now] = [{ id: 0, x: 3, y: 300 }, Date.now() / 1000];
    // The finger is dated later, since an event cannot be dated before its page was opened.
    const send = (type, touchPoints, timestamp = now + 2) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    const at = (share) => ({ id: 1, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    await send("touchStart", [thumb], now);
    await send("touchStart", [thumb, at(0)]);
    for (const share of [0.1, 0.5, 1]) await send("touchMove", [thumb, at(share)]);
    await send("touchEnd", [at(1)]);
    await send("touchEnd", []);
  }

  async centre() {
    const box = await this.board.boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async swipe(across, down, from) {
    const start = from ?? (await this.centre());
    await this.touch([start, { x: start.x + across, y: start.y + down }]);
  }

  /** Presses what shares, with a clipboard that only remembers. */
  async shared(...names) {
    await this.page.evaluate(() => {
      window.copied = new Promise((resolve) => {
        navigator.clipboard.writeText = async (text) => resolve(text);
      });
    });
    await this.press(...names);
    return this.page.evaluate(() => window.copied);
  }

  async downloaded(...names) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(...names)]);
    return download.path();
  }
}

export const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A link to a 4×4 board that begins with these cells. */
export function boardLink(...cells) {
  return `/2048#board=${[...cells, ...Array(16 - cells.length).fill(0)]}&seed=1`;
}
