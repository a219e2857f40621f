// Runs in the head of every page, before the first paint, and goes on working if the wasm crashes.
(() => {
  const root = document.documentElement;
  const base = root.dataset.base ?? "";
  const prefix = "fourfold:";

  /** @param {string} name @returns {string} */
  const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") ?? "";

  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  /** @returns {void} */
  function applyTheme() {
    const theme = root.dataset.theme;
    const isDark = theme === "dark" || (theme !== "light" && systemDark.matches);
    root.classList.toggle("dark", isDark);
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", isDark ? "#1b1713" : "#f5eee2");
  }
  try {
    root.dataset.theme = JSON.parse(localStorage.getItem(`${prefix}setting:theme`) ?? "{}").value ?? "system";
  } catch {
    // The app says what is wrong with the storage.
  }
  applyTheme();
  systemDark.addEventListener("change", applyTheme);
  addEventListener("fourfold:theme", applyTheme);

  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function" || !CSS.supports("height: 1svh"))
    return;
  root.classList.add("capable");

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
    dialog.showModal();
    dialog.onclose = () => dialog.showModal();
    document.getElementById("crash-reload")?.addEventListener("click", () => location.reload());
    document.getElementById("crash-export")?.addEventListener("click", () => saveExport());
  }
  addEventListener("fourfold:crash", showCrash);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showCrash());

  /**
   * A service worker answers any message with its build.
   * @param {ServiceWorker} worker @param {"build" | "accept"} message @returns {Promise<string>}
   */
  function ask(worker, message) {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (event) => resolve(event.data);
      worker.postMessage(message, [port2]);
    });
  }

  /** @returns {Promise<void>} */
  async function workOffline() {
    const workers = navigator.serviceWorker;
    const registration = await workers.register(`${base}/service-worker.js`, { updateViaCache: "none" });
    const offerIfNewer = async () => {
      const waiting = workers.controller && registration.waiting;
      if (waiting && (await ask(waiting, "build")) !== meta("build")) dispatchEvent(new Event("fourfold:update"));
    };
    const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfNewer);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerIfNewer();
    addEventListener("fourfold:accept-update", async () => {
      if (registration.waiting) await ask(registration.waiting, "accept");
      location.reload();
    });
    const check = () => !document.hidden && navigator.onLine && registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    setInterval(check, 3_600_000);
  }

  /**
   * Keeping the whole site would compete with a first visit's game for the network.
   * @returns {Promise<unknown>}
   */
  function firstQuietMoment() {
    return new Promise((resolve) => {
      setTimeout(resolve, navigator.serviceWorker.controller ? 0 : 2500);
      for (const name of ["pointerup", "keyup"])
        addEventListener(name, () => document.querySelector(".stage") && resolve(name));
    });
  }

  addEventListener("fourfold:started", () => {
    document.getElementById("first-paint")?.remove();
    // Firefox would ask the player first.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    if (meta("build") && "serviceWorker" in navigator)
      firstQuietMoment()
        .then(workOffline)
        .catch(() => {});
  });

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
    meta("app-parts").split(" ").filter(Boolean).forEach(preload);
    import(meta("app-script")).then((app) => app.default({ module_or_path: wasm })).catch(showCrash);
  });
})();
