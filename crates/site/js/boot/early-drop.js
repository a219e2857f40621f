// Holds a disc that is played on Connect Four's first paint, and drops it once the game has started.
(() => {
  const COLUMNS = 7;
  const waiting = new AbortController();
  let held = -1;

  /** @param {number} column @returns {void} */
  function hold(column) {
    const ghost = document.querySelector("#first-paint .ghost");
    if (!(ghost instanceof HTMLElement && column >= 0 && column < COLUMNS)) return;
    held = column;
    ghost.style.transform = `translate(${column * 100}%,-100%)`;
    ghost.classList.add("shown");
  }

  /** @param {MouseEvent} event @returns {void} */
  function onClick({ target }) {
    hold([...document.querySelectorAll("#first-paint .column")].indexOf(/** @type {Element} */ (target)));
  }

  /** @returns {boolean} */
  function hasSingleKeys() {
    try {
      return JSON.parse(localStorage.getItem("fourfold:setting:single-keys") ?? "{}").value !== "off";
    } catch {
      return true;
    }
  }

  /** @param {KeyboardEvent} event @returns {void} */
  function onKey({ key, code, ctrlKey, altKey, metaKey }) {
    if (ctrlKey || altKey || metaKey || key === "?" || !hasSingleKeys()) return;
    hold(Number(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1);
  }

  /** Only onto the empty board that the player saw, never into a saved or linked game. @returns {void} */
  function drop() {
    const columns = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".play .column"));
    if (columns.length === COLUMNS && !document.querySelector(".pieces .piece")) columns[held]?.click();
  }

  addEventListener("click", onClick, { signal: waiting.signal });
  addEventListener("keydown", onKey, { signal: waiting.signal });
  addEventListener("fourfold:started", () => {
    waiting.abort();
    drop();
  });
})();
