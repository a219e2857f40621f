// The crash dialog, and an export that needs no wasm.
(() => {
  const prefix = "fourfold:";

  /** @returns {string} */
  function storageAsExport() {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    const stored = Object.fromEntries(ours.map(([key, text]) => [key.slice(prefix.length), text]));
    return JSON.stringify({ format: "fourfold", version: 1, stored });
  }

  /** @param {string} json @returns {void} */
  function saveExport(json = storageAsExport()) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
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
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showCrash());
})();
