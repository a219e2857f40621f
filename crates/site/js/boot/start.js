// Starts the wasm, in a browser that can run it, and then takes the first paint away.
(() => {
  // Small viewport units came last to Chrome, and `:has` to Firefox.
  if (typeof WebAssembly !== "object" || !CSS.supports("(height: 1svh) and selector(:has(a))")) return;
  document.documentElement.classList.add("capable");
  const { pathname, search, hash } = location;
  if (pathname.endsWith("/index.html"))
    history.replaceState(null, "", pathname.replace(/index\.html$/, "") + search + hash);

  /** @param {string} name @returns {string} */
  const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";
  const [script, wasm, parts] = [meta("app-script"), meta("app-wasm"), meta("app-parts").split(" ").filter(Boolean)];
  const trouble = () => /** @type {HTMLDialogElement} */ (document.getElementById("unreachable"));

  /** This route's parts, on their way before the wasm asks for them. @type {Map<string, Promise<Response>>} */
  const early = new Map();
  fourfold.downloadPart = ({ pathname }) => {
    const response = early.get(pathname) ?? fourfold.download(pathname);
    early.delete(pathname);
    return response;
  };

  /** @param {string} href @returns {void} */
  function preload(href) {
    if (href.endsWith(".js")) {
      document.head.append(Object.assign(document.createElement("link"), { href, rel: "modulepreload" }));
    } else {
      const response = fourfold.download(href);
      // The page says so when it asks for the part.
      response.catch(() => {});
      early.set(href, response);
    }
  }

  /** A reload alone would use a bad copy in the HTTP cache again. @returns {Promise<void>} */
  async function retry() {
    const refresh = (/** @type {string} */ url) =>
      fetch(url, { cache: "reload", signal: AbortSignal.timeout(5000) }).then((response) => response.blob());
    await Promise.allSettled([...new Set([script, ...parts, ...fourfold.asked])].map(refresh));
    location.reload();
  }

  /** @returns {void} */
  function showTrouble() {
    if (trouble().open || document.querySelector("#crash[open]")) return;
    trouble().showModal();
    trouble().onclose = retry;
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // A script reports no progress, so it has for as long as the wasm, which is far larger.
  const noteProgress = fourfold.watchdog(() => parsed.then(showTrouble));
  // The route's wasm would share a slow network with the main file, and both would come last. Asked for
  // once half of that is here, it arrives while the frame is being built. The offline copy needs no such turns.
  const routeWasm = parts.filter((href) => href.endsWith(".wasm"));
  const headStart = navigator.serviceWorker?.controller ? 0 : Number(meta("app-wasm-bytes")) / 2;
  // The first paint needs no other file, so the code is asked for at once.
  const code = fourfold.download(wasm, (received) => {
    noteProgress();
    if (received >= headStart) queueMicrotask(() => routeWasm.splice(0).forEach(preload));
  });
  code.catch(() => parsed.then(showTrouble));
  [script, ...parts].filter((href) => href.endsWith(".js")).forEach(preload);
  parsed.then(async () => {
    try {
      await (await import(script)).default({ module_or_path: code });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) dispatchEvent(new Event("fourfold:crash"));
      else showTrouble();
    }
    noteProgress(true);
  });
  addEventListener("fourfold:unreachable", showTrouble);
  addEventListener("fourfold:started", () => {
    document.getElementById("first-paint")?.remove();
    // What was late has come after all.
    trouble().onclose = null;
    trouble().close();
  });
})();
