import { expect, test } from "./support/fixtures.mjs";

const cell = (page, row, column) => page.getByRole("button", { name: `Row ${row}, column ${column}:` });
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
  await app.press("Delete from this move");
  await app.link("Fourfold").click();
  await expect(app.link("Against the computer")).toBeVisible();
  await app.press("Bring back");
  await expect(lines(page)).toHaveText(["Main line", "From move 3: 5 · 3"]);

  await app.open("/connect-four/analysis#moves=4453&branches=0-9-1");
  await expect(app.alert).toContainText("branches do not fit");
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

test("a 2048 game in another app is followed tile by tile, with a hint at every move", async ({ app, page }) => {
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
  await expect(page.locator(".labels .best")).toHaveCount(1);
  await app.keys("ArrowLeft");
  await cell(page, 4, 4).click();
  const board = [8, ...Array(14).fill(0), 2];
  await expect.poll(() => app.tiles()).toEqual(board);
  await expect(page.locator(".pointer[data-direction]")).toHaveCount(1);
  await app.expectDrawnToMatch();

  await app.press("Save to Past games", "Review");
  await expect(app.turningPoint).toBeVisible();
  await app.keys("End");
  await expect.poll(() => app.tiles()).toEqual(board);
  await app.open("/games");
  await expect(page.getByRole("listitem").filter({ hasText: "12 points" })).toHaveCount(1);
});

test("a 2048 board is played again and again, with the success rate", async ({ app }) => {
  await app.open(`/2048/analysis#board=${[512, 512, ...Array(14).fill(0)]}&seed=1`);
  await app.press("Play on");
  await app.keys("ArrowLeft");
  await expect(app.status).toContainText("You made the 1024! You have made it in 1 of 1 try: 100%.");
  await app.press("Try again");
  await app.keys("ArrowDown");
  await app.press("Give up");
  await expect(app.status).toContainText("1 of 2 tries: 50%");
  await app.press("Back to the analysis", "Import");
  await expect(app.page.getByRole("dialog").getByRole("textbox")).toBeVisible();
});
