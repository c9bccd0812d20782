// Turns taps and drags on the board into commands. Whether a move is legal is the server's to say.

import { send, sendLater } from "./server.js";
import { DOUBLE_TAP_MS, isByKey } from "./taps.js";

/** @import { Board } from "./board.js" */
/** @import { Pile, TableView } from "./types.js" */
/** @typedef {{pile: Pile, count: number, x: number, y: number, cards?: HTMLElement[]}} Press */

const DRAG_PIXELS = 8;
const SECOND_TAP_MS = 1200;

export class Gestures {
  #board;
  #view;
  /** @type {Press | null} */
  #press = null;
  #hasDragged = false;
  #lastTap = { pile: "", at: 0, number: 0 };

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
      element.addEventListener(kind, (event) => board.aim(this.#pileOf(event.target)?.name ?? ""));
    }
    // Chromium would take a flick for a fling, and swallow the next tap to stop it.
    element.addEventListener("touchmove", (event) => this.#press?.cards && event.preventDefault());
    element.addEventListener("pointerleave", () => board.aim(""));
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#up(event), { signal });
    addEventListener("pointercancel", (event) => this.#up(event), { signal });
  }

  /** @param {EventTarget | null} target */
  #pileOf(target) {
    const name = target instanceof HTMLButtonElement && target.dataset.pile;
    return this.#view().now.layout.piles.find((pile) => pile.name === name);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const pile = this.#pileOf(event.target);
    const byKey = isByKey(event);
    if (this.#hasDragged && !byKey) return;
    if (!pile) {
      if (this.#view().grip) send("release");
      else if (event.target instanceof Element && event.target.closest(".shelf > *")) send("log");
      return;
    }
    const count = byKey ? 1 : this.#board.depthAt(pile, event);
    const at = event.timeStamp;
    sendLater(() => {
      const view = this.#view();
      if (view.now.finished || (!byKey && this.#isEcho(pile.name, at))) return undefined;
      this.#lastTap = { pile: pile.name, at, number: view.now.number };
      return choose(view, pile.name, count, byKey);
    });
  }

  /**
   * Whether this tap only repeats or completes one that has moved a card already.
   * @param {string} name
   * @param {number} at
   */
  #isEcho(name, at) {
    const { now, grip } = this.#view();
    const last = this.#lastTap;
    if (grip || now.number === last.number) return false;
    if (name === last.pile) return at - last.at < DOUBLE_TAP_MS;
    // A card that has just been turned is tapped in order to play it.
    if (!now.last?.source.cards.length) return false;
    return (
      last.pile === now.last.source.name &&
      name === now.last.target.name &&
      at - last.at < SECOND_TAP_MS
    );
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const pile = this.#pileOf(event.target);
    if (!event.isPrimary || event.button) return;
    this.#hasDragged = false;
    if (!pile?.gives || !(pile.cards.length || pile.face_down) || this.#view().now.finished) return;
    this.#press = {
      pile,
      count: this.#board.depthAt(pile, event),
      x: event.clientX,
      y: event.clientY,
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.cards && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    if (!press.pile.cards.length) {
      // A face-down card can only be turned, so there is nothing to carry.
      [this.#press, this.#hasDragged] = [null, true];
      send("tap", press.pile.name);
      return;
    }
    if (!press.cards) {
      press.cards = this.#board.cardElements(press.pile.cards.slice(-press.count));
      this.#lastTap.pile = "";
      this.#sendFor(press, ["hold", press.pile.name, counted(press.count)]);
    }
    for (const card of press.cards) {
      card.classList.add("dragged");
      card.style.setProperty("--order", "0");
      card.style.translate = `${dx}px ${dy}px`;
    }
    this.#board.aim(this.#under(press.cards[0], press.pile)?.name ?? "");
  }

  /** @param {PointerEvent} event */
  async #up(event) {
    if (!event.isPrimary) return;
    const press = this.#press;
    this.#press = null;
    if (!press?.cards) return;
    this.#hasDragged = true;
    const target = event.type === "pointerup" && this.#under(press.cards[0], press.pile);
    // From where they were dropped, the cards slide on to their new place or back to the old one.
    for (const card of press.cards) card.classList.replace("dragged", "dropped");
    const carry = target && ["carry", press.pile.name, target.name, counted(press.count)];
    await this.#sendFor(press, carry || ["release"]);
    for (const card of press.cards) {
      card.classList.remove("dropped");
      card.style.translate = "";
    }
    this.#board.aim("");
  }

  /**
   * An answer that was on its way may have put another card where the player took hold.
   * @param {Press} press
   * @param {string[]} words
   */
  #sendFor({ pile }, words) {
    return sendLater(() => {
      const now = this.#view().now.layout.piles.find((each) => each.name === pile.name);
      return now?.cards.at(-1) === pile.cards.at(-1) ? words : ["release"];
    });
  }

  /**
   * The pile that a dragged card covers most, favouring those that can take it.
   * @param {HTMLElement | undefined} card
   * @param {Pile} source
   */
  #under(card, source) {
    const { layout, targets } = this.#view().now;
    const a = card?.getBoundingClientRect();
    let [best, most] = /** @type {[Pile | null, number]} */ ([null, 0]);
    for (const pile of layout.piles) {
      const b = this.#board.button(pile.name)?.getBoundingClientRect();
      if (!a || !b) continue;
      const across = Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0);
      const down = Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);
      const cover = across * down * (targets.includes(pile.name) ? 2 : 1);
      if (cover > most) [best, most] = [pile, cover];
    }
    return best?.name === source.name ? null : best;
  }
}

/**
 * The command for a pile that has been tapped, or chosen by key.
 * @param {TableView} view
 * @param {string} name
 * @param {number} count
 * @param {boolean} byKey A key always picks up first, so that nothing moves unannounced.
 */
export function choose({ now, grip }, name, count, byKey) {
  const { dealt, piles } = now.layout;
  if (dealt && name !== dealt) return ["carry", dealt, name, ""];
  if (dealt) return grip ? ["release"] : ["hold", name, ""];
  if (grip && grip.pile !== name) return ["carry", grip.pile, name, counted(grip.cards ?? 1)];
  if (grip && (byKey || count === (grip.cards ?? 1))) return ["send", name];
  const pile = piles.find((each) => each.name === name);
  const isHeld = pile?.gives && pile.cards.length && (grip || byKey || count > 1);
  return isHeld ? ["hold", name, counted(count)] : ["tap", name];
}

/**
 * The top card stands for whatever run fits, so it is sent with no count.
 * @param {number} count
 */
export function counted(count) {
  return count > 1 ? String(count) : "";
}

/**
 * The command to hold one card more or fewer. Fewer than one is the whole pile.
 * @param {TableView} view
 * @param {number} more
 */
export function reach({ now, grip }, more) {
  const pile = now.layout.piles.find((each) => each.name === grip?.pile);
  if (!pile?.spread || pile.aside || pile.cards.length < 2) return undefined;
  const size = pile.cards.length;
  return ["hold", pile.name, counted((((grip?.cards ?? 1) + more - 1 + size) % size) + 1)];
}
