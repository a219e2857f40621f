// The crash dialog, and an export that needs no wasm.
(() => {
  const prefix = "fourfold:";
  /** A seat in a live game holds a private key. @param {string} key @returns {boolean} */
  const isExported = (key) => !/(^|:)seat:/.test(key);

  /** @returns {Promise<{key: string}[]>} */
  async function databaseRows() {
    const request = (await fourfold.database()).transaction("rows").objectStore("rows").getAll();
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    return request.result;
  }

  /** @returns {Promise<[string, string][]>} */
  async function localTexts() {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return ours.map(([key, text]) => [key.slice(prefix.length), text]);
  }

  /** Either storage may be blocked. @returns {Promise<string[]>} */
  async function storageAsExport() {
    const stored = Object.fromEntries((await localTexts().catch(() => [])).filter(([key]) => isExported(key)));
    const rows = (await databaseRows().catch(() => [])).filter(({ key }) => isExported(key));
    return [JSON.stringify({ format: "fourfold", version: 3, rows, stored })];
  }

  /** @param {string[]} [pieces] @returns {Promise<void>} */
  async function saveExport(pieces) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(pieces ?? (await storageAsExport()), { type: "application/json" }));
    link.download = `fourfold-${new Date().toISOString().slice(0, 10)}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  Object.assign(window, { fourfoldSaveExport: saveExport });

  /** @returns {void} */
  function showCrash() {
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
    if (dialog.open) return;
    // Safari traps in wasm's reference types before 16.4, the version that brought this class.
    const needs = document.getElementById("unsupported")?.textContent;
    if (typeof CompressionStream !== "function") dialog.querySelector("p")?.append(` ${needs}`);
    dialog.showModal();
    dialog.onclose = () => dialog.showModal();
    document.getElementById("crash-reload")?.addEventListener("click", () => location.reload());
    document.getElementById("crash-export")?.addEventListener("click", () => saveExport());
  }
  addEventListener("fourfold:crash", showCrash);
  addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && showCrash());
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showCrash());
})();
