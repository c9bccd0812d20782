// The SQLite file, which Python keeps in memory, kept in IndexedDB too, in blocks.
//
// Each use of the file is one IndexedDB transaction: read what other tabs have changed, run
// Python, write what it changed. So tabs take turns, and a killed one leaves no half-made change.

/** @import { Python } from "./python.js" */
/**
 * @typedef {object} Head
 * @property {number} birth Random. It tells this file from one made after the storage was cleared.
 * @property {number} version Counts the changes. Each block has the version that last changed it.
 * @property {number} size
 */

const BLOCK_BYTES = 4096;
/** @type {Head} */
const NO_FILE = { birth: 0, version: 0, size: 0 };

export class StoredFile {
  /** Why the last use could not be stored, as the name of a DOMException. */
  problem = "";
  /** @type {IDBDatabase | null} */
  #database = null;
  #head = NO_FILE;
  /** @type {Set<number>} The blocks that are in memory only. */
  #changed = new Set();
  #files;
  #path;
  #merge;

  /**
   * @param {Python} files Emscripten's file system.
   * @param {string} path
   * @param {(replace: () => void) => void} merge For when another tab has stored a change while
   *   this one could not. It must call `replace`, and then make its own changes again.
   */
  constructor(files, path, merge) {
    this.#files = files;
    this.#path = path;
    this.#merge = merge;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const { write } = files;
    files.write = (/** @type {any[]} */ ...call) => {
      const [stream, , , length, position] = call;
      if (stream.path === path) this.#noteWrite(position ?? stream.position, length);
      return write(...call);
    };
  }

  get exists() {
    return this.#head !== NO_FILE;
  }

  /**
   * Resolves when the change has been stored, or has failed to be. The next use tries again.
   * @template T
   * @param {() => T} work
   */
  async use(work) {
    this.problem = "";
    const transaction = await this.#begin().catch((error) => this.#fail(error));
    const result = work();
    if (transaction && this.#changed.size)
      await this.#store(transaction).catch((error) => this.#fail(error));
    return result;
  }

  async #begin() {
    this.#database ??= await open();
    const transaction = this.#database.transaction(["head", "blocks"], "readwrite", {
      durability: "strict",
    });
    /** @type {Head} */
    const head = (await result(transaction.objectStore("head").get(0))) ?? NO_FILE;
    const isSameFile = head.birth === this.#head.birth;
    if (isSameFile && head.version === this.#head.version) return transaction;

    const since = isSameFile && !this.#changed.size ? this.#head.version : 0;
    const byVersion = transaction.objectStore("blocks").index("version");
    const blocks = await result(byVersion.getAll(IDBKeyRange.lowerBound(since, true)));
    const load = () => this.#load(head, blocks, { afresh: !since });
    if (this.#changed.size) this.#merge(load);
    else load();
    return transaction;
  }

  /**
   * @param {Head} head
   * @param {{number: number, bytes: Uint8Array}[]} blocks
   * @param {{afresh: boolean}} how
   */
  #load(head, blocks, { afresh }) {
    const files = this.#files;
    if (afresh && files.analyzePath(this.#path).exists) files.unlink(this.#path);
    if (head.size) {
      const file = files.open(this.#path, afresh ? "w" : "r+");
      files.ftruncate(file.fd, head.size);
      for (const { number, bytes } of blocks)
        files.write(file, bytes, 0, bytes.length, number * BLOCK_BYTES);
      files.close(file);
    }
    this.#head = head;
    this.#changed.clear();
  }

  /** @param {IDBTransaction} transaction */
  async #store(transaction) {
    const files = this.#files;
    const { size } = files.stat(this.#path);
    const version = this.#head.version + 1;
    const head = { birth: this.#head.birth || Math.random(), version, size };
    const blocks = transaction.objectStore("blocks");
    const file = files.open(this.#path, "r");
    try {
      for (const number of this.#changed) {
        const bytes = new Uint8Array(BLOCK_BYTES);
        files.read(file, bytes, 0, BLOCK_BYTES, number * BLOCK_BYTES);
        blocks.put({ number, version, bytes });
      }
      blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK_BYTES)));
      transaction.objectStore("head").put(head, 0);
      transaction.commit(); // Now, and not after hearing that each block has been put.
    } catch (error) {
      transaction.abort();
      throw error;
    } finally {
      files.close(file);
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#head = head;
    this.#changed.clear();
  }

  /**
   * @param {number} position
   * @param {number} length
   */
  #noteWrite(position, length) {
    for (let n = Math.floor(position / BLOCK_BYTES); n * BLOCK_BYTES < position + length; n++)
      this.#changed.add(n);
  }

  /** @param {Error | null} error */
  #fail(error) {
    this.problem = error?.name ?? "AbortError";
    this.#database?.close();
    this.#database = null;
  }
}

function open() {
  const opening = indexedDB.open("patience", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("head");
    const blocks = opening.result.createObjectStore("blocks", { keyPath: "number" });
    blocks.createIndex("version", "version");
  };
  return result(opening);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
