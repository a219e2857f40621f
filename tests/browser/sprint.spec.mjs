import { ARROWS, expect, PHONE, test } from "./support/fixtures.mjs";
import { playTo } from "./support/play.mjs";

const SPRINT = "/2048#sprint=256&size=6";

/** @param {import("./support/fixtures.mjs").App} app */
const clock = (app) => app.page.getByLabel("Time", { exact: true });
/** @param {import("./support/fixtures.mjs").App} app */
const tileCount = async (app) => (await app.tiles()).filter(Boolean).length;

test("a run is timed through a reload, R starts the next, and the best is in the records", async ({ app, page }) => {
  await app.installClock();
  await app.open(SPRINT);
  await expect(clock(app)).toHaveText("0:00.00");
  await page.clock.pauseAt(Date.now() + 60_000);
  await playTo(app, 16);
  await page.clock.fastForward(12_340);
  await expect(clock(app)).toHaveText("0:12.34");
  await playTo(app, 128);
  await page.clock.fastForward(1000);
  await playTo(app, 256);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("256 in 0:13.34");

  await app.keys("r");
  await expect(clock(app)).toHaveText("0:00.00");
  await expect(app.best).toHaveText("0:13.34");
  await playTo(app, 16);
  const tiles = await app.tiles();
  await page.clock.fastForward(60_000);
  await page.clock.resume();
  await app.reload();
  await expect(clock(app)).toHaveText(/^1:\d\d\.\d\d$/);
  expect(await app.tiles()).toEqual(tiles);
  await playTo(app, 128);
  await expect(page.locator(".splits .behind")).toHaveText(/^\+/);

  await app.open("/games#show=records");
  await expect(page.locator("h3:text('Your best sprints') + ul")).toHaveText("0:13.34");
});

test("restarts among quick moves drop no key, and leave no past game", async ({ app, page }) => {
  await app.open("/2048");
  await app.press("Options", "Sprint");
  await expect(clock(app)).toBeVisible();
  for (let run = 0; run < 5; run++) await app.keys(ARROWS, "r");
  // Two tiles can always slide at least one way along each axis.
  await app.keys(ARROWS);
  const tiles = await app.tiles();
  await expect.poll(async () => (await app.saves()).map((save) => save.moves?.length >= 2)).toEqual([true]);
  expect(await app.tiles()).toEqual(tiles);
  await app.expectDrawnToMatch();
  await app.open("/games");
  await expect(page.getByRole("main")).toContainText("Past games");
  await expect(page.getByRole("button", { name: "More" })).toHaveCount(0);
});

test("a move is timed from its key, however long the page takes to get to it", async ({ app, page }) => {
  await app.installClock();
  await app.open(SPRINT);
  await expect(clock(app)).toHaveText("0:00.00");
  await page.clock.pauseAt(Date.now() + 60_000);
  await playTo(app, 16);
  await page.clock.fastForward(2000);
  await page.evaluate(() =>
    Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { get: () => performance.now() - 250 }),
  );
  await playTo(app, 256);
  await expect(clock(app)).toHaveText("0:01.75");
});

test("until its own screen has come, a sprint shows no plain game and takes moves and R", async ({ app, page }) => {
  const release = await app.hold(/extras/);
  await app.open(SPRINT);
  await expect(page.locator(".toolbar")).toHaveText("Options");
  await expect(page.locator(".top")).not.toContainText("Score");
  await playTo(app, 32);
  await app.keys("r");
  await expect.poll(() => tileCount(app)).toBe(2);
  release();
  await expect(clock(app)).toHaveText("0:00.00");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the time fits its box over a low board", async ({ app }) => {
    await app.open("/2048#sprint=128&size=4x2");
    await expect(clock(app)).toHaveText("0:00.00");
    expect(await clock(app).evaluate((time) => time.scrollWidth - time.clientWidth)).toBe(0);
  });

  test("one tap restarts while the clock is running", async ({ app }) => {
    await app.open(SPRINT);
    await expect(clock(app)).toHaveText("0:00.00");
    await app.swipe(-80, 0);
    await app.swipe(80, 0);
    await expect(clock(app)).not.toHaveText("0:00.00");
    await app.button("Restart").tap();
    await expect(clock(app)).toHaveText("0:00.00");
    expect(await tileCount(app)).toBe(2);
  });
});
