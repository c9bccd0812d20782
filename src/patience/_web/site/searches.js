// The workers that run searches: one is kept ready, and a second starts when two run at once.

/**
 * @typedef {[number: number, kind: string, value: string]} Report
 * @typedef {{number: number, task: string, lifeline: string}} Search
 * @typedef {{worker: Worker, isReady: boolean, search?: Search, deadline?: number}} Runner
 */

const MOST_WORKERS = 2;
/** A cancelled search that has not stopped by then is stopped with its worker. */
const GRACE_MS = 3000;
/** A worker's memory never shrinks, so one that has grown past this is replaced. */
const LARGEST_IDLE_BYTES = 120e6;

export class Searches {
  /** @type {Report[]} What the game has yet to hear. */
  reports = [];
  /** @type {Runner[]} */
  #runners = [];
  /** @type {Search[]} */
  #queue = [];
  /** @type {Map<number, number>} */
  #delays = new Map();
  #pyodide;

  /** @param {string} pyodide */
  constructor(pyodide) {
    this.#pyodide = pyodide;
  }

  warmUp() {
    if (!this.#runners.length) this.#addRunner();
  }

  /**
   * @param {number} number
   * @param {string} task
   * @param {number} seconds To wait first.
   */
  start(number, task, seconds) {
    const enqueue = () => {
      this.#delays.delete(number);
      this.#queue.push({ number, task, lifeline: "" });
      this.#dispatch();
    };
    this.#delays.set(number, setTimeout(enqueue, seconds * 1000));
  }

  /** @param {number} number */
  cancel(number) {
    clearTimeout(this.#delays.get(number));
    this.#delays.delete(number);
    this.#queue = this.#queue.filter((search) => search.number !== number);
    const runner = this.#runners.find((each) => each.search?.number === number);
    if (!runner) return;
    this.#release(runner);
    runner.deadline = setTimeout(() => this.#replace(runner), GRACE_MS);
  }

  #dispatch() {
    for (const runner of this.#runners.filter((each) => each.isReady)) {
      const search = this.#queue.shift();
      if (!search) return;
      search.lifeline = URL.createObjectURL(new Blob([" "]));
      Object.assign(runner, { search, isReady: false });
      runner.worker.postMessage(search);
    }
    const soonReady = this.#runners.filter((each) => !each.search).length;
    if (this.#queue.length > soonReady && this.#runners.length < MOST_WORKERS) this.#addRunner();
  }

  #addRunner() {
    const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
    /** @type {Runner} */
    const runner = { worker, isReady: false };
    this.#runners.push(runner);
    worker.onerror = () => this.#fail(runner, "A search's worker could not start.");
    worker.onmessage = ({ data: { failure, idle, bytes, report } }) => {
      if (failure) this.#fail(runner, failure);
      else if (idle) this.#rest(runner, bytes);
      else if (runner.search) this.reports.push([runner.search.number, report[0], report[1]]);
    };
    worker.postMessage({ pyodide: this.#pyodide });
  }

  /**
   * @param {Runner} runner
   * @param {number} bytes
   */
  #rest(runner, bytes) {
    this.#release(runner);
    runner.isReady = true;
    if (bytes > LARGEST_IDLE_BYTES) this.#replace(runner);
    else this.#dispatch();
  }

  /**
   * @param {Runner} runner
   * @param {string} cause
   */
  #fail(runner, cause) {
    console.error(cause);
    const { search } = runner;
    if (search)
      this.reports.push([search.number, "error", "the search stopped before it had an answer"]);
    if (search || runner.deadline) return this.#replace(runner);
    this.#remove(runner); // It never started. The next search tries again.
    if (this.#runners.length) return;
    const advice = "the solver and the coach could not be loaded; go online, and reload the page";
    for (const { number } of this.#queue.splice(0)) this.reports.push([number, "error", advice]);
  }

  /** @param {Runner} runner */
  #replace(runner) {
    this.#remove(runner);
    this.warmUp();
    this.#dispatch();
  }

  /** @param {Runner} runner */
  #remove(runner) {
    this.#release(runner);
    runner.worker.onmessage = runner.worker.onerror = null;
    runner.worker.terminate();
    this.#runners = this.#runners.filter((each) => each !== runner);
  }

  /** @param {Runner} runner Its search, if it is still running, stops when it next looks. */
  #release(runner) {
    if (runner.search) URL.revokeObjectURL(runner.search.lifeline);
    clearTimeout(runner.deadline);
    runner.search = runner.deadline = undefined;
  }
}
