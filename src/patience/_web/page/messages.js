// Telling the player things: in passing, and aloud.

import { find, h } from "./dom.js";

/** @import { TableView } from "./types.js" */

const TOAST_MS = 5000;
let toastTimer = 0;

/**
 * @param {string} words None takes the toast away.
 * @param {{lasting?: boolean}} how
 */
export function toast(words, { lasting = false } = {}) {
  clearTimeout(toastTimer);
  const element = find("#toast");
  if (element.textContent !== words) element.textContent = words;
  if (words && !lasting) toastTimer = setTimeout(toast, TOAST_MS, "");
}

/** Tells a screen reader what is new in each view, and nothing twice. */
export class Narrator {
  /** @type {string[]} */
  #said = [];
  #wasHolding = false;

  /**
   * @param {TableView} view
   * @param {string} changed What has changed on the board.
   */
  tell({ board, message, badges, timeline, refused }, changed) {
    // A slider that has the focus names the move itself.
    const isTitleKnown = timeline && document.activeElement?.matches("input");
    const lines = [
      !isTitleKnown && message?.title,
      ...(message?.text.split("\n") ?? []),
      ...badges.map((badge) => badge.tone !== "muted" && badge.text),
    ].flatMap((line) => (line ? [line.replace(/(?<last>[^.!?…])$/, "$<last>.")] : []));
    const news = lines.filter((line) => refused || !this.#said.includes(line));
    if (this.#wasHolding && !board.held && !changed && !refused) news.unshift("Put back.");
    // In a replay the move says it all, and a jump would list every pile.
    const words = [timeline ? "" : changed, ...news].join(" ").trim();
    if (words) find("#speech").replaceChildren(h("p", {}, words));
    [this.#said, this.#wasHolding] = [lines, Boolean(board.held)];
  }
}
