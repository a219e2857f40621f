import { ARROWS, expect } from "./fixtures.mjs";

/** Gives whole numbers below a bound. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Runs in the page: the first disagreement between the drawn board, the accessible board and the save. */
function disagreement() {
  if (document.querySelector("#crash[open]")) return "the page crashed";
  const stage = document.querySelector(".stage");
  if (!stage) return "there is no board";
  const cells = [...stage.querySelectorAll(".board-table td")].map((cell) => cell.textContent.replace(", winning", ""));
  const columns = stage.querySelector(".board-table tr").children.length;
  const isTiles = stage.dataset.game === "2048";
  const name = (kind) => (kind === 0 ? "empty" : isTiles ? String(2 ** kind) : ["red", "yellow"][kind - 1]);

  const drawn = cells.map(() => "empty");
  for (const piece of stage.querySelectorAll(".pieces .piece:not(.leaving)")) {
    const [column, row = 0] = piece.style.transform.match(/\d+/g).map((percent) => percent / 100);
    if (drawn[row * columns + column] !== "empty") return "two pieces are on one cell";
    drawn[row * columns + column] = name(Number(piece.firstElementChild.dataset.kind));
  }
  if (String(drawn) !== String(cells)) return `drawn ${drawn}, but read ${cells}`;
  if (!stage.classList.contains("play")) return null;

  const stored = (key) => JSON.parse(localStorage.getItem(`fourfold:${key}`)).value;
  const saved = stored(`game:${stored(`current:${stage.dataset.game}`)}`).snapshot.cells.map(name);
  return String(saved) === String(cells) ? null : `saved ${saved}, but read ${cells}`;
}

/** Presses without waiting for layout, which keeps a long run quick. */
const press = (app, ...labels) =>
  app.page.evaluate(async (labels) => {
    for (const label of labels) {
      [...document.querySelectorAll("button, a")]
        .find((control) => control.textContent === label && control.checkVisibility())
        ?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, labels);

export async function runMonkey(first, seed, steps) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[random(choices.length)];
  const tabs = [await first.open("/connect-four"), await first.secondTab("/2048")];
  let app = first;
  const actions = [
    [60, () => app.keys(app.page.url().includes("2048") ? pick(ARROWS) : String(1 + random(7)))],
    [8, () => app.keys("Control+z")],
    [4, () => app.keys("Control+y")],
    [2, () => press(app, "New game")],
    [1, () => press(app, "Bring back")],
    [2, () => press(app, "Hint")],
    [1, () => press(app, pick(["Computer", "Two players"]))],
    [0.5, () => press(app, "Options", pick(["5×4", "7×6", "7×6", "9×6", "3×3", "4×4", "4×4", "6×6"]), "Close")],
    [1, () => press(app, "Options", "Review this game")],
    [1, () => press(app, pick(["Next error", "Try again", "Previous", "Show the line"]))],
    [5, () => press(app, pick(["Connect Four", "2048"]))],
    [0.5, () => app.reload()],
    [0.5, () => app.page.setViewportSize({ width: 320 + random(900), height: 400 + random(500) })],
    [
      2,
      async () => {
        // A real tab has heard of the other's moves long before a player has switched to it.
        app = pick(tabs);
        await expect.poll(() => app.page.evaluate(disagreement), { intervals: [10] }).toBeNull();
      },
    ],
  ];
  const weighted = actions.flatMap(([weight, action]) => Array(weight * 2).fill(action));
  for (let step = 0; step < steps; step++) {
    if (step > 0 && step % 2000 === 0) console.log(`${step} steps agree`);
    await pick(weighted)();
    // The other tab's computer may have just moved, and word of that takes a moment.
    if (await app.page.evaluate(disagreement)) {
      await expect
        .poll(() => app.page.evaluate(disagreement), { message: `step ${step} of seed ${seed}`, intervals: [10] })
        .toBeNull();
    }
  }
}
