// The dialog over the screen: a question, the menu, the cards seen, a summary, or links to share.

import { control, ownControl, rowList, settings } from "./buttons.js";
import { cardChip, DECK, withChips } from "./cards.js";
import { send, urlFor } from "./connection.js";
import { find, h, update } from "./dom.js";
import { toast } from "./messages.js";
import { isSite } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { Dialog, Layout, Row, View } from "./types.js" */

const element = /** @type {HTMLDialogElement} */ (find("dialog"));
const sheet = element.appendChild(h("div", { class: "sheet", tabindex: -1 }));
let shown = "";

element.addEventListener("click", ({ target }) => target === element && send("dismiss"));
element.addEventListener("cancel", (event) => {
  event.preventDefault();
  send("dismiss");
});

/** @param {View} view */
export function showDialog(view) {
  const { dialog } = view;
  const isAnother = (dialog?.title ?? "") !== shown;
  shown = dialog?.title ?? "";
  if (dialog) {
    const title = h("h2", { id: "dialog-title", tabindex: -1 }, dialog.title);
    const close = ownControl("Close", ["dismiss"], { class: "quiet" });
    const body = h("div", { class: "content", tabindex: 0 }, ...content(dialog, view));
    update(sheet, h("header", {}, title, close), body);
  }
  if (Boolean(dialog) !== element.open) {
    // Whatever is outside a modal dialog is inert, and so is not announced.
    (dialog ? element : document.body).append(find("#toast"), find("#speech"));
    if (dialog) element.showModal();
    else element.close();
  }
  if (dialog && isAnother) {
    find("dialog .content").scrollTop = 0;
    find("#dialog-title").focus();
  } else if (isAnother && document.activeElement?.matches("body, dialog *")) {
    find("h1").focus(); // Whatever opened it has gone.
  }
}

/**
 * @param {Dialog} dialog
 * @param {View} view
 * @returns {Child[]}
 */
function content(dialog, { board, progress }) {
  if (dialog.name === "cards" && board) return cardsAndMoves(board.layout, dialog.text);
  if (dialog.name === "share") return links(dialog.rows);
  const shown = dialog.buttons.filter((button) => ["bar", "menu"].includes(button.place));
  const buttons = shown.filter((button) => !button.choices.length);
  const groups = [...new Set(buttons.map((button) => button.group))].flatMap((group) => {
    const choices = buttons.filter((button) => button.group === group).map((each) => control(each));
    return [group && h("h3", {}, group), h("div", { class: "choices" }, ...choices)];
  });
  return [
    ...dialog.text.map((text) => h("p", {}, ...withChips(text))),
    settings(shown),
    dialog.name === "waiting" && h("progress", { value: progress, "aria-label": "Progress" }),
    rowList(dialog.rows),
    ...groups,
    dialog.name === "choices" && byNumber(),
    dialog.name === "menu" && board && legend(board.layout),
  ];
}

function byNumber() {
  const input = h("input", {
    name: "deal",
    placeholder: "Deal number",
    "aria-label": "Deal number",
    enterkeyhint: "go",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send("number", /** @type {HTMLInputElement} */ (find("[name=deal]")).value);
  };
  return h("form", { onsubmit }, input, h("button", {}, "Deal"));
}

/**
 * What each kind of hand scores or, at the end, what each hand did.
 * @param {Layout} layout
 */
export function legend({ legend }) {
  const rows = legend.map(([hand, points]) =>
    h("li", {}, h("span", {}, hand), " ", h("b", {}, String(points))),
  );
  return rows.length > 0 && h("ul", { class: "legend", "aria-label": "Points" }, ...rows);
}

/**
 * @param {Layout} layout
 * @param {string[]} moves
 */
function cardsAndMoves({ piles }, moves) {
  const seen = piles.flatMap((pile) => [...pile.known, ...pile.cards]);
  // A column is on show already.
  const deep = piles.filter(
    (pile) => pile.known.length || (pile.spread && pile.fan !== "down" && pile.cards.length > 1),
  );
  return [
    h("h3", {}, `Still unseen: ${DECK.length - seen.length}`),
    h(
      "div",
      { class: "deck" },
      ...DECK.map((code) => (seen.includes(code) ? h("span") : cardChip(code))),
    ),
    deep.length > 0 && h("h3", {}, "Piles, from the top down"),
    ...deep.map((pile) =>
      h(
        "p",
        { class: "chips" },
        h("b", {}, pile.title),
        ...[...pile.known, ...pile.cards].reverse().map((code) => cardChip(code)),
      ),
    ),
    h("h3", {}, moves.length ? "Moves, the latest first" : "No moves yet"),
    h(
      "ol",
      { reversed: true },
      ...moves.toReversed().map((words) => h("li", {}, ...withChips(words))),
    ),
  ];
}

/** @param {Row[]} rows Each with any words to send, and an address. */
function links(rows) {
  const parts = rows.flatMap(({ title, cells: [words, address] }) => {
    const text = `${words} ${urlFor(address)}`.trim();
    const traits = { type: "button", "aria-label": `Copy: ${title}`, onclick: () => copy(text) };
    const box = h("p", { class: "to-copy" }, text);
    return [h("h3", {}, title), h("div", { class: "row" }, box, h("button", traits, "Copy"))];
  });
  const caution = "These links open only for someone who can use this server.";
  return [...parts, !isSite && h("p", { class: "muted" }, caution)];
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    // A phone on the network has no clipboard to offer, as its connection is not encrypted.
    toast("This browser will not copy it. Select the text, and copy that.");
  }
}
