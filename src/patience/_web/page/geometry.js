// Where each pile of any game goes, in a board of any size. Plans are drawn in card widths.

/** @import { Layout, Pile } from "./types.js" */

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Place Of a pile's bottom card.
 * @property {number} x
 * @property {number} y
 * @property {number} dx The step to the next face-up card.
 * @property {number} dy
 * @property {number} back The step down from a face-down card.
 *
 * @typedef {object} Plan
 * @property {number} width What it usually needs.
 * @property {number} height
 * @property {(step: Steps) => [number, number]} needs What it needs for its present piles.
 * @property {(width: number, height: number) => {places: Map<string, Place>, shelf?: Box}} fill
 *
 * @typedef {{across: number, down: number}} Steps
 * @typedef {{spread: boolean, onRight: boolean, atFoot: boolean}} Taste
 */

export const TALL = 1.4;
export const TOTAL = 0.62;
const GAP = 0.08;
const ROW = TALL + GAP;
/** The least of a covered card that shows its index, and the most that looks well. */
const READABLE = { full: { across: 0.24, down: 0.25 }, large: { across: 0.39, down: 0.34 } };
const WIDEST = { across: 0.4, down: 0.38, downForFingers: 0.8 };
const LEAST_OF_A_BACK = 0.07;
const PIXELS = { largestCard: 190, fullFace: 80, cardInCross: 66 };

/**
 * Of the place beside a row, which may have to hold words.
 * @param {Layout} layout
 */
export function totalWidth({ hands }) {
  return hands.some((hand) => hand.detail) ? 0.95 : TOTAL + GAP;
}

/** About the size of a table's board in this window. table.css has the same proportions. */
export function usualBoard() {
  const isSideways = innerWidth >= 480 && innerWidth / innerHeight >= 1.25;
  const panel = Math.min(Math.max(200, 0.22 * innerWidth), 336);
  return isSideways
    ? { width: innerWidth - panel, height: innerHeight }
    : { width: innerWidth, height: Math.max(innerHeight - 180, 240) };
}

/**
 * The window chooses the plan, so that no pile changes its place during a game. The cards are as
 * large as leaves every one of them readable.
 * @param {Layout} layout
 * @param {{width: number, height: number}} size In pixels, as is the answer.
 * @param {Record<string, string>} options
 */
export function arrange(layout, { width, height }, options) {
  const usual = usualBoard();
  /** @param {Plan} plan */
  const usualCard = (plan) => Math.min(usual.width / plan.width, usual.height / plan.height);
  const taste = {
    spread: options.piles === "spread",
    onRight: options.layout === "right-handed",
    atFoot: options.stock === "near the thumb",
  };
  const [beside, over] = [false, true].map((inRow) => ownShape(layout, taste, inRow));
  const hasFans = taste.spread && layout.piles.some(hangs);
  let plan = usualCard(beside) * (hasFans ? 1.15 : 1) > usualCard(over) ? beside : over;
  if (layout.piles.some((pile) => pile.fan) || (hasFans && usualCard(plan) < PIXELS.cardInCross))
    plan = inColumns(layout, taste);

  const fits = options.faces === "by size" && usualCard(plan) >= PIXELS.fullFace;
  const isFull = fits || options.faces === "full";
  const [across, down] = plan.needs(isFull ? READABLE.full : READABLE.large);
  const card = Math.floor(
    Math.min(
      width / Math.max(across, plan.width),
      height / Math.max(down, plan.height),
      PIXELS.largestCard,
    ),
  );
  const { places, shelf = { x: 0, y: 0, width: 0, height: 0 } } = plan.fill(
    width / card,
    height / card,
  );
  for (const each of [...places.values(), shelf]) {
    for (const [name, value] of Object.entries(each)) Object.assign(each, { [name]: value * card });
  }
  return { places, shelf, card, isFull };
}

/**
 * Where one of a pile's face-up cards lies.
 * @param {Pile} pile
 * @param {Place} place
 * @param {number} index
 */
export function cardPoint(pile, { x, y, dx, dy, back }, index) {
  const squared = pile.showing ? Math.max(pile.cards.length - pile.showing, 0) : 0;
  return { x: x + Math.max(index - squared, 0) * dx, y: y + pile.face_down * back + index * dy };
}

/** @param {Pile} pile */
function hangs(pile) {
  return pile.fan ? pile.fan === "down" : pile.spread && !pile.aside;
}

/** @param {Pile} pile */
function covered(pile) {
  return Math.max(pile.cards.length - 1, 0);
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {Place}
 */
function at(x, y) {
  return { x, y, dx: 0, dy: 0, back: 0 };
}

/**
 * The rows and columns that the game gives: a grid, or a cross whose piles fan across.
 * @param {Layout} layout
 * @param {Taste} taste
 * @param {boolean} inRow Whether the other piles have a row of their own, or else go to one side.
 * @returns {Plan}
 */
function ownShape(layout, { spread, onRight, atFoot }, inRow) {
  const aside = layout.piles.filter((pile) => pile.aside);
  const tableau = layout.piles.filter((pile) => !pile.aside);
  const columns = Math.max(...tableau.map((pile) => pile.column)) + 1;
  const rows = Array.from({ length: Math.max(...tableau.map((pile) => pile.row)) + 1 }, (_, row) =>
    tableau.filter((pile) => pile.row === row).sort((a, b) => a.column - b.column),
  );
  const fans = spread && tableau.some(hangs);
  const [right, foot] = layout.hands.length ? [totalWidth(layout), TOTAL] : [0, -GAP];
  const side = inRow || !aside.length ? 0 : aside.some((pile) => pile.row) ? 2.4 : 1.35;
  const band = inRow ? ROW + 2 * GAP : 0;
  const least = fans ? 2.1 : 1 + GAP;
  const height = band + rows.length * ROW + foot;
  /** @param {number} pitch */
  const widthAt = (pitch) => side + columns * pitch + right;
  /** @param {number} step */
  const pitchFor = (step) =>
    Math.max(
      ...rows.map((row) => (rowWidth(row, step) + (row.every(hangs) ? 0 : 1.2)) / columns),
      least,
    );

  return {
    width: widthAt(least),
    height,
    needs: ({ across }) => [widthAt(fans ? pitchFor(across) : least), height],
    fill(fullWidth, fullHeight) {
      const widest = fans ? Math.max(pitchFor(WIDEST.across), 2.5) : 1.2;
      const pitch = Math.min((fullWidth - side - right) / columns, widest);
      const width = widthAt(pitch);
      const [left, top] = [(fullWidth - width) / 2, (fullHeight - height) / 2];
      /** @type {Map<string, Place>} */
      const places = new Map();
      for (const [n, row] of rows.entries()) {
        const { xs, step } = fanAcross(row, pitch, columns, fans);
        for (const [k, pile] of row.entries()) {
          const x = left + (onRight ? 0 : side) + xs[k];
          const y = top + (atFoot ? 0 : band) + n * ROW;
          places.set(pile.name, { ...at(x, y), dx: pile.spread ? step : 0 });
        }
      }
      // The rest are measured from the corner that the player has chosen.
      /** @type {(x: number, y: number, wide?: number) => Box} */
      const fromCorner = (x, y, wide = 1) => ({
        x: left + (onRight ? width - x - wide : x),
        y: top + (atFoot ? height - y - TALL : y),
        width: wide,
        height: TALL,
      });
      for (const [n, pile] of aside.entries()) {
        const { x, y } = inRow
          ? fromCorner((n + 0.04) * (1 + GAP) + pile.row * 0.6, 0)
          : pile.row
            ? fromCorner((pile.column % 2) * (1 + GAP), (1.4 + (pile.column >> 1)) * ROW)
            : fromCorner(side > 2 ? 0.54 : 0.1, n * ROW);
        places.set(pile.name, at(x, y));
      }
      const used = aside.length * (1 + GAP) + GAP;
      const shelf = inRow
        ? fromCorner(used, 0, width - used)
        : fromCorner(0, aside.length * ROW, 1.3);
      return { places, shelf };
    },
  };
}

/**
 * @param {Pile[]} row
 * @param {number} step
 */
function rowWidth(row, step) {
  const between = row.some((pile) => pile.spread) ? 2.5 * GAP : GAP;
  return row.reduce(
    (sum, pile) => sum + 1 + between + (pile.spread ? covered(pile) * step : 0),
    -between,
  );
}

/**
 * One row's piles, each centred on its column unless a neighbour's fan needs the room.
 * @param {Pile[]} row
 * @param {number} pitch
 * @param {number} columns
 * @param {boolean} fans
 */
function fanAcross(row, pitch, columns, fans) {
  const between = fans ? 2.5 * GAP : GAP;
  const room = columns * pitch - rowWidth(row, 0);
  const step = fans ? Math.min(WIDEST.across, room / (rowWidth(row, 1) - rowWidth(row, 0))) : 0;
  const widths = row.map((pile) => rowWidth([pile], step));
  const xs = row.map((pile, n) => (pile.column + 0.5) * pitch - widths[n] / 2);
  for (let n = 0, edge = 0; n < xs.length; edge = xs[n] + widths[n] + between, n += 1) {
    xs[n] = Math.max(xs[n], edge);
  }
  for (let n = xs.length - 1, edge = columns * pitch; n >= 0; edge = xs[n] - between, n -= 1) {
    xs[n] = Math.min(xs[n], edge - widths[n]);
  }
  return { xs, step };
}

/**
 * Columns that hang side by side, under the other piles. A small screen shows a cross so too.
 * @param {Layout} layout
 * @param {Taste} taste
 * @returns {Plan}
 */
function inColumns({ piles }, { onRight, atFoot }) {
  const hanging = piles.filter(hangs);
  const others = piles.filter((pile) => !hangs(pile));
  const isCross = others.some((pile) => pile.aside);
  const hasStock = others.some((pile) => !pile.key);
  // The stock, and the pile that it deals to.
  const dealing = others.filter((pile) => (isCross ? pile.aside : hasStock && pile.column < 2));
  const rest = others.filter((pile) => !dealing.includes(pile));
  const slots = Math.max(hanging.length, ...(isCross ? [] : others.map((pile) => pile.column + 1)));
  const isLow = atFoot && dealing.length > 0;
  const rowsAbove = isLow ? Number(rest.length > 0) : 1 + Number(isCross);
  const [head, foot] = [rowsAbove * (ROW + GAP), isLow ? ROW + GAP : 0];
  /** @type {(pile: Pile, step: number, back: number) => number} */
  const length = (pile, step, back) => TALL + covered(pile) * step + pile.face_down * back;

  return {
    width: slots * (1 + GAP) - GAP,
    height: head + TALL + 2.3 + foot,
    needs: ({ down }) => [
      0,
      head + Math.max(...hanging.map((pile) => length(pile, down, LEAST_OF_A_BACK))) + foot,
    ],
    fill(fullWidth, height) {
      const pitch = Math.min((fullWidth - 1) / (slots - 1), 1.25);
      const width = (slots - 1) * pitch + 1;
      const left = (fullWidth - width) / 2;
      /** @type {(x: number, wide?: number) => number} */
      const fromSide = (x, wide = 1) => left + (onRight ? width - x - wide : x);
      const dealingY = isLow ? height - TALL : head - ROW - GAP;
      /** @type {Map<string, Place>} */
      const places = new Map();
      for (const pile of dealing) {
        const wide = 1 + Math.max(pile.showing - 1, 0) * WIDEST.across;
        const place = at(fromSide(pile.column * pitch, wide), dealingY);
        places.set(pile.name, { ...place, dx: pile.showing > 1 ? WIDEST.across : 0 });
      }
      for (const [n, pile] of rest.entries()) {
        const slot = isCross || isLow ? n + (slots - rest.length) / 2 : pile.column;
        places.set(pile.name, at(fromSide(slot * pitch), 0));
      }
      const air = Math.min(Math.max((height - head - foot - 7) / 6, 0), 0.35);
      const room = height - head - air - foot - TALL;
      const widest = Math.min(Math.max(room / 10, WIDEST.down), WIDEST.downForFingers);
      for (const [n, pile] of hanging.entries()) {
        const spare = room - covered(pile) * widest;
        const back = Math.min(
          Math.max(spare / (pile.face_down || 1), LEAST_OF_A_BACK),
          0.42 * widest,
        );
        const dy = Math.min((room - pile.face_down * back) / (covered(pile) || 1), widest);
        const x = left + (n * (width - 1)) / Math.max(hanging.length - 1, 1);
        places.set(pile.name, { ...at(x, head + air), dy, back });
      }
      const wide = width - 2 * pitch;
      return {
        places,
        shelf: { x: fromSide(2 * pitch, wide), y: dealingY, width: wide, height: TALL },
      };
    },
  };
}
