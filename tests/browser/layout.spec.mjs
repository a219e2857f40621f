import { boardLink, expect, test } from "./support/fixtures.mjs";
import { SCREENS } from "./support/screens.mjs";
import { MISSED_BLOCK, THREE_CARDS } from "./support/study.mjs";

/** 1366×650 at 200% zoom. */
const ZOOMED = [683, 325];

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
const PARTS = "header, .top, .board, .below";

for (const [width, height] of [...SCREENS, ZOOMED]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("each game fits, has large targets, and holds still", async ({ app, page }) => {
      for (const [link, keys] of [
        ["/connect-four#moves=121212", ["1"]],
        ["/connect-four#moves=12121&size=8x7&vs=beginner", []],
        ["/connect-four#size=9x6", ["9"]],
        ["/connect-four?with=computer", []],
        [boardLink(1024, 1024, 512, 512), ["ArrowLeft"]],
        ["/2048#seed=1&size=6", ["ArrowLeft", "ArrowUp"]],
        ["/2048#seed=1&size=4x2", ["ArrowLeft", "ArrowUp"]],
        ["/2048#seed=1&size=2x6", ["ArrowLeft", "ArrowUp"]],
        ["/2048#sprint=512", ["ArrowLeft", "ArrowRight"]],
      ]) {
        await page.goto("about:blank");
        await app.open(link);
        const before = await boxes(page, PARTS);
        await app.keys(keys);
        await app.settled();
        expect(await boxes(page, PARTS), link).toEqual(before);
        expect(
          await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
        ).toEqual([width, height]);
        for (const box of await boxes(
          page,
          ":is(header, .stage) :is(a, button):not(.column, .slide-buttons *):visible",
        )) {
          expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
          expect(box.right).toBeLessThanOrEqual(width);
        }
      }
    });

    test("a notice covers no control, score or tile, and Escape closes it", async ({ app, page }) => {
      for (const route of ["/connect-four#moves=4444444", "/2048#seed=x"]) {
        await app.open(route);
        const [notice] = await boxes(page, ".notice");
        const parts = await boxes(
          page,
          ":is(header, .stage) :is(a, button, .tally, .score, .field):not(.slide-buttons *):visible",
        );
        const overlaps = (box) =>
          box.left < notice.right && notice.left < box.right && box.top < notice.bottom - 1 && notice.top < box.bottom;
        expect(parts.filter(overlaps), route).toEqual([]);
        await app.keys("Escape");
        await expect(app.alert).toHaveCount(0);
      }
    });

    test("the first paint, before the wasm, has each part where the app puts it", async ({ app, page, site }) => {
      for (const [route, parts] of [
        ["/connect-four/", PARTS],
        ["/2048/", PARTS],
        ["/", "header, h1, .card"],
      ]) {
        const release = await app.hold("**/*.wasm");
        await page.goto(site.url + route, { waitUntil: "domcontentloaded" });
        await page.waitForFunction(() => document.styleSheets.length > 0);
        const painted = await boxes(page, parts);
        release();
        await app.started();
        expect(await boxes(page, parts)).toEqual(painted);
      }
    });
  });
}

test("each study page's board, status and main controls are in view at every size", async ({ app, page }) => {
  const steps = ["Review", "Analysis", "Previous", "Play", "Next"];
  for (const [route, names] of [
    [MISSED_BLOCK, [...steps, "Try again"]],
    [THREE_CARDS[2048], [...steps, "Try again"]],
    ["/connect-four/analysis#moves=4453", [...steps, "Edit"]],
    ["/2048/replay#seed=7&moves=LDRD", steps],
    ["/2048/analysis#seed=7&size=2x6&edit=", ["Cancel", "Analyse"]],
    ["/connect-four/analysis#moves=4453&edit=", ["Cancel", "Analyse"]],
    ["/2048/analysis#seed=7&edit=", ["Cancel", "Analyse"]],
    ["/learn#road=256", ["Hint"]],
    ["/learn#road=16384", ["Hint"]],
    ["/practice", ["Hint", "Show answer"]],
  ]) {
    await app.open(route);
    const parts = names
      .map((name) => app.button(name))
      .reduce((all, it) => all.or(it), page.locator(".board, .status"));
    await expect(parts).toHaveCount(names.length + 2);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const outside = await parts.evaluateAll((elements) =>
        elements
          .filter((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          })
          .map((element) => `${element.className}: ${element.textContent.slice(0, 30)}`),
      );
      const where = `${route} at ${width}×${height}`;
      expect.soft(outside, where).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
    }
  }
});

test("every number fits its tile on the smallest screen, with its own colour and 4.5:1 contrast", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(`/2048#board=${Array.from({ length: 36 }, (_, index) => 2 ** (index + 1))}`);
  const tiles = await page.locator(".piece i").evaluateAll((faces) =>
    faces.map((face) => {
      const text = document.createRange();
      text.selectNodeContents(face);
      const { color, backgroundColor } = getComputedStyle(face);
      return { color, backgroundColor, spare: face.clientWidth - text.getBoundingClientRect().width };
    }),
  );
  const luminance = (color) => {
    const [red, green, blue] = color
      .match(/\d+/g)
      .map((part) => (part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  expect(new Set(tiles.map((tile) => tile.backgroundColor)).size).toBe(18);
  for (const { color, backgroundColor, spare } of tiles) {
    const ratio = luminance(color) / luminance(backgroundColor);
    expect(Math.max(ratio, 1 / ratio)).toBeGreaterThanOrEqual(4.5);
    expect(spare).toBeGreaterThan(2);
  }
});

test("a chosen theme is in place before the wasm has come", async ({ app, page }) => {
  await app.open("/");
  await app.press("Settings", "Dark");
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(27, 23, 19)");
});

test("with reduced motion nothing travels", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    window.transforms = [];
    Element.prototype.animate = function (frames, timing) {
      window.transforms.push(...frames.map((frame) => frame.transform ?? "none"));
      return animate.call(this, frames, timing);
    };
    addEventListener("animationstart", ({ target }) => {
      const frames = target.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
      window.transforms.push(...frames.map((frame) => frame.transform ?? "none"));
    });
  });
  await app.open(boardLink(0, 2, 2));
  await app.keys("ArrowLeft", "ArrowUp", "Control+z");
  await app.expectDrawnToMatch();
  await app.link("Connect Four").click();
  await app.column(4).click();
  await app.press("New game");
  expect(new Set(await page.evaluate(() => window.transforms))).toEqual(new Set(["none"]));
});
