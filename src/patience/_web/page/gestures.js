// Taps and drags on the board. What they do is the controller's to say.

import { send } from "./connection.js";

/** @import { Board } from "./board.js" */
/** @import { Pile, TableView } from "./types.js" */
/** @typedef {{pile: Pile, card: string, x: number, y: number, dragged?: HTMLElement[]}} Press */

/** A finger that slides by less is still tapping, though a browser may not call that a click. */
const DRAG_PIXELS = 16;
const SLIDE_PIXELS = 4;

export class Gestures {
  #board;
  #view;
  /** @type {Press | null} */
  #press = null;
  /** What the click that ends a press means: a tap, or nothing as it has been dealt with. */
  #nextClick = "";

  /**
   * @param {Board} board
   * @param {() => TableView} view
   * @param {AbortSignal} signal Stops the listening.
   */
  constructor(board, view, signal) {
    this.#board = board;
    this.#view = view;
    const { element } = board;
    element.addEventListener("click", (event) => this.#click(event));
    element.addEventListener("pointerdown", (event) => this.#down(event));
    for (const kind of ["pointerover", "focusin"]) {
      element.addEventListener(kind, (event) => this.#aim(this.#pileOf(event.target)?.name ?? ""));
    }
    // Chromium would take a flick for a fling, and swallow the next tap to stop it.
    element.addEventListener(
      "touchmove",
      (event) => this.#press?.dragged && event.preventDefault(),
    );
    element.addEventListener("pointerleave", () => board.aim(""));
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#up(event), { signal });
    addEventListener("pointercancel", (event) => this.#up(event), { signal });
  }

  /** @param {EventTarget | null} target */
  #pileOf(target) {
    const name = target instanceof HTMLButtonElement && target.dataset.pile;
    return this.#view().board.layout.piles.find((pile) => pile.name === name);
  }

  /** @param {string} name */
  #aim(name) {
    const { typed, aim } = this.#view().board;
    this.#board.aim(name);
    if (typed && name && name !== aim) send("aim", name); // That ends the number.
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const [pile, meaning] = [this.#pileOf(event.target), this.#nextClick];
    this.#nextClick = "";
    // A screen reader's click follows no press or, in Chromium, has its button still down.
    const isByReader = !meaning || !event.detail || event.buttons === 1;
    if (pile && isByReader) send("choose", pile.name);
    else if (meaning !== "tap") return;
    else if (pile) this.#tap(pile, this.#board.cardAt(pile, event), event);
    else if (this.#view().board.held) send("release");
    else if (event.target instanceof Element && event.target.closest(".shelf > *")) send("cards");
  }

  /**
   * @param {Pile} pile
   * @param {string} card
   * @param {Event} event
   */
  #tap(pile, card, event) {
    send("tap", pile.name, card, event.timeStamp.toFixed(0));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button) return;
    const pile = this.#pileOf(event.target);
    const [x, y] = [event.clientX, event.clientY];
    this.#nextClick = "tap";
    this.#press = pile ? { pile, card: this.#board.cardAt(pile, event), x, y } : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press || !event.isPrimary || !press.pile.gives || !this.#view().board.movable) return;
    const { pile, card } = press;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.dragged) {
      if (Math.hypot(dx, dy) < DRAG_PIXELS || !(card || pile.face_down)) return;
      this.#nextClick = "nothing";
      press.dragged = this.#board.cardElements(pile.cards.slice(pile.cards.indexOf(card)));
      if (!card) this.#press = null; // A face-down card is turned, so there is nothing to carry.
      for (const element of press.dragged) {
        element.classList.add("dragged");
        element.style.setProperty("--wait", "0ms");
      }
      send("hold", pile.name, card);
    }
    for (const element of press.dragged) element.style.translate = `${dx}px ${dy}px`;
    // Measuring is slow, and only a grid has anything to preview.
    if (this.#view().board.layout.dealt) this.#board.aim(this.#under(press.dragged[0]) ?? "");
  }

  /** @param {PointerEvent} event */
  async #up(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    this.#press = null;
    const { pile, card, dragged } = press;
    const isLifted = event.type === "pointerup";
    if (!dragged) {
      const slide = Math.hypot(event.clientX - press.x, event.clientY - press.y);
      if (slide >= SLIDE_PIXELS) this.#nextClick = "nothing";
      if (isLifted && slide >= SLIDE_PIXELS && slide < DRAG_PIXELS) this.#tap(pile, card, event);
      return;
    }
    const target = (isLifted && this.#under(dragged[0])) || pile.name;
    // From where they were dropped, the cards slide on to their new place or back to the old one.
    for (const element of dragged) element.classList.replace("dragged", "dropped");
    await send("drop", pile.name, card, target);
    for (const element of dragged) {
      element.classList.remove("dropped");
      element.style.translate = "";
    }
    this.#board.aim("");
  }

  /**
   * The pile that a dragged card covers most, favouring those that can take it.
   * @param {HTMLElement | undefined} card
   */
  #under(card) {
    const { layout, targets } = this.#view().board;
    const a = card?.getBoundingClientRect();
    let [best, most] = /** @type {[string | null, number]} */ ([null, 0]);
    for (const { name } of layout.piles) {
      const b = this.#board.button(name)?.getBoundingClientRect();
      if (!a || !b) continue;
      const across = Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0);
      const down = Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
      const cover = across * down * (targets.includes(name) ? 2 : 1);
      if (cover > most) [best, most] = [name, cover];
    }
    return best;
  }
}
