import { readFile } from "node:fs/promises";
import { ARROWS, expect, PHONE, test } from "./support/fixtures.mjs";
import { putRows } from "./support/storage.mjs";
import { drillsLink, showWholeAnswer } from "./support/study.mjs";

const step = (page, name) => page.getByRole("region").getByRole("link", { name });
const upNext = (page) => step(page, /(Start|Continue)$/);

/** Stores a record of progress, and opens the page again. */
async function store(app, key, value) {
  const row = { key: `progress:${key}`, revision: Date.now() + 1000, moves: "", terms: [], counts: [] };
  await app.page.evaluate(putRows, [{ ...row, value: JSON.stringify({ version: 1, value }) }]);
  await app.reload();
}

/** Plays a column once the board has this many discs and asks for a move. */
async function drop(app, column, discs) {
  await app.expectDiscs(discs);
  await app.column(column).click();
}

test("a newcomer sees a path for each game, with one step to take next", async ({ app, page }) => {
  await app.open("/learn");
  for (const game of ["Connect Four", "2048"]) {
    const lessons = page.getByRole("region", { name: game }).getByRole("list").first();
    await expect(lessons.getByRole("link")).toHaveCount(8);
  }
  await expect(upNext(page)).toHaveText([/Making and blocking four.*Start/, /Merging.*Start/]);
  await expect(upNext(page).locator(".picture")).toHaveCount(2);
  await step(page, "The chain").click();
  await expect(page.getByRole("heading", { name: "The chain" })).toBeInViewport();
  await page.goBack();
  await expect(upNext(page)).toHaveCount(2);
});

test("a wrong move is shown failing, and a finished lesson is saved and exported", async ({ app, page }) => {
  await app.open("/learn#lesson=four");
  await store(app, "lesson:four", [1, 2]);
  await drop(app, 4, 6);
  await expect(app.status).toContainText("Yellow plays column 3 and makes four");
  await app.expectDiscs(8);
  await app.press("Try again");
  await drop(app, 3, 6);
  await app.press("Next");
  await expect(page.locator(":focus")).toContainText("Yellow has a threat here too");
  await drop(app, 5, 12);
  await app.press("Next");
  await drop(app, 1, 16);
  await expect(app.status).toContainText("You have finished this lesson");
  await app.link("Next lesson").click();
  await expect(page.getByRole("heading", { name: "The centre" })).toBeVisible();

  await app.link("All lessons").click();
  await expect(upNext(page).first()).toContainText("The centre");
  const exported = await readFile(await app.downloaded("Settings", "Export everything"));
  await app.startAfresh();
  await store(app, "lesson:centre", [2]);
  await app.importFile(exported);
  await expect.poll(() => app.stored("progress:lesson:four")).toEqual([[1, 2, 3, 4, 5]]);
  await app.open("/learn");
  await expect(step(page, "Making and blocking four")).toContainText("Finished");
  await expect(step(page, "The centre")).toContainText("1 of 5 solved");
});

test("an answer that was shown counts only once the player has played it", async ({ app }) => {
  await app.open("/learn#lesson=corner&part=3");
  await expect(app.board).toBeVisible();
  await app.keys("ArrowRight");
  await expect(app.status).toContainText("128");
  await expect.poll(async () => (await app.tiles()).slice(12)).toEqual([2, 0, 128, 32]);
  await app.press("Try again", "Show answer");
  await expect(app.button("Now you try")).toBeVisible();
  await expect(app.button("Exercise 3")).toBeVisible();
  await app.press("Now you try");
  await app.keys("ArrowLeft");
  await expect(app.button("Exercise 3, solved")).toBeVisible();
});

test("the errors in a reviewed game choose the lesson, and its drills come first", async ({ app, page }) => {
  await app.open("/connect-four/review#moves=44551326&me=red");
  await expect(drillsLink(page)).toBeVisible();
  await expect(app.link("Lesson: Two threats at once")).toBeVisible();
  await app.open("/learn");
  await expect(upNext(page)).toHaveText([/Two threats at once.*error/, /Merging/]);
  await app.link("Today’s practice").click();
  await expect(page.getByRole("heading", { name: "1 of 5: From your own game" })).toBeVisible();
  await app.expectDiscs(4);
});

test("today's practice goes across both games' boards to a finish, which lasts the day", async ({ app, page }) => {
  const task = (number) => page.getByRole("heading", { name: new RegExp(`^${number} of 5`) });
  const finish = page.getByRole("heading", { name: "Done for today" });
  await app.installClock();
  await page.clock.setSystemTime(new Date("2027-03-01T12:00:00"));
  await app.open("/practice");
  const cellCounts = new Set();
  for (const number of [1, 2, 3, 4, 5]) {
    await expect(task(number)).toBeVisible();
    cellCounts.add((await app.cells()).length);
    await app.expectDrawnToMatch();
    await showWholeAnswer(app);
    await app.expectDrawnToMatch();
    await app.button(number < 5 ? "Next" : "Finish").press("Enter");
    // A second Enter must not give the next task away.
    await expect(page.locator("main:focus-within")).toBeVisible();
    await expect(page.locator("button:focus")).toHaveCount(0);
  }
  expect(cellCounts).toEqual(new Set([42, 16]));
  await expect(finish).toBeVisible();
  await expect(page.getByText("0 of 5")).toBeVisible();
  await app.reload();
  await expect(finish).toBeVisible();
  await page.clock.setSystemTime(new Date("2027-03-02T12:00:00"));
  await app.reload();
  await expect(task(1)).toBeVisible();
});

test("Road to 2048 starts from a big tile, and the path gives the success rate", async ({ app, page }) => {
  await app.open("/learn");
  await step(page, "From 256 to 512").click();
  await expect.poll(() => app.tiles()).toContain(256);
  await app.keys("ArrowLeft");
  await app.press("Give up");
  await page.goBack();
  await expect(step(page, "From 256 to 512")).toContainText("0%: 0 of 1");
});

test("the Road goes on to 32768 in two formations, with the engine's rate beside the player's", async ({
  app,
  page,
}) => {
  await app.open("/learn");
  await expect(page.getByRole("heading", { name: "The snake" })).toHaveCount(0);
  await step(page, "On to 32768").click();
  await app.press("32768", "The snake");
  await expect(page).toHaveURL(/road=16384&formation=snake/);
  await expect(app.status).toContainText(/The engine made it in \d+% of/);
  await app.keys("ArrowLeft");
  await app.reload();
  await expect.poll(async () => (await app.tiles()).slice(12)).toEqual([16384, 8192, 4096, 2048]);
  await app.press("Give up");
  await app.link("All lessons").click();
  await expect(step(page, "From 16384 to 32768")).toHaveText([/32768 Engine \d+%/, /0%: 0 of 1\sEngine \d+%/]);
});

test("the opening trainer gives the book's verdict, and plays five moves", async ({ app }) => {
  await app.installClock();
  await app.open("/learn#lesson=opening&part=6");
  await drop(app, 3, 0);
  await expect(app.status).toContainText("Yellow can hold a draw");
  await app.press("Try again");
  await drop(app, 4, 0);
  await app.expectDiscs(2);
  await showWholeAnswer(app);
  // A careless reply can let Red make four with the fourth disc.
  expect([7, 9]).toContain(await app.discCount());
});

test("a play-out has hints, outlives a reload, and counts when the 2048 is made", async ({ app }) => {
  await app.open("/learn#lesson=finish&part=5");
  await expect(app.button("Hint")).toBeVisible();
  const start = await app.tiles();
  await app.keys(ARROWS.slice(0, 2));
  await app.press("Hint");
  await expect(app.status).toContainText(/Left|Right|Down/);
  const board = await app.tiles();
  expect(board).not.toEqual(start);
  await app.reload();
  await expect.poll(() => app.tiles()).toEqual(board);

  await app.press("Give up");
  await expect.poll(() => app.tiles()).toEqual(start);
  await app.button("Bring back that try").press("Enter");
  await expect.poll(() => app.tiles()).toEqual(board);

  await store(app, "play-out:whole-way", [...Array(12).fill(0), 1024, 1024, 0, 0]);
  await expect(app.button("Hint")).toBeVisible();
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText("You made the 2048");
  await expect(app.button("Exercise 5, solved")).toBeVisible();
});

test("a link to a lesson or an exercise that does not exist says so", async ({ app }) => {
  await app.open("/learn#lesson=castling");
  await expect(app.alert).toContainText("a lesson that does not exist");
  await app.open("/learn#lesson=chain&part=9");
  await expect(app.alert).toContainText("from 1 to 4");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the task, the board and the way on are in view, and a swipe answers", async ({ app, page }) => {
    await app.open("/learn#lesson=merging");
    await expect(page.getByText("Make a 4.")).toBeInViewport({ ratio: 1 });
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await app.swipe(-80, 0);
    await expect(app.button("Next")).toBeInViewport({ ratio: 1 });
    await app.open("/learn");
    await expect(upNext(page)).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
