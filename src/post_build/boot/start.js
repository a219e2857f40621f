// Starts the wasm, in a browser that can run it, and then takes the first paint away.
(() => {
  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function" || !CSS.supports("height: 1svh"))
    return;
  document.documentElement.classList.add("capable");

  /** @param {string} name @returns {string} */
  const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

  /**
   * The board is drawn before its code is asked for. A hidden tab draws nothing, hence the timer.
   * @returns {Promise<unknown>}
   */
  function firstPaint() {
    return new Promise((resolve) => {
      setTimeout(resolve, navigator.serviceWorker?.controller ? 0 : 300);
      new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    });
  }

  /** @param {string} href @returns {void} */
  function preload(href) {
    const kind = href.endsWith(".js") ? { rel: "modulepreload" } : { rel: "preload", as: "fetch", crossOrigin: "" };
    document.head.append(Object.assign(document.createElement("link"), { href }, kind));
  }

  addEventListener("DOMContentLoaded", async () => {
    await firstPaint();
    const wasm = fetch(meta("app-wasm"));
    Reflect.get(window, "fourfoldLanguage")
      .fetch("first")
      .catch(() => {});
    meta("app-parts").split(" ").filter(Boolean).forEach(preload);
    import(meta("app-script"))
      .then((app) => app.default({ module_or_path: wasm }))
      .catch(() => dispatchEvent(new Event("fourfold:crash")));
  });
  addEventListener("fourfold:started", () => document.getElementById("first-paint")?.remove());
})();
