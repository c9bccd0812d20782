// The buttons under a board on which cards are moved, and the dialogs that they open.

import { cardChip, DECK } from "./cards.js";
import { button, h, link } from "./dom.js";
import { reach } from "./keys.js";
import { openDialog, toast } from "./messages.js";
import { send, sendLater } from "./server.js";

/** @import { TableView } from "./types.js" */

const DOUBLE_TAP_MS = 300;
let lastPress = { label: "", at: 0 };

/**
 * A double tap on it sends its command once.
 * @param {string} label
 * @param {string[]} words
 * @param {import("./dom.js").Traits} traits
 */
export function command(label, words, traits = {}) {
  /** @param {Event} event */
  const onclick = (event) => {
    const isByKey = event instanceof MouseEvent && event.detail === 0;
    if (!isByKey && lastPress.label === label && event.timeStamp - lastPress.at < DOUBLE_TAP_MS)
      return;
    lastPress = { label, at: event.timeStamp };
    send(...words);
  };
  return button(label, () => {}, { ...traits, onclick });
}

/**
 * @param {TableView} view
 * @param {() => TableView} latest For buttons that outlive the view.
 */
export function controls(view, latest) {
  const { now, mode, game } = view;
  const undo = now.can_undo && command("Undo", ["undo"]);
  const isOpen = !now.finished && !view.settled;
  const moves = reach(view, 1)
    ? [-1, 1].map((more) =>
        button(more > 0 ? "More" : "Fewer", () => sendLater(() => reach(latest(), more))),
      )
    : game.shortcuts
        .filter((each) => each.label && isOpen)
        .map((each) => command(each.label, ["obey", each.line]));
  const follow = now.hint?.steps.length
    ? command("Play it", ["follow"], { name: "hint", class: "primary" })
    : null;

  if (mode === "lesson") return [undo, ...moves, follow, link("Done", "/")];
  if (mode === "exercise") {
    const next = command("Next", ["next"], { class: view.settled && "primary" });
    return [
      undo,
      ...moves,
      now.hint
        ? command("Play it", ["demonstrate"], { name: "Answer" })
        : command("Answer", ["answer"]),
      next,
    ];
  }
  const menu = button("Menu", () => menuDialog(latest()));
  if (now.finished) {
    const copy = now.to_share && button("Copy", () => copyResult(latest().now.to_share ?? ""));
    return [
      command("New deal", ["again"], { class: "primary" }),
      link("Review", pathTo("review", view)),
      copy,
      undo,
      menu,
    ];
  }
  const hint = follow ?? command(now.hint ? "Show" : "Hint", ["hint"], { name: "hint" });
  return [undo, now.can_redo && command("Redo", ["redo"]), ...moves, hint, menu];
}

/**
 * @param {string} kind
 * @param {TableView} view
 */
function pathTo(kind, view) {
  return `/${kind}/${view.id ?? "table"}`;
}

/** @param {TableView} view */
function menuDialog(view) {
  const { now, game } = view;
  const isHelp = !now.finished && !now.assisted;
  openDialog(
    game.title,
    h(
      "div",
      { class: "choices" },
      command("New deal", ["again"]),
      command("Restart this deal", ["restart"]),
      command("Cards and moves", ["log"]),
      now.number > 0 && link("Replay", pathTo("replay", view)),
      link("Rules", `/rules/${game.name}`),
      link("Options", "/options"),
    ),
    h(
      "p",
      { class: "muted" },
      `These see the face-down cards${isHelp ? ", so play after them counts as assisted" : ""}.`,
    ),
    h(
      "div",
      { class: "choices" },
      !now.won && command(`Back to where I could ${game.success}`, ["back"]),
      link(`Show me how to ${game.success}`, pathTo("solution", view)),
      now.number > 0 && link("Review", pathTo("review", view)),
      !now.finished && command(view.lightIsOn ? "Live light off" : "Live light on", ["light"]),
    ),
  );
}

/** @param {TableView} view */
export function cardsDialog({ now, unseen, log }) {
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

/** @param {string} line */
async function copyResult(line) {
  try {
    await navigator.clipboard.writeText(line);
    toast("Copied.");
  } catch {
    // A phone on the network has no clipboard to offer, as its connection is not encrypted.
    openDialog("Your result", h("p", { class: "to-copy" }, line));
  }
}
