import { ARROWS, expect, test } from "./support/fixtures.mjs";
import { playOut } from "./support/play.mjs";

const today = (app) => app.page.getByRole("region", { name: "Today" });

test("the computer and a friend are each one tap from the home page, and a game under way goes on", async ({
  app,
  page,
}) => {
  await app.open("/");
  await app.link("Against the computer").click();
  await expect(app.status).toContainText("Your turn");
  await expect(page).toHaveURL(/\/connect-four$/);
  await app.keys("4");
  await app.expectDiscs(2);
  await page.goBack();
  await app.link("Against the computer").click();
  await app.expectDiscs(2);
  await app.link("Fourfold").click();
  await app.link("With a friend here").click();
  await expect(app.status).toContainText("Red to move");
  await app.expectDiscs(0);
  await app.press("Bring back");
  await app.expectDiscs(2);
});

test("Today shows the dailies and the streak, and the calendar opens a past day", async ({ app, page }) => {
  for (const date of ["2027-01-31", "2027-02-01"]) {
    await page.clock.setFixedTime(new Date(`${date}T12:00:00`));
    await app.open("/");
    await today(app).getByRole("link", { name: "Daily 2048 The same tiles" }).click();
    await expect(app.status).toContainText(
      `Daily ${new Date(date).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" })}`,
    );
    await app.keys(ARROWS);
  }
  await playOut(app);
  const score = Number(await app.score.textContent()).toLocaleString("en");
  await app.link("Fourfold").click();
  await expect(today(app).getByRole("link", { name: `Daily 2048 Done: ${score} points` })).toHaveClass(/done/);
  await today(app).getByRole("link", { name: "Streak: 2 days" }).click();
  await expect(app.button("Feb 2, 2027")).toBeDisabled();
  await app.press("Earlier month");
  await expect(app.button("Jan 31, 2027, 2048 played")).toHaveAttribute("aria-pressed", "true");
  await app.press("Jan 12, 2027");
  await page.getByRole("link", { name: "Daily 2048" }).click();
  await expect(app.status).toContainText("Daily Jan 12, 2027");
  await page.goBack();
  await expect(app.button("Jan 12, 2027")).toHaveAttribute("aria-pressed", "true");
});

test("a stray Undo does not spoil a finished daily, and Play then begins another game", async ({ app, page }) => {
  await app.open("/2048/daily");
  await expect(app.status).toContainText("Daily");
  await playOut(app);
  const score = Number(await app.score.textContent()).toLocaleString("en");
  await app.press("Undo");
  await expect(page.getByText("Undo counts as help")).toBeVisible();
  await app.press("Restore result");
  await expect(app.status).toContainText("Game over");
  await app.link("Fourfold").click();
  await expect(today(app).getByRole("link", { name: `Daily 2048 Done: ${score} points`, exact: true })).toBeVisible();
  await app.link("Play alone").click();
  await expect(app.score).toHaveText("0");
  await expect(app.status).not.toContainText("Daily");
  await expect(page).toHaveURL(/\/2048$/);
});

test("after Back and Forward between links, the board and the address agree", async ({ app, page }) => {
  const open = async (moves) => {
    await page.evaluate((href) => {
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
    }, `#moves=${moves}`);
    await app.expectDiscs(moves.length);
    await expect(page).toHaveURL(new RegExp(`#moves=${moves}$`));
  };
  await app.open("/connect-four");
  await open("44");
  await open("4453");
  await page.goBack();
  await app.expectDiscs(2);
  await page.goForward();
  await app.expectDiscs(4);
  await open("44");
});

test("a narrow screen's menu leads to every section", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("/");
  for (const name of ["Connect Four", "2048", "Learn", "Past games"]) {
    await app.press("Menu");
    await page.getByRole("dialog").getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
});
