import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.mjs";

const EXPORT = readFileSync("tests/fixtures/export-v1.json", "utf8");

async function paste(app, text) {
  await app.press("Settings", "Open or import");
  await app.page.getByRole("textbox").fill(text);
  return app.page.getByRole("dialog", { name: "Open or import" });
}

async function drop(app, name, text) {
  const dataTransfer = await app.page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await app.page.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
}

test("the box shows what it has read before anything opens, and offers the other reading", async ({ app, page }) => {
  await app.open("/");
  const box = await paste(app, "4453 2");
  const preview = box.getByRole("figure");
  await expect(preview).toContainText("Connect Four, 4 moves");
  await expect(preview).toContainText("Passed over: “2”");
  await expect(preview.locator('.picture i:not([data-kind="0"])')).toHaveCount(4);
  expect(page.url()).not.toContain("connect-four");
  await box.getByRole("button", { name: "44532" }).click();
  await app.expectDiscs(5);
  await paste(app, "4453 2");
  await app.press("Open");
  await app.expectDiscs(4);
  await expect(box).toBeHidden();
  await app.keys("1", "2");
  await app.expectDiscs(6);
});

test("a slip is refused with its cause, and what may have been meant is one press away", async ({ app, page }) => {
  await app.open("/");
  const box = await paste(app, "3302");
  await app.press("Open");
  await expect(app.alert).toContainText("columns count from 1");
  await expect(page.getByRole("textbox")).toHaveValue("3302");
  await box.getByRole("button", { name: "4413" }).click();
  await app.expectDiscs(4);
  expect((await app.cells()).slice(35).map((cell) => cell !== "empty")).toEqual([1, 0, 1, 1, 0, 0, 0].map(Boolean));
});

test("a title that looks like markup stays text", async ({ app }) => {
  await app.open("/");
  const box = await paste(app, "<u>Our game</u>\n4453");
  await expect(box.getByRole("figure")).toContainText("“<u>Our game</u>”");
});

test("a .vrs file has one byte a character, and any other file is UTF-8", async ({ app, page }) => {
  await app.open("/");
  await paste(app, "");
  for (const [name, encoding] of [
    ["game.txt", "utf8"],
    ["game.vrs", "latin1"],
  ]) {
    const buffer = Buffer.from("2x4-1_¾úw¾úM00O", encoding);
    await page.getByLabel("Import a file").setInputFiles({ name, mimeType: "text/plain", buffer });
    await expect(page.getByText(`From the file “${name}”`)).toBeVisible();
    await expect(page.getByRole("figure")).toContainText("2048, 1 move, 4 points");
  }
  await app.press("Open");
  await expect.poll(() => app.tiles()).toEqual([4, 0, 0, 2, 0, 0, 0, 0]);
});

test("a dropped 2048verse replay opens as a game that is kept, and sets no best score", async ({ app, page }) => {
  const end = [0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0];
  await app.open("/");
  const box = await paste(app, "");
  await drop(app, "replay.txt", "4x4-1_01w01M032");
  await expect(box.getByRole("figure")).toContainText("2048, 1 move, 4 points");
  await app.press("Open");
  await expect.poll(() => app.tiles()).toEqual(end);
  await expect(app.score).toHaveText("4");
  await app.keys("ArrowRight");
  await app.open("/2048");
  await app.press("Undo");
  await expect.poll(() => app.tiles()).toEqual(end);
  expect(
    (await app.rows())[`game:2048:${(await app.saves())[0].id}`].counts.filter((count) => count.holder !== null),
  ).toEqual([]);
  await app.open("/2048/review#seed=0&tiles=6272c2&moves=L");
  await expect(app.turningPoint).toBeVisible();
  await page.getByRole("slider", { name: "Move" }).fill("0");
  await expect.poll(() => app.tiles()).toEqual([0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test("a dropped export waits for Open, and a chosen one in UTF-16 is imported", async ({ app, page }) => {
  const games = async () => app.saves();
  await app.open("/");
  const box = await paste(app, "");
  await drop(app, "games.json", EXPORT);
  await expect(box.getByRole("figure")).toContainText("Fourfold export with 3 games");
  expect(await games()).toEqual([]);
  await app.press("Open");
  await expect(page.getByText(/^Imported/)).toBeVisible();
  expect(await games()).toHaveLength(3);
  await paste(app, "");
  const buffer = Buffer.from(`\ufeff${EXPORT}`, "utf16le").swap16();
  await page.getByLabel("Import a file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await expect(page.getByText("already here")).toBeVisible();
});

test("the site's own address leads to its page", async ({ app, page, site }) => {
  await app.open("/");
  await paste(app, `Try this: ${site.url}/connect-four/puzzle#n=12.`);
  await app.press("Open");
  await expect(page).toHaveURL(`${site.url}/connect-four/puzzle#n=12`);
  await paste(app, `${site.url}/`);
  await app.press("Open");
  await expect(page).toHaveURL(`${site.url}/`);
});

test("a long file of prose is refused from its start", async ({ app }) => {
  await app.open("/");
  await paste(app, "");
  await drop(app, "novel.txt", "It was a dark and stormy night. ".repeat(10_000));
  await expect(app.alert).toContainText("too long to be a board");
});

test("from the analysis board, a drawing opens there", async ({ app, page }) => {
  await app.open("/connect-four/analysis");
  await paste(app, `${"⚪⚪⚪⚪⚪⚪⚪\n".repeat(4)}⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🟡🔴🔴⚪⚪`);
  await app.press("Open");
  await expect(page).toHaveURL(/\/connect-four\/analysis#moves=4453/);
});
