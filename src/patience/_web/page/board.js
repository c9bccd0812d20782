// Draws the board of any game. Each card keeps its element, so that it slides when it moves.

import { cardChip, cardFace, cardLabel, cardName } from "./cards.js";
import { h, update } from "./dom.js";
import { arrange, TALL, TOTAL, totalWidth } from "./geometry.js";

/** @import { Box, Place } from "./geometry.js" */
/** @import { Pile, TableView } from "./types.js" */

/** In pixels, or card widths if that is more. */
const CHIP = { pixels: 28, cards: 0.42, tall: 0.68 };

export class Board {
  element = h("div", { class: "board", role: "group", "aria-label": "Cards", tabindex: -1 });
  #shelf = h("div", { class: "shelf", "aria-hidden": "true" });
  #totals = h("div");
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** @type {TableView | null} */
  #view = null;
  /** @type {string[]} The cards of the last move, which fly above the rest. */
  #flying = [];
  #aim = "";
  #card = 0;
  #resizes = new ResizeObserver(() => this.#draw(false));

  constructor() {
    this.element.append(this.#shelf);
    this.#resizes.observe(this.element);
  }

  close() {
    this.#resizes.disconnect();
  }

  /** @param {TableView} view */
  show(view) {
    const [before, { typed, aim }] = [this.#view, view.board];
    this.#view = view;
    this.#draw(Boolean(before));
    // Enter acts on the focus, so that follows the spot which keys have aimed at.
    const isAimed = aim !== (before?.board.aim ?? null) || (typed && typed !== before?.board.typed);
    if (isAimed && (aim || typed)) (this.button(aim ?? "") ?? this.element).focus();
  }

  /** The pile that has the focus. */
  get focused() {
    return [...this.#buttons].find(([, button]) => button === document.activeElement)?.[0];
  }

  /**
   * Move the focus to the nearest pile in a direction.
   * @param {number} across
   * @param {number} down
   */
  focusNeighbour(across, down) {
    const here = this.#places.get(this.focused ?? "");
    let [nearest, least] = [this.focused ?? [...this.#buttons.keys()][0], Infinity];
    for (const [name, { x, y }] of here ? this.#places : []) {
      const [dx, dy] = [x - (here?.x ?? 0), y - (here?.y ?? 0)];
      const ahead = dx * across + dy * down;
      const cost = ahead + 4 * Math.abs(dx * down + dy * across);
      if (ahead > this.#card / 2 && cost < least) [nearest, least] = [name, cost];
    }
    this.button(nearest)?.focus();
  }

  /**
   * Preview the dealt card on a spot.
   * @param {string} name
   */
  aim(name) {
    if (name === this.#aim) return;
    this.#aim = name;
    this.#drawTotals();
  }

  /** @param {string} name */
  button(name) {
    return this.#buttons.get(name);
  }

  /** @param {string[]} codes */
  cardElements(codes) {
    return codes.flatMap((code) => this.#cards.get(code) ?? []);
  }

  /**
   * The code of the card at this point of a pile, if it has any.
   * @param {Pile} pile
   * @param {{clientX: number, clientY: number}} point
   */
  cardAt(pile, { clientX, clientY }) {
    const { x = 0, y = 0, dx = 0, dy = 0 } = this.#places.get(pile.name) ?? {};
    const { left, top } = this.element.getBoundingClientRect();
    const index = dx ? (clientX - left - x) / dx : dy ? (clientY - top - y) / dy : Infinity;
    return pile.cards[Math.min(Math.max(Math.floor(index), 0), pile.cards.length - 1)] ?? "";
  }

  /** @param {boolean} slides */
  #draw(slides) {
    const view = this.#view;
    if (!view) return;
    const { layout, hint, last, targets } = view.board;
    const spread = view.options.piles === "spread";
    const { clientWidth, clientHeight } = this.element;
    const { places, shelf, card, fansDown } = arrange(layout, clientWidth, clientHeight, spread);
    this.#places = places;
    this.#card = card;
    this.element.style.setProperty("--card", `${card}px`);
    this.element.classList.toggle("still", !slides);
    this.element.classList.toggle("fans-down", Boolean(fansDown));
    this.element.classList.toggle("labelled", !layout.dealt);

    const step = hint?.steps[0];
    const gone = new Set(this.#cards.keys());
    const moved = layout.piles.flatMap((pile) =>
      pile.cards.filter((code) => (this.#cards.get(code)?.dataset.pile ?? pile.name) !== pile.name),
    );
    if (moved.length) this.#flying = moved;
    for (const pile of layout.piles) {
      const at = places.get(pile.name);
      if (!at) continue;
      const held = view.board.held === pile.name ? view.board.held_count : 0;
      const hinted = step?.source.name === pile.name && !step.placed ? step.cards : 0;
      const isTarget = targets.includes(pile.name);
      const isAdvised = step?.target.name === pile.name;
      this.#drawPile(pile, at, { held, isTarget, isAdvised, isHinted: hinted > 0 });
      let isFlying = false;
      for (const [index, code] of pile.cards.entries()) {
        const depth = pile.cards.length - index;
        const element = this.#cardElement(code);
        gone.delete(code);
        isFlying ||= this.#flying.includes(code);
        const { style, dataset } = element;
        dataset.pile = pile.name;
        style.transform = `translate(${at.x + index * at.dx}px, ${at.y + index * at.dy}px)`;
        style.setProperty("--layer", String(index + (isFlying ? 100 : 1)));
        style.setProperty("--depth", String(depth - 1));
        if (moved.length) style.setProperty("--order", String(Math.max(moved.indexOf(code), 0)));
        mark(element, {
          buried: depth > 1 && !at.dx && !at.dy,
          secret: depth > 1 && pile.spread && !spread,
          held: depth <= held,
          hinted: depth <= hinted,
          target: depth === 1 && isTarget,
          advised: depth === 1 && isAdvised,
          fresh: code === last?.card,
        });
      }
    }
    for (const code of gone) {
      this.#cards.get(code)?.remove();
      this.#cards.delete(code);
    }
    const listed = spread ? layout.piles.find((pile) => pile.aside && pile.spread) : undefined;
    this.#drawShelf(listed?.cards.slice(0, -1).reverse() ?? [], shelf);
    this.#drawTotals();
  }

  /**
   * As many buried cards as fit, and a count of the rest.
   * @param {string[]} codes
   * @param {Box} box
   */
  #drawShelf(codes, box) {
    const width = Math.max(CHIP.pixels, CHIP.cards * this.#card);
    const columns = Math.floor(box.width / width);
    const room = columns * Math.floor(box.height / (width * CHIP.tall));
    const fitting = codes.length > room ? codes.slice(0, Math.max(room - 1, 0)) : codes;
    const rest = codes.length - fitting.length;
    update(this.#shelf, ...fitting.map(cardChip), rest > 0 && h("b", {}, `+${rest}`));
    place(this.#shelf, box);
    this.#shelf.style.gridTemplateColumns = `repeat(${columns}, ${width}px)`;
    this.#shelf.style.gridAutoRows = `${width * CHIP.tall}px`;
  }

  /** @param {string} code */
  #cardElement(code) {
    const element = this.#cards.get(code) ?? this.element.appendChild(cardFace(code));
    this.#cards.set(code, element);
    return element;
  }

  /**
   * A pile is a button under its cards. That is all that a screen reader or a finger meets.
   * @param {Pile} pile
   * @param {Place} at
   * @param {{held: number, isTarget: boolean, isAdvised: boolean, isHinted: boolean}} state
   */
  #drawPile(pile, at, { held, isTarget, isAdvised, isHinted }) {
    const button =
      this.#buttons.get(pile.name) ??
      this.element.appendChild(
        h("button", { type: "button", class: "pile", "data-pile": pile.name }),
      );
    this.#buttons.set(pile.name, button);
    button.disabled = Boolean(this.#view?.timeline); // A replay is only looked at.
    button.ariaDisabled = this.#view?.board.movable ? null : "true";
    const buried = Math.max(pile.cards.length - 1, 0);
    const [width, height] = [this.#card + buried * at.dx, this.#card * TALL + buried * at.dy];
    place(button, { ...at, width, height });
    mark(button, {
      empty: !pile.cards.length,
      deep: pile.face_down > 0,
      target: isTarget,
      advised: isAdvised,
      hinted: isHinted && !pile.cards.length,
    });

    const count = pile.cards.length + pile.face_down;
    const detail = pile.wants ? `→${cardLabel(pile.wants)}` : pile.aside && count > 1 ? count : "";
    const heading =
      pile.aside && !pile.column ? (pile.row ? pile.title : pile.label).toLowerCase() : "";
    const label = this.#view?.board.layout.dealt ? heading : `${pile.label} ${detail}`;
    // Drawn by the style sheet, so that the button's name is its description alone.
    Object.assign(button.dataset, { label, blank: pile.cards.length ? "" : pile.blank });
    const states = [held && `holding ${held}`, isTarget && "can take it", isAdvised && "hinted"];
    const words = [describe(pile), ...states, ...this.#previewWords(pile.name)];
    button.setAttribute("aria-label", words.filter(Boolean).join(", "));
  }

  /** @param {string} name */
  #previewWords(name) {
    return (this.#view?.board.previews[name] ?? []).map(({ name, value, detail }) =>
      detail ? `${name} would have ${detail}` : `${name} would be ${value}`,
    );
  }

  #drawTotals() {
    if (!this.#view) return;
    const { hands } = this.#view.board.layout;
    const width = totalWidth(this.#view.board.layout);
    const previews = this.#view.board.previews[this.#aim] ?? [];
    const right = Math.max(...[...this.#places.values()].map((at) => at.x)) + this.#card;
    const totals = hands.map((hand) => {
      const preview = previews.find((each) => each.name === hand.name);
      const { value, worth, tone } = preview ?? hand;
      const unspoken = hand.detail ? { "aria-hidden": "true" } : {};
      const total = h(
        "p",
        { class: `total ${tone} ${preview ? "previewed" : ""} ${value.length > 2 ? "word" : ""}` },
        h("span", { class: "spoken" }, `${hand.name}: ${hand.detail}`),
        h("b", unspoken, preview ? `→${value}` : value),
        h("small", unspoken, ` ${worth}`),
      );
      const [first, end] = [hand.piles[0], hand.piles.at(-1) ?? ""].map((name) =>
        this.#places.get(name),
      );
      if (!first || !end) return total;
      const [card, size] = [this.#card, this.#card * TOTAL];
      const beside = { x: right, y: end.y, width: card * width, height: card * TALL };
      place(
        total,
        first.y === end.y
          ? beside
          : { x: end.x, y: end.y + card * TALL, width: card, height: size },
      );
      return total;
    });
    update(this.#totals, ...totals);
    if (totals.length && !this.#totals.parentNode) this.element.append(this.#totals);
  }
}

/** @param {Pile} pile */
function describe(pile) {
  const [top, ...under] = pile.cards.toReversed();
  const depth = pile.spread && under.length ? ` on ${under.length} more` : "";
  const parts = [top && cardName(top) + depth, pile.face_down && `${pile.face_down} face down`];
  return `${pile.label}: ${parts.filter(Boolean).join(", ") || "empty"}`;
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function place(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, boolean>} classes
 */
function mark(element, classes) {
  for (const [name, applies] of Object.entries(classes)) element.classList.toggle(name, applies);
}
