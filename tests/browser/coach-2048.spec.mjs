import { boardLink, expect, test } from "./support/fixtures.mjs";
import { chart, drillsLink, openReview } from "./support/study.mjs";

const ONE_MOVE_FROM_THE_END =
  "DDDDDDLDDLDDDDDLDDDDDDDDLDDDLDLLDDRDDDDDDLDDDLDDDLDDLDDDLDDDDDRLDDDLDDDDDDDDLDDDLDLRDDUDDDLDDLDLLLDDDLDDRUDLLDDDR";

/** The names of the engine's 2048 files, as they are fetched. */
function fetchedFiles(page) {
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/2048\.(coach|weights)/g) ?? [])));
  return files;
}

test("a hint keeps the corner, says why, and needs only the small file", async ({ app, page }) => {
  const files = fetchedFiles(page);
  await app.open(boardLink(0, 0, 2, 0, 4, 2, 0, 0, 4, 8, 8, 0, 256, 16, 4, 4));
  await app.press("Hint");
  await expect(app.status).toContainText("Left joins two 8s and keeps your 256 in its corner.");
  expect((await app.status.textContent()).match(/\b(left|right|up|down)\b/i)[0]).toBe("Left");
  await expect(page.getByRole("button", { name: /^Up/ })).toContainText("loses corner");
  await page.getByRole("button", { name: "Left best" }).click();
  await expect.poll(async () => (await app.tiles()).slice(12, 15)).toEqual([256, 16, 8]);
  expect(files).toEqual(["2048.coach"]);
});

test("the review agrees with a hint that was played", async ({ app, page }) => {
  const link = boardLink(2, 8, 0, 4, 1024, 32, 4, 4, 4, 512, 2, 8, 16, 2, 256, 32);
  await app.open(link);
  await app.press("Hint");
  const advised = await page.getByRole("button", { name: /best$/ }).textContent();
  await openReview(app, `${link.replace("#", "/review#")}&moves=${advised[0]}`);
  await app.press("Start");
  await expect(chart(page)).toHaveValue("0");
  await expect(app.button("Try again").or(app.button("Find a better move"))).toHaveCount(0);
});

test("a 512 swiped out of its corner is named, and its drill explains a wrong answer", async ({ app, page }) => {
  const files = fetchedFiles(page);
  const link = boardLink(0, 0, 0, 0, 2, 0, 0, 0, 8, 4, 0, 2, 512, 64, 16, 0);
  await openReview(app, `${link.replace("#", "/review#")}&moves=U&me=player`);
  await expect(app.turningPoint).toContainText("move 1");
  await drillsLink(page).click();
  await expect(app.button("Show answer")).toBeVisible();
  await app.keys("ArrowUp");
  await expect(app.status).toContainText(/Not that one.*Up.*512.*corner/);
  await expect.poll(async () => (await app.tiles())[12]).toBe(2);
  expect(files).toEqual(["2048.coach"]);
});

test("the records count a finished game's habits once, and keep them", async ({ app, page }) => {
  await app.open(`/2048#seed=500&moves=${ONE_MOVE_FROM_THE_END}`);
  await app.keys("ArrowDown");
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  const habits = page.locator(".habits");
  await app.open("/games#show=records");
  await expect(habits).toContainText("Your slips in your last game.");
  await expect(habits.getByRole("listitem").first()).toContainText(/Once in \d+ moves/);
  await expect(habits.getByRole("link", { name: /^Lesson:/ })).toHaveAttribute("href", /learn.*lesson=/);
  const counted = await habits.textContent();
  const files = fetchedFiles(page);
  await app.reload();
  await expect(habits).toHaveText(counted);
  expect(files).toEqual([]);
});
