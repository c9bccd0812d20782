// The keyboard on the table. Its letters are those of the terminal's table.

import { choose, counted, reach } from "./gestures.js";
import { dealAgain, openMenu, review } from "./menu.js";
import { isDialogOpen } from "./messages.js";
import { sendLater } from "./server.js";

/** @import { Board } from "./board.js" */
/** @import { TableView } from "./types.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const COMMANDS = { u: "undo", s: "log" };
/** @type {Record<string, string>} */
const GAME_COMMANDS = { ...COMMANDS, r: "redo", l: "light" };
/** @type {Record<string, (view: TableView) => void>} */
const DIALOGS = { m: openMenu, t: openMenu, n: dealAgain, v: review };
/** @type {Record<string, string>} */
const WITH_CONTROL = { z: "u", Z: "r", y: "r" };

/**
 * @param {Board} board
 * @param {() => TableView} view
 * @returns {(event: KeyboardEvent) => void}
 */
export function keyListener(board, view) {
  let typed = "";
  return (event) => {
    const key = event.ctrlKey || event.metaKey ? WITH_CONTROL[event.key] : event.key.toLowerCase();
    if (!key || event.altKey || isDialogOpen()) return;
    const { layout } = view().now;
    const before = typed;
    typed = "";
    if (event.key in ARROWS) {
      if (document.activeElement?.matches(".note")) return; // They scroll it.
      event.preventDefault();
      focusNeighbour(board, view(), ARROWS[event.key]);
    } else if (layout.dealt && /^\d$/.test(key)) {
      // A digit that cannot lengthen the number starts a new one.
      typed = board.button(before + key) ? before + key : key;
      board.button(typed)?.focus();
    } else if (key === "escape") {
      sendLater(() => [view().grip || view().mode !== "game" ? "release" : "dismiss"]);
    } else if (key.length === 1 && key !== " ") {
      event.preventDefault();
      sendLater(() => commandFor(view(), key));
    }
  };
}

/**
 * @param {TableView} view
 * @param {string} key
 */
function commandFor(view, key) {
  const { now, grip, game, mode } = view;
  const piles = now.layout.piles.filter((pile) => pile.key === key);
  const source = now.layout.dealt ?? grip?.pile;
  const shortcut = game.shortcuts.find((each) => each.keys.includes(key));
  if (piles.length === 1) return choose(view, piles[0].name, 1, true);
  if (piles.length && source) return ["carry", source, key, counted(grip?.cards ?? 1)];
  if (shortcut) return ["obey", shortcut.line];
  if ("+=-".includes(key)) return reach(view, key === "-" ? -1 : 1);
  if (key === "i") return hintCommand(view);
  if (mode === "game") DIALOGS[key]?.(view);
  const command = (mode === "game" ? GAME_COMMANDS : COMMANDS)[key];
  return command ? [command] : undefined;
}

/** @param {TableView} view */
function hintCommand({ mode, now, searching }) {
  if (mode === "exercise") return [now.hint ? "demonstrate" : "answer"];
  if (now.hint?.steps.length) return ["follow"];
  return mode === "game" && !searching ? ["hint"] : undefined;
}

/**
 * @param {Board} board
 * @param {TableView} view
 * @param {[number, number]} direction
 */
function focusNeighbour(board, view, [across, down]) {
  const buttons = view.now.layout.piles.flatMap((pile) => board.button(pile.name) ?? []);
  const here = buttons.find((button) => button === document.activeElement);
  let [nearest, least] = [here ?? buttons[0], Infinity];
  for (const other of here ? buttons : []) {
    const [dx, dy] = [
      other.offsetLeft - (here?.offsetLeft ?? 0),
      other.offsetTop - (here?.offsetTop ?? 0),
    ];
    const ahead = dx * across + dy * down;
    const cost = ahead + 4 * Math.abs(dx * down + dy * across);
    if (ahead > 20 && cost < least) [nearest, least] = [other, cost];
  }
  nearest.focus();
}
