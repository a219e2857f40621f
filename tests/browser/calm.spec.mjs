// What a phone's play page shows and fetches, and what it leaves out.
import { ARROWS, boardLink, expect, PHONE, test } from "./support/fixtures.mjs";
import { playOut } from "./support/play.mjs";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

const DRAW = "547125662261271266215743771576315353334444";
const controls = (page) => page.locator(":is(a, button, select, input):not(.column, .slide-buttons *):visible");

/** Two real taps whose own times are this far apart, however slow the machine. */
async function tapTwice(app, control, gapMs) {
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await app.page.context().newCDPSession(app.page);
  app.tapTime = Math.max(Date.now() / 1000, (app.tapTime ?? 0) + 2);
  for (const timestamp of [app.tapTime, app.tapTime + gapMs / 1000]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  }
}

test("a game under way has at most 7 controls in 2048 and 8 in Connect Four", async ({ app, page }) => {
  await app.open("/2048#seed=1");
  await app.keys(ARROWS);
  await app.press("Undo");
  await expect(controls(page)).toHaveText(["Fourfold", "Menu", "New game", "Undo", "Redo", "Hint", "Options"]);

  await app.open("/connect-four?with=computer");
  await app.press("Pip");
  for (const discs of [2, 4]) {
    await app.keys("4");
    await app.expectDiscs(discs);
  }
  await app.press("Undo");
  await expect(controls(page)).toHaveText([
    "Fourfold",
    "Menu",
    "Pip Rookie",
    "New game",
    "Undo",
    "Redo",
    "Hint",
    "Options",
  ]);
});

test("a double tap drops one disc and begins one game, and slower taps, Undo and the mouse count twice", async ({
  app,
  page,
}) => {
  await app.open("/connect-four");
  await page.evaluate(() => {
    window.clicks = 0;
    // The guard swallows a click, so this counts the event before it.
    addEventListener("mouseup", () => window.clicks++, true);
  });
  const twice = async (control, gapMs) => {
    const before = await page.evaluate(() => window.clicks);
    await tapTwice(app, control, gapMs);
    await page.waitForFunction((before) => window.clicks === before + 2, before);
  };
  await twice(app.column(4), 60);
  expect(await app.discCount()).toBe(1);
  await twice(app.column(2), 400);
  expect(await app.discCount()).toBe(3);
  await twice(app.button("Undo"), 60);
  expect(await app.discCount()).toBe(1);
  await twice(app.button("New game"), 60);
  await expect(app.status).toContainText("Yellow to move");
  await app.column(7).dblclick();
  await app.expectDiscs(2);
});

test("the draws and the tiles' times show", async ({ app, page }) => {
  await app.open("/connect-four");
  await app.keys([...DRAW]);
  await expect(page.getByText("1 draw")).toBeInViewport({ ratio: 1 });
  expect((await page.getByText("1 draw").boundingBox()).width).toBeGreaterThan(20);

  await app.open("/2048#seed=1");
  await app.press("Options");
  await page.getByRole("switch", { name: "Clock" }).click();
  await app.press("Close");
  while (!(await app.tiles()).includes(128)) await app.keys(ARROWS);
  await expect(page.locator(".milestones .reached b")).toHaveText(/^\d+:\d\d$/);
  await expect(page.locator(".milestones .reached b")).toBeInViewport({ ratio: 1 });
});

test("nothing for study is fetched until a game has ended, and then only its own viewer", async ({ app, site }) => {
  const fetched = (name) => site.sent.some(({ path }) => path.includes(name));
  await app.open("/connect-four");
  await app.keys([..."121212"]);
  await app.choose();
  await expect.poll(() => fetched("play_2048") && fetched("split_home")).toBe(true);
  expect(["split_view", "split_learn", "library", "later"].filter(fetched)).toEqual([]);
  await app.keys("1");
  await expect.poll(() => fetched("view_connect_four")).toBe(true);
  expect(["view_2048", "split_learn"].filter(fetched)).toEqual([]);
});

test("a small child's hint is a picture with a few words, and a tap on any of them follows it", async ({
  app,
  page,
}) => {
  await app.open("/connect-four#moves=121272&vs=rookie&computer=yellow");
  await app.press("Hint");
  const bubble = page.getByText("Block here", { exact: true });
  const { x, y, width, height } = await bubble.boundingBox();
  await expect(page.locator(".mark.involved")).toHaveCount(3);
  await page.touchscreen.tap(x + width - 4, y + height / 2);
  const thirdRow = page.getByRole("table", { name: "Board" }).getByRole("row").nth(2);
  await expect(thirdRow.getByRole("cell").nth(1)).toHaveText("red");
});

test.describe("a trap in the wasm", () => {
  test.use({ allowedErrors: /unreachable/ });

  test("shows the crash dialog, from an event or a promise", async ({ app, page }) => {
    for (const how of ["event", "promise"]) {
      await page.goto("about:blank");
      await app.open(boardLink(2, 2));
      await page.evaluate((how) => {
        const trap = () => {
          throw new WebAssembly.RuntimeError("unreachable");
        };
        if (how === "event") queueMicrotask(trap);
        else Promise.resolve().then(trap);
      }, how);
      await expect(page.getByRole("dialog", { name: "Something went wrong" })).toBeVisible();
    }
  });
});

for (const language of ["de", "zh-Hans"]) {
  test(`at 320 px in ${language}, no word is broken and no button is alone on a row`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const brokenWords = (selector) =>
      page.locator(selector).evaluateAll((elements) =>
        elements.flatMap(({ firstChild: text }) =>
          [...(text?.data ?? "").matchAll(/[^\s，：]+/g)]
            .filter(({ 0: word, index }) => {
              const range = new Range();
              range.setStart(text, index);
              range.setEnd(text, index + word.length);
              return range.getClientRects().length > 1;
            })
            .map(([word]) => word),
        ),
      );
    await app.open(`/2048/daily?lang=${language}`);
    await page.locator(".board-table td").first().waitFor();
    await playOut(app);
    expect(await brokenWords(".stage :is(h2, .headline, .aim, .below .label)")).toEqual([]);

    await app.open("/games");
    await page.locator("[aria-expanded]").click();
    const tops = await page.locator(".commands button").evaluateAll((buttons) => buttons.map((it) => it.offsetTop));
    expect([...new Set(tops)].map((row) => tops.filter((top) => top === row).length)).toEqual([2, 4]);
    expect(await brokenWords(".past :is(h2, .label)")).toEqual([]);
  });
}

test("the home page fills a desktop's window", async ({ app, page }) => {
  await app.open("/");
  for (const [width, height] of [
    [1366, 650],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const today = await page.getByRole("region", { name: "Today" }).boundingBox();
    expect((today.y + today.height) / height).toBeGreaterThan(0.9);
    expect(today.y + today.height).toBeLessThanOrEqual(height);
  }
});
