// Keeps the site for offline use, and offers a new build once that is kept too.
(() => {
  const base = document.documentElement.dataset.base ?? "";
  const build = document.querySelector('meta[name="build"]')?.getAttribute("content");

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
      if (waiting && (await ask(waiting, "build")) !== build) dispatchEvent(new Event("fourfold:update"));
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
    // Firefox would ask the player first.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    if (build && "serviceWorker" in navigator)
      firstQuietMoment()
        .then(workOffline)
        .catch(() => {});
  });
})();
