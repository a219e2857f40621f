// Functions that run in the page, to look at its storage or to make that fail.

/** The database's rows by key, with the journal's writes on top. Only a game's last moves may be there. */
export async function storedRows() {
  const journal = Object.keys(localStorage).filter((key) => key.startsWith("fourfold:unsaved:"));
  const unsaved = journal.sort().map((key) => JSON.parse(localStorage.getItem(key)));
  const request = (await fourfold.database()).transaction("rows").objectStore("rows").getAll();
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const rows = {};
  for (const row of [...request.result, ...unsaved.filter(Boolean)])
    if (row.revision >= (rows[row.key]?.revision ?? 0)) rows[row.key] = row;
  return Object.fromEntries(Object.entries(rows).filter(([, row]) => row.value));
}

export async function putRows(rows) {
  const transaction = (await fourfold.database()).transaction("rows", "readwrite");
  for (const row of rows) transaction.objectStore("rows").put(row);
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
}

export async function clearStorage() {
  localStorage.clear();
  await new Promise((resolve) => indexedDB.deleteDatabase("fourfold").addEventListener("success", resolve));
}

/** Lets a test set `window.refuses.database` and `.local` to the name of the error that each then throws. */
export function installRefusals(atFirst) {
  window.refuses = atFirst;
  const guard = (owner, method, storage) => {
    const original = owner.prototype[method];
    owner.prototype[method] = function (...values) {
      if (refuses[storage]) throw new DOMException("refused", refuses[storage]);
      return original.apply(this, values);
    };
  };
  guard(IDBFactory, "open", "database");
  guard(IDBObjectStore, "put", "database");
  guard(Storage, "setItem", "local");
}
