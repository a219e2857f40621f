// Redraws the README's moving picture. Needs ImageMagick. Usage: DIST=dist node scripts/film.mjs
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { visit } from "./benchmarks/support/page.mjs";

/** @typedef {{ route: string, dark: boolean, opening: string[], filmed: string[], ready: string }} Scene */

const FRAME_MS = 50;
/** More would pass the memory limit that Debian gives ImageMagick. */
const FRAMES = 84;
/** The last frames take no key, so that an ending is seen. */
const FRAMES_OF_PLAY = 70;

/** @type {Scene[]} */
const SCENES = [
  { route: "/connect-four/", dark: false, opening: [..."4455"], filmed: [..."54326"], ready: ".piece" },
  {
    route: "/2048/#seed=5",
    dark: true,
    opening: [..."asasasad".repeat(22)],
    filmed: [..."asdsasdsasasds"],
    ready: ".piece",
  },
  {
    route: "/connect-four/review/#moves=445335674356423227",
    dark: false,
    opening: [],
    filmed: ["ArrowRight", "ArrowRight"],
    ready: '[aria-label="Key moments"]',
  },
];

const folder = mkdtempSync(join(tmpdir(), "fourfold-film-"));
/** @param {number | string} scene @param {number} frame @returns {string} */
const file = (scene, frame) => join(folder, `${scene}-${String(frame).padStart(3, "0")}.png`);

/** Holds every animation, and moves it on by one frame. @param {number} step @returns {void} */
function advance(step) {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === "paused" ? Number(animation.currentTime) + step : 0;
    animation.pause();
    if (time >= Number(animation.effect?.getComputedTiming().endTime)) animation.finish();
    else animation.currentTime = time;
  }
}

for (const [index, { route, dark, opening, filmed, ready }] of SCENES.entries()) {
  const film = async (/** @type {import("./benchmarks/support/page.mjs").Visit} */ { page, open }) => {
    await open(route);
    for (const key of opening) await page.keyboard.press(key);
    await page.locator(ready).first().waitFor();
    await page.locator("progress").waitFor({ state: "detached" });
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map((each) => each.finished)));
    const framesPerKey = Math.floor(FRAMES_OF_PLAY / filmed.length);
    for (let frame = 0; frame < FRAMES; frame++) {
      const key = filmed[frame / framesPerKey];
      if (key) await page.keyboard.press(key);
      await page.evaluate(advance, FRAME_MS);
      await page.screenshot({ path: file(index, frame) });
    }
  };
  await visit(film, { colorScheme: dark ? "dark" : "light", viewport: { width: 360, height: 680 } });
}

const frames = Array.from({ length: FRAMES }, (_, frame) => {
  const phones = SCENES.map((_, scene) => file(scene, frame));
  execFileSync("convert", [
    ...phones,
    "-bordercolor",
    "#7b4f2c",
    "-border",
    "8",
    "+append",
    "+repage",
    file("all", frame),
  ]);
  return file("all", frame);
});
execFileSync("convert", ["-delay", `${FRAME_MS / 10}`, ...frames, "+dither", "-layers", "Optimize", "docs/play.gif"]);
rmSync(folder, { recursive: true });
