import { expect, PHONE, test } from "./support/fixtures.mjs";
import { cell } from "./support/study.mjs";

const TWO_512S = `/2048/analysis#board=${[512, 512, ...Array(14).fill(0)]}&seed=1`;

const lines = (page) => page.getByRole("list", { name: "Lines" }).getByRole("button");

test("a branch keeps the main line, and both survive a reload and a shared link", async ({ app, page }) => {
  await app.open("/connect-four/analysis#moves=4453");
  await expect(page.getByRole("button", { name: /^Column \d, (Win|Draw|Loss)/ })).toHaveCount(7);
  await app.keys("ArrowLeft", "ArrowLeft", "2", "1", "1");
  await expect(lines(page)).toHaveText(["Main line", "From move 3: 2 · 1 · 1"]);
  await expect(page).toHaveURL(/#moves=4453&branches=0-2-2\.1\.1&at=1-5$/);
  expect(await app.shared("Share")).toBe(page.url());
  await app.reload();
  await app.expectDiscs(5);
  await app.press("Main line");
  await app.expectDiscs(4);
  await lines(page).last().click();
  await app.press("Make this the main line");
  await expect(lines(page)).toHaveText(["Main line", "From move 3: 5 · 3"]);
  await app.press("Delete from this move");
  await app.expectDiscs(4);
  await app.press("Bring back");
  await app.expectDiscs(5);

  await app.open("/connect-four/analysis#moves=4453&branches=0-9-1");
  await expect(app.alert).toContainText("branches do not fit");
});

test("Back and Forward go between the layers, and lose no move", async ({ app, page }) => {
  const expectLayer = (name) => expect(page.locator(".layers").getByRole("button", { pressed: true })).toHaveText(name);
  await app.open("/connect-four/analysis#moves=112237");
  await app.column(4).click();
  await app.press("Review");
  await expect(app.turningPoint).toContainText("move 6");
  await page.goBack();
  await expectLayer("Analysis");
  await app.expectDiscs(7);
  await page.goForward();
  await expectLayer("Review");
  await app.expectDiscs(5);

  await app.column(4).click();
  await page.goBack();
  await expect(lines(page)).toHaveText(["Main line", "From move 6: 4"]);
  await expect(page).toHaveURL(/analysis\/?#moves=1122374&branches=/);
  await app.reload();
  await expect(lines(page)).toHaveCount(2);
});

test("Back leaves the editor for the game, and Forward and a reload keep the drawing", async ({ app, page }) => {
  await app.open("/connect-four/analysis#moves=44");
  await app.column(5).click();
  await app.press("Edit", "Column 1, row 1: empty");
  await page.goBack();
  await app.expectDiscs(3);
  await page.goForward();
  await expect(app.button("Column 1, row 1: red")).toBeVisible();
  await app.reload();
  await expect(app.button("Column 1, row 1: red")).toBeVisible();
  await app.press("Cancel");
  await app.expectDiscs(3);
});

test("the explorer sets the player's own choices beside each column's value", async ({ app, page }) => {
  await app.open("/connect-four#moves=121212&vs=beginner&computer=yellow");
  await app.keys("1");
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  await app.open("/connect-four/analysis#moves=121212");
  const rows = page.getByRole("table", { name: /^What you played here/ }).getByRole("row");
  await expect(rows).toHaveCount(8);
  await expect(rows.nth(1).getByRole("cell")).toHaveText([/^Win/, "1", "1", "0", "0"]);
});

test("a drawn position says why it is impossible, and a possible one is played on", async ({ app, page }) => {
  await app.open("/connect-four/analysis");
  await app.press("Edit");
  await app.press("Column 4, row 2: empty");
  await expect(app.status).toContainText(/column 4/);
  await expect(app.button("Analyse")).toHaveAttribute("aria-disabled", "true");
  await page.getByRole("group", { name: "Place" }).getByRole("button", { name: "Yellow" }).click();
  await app.press("Column 4, row 1: empty");
  await expect(app.status).toContainText("Yellow to move");
  await app.press("Analyse");
  await expect(page).toHaveURL(/#moves=44&first=yellow$/);
  await app.press("Play on", "Beginner");
  await app.link("Start").click();
  await expect(app.status).toContainText("Your turn");
  await app.keys("4");
  await app.expectDiscs(4);
});

test("a 2048 game in another app is followed tile by tile, with a hint at every move, and saved once", async ({
  app,
  page,
}) => {
  await app.open("/2048/analysis");
  await app.press("Edit", "Clear");
  await expect(app.status).toContainText("no tiles");
  await cell(page, 1, 1).click();
  await cell(page, 1, 2).click();
  await app.press("Analyse");
  await page.getByRole("switch", { name: "Place each new tile myself" }).click();
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText("Tap the cell where the new tile came");
  await page.getByRole("group", { name: "New tile" }).getByRole("button", { name: "4" }).click();
  await cell(page, 1, 4).click();
  await expect(page.getByRole("group", { name: "How the moves compare" }).locator(".primary")).toHaveCount(1);
  await app.keys("ArrowLeft");
  await cell(page, 4, 4).click();
  const board = [8, ...Array(14).fill(0), 2];
  await expect.poll(() => app.tiles()).toEqual(board);
  await expect(page.locator(".pointer[data-direction]")).toHaveCount(1);
  await app.expectDrawnToMatch();

  await app.press("Save to Past games");
  await app.reload();
  await app.press("Save to Past games", "Review");
  await expect(app.turningPoint).toBeVisible();
  await app.keys("End");
  await expect.poll(() => app.tiles()).toEqual(board);
  await app.open("/games");
  await expect(page.getByRole("listitem")).toHaveText([/12 points/]);
});

test("each direction has its chance of the next big tile, exact or estimated", async ({ app, page }) => {
  const moves = page.getByRole("group", { name: "How the moves compare" }).getByRole("button");
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await app.open("/2048/analysis#board=0,0,0,0,0,2,0,0,8,4,2,0,1024,128,64,16&seed=1");
  await expect(moves).toHaveText(Array(3).fill(/≈[\d.]+%/));
  await expect(page.getByRole("main")).toContainText(
    "Chance of 2048: an estimate for a player who often reaches 1024.",
  );
  expect(fetched.filter((url) => /2048\.(coach|weights)/.test(url)).join()).toMatch(/^(?!.*weights).*coach/);

  await app.open("/2048/analysis#board=32768,16384,8192,4096,256,512,1024,2048,128,64,32,16,0,2,4,2&seed=1");
  await expect(moves).toHaveText([/Left\s*40\.9%/, /Down\s*0%/]);
  await expect(page.getByRole("main")).toContainText("Chance of 65536: exact, with best play.");
});

test("a 2048 board is played again and again, with a success rate that outlives a reload", async ({ app }) => {
  await app.open(TWO_512S);
  await app.press("Play on");
  await expect(app.button("Hint")).toBeVisible();
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText("You made the 1024! You have made it in 1 of 1 try: 100%.");
  await app.press("Try again");
  await app.keys("ArrowDown");
  const underWay = await app.tiles();
  await app.reload();
  await expect.poll(() => app.tiles()).toEqual(underWay);
  await app.press("Give up");
  await expect(app.status).toContainText("1 of 2 tries: 50%");
  await app.link("Back to the analysis").click();
  await app.press("Import");
  await expect(app.page.getByRole("dialog").getByRole("textbox")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a tap straight after a swipe places the new tile", async ({ app, page }) => {
    await app.open(TWO_512S);
    await page.getByRole("switch", { name: "Place each new tile myself" }).click();
    await page.evaluate(() => scrollTo(0, 0));
    const { x, y, width, height } = await app.board.getByRole("cell").last().boundingBox();
    await app.swipe(-100, 0);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect.poll(() => app.tiles()).toEqual([1024, ...Array(14).fill(0), 2]);
  });
});
