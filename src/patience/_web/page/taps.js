// A double tap counts once, even if its first half has brought something else under the finger.

export const DOUBLE_TAP_MS = 300;
const NEAR_PIXELS = 30;
/** Piles judge their own double taps, and the rest are meant to be pressed again and again. */
const REPEATABLE = ".pile, .repeats, input";

let last = { at: -Infinity, x: 0, y: 0, repeats: false };

/** @param {MouseEvent} event */
export function dropEcho(event) {
  if (isByKey(event)) return;
  const { timeStamp: at, clientX: x, clientY: y, target } = event;
  const repeats = target instanceof Element && target.matches(REPEATABLE);
  const isEcho = at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PIXELS;
  if (isEcho && !(repeats && last.repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = { at, x, y, repeats };
}

/** @param {MouseEvent} click */
export function isByKey(click) {
  return click.detail === 0;
}
