// A game's menu, the questions that come before a costly step, and the list of cards and moves.

import { cardChip, DECK } from "./cards.js";
import { button, h, link } from "./dom.js";
import { askFirst, openDialog } from "./messages.js";
import { command, go, send } from "./server.js";

/** @import { Child } from "./dom.js" */
/** @import { Layout, TableView } from "./types.js" */

/** @param {TableView} view */
export function openMenu(view) {
  const { now, game } = view;
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const help = (label, action) => button(label, () => withHelp(view, label, action));
  const light = view.lightIsOn
    ? command("Live light off", ["light"])
    : help("Turn on the live light", () => send("light"));
  const restart = () => leave(view, "Restart", () => send("restart"));
  openDialog(
    game.title,
    ...group("", [
      button("New deal", () => dealAgain(view)),
      now.number > 0 && button("Restart this deal", restart),
      command("Cards and moves", ["log"]),
      now.number > 0 && link("Replay", pathTo("replay", view)),
      link("Rules", `/rules/${game.name}`),
      link("Options", "/options"),
    ]),
    ...group("Short cuts", now.finished ? [] : shortcuts(view)),
    ...group("Help that sees the face-down cards", [
      !now.won && help(`Go back to where I could ${game.success}`, () => send("back")),
      help(`Show me how to ${game.success}`, () => go(pathTo("solution", view))),
      now.number > 0 && button("Review", () => review(view)),
      !now.finished && light,
    ]),
    legend(now.layout),
  );
}

/**
 * @param {string} title
 * @param {Child[]} choices
 */
function group(title, choices) {
  if (!choices.length) return [];
  return [title && h("h3", {}, title), h("div", { class: "choices" }, ...choices)];
}

/**
 * Those that have no button, and are more than a tap or two on the piles.
 * @param {TableView} view
 */
function shortcuts({ game, now }) {
  const keys = now.layout.piles.map((pile) => pile.key);
  return game.shortcuts
    .filter(({ label, line }) => !label && !line.split(" ").every((word) => keys.includes(word)))
    .map(({ help, line }) => command(help, ["obey", line]));
}

/**
 * @param {TableView} view
 * @param {string} what
 * @param {() => unknown} action
 */
export function withHelp(view, what, action) {
  if (view.helpWouldCost)
    askFirst(`${what}?`, "This game will then count as assisted.", "Yes", action);
  else action();
}

/**
 * @param {TableView} view
 * @param {string} yes
 * @param {() => unknown} action
 */
function leave(view, yes, action) {
  if (view.isOver || !view.now.number) action();
  else askFirst("Leave this game?", "It stays in your history, unfinished.", yes, action);
}

/** @param {TableView} view */
export function dealAgain(view) {
  leave(view, "New deal", () => send("again"));
}

/** @param {TableView} view */
export function review(view) {
  if (view.now.number) withHelp(view, "Review now", () => go(pathTo("review", view)));
}

/**
 * @param {string} kind
 * @param {TableView} view
 */
function pathTo(kind, view) {
  return `/${kind}/${view.id ?? "table"}`;
}

/**
 * What each kind of hand scores, in a game that has hands.
 * @param {Layout} layout
 */
export function legend({ legend }) {
  const rows = legend.map(([hand, points]) =>
    h("tr", {}, h("td", {}, hand), h("td", {}, String(points))),
  );
  const head = h("tr", {}, h("th", {}, "Hand"), h("th", {}, "Points"));
  return rows.length > 0 && h("table", { class: "legend" }, head, ...rows);
}

/** @param {TableView} view */
export function openCards({ now, unseen, log }) {
  const deep = now.layout.piles.filter((pile) => pile.spread && pile.cards.length > 1);
  openDialog(
    "Cards and moves",
    h("h3", {}, `Still unseen: ${unseen.length}`),
    h(
      "div",
      { class: "deck" },
      ...DECK.map((code) => (unseen.includes(code) ? cardChip(code) : h("span"))),
    ),
    deep.length > 0 && h("h3", {}, "Piles, from the top down"),
    ...deep.map((pile) =>
      h("p", { class: "chips" }, h("b", {}, pile.label), ...pile.cards.toReversed().map(cardChip)),
    ),
    h("h3", {}, log?.length ? "Moves, the latest first" : "No moves yet"),
    h("ol", { reversed: true }, ...(log ?? []).toReversed().map((words) => h("li", {}, words))),
  );
}
