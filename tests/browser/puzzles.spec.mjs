import { expect, PHONE, test } from "./support/fixtures.mjs";

const PAGE = "/connect-four/puzzle";

test.use(PHONE);

/** Plays the move that the last hint names, until the puzzle is over. Gives those moves. */
async function followHints(app, count) {
  const moves = [];
  for (let move = 0; move < count; move++) {
    const before = await app.discCount();
    while (!(await app.button("Hint").getAttribute("aria-disabled"))) await app.press("Hint");
    moves.push((await app.status.textContent()).match(/Play column (\d)/i)[1]);
    await app.keys(moves.at(-1));
    await app.expectDiscs(before + (move + 1 < count ? 2 : 1));
  }
  return moves;
}

/** Plays these moves, each after the defence has answered the last. */
async function play(app, moves) {
  for (const [index, move] of moves.entries()) {
    const before = await app.discCount();
    await app.keys(move);
    await app.expectDiscs(before + (index + 1 < moves.length ? 2 : 1));
  }
}

const rating = (app) => app.page.getByRole("button", { name: /^Your rating/ });

test("a wrong move is refuted, hints come in steps, and the solve names its idea", async ({ app, page }) => {
  await app.open(`${PAGE}#n=5`);
  await expect(page.getByText("Yellow to play and win in 2.")).toBeVisible();
  await app.keys("1");
  await expect(app.status).toContainText(/Red (answers|blocks|plays)|lets Red/);
  await expect.poll(() => app.discCount()).toBeGreaterThanOrEqual(19);
  await expect(rating(app)).toHaveText(/Your rating: [6-9]\d\d$/);
  await app.press("Try again");
  await app.expectDiscs(17);

  await app.press("Hint");
  await expect(app.status).toContainText("threaten four in two places at once");
  await expect(page.locator(".mark.chance")).toHaveCount(0);
  await app.press("Hint");
  await expect(page.locator(".mark.chance")).toHaveCount(2);
  expect((await followHints(app, 2))[0]).toBe("4");
  await expect(app.status).toContainText("The idea was a double threat");
  await expect(page.getByRole("link", { name: /^Analy/ })).toHaveAttribute(
    "href",
    /analysis\/?#moves=42363354322656654/,
  );
  expect(await app.stored("progress:puzzle:")).toEqual([]);
});

test("the daily puzzle stays solved, is shared by its date, and raises the rating", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 21, 12));
  await app.open("/");
  await page.getByRole("link", { name: /^Daily puzzle/ }).click();
  await expect(page.getByRole("heading", { name: "Today’s puzzle" })).toBeVisible();
  const length = Number((await page.getByText(/ to play/).textContent()).match(/win in (\d)/)?.[1] ?? 1);
  const moves = await followHints(app, length);
  await expect(app.button("Share")).toHaveCount(0);

  await app.startAfresh();
  await expect(rating(app)).toHaveText("Your rating: 1,000");
  await play(app, moves);
  await expect(app.status).toContainText("Your rating goes up by");
  await app.reload();
  await expect(page.getByText("You have solved this one.")).toBeVisible();
  expect(await app.shared("Share")).toMatch(/at the first try.*\n.*puzzle\/?#daily=2026-12-21$/);

  await app.startAfresh();
  await app.press("Hint");
  await app.reload();
  await play(app, moves);
  expect(await app.shared("Share")).toMatch(/^I solved Fourfold’s puzzle for Dec 21, 2026\. Can you/);
  await app.reload();

  const board = await app.cells();
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await app.open(`${PAGE}#daily=2026-12-21`);
  await expect(page.getByRole("heading", { name: /^Puzzle for .*21/ })).toBeVisible();
  expect(await app.cells()).toEqual(board);

  await app.link("Next puzzle").click();
  await expect(page.getByRole("heading", { name: /^Puzzle \d+$/ })).toBeVisible();
  await app.press("Show answer");
  await rating(app).click();
  await expect(page.getByRole("dialog")).toContainText("Your rating after each puzzle");
  await expect(page.getByRole("dialog")).toContainText("is an estimate");
});

test("a released link finds the next unsolved puzzle, and a bad one says why", async ({ app, page }) => {
  await app.open(`${PAGE}#win-in=2`);
  await expect(page.getByRole("heading", { name: "Puzzle 5" })).toBeVisible();
  await expect(page).toHaveURL(/#n=5&win-in=2$/);
  await app.open(`${PAGE}#n=9999`);
  await expect(app.alert).toHaveText("There is no such puzzle. They are numbered from 1 to 2,800.");
});

test.describe("with the puzzle file cut short", () => {
  test.use({ serviceWorkers: "block" });

  test("Retry fetches it again", async ({ app, page }) => {
    await page.route(/connect-four\.puzzles/, (route) => route.fulfill({ body: Buffer.from([1, 9, 7]) }), { times: 1 });
    await app.open(`${PAGE}#n=1`);
    await app.press("Retry");
    await app.expectDiscs(13);
  });
});
