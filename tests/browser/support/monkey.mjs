import { ARROWS, expect } from "./fixtures.mjs";
import { storedRows } from "./storage.mjs";

/** Gives whole numbers below a bound. */
function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** Runs in the page: notes whether the latest key or click was Undo or Redo. */
function watchForUndoAndRedo() {
  const onKey = ({ key, ctrlKey }) => {
    window.wasUndoOrRedo = ctrlKey && /^[zy]$/.test(key);
  };
  const onClick = ({ target }) => {
    window.wasUndoOrRedo = /^(Undo|Redo)$/.test(target.closest(".toolbar button")?.textContent);
  };
  addEventListener("keydown", onKey, true);
  addEventListener("click", onClick, true);
}

/** Runs in the page: the first disagreement between the drawn board, the accessible board and the save. */
async function disagreement() {
  if (document.querySelector("#crash[open]")) return "the page crashed";
  if (document.body.ariaBusy === "true") return "a game is being opened";
  const stage = document.querySelector(".stage");
  if (!stage) return document.querySelector("main .page:not(.loading)") ? null : "there is no page";
  if (!stage.querySelector(".board-table")) return stage.querySelector("[aria-label=Cells]") ? null : "no board";
  const cells = [...stage.querySelectorAll(".board-table td")].map((cell) => cell.textContent.replace(", winning", ""));
  const columns = stage.querySelector(".board-table tr").children.length;
  const isTiles = stage.dataset.board === "tiles";
  const name = (kind) => (kind === 0 ? "empty" : isTiles ? String(2 ** kind) : ["red", "yellow"][kind - 1]);

  const drawn = cells.map(() => "empty");
  for (const piece of stage.querySelectorAll(".pieces .piece:not(.leaving)")) {
    const [column, row = 0] = piece.style.transform.match(/\d+/g).map((percent) => percent / 100);
    if (drawn[row * columns + column] !== "empty") return "two pieces are on one cell";
    drawn[row * columns + column] = name(Number(piece.firstElementChild.dataset.kind));
  }
  if (String(drawn) !== String(cells)) return `drawn ${drawn}, but read ${cells}`;
  if (!stage.classList.contains("play")) return null;

  // A game is saved once the player has moved in it, and it is their own once its link has gone.
  const undo = [...stage.querySelectorAll("button")].find((button) => button.textContent === "Undo");
  if (!undo || location.hash) {
    window.lastSave = undefined;
    return null;
  }
  const rows = await storedRows();
  const saved = (key) => rows[key] && JSON.parse(rows[key].value).value;
  const holds = (key) => String(saved(key)?.snapshot.cells.map(name)) === String(cells);
  // Of two saves with one board, the one that matched last is this game's.
  const save = [window.lastSave, ...Object.keys(rows)].find((key) => key?.startsWith("game:") && holds(key));
  window.lastSave = save ?? window.lastSave;
  // Undo and Redo do not bring back a game that the other tab has deleted. Any move does.
  const isDeleted = saved(window.lastSave)?.deleted || saved(window.lastSave)?.erased;
  const isExcused = isDeleted && (window.wasUndoOrRedo || String(cells) === window.lastBoard);
  if (!save && !isExcused) return `no save holds ${cells}`;
  window.lastBoard = String(cells);
  return null;
}

/**
 * Runs in the page: presses a control without waiting for layout, which keeps a long run quick.
 * It is the one with this name, or else the `nth` of those in `scope`. False if there is none.
 */
function click({ name, scope = document.querySelector("dialog[open]") ? "dialog[open]" : "body", nth = 0 }) {
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
  const controls = [...document.querySelectorAll(`:is(${scope}) :is(button, a)`)].filter(
    // A narrow header keeps its links for its menu. The names left out hand the player over to the system, or to another person.
    (control) =>
      (scope === "header" || control.checkVisibility()) &&
      (name ? nameOf(control) === name : !/Share|Send|Invite|Challenge|Export/.test(nameOf(control))),
  );
  controls[nth % controls.length]?.click();
  return controls.length > 0;
}

export async function runMonkey(first, seed, steps) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[random(choices.length)];
  await first.page.context().addInitScript(watchForUndoAndRedo);
  await first.page.context().addInitScript(`window.storedRows = ${storedRows}`);
  const tabs = [await first.open("/connect-four"), await first.secondTab("/2048")];
  let [app, step] = [first, 0];

  /** Some things take a moment: code that is fetched on need, or word of the other tab's move. */
  const until = async (look, expected, what) => {
    if ((await look()) === expected) return;
    await expect.poll(look, { message: `${what}, at step ${step} of seed ${seed}`, intervals: [10] }).toBe(expected);
  };
  const agree = () => until(() => app.page.evaluate(disagreement), null, "the boards agree");
  const pressControl = (wanted) =>
    until(() => app.page.evaluate(click, wanted), true, `there is ${wanted.name ?? wanted.scope}`);
  const press = async (...names) => {
    for (const name of names) await pressControl({ name });
  };
  const openSettings = () => pressControl({ name: "Settings", scope: "header" });
  const pressAnyIn = (scope) => pressControl({ scope, nth: random(1000) });
  const closeSheet = () => app.page.evaluate(() => document.querySelector("dialog[open]:not(#crash)")?.close());
  const isTiles = () => app.page.url().includes("/2048");
  const move = () => app.keys(isTiles() ? pick(ARROWS) : String(1 + random(7)));
  const sizes = () => (isTiles() ? ["4×2", "3×3", "4×4", "4×4", "6×6"] : ["5×4", "7×6", "7×6", "9×6"]);
  const goToGame = async () => {
    const [name, board] = pick([
      ["Connect Four", "discs"],
      ["2048", "tiles"],
    ]);
    await pressControl({ name, scope: "header" });
    await app.page.locator(`.play[data-board="${board}"]`).waitFor();
  };
  /** Goes to another page, presses whatever is there, and comes back to a game. */
  const wander = async (go, landmark) => {
    await go();
    await app.page.locator(landmark).first().waitFor();
    for (let turn = 0; turn < 6; turn++) {
      await (random(3) > 0 ? pressAnyIn("main") : move());
      await closeSheet();
      await agree();
    }
    await goToGame();
  };
  const study = async () => {
    // There has to be a move to study, and only the standard board of 2048 is judged.
    await app.keys(isTiles() ? ARROWS : "3");
    await agree();
    await press("Options", isTiles() && (await app.cells()).length !== 16 ? "Replay" : "Review");
  };
  const wanderTo = (name, landmark) => wander(() => pressControl({ name, scope: "header" }), landmark);
  const columns = () => Array.from({ length: 1 + random(6) }, () => 1 + random(7)).join("");
  const followLink = () =>
    app.open(
      pick([
        `/connect-four#moves=${columns()}`,
        `/connect-four#moves=${columns()}&vs=casual&computer=yellow`,
        `/2048#seed=${random(50)}&size=3&beat=${random(500)}`,
        `/2048#daily=2026-12-0${1 + random(9)}`,
      ]),
    );
  const paste = async () => {
    await openSettings();
    await press("Open or import");
    await app.page.getByRole("textbox", { name: "Paste a link" }).fill([...columns()].join(" "));
    await app.button("Open").click();
    await app.page.locator('.play[data-board="discs"]').waitFor();
  };

  const actions = [
    [60, move],
    [8, () => app.keys("Control+z")],
    [4, () => app.keys("Control+y")],
    [2, () => press("New game")],
    [2, () => app.page.evaluate(click, { name: "Hint" })],
    [1, () => isTiles() || press("Options", pick(["Computer", "Two players"]), "Close")],
    [0.5, () => press("Options", pick(sizes()), "Close")],
    // The way back, the result's offers, a hint's moves, the opponents, and the toolbar.
    [2, () => pressAnyIn(".below").then(closeSheet).then(goToGame)],
    [0.5, () => wander(() => press("Options", "Open on the analysis board"), ".stage:not(.play)")],
    [1, () => wander(study, ".stage:not(.play), .message")],
    [0.5, () => wanderTo("Past games", ".library")],
    [0.5, () => wanderTo("Learn", ".learn")],
    [0.5, () => wander(() => app.open("/practice"), ".stage:not(.play), .message")],
    [0.5, () => wanderTo("Fourfold", ".home")],
    [0.5, () => openSettings().then(() => press(pick(["Slow", "Normal", "Fast", "Instant"]), "Close"))],
    [0.5, followLink],
    [0.5, paste],
    [4, goToGame],
    [0.5, () => app.reload()],
    [0.5, () => app.page.setViewportSize({ width: 320 + random(900), height: 400 + random(500) })],
    [2, () => (app = pick(tabs))],
  ];
  const weighted = actions.flatMap(([weight, action]) => Array(weight * 2).fill(action));
  for (; step < steps; step++) {
    await pick(weighted)();
    await agree();
    // A move in a friend's link begins a match, which has other controls.
    if (app.page.url().includes("/live")) await goToGame().then(agree);
  }
}
