// The offline copy: how it is made on a bad network or an odd host, and how it gives way to the next.
import { readFileSync } from "node:fs";
import { boardLink, expect, test } from "./support/fixtures.mjs";
import {
  acceptUpdate,
  buildOf,
  controlled,
  deploy,
  FAULTS,
  goOffline,
  keptPaths,
  NETWORK_ERRORS,
  nextBuild,
  PART_ERRORS,
  spoil,
} from "./support/network.mjs";

test.use({ serviceWorkers: "allow", allowedErrors: NETWORK_ERRORS });

/** A first move, after which the copy is begun. */
async function visit(app) {
  await app.open("/connect-four");
  await app.keys("4");
}

async function expectToWorkOffline(app) {
  await goOffline(app.page, app.site);
  await app.open(boardLink(2, 2));
  await app.keys("ArrowLeft");
  await expect(app.score).toHaveText("4");
  await app.open("/connect-four/puzzle");
  await expect.poll(() => app.discCount()).toBeGreaterThan(0);
}

const backOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

test("after one visit the games, the computer, hints, the daily puzzle, a review and practice work offline", async ({
  app,
  page,
}) => {
  await visit(app);
  await controlled(page);
  expect((await (await page.context().newCDPSession(page)).send("Page.getAppManifest")).errors).toEqual([]);
  expect((await keptPaths(page)).filter((path) => /\.weights/.test(path))).toEqual([]);
  await expectToWorkOffline(app);
  await (await app.open(boardLink(4, 2, 2))).press("Hint");
  await expect(app.status).toContainText("Hint");
  await app.open("/connect-four/index.html#moves=112233&vs=perfect");
  await expect(app.status).toContainText("Red wins");
  await app.press("Review");
  await expect(app.turningPoint).toBeVisible();
  await app.open("/2048/replay#seed=7&moves=LU");
  await expect(app.button("Play")).toBeVisible();
  await app.open("/practice");
  await expect(app.button("Show answer")).toBeVisible();
});

test("one control in Settings fetches the rest", async ({ app, page, site }) => {
  await visit(app);
  const { mend } = spoil(site, /\.weights/, FAULTS.cut);
  await app.press("Settings");
  await page.getByRole("button", { name: /Get everything for offline use \(\d\.?\d? MB\)/ }).click();
  await expect(app.alert).toContainText("Check your connection");
  mend();
  await app.press("Retry");
  await expect(page.getByText("Everything is on this device")).toBeVisible();
  await goOffline(page, site);
  await (await app.open(boardLink(8192, 2, 2))).press("Hint");
  await expect(app.status).toContainText("Hint");
});

test("only the visitor's own language is kept", async ({ app, page, site }) => {
  // Whatever languages there are, the list is given one more.
  spoil(site, /service-worker\.js/, (answer) => {
    const other = { url: "/repo/icon-192.png", bytes: 1, role: "code", hash: "", language: "xx" };
    return { ...answer, body: Buffer.from(String(answer.body).replace('"files":[', `$&${JSON.stringify(other)},`)) };
  });
  await visit(app);
  await controlled(page);
  const texts = (await keptPaths(page)).filter((path) => /\/text\/|icon-192/.test(path));
  expect(texts.map((path) => path.split("/").pop()).sort()).toEqual(["en-first.txt", "en-later.txt"]);
});

const earlierPage = (answer) => ({
  ...answer,
  body: Buffer.from(String(answer.body).replace(/(name="build" content="|app-)\w{12}/g, "$1earlier")),
});
for (const [what, file, fault, errors = []] of [
  ["half a wasm file", /play_2048\.wasm/, FAULTS.halved, [PART_ERRORS.halved]],
  ["a cut puzzle file", /puzzles/, FAULTS.halved],
  ["the previous deploy's HTML", /\/2048\/$/, earlierPage],
  ["nothing, as the network has dropped", /service-worker\.js/, FAULTS.cut],
]) {
  test(`when the server gives ${what}, that is not kept, and the copy is made later`, async ({
    app,
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(...errors);
    const { mend } = spoil(site, file, fault);
    await visit(app);
    expect(await page.evaluate(() => fourfold.keep("needed"))).toBeUndefined();
    expect((await keptPaths(page)).filter((path) => file.test(path))).toEqual([]);
    mend();
    await backOnline(page);
    await controlled(page);
    await expect.poll(async () => (await keptPaths(page)).filter((path) => /puzzles/.test(path))).not.toEqual([]);
    await expectToWorkOffline(app);
  });
}

test("a copy that has gone bad mends itself", async ({ app, page }) => {
  await visit(app);
  await controlled(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        if (/2048|puzzles/.test(request.url)) await cache.put(request, new Response("rot"));
      }
    }
  });
  await app.open("/connect-four/puzzle");
  await expect.poll(() => app.discCount()).toBeGreaterThan(0);
  await app.open("/2048");
  await expectToWorkOffline(app);
});

test("on a host that redirects .html away, every route works offline", async ({ app, page, site }) => {
  site.host = (answer) => {
    if (answer.path.endsWith("/404")) return { ...answer, status: 200, body: readFileSync(`${site.folder}/404.html`) };
    if (!answer.path.endsWith(".html")) return answer;
    return { ...answer, status: 308, headers: { location: answer.path.replace(/(index)?\.html$/, "") } };
  };
  await visit(app);
  await controlled(page);
  await expectToWorkOffline(app);
});

test("offline, an address that may be another project's is left to the browser", async ({ app, page, site }) => {
  await visit(app);
  await controlled(page);
  await goOffline(page, site);
  const standIn = await page.goto(`${site.url}/calendar`);
  expect(await standIn.text()).not.toContain("Page not found");
  await app.started();
  await expect(page.goto(`${site.url}/another-project/`)).rejects.toThrow("net::ERR_");
});

test.describe("a new version", () => {
  /** Two discs into a game, with the next build on offer. Gives the build that is on show. */
  async function deployInMidGame(app) {
    await visit(app);
    await app.keys("4");
    await controlled(app.page);
    await deploy(app, nextBuild(app.site.folder, test.info().outputPath("next")));
    return buildOf(app.page);
  }

  test("is offered, not forced, and the game outlives the upgrade", async ({ app, page }) => {
    const oldBuild = await deployInMidGame(app);
    await app.keys("5");
    await app.reload();
    expect(await buildOf(page)).toBe(oldBuild);
    await acceptUpdate(app);
    await app.expectDiscs(3);
    expect(await buildOf(page)).not.toBe(oldBuild);
    expect((await page.evaluate(() => caches.keys())).filter((name) => !name.endsWith("engines"))).toHaveLength(1);
    await expectToWorkOffline(app);
  });

  test("waits for no stalled download, and leaves another tab whole until that asks", async ({ app, page, site }) => {
    const oldBuild = await deployInMidGame(app);
    const [idle, busy] = [await app.secondTab("/"), await app.secondTab(boardLink(8192, 2, 2))];
    const { met } = spoil(site, /\.weights/, FAULTS.stalled);
    await busy.press("Hint");
    await met;

    await acceptUpdate(app);
    await app.expectDiscs(2);
    expect(await buildOf(page)).not.toBe(oldBuild);
    await expect(page.getByText("A new version is ready")).toBeHidden();

    // This tab has yet to fetch a game's code, which the host no longer has.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await idle.link("Connect Four").click();
    await idle.expectDiscs(2);
    expect(await buildOf(idle.page)).toBe(oldBuild);
    await acceptUpdate(idle);
    expect(await buildOf(idle.page)).toBe(await buildOf(page));
  });
});
