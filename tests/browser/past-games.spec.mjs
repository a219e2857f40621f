import { expect, PHONE, test } from "./support/fixtures.mjs";

test.use(PHONE);

/** Opens the page with these games, each its notes and moves, the latest first. */
async function openWith(app, ...games) {
  const saved = games.map(([notes, moves, game = "connect-four", setup = ""], index) => ({
    ...{ id: index.toString(16).padStart(16, "0"), game, setup, notes, moves, cursor: moves.length },
    ...{ started: 1e12 - index, updated: 1e12 - index },
  }));
  const buffer = Buffer.from(JSON.stringify({ format: "fourfold", version: 2, games: saved }));
  await app.open("/games");
  await expect(app.page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await app.press("Open or import");
  await app.page.getByLabel("Import a file").setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
  await expect(app.page.getByText("Imported")).toBeVisible();
  await app.keys("Escape");
}

const cards = (app) => app.page.getByRole("listitem");
const headings = (app) => cards(app).getByRole("heading");
const filter = (app, name, label) => app.page.getByRole("combobox", { name }).selectOption({ label });
const vs = (level) => `vs=${level}&computer=yellow`;

test("each card leads with the action that fits it, and the list can be filtered", async ({ app }) => {
  await openWith(
    app,
    [vs("club"), "1212121"],
    ["", "44"],
    ["by-link=1&me=red&game=0123456789abcdef", "445"],
    ["", "LURD", "2048", "seed=7"],
  );
  await expect(cards(app).locator(".primary")).toHaveText(["Review", "Resume", "Resume", "Resume"]);
  await expect(cards(app).first().getByRole("button")).toHaveText(["Review", "More"]);
  await expect(cards(app).nth(2)).toContainText("with a friend");
  await filter(app, "Result", "Won");
  await expect(headings(app)).toHaveText(["Beat Bruno in 7 moves"]);
  await filter(app, "Game", "2048");
  await expect(app.status).toContainText("None of your games");
  await filter(app, "Result", "Unfinished");
  await expect(headings(app)).toHaveText(["16 points, unfinished"]);
  await filter(app, "Result", "Any result");
  await filter(app, "Game", "Connect Four");
  await (await app.inMenu(cards(app).first(), "Replay")).click();
  await expect(app.page).toHaveURL(/replay\/?#moves=1212121&me=red$/);
});

test("no slip of Delete loses a game, and the records outlive the bin", async ({ app, page }) => {
  await openWith(app, [vs("club"), "1212121"], [vs("club"), "12121272"], ["", "445"]);
  await (await app.inMenu(cards(app).first(), "Delete")).dblclick();
  await expect(cards(app)).toHaveCount(2);
  await (await app.inMenu(cards(app).first(), "Delete")).press("Enter");
  await expect(app.button("Undo")).toBeFocused();
  await app.shared("More", "Share");
  await expect(page.getByText("Link copied")).toBeVisible();
  await app.press("Undo");
  await expect(cards(app)).toHaveCount(3);

  for (const hasText of ["Beat Bruno", "Lost to Bruno"])
    await (await app.inMenu(cards(app).filter({ hasText }), "Delete")).press("Enter");
  await expect(cards(app)).toHaveCount(1);
  await app.reload();
  await app.press("Bin");
  await cards(app).filter({ hasText: "Lost to Bruno" }).getByRole("button", { name: "Restore" }).click();
  await expect(cards(app)).toHaveText([/Beat Bruno.*30 days left/]);
  for (const name of ["Empty the bin", "Erase for good"]) await app.button(name).press("Enter");
  await expect(page.getByRole("heading", { name: "The bin is empty" })).toBeVisible();
  await app.press("Records");
  await expect(cards(app).filter({ hasText: "Club" })).toContainText(/Beaten.*Won 1 · Drew 0 · Lost 1/);
  await app.press("Past games");
  await expect(headings(app)).toHaveText(["Lost to Bruno in 8 moves", "Unfinished after 3 moves"]);
});

test("Undo takes the focus that a deleted card had, and no other", async ({ app, page }) => {
  await openWith(app, ["", "44"], ["", "445"], ["", "4455"]);
  for (const nth of [0, 1]) await app.inMenu(cards(app).nth(nth), "Delete");
  await app.button("Delete").evaluateAll(([first, second]) => {
    first.click();
    second.focus();
  });
  await expect(cards(app)).toHaveCount(2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(app.button("Delete").first()).toBeFocused();
  await app.press("Select", "Delete all 2");
  await expect(app.button("Undo")).toBeFocused();
});

test("Back returns to the same place in the list, or to the records", async ({ app, page }) => {
  await openWith(app, ...Array(25).fill(["", "44"]));
  await app.press("Show more");
  const last = cards(app).nth(24);
  await (await app.inMenu(last, "Replay")).click();
  await app.expectDiscs(2);
  await page.goBack();
  await expect(last).toBeInViewport();
  await app.press("Records");
  await app.link("Play").last().click();
  await expect(app.board).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Against the computer" })).toBeVisible();
});

test("what cannot be read is cleared only by a step of its own", async ({ app, page }) => {
  await app.open("/");
  await page.evaluate(() => localStorage.setItem("fourfold:game:0000000000000001", "garbage"));
  await app.open("/games");
  await app.downloaded("Save a copy");
  await app.button("Clear what cannot be read").press("Enter");
  expect(await app.localStorage()).toContain("garbage");
  await app.button("Clear for good").press("Enter");
  await expect(app.alert).toHaveCount(0);
  expect(await app.localStorage()).not.toContain("garbage");
});
