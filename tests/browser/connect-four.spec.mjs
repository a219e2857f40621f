import { expect, PHONE, test } from "./support/fixtures.mjs";

const DRAW = "547125662261271266215743771576315353334444";

test("a game by mouse is won, marked, tallied, and then ignores input", async ({ app, page }) => {
  await app.open("/connect-four");
  await expect(app.status).toContainText("Red to move");
  for (const column of "112244553") await app.column(column).click();
  await expect(app.status).toContainText("Red wins");
  const cells = await app.cells();
  expect(cells.slice(35)).toEqual([...Array(5).fill("red, winning"), "empty", "empty"]);
  await expect(page.locator(".lines path")).toHaveCount(1);
  await expect(page.locator(".mark.dimmed")).toHaveCount(4);
  await app.column(7).click({ force: true });
  await app.keys("6");
  expect(await app.cells()).toEqual(cells);

  const tally = page.getByRole("group", { name: "Match" });
  await app.press("New game");
  await expect(app.status).toContainText("Yellow to move");
  await expect(tally).toHaveText("Red 1 – Yellow 0");
  await app.expectDrawnToMatch();
  await app.reload();
  await expect(tally).toHaveText("Red 1 – Yellow 0");
  await app.press("Options", "New match");
  await expect(tally).toHaveText("Red 0 – Yellow 0");
});

test("a full board by number keys is a draw", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys([...DRAW]);
  await expect(app.status).toContainText("Draw");
  await app.expectDrawnToMatch();
});

test("arrows aim, and Enter and Space drop one disc each", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys("Enter", "ArrowRight", "Space", "ArrowLeft", "ArrowLeft", "Enter");
  expect((await app.cells()).slice(35)).toEqual(["empty", "empty", "red", "red", "yellow", "empty", "empty"]);
  await expect(app.column(3)).toBeFocused();
});

test("a full column is disabled, keeps the focus and does not pass the turn", async ({ app }) => {
  await app.open("/connect-four");
  await app.keys([..."44444"]);
  await app.column(4).focus();
  await app.keys("Enter", "Enter");
  await expect(app.column(4)).toHaveAttribute("aria-disabled", "true");
  await expect(app.column(4)).toBeFocused();
  await expect(app.status).toContainText("Red to move");
  await app.expectDiscs(6);
});

test("a disc falls behind the front, and a second drop does not stop it", async ({ app, page }) => {
  await app.open("/connect-four");
  const heights = await page.evaluate(async () => {
    const columns = document.querySelectorAll(".column");
    columns[0].click();
    await new Promise(requestAnimationFrame);
    const disc = document.querySelector(".pieces .piece");
    const [fall] = disc.getAnimations();
    fall.pause();
    columns[1].click();
    await new Promise(requestAnimationFrame);
    return [0, 100, 200, 300].map((time) => {
      fall.currentTime = time;
      return disc.getBoundingClientRect().y;
    });
  });
  const steps = heights.slice(1).map((height, index) => height - heights[index]);
  expect(steps[0]).toBeGreaterThan(0);
  expect(steps[1]).toBeGreaterThan(steps[0] * 2);
  expect(steps[2]).toBeGreaterThan(steps[1]);
});

test("links set the size and who moved first, and the sheet offers the sizes", async ({ app }) => {
  await app.open("/connect-four/#moves=8&size=8x7&first=yellow");
  await expect(app.board.getByRole("row")).toHaveCount(7);
  expect((await app.cells())[55]).toBe("yellow");
  await app.press("Options", "5×4", "Close");
  expect(await app.cells()).toEqual(Array(20).fill("empty"));
  await app.expectDrawnToMatch();
});

for (const [link, cause] of [
  ["vs=a<b>x", "“a<b>x”"],
  ["mvoes=44", "means nothing"],
]) {
  test(`the link ${link} says why it cannot be opened`, async ({ app }) => {
    await app.open(`/connect-four#${link}`);
    await expect(app.alert).toContainText(cause);
    await app.keys("4");
    await app.expectDiscs(1);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each tap drops one disc, to the end of a game", async ({ app }) => {
    await app.open("/connect-four");
    for (const column of "1212121") await app.column(column).tap();
    await expect(app.status).toContainText("Red wins");
    await app.expectDiscs(7);
  });
});

test("a disc played before the wasm has come drops after it, but never into a game under way", async ({
  app,
  page,
  site,
}) => {
  for (const [column, then] of [
    [2, []],
    [5, ["1"]],
  ]) {
    const release = await app.hold("**/*.wasm");
    await page.goto(`${site.url}/connect-four/`, { waitUntil: "domcontentloaded" });
    await app.keys("7");
    await expect(page.locator(".ghost")).toHaveClass(/shown/);
    await page.locator(".column").nth(column).click();
    release();
    await app.started();
    await app.expectDiscs(1);
    await app.keys(then);
  }
  expect((await app.cells()).slice(35)).toEqual(["yellow", "empty", "red", "empty", "empty", "empty", "empty"]);
  await app.expectDiscs(2);
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("a touch that slides, or is made beside a resting thumb, drops one disc where it ends", async ({ app }) => {
    await app.open("/connect-four");
    const over = async (column, down = 0) => {
      const { x, y, width, height } = await app.column(column).boundingBox();
      return { x: x + width / 2, y: y + height / 2 + down };
    };
    await app.touch([await over(1), await over(1, 10)]);
    await app.touch([await over(2, -90), await over(2, 60)]);
    await app.touch([await over(7), await over(3)]);
    await app.touchBesideThumb(await over(4), await over(4));
    // Sliding off the board takes it back.
    await app.touch([await over(5), await over(5, 270)]);
    await app.touch([await over(6), await over(6, 3)]);
    await app.expectDiscs(5);
    expect((await app.cells()).slice(-7).join()).toBe("red,yellow,red,yellow,empty,red,empty");
  });

  test("zoomed in, a drag looks around and drops nothing", async ({ app, page }) => {
    await app.open("/connect-four");
    const [at, left] = [(x) => ({ x, y: 300 }), () => page.evaluate(() => visualViewport.offsetLeft)];
    await app.touch([at(175), at(55)], [at(215), at(335)]);
    await expect.poll(left).toBeGreaterThan(0);
    const before = await left();
    await app.touch([at(250), at(120)]);
    await expect.poll(left).toBeGreaterThan(before);
    await app.expectDiscs(0);
  });
});
