// The keyboard. Tab and the arrows move the focus; any other key is the controller's to read.

import { goBack, send, sendLater } from "./connection.js";

/** @import { Board } from "./board.js" */
/** @import { View } from "./types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEPPING_KEYS = /^(Arrow\w+|Page\w+|Home|End)$/;

/**
 * @param {KeyboardEvent} event
 * @param {View} view
 * @param {Board | undefined} board
 */
export function onKey(event, view, board) {
  const [focused, key] = [document.activeElement, keyName(event)];
  if (event.altKey) return;
  if (!(view.board || view.dialog)) {
    if (key === "escape" && view.screen !== "start" && !event.repeat) goBack();
    return;
  }
  if (focused?.matches("dialog :is(input, select)")) return;
  const isPress = event.key === "Enter" || event.key === " ";
  if (view.timeline && (isPress || STEPPING_KEYS.test(event.key))) {
    if (isBrowsersKey(event.key, view, focused)) return;
    event.preventDefault();
    const name = event.key === " " ? "space" : event.key.replace("Arrow", "").toLowerCase();
    if (!(isPress && event.repeat)) send("key", name);
  } else if (STEPPING_KEYS.test(event.key)) {
    if (view.dialog || focused?.matches(".note, input")) return;
    event.preventDefault();
    if (event.key in ARROWS) board?.focusNeighbour(...ARROWS[event.key]);
  } else if (isPress) {
    if (!board?.element.contains(focused)) return;
    event.preventDefault();
    // Digits that are still on their way may yet move the focus.
    if (!event.repeat)
      sendLater(() => (board.focused ? ["choose", board.focused] : ["key", "enter"]));
  } else if (key) {
    event.preventDefault();
    const isPlacing = view.board?.layout.dealt && !view.dialog;
    if (isPlacing && /^\d$/.test(key)) board?.element.focus();
    if (!(event.repeat && (isPlacing || view.dialog))) send("key", key);
  }
}

/**
 * In a replay, whether a key presses the control that has the focus, or scrolls some text.
 * @param {string} key
 * @param {View} view
 * @param {Element | null} focused
 */
function isBrowsersKey(key, { dialog }, focused) {
  if (key === "Enter" || key === " ") return Boolean(focused?.matches("a, button:not(.pile)"));
  if (key === "ArrowLeft" || key === "ArrowRight") return false;
  return Boolean(
    dialog || (focused?.matches(".note") && focused.scrollHeight > focused.clientHeight),
  );
}

/**
 * As the controller names it. Where a layout has no Latin letter or no digit on a key, it goes
 * by the key's place.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code, ctrlKey, metaKey, shiftKey }) {
  const byPlace = code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase();
  const isOwn = code.startsWith("Digit") ? shiftKey : /^[ -~]$/.test(key);
  const name = (isOwn ? null : byPlace) ?? key.toLowerCase();
  if (ctrlKey || metaKey) return { z: shiftKey ? "ctrl+y" : "ctrl+z", y: "ctrl+y" }[name];
  return name.length === 1 || ["escape", "backspace"].includes(name) ? name : undefined;
}
