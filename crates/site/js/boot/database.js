// Opens the database while the wasm is still on its way, and again whenever the connection is lost.
(() => {
  /** Some browsers never answer, and the game must not wait for them. */
  const PATIENCE_MS = 4000;
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;
  /** Fails once the page has waited too long, and from then on at once. @type {Promise<never> | undefined} */
  let deadline;

  /** @returns {void} */
  function forget() {
    opening = deadline = undefined;
  }

  /** @returns {Promise<IDBDatabase>} */
  function open() {
    const attempt = new Promise((resolve, reject) => {
      const request = indexedDB.open("fourfold", 1);
      request.onupgradeneeded = () => {
        const rows = request.result.createObjectStore("rows", { keyPath: "key" });
        rows.createIndex("terms", "terms", { multiEntry: true });
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          forget();
        };
        resolve(database);
      };
    });
    attempt.catch(forget);
    return attempt;
  }

  opening = open();
  fourfold.database = () => {
    opening ??= open();
    deadline ??= new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    // If both are settled, the first wins.
    return Promise.race([opening, deadline]);
  };
})();
