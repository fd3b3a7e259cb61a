// The event's folder in IndexedDB, in blocks, so that a commit writes only what it has changed.
// One of two databases holds it. Only deleting a database makes a browser give up overwritten
// values, so erasing names moves the folder to the other.
import { ownName } from "../ui/memory.js";

const NAMES = ["a", "b"].map(ownName);
/** The lock of the one window that may write. */
export const WRITER = ownName("writer");
const STORES = ["blocks", "state"];
// The typed list has a record of its own, so that each tap does not write it again.
const TYPED = "typed";
const [SWEEPS, SWEEP_MS] = [3, 100];

/** `moves` says which database is the later, and `writer` which window may write.
 * @typedef {{moves: number, writer: string, sizes: Record<string, number>, unwiped: boolean}} State */

/** Another window has claimed the storage. */
export class TakenOver extends Error {}

/** @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
async function connect(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => STORES.map((store) => request.result.createObjectStore(store));
  const db = await result(request);
  db.onversionchange = () => db.close();
  return db;
}

/** @param {IDBDatabase} db
 * @returns {Promise<State | undefined>} */
const stateOf = (db) => result(db.transaction("state").objectStore("state").get(0));

/** Resolves once the whole change is on disk. If it rejects, nothing has changed.
 * @param {IDBDatabase} db
 * @param {(blocks: IDBObjectStore, state: State | undefined) => State} change */
const commit = (db, change) =>
  new Promise((resolve, reject) => {
    const transaction = db.transaction(STORES, "readwrite", { durability: "strict" });
    const [blocks, states] = STORES.map((store) => transaction.objectStore(store));
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const reading = states.get(0);
    reading.onsuccess = () => {
      try {
        states.put(change(blocks, reading.result), 0);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
  });

/** @param {IDBDatabase} db */
function remove(db) {
  db.close();
  return result(indexedDB.deleteDatabase(db.name));
}

/** Both databases, with the one that holds the folder first. */
async function connectBoth() {
  const both = await Promise.all(NAMES.map(connect));
  const [a, b] = await Promise.all(both.map(stateOf));
  return (b?.moves ?? -1) > (a?.moves ?? -1) ? both.reverse() : both;
}

export class Storage {
  #writer = crypto.getRandomValues(new Uint32Array(4)).join();
  #db;

  /** @param {IDBDatabase} db */
  constructor(db) {
    this.#db = db;
  }

  /** From now on no other window can write. It also finishes a wipe that was cut short. */
  static async claim() {
    const [db, other] = await connectBoth();
    const storage = new Storage(db);
    const fresh = { moves: 0, sizes: {}, unwiped: false };
    await commit(db, (_, state) => ({ ...fresh, ...state, writer: storage.#writer }));
    await remove(other);
    // Without the room for it the event still has to open. The next start tries again.
    if ((await stateOf(db))?.unwiped) await storage.wipe().catch(console.warn);
    return storage;
  }

  /** The size of each file. Unlike a claim, this shuts out no other window. */
  static async sizes() {
    const both = await connectBoth();
    const state = await stateOf(both[0]);
    for (const db of both) db.close();
    return state?.sizes ?? {};
  }

  /** Throws `TakenOver` if another window has claimed the storage since. */
  async check() {
    this.#own(await stateOf(this.#db));
  }

  async load() {
    // Safari drops a connection while its page is in the background.
    this.#db.close();
    this.#db = await connect(this.#db.name);
    const { state, keys, values } = await this.#read();
    /** @type {Folder} */
    const folder = {};
    for (const [path, size] of Object.entries(state.sizes)) folder[path] = new Uint8Array(size);
    for (const [index, [path, offset]] of keys.entries()) folder[path].set(values[index], offset);
    return folder;
  }

  /** @param {FolderChanges | undefined} changes @param {boolean} toWipe */
  save(changes, toWipe) {
    return commit(this.#db, (blocks, found) => {
      const state = this.#own(found);
      const sizes = changes?.sizes ?? state.sizes;
      for (const [path, was] of Object.entries(state.sizes)) {
        const size = sizes[path] ?? 0;
        if (size < was) blocks.delete(IDBKeyRange.bound([path, size], [path, Infinity]));
      }
      for (const { path, offset, bytes } of changes?.blocks ?? [])
        blocks.put(bytes, [path, offset]);
      return { ...state, sizes, unwiped: state.unwiped || toWipe };
    });
  }

  /** Puts these files in place of the folder, and leaves no trace of what was there.
   * @param {Folder} folder */
  async replace(folder) {
    const files = Object.entries(folder);
    await commit(this.#db, (blocks, found) => {
      const sizes = Object.fromEntries(files.map(([path, bytes]) => [path, bytes.length]));
      blocks.clear();
      for (const [path, bytes] of files) blocks.put(bytes, [path, 0]);
      return { ...this.#own(found), sizes, unwiped: true };
    });
    // The files are in place, so a wipe that fails is left to the next claim.
    await this.wipe().catch(console.warn);
  }

  /** The list that was typed but not yet added.
   * @returns {Promise<string>} */
  async loadTyped() {
    return (await result(this.#db.transaction("state").objectStore("state").get(TYPED))) ?? "";
  }

  /** Sent off within this call, so that a reload right after the key does not cancel it.
   * @param {string} text */
  async saveTyped(text) {
    const transaction = this.#db.transaction("state", "readwrite");
    const saving = result(transaction.objectStore("state").put(text, TYPED));
    transaction.commit();
    await saving;
  }

  /** Leaves nothing but the files as they are now. */
  async wipe() {
    const [old, { state, keys, values }] = [this.#db, await this.#read()];
    const db = await connect(NAMES[1 - NAMES.indexOf(old.name)]);
    await commit(db, (blocks) => {
      blocks.clear();
      for (const [index, key] of keys.entries()) blocks.put(values[index], key);
      return { ...state, moves: state.moves + 1, unwiped: false };
    });
    this.#db = db;
    await remove(old);
    // Chromium frees the file that held a deleted database only when it next deletes one.
    for (let round = 0; round < SWEEPS; round += 1) {
      await new Promise((resume) => setTimeout(resume, SWEEP_MS));
      const empty = await connect(old.name);
      await commit(empty, () => ({ ...state, moves: -1, sizes: {} }));
      await remove(empty);
    }
  }

  async #read() {
    const transaction = this.#db.transaction(STORES);
    const [blocks, states] = STORES.map((store) => transaction.objectStore(store));
    const [state, keys, values] = await Promise.all([
      result(states.get(0)),
      result(blocks.getAllKeys()),
      result(blocks.getAll()),
    ]);
    return { state: this.#own(state), keys: /** @type {[string, number][]} */ (keys), values };
  }

  /** @param {State | undefined} state */
  #own(state) {
    if (!state) throw new Error("The browser's storage was cleared");
    if (state.writer !== this.#writer) throw new TakenOver();
    return state;
  }
}
