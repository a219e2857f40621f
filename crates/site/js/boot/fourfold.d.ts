/** What the boot scripts give each other, the workers and the wasm. */
declare var fourfold: {
  /** Every address that has been downloaded. */
  asked: Set<string>;
  /** Fails if the browser refuses the database, or takes too long to open it. */
  database(): Promise<IDBDatabase>;
  addLaterStyle(): Promise<void>;
  watchdog(giveUp: () => void): (isDone?: boolean) => void;
  /** The response's body is still arriving. `onProgress` hears how many bytes have come. */
  download(url: string, onProgress?: (received: number) => void): Promise<Response>;
  downloadBlob(url: string, onProgress?: (received: number) => void): Promise<Blob>;
  /** For the loader of the wasm's parts: a download that may have been started ahead of it. */
  downloadPart(url: URL): Promise<Response>;
  /**
   * Adds to the offline copy: "needed" files, "all", "none" or one address. Gives how many bytes of
   * the whole site are then missing, which `onProgress` hears on the way, or nothing if it fails.
   */
  keep(what: string, onProgress?: (missing: number) => void): Promise<number | undefined>;
};
