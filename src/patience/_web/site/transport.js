// How a request reaches the Python core on the site: it goes to a worker.

import { preview, remember, showFailure, showProgress } from "./loading.js";
import { install, setBetweenGames } from "./offline.js";
import { Searches } from "./searches.js";

/** @typedef {{answer: string, problem: string, hasGames: boolean}} Reply */

export const isSite = true;

const pyodide = new URL(document.documentElement.dataset.pyodide ?? "", location.href).href;
const searches = new Searches(pyodide);
const worker = new Worker(new URL("game-worker.js", import.meta.url), { type: "module" });
let requests = 0;
let isStarted = false;
let hasAskedToPersist = false;

/** The worker takes one message at a time, and the first starts Python. */
let turn = exchange({ pyodide }).then(() => {}, showFailure);

/**
 * Rejects with a RangeError if the core refuses the request.
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function request(text) {
  if (!requests++ && JSON.parse(text).command.join(" ") === "open /") return preview();

  const reply = turn.then(() => exchange({ text, reports: searches.reports.splice(0) }));
  turn = Promise.allSettled([reply]).then(() => {});
  const { answer, problem, hasGames } = await reply.catch((error) =>
    isStarted ? Promise.reject(error) : showFailure(error),
  );
  if (!isStarted) {
    isStarted = true;
    showProgress(null);
    searches.warmUp();
    install();
  }
  if (hasGames && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.();
  }
  const { view, ...rest } = JSON.parse(answer);
  if (hasGames) remember(view.options);
  setBetweenGames(view.screen === "start" && !view.dialog && !problem);
  if (!problem) return answer;
  return JSON.stringify({ view: { ...view, warning: warningOf(problem) }, ...rest });
}

/**
 * @param {object} message
 * @returns {Promise<Reply>}
 */
function exchange(message) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new RangeError("TypeError: the worker could not be loaded"));
    worker.onmessage = ({ data }) => {
      if (data.bytes) showProgress(data.bytes);
      else if (data.search) searches.start(data.search[0], data.search[1], data.search[2]);
      else if (data.cancel) searches.cancel(data.cancel);
      else if (data.failure) reject(new RangeError(data.failure));
      else resolve(data);
    };
    worker.postMessage(message);
  });
}

/** @param {string} problem */
function warningOf(problem) {
  const cause = problem === "QuotaExceededError" ? "is full" : "is turned off or failing";
  return `Games are not being saved: this browser's storage ${cause}. Export them from History.`;
}
