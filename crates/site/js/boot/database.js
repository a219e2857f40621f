// Opens the database while the wasm is still on its way, and again whenever the connection is lost.
(() => {
  /** Some browsers never answer, and the game must not wait for them. */
  const PATIENCE_MS = 3000;
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;

  /** @returns {Promise<IDBDatabase>} */
  function open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("fourfold", 1);
      request.onupgradeneeded = () =>
        request.result
          .createObjectStore("rows", { keyPath: "key" })
          .createIndex("terms", "terms", { multiEntry: true });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          opening = undefined;
        };
        resolve(database);
      };
    });
  }

  fourfold.database = () => {
    if (!opening) {
      const attempt = open();
      // After a timeout this fails at once, until the browser does answer.
      opening = Promise.race([attempt, new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
      attempt.then(
        () => (opening = attempt),
        () => (opening = undefined),
      );
    }
    return opening;
  };
  fourfold.database().catch(() => {});
})();
