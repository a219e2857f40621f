import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/fixtures.mjs";

const LONG_2048_GAME = JSON.parse(readFileSync("tests/fixtures/links-v1.json", "utf8"))[2].link;
/** Yellow fails to block column 4 on move 6. */
const MISSED_BLOCK = "/connect-four/review#moves=1122374";
const SIZES = ["320x568", "390x664", "390x844", "844x390", "768x1024", "1366x650", "1920x1080"];

const keyMoments = (page) => page.getByRole("list", { name: "Key moments" }).getByRole("listitem");

async function judged(app) {
  await expect(app.turningPoint).toBeVisible();
  await expect(app.page.getByRole("progressbar")).toHaveCount(0);
}

async function storedDrills(app) {
  return app.stored("progress:drill:");
}

test("an error is shown before it was made, with both moves drawn, and a wrong retry is refuted", async ({
  app,
  page,
}) => {
  await app.open(MISSED_BLOCK);
  await judged(app);
  await expect(keyMoments(page).first()).toContainText("move 6");
  await expect(app.status).toContainText("Move 6");
  await app.expectDiscs(5);
  await expect(page.locator(".mark.played")).toHaveCount(1);
  await expect(page.locator(".mark.suggested")).toHaveCount(1);

  await app.press("Try again");
  await expect(page.locator(".chart, .move-list, .moments, .mark:not(.last), .figures")).toHaveCount(0);
  await expect(app.turningPoint).toHaveCount(0);
  await app.keys("6");
  await expect(app.status).toContainText("Not that one");
  await app.expectDiscs(7);
  expect(await app.cells()).toContain("red, winning");
  await app.press("Try again");
  await app.expectDiscs(5);
  await app.press("Show answer");
  await expect(app.status).toContainText("Answer shown The move to find was column 4.");
  await app.press("Back to the game", "Try again");
  await app.keys("4");
  await expect(app.status).toContainText("That is the move");
  await expect(app.status).not.toContainText("column 7");
  await expect(page.getByRole("link", { name: /^Lesson/ })).toHaveAttribute("href", /learn#lesson=four$/);
});

test("only the player's own errors become drills, which come back at growing intervals", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await app.open(MISSED_BLOCK);
  await judged(app);
  expect(await storedDrills(app)).toEqual([]);

  await app.open(`${MISSED_BLOCK.replace("review", "replay")}&me=yellow`);
  await app.link("Review this game").click();
  await page.getByRole("link", { name: /^Practise \d drill/ }).click();
  const drills = (await storedDrills(app)).sort((one, other) => one.position.length - other.position.length);
  expect(drills.map((drill) => drill.position)).toContain("moves=11223");
  expect(drills.filter((drill) => drill.position.match(/\d/g).length % 2 === 0)).toEqual([]);
  for (const [tomorrow, comesBack] of [
    ["2027-03-02", "1 day"],
    ["2027-03-03", "3 days"],
  ]) {
    for (const drill of drills) {
      await expect(app.status).toContainText("Play your answer");
      await app.keys(drill.better.at(-1));
      await expect(app.status).toContainText(`comes back in ${comesBack}`);
      await app.press("Next drill");
    }
    await expect(app.status).toContainText("No drills are due");
    await page.clock.setFixedTime(new Date(`${tomorrow}T12:00:00`));
    await app.reload();
  }
  await expect(app.status).toContainText("The next comes back in 2 days");
});

test("a released drill still shows its sentence, and hints come in steps", async ({ app, page }) => {
  const stored = Object.entries(JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8")));
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await app.open("/");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(`fourfold:${key}`, text),
    stored.find(([key]) => key.startsWith("drill:")),
  );
  await app.open("/connect-four/drills");
  await app.press("Hint");
  await expect(app.status).toContainText("Play column 4.");
  await app.keys("4");
  await expect(app.status).toContainText("In the game: Red can now play column 4 and make two threats");
  await expect(app.status).toContainText("comes back in 1 day");
});

test("a review is stepped by keys, buttons and the chart, and a tried move has values", async ({ app, page }) => {
  await app.open(MISSED_BLOCK);
  await judged(app);
  await app.keys("Home", "ArrowRight", "ArrowRight");
  await app.expectDiscs(2);
  await app.press("Next", "End", "Previous");
  await app.expectDiscs(6);
  const chart = page.getByRole("slider", { name: "Move" });
  await chart.click({ position: { x: 4, y: 20 } });
  await app.expectDiscs(0);
  await expect(chart).toHaveAttribute("aria-valuetext", /Move 0 of 7\. Red can/);
  await app.column(4).click();
  await expect(app.status).toContainText("Trying other moves");
  await expect(page.getByRole("button", { name: /^Column \d, Loss/ })).toHaveCount(7);
  await app.press("Back to the game", "Next moment");
  await expect(app.status).toContainText(/Blunder|Mistake/);
});

test("End goes to the end of the line on show, not of the game", async ({ app, page }) => {
  await app.open("/connect-four/replay#moves=1");
  await app.keys("Home");
  await app.keys([..."4455"]);
  await app.press("Previous", "Previous", "End");
  await app.expectDiscs(4);
  await app.open("/connect-four/review#moves=11223777664");
  await judged(app);
  await app.keys("Home");
  await keyMoments(page).filter({ hasText: "move 6" }).click();
  await app.press("Show the line");
  const steps = Number((await app.status.textContent()).match(/step \d+ of (\d+)/)[1]);
  await app.keys("ArrowLeft", "End");
  await expect(app.status).toContainText(`step ${steps} of ${steps}`);
  await app.expectDiscs(5 + steps);
});

test("Try again is in view at every size, in both games", async ({ app, page }) => {
  for (const route of [MISSED_BLOCK, `/2048/review#${LONG_2048_GAME}`]) {
    await app.open(route);
    await judged(app);
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await expect(app.button("Try again"), size).toBeInViewport({ ratio: 1 });
      await expect(app.board, size).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), size).toBeLessThanOrEqual(width);
    }
  }
});

test("no review is promised for a game with no moves, or on a board that is not judged", async ({ app, page }) => {
  for (const [link, why] of [
    ["seed=1", /no moves yet/],
    ["seed=1&size=3&moves=LD", /4×4/],
  ]) {
    for (const route of ["review", "replay"]) {
      await app.open(`/2048/${route}#${link}`);
      await expect(page.locator(".lead")).toContainText(why);
      await expect(app.link("Review this game")).toHaveCount(0);
      await expect(app.turningPoint).toHaveCount(0);
    }
  }
});

test("a review can be cancelled and carried on", async ({ app, page }) => {
  await app.open("/connect-four/review#moves=12345678&size=9x6");
  await app.press("Cancel");
  await expect(page.getByText("Stopped.")).toBeVisible();
  await app.press("Carry on");
  await expect(app.turningPoint).toBeVisible({ timeout: 120_000 });
});

test("moves tried past a 2048 game's end do not foretell its tiles", async ({ app }) => {
  const moves = ["a", "s", "d", "w", "a", "s"];
  await app.open("/2048#seed=7&moves=LURD");
  await app.keys(moves);
  const played = await app.tiles();
  await app.open("/2048/replay#seed=7&moves=LURD");
  await app.keys(moves);
  await expect(app.status).toContainText("Trying other moves");
  expect(await app.tiles()).not.toEqual(played);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 2048 review lists its key moments, marks its tiles and leads to its drills", async ({ app, page }) => {
    await app.open(`/2048/review#${LONG_2048_GAME}&me=player`);
    await judged(app);
    const moments = await keyMoments(page).allTextContents();
    expect(moments.length).toBeGreaterThanOrEqual(3);
    expect(moments.length).toBeLessThanOrEqual(6);
    for (const moment of moments) expect(moment).toMatch(/move [\d,]+ \w+/);
    await expect(page.locator(".chart .heights")).toContainText("100%");
    await expect(page.locator(".chart .drawn b").first()).toHaveText(/^\d{3,}$/);
    await expect(page.locator(".pointer[data-direction]")).toHaveCount(2);
    await page.getByRole("link", { name: /^Practise \d drill/ }).click();
    const start = await app.tiles();
    const drill = (await storedDrills(app)).find((drill) => drill.position.startsWith(`board=${start}&`));
    for (const letter of [..."LURD"].filter((letter) => !drill.better.includes(letter))) {
      await app.keys({ L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown" }[letter]);
    }
    await expect(app.status).toContainText(/Not that one (?!Working)/);
    expect(await app.tiles()).not.toEqual(start);
    await app.press("Try again");
    await expect.poll(() => app.tiles()).toEqual(start);
    await app.expectDrawnToMatch();
    await app.press("Show answer");
    await expect(app.status).toContainText("Answer shown");
  });

  test("a finger scrolls over the board and drags the chart, and swipes only once asked to", async ({ app, page }) => {
    await app.open(`/2048/replay#${LONG_2048_GAME}`);
    await app.press("Start");
    const [start, chart] = [await app.tiles(), page.getByRole("slider", { name: "Move" })];
    const box = await chart.boundingBox();
    const along = (share) => ({ x: box.x + box.width * share, y: box.y + box.height / 2 });
    await app.touch([along(0.3), along(0.5)]);
    const half = Number(await chart.getAttribute("max")) / 2;
    await expect.poll(async () => Math.abs((await chart.inputValue()) / half - 1)).toBeLessThan(0.02);

    await app.press("Start");
    await app.swipe(0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await app.tiles()).toEqual(start);
    await app.press("Try other moves");
    await app.board.scrollIntoViewIfNeeded();
    for (const across of [-80, 80]) await app.swipe(across, 0);
    await expect.poll(() => app.tiles()).not.toEqual(start);
  });
});
