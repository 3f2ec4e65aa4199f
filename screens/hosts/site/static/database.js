// @ts-check
// The data folder's copy in IndexedDB. Its layout is a saved format: see docs/game-file.md.

/** @typedef {{ size: number, modified: number, blocks: Uint8Array[] }} StoredFile Never changed, only replaced. */
/** @typedef {Map<string, StoredFile>} Files By path. */
/** @typedef {{ revision: number, epoch?: string }} Stamp How many commits there have been, and since which first one. */

const STORES = ["files", "blocks", "revision"];
const [REVISION, EPOCH] = [0, 1]; // keys in the last of them
// A request that is under way when storage is cleared, or when iOS loses its server, may never be answered.
const [FIRST_TRY_MS, SECOND_TRY_MS] = [3000, 30_000];

/** Another tab has stored something that this one has not read. */
export class Superseded extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @template T @param {number} ms @param {Promise<T>} work @returns {Promise<T>} */
const within = (ms, work) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, new DOMException("Storage did not answer", "TimeoutError"));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @param {string} path @param {number} first */
const blocksOf = (path, first) => IDBKeyRange.bound([path, first], [path, Infinity]);

/** @param {Stamp} one @param {Stamp} other */
const same = (one, other) => one.revision === other.revision && one.epoch === other.epoch;

/**
 * Ask for what turns one set of files into another. True if that adds anything, and does not only erase.
 * @param {IDBTransaction} transaction @param {Files} before @param {Files} after
 */
function change(transaction, before, after) {
  const [files, blocks] = STORES.map((name) => transaction.objectStore(name));
  for (const path of [...before.keys()].filter((path) => !after.has(path))) {
    files.delete(path);
    blocks.delete(blocksOf(path, 0));
  }
  const changed = [...after].filter(([path, file]) => file !== before.get(path));
  for (const [path, file] of changed) {
    files.put({ size: file.size, modified: file.modified }, path);
    blocks.delete(blocksOf(path, file.blocks.length));
    file.blocks.forEach((bytes, index) => {
      if (bytes !== before.get(path)?.blocks[index]) blocks.put(bytes, [path, index]);
    });
  }
  return changed.length > 0;
}

export class Database {
  /** Called when the browser may have cleared it. */
  onLost = () => {};
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {Stamp} As this tab last read or wrote it. */
  #stamp = { revision: 0 };

  #patience = FIRST_TRY_MS;

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#connection) {
      const request = indexedDB.open("banker", 1);
      request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
      this.#connection = await (mode === "readonly" ? result(request) : within(this.#patience, result(request)));
      this.#connection.onclose = this.#connection.onversionchange = () => {
        this.#disconnect();
        this.onLost();
      };
    }
    return this.#connection.transaction(STORES, mode, { durability: "strict" });
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @returns {Promise<Files>} */
  async read() {
    const transaction = await this.#begin("readonly");
    const [files, blocks, stamps] = STORES.map((name) => transaction.objectStore(name));
    const requests = [files.getAllKeys(), files.getAll(), blocks.getAllKeys(), blocks.getAll(), stamps.getAll()];
    const [paths, details, places, data, [revision = 0, epoch]] = await Promise.all(requests.map(result));
    const found = new Map(paths.map((path, at) => [path, { ...details[at], blocks: [] }]));
    for (const [at, [path, index]] of places.entries()) found.get(path).blocks[index] = data[at];
    this.#stamp = { revision, epoch };
    return found;
  }

  /**
   * One durable transaction, which is given up unless the stored stamp is the expected one.
   * @param {Stamp} expected @param {Files | null} before Null to replace all that is there. @param {Files} after
   * @returns {Promise<Stamp>} The stamp that it found.
   */
  async #commit(expected, before, after) {
    const transaction = await this.#begin("readwrite");
    const [files, blocks, stamps] = STORES.map((name) => transaction.objectStore(name));
    const [stored, { revision, epoch }] = [stamps.getAll(), this.#stamp];
    let [found, next] = [expected, this.#stamp];
    stored.onsuccess = () => {
      found = { revision: stored.result[REVISION] ?? 0, epoch: stored.result[EPOCH] };
      if (!same(found, expected)) transaction.abort();
    };
    if (!before) for (const store of [files, blocks]) store.clear();
    // Storage that is full takes a transaction only if it adds nothing at all.
    if (change(transaction, before ?? new Map(), after)) {
      next = { revision: revision + 1, epoch: revision ? epoch : crypto.randomUUID() };
      stamps.put(next.revision, REVISION);
      if (next.epoch !== expected.epoch) stamps.put(next.epoch, EPOCH);
    }
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => (same(found, expected) ? reject(transaction.error) : resolve(null));
    });
    await within(this.#patience, ended).catch((error) => {
      if (error?.name === "TimeoutError") transaction.abort(); // or it might yet be stored, though never shown
      throw error;
    });
    if (same(found, expected)) this.#stamp = next;
    return found;
  }

  /** @param {Files} before @param {Files} after */
  async #write(before, after) {
    const ours = this.#stamp;
    const found = await this.#commit(ours, before, after);
    if (same(found, ours)) return false;
    if (!found.revision || (found.epoch === ours.epoch && found.revision < ours.revision)) {
      if (same(await this.#commit(found, null, after), found)) return true;
    } else if (found.epoch !== ours.epoch) {
      // It was cleared, and another tab has begun afresh. Our games must not end with this tab.
      const theirs = await this.read();
      await this.#commit(this.#stamp, theirs, new Map([...before, ...theirs]));
    }
    throw new Superseded();
  }

  /**
   * Store the files, of which `before` were stored last. True if those had gone, so that all were stored again.
   * @param {Files} before @param {Files} after
   */
  async write(before, after) {
    try {
      this.#patience = FIRST_TRY_MS;
      return await this.#write(before, after);
    } catch (error) {
      if (error instanceof Superseded) throw error;
      console.warn(error);
      this.#patience = SECOND_TRY_MS;
      this.#disconnect(); // Safari drops the connection of a page that has slept, and clearing drops any
      return this.#write(before, after);
    }
  }
}
