import { readdirSync, readFileSync } from "node:fs";
import { ARROWS, expect, test } from "./support/fixtures.mjs";

test("switching games keeps each, and keys reach only the one on show", async ({ app, page }) => {
  await app.open("/");
  await expect(page).toHaveTitle("Fourfold: Connect Four and 2048");
  await page.getByRole("link", { name: "With a friend here" }).click();
  await expect(page).toHaveTitle("Connect Four · Fourfold");
  await app.board.waitFor();
  await app.keys("4");
  await app.link("2048").click();
  await expect(app.score).toBeVisible();
  await app.keys("5");
  const tiles = await app.tiles();
  await page.goBack();
  await app.expectDiscs(1);
  await app.keys("ArrowLeft", "Enter");
  await app.expectDiscs(2);
  await page.goForward();
  await expect.poll(() => app.tiles()).toEqual(tiles);
  await app.link("Connect Four").click();
  await expect(page).toHaveURL(/\/repo\/connect-four$/);
  await app.link("Fourfold").click();
  await expect(page.locator('.picture.discs i:not([data-kind="0"])')).toHaveCount(2);
});

test("a change of route moves the focus to the page, and Back closes a sheet", async ({ app, page }) => {
  await app.open("/");
  await app.link("2048").click();
  await expect(page.getByRole("main")).toBeFocused();
  await app.press("Settings");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

const [DISCS, TILES] = ["#moves=4455667", "#seed=7&moves=LDRDLDRD"];
const stage = (page, game) => page.locator(`.stage[data-board="${game === "2048" ? "tiles" : "discs"}"]`);
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Each route, a fragment for it, the start of its title, and something that only its own page shows. */
const ROUTES = [
  ["", "", "Fourfold: ", (page) => page.getByRole("link", { name: "Against the computer" })],
  ["/calendar", "", "Calendar ·", (page) => button(page, "Earlier month")],
  ["/games", "", "Past games ·", (page) => page.getByText("No games yet")],
  ["/learn", "", "Learn ·", (page) => page.getByRole("heading", { name: "Road to 2048" })],
  ["/practice", "", "Today’s practice ·", (page) => page.getByRole("heading", { name: /^1 of 5/ })],
  ["/connect-four/puzzle", "", "Connect Four puzzle ·", (page) => page.getByText("Today’s puzzle")],
  ["/2048/daily", "", "2048 ·", (page) => page.locator(".aim", { hasText: "Daily" })],
  ...[
    ["connect-four", "Connect Four", DISCS],
    ["2048", "2048", TILES],
  ].flatMap(([game, name, link]) => [
    [`/${game}`, "", `${name} ·`, (page) => button(stage(page, game), "New game")],
    [`/${game}/review`, link, `${name} review ·`, (page) => stage(page, game).getByLabel("Turning point")],
    [`/${game}/replay`, link, `${name} replay ·`, (page) => stage(page, game).getByRole("group", { name: "Speed" })],
    [`/${game}/analysis`, link, `${name} analysis ·`, (page) => button(stage(page, game), "Play on")],
    [`/${game}/drills`, "", `${name} drills ·`, (page) => page.getByText("No drills are due")],
    [`/${game}/live`, "", `${name} with friends ·`, (page) => page.getByRole("link", { name: "Invite a friend" })],
  ]),
];

test("the routes tested here are all that the build has", ({ site }) => {
  const pages = readdirSync(site.folder, { recursive: true }).filter((name) => name.endsWith("index.html"));
  expect(pages.map((name) => `/${name}`).sort()).toEqual(ROUTES.map(([route]) => `${route}/index.html`).sort());
});

test("every route shows its own page, by its own address", async ({ page, site }) => {
  for (const [route, fragment, title, landmark] of ROUTES) {
    await test.step(route, async () => {
      // The host adds the slash, so both spellings are tried.
      expect((await page.goto(site.url + route + fragment)).status()).toBe(200);
      await expect(landmark(page).first()).toBeVisible();
      await expect(page).toHaveTitle(new RegExp(`^${title}`));
    });
  }
});

test("engines, book, weights and puzzles are not fetched for a plain game", async ({ app, site }) => {
  for (const route of ["/connect-four", "/2048"]) {
    await app.open(route);
    await app.keys("4", ARROWS);
  }
  expect(site.sent.filter(({ path }) => path.includes("engines"))).toEqual([]);
});

for (const [feature, remove] of [
  ["WebAssembly", () => delete window.WebAssembly],
  [":has()", () => Object.assign(CSS, { supports: (condition) => !condition.includes(":has(") })],
]) {
  test(`a browser without ${feature} gets a plain message`, async ({ page, site }) => {
    await page.addInitScript(remove);
    await page.goto(`${site.url}/2048/`);
    await expect(page.getByText("needs JavaScript and WebAssembly")).toBeVisible();
  });
}

test.describe(() => {
  test.use({ allowedErrors: /404/ });

  test("an unknown address gets the not-found page", async ({ app, page }) => {
    for (const route of ["/no/such/page", "/chess", "/chess/review", "/2048/puzzle", "/2048/review/live"]) {
      await app.open(route);
      await expect(page).toHaveTitle("Page not found · Fourfold");
      await expect(app.status).toHaveText("There is no page at this address.");
    }
    await app.link("Go to the games").click();
    await expect(page).toHaveURL(/\/repo\/$/);
  });
});

test.describe(() => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test("the page's policy refuses any other origin", async ({ app, page, site }) => {
    await app.open("/");
    const otherOrigin = site.url.replace("127.0.0.1", "localhost");
    const refused = await page.evaluate(
      (url) =>
        new Promise((resolve) => {
          document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          fetch(url).catch(() => {});
        }),
      otherOrigin,
    );
    expect(refused).toBe("connect-src");
  });
});

test.describe(() => {
  test.use({ allowedErrors: /panicked|unreachable/ });

  test("after a panic the page says so, exports, and still has the game", async ({ app, page }) => {
    await app.open("/connect-four");
    await app.keys("4", "4");
    await page.evaluate(() => {
      const create = document.createElement.bind(document);
      document.createElement = (tag) => (tag === "a" ? create(tag) : create("not a tag"));
    });
    await app.keys("5");
    await expect(page.getByRole("dialog", { name: "Something went wrong" })).toBeVisible();
    expect(readFileSync(await app.downloaded("Export my games"), "utf8")).toContain("445");
    await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
    await app.expectDiscs(3);
  });
});
