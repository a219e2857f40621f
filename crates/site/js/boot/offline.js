// Keeps the site for offline use, and offers a new build once that is kept too.
(() => {
  const root = document.documentElement;
  const build = document.querySelector('meta[name="build"]')?.getAttribute("content");
  const workers = build ? navigator.serviceWorker : undefined;

  /**
   * @param {ServiceWorker} worker @param {unknown} message @param {(missing: number) => void} [onProgress]
   * @returns {Promise<any>} its last answer
   */
  function ask(worker, message, onProgress) {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (typeof data === "number" ? onProgress?.(data) : resolve(data));
      worker.postMessage(message, [port2]);
    });
  }

  /** @param {ServiceWorkerRegistration} registration @returns {Promise<void>} */
  async function offerIfNewer({ waiting }) {
    if (!(waiting && workers?.controller)) return;
    // Once a page of the new build has run, the old build must not come back to what it saved.
    if ((await ask(waiting, "build")) === build) await ask(waiting, "accept");
    else dispatchEvent(new Event("fourfold:update"));
  }

  /** This build's worker, once it has made its copy. @returns {Promise<ServiceWorker>} */
  async function ownWorker() {
    if (!workers) throw new Error("there is no service worker here");
    const script = `${root.dataset.base}/service-worker.js?lang=${root.lang}`;
    const registration = await workers.register(script, { updateViaCache: "none" });
    const watch = () => registration.installing?.addEventListener("statechange", () => offerIfNewer(registration));
    registration.onupdatefound = watch;
    const { installing } = registration;
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    await offerIfNewer(registration);
    for (const worker of [registration.waiting, registration.active])
      if (worker && (await ask(worker, "build")) === build) return worker;
    throw new Error("this build has no offline copy");
  }

  fourfold.keep = (what, onProgress) =>
    ownWorker()
      .then((worker) => ask(worker, { keep: what }, onProgress))
      .then(({ missing, isKept }) => (isKept ? missing : undefined))
      .catch(() => undefined);

  /** Tries until it works: at once when the network is back, and otherwise less and less often. */
  async function keepWhatIsNeeded() {
    for (let waitMs = 2000; (await fourfold.keep("needed")) === undefined; waitMs = Math.min(2 * waitMs, 600_000)) {
      await new Promise((resolve) => {
        setTimeout(resolve, waitMs);
        addEventListener("online", resolve, { once: true });
      });
    }
  }

  /** @returns {Promise<void>} */
  async function lookForUpdate() {
    if (!document.hidden && navigator.onLine) (await workers?.getRegistration())?.update().catch(() => {});
  }

  /**
   * Keeping the site would compete with a first visit's game for the network.
   * @returns {Promise<unknown>}
   */
  function firstQuietMoment() {
    return new Promise((resolve) => {
      setTimeout(resolve, workers?.controller ? 0 : 2500);
      for (const name of ["pointerup", "keyup"])
        addEventListener(name, () => document.querySelector(".stage") && resolve(name));
    });
  }

  addEventListener("fourfold:accept-update", async () => {
    const waiting = (await workers?.getRegistration())?.waiting;
    if (waiting) await ask(waiting, "accept");
    location.reload();
  });
  addEventListener("fourfold:started", async () => {
    // Firefox asks the player, so there the home page waits until they have something to lose.
    if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
    if (!workers) return;
    await firstQuietMoment();
    keepWhatIsNeeded();
    document.addEventListener("visibilitychange", lookForUpdate);
    setInterval(lookForUpdate, 3_600_000);
  });
})();
