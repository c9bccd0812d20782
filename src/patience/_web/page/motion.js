// Cards in motion. All of it is only for the eye: the piles beneath take input at once.

import { h } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

const DEAL_MS = 700;
const CELEBRATION_MS = 5200;
const CONFETTI = 48;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function animate(element, keyframes, timing) {
  if (reduced.matches || document.documentElement.dataset.animation === "off") return null;
  return element.animate(keyframes, { easing: "ease-out", ...timing });
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * Bring a new table's cards in from one point, row by row.
 * @param {HTMLElement[]} cards
 * @param {Point} from
 */
export function deal(cards, from) {
  const layer = (/** @type {HTMLElement} */ card) => Number(card.style.getPropertyValue("--layer"));
  for (const [n, card] of cards.toSorted((a, b) => layer(a) - layer(b)).entries()) {
    const start = { transform: translation(from), opacity: 0, offset: 0 };
    const delay = (n * DEAL_MS) / Math.max(cards.length, 14);
    animate(card, [start, { opacity: 1, offset: 0.2 }], {
      duration: 300,
      delay,
      fill: "backwards",
    });
  }
}

/**
 * Turn a card face up, on its way from where it lay face down.
 * @param {HTMLElement} card
 * @param {Point} from
 */
export function turnUp(card, from) {
  animate(card, [{ transform: translation(from), offset: 0 }], { duration: 240 });
  const [face, offset] = [card.children[0], [0, 0.45, 0.45, 1]];
  animate(face, { scale: ["1 1", "0 1.06", "0 1.06", "1 1"], offset }, { duration: 300 });
  animate(face.children[0], { opacity: [0, 0, 1, 1], offset }, { duration: 300 });
}

/**
 * Take a card off the board, by way of the pile in which it is now face down.
 * @param {HTMLElement} card
 * @param {Point | undefined} to
 */
export function turnDown(card, to) {
  const leaving =
    to && animate(card, [{ transform: translation(to), opacity: 0 }], { duration: 220 });
  if (leaving) leaving.onfinish = () => card.remove();
  else card.remove();
}

/** @param {HTMLElement[]} cards */
export function shake(cards) {
  const rotate = ["0deg", "-4deg", "4deg", "-2deg", "0deg"];
  for (const card of cards) animate(card.children[0], { rotate }, { duration: 320 });
}

/**
 * Confetti falls, and the cards wheel round the middle of the board.
 * @param {HTMLElement} board
 * @param {HTMLElement[]} cards
 * @param {number} delay Until the last card has landed.
 * @returns {() => void} Ends it early.
 */
export function celebrate(board, cards, delay) {
  const { clientWidth: width, clientHeight: height } = board;
  const [wide, tall] = [cards[0]?.offsetWidth ?? 0, cards[0]?.offsetHeight ?? 0];
  const radius = (Math.min(width, height) - tall) / 2 - 4;
  const middle = translation({ x: (width - wide) / 2, y: (height - tall) / 2 });
  const wheel = cards.map((card, n) => {
    /** @type {(where: string, turn: number, out: number, offset: number) => Keyframe} */
    const frame = (where, turn, out, offset) => ({
      transform: `${where} rotate(${turn}turn) translateY(${-out}px)`,
      easing: "ease-in-out",
      offset,
    });
    const [home, turn] = [card.style.transform, n / cards.length];
    const frames = [frame(home, 0, 0, 0), frame(middle, turn, radius, 0.2)];
    frames.push(frame(middle, turn + 1, radius, 0.8), frame(home, 2, 0, 1));
    return animate(card, frames, { duration: CELEBRATION_MS, delay, easing: "linear" });
  });
  const sky = board.appendChild(h("div", { class: "confetti", "aria-hidden": "true" }));
  const rain = Array.from({ length: CONFETTI }, (_, n) => {
    const piece = sky.appendChild(h("i"));
    const x = Math.random() * width;
    const fall = [
      { x, y: -30 },
      { x: x + 160 * (Math.random() - 0.5), y: height },
    ];
    const transform = fall.map(
      (point, end) => `${translation(point)} rotate(${end * (n % 5)}turn)`,
    );
    const timing = { duration: 1800 + 1400 * Math.random(), delay: delay + 45 * n };
    return animate(piece, { transform, opacity: [1, 1] }, { ...timing, easing: "ease-in" });
  });
  return () => {
    for (const animation of [...wheel, ...rain]) animation?.cancel();
    sky.remove();
  };
}
