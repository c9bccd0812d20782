// Draws the board of any game. Each card keeps its element, so that it slides when it moves.

import { cardChip, cardElement, cardName } from "./cards.js";
import { h, update } from "./dom.js";
import { arrange, cardPoint, TALL, TOTAL, totalWidth } from "./geometry.js";
import { celebrate, deal, shake, translation, turnDown, turnUp } from "./motion.js";

/** @import { Box, Place } from "./geometry.js" */
/** @import { Pile, TableView } from "./types.js" */

/** Between one card's setting off and the next one's. */
const STAGGER_MS = 28;
const BACKS_IN_A_STOCK = 3;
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
  /** @type {Map<string, HTMLElement>} By pile and depth. */
  #backs = new Map();
  /** @type {Map<string, Place>} */
  #places = new Map();
  /** @type {TableView | null} */
  #view = null;
  /** @type {string[]} The cards of the last move, which fly above the rest. */
  #flying = [];
  #aim = "";
  #card = 0;
  #size = "";
  #endCelebration = () => {};
  #resizes = new ResizeObserver(() => {
    if (this.#size !== this.#measure()) this.#draw(null);
  });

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
    this.#draw(before);
    this.#react(before, view);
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
    const place = this.#places.get(pile.name);
    if (!place || pile.fan === "across" || !(place.dx || place.dy)) return pile.cards.at(-1) ?? "";
    const { left, top } = this.element.getBoundingClientRect();
    const isUnderPoint = (/** @type {string} */ _, /** @type {number} */ index) => {
      const { x, y } = cardPoint(pile, place, index);
      return place.dx ? left + x <= clientX : top + y <= clientY;
    };
    return pile.cards.findLast(isUnderPoint) ?? pile.cards[0] ?? "";
  }

  #measure() {
    return `${this.element.clientWidth} ${this.element.clientHeight}`;
  }

  /**
   * Show a deal, a refusal or a win.
   * @param {TableView | null} before
   * @param {TableView} view
   */
  #react(before, { board, refused, timeline, screen }) {
    const cards = board.layout.piles.flatMap((pile) => this.cardElements(pile.cards));
    if (!before && !board.number && ["game", "lesson"].includes(screen)) {
      const stock = board.layout.piles.find((pile) => pile.face_down && pile.fan !== "down");
      const foot = { x: (this.element.clientWidth - this.#card) / 2, y: this.element.clientHeight };
      deal([...this.#backs.values(), ...cards], this.#places.get(stock?.name ?? "") ?? foot);
    }
    if (!before) return;
    const held = board.layout.piles.find(
      (pile) => pile.name === (before.board.held ?? board.layout.dealt),
    );
    if (refused && held) shake(this.cardElements(held.cards.slice(-before.board.held_count)));
    if (board.won && !before.board.won && !timeline) {
      const landed = 300 + STAGGER_MS * this.#flying.length;
      // A grid stays as it is, to be read beside its scorecard.
      this.#endCelebration = celebrate(this.element, board.layout.dealt ? [] : cards, landed);
    } else if (!board.won) this.#endCelebration();
  }

  /** @param {TableView | null} before The cards slide from there. */
  #draw(before) {
    const view = this.#view;
    if (!view || !this.element.clientWidth) return;
    const { layout, hint, last, targets, aim } = view.board;
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    const { places, shelf, card, isFull } = arrange(layout, size, view.options);
    [this.#places, this.#card, this.#size] = [places, card, this.#measure()];
    this.element.style.setProperty("--card", `${card}px`);
    mark(this.element, { still: !before, full: isFull, grid: Boolean(layout.dealt) });
    if (!before) this.#endCelebration();

    const [step, isSpread] = [hint?.steps[0], view.options.piles === "spread"];
    const gone = new Map(this.#cards);
    const turned = this.#turned(before);
    const moved = layout.piles
      .flatMap((pile) => pile.cards.map((code, index) => ({ code, index, pile })))
      .filter(({ code, pile }) => (gone.get(code)?.dataset.pile ?? pile.name) !== pile.name)
      .sort((a, b) => a.index - b.index)
      .map(({ code }) => code);
    if (moved.length) this.#flying = moved;
    // The dealt card waits on a spot until that is confirmed.
    const waitsAt = view.options.confirm === "on" && places.get(aim ?? "");
    for (const pile of layout.piles) {
      const at = places.get(pile.name);
      if (!at) continue;
      const held = view.board.held === pile.name ? view.board.held_count : 0;
      const hinted = step?.source.name === pile.name && !step.placed ? step.cards : 0;
      const isTarget = targets.includes(pile.name);
      const isAdvised = step?.target.name === pile.name;
      const isWaiting = Boolean(waitsAt) && pile.name === layout.dealt;
      this.#drawPile(pile, at, { held, isTarget, isAdvised, isHinted: hinted > 0 });
      let isFlying = isWaiting;
      for (const [index, code] of pile.cards.entries()) {
        const depth = pile.cards.length - index;
        const element = this.#cards.get(code) ?? this.element.appendChild(cardElement(code));
        const [point, next] = [index, index + 1].map((n) => cardPoint(pile, at, n));
        const isNew = !gone.delete(code);
        this.#cards.set(code, element);
        isFlying ||= this.#flying.includes(code) || (isNew && Boolean(before));
        const { style, dataset } = element;
        dataset.pile = pile.name;
        style.transform = translation(isWaiting && waitsAt ? waitsAt : point);
        // One that is turned up in a column stays under the cards that are leaving it.
        const height = isFlying && !(isNew && pile.fan === "down") ? 100 : 1;
        style.setProperty("--layer", String(height + index + (at.back ? pile.face_down : 3)));
        if (moved.length)
          style.setProperty("--wait", `${STAGGER_MS * Math.max(moved.indexOf(code), 0)}ms`);
        if (isNew && before) turnUp(element, (pile.fan !== "down" && turned.from) || point);
        mark(element, {
          buried: depth > 2 && point.x === next.x && point.y === next.y,
          across: depth > 1 && next.x > point.x,
          under: depth > (isFull ? 1 : held + 1) && next.y > point.y,
          secret: depth > 1 && pile.spread && !pile.fan && !isSpread,
          held: depth <= held || isWaiting,
          hinted: depth <= Math.min(hinted, pile.showing || hinted), // Stacked glows would add up.
          target: depth === 1 && isTarget,
          advised: depth === 1 && isAdvised,
          fresh: code === last?.card,
        });
      }
    }
    for (const [code, element] of gone) {
      turnDown(element, turned.to);
      this.#cards.delete(code);
    }
    const listed = isSpread ? layout.piles.find((pile) => pile.aside && pile.spread) : undefined;
    this.#drawBacks(layout.piles);
    this.#drawShelf(listed?.cards.slice(0, -1).reverse() ?? [], shelf);
    this.#drawTotals();
  }

  /**
   * The places of a stock that cards have been turned up from, and of a pile that has more face down.
   * @param {TableView | null} before
   */
  #turned(before) {
    const piles = this.#view?.board.layout.piles ?? [];
    const gains = piles.map(
      (pile, n) => pile.face_down - (before?.board.layout.piles[n] ?? pile).face_down,
    );
    const from = piles.find((pile, n) => gains[n] < 0 && pile.fan !== "down");
    const to = piles.find((_, n) => gains[n] > 0);
    return { from: this.#places.get(from?.name ?? ""), to: this.#places.get(to?.name ?? "") };
  }

  /** @param {Pile[]} piles */
  #drawBacks(piles) {
    const gone = new Map(this.#backs);
    for (const pile of piles) {
      const { x = 0, y = 0, back = 0 } = this.#places.get(pile.name) ?? {};
      const count = back ? pile.face_down : Math.min(pile.face_down, BACKS_IN_A_STOCK);
      for (let n = 0; n < count; n += 1) {
        const key = `${pile.name} ${n}`;
        const element = this.#backs.get(key) ?? this.element.appendChild(cardElement());
        this.#backs.set(key, element);
        gone.delete(key);
        const edge = back ? 0 : (count - n - Number(!pile.cards.length)) * this.#card * 0.018;
        element.style.transform = translation({ x: x + edge, y: y + edge + n * back });
        element.style.setProperty("--layer", String(n + 1));
      }
    }
    for (const [key, element] of gone) {
      element.remove();
      this.#backs.delete(key);
    }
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
    update(
      this.#shelf,
      ...fitting.map((code) => cardChip(code)),
      rest > 0 && h("b", {}, `+${rest}`),
    );
    place(this.#shelf, codes.length ? box : { x: 0, y: 0, width: 0, height: 0 });
    this.#shelf.style.gridTemplateColumns = `repeat(${columns}, ${width}px)`;
    this.#shelf.style.gridAutoRows = `${width * CHIP.tall}px`;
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
    const top = cardPoint(pile, at, Math.max(pile.cards.length - 1, 0));
    const [width, height] = [top.x - at.x + this.#card, top.y - at.y + this.#card * TALL];
    place(button, { ...at, width, height });
    const kind = pile.title.toLowerCase().split(" ")[0];
    mark(button, {
      empty: !pile.cards.length && !pile.face_down,
      target: isTarget,
      advised: isAdvised,
      hinted: isHinted && !pile.cards.length,
    });
    const isGrid = this.#view?.board.layout.dealt;
    const [isSpot, isStock] = [isGrid && pile.blank, !isGrid && !pile.fan && pile.face_down];
    // Drawn by the style sheet, so that the button's name is its description alone.
    Object.assign(button.dataset, {
      kind,
      key: isSpot ? pile.name : pile.key,
      blank: isSpot ? "" : pile.blank,
      count: isStock ? pile.face_down + pile.cards.length : "",
    });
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
    const lefts = hands.flatMap((hand) => hand.piles).map((name) => this.#places.get(name)?.x ?? 0);
    const right = Math.max(...lefts) + this.#card;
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
  const shown = pile.fan === "down" ? under : under.slice(0, Math.max(pile.showing - 1, 0));
  const rest = pile.spread ? under.length - shown.length : 0;
  const beneath = [...shown.map(cardName), rest && `${rest} more`].filter(Boolean).join(", ");
  const cards = top && cardName(top) + (beneath && ` on ${beneath}`);
  const parts = [cards, pile.face_down && `${pile.face_down} face down`];
  const name = /^[a-z]\d$/.test(pile.label) ? pile.title || pile.label : pile.label;
  const empty = pile.blank.length > 2 ? `empty, ${pile.blank.toLowerCase()}` : "empty";
  return `${name}: ${parts.filter(Boolean).join(", ") || empty}`;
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
