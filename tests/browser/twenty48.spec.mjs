import { readFileSync } from "node:fs";
import { ARROWS, boardLink, expect, PHONE, test } from "./support/fixtures.mjs";

const LONE_TILE = boardLink(0, 0, 0, 0, 0, 64);
const LONE_TILE_ENDS = { left: 4, up: 1, right: 7, down: 13 };
const loneTile = async (app) => (await app.tiles()).indexOf(64);

async function playToTheEnd(app, slide) {
  await app.open("/2048#seed=1&size=3");
  for (let turn = 0; !(await app.status.textContent()).includes("Game over"); turn++) await slide(turn % 4);
  const tiles = await app.tiles();
  expect(tiles).not.toContain(0);
  for (const key of ["r", "n", "Enter", "Space"]) await app.keys(key);
  await slide(0);
  expect(await app.tiles()).toEqual(tiles);
  await expect(app.best).toHaveText(await app.score.textContent());
  await app.expectDrawnToMatch();
}

const STEPS = [
  [-80, 0],
  [0, 80],
  [80, 0],
  [0, -80],
];

test("golden links give the same games as they do natively", async ({ app }) => {
  for (const { link, board, score } of JSON.parse(readFileSync("tests/fixtures/links-v1.json", "utf8"))) {
    await app.open(`/2048#${link}`);
    await expect.poll(() => app.tiles()).toEqual(board);
    await expect(app.score).toHaveText(String(score));
  }
});

test("an oblong board draws each slide where its table has it, and takes hints", async ({ app }) => {
  for (const [size, rows] of [
    ["4x2", 2],
    ["3x5", 5],
  ]) {
    await app.open(`/2048#seed=1&size=${size}`);
    await expect(app.board.getByRole("row")).toHaveCount(rows);
    await app.keys(ARROWS, ARROWS);
    await app.expectDrawnToMatch();
    await app.press("Hint");
    await expect(app.status).toContainText("Hint:");
  }
});

test("a whole game by keys", ({ app }) => playToTheEnd(app, (way) => app.keys(ARROWS[way])));

test("a whole game by mouse drags", ({ app, page }) =>
  playToTheEnd(app, async (way) => {
    const { x, y } = await app.centre();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + STEPS[way][0], y + STEPS[way][1]);
    await page.mouse.up();
  }));

test("a move that changes nothing adds no tile and nothing to undo", async ({ app }) => {
  await app.open(boardLink(2, 4));
  await app.keys("ArrowLeft", "ArrowUp");
  expect((await app.tiles()).filter(Boolean)).toEqual([2, 4]);
  await expect(app.button("Undo")).toHaveCount(0);
});

test("200 keys with no pause are all applied, in order", async ({ app, page }) => {
  const keys = Array.from({ length: 200 }, (_, index) => ARROWS[(index * index + (index >> 2)) % 4]);
  await app.open("/2048#seed=5&size=5");
  await app.keys(keys);
  await app.expectDrawnToMatch();
  const expected = await app.tiles();
  await app.open("/2048#seed=5&size=5");
  await expect(app.score).toHaveText("0");
  await page.evaluate((keys) => {
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }, keys);
  expect(await app.tiles()).toEqual(expected);
  await app.expectDrawnToMatch();
});

test("both tiles of a merge are part-way between their cells in mid-slide", async ({ app, page }) => {
  await app.open(boardLink(0, 0, 8, 8));
  const places = await page.evaluate(async () => {
    const tiles = [...document.querySelectorAll(".pieces .piece")];
    const { x, width } = document.querySelector(".board-table td").getBoundingClientRect();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    // Rendering runs in microtasks, so no time passes for the animations.
    for (let turn = 0; turn < 50; turn++) await null;
    for (const animation of document.getAnimations()) animation.currentTime = 30;
    return tiles.map((tile) => (tile.getBoundingClientRect().x - x) / width);
  });
  expect(places[0]).toBeGreaterThan(0.2);
  expect(places[0]).toBeLessThan(1.8);
  expect(places[1] / places[0]).toBeCloseTo(1.5, 1);
  await app.expectDrawnToMatch();
});

test("letter keys go by their place, on any layout", async ({ app, page }) => {
  for (const [code, key, way] of [
    ["KeyW", "z", "up"],
    ["KeyA", "ф", "left"],
    ["KeyS", "s", "down"],
    ["KeyD", "D", "right"],
    ["KeyH", "h", "left"],
    ["KeyJ", "j", "down"],
    ["KeyK", "k", "up"],
    ["KeyL", "l", "right"],
  ]) {
    await app.open(LONE_TILE);
    await expect.poll(() => loneTile(app)).toBe(5);
    await page.dispatchEvent("body", "keydown", { code, key });
    expect(await loneTile(app)).toBe(LONE_TILE_ENDS[way]);
  }
});

test("modifiers, fields, sheets and the single-key setting keep keys from the board", async ({ app, page }) => {
  await app.open(LONE_TILE);
  const leftToBrowser = await page.evaluate(() =>
    ["ctrlKey", "altKey", "metaKey"].map((modifier) =>
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "s", code: "KeyS", [modifier]: true, bubbles: true, cancelable: true }),
      ),
    ),
  );
  expect(leftToBrowser).toEqual([true, true, true]);
  await app.press("Settings");
  await app.keys("ArrowLeft");
  await page.getByRole("switch", { name: "Single-key shortcuts" }).click();
  await app.press("Open or import");
  await page.getByRole("textbox").pressSequentially("wasd");
  await expect(page.getByRole("textbox")).toHaveValue("wasd");
  await app.keys("Escape", "a");
  expect(await loneTile(app)).toBe(5);
  await app.keys("ArrowLeft");
  expect(await loneTile(app)).toBe(4);
});

test("a win is announced once, through a second 2048 and a reload", async ({ app }) => {
  await app.open(boardLink(1024, 1024, 0, 0, 1024, 0, 0, 0, 512, 512));
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText("You win");
  await app.press("Keep going");
  await app.keys("ArrowUp");
  expect((await app.tiles()).filter((tile) => tile === 2048)).toHaveLength(2);
  await expect(app.status).not.toContainText("You win");
  await app.reload();
  await expect(app.status).not.toContainText("You win");
  await expect(app.score).toHaveText("5120");
});

test("a win that leaves no move says both, and offers no going on", async ({ app }) => {
  await app.open(boardLink(1024, 1024, 8, 16, 32, 64, 128, 256, 8, 16, 32, 64, 32, 64, 128, 256));
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText(/You win.*Game over/);
  await expect(app.button("Keep going")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by swipes", ({ app }) => playToTheEnd(app, (way) => app.swipe(...STEPS[way])));

  test("the longer axis of a swipe wins", async ({ app }) => {
    for (const [degrees, way] of [
      [40, "right"],
      [50, "down"],
      [220, "left"],
      [230, "up"],
    ]) {
      await app.open(LONE_TILE);
      await expect.poll(() => loneTile(app)).toBe(5);
      await app.swipe(100 * Math.cos((degrees * Math.PI) / 180), 100 * Math.sin((degrees * Math.PI) / 180));
      await expect.poll(() => loneTile(app)).toBe(LONE_TILE_ENDS[way]);
    }
  });

  test("a swipe from a button below the board slides, and neither scrolls nor presses", async ({ app, page }) => {
    await app.open(LONE_TILE);
    const { x, y } = await app.button("New game").boundingBox();
    await app.swipe(0, -120, { x: x + 20, y: y + 20 });
    await expect.poll(() => loneTile(app)).toBe(LONE_TILE_ENDS.up);
    expect(
      await page.evaluate(() => [scrollY, getComputedStyle(document.documentElement).overscrollBehaviorY]),
    ).toEqual([0, "none"]);
  });

  test("a swipe counts while a thumb rests on the screen", async ({ app, page }) => {
    await app.open(LONE_TILE);
    const { x, y } = await app.centre();
    await app.touchBesideThumb({ x, y }, { x: x + 90, y });
    await expect(app.status).toContainText("Right");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("a tap and two fingers move nothing, and pinching zooms", async ({ app, page }) => {
    await app.open(LONE_TILE);
    const { x, y } = await app.centre();
    await page.touchscreen.tap(x, y);
    await app.touch(
      [
        { x: x - 20, y },
        { x: x - 140, y },
      ],
      [
        { x: x + 20, y },
        { x: x + 140, y },
      ],
    );
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
    expect(await loneTile(app)).toBe(5);
  });
});
