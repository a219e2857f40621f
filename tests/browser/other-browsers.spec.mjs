import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.mjs";
import { BROWSERS, withBrowser } from "./support/webdriver.mjs";

const ARROWS = ["\uE012", "\uE015", "\uE014", "\uE013"];
const GOLDEN = JSON.parse(readFileSync("tests/fixtures/links-v1.json", "utf8"))[2];

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays both games, gets a hint from each engine, and reloads`, async ({ site }, info) => {
    const missing = Object.keys(browser.needs).filter((program) => !browser.needs[program]);
    if (missing.length > 0) console.log(`\nSkipped ${name}: ${missing.join(" and ")} not found.`);
    test.skip(missing.length > 0);

    await withBrowser(browser, async (send) => {
      const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
      const started = () => expect.poll(() => run("!document.querySelector('#first-paint')")).toBe(true);
      const open = async (route) => {
        await send("/url", { url: site.url + route });
        await started();
      };
      const reload = async () => {
        await send("/refresh", {});
        await started();
      };
      const cells = () => run("[...document.querySelectorAll('td')].map((cell) => cell.textContent)");
      const expectStatus = (text) =>
        expect.poll(() => run("document.querySelector('[role=status]').textContent")).toContain(text);
      const click = async (label) => {
        const element = await send("/element", {
          using: "xpath",
          value: `//button[.='${label}' or @aria-label='${label}']`,
        });
        await send(`/element/${Object.values(element)[0]}/click`, {});
      };
      const keys = (values) =>
        send("/actions", {
          actions: [
            {
              type: "key",
              id: "keys",
              actions: values.flatMap((value) => [
                { type: "keyDown", value },
                { type: "keyUp", value },
              ]),
            },
          ],
        });
      const screenshot = async (file) => writeFileSync(info.outputPath(file), await send("/screenshot"), "base64");

      await open("/connect-four/");
      for (const column of "121212") await click(`Column ${column}`);
      await click("Hint");
      await expectStatus("Hint:");
      await keys(["1"]);
      await reload();
      await expectStatus("Red wins");
      await screenshot("connect-four.png");

      await open(`/2048/#${GOLDEN.link}`);
      expect((await cells()).map(Number)).toEqual(GOLDEN.board);
      await click("New game");
      await click("Hint");
      await expectStatus("Hint:");
      await screenshot("2048.png");
      while (!(await run("document.querySelector('[role=status]').textContent")).includes("Game over")) {
        await keys([...ARROWS, ...ARROWS, ...ARROWS]);
      }
      const end = await cells();
      await reload();
      expect(await cells()).toEqual(end);
      expect(await run("document.querySelector('#crash').open")).toBe(false);
    });
  });
}
