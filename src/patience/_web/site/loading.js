// What shows before Python has loaded: the start screen, how far it has got, or why it failed.

import { find } from "../page/dom.js";

const strip = find("#loading");
const words = find("#loading p");
const bar = /** @type {HTMLProgressElement} */ (find("#loading progress"));
let downloaded = 0;
let keptOptions = "";
try {
  keptOptions = localStorage.getItem("patience options") ?? "";
} catch {} // The browser refuses storage.

/** A new player's start screen, as the build drew it. Taps on it wait for Python. */
export function preview() {
  const answer = JSON.parse(find("#preview").textContent);
  answer.view.searching = true; // So that the page asks again.
  if (keptOptions) {
    answer.view.options = JSON.parse(keptOptions);
    find("main").inert = true; // This player's own screen may have another game chosen.
  }
  return JSON.stringify(answer);
}

/** @param {object} options For the next visit's preview. */
export function remember(options) {
  if (keptOptions === JSON.stringify(options)) return;
  keptOptions = JSON.stringify(options);
  try {
    localStorage.setItem("patience options", keptOptions);
  } catch {}
}

/** @param {number | null} bytes How many more have come, or null when the game is ready. */
export function showProgress(bytes) {
  if (strip.className) return;
  if (bytes === null) {
    find("main").inert = false;
    return strip.remove();
  }
  downloaded += bytes;
  bar.value = downloaded;
  const stage = downloaded < bar.max ? "Downloading the game…" : "Starting the game…";
  if (words.textContent !== stage) words.textContent = stage;
}

/**
 * @param {Error} error
 * @returns {Promise<never>} Nothing can be answered after this.
 */
export function showFailure(error) {
  if (!strip.className) {
    strip.className = "failed";
    words.textContent = /^(TypeError|AbortError)/.test(error.message)
      ? "The game could not be downloaded. Check your connection, and reload the page."
      : `This browser cannot run the game (${error.message.slice(0, 200)}). Try a newer one.`;
  }
  return new Promise(() => {});
}
