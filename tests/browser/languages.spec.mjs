import { readdirSync, readFileSync } from "node:fs";
import { boardLink, expect, test } from "./support/fixtures.mjs";
import { controlled, goOffline, NETWORK_ERRORS } from "./support/network.mjs";
import { playOut } from "./support/play.mjs";
import { SCREENS } from "./support/screens.mjs";

const LANGUAGES = readdirSync("crates/text/locales").map((file) => file.replace(".ftl", "").replaceAll("_", "-"));
const catalogues = (site) =>
  new Set(site.sent.flatMap(({ path }) => path.match(/text\/([\w-]+)-(?:first|later)\.txt/)?.[1] ?? []));

/** A button by its icon, which is the same in every language. */
const byIcon = (page, icon) => page.locator(`button:has(use[href="#icon-${icon}"]):visible`).first();

test("?lang= shows each language, names it, and fetches no other", async ({ app, page, site }) => {
  for (const language of LANGUAGES) {
    site.sent.length = 0;
    await app.open(`/?lang=${language}`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    const catalogue = site.sent.find(({ path }) => path.endsWith("-first.txt")).path.replace("/repo", site.folder);
    const heading = await page.getByRole("heading", { level: 1 }).textContent();
    expect(readFileSync(catalogue, "utf8").split("\n")).toContain(heading);
    expect([...catalogues(site)]).toEqual([language]);
  }
});

test("of several catalogues of one language, the nearest in script and region is chosen", async ({
  app,
  page,
  site,
}) => {
  const added = ["pt-BR", "pt", "zh-Hant"];
  const offer = (html) => html.replace('name="languages" content="', `$&${added.map((tag) => `${tag}=x\n`).join("")}`);
  site.host = (answer) =>
    answer.path.endsWith("/") ? { ...answer, body: Buffer.from(offer(String(answer.body))) } : answer;
  await page.route(/text\/(pt|zh-Hant)/, (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/text\/.+-/, "text/en-"),
    }),
  );
  for (const [asked, shown] of [
    ["zh-TW", "zh-Hant"],
    ["zh_hant", "zh-Hant"],
    ["zh", "zh-Hans"],
    ["pt-BR", "pt-BR"],
    ["pt-PT", "pt"],
    ["pt-", "pt-BR"],
  ]) {
    await app.open(`/?lang=${asked}`);
    await expect(page.locator("html"), asked).toHaveAttribute("lang", shown);
  }
});

test.describe(() => {
  test.use({ locale: "es-419" });

  test("a region that is named by a number has its own separators", async ({ app }) => {
    await app.open("/2048#seed=7&beat=12345");
    await expect(app.status).toContainText("12,345");
  });
});

test("arrow keys pass through the languages, and Enter chooses one", async ({ app, page }) => {
  await (await app.open("/")).press("Settings");
  const menu = page.getByRole("combobox");
  await menu.focus();
  await app.keys("ArrowDown", "Escape");
  await app.press("Settings");
  await expect(menu).toHaveValue("");
  await menu.focus();
  await app.keys("ArrowDown", "ArrowDown", "ArrowDown");
  await expect(menu).toHaveValue("es");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the first paint holds no English, and Settings overrules the browser", async ({ app, page, site }) => {
    const english = page.getByText(/Play|classics|Connect/).filter({ visible: true });
    const release = await app.hold("**/*.wasm");
    await page.goto(`${site.url}/`, { waitUntil: "domcontentloaded" });
    await expect(english).toHaveCount(0);
    await expect(page.locator("#first-paint .card").first()).toBeVisible();
    await expect(english).toHaveCount(0);
    release();
    await app.started();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await byIcon(page, "settings").click();
    await Promise.all([page.waitForEvent("load"), page.getByRole("combobox").selectOption("English")]);
    await expect(app.link("Against the computer")).toBeVisible();
  });

  test("numbers follow the language, while links and saves do not", async ({ app, page }) => {
    const saves = [];
    for (const [language, target] of [
      ["de", /12\s345/],
      ["en", /12,345/],
    ]) {
      await app.open(`/2048?lang=${language}#seed=7&beat=12345`);
      await expect(app.status).toContainText(target);
      await app.keys("ArrowLeft");
      await expect(page).toHaveURL(/\/2048$/);
      const [{ setup, details, moves }] = await app.saves();
      saves.push({ setup, details, moves });
      await page.goto("about:blank");
      await app.open("/");
      await app.startAfresh();
    }
    expect(saves[0]).toEqual(saves[1]);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", locale: "ru", allowedErrors: NETWORK_ERRORS });

  test("a visitor's language works offline, and no other takes its place", async ({ app, page, site }) => {
    await app.open(boardLink(2, 2));
    await app.keys("ArrowLeft");
    await controlled(page);
    expect([...catalogues(site)]).toEqual(["ru"]);
    await goOffline(page, site);
    await app.open("/games?lang=de");
    await expect(page.getByRole("listitem").getByRole("heading")).toContainText(/[а-я]/);
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");

    await byIcon(page, "settings").click();
    const menu = page.getByRole("dialog").getByRole("combobox");
    await menu.selectOption("Français");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Не удалось загрузить этот язык");
    await expect(menu).toHaveValue("");
    expect(await page.evaluate(() => localStorage.getItem("fourfold:setting:language"))).toBeNull();
  });
});

/** Goes through the site without reading a word, and calls `look` at each view. */
async function tour(app, language, look) {
  const { page } = app;
  const open = async (route, ready) => {
    const [path, fragment = ""] = route.split("#");
    await app.open(`${path}?lang=${language}#${fragment}`);
    await page.locator(ready).first().waitFor();
  };
  const sheet = async (icons, ready) => {
    for (const icon of icons) await byIcon(page, icon).click();
    await page.locator(`dialog[open] ${ready}`).first().waitFor();
    await look(icons.join());
    await page.keyboard.press("Escape");
  };
  await app.open(`/connect-four?with=computer&lang=${language}`);
  await page.locator(".character").first().waitFor();
  await look("whom to play");
  await open("/connect-four#moves=1212&vs=beginner&computer=yellow", ".column");
  await look("Connect Four");
  await sheet(["options"], ".rungs");
  await sheet(["options", "help"], ".prose");
  await sheet(page.viewportSize().width < 720 ? ["menu", "settings"] : ["settings"], ".switch");
  await open("/connect-four#moves=121212&vs=beginner&computer=yellow", ".column");
  await app.keys("1");
  await page.locator(".ended").waitFor();
  await look("a win");
  await byIcon(page, "review").click();
  await page.locator(".chart").first().waitFor();
  await page.locator("progress").waitFor({ state: "detached" });
  await look("review");
  await open(boardLink(2, 2, 4, 8), ".score");
  await byIcon(page, "hint").click();
  await page.locator(".dock .advice").waitFor();
  await look("a hint");
  await sheet(["options"], ".switch");
  await open("/2048#seed=1&size=3&beat=5000", ".score");
  await playOut(app);
  await look("a challenge");
  for (const [route, ready] of [
    ["/2048#sprint=512", ".dock .choice"],
    ["/", ".task"],
    ["/calendar", ".days"],
    ["/games", "main li"],
    ["/learn", ".frame"],
    ["/learn#lesson=four", ".board"],
    ["/practice", ".board"],
    ["/connect-four/puzzle", ".board"],
    ["/2048/analysis#seed=7", ".controls .primary"],
    ["/connect-four#moves=40", ".notice"],
  ]) {
    await open(route, ready);
    await look(route);
  }
}

test("in a made-up language, no English is left on any page, and no word becomes markup", async ({ app, page }) => {
  const [ROW_END, CONDITION_END] = ["\u001e", "\u001f"];
  // Each Latin letter of a wording becomes Greek, and it ends as if to leave an attribute.
  const disguise = (row) => {
    const start = row.lastIndexOf(CONDITION_END) + 1;
    return row.slice(0, start) + row.slice(start).replace(/[a-z]/gi, "λ") + (row && '"><u>');
  };
  await page.route("**/text/de-*.txt", async (route) => {
    const english = await (await route.fetch({ url: route.request().url().replace("/de-", "/en-") })).text();
    const lines = english.split("\n").map((line) => line.split(ROW_END).map(disguise).join(ROW_END));
    await route.fulfill({ body: lines.join("\n") });
  });
  await tour(app, "de", async (view) => {
    const words = await page.evaluate(() => {
      const named = [...document.querySelectorAll("[aria-label], [placeholder], [aria-valuetext]")];
      const names = named.flatMap((it) =>
        ["aria-label", "placeholder", "aria-valuetext"].map((name) => it.getAttribute(name)),
      );
      const body = document.body.cloneNode(true);
      for (const own of body.querySelectorAll("option[lang]")) own.remove();
      return [document.title, body.textContent, ...names].join(" ").match(/\p{Script=Latin}{2,}/gu) ?? [];
    });
    await expect(page.locator("u"), view).toHaveCount(0);
    // The site's name, and what `Intl` writes of a date.
    const given =
      /^(Fourfold|Mo|Di|Mi|Do|Fr|Sa|So|J[aä]n\w*|Feb\w*|März|Apr\w*|Mai|Ju[nl]i|Aug\w*|Sep\w*|Okt\w*|Nov\w*|Dez\w*)+$/;
    expect(
      words.filter((word) => !given.test(word)),
      view,
    ).toEqual([]);
  });
});

/** Runs in the page: whatever is cut off, or spills out of its control or its row. */
function clipped() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, parent] = [walker.currentNode, walker.currentNode.parentElement];
    const isHidden = (element) =>
      element && (getComputedStyle(element).clipPath !== "none" || isHidden(element.parentElement));
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest(".board, option") || isHidden(parent))
      continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const words = range.getBoundingClientRect();
    // A study page's wrapper has no box of its own.
    const holder = parent.closest(
      ".name, button, a, .line, .summary, .top, .dock, header, section:not(.study-page), li, .sheet-body",
    );
    const box = holder?.getBoundingClientRect();
    const spill =
      box &&
      Math.max(box.left - words.left, words.right - box.right, box.top - words.top - 2, words.bottom - box.bottom - 2);
    if (spill > 1) faults.push(`“${text.data}” spills ${Math.round(spill)} px`);
  }
  return faults;
}

for (const language of LANGUAGES) {
  test(`${language} fits every screen, with nothing clipped`, async ({ app, page }) => {
    const faults = [];
    await tour(app, language, async (view) => {
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        faults.push(...(await page.evaluate(clipped)).map((fault) => `${view}, ${width}×${height}: ${fault}`));
      }
    });
    expect(faults).toEqual([]);
  });
}
