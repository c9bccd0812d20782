// Where each pile of any game goes, in a board of any shape. Plans are drawn in card widths.

/** @import { Layout, Pile } from "./types.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{x: number, y: number, dx: number, dy: number}} Place Of a pile's bottom card, with the step to the next.
 * @typedef {{places: Map<string, Place>, width: number, height: number, shelf: Box, fansDown?: boolean}} Plan
 * @typedef {Plan & {card: number}} Geometry In pixels.
 */

export const TALL = 1.4;
export const LABEL = 0.3;
export const TOTAL = 0.62;
const GAP = 0.1;
const STEP_ACROSS = 0.36;
const STEP_DOWN = 0.42;
const FINGER = 44;
const LARGEST_CARD = 132;
const SMALLEST_FOR_FANS_ACROSS = 74;

/**
 * Of the place beside a row, which may have to hold words.
 * @param {Layout} layout
 */
export function totalWidth({ hands }) {
  return hands.some((hand) => hand.detail) ? 0.95 : TOTAL + GAP;
}

/**
 * The plan with the largest cards, but the game's own shape if that is large enough.
 * @param {Layout} layout
 * @param {number} width
 * @param {number} height
 * @param {boolean} spread
 * @returns {Geometry}
 */
export function arrange(layout, width, height, spread) {
  /** @param {Plan} plan */
  const cardIn = (plan) => Math.min(width / plan.width, height / plan.height, LARGEST_CARD);
  const fans = spread && layout.piles.some((pile) => pile.spread && !pile.aside);
  const [beside, under] = [false, true].map((asideOnTop) => ownShape(layout, asideOnTop, fans));
  const allowance = cardIn(beside) < FINGER ? 1 : 1.15;
  let plan = allowance * cardIn(beside) >= cardIn(under) ? beside : under;
  if (fans && cardIn(plan) < SMALLEST_FOR_FANS_ACROSS) plan = inColumns(layout, height / width);

  const card = cardIn(plan);
  const left = (width - plan.width * card) / 2;
  const top = (height - plan.height * card) / 2;
  /** @param {{x: number, y: number}} at */
  const moved = ({ x, y }) => ({ x: left + x * card, y: top + y * card });
  const places = new Map();
  for (const [name, at] of plan.places)
    places.set(name, { ...moved(at), dx: at.dx * card, dy: at.dy * card });
  const shelf = {
    ...moved(plan.shelf),
    width: plan.shelf.width * card,
    height: plan.shelf.height * card,
  };
  return { ...plan, places, shelf, card };
}

/**
 * @param {Layout} layout
 * @param {boolean} asideOnTop Or else to the left.
 * @param {boolean} fans
 * @returns {Plan}
 */
function ownShape(layout, asideOnTop, fans) {
  const aside = layout.piles.filter((pile) => pile.aside);
  const tableau = layout.piles.filter((pile) => !pile.aside);
  const label = layout.dealt ? 0 : LABEL;
  const pitch = fans ? 2.2 : 1 + GAP + label;
  const drop = TALL + GAP + label;
  const columns = Math.max(...tableau.map((pile) => pile.column)) + 1;
  const rows = Math.max(...tableau.map((pile) => pile.row)) + 1;
  const margin = layout.hands.length ? TOTAL : 0;
  const asideWidth = aside.length > 1 ? 2 * (1 + GAP) + 0.3 : 1 + 2 * GAP;
  const left = asideOnTop ? 0 : asideWidth;
  const top = asideOnTop ? drop + LABEL * (layout.dealt ? 1.2 : 0) : 0;
  const width = left + columns * pitch + (margin && totalWidth(layout) - GAP);

  /** @type {Map<string, Place>} */
  const places = new Map();
  const asideTop = asideOnTop || layout.dealt ? LABEL : label + drop * ((rows - 1) / 2);
  for (const [n, pile] of aside.entries()) {
    // To the left, the first row stays as it is and any others go two abreast.
    const [column, row] = asideOnTop ? [n, 0] : [pile.column % 2, pile.row + (pile.column >> 1)];
    const y = asideTop + row * (TALL + GAP) + (row ? 1.3 * LABEL : 0);
    places.set(pile.name, {
      x: column * (1 + GAP) + (asideOnTop ? (pitch - 1) / 2 + pile.row * margin : 0),
      y,
      dx: 0,
      dy: 0,
    });
  }
  for (let row = 0; row < rows; row += 1) {
    const piles = tableau.filter((pile) => pile.row === row).sort((a, b) => a.column - b.column);
    const { xs, step } = across(piles, pitch, columns, fans);
    for (const [n, pile] of piles.entries()) {
      places.set(pile.name, {
        x: left + xs[n],
        y: top + label + row * drop,
        dx: pile.spread ? step : 0,
        dy: 0,
      });
    }
  }
  const used = aside.length * (1 + GAP) + pitch / 2;
  const shelf = asideOnTop
    ? { x: used - 0.3, y: label, width: width - used, height: TALL }
    : { x: 0, y: asideTop + TALL + 0.15, width: asideWidth - 0.3, height: drop };
  return { places, shelf, width, height: top + rows * drop + margin - (margin ? GAP : 0) };
}

/**
 * One row's piles, each centred on its column unless a neighbour's fan needs the room.
 * @param {Pile[]} piles
 * @param {number} pitch
 * @param {number} columns
 * @param {boolean} fans
 */
function across(piles, pitch, columns, fans) {
  const buried = piles.map((pile) =>
    fans && pile.spread ? Math.max(pile.cards.length - 1, 0) : 0,
  );
  const between = 2 * GAP;
  // A pile that is not spread never moves, so beside one a fan has less room.
  const span = piles.every((pile) => pile.spread) ? columns * pitch : (columns - 1) * pitch + 1;
  const room = span - piles.length - (piles.length - 1) * between;
  const step = fans
    ? Math.min(
        STEP_ACROSS,
        room /
          Math.max(
            buried.reduce((a, b) => a + b, 0),
            1,
          ),
      )
    : 0;
  const widths = buried.map((count) => 1 + count * step);
  const xs = piles.map((pile, n) => (pile.column + 0.5) * pitch - widths[n] / 2);
  if (!fans) return { xs, step };
  for (let n = 0, edge = 0; n < xs.length; edge = xs[n] + widths[n] + between, n += 1) {
    xs[n] = Math.max(xs[n], edge);
  }
  for (let n = xs.length - 1, edge = columns * pitch; n >= 0; edge = xs[n] - between, n -= 1) {
    xs[n] = Math.min(xs[n], edge - widths[n]);
  }
  return { xs, step };
}

/**
 * For small screens: the spread piles hang down side by side, under all the others.
 * @param {Layout} layout
 * @param {number} tallness The board's height over its width.
 * @returns {Plan}
 */
function inColumns(layout, tallness) {
  const hanging = layout.piles.filter((pile) => pile.spread && !pile.aside);
  const others = layout.piles.filter((pile) => !hanging.includes(pile));
  const hasRoomBeside = tallness < 1;
  const across = Math.max(hanging.length, others.length) * (1 + GAP) + GAP;
  const width = across + (hasRoomBeside ? 1.35 : 0);
  // A tall screen lists more of the waste, but not at the cost of a long run.
  const spare = width * tallness - 2 * (LABEL + TALL) - 11 * STEP_DOWN;
  const listed = hasRoomBeside ? 0 : Math.min(Math.max(spare, 0.85), 1.4);
  const top = LABEL + TALL + GAP + listed + LABEL;
  const height = Math.max(top + TALL + 2.6, width * tallness);
  const left = width - across;

  /** @type {Map<string, Place>} */
  const places = new Map();
  for (const [n, pile] of others.entries()) {
    places.set(pile.name, {
      x: left + n * (1 + GAP) + (pile.aside ? 0 : 2 * GAP),
      y: LABEL,
      dx: 0,
      dy: 0,
    });
  }
  for (const [n, pile] of hanging.entries()) {
    const dy = Math.min(STEP_DOWN, (height - top - TALL) / Math.max(pile.cards.length - 1, 1));
    places.set(pile.name, {
      x: left + ((n + 0.5) * across) / hanging.length - 0.5,
      y: top,
      dx: 0,
      dy,
    });
  }
  const shelf = hasRoomBeside
    ? { x: 0, y: LABEL, width: 1.3, height: height - LABEL }
    : { x: 0, y: LABEL + TALL + GAP, width, height: listed };
  return { places, shelf, width, height, fansDown: true };
}
