// The buttons under a board on which cards are moved.

import { button, h, link } from "./dom.js";
import { reach } from "./gestures.js";
import { dealAgain, openMenu, review, withHelp } from "./menu.js";
import { openDialog, toast } from "./messages.js";
import { command, send, sendLater } from "./server.js";

/** @import { TableView } from "./types.js" */

/**
 * @param {TableView} view
 * @param {() => TableView} latest For buttons that outlive the view.
 */
export function controls(view, latest) {
  const { now, mode } = view;
  const undo = now.can_undo && command("Undo", ["undo"]);
  const moves = now.finished || view.settled ? [] : moveButtons(view, latest);
  const follow = now.hint?.steps.length
    ? command("Play it", ["follow"], { name: "hint", class: "primary" })
    : null;

  if (mode === "lesson") return [undo, ...moves, follow, link("Done", "/")];
  if (mode === "exercise") {
    const answer = now.hint
      ? command("Play it", ["demonstrate"], { name: "Answer" })
      : command("Answer", ["answer"]);
    return [
      undo,
      ...moves,
      answer,
      command("Next", ["next"], { class: view.settled && "primary" }),
    ];
  }
  const menu = button("Menu", () => openMenu(latest()));
  if (now.finished) {
    return [
      undo,
      button("Review", () => review(latest())),
      now.to_share && button("Copy", () => copyResult(latest().now.to_share ?? "")),
      button("New deal", () => dealAgain(latest()), { class: "primary" }),
      menu,
    ];
  }
  const ask = () => withHelp(latest(), "Take a hint", () => send("hint"));
  const hint = view.searching
    ? command("Cancel", ["dismiss"], { name: "hint" })
    : (follow ?? button(now.hint ? "Show" : "Hint", ask, { name: "hint" }));
  return [undo, now.can_redo && command("Redo", ["redo"]), ...moves, hint, menu];
}

/**
 * @param {TableView} view
 * @param {() => TableView} latest
 */
function moveButtons(view, latest) {
  if (!reach(view, 1)) {
    const labelled = view.game.shortcuts.filter((each) => each.label);
    return labelled.map((each) => command(each.label, ["obey", each.line]));
  }
  return Object.entries({ Fewer: -1, More: 1 }).map(([label, more]) =>
    button(label, () => sendLater(() => reach(latest(), more)), { class: "repeats" }),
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
